"""The paths that an effect changes, for the rules that guard a place."""

from collections.abc import Iterator
from typing import NamedTuple

from operator_gate.effects.files import Copy, Delete, Move, SetAccess, Write
from operator_gate.world import World
from operator_gate.world.paths import GLOB, fixed_part, name_of, parent_of
from strata.system import paths

Changing = Write | Delete | Move | Copy | SetAccess


class Change(NamedTuple):
    path: str  # resolved
    spellings: set[str]  # also as it was named, since a guarded name may be a symlink
    verb: str
    # The folder whose contents go or arrive with it: the path itself, or what is put there.
    contents: str | None = None


def changes(effect: Changing, world: World) -> Iterator[Change]:
    if isinstance(effect, Write):
        if effect.how != "create" or world.kind(effect.path) != "file":
            yield _change(effect.path, "writes to", world)
    elif isinstance(effect, SetAccess):
        yield _change(effect.path, "changes the access to", world)
    elif isinstance(effect, Delete):
        path = effect.path
        # In home itself all that is guarded is hidden, and so is out of a glob's reach.
        is_everything = effect.matched and name_of(path) == "*" and parent_of(path) != world.home
        if is_everything and not world.is_live:
            path = fixed_part(path, GLOB)
        change = _change(path, "deletes", world, follow=False)
        is_whole = effect.recursive or path != effect.path
        yield change._replace(contents=change.path) if is_whole else change
    else:
        if isinstance(effect, Move):
            change = _change(effect.source, "moves", world, follow=False)
            yield change._replace(contents=change.path)
        for source, target in world.landings(world.resolve(effect.source), effect.target):
            if world.entry(parent_of(target)) == "file":
                continue  # it goes into an archive
            change = _change(target, "writes to", world)
            is_listed = world.kind(source) == "folder" and world.entries(source) is not None
            yield change._replace(contents=source) if is_listed else change


def _change(path: str, verb: str, world: World, *, follow: bool = True) -> Change:
    resolved = world.resolve(path, follow=follow)
    spellings = {resolved, world.resolve(path, follow=False), paths.normpath(path)}
    return Change(resolved, spellings, verb)
