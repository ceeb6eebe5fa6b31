"""A delete of very many files is one step whose path is a glob, so that judging it stays quick."""

import os
from collections.abc import Iterator, Sequence

from operator_gate.effects.files import Delete
from operator_gate.world import World
from operator_gate.world.globs import every_match
from operator_gate.world.paths import GLOB, child, name_of, parent_of

_MANY = 500


def is_pattern(delete: Delete, path: str, world: World) -> bool:
    """Return whether the resolved `path` is a glob that stands for files which were not listed."""
    has_glob = delete.matched and any(mark in path for mark in GLOB)
    return has_glob and world.entry(path) in ("absent", None)


def members(delete: Delete, world: World) -> list[str]:
    """Return the resolved paths that a delete names, or that its glob chooses."""
    path = world.resolve(delete.path, follow=False)
    is_plain_glob = is_pattern(delete, path, world) and "**" not in path
    return (every_match(path, world) if is_plain_glob else []) or [path]


def condensed(deletes: Sequence[Delete], world: World) -> Iterator[Delete]:
    """Yield the deletes, with one glob for each folder of the project where one chooses the same.

    The World does not carry a glob out, so this is not done while a copy may be among the files.
    """
    if len(deletes) < _MANY or world.overlay.has_copies():
        yield from deletes
        return
    by_folder: dict[str, list[Delete]] = {}
    for delete in deletes:
        by_folder.setdefault(parent_of(delete.path), []).append(delete)
    for folder, group in by_folder.items():
        pattern = _pattern_for(world.resolve(folder), group, world)
        yield from [group[0]._replace(path=pattern)] if pattern else group


def _pattern_for(folder: str, group: list[Delete], world: World) -> str | None:
    names = sorted(name_of(delete.path) for delete in group)
    ending = _common_start([name[::-1] for name in names])[::-1]
    start = _common_start([name.removesuffix(ending) for name in names])
    is_plain = len(group) > 1 and not any(mark in folder + start + ending for mark in GLOB)
    if not (is_plain and world.places.checkout_of(folder) and all(each.matched for each in group)):
        return None
    kinds, pattern = world.entries(folder) or {}, child(folder, f"{start}*{ending}")
    are_files = all(kinds.get(name) == "file" and name[0] != "." for name in names)
    is_exact = are_files and list(map(name_of, every_match(pattern, world))) == names
    return pattern if is_exact else None


def _common_start(names: list[str]) -> str:
    return os.path.commonprefix(names)  # noqa: RUF071  (letter by letter is what is meant)
