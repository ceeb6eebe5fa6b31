"""A walk in a long ledger, recording commits beside `git log`, and the post-tool hook."""

import itertools
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.ledger import fill, passed_call
from strata.causes import handles
from strata.causes.gather import gather
from strata.causes.walk import causal_walk
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Link, Record

ROUNDS = 20 if QUICK else 100
CHECK = {"runner": "pytest", "targets": ["."], "filters": []}
FAILURE = "____ test ____\nsrc/m3.py:9: in f\nFAILED tests/test_m3.py::test_it\n1 failed in 0.1s\n"


def working_day(root: Path) -> Callable[[int], Record]:
    """Every other frame is an outcome in one checkout: a pass, eight edits, a failure, again."""

    def record(number: int) -> Record:
        call = f"call:{number // 2:016x}"
        if number % 2 == 0:
            return passed_call(number)._replace(handles=(call,))
        episode, step = divmod(number // 2, 10)
        path = f"src/m{(episode + step) % 50}.py"
        failure = {"check": CHECK, "tests": [f"test_{episode % 50}"], "frames": [[path, 9]]}
        edit = {"change": "edit", "files": [path], "packages": [], "commits": []}
        fact = {0: {"passed": [CHECK]}, 9: {"failure": failure | {"packages": []}}}.get(step, edit)
        data = {"root": str(root), "head": None, "success": step != 9, **fact}
        return Record(
            "outcome", path, data, (call, *handles.of_outcome(data)), (Link("call", call),)
        )

    return record


def walking(home: Path, root: Path) -> None:
    long = 40_000 if QUICK else 1_000_000
    jobs = {}
    for name, frames in (("long", long), ("short", 10_000)):
        fill(home / name, frames, working_day(root))
        index = Index(Ledger(home / name))
        jobs[name] = lambda index=index: causal_walk(index, "test_49", cwd=root)
        if len(jobs[name]()["causes"]) != 8:  # this also builds the index
            raise RuntimeError("The walk did not find the eight edits.")
    taken = in_turns(jobs, ROUNDS)
    report_ratio(f"A walk at {long:,} frames, to one at 10,000", taken["long"], taken["short"], 2)


def make_history(root: Path, commits: int) -> None:
    """Each commit changes three of 500 files."""
    script = []
    for number in range(commits):
        script.append(
            f"commit refs/heads/main\ncommitter Dev <dev@example.com> {1700000000 + number} +0000\n"
            f"data <<END\nChange number {number}\n\nWith a line on why.\nEND\n"
        )
        for file in (number * prime % 500 for prime in (7, 11, 13)):
            script.append(f"M 644 inline src/p{file % 20}/m{file}.py\ndata <<END\n{number}\nEND\n")
    subprocess.run(["git", "init", "-q", "-b", "main", root], check=True)
    stream = "".join(script).encode()
    subprocess.run(["git", "fast-import", "--quiet"], cwd=root, input=stream, check=True)


def recording(home: Path, root: Path, commits: int) -> None:
    stores = (home / f"gathered{number}" for number in itertools.count())

    def ours() -> None:
        index = Index(Ledger(next(stores)))
        if gather(index, repo=root)["recorded"] != commits:
            raise RuntimeError("Not every commit was recorded.")
        index.close()

    def peer() -> None:
        subprocess.run(["git", "log", "--name-status"], cwd=root, capture_output=True, check=True)

    taken = in_turns({"ours": ours, "git": peer}, 3 if QUICK else 9)
    what = f"Recording {commits:,} commits, to `git log --name-status`"
    report_ratio(what, taken["ours"], taken["git"], 5)


def after_a_call(root: Path) -> None:
    def firing(event: str, command: str, **fields: object) -> Callable[[], object]:
        call = {"session_id": "bench", "transcript_path": "", "cwd": str(root), "tool_name": "Bash"}
        payload = json.dumps(call | {"tool_input": {"command": command}} | fields).encode()
        hook = [BIN / "strata-hook", "claude", event]
        return lambda: subprocess.run(hook, input=payload, capture_output=True, check=True)

    done = {"hook_event_name": "PostToolUse", "tool_response": {"stdout": "clean\n", "stderr": ""}}
    failed = {"hook_event_name": "PostToolUseFailure", "error": f"Exit code 1\n{FAILURE}"}
    cases = (("an ordinary call", "git status", done), ("a failing test", "pytest -q", failed))
    for what, command, ending in cases:
        jobs = {
            "before": firing("pre-tool", command, hook_event_name="PreToolUse"),
            "after": firing("post-tool", command, **ending),
        }
        taken = in_turns(jobs, ROUNDS)
        report_ratio(
            f"The post-tool hook on {what}, to the gate", taken["after"], taken["before"], 1.2
        )
    if Index(Ledger()).count(["outcome"]) != len(cases) * ROUNDS:
        raise RuntimeError("The post-tool hook failed open.")


def main() -> None:
    commits = 1_000 if QUICK else 5_000
    with scratch_home() as home:
        root = home.resolve() / "shop"
        make_history(root, commits)
        recording(home, root, commits)
        after_a_call(root)
        walking(home, root)


if __name__ == "__main__":
    main()
