"""What reading a command costs a new process, beside an earlier release.

`STRATA_RELEASED_PYTHON` names the Python of an environment in which that release is installed.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from bench.harness import QUICK, in_turns, report_ratio, scratch_home

ROUNDS = 15 if QUICK else 60
COMMANDS = (
    "git status",
    "ls -la | head",
    "npm test",
    "uv run --frozen pytest -q",
    "cp -r src /tmp/src",
    "docker compose up -d",
    "gh pr view 12 --json title",
    "curl -fsS localhost:3000/health",
)
_READ = """
import sys
import operator_gate.judge
from operator_gate.call import Shell, ToolCall
from operator_gate.world import World
for command in sys.argv[1:]:
    operator_gate.judge.judge(ToolCall(Shell(command), "/work"), World.replayed("/work", "/home/a"))
"""


def judging(python: str, command: str, folder: Path) -> Callable[[], object]:
    return lambda: subprocess.run([python, "-c", _READ, command], cwd=folder, check=True)


def main() -> None:
    released = os.environ.get("STRATA_RELEASED_PYTHON")
    if not released:
        print("Set STRATA_RELEASED_PYTHON to compare the reading of programs with a release.")
        return
    with scratch_home() as home:
        for command in COMMANDS:
            jobs = {"ours": sys.executable, "released": released}
            times = in_turns({who: judging(jobs[who], command, home) for who in jobs}, ROUNDS)
            what = f"Judging `{command}` in a new process / the release".replace("|", "\\|")
            report_ratio(what, times["ours"], times["released"], 1.05)


if __name__ == "__main__":
    main()
