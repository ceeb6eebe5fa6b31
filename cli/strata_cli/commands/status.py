import sys

import click

from operator_gate.mode import current_mode
from operator_gate.snapshots.coverage import Coverage, coverage
from operator_gate.snapshots.shares import in_units
from strata.ledger import Ledger
from strata.maintenance.status import status
from strata.record import Json
from strata.system import paths
from strata.text import counted, visible
from strata_cli.output import answer, json_option, progress, say

_SPANS = {"day": 86_400, "hour": 3600, "minute": 60}


@click.command("status")
@click.option("--verify", is_flag=True, help="Verify the whole log now, however large it is.")
@json_option
def command(verify: bool) -> None:
    """Show the store's health, size, growth, last backup and verifier key.

    Exits 1 if a check fails.

    \b
    Example:
      strata status --verify
    """
    ledger = Ledger()
    with progress("Verifying") as report:
        result = status(ledger, verify, report)
    covered = coverage(ledger.path, paths.abspath("."))
    answer({**result, "mode": current_mode(ledger.path), "snapshots": covered}, _show)
    sys.exit(0 if result["ok"] else 1)


def _show(result: Json) -> None:
    from rich.filesize import decimal

    size, growth = decimal(result["bytes"]), decimal(result["bytes_per_day"])
    log = f"{counted(result['frames'], 'frame')} in {counted(result['segments'], 'segment')}"
    rows = {
        "Store": result["store"],
        "Mode": result["mode"],
        "Log": log if result["ok"] or result["key"] else "cannot be read",
        "Size": f"{size}; the log grows {growth} a day",
        "Snapshots": _describe_snapshots(result["snapshots"]),
        "Last backup": _describe_backup(result["last_backup"]),
        "Verifier key": result["key"] or "none",
    }
    for name, value in rows.items():
        say(f"{name:<14}{value}")
    say()
    for check in result["checks"]:
        mark, colour = ("ok", "green") if check["ok"] else ("FAIL", "red")
        say(f"{mark:<6}{check['name']:<9}{check['message']}", colour)
    covered = result["snapshots"]
    if covered["uncovered"]:
        say("\nUndo could not bring these back:", "yellow")
    for gap in covered["uncovered"]:
        say(f"  {visible(gap['path'])}: {gap['reason']}")
    if unlisted := covered["uncovered_count"] - len(covered["uncovered"]):
        say(f"  and {unlisted:,} more")


def _describe_snapshots(covered: Coverage) -> str:
    used = f"{in_units(covered['bytes'])} of {in_units(covered['limit'])} used, with the trash"
    if covered["full"]:
        return f"{used}; nearly full: see `strata trash --list`"
    if not covered["enabled"]:
        return f"off; {used}"
    return used if covered["project"] else f"{used}; this folder is not a project"


def _describe_backup(backup: Json | None) -> str:
    if not backup:
        return "none: run `strata backup FOLDER`"
    return f"{_ago(backup['age_seconds'])}, {backup['path']}"


def _ago(seconds: int) -> str:
    spans = (counted(seconds // size, name) for name, size in _SPANS.items() if seconds >= size)
    return next(spans, "moments") + " ago"
