"""Work that may go without a stop, as far as the disk alone can tell.

The snapshots know whose a file is. Where a host never reported how a call ended, there is only a
guess: the receipt says what the call was about to write, and the file must have been last changed
right after it, and be as that call was to leave it.
"""

import os
import stat
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, MakeFolder, Move, Write
from operator_gate.values import is_known, safe
from operator_gate.world import World
from operator_gate.world.paths import upward, within
from strata.record import Json
from strata.system import paths
from strata.times import MINUTE, SECOND

FACT = "touched"
_MAX_TOUCHED = 100
_MAX_PATH = 4096
_MAX_CHECKED = 1 << 20  # bytes of a file that is being copied
# These rewrite files without adding anybody's work to them.
_FORMATTERS = (
    "autopep8", "black", "isort", "ruff", "yapf", "biome", "dprint", "eslint", "prettier",
    "clang-format", "gofmt", "goimports", "rubocop", "rustfmt", "shfmt", "stylua",
)  # fmt: skip
_FORMATTING_COMMANDS = ("fmt", "format")  # as in `cargo fmt` and `dotnet format`
# From the receipt until the call has done its writing. The host may first have to ask the user, so
# a file that can also be recognised by its size is waited for longer.
RIGHT_THEN = 30 * SECOND
AFTER_APPROVAL = 30 * MINUTE
_CLOCK_TICK = SECOND // 50  # a file's time is taken from a coarser clock than a receipt's


class Look(NamedTuple):
    """What the disk shows of a file."""

    changed: int
    modified: int
    size: int  # -1 for anything but a regular file


def look_at(path: str) -> Look | None:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    size = status.st_size if stat.S_ISREG(status.st_mode) else -1
    return Look(status.st_ctime_ns // 1000, status.st_mtime_ns // 1000, size)


def check_byte(content: bytes) -> int:
    """Return enough to notice nearly every edit, and too little to confirm a guess at a secret."""
    return blake3(content).digest(1)[0]


def check_byte_of(file: str) -> int | None:
    try:
        with open(file, "rb") as content:
            return check_byte(content.read())
    except OSError:
        return None


def own_facts(steps: Sequence[Step], world: World) -> Json:
    """Return what the receipt of a call that is let through must record."""
    touched: dict[str, Json] = {}
    for step in steps:
        if step.place == "here" and len(touched) < _MAX_TOUCHED:
            for path, fact in _touches(step, world):
                touched[safe(path, _MAX_PATH)] = fact
    return {FACT: touched} if touched else {}


def _touches(step: Step, world: World) -> Iterator[tuple[str, Json]]:
    effect = step.effect
    if isinstance(effect, Write | MakeFolder):
        yield from _written(effect.path, world)
    elif isinstance(effect, Copy | Move):
        yield from _written(effect.target, world)
    elif isinstance(effect, Run) and _is_formatter(effect):
        yield from _formatted(effect, world)


def _written(named: str, world: World) -> Iterator[tuple[str, Json]]:
    """Yield the path, and the folders that are made on the way to it."""
    if not is_known(named) or not paths.isabs(named):
        return
    path = world.resolve(named)
    if world.places.is_temporary(path):
        return
    for place in upward(path):
        kind = world.on_disk(place)
        if kind != "absent" and (kind, place) != ("file", path):
            break
        yield place, _fact(place, world)


def _fact(path: str, world: World) -> Json:
    node, size = world.overlay.at(path), world.size(path)
    fact: Json = {"size": size, "before": look_at(path)}
    if node.kind == "file" and node.text is not None and is_known(node.text):
        fact["check"] = check_byte(node.text.encode(errors="replace"))
    if node.origin and node.origin != path:
        source = safe(node.origin, _MAX_PATH)
        if world.overlay.survives(node.origin, path):
            fact["copy_of"] = source
            if size and size <= _MAX_CHECKED and world.on_disk(node.origin) == "file":
                fact.setdefault("check", check_byte_of(node.origin))
        elif before := look_at(node.origin):
            fact |= {"moved_from": source, "before": before}
    return {key: value for key, value in fact.items() if value is not None}


def _is_formatter(run: Run) -> bool:
    if run.read_only:
        return False
    return run.argv[0] in _FORMATTERS or any(word in _FORMATTING_COMMANDS for word in run.argv[1:2])


def _formatted(run: Run, world: World) -> Iterator[tuple[str, Json]]:
    """Yield the files in the formatter's reach that are the session's own until now."""
    folder = run.cwd or world.cwd
    tops = [world.resolve(paths.join(folder, word)) for word in (".", *run.argv[1:])]
    own = OwnFiles(world)
    for file in own.named()[-_MAX_TOUCHED:]:
        if any(within(file, top) for top in tops) and own.has(file, tracked=False):
            yield file, {"before": look_at(file)}


class Touch(NamedTuple):
    """What one call was to do to one path. A receipt holds all of it but the time."""

    time: int
    size: int | None = None  # that the file was to have, where that was known
    check: int | None = None  # the same for its check byte
    before: list[int] | None = None  # the file's Look before the call, if it was there
    copy_of: str | None = None
    moved_from: str | None = None


class OwnFiles:
    def __init__(self, world: World, reported: Container[str] = ()) -> None:
        self._touches: dict[str, list[Touch]] = {}
        self._renamed_folders: list[tuple[str, str]] = []  # old and new name, oldest first
        receipts = world.past.having(FACT) if world.past and world.is_live else ()
        for receipt in (each for each in receipts if each.id not in reported):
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
    import filecmp

    try:
        return filecmp.cmp(file, original, shallow=False)
    except OSError:
        return False


def guess_of(world: World) -> OwnFiles:
    """Return the guess for the calls whose end was not seen. A World makes it once."""
    if "own files" not in world.answers:
        recorded = world.recorded()
        world.answers["own files"] = OwnFiles(world, recorded.reported if recorded else ())
    guess: OwnFiles = world.answers["own files"]
    return guess


def was_made(folder: str, world: World) -> bool:
    """Return whether the session made the folder. What is in it may still be somebody else's."""
    recorded = world.recorded()
    return bool(recorded and recorded.made(folder)) or guess_of(world).made(folder)


def has_twin(lost: tuple[str, str], world: World, going: Container[str] = ()) -> bool:
    """Return whether another worktree has the same file, and the call leaves it there."""
    (path, state), checkouts = lost, world.places.checkouts
    if len(checkouts) < 2 or state not in ("edited", "untracked"):
        return False
    home = max((top for top in checkouts if within(path, top)), key=len, default=None)
    others = (top for top in checkouts if home and top != home and top not in world.discarded_in)
    twins = (top + path[len(home or "") :] for top in others)
    standing = (twin for twin in twins if twin not in going and world.on_disk(twin) == "file")
    return any(world.overlay.at(twin).is_whole(twin) and _is_same(path, twin) for twin in standing)
