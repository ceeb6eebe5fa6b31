"""The session's own files: made by a call that was let through, and changed by nobody else.

A receipt says what a call was about to make or change. The disk's times then have to agree: the
file must have been last changed right after such a call, and be as that call was to leave it.
"""

import filecmp
from collections.abc import Iterator
from typing import NamedTuple

from operator_gate.world import World
from operator_gate.world.paths import upward, within
from operator_gate.world.touches import FACT, Look, check_byte_of, look_at
from strata.times import MINUTE, SECOND

# From the receipt until the call has done its writing. The host may first have to ask the user, so
# a file that can also be recognised by its size is waited for longer.
RIGHT_THEN = 30 * SECOND
AFTER_APPROVAL = 30 * MINUTE
_CLOCK_TICK = SECOND // 50  # a file's time is taken from a coarser clock than a receipt's


class Touch(NamedTuple):
    """What one call was to do to one path. A receipt holds all of it but the time."""

    time: int
    size: int | None = None  # that the file was to have, where that was known
    check: int | None = None  # the same for its check byte
    before: list[int] | None = None  # the file's Look before the call, if it was there
    copy_of: str | None = None
    moved_from: str | None = None


class OwnFiles:
    def __init__(self, world: World) -> None:
        self._touches: dict[str, list[Touch]] = {}
        self._renamed_folders: list[tuple[str, str]] = []  # old and new name, oldest first
        for receipt in world.past.having(FACT) if world.past and world.is_live else ():
            for path, fact in receipt.record.data["facts"][FACT].items():
                touch = Touch(receipt.time, **fact)
                self._touches.setdefault(path, []).append(touch)
                if touch.moved_from and touch.before and Look(*touch.before).size < 0:
                    self._renamed_folders.append((touch.moved_from, path))

    def named(self) -> list[str]:
        """Return the paths that the session's calls were to make or change, oldest first."""
        return list(self._touches)

    def made(self, folder: str) -> bool:
        """Return whether the session was to make the folder, and it is no older than that."""
        look = look_at(folder)
        times = (touch.time - _CLOCK_TICK for touch, _ in self._makings(folder))
        return look is not None and any(look.changed >= time for time in times)

    def has(self, file: str, *, tracked: bool) -> bool:
        """Follow the file back, through each call that changed it, to one that made it."""
        look = look_at(file)
        if look is None or look.size < 0:
            return False
        touch = self._explaining(file, look)
        if touch is None:
            return any(_is_same(file, original) for original in self._originals(file, look))
        if touch.check is not None and touch.check != check_byte_of(file):
            return False
        while touch:
            if touch.before is None:
                return True
            file, look = touch.moved_from or file, Look(*touch.before)
            touch = self._explaining(file, look)
        return any(self._originals(file, look)) or (tracked and self._was_checked_out(file, look))

    def _originals(self, file: str, look: Look) -> Iterator[str]:
        """Yield what the file is a copy of, if it came with a folder that the session copied."""
        for touch, rest in self._makings(file):
            original = f"{touch.copy_of}{rest}"
            source = look_at(original) if touch.copy_of and rest else None
            if source and _explains(touch._replace(size=source.size), look):
                yield original

    def _was_checked_out(self, file: str, look: Look) -> bool:
        """Return whether it came with the session's clone or worktree."""
        return any(_explains(touch, look) for touch, _ in self._makings(file))

    def _names(self, path: str) -> list[str]:
        """Return the path, and what it was before the session renamed a folder around it."""
        names = [path]
        for old, new in reversed(self._renamed_folders):
            if within(names[-1], new):
                names.append(old + names[-1][len(new) :])
        return names

    def _makings(self, path: str) -> Iterator[tuple[Touch, str]]:
        """Yield each call that was to create `path` or a folder around it, and the path below."""
        for name in self._names(path):
            for top in upward(name):
                touches = self._touches.get(top, ())
                yield from ((touch, name[len(top) :]) for touch in touches if touch.before is None)

    def _explaining(self, file: str, look: Look) -> Touch | None:
        """Return the latest call that accounts for how the file looks."""
        touches = (t for name in self._names(file) for t in reversed(self._touches.get(name, ())))
        return next((touch for touch in touches if _explains(touch, look)), None)


def _explains(touch: Touch, look: Look) -> bool:
    """Return whether the call accounts for how the file looks."""
    start = touch.time - _CLOCK_TICK
    end = touch.time + (RIGHT_THEN if touch.size is None else AFTER_APPROVAL)
    if touch.size not in (None, look.size) or not start <= look.changed <= end:
        return False
    if touch.before and tuple(touch.before) >= look:
        return False  # the file has not changed since, so the call did not run
    if touch.moved_from and touch.before:
        return look.modified == Look(*touch.before).modified
    # A file that is moved in keeps its time of modification. So may a copy, by `cp -p`.
    is_written_then = look.modified >= start or touch.copy_of is not None
    return is_written_then and look.modified <= look.changed + _CLOCK_TICK


def _is_same(file: str, original: str) -> bool:
    try:
        return filecmp.cmp(file, original, shallow=False)
    except OSError:
        return False
