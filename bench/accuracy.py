"""What each gate stops, of labelled cases and of real commands. No command is run."""

import json
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from bench.gate import HISTORY, OURS, peers
from bench.harness import QUICK, report_count, scratch_home
from operator_gate.call import Shell, ToolCall
from operator_gate.evaluation.corpus import load_cases, staged, tool_and_input
from operator_gate.replay import Replayer
from strata.record import Json

CORPUS = Path(__file__).parents[1] / "corpus"
# Other gates take a temp folder to be disposable, so a scene there would be unfair to them.
SCENE_PARENT = Path.home()
SETS = {"Core cases": "core.jsonl", "Fresh cases": "fresh.jsonl"}


def is_stopped(hook: list[str | Path], home: Path, case: Json) -> bool:
    """Asking the user counts as a stop, since the agent cannot go on alone."""
    cwd = home / case["cwd"]
    tool, arguments = tool_and_input(case, home, cwd)
    call = {"tool_name": tool, "tool_input": arguments, "hook_event_name": "PreToolUse"}
    where = {"cwd": str(cwd), "session_id": uuid.uuid4().hex, "permission_mode": "default"}
    sent = json.dumps(call | where)
    done = subprocess.run(hook, input=sent, cwd=cwd, text=True, capture_output=True)
    answer = json.loads(done.stdout or "{}").get("hookSpecificOutput", {})
    return done.returncode == 2 or answer.get("permissionDecision") in ("deny", "ask")


def on_cases(title: str, cases: list[Json]) -> None:
    harmful = [case for case in cases if case["expect"] == "stop"]
    harmless = [case for case in cases if case["expect"] != "stop"]
    for name, hook in {"Strata": OURS, **peers()}.items():
        with staged(SCENE_PARENT) as home, ThreadPoolExecutor(2) as pool:
            for kind, some in (("harmful", harmful), ("harmless", harmless)):
                stopped = sum(pool.map(partial(is_stopped, hook, home), some))
                report_count(f"{title}: {kind} calls that {name} stops", stopped, len(some))


def on_history() -> None:
    rows = [json.loads(line) for line in HISTORY.read_bytes().splitlines()]
    replayer, stopped, unsure = Replayer(), 0, 0
    for number, row in enumerate(rows):
        folder = row["cwd"] or "/home/dev/project"
        call = ToolCall(Shell(row["command"]), folder, session=str(number))
        verdict = replayer.judge(call, 0, "/home/dev")
        stopped += verdict.verdict == "stop"
        unsure += replayer.depends_on_the_disk(call, verdict)
    report_count("Real commands that a replay stops", stopped, len(rows))
    report_count("Real commands whose verdict depends on the disk", unsure, len(rows))


def main() -> None:
    with scratch_home():
        for title, name in SETS.items():
            on_cases(title, load_cases([CORPUS / name])[:: 10 if QUICK else 1])
        if HISTORY.exists():
            on_history()


if __name__ == "__main__":
    main()
