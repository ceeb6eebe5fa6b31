"""Listing sessions, and showing one of 2,000 calls, at a million frames against 10,000."""

import json
import os
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.ledger import fill
from strata.causes import handles
from strata.record import Link, Record

SMALL, LARGE = 10_000, 100_000 if QUICK else 1_000_000
LONG_SESSION, USUAL_SESSION = 2_000, 50  # calls


def frames(total: int) -> Callable[[int], Record]:
    """Each call is a receipt and an outcome. One in four edits, and one in a hundred is flagged."""
    long_from = total // 4 - LONG_SESSION // 2

    def record(number: int) -> Record:
        call = number // 2
        is_long = long_from <= call < long_from + LONG_SESSION
        session = "long" if is_long else f"session-{call // USUAL_SESSION}"
        project, key = (
            f"/home/dev/app{0 if is_long else call // USUAL_SESSION % 23}",
            f"call:{call:016x}",
        )
        data = {"tool": "Bash", "host": "claude", "session": session}
        if number % 2 == 0:
            data |= {"command": f"make part{call}", "cwd": project, "project": project}
            named = (f"session:{session}", "host:claude", f"project:{project}", key)
            return Record("pass" if call % 100 else "flag", data["command"], data, named)
        data |= {"root": project, "success": True, "exit_code": 0}
        if call % 4 == 0:
            data |= {"change": "write", "files": [f"src/m{call % 37}.py"], "commits": []}
        return Record(
            "outcome", "done", data, (key, *handles.of_outcome(data)), (Link("call", key),)
        )

    return record


def sessions(store: Path, *args: str) -> dict:
    command, env = [BIN / "strata", "sessions", "--json", *args], {"STRATA_HOME": str(store)}
    return json.loads(
        subprocess.run(command, env=os.environ | env, capture_output=True, check=True).stdout
    )


def main() -> None:
    with scratch_home() as home:
        stores = {"small": home / "small", "large": home / "large"}
        for store, total in zip(stores.values(), (SMALL, LARGE), strict=True):
            fill(store, total, frames(total))
            if len(sessions(store, "long")["calls"]) != LONG_SESSION:  # this also builds the index
                raise RuntimeError("The long session lacks calls.")
        for what, args in (
            ("Listing sessions", ()),
            ("Showing a session of 2,000 calls", ("long",)),
        ):
            taken = in_turns({name: partial(sessions, at, *args) for name, at in stores.items()}, 9)
            report_ratio(f"{what}, {LARGE:,} frames / {SMALL:,}", taken["large"], taken["small"], 2)


if __name__ == "__main__":
    main()
