"""Whether the copies for undo have room, and what they leave out in this project."""

from collections.abc import Iterator

from operator_gate.snapshots.coverage import coverage
from operator_gate.snapshots.shares import in_units
from strata.index import Index
from strata_hooks.doctor.check import Check, good, note, problem

_NAMED = 3
_FULL = {
    "moved": "The trash's share for moved files is nearly full, so `strata trash` may refuse.",
    "copies": "Copies that must be kept for a day fill their share, so calls that need one stop.",
}
_CLEAR = (
    "See `strata trash --list`, then run `strata trash --delete RECEIPT` or raise "
    "trash.max_megabytes."
)


def snapshots(index: Index, project: str) -> Iterator[Check]:
    found = coverage(index.ledger.path, project)
    used = f"Snapshots and the trash use {in_units(found['bytes'])} of {in_units(found['limit'])}."
    if found["full"]:
        yield problem("snapshots", " ".join([used, *map(_FULL.__getitem__, found["full"])]), _CLEAR)
    elif not found["enabled"]:
        yield note("snapshots", f"{used} Snapshots are off.", "Set snapshots.enabled to true.")
    else:
        yield good("snapshots", used)
    if count := found["uncovered_count"]:
        named = "; ".join(f"{gap['path']} ({gap['reason']})" for gap in found["uncovered"][:_NAMED])
        more = f"; and {count - _NAMED:,} more" if count > _NAMED else ""
        fix = "Back these up in another way, or change the limit. `strata status` lists them."
        yield note("coverage", f"Undo could not bring back {named}{more}.", fix)
