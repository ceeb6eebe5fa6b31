"""Junctions: links to folders, which some programs enter when they delete the folder around them.

`git worktree remove` does. cmd's `rd /s` takes only the link.
"""

import os
from collections.abc import Iterator

from operator_gate.effects.files import Copy, Delete
from operator_gate.programs.invocation import Invocation
from operator_gate.programs.windows.wildcards import search
from operator_gate.world import World
from operator_gate.world.paths import below, within
from strata.system import IS_WINDOWS

_LEVELS = 2  # below a folder's own entries: enough for `apps/web/node_modules`


def deletes_through_new(folder: str, call: Invocation) -> Iterator[Delete]:
    """Yield the deletes through the junctions that this call has made inside a folder."""
    world = call.world
    for effect in (step.effect for step in call.earlier):
        if isinstance(effect, Copy) and effect.junction:
            link = world.resolve(effect.target, follow=False)
            if below(link, world.resolve(folder, follow=False)) and world.entry(link) == "link":
                yield Delete(world.resolve(link), recursive=True, matched=True)


def deletes_through_all(folder: str, call: Invocation) -> list[Delete]:
    """Also those through junctions on disk. One may lead to more, as npm's workspaces do."""
    deletes, world = list(deletes_through_new(folder, call)), call.world
    folders = [world.resolve(folder), *(delete.path for delete in deletes)]
    for top in folders if IS_WINDOWS else ():
        for path in search(top, world, depth=_LEVELS):
            target = world.resolve(path) if _is_junction(path, world) else top
            if not any(within(target, other) for other in folders):
                folders.append(target)
                deletes.append(Delete(target, recursive=True, matched=True))
    return deletes


def _is_junction(path: str, world: World) -> bool:
    origin = world.overlay.at(path).origin
    return origin is not None and world.entry(path) == "link" and not os.path.islink(origin)
