"""The session's own files: made by a call that was let through, and changed by nobody else.

A receipt says what a call was about to make or change. The disk's times then have to agree: the
file must have been last changed right after such a call, and be as that call was to leave it.
"""

import os
import stat
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, MakeFolder, Move, Write
from operator_gate.values import is_known
from operator_gate.wording import safe
from operator_gate.world import World
from operator_gate.world.paths import parent_of, upward
from strata.record import Json
from strata.times import SECOND

RIGHT_THEN = 30 * SECOND  # from the receipt until the call has done its writing
_CLOCK_TICK = SECOND // 50  # a file's time is taken from a coarser clock than a receipt's
_MAX_TOUCHED = 100
_MAX_PATH = 4096
_FACT = "touched"


class Look(NamedTuple):
    """What the disk shows of a file."""

    changed: int
    modified: int
    size: int  # -1 for anything but a regular file


class Touch(NamedTuple):
    """What one call was to do to one path. A receipt holds all of it but the time."""

    time: int
    size: int | None = None  # that the file was to have, where that was known
    check: int | None = None  # the same for its check byte
    before: list[int] | None = None  # the file's Look before the call, if it was there
    copy_of: str | None = None
    moved_from: str | None = None


def own_facts(steps: Sequence[Step], world: World) -> Json:
    """Return what the receipt of a call that is let through must record."""
    touched: dict[str, Json] = {}
    for step in steps if world.is_live else ():
        path = _destination(step, world)
        if path is None or world.places.is_temporary(path) or len(touched) >= _MAX_TOUCHED:
            continue
        for place in upward(path):
            if place != path and world.on_disk(place) != "absent":
                break
            if (fact := _fact(place, world)) is not None:
                touched[safe(place, _MAX_PATH)] = fact
    return {_FACT: touched} if touched else {}


def _destination(step: Step, world: World) -> str | None:
    effect = step.effect
    if step.place != "here" or not isinstance(effect, Write | MakeFolder | Copy | Move):
        return None
    path = effect.path if isinstance(effect, Write | MakeFolder) else effect.target
    return world.resolve(path) if is_known(path) and path.startswith("/") else None


def _fact(path: str, world: World) -> Json | None:
    node, kind = world.overlay.at(path), world.on_disk(path)
    if kind not in ("absent", "file"):
        return None
    fact: Json = {"size": world.size(path), "before": _look(path)}
    if node.kind == "file" and node.text is not None and is_known(node.text):
        fact["check"] = _check_byte(node.text.encode(errors="replace"))
    if node.origin and node.origin != path:
        source = safe(node.origin, _MAX_PATH)
        if world.overlay.survives(node.origin, path):
            fact["copy_of"] = source
        elif before := _look(node.origin):
            fact |= {"moved_from": source, "before": before}
    return {key: value for key, value in fact.items() if value is not None}


def _check_byte(content: bytes) -> int:
    """Return enough to notice nearly every edit, and too little to confirm a guess at a secret."""
    return blake3(content).digest(1)[0]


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
            for path, fact in receipt.record.data["facts"][_FACT].items():
                self._touches.setdefault(path, []).append(Touch(receipt.time, **fact))

    def _makings(self, path: str) -> list[tuple[str, Touch]]:
        """Return the calls that were to create `path` or a folder around it."""
        touches = ((top, touch) for top in upward(path) for touch in self._touches.get(top, ()))
        return [(top, touch) for top, touch in touches if touch.before is None]

    def made(self, folder: str) -> bool:
        """Return whether the session was to make the folder, and it is no older than that."""
        look = _look(folder)
        times = (touch.time - _CLOCK_TICK for _, touch in self._makings(folder))
        return look is not None and any(look.changed >= time for time in times)

    def has(self, file: str, *, tracked: bool) -> bool:
        """Follow the file back, through each call that changed it, to one that made it."""
        look = present = _look(file)
        if look is None or look.size < 0:
            return False
        while touch := next(self._explaining(file, look), None):
            if look is present and not _holds_what_was_written(file, touch):
                return False
            if touch.before is None:
                return True
            file, look = touch.moved_from or file, Look(*touch.before)
        for folder, touch in self._makings(parent_of(file)):
            if touch.copy_of and (original := _look(touch.copy_of + file[len(folder) :])):
                if _explains(touch._replace(size=original.size), look):
                    return True
            elif tracked and look is not present and _explains(touch, look):
                return True  # it came with a clone or a worktree, and the session has edited it
        return False

    def _explaining(self, file: str, look: Look) -> Iterator[Touch]:
        return (touch for touch in reversed(self._touches.get(file, ())) if _explains(touch, look))


def _explains(touch: Touch, look: Look) -> bool:
    """Return whether the call accounts for how the file looks."""
    start, end = touch.time - _CLOCK_TICK, touch.time + RIGHT_THEN
    if touch.size not in (None, look.size) or not start <= look.changed <= end:
        return False
    if touch.before and tuple(touch.before) >= look:
        return False  # the file has not changed since, so the call did not run
    if touch.moved_from and touch.before:
        return look.modified == Look(*touch.before).modified
    # A file that is moved in keeps its time of modification. So may a copy, by `cp -p`.
    return look.modified <= end and (look.modified >= start or touch.copy_of is not None)


def _holds_what_was_written(file: str, touch: Touch) -> bool:
    if touch.check is None:
        return True
    try:
        with open(file, "rb") as content:
            return _check_byte(content.read()) == touch.check
    except OSError:
        return False
