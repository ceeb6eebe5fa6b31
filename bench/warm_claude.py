"""What the hooks add to a tool call on real Claude Code, to what release 68b659f adds.

It needs Claude Code under $STRATA_TEST_HOSTS, and that release's Python as
$STRATA_RELEASED_PYTHON.
"""

import json
import os
import statistics
import subprocess
import sys
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from bench.harness import BIN, QUICK, report_ratio, scratch_home
from tests.support.agent import make_project

CALLS, TURNS = (8, 1) if QUICK else (20, 5)
CLAUDE = Path(os.environ.get("STRATA_TEST_HOSTS", "/nowhere"), "claude/node_modules/.bin/claude")
RELEASED = Path(os.environ.get("STRATA_RELEASED_PYTHON", "/nowhere/python")).with_name("strata")
SET_UPS = {
    "no hooks": [],
    "released": [RELEASED, "init", "--guard"],
    "warm": [BIN / "strata", "init", "--guard"],
    "through MCP": [BIN / "strata", "init", "--guard", "--via-mcp"],
}
TARGETS = {"warm": 0.35, "through MCP": 0.12}
KINDS = ("A read-only call", "An edit", "A test run")


def steps(project: Path) -> list[str]:
    """Return a call of each kind, many times over, and a last one that ends the last interval."""
    file, calls = str(project / "app.py"), []
    for n in range(1, CALLS + 1):
        edit = {"file_path": file, "old_string": f"= {n}\n", "new_string": f"= {n + 1}\n"}
        calls += [
            "--shell",
            "ls -la",
            "--call",
            "Edit",
            json.dumps(edit),
            "--shell",
            "make -s test",
        ]
    return ["--call", "Read", json.dumps({"file_path": file}), *calls, "--shell", "true"]


def seconds_a_call(home: Path, set_up: list) -> list[float]:
    """Return the time from each call to the next, by Claude Code's own transcript."""
    home.mkdir()
    (home / ".gitconfig").write_text("[user]\n\tname = Dev\n\temail = dev@example.com\n")
    os.environ["HOME"] = str(home)
    project = make_project(home)
    (project / "Makefile").write_text("test:\n\tgrep -q PORT app.py\n")
    if set_up:
        subprocess.run([*set_up, "--yes", "--host", "claude"], check=True, capture_output=True)
    drive = [sys.executable, "-m", "tests.support.drive_host", "claude", "--bin", CLAUDE]
    drive += ["--home", home, "--project", project, *steps(project)]
    done = subprocess.run(drive, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    if failed := [call for call in json.loads(done.stdout)["tool_results"] if call["is_error"]]:
        raise RuntimeError(f"A call failed: {failed[0]}")
    (transcript,) = home.glob(".claude/projects/*/*.jsonl")
    rows = map(json.loads, transcript.read_text().splitlines())
    calls = (row for row in rows if row["type"] == "assistant" and _is_call(row["message"]))
    times = [datetime.fromisoformat(row["timestamp"]).timestamp() for row in calls]
    return [later - earlier for earlier, later in pairwise(times[1:])]


def _is_call(message: dict) -> bool:
    return any(block["type"] == "tool_use" for block in message["content"])


def main() -> None:
    if not (CLAUDE.exists() and RELEASED.exists()):
        print("Real Claude Code was not measured: bench/warm_claude.py says why.", file=sys.stderr)
        return
    taken: dict[str, list[float]] = {name: [] for name in SET_UPS}
    with scratch_home() as root:
        for turn in range(TURNS):
            for number, (name, set_up) in enumerate(SET_UPS.items()):
                taken[name] += seconds_a_call(root / f"home-{turn}-{number}", set_up)
    for place, kind in enumerate(KINDS):
        added = {
            name: statistics.median(
                [ours - bare for ours, bare in zip(times, taken["no hooks"], strict=True)][
                    place :: len(KINDS)
                ]
            )
            for name, times in taken.items()
        }
        for name, target in TARGETS.items():
            what = f"{kind} on Claude Code, {name}, to what the last release adds"
            ours, released = added[name], added["released"]
            if kind == KINDS[0]:
                report_ratio(what, ours, released, target)
            else:  # these include snapshots, which that release lacks, and have no target
                times = f"{ours * 1000:,.0f} ms / {released * 1000:,.0f} ms"
                print(f"| {what} | {ours / released:.2f} ({times}) | | |", flush=True)


if __name__ == "__main__":
    main()
