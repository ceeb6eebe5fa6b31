"""The session's own files: made by a call that was let through, and changed by nobody else.

A receipt says what a call was about to make or change. The disk's times then have to agree: the
file must have been last changed right after such a call, and be as that call was to leave it.
"""

import os
import stat
from collections.abc import Sequence
from typing import Any, NamedTuple

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, MakeFolder, Move, Write
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.paths import upward
from strata.record import Json
from strata.times import SECOND

RIGHT_THEN = 30 * SECOND  # from the receipt until the call has done its writing
_CLOCK_TICK = SECOND // 50  # a file's time is taken from a coarser clock than a receipt's
_MAX_TOUCHED = 100
_FACT = "touched"


class Look(NamedTuple):
    """What the disk shows of a file."""

    changed: int
    modified: int
    size: int  # -1 for anything but a regular file


class Touch(NamedTuple):
    time: int
    size: int | None  # that the file was to have, where that was known
    before: list[int] | None  # its Look before the call; None if it did not exist
    source: str | None  # what it was to be a copy of


def own_facts(steps: Sequence[Step], world: World) -> Json:
    """Return what the receipt of a call that is let through must record."""
    touched: dict[str, list[Any]] = {}
    for step in steps if world.is_live else ():
        path = _destination(step, world)
        if path is None or world.places.is_temporary(path) or len(touched) >= _MAX_TOUCHED:
            continue
        for place in upward(path):
            if place != path and world.on_disk(place) != "absent":
                break
            if fact := _fact(place, world):
                touched[place] = fact
    return {_FACT: list(touched.values())} if touched else {}


def _destination(step: Step, world: World) -> str | None:
    effect = step.effect
    if step.place != "here" or not isinstance(effect, Write | MakeFolder | Copy | Move):
        return None
    path = effect.path if isinstance(effect, Write | MakeFolder) else effect.target
    return world.resolve(path) if is_known(path) and path.startswith("/") else None


def _fact(path: str, world: World) -> list[Any] | None:
    from operator_gate.wording import safe

    origin, kind = world.overlay.at(path).origin, world.on_disk(path)
    source = origin if origin != path else None
    if kind not in ("absent", "file") or (source and not world.overlay.survives(source, path)):
        return None  # what was moved here is not new
    before = _look(path) if kind == "file" else None
    return [safe(path, 4096), world.size(path), before, source and safe(source, 4096)]


def _look(path: str) -> Look | None:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    size = status.st_size if stat.S_ISREG(status.st_mode) else -1
    return Look(status.st_ctime_ns // 1000, status.st_mtime_ns // 1000, size)


class OwnFiles:
    def __init__(self, world: World) -> None:
        self._touches: dict[str, list[Touch]] = {}
        for receipt in world.past.having(_FACT) if world.past and world.is_live else ():
            for path, *details in receipt.record.data["facts"][_FACT]:
                self._touches.setdefault(path, []).append(Touch(receipt.time, *details))

    def made(self, folder: str) -> bool:
        """Return whether the session was to make this folder or one around it, and it came then."""
        look = _look(folder)
        times = (touch.time for top in upward(folder) for touch in self._touches.get(top, ()))
        return look is not None and any(look.changed >= time - _CLOCK_TICK for time in times)

    def has(self, file: str) -> bool:
        look = _look(file)
        if look is None or look.size < 0:
            return False
        for touch in reversed(self._touches.get(file, ())):
            if _explains(touch, look):
                if touch.before is None:
                    return True
                look = Look(*touch.before)
        return self._came_with_a_copied_folder(file, look)

    def _came_with_a_copied_folder(self, file: str, look: Look) -> bool:
        for folder in upward(os.path.dirname(file)):
            for touch in self._touches.get(folder, ()):
                original = touch.source and _look(touch.source + file[len(folder) :])
                if original and _explains(touch._replace(size=original.size), look):
                    return True
        return False


def _explains(touch: Touch, look: Look) -> bool:
    """Return whether the call accounts for how the file looks."""
    start, end = touch.time - _CLOCK_TICK, touch.time + RIGHT_THEN
    if touch.before == list(look) or touch.size not in (None, look.size):
        return False
    # A file that is moved in keeps its time of modification. So may a copy, by `cp -p`.
    written_then = start <= look.modified <= end or (touch.source and look.modified < start)
    return start <= look.changed <= end and bool(written_then)
