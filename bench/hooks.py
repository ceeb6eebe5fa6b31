"""The memory hooks on a large store, as whole processes."""

import itertools
import json
import os
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.gate import EVERYDAY, OURS, asking
from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.ledger import passed_call
from bench.recall_at_prompt import read
from strata.config import SETTINGS
from strata.memory import Memory

MEMORIES, RECEIPTS, ROUNDS = (5000, 10_000, 20) if QUICK else (100_000, 200_000, 50)
BATCH = 2000
HOOK = BIN / "strata-hook"
COMMON = "Tidy up the code in the new package, run the tests and the build, then open a PR."
RULE = "Prices are whole cents, never floats."


def made_up(count: int) -> Iterator[dict[str, object]]:
    """Yield notes with the words of real ones. Each has a tag, and one in five has a file."""
    words = [word for each in read("memories.jsonl") for word in each["text"].split()]
    pick = random.Random(1).choices
    for n in range(count):
        yield {
            "text": f"Note {n}: {' '.join(pick(words, k=12))}",
            "tags": [f"topic{n % (count // 20)}"],
            "entities": [f"file:src/part{n % 100}/module{n}.py"] if n % 5 == 0 else [],
        }


def fill(project: Path) -> None:
    """Leave the memories indexed, and every receipt after them not."""
    memory = Memory(cwd=str(project))
    memory.remember(RULE, kind="decision", pin=True)
    notes = made_up(MEMORIES)
    while batch := list(itertools.islice(notes, BATCH)):
        memory.remember_many(batch)
    for start in range(0, RECEIPTS, 2 * BATCH):
        memory.ledger.append(*map(passed_call, range(start, start + 2 * BATCH)))


def fire(event: str, project: Path, hook: Path = HOOK, store: str = "", **fields: object) -> str:
    sent = json.dumps({"cwd": str(project), "transcript_path": "none.jsonl", **fields})
    options = {"input": sent, "text": True, "env": os.environ | {"STRATA_HOME": store}}
    return str(subprocess.check_output([hook, "claude", event], **options))


def prompting(project: Path, prompt: str, *, must_recall: bool) -> Callable[[], None]:
    """Return a job that sends the prompt in a new session, so that nothing counts as given."""
    numbers = itertools.count()

    def job() -> None:
        number = next(numbers)
        said = fire("prompt", project, session_id=f"{prompt}{number}", prompt=prompt.format(number))
        if must_recall and not said:
            raise RuntimeError("The prompt hook recalled nothing.")

    return job


def reading(project: Path, hook: Path = HOOK, store: str = "") -> Callable[[], None]:
    """Return a job that fires both hooks of a Read of a file that has no memory."""
    numbers = itertools.count()

    def job() -> None:
        number = next(numbers)
        fields = {"file_path": f"{project}/lib/plain{number}.py"}
        call = {"session_id": "reader", "tool_name": "Read", "tool_input": fields}
        for event in ("pre-tool", "post-tool"):
            if fire(event, project, hook, store, tool_use_id=f"call{number}", **call):
                raise RuntimeError("A file with no memory was given one.")

    return job


def report_reads(home: Path, project: Path) -> None:
    (home / "off").mkdir()
    (home / "off/config.toml").write_text("hooks.prompt = false\n")
    peers = {"one with recall turned off": reading(project, store=str(home / "off"))}
    if released := os.environ.get("STRATA_RELEASED_PYTHON"):
        hook = Path(released).with_name("strata-hook")
        peers["one in the earlier release"] = reading(project, hook, str(home / "released"))
    taken = in_turns({"ours": reading(project), **peers}, ROUNDS // 2)
    for name in peers:
        report_ratio(f"A Read of a file with no memory, to {name}", taken["ours"], taken[name], 1.1)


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
            "that names a tag": prompting(
                project, "Why does the cart fail on topic{} today?", must_recall=True
            ),
            "of common words": prompting(project, COMMON, must_recall=False),
        }
        taken = in_turns(jobs, ROUNDS)
        for name in list(jobs)[1:]:
            report_ratio(f"A prompt {name}, to an ordinary call", taken[name], taken["gate"], 2)
        report_reads(home, project)


if __name__ == "__main__":
    main()
