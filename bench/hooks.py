"""The memory hooks on a large store, as whole processes."""

import itertools
import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from bench.gate import EVERYDAY, OURS, asking
from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.ledger import passed_call
from strata.config import SETTINGS
from strata.memory import Memory

MEMORIES, RECEIPTS, ROUNDS = (5000, 10_000, 20) if QUICK else (100_000, 200_000, 100)
BATCH = 500
RULE = "Prices are whole cents, never floats."


def fill(project: Path) -> None:
    """Leave the memories indexed, and every receipt after them not."""
    memory = Memory(cwd=str(project))
    memory.remember(RULE, kind="decision", pin=True)
    for start in range(0, MEMORIES, BATCH):
        memory.remember_many(
            [
                {"text": f"Note {n} on the shop.", "tags": [f"topic{n % (MEMORIES // 20)}"]}
                for n in range(start, start + BATCH)
            ]
        )
    for start in range(0, RECEIPTS, 10 * BATCH):
        memory.ledger.append(*map(passed_call, range(start, start + 10 * BATCH)))


def fire(event: str, project: Path, **fields: str) -> str:
    sent = json.dumps({"cwd": str(project), "transcript_path": "none.jsonl", **fields})
    hook = [BIN / "strata-hook", "claude", event]
    return subprocess.run(hook, input=sent, text=True, capture_output=True, check=True).stdout


def prompting(project: Path, prompt: str) -> Callable[[], None]:
    """Return a job that sends the prompt in a new session, so that there is always an answer."""
    numbers = itertools.count()

    def job() -> None:
        number = next(numbers)
        if not fire(
            "prompt", project, session_id=f"{prompt}{number}", prompt=prompt.format(number)
        ):
            raise RuntimeError("The prompt hook recalled nothing.")

    return job


def main() -> None:
    with scratch_home() as home:
        project = home / "shop"
        subprocess.run(["git", "init", "--quiet", project], check=True)
        fill(project)
        began = time.perf_counter()
        if RULE not in fire("session-start", project, session_id="first"):
            raise RuntimeError("Session start did not deliver the pinned rule.")
        what = f"Session start, {MEMORIES:,} memories and {RECEIPTS:,} unindexed receipts"
        deadline = SETTINGS["hooks.deadline_seconds"][0]
        report_ratio(f"{what}, to its deadline", time.perf_counter() - began, deadline, 1)
        jobs = {
            "gate": asking(OURS, EVERYDAY, project),
            "that names a tag": prompting(project, "Why does the cart fail on topic{} today?"),
            "that names nothing": prompting(project, "Tidy up the code, then run the tests."),
        }
        taken = in_turns(jobs, ROUNDS)
        for name in list(jobs)[1:]:
            report_ratio(f"A prompt {name}, to an ordinary call", taken[name], taken["gate"], 2)


if __name__ == "__main__":
    main()
