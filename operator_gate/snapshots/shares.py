"""How `trash.max_megabytes` is divided. Every watched call asks this, so it reads little.

Files that the owner must clear by hand may take half. Snapshots and the copies for undo get all
that those leave, and never less than the other half.
"""

import json

from operator_gate.snapshots.objects import Objects, read_file
from operator_gate.snapshots.versions import MEGABYTE
from strata.record import Json
from strata.times import HOUR, MINUTE

_HIGH_WATER = 0.9


class Shares:
    """The figures are as of the last sweep, with what has been written since."""

    def __init__(self, objects: Objects, config: Json) -> None:
        try:
            cleaned = json.loads(read_file(f"{objects.folder}/cleaned"))
        except ValueError:
            cleaned = {}
        self.limit = int(config["trash.max_megabytes"] * MEGABYTE)
        self.cleaned_at: int | None = cleaned.get("time")
        self.moved: int = cleaned.get("moved", 0)  # the part of `used` that never expires
        self.held: int = cleaned.get("held", 0)  # the part that cannot expire yet
        self.used = objects.used()

    @property
    def for_snapshots(self) -> int:
        return self.limit - min(self.moved, self.limit // 2)

    @property
    def room(self) -> int:
        """The bytes that snapshots may still take."""
        return self.for_snapshots - (self.used - self.moved)

    @property
    def room_for_moved(self) -> int:
        return self.limit // 2 - self.moved

    def needs_sweep(self, now: int) -> bool:
        if self.cleaned_at is None or not 0 <= now - self.cleaned_at < 6 * HOUR:
            return True
        is_high = self.room < self.for_snapshots * (1 - _HIGH_WATER)
        is_new = self.used - self.moved - self.held > self.for_snapshots * (1 - _HIGH_WATER)
        return is_high and (is_new or now - self.cleaned_at > MINUTE)


def in_units(size: float) -> str:
    if size >= MEGABYTE:
        return f"{size / MEGABYTE:,.1f} MB"
    return f"{(size + 1023) // 1024:.0f} kB"


def too_large(size: int, room: int) -> str:
    return (
        f"{in_units(size)} would not fit in the trash, which has room for "
        f"{in_units(max(room, 0))}. The owner can see what fills it with `strata trash --list`, "
        "clear an item with `strata trash --delete RECEIPT`, or raise trash.max_megabytes."
    )
