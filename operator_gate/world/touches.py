"""What a receipt notes of the files that its call is to make or change. See own.py for the use."""

import os
import stat
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, MakeFolder, Move, Write
from operator_gate.records.redaction import safe
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.paths import upward, within
from strata.record import Json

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
    if not is_known(named) or not named.startswith("/"):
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
    from operator_gate.world.own import OwnFiles

    folder = run.cwd or world.cwd
    tops = [world.resolve(os.path.join(folder, word)) for word in (".", *run.argv[1:])]
    own = OwnFiles(world)
    for file in own.named()[-_MAX_TOUCHED:]:
        if any(within(file, top) for top in tops) and own.has(file, tracked=False):
            yield file, {"before": look_at(file)}
