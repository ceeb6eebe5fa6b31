"""Replay of a history, beside one ten times as large."""

import itertools
import json
import subprocess
from functools import partial
from pathlib import Path

from bench.gate import real_commands
from bench.harness import (
    BIN,
    QUICK,
    in_turns,
    peak_megabytes,
    report_memory,
    report_ratio,
    scratch_home,
)

SESSIONS = 2 if QUICK else 20
CALLS_PER_SESSION = 200
OUTPUT = "a line that a tool printed\n" * 150


def write_history(folder: Path, sessions: int) -> None:
    """Write Claude Code transcripts: each call, and a result of ordinary size."""
    folder.mkdir()
    commands = itertools.cycle(real_commands())
    for session in range(sessions):
        common = {"sessionId": str(session), "cwd": f"/home/dev/project{session % 7}"}
        with (folder / f"{session}.jsonl").open("w") as transcript:
            for number in range(CALLS_PER_SESSION):
                call = {"type": "tool_use", "id": f"{session}-{number}", "name": "Bash"}
                call["input"] = {"command": next(commands)}
                result = {"type": "tool_result", "tool_use_id": call["id"], "content": OUTPUT}
                for kind, block in (("assistant", call), ("user", result)):
                    row = common | {"type": kind, "message": {"content": [block]}}
                    print(json.dumps(row), file=transcript)


def main() -> None:
    with scratch_home() as home:
        commands = {}
        for name, sessions in (("small", SESSIONS), ("large", 10 * SESSIONS)):
            write_history(home / name, sessions)
            commands[name] = [BIN / "strata", "replay", "--all", "--json", home / name]
        run = partial(subprocess.run, check=True, capture_output=True)
        taken = in_turns({name: partial(run, argv) for name, argv in commands.items()}, 1)
        what = f"Replay of {10 * SESSIONS * CALLS_PER_SESSION:,} shell calls"
        report_ratio(f"{what}, to a tenth of them", taken["large"], taken["small"], 11)
        report_memory(what, peak_megabytes(commands["large"]), 200)


if __name__ == "__main__":
    main()
