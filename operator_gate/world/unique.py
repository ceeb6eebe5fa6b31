"""Find on the disk what exists nowhere else. The search is lazy, so it ends with its caller."""

import os
from collections import deque
from collections.abc import Iterator
from itertools import islice

from operator_gate.world import World
from operator_gate.world.file_tree import entry_kind
from operator_gate.world.names import (
    DEPENDENCY_STORES,
    is_precious_name,
    is_tool_folder,
    is_tool_output,
    is_usual_output,
)
from operator_gate.world.paths import child, name_of, parent_of, upward, within
from operator_gate.world.repository import Lost, Repository

# Build output is searched this far for a repository that somebody has worked in.
_CLONE_DEPTH = 3
_CLONE_FOLDERS = 300


def unique_files(top: str, world: World) -> Iterator[Lost]:
    """Yield the unique work at or below `top`, whatever earlier steps would do to it."""
    kind = world.on_disk(top)
    if kind not in ("file", "folder") or is_tool_made(top, world):
        return
    repository = world.repository(top if kind == "folder" else parent_of(top))
    if repository and within(top, repository.root + "/.git"):
        if top == repository.root + "/.git" and kind == "folder" and repository.has_unpushed():
            yield Lost(top, "unpushed")
    elif repository is None or _is_output(top, repository, world) or repository.is_untracked(top):
        yield from untracked_files(top, repository, world)
    elif kind == "folder":
        yield from _among_tracked(top, repository, world)
    elif state := repository.changes.get(top):
        yield Lost(top, state)


def _among_tracked(top: str, repository: Repository, world: World) -> Iterator[Lost]:
    yield from (Lost(*change) for change in repository.changes.items() if within(change[0], top))
    for other in repository.others:
        if within(other, top):
            yield from untracked_files(other, repository, world)
    for submodule in repository.submodules:
        if within(submodule, top):
            yield from unique_files(submodule, world)
    if top == repository.root:
        yield from unique_files(top + "/.git", world)


def untracked_files(
    top: str, repository: Repository | None, world: World, *, clones: bool = True
) -> Iterator[Lost]:
    """Yield the unique work in something untracked; with `clones`, in repositories there too."""
    pending = [(top, world.on_disk(top))]
    while pending:
        path, kind = pending.pop()
        if kind == "file":
            if not is_tool_output(name_of(path)) and not _is_output(path, repository, world):
                yield Lost(path, "untracked")
        elif kind != "folder" or is_tool_folder(name_of(path)):
            continue
        elif _is_clone(path, world):
            yield from unique_files(path, world) if clones else ()
        elif _is_output(path, repository, world):
            nearby = islice(_folders_near(path), _CLONE_FOLDERS)
            pending += ((folder, "folder") for folder in nearby if _is_clone(folder, world))
        else:
            try:
                pending += sorted(disk_entries(path), reverse=True)
            except OSError:
                yield Lost(path, "untracked")  # `sudo rm` may get in where the gate cannot


def disk_entries(folder: str) -> Iterator[tuple[str, str]]:
    try:
        with os.scandir(folder) as listing:
            yield from ((child(folder, entry.name), entry_kind(entry)) for entry in listing)
    except (FileNotFoundError, NotADirectoryError):
        return  # it went while the gate was looking


def _folders_near(top: str) -> Iterator[str]:
    pending = deque([(top, 1)])
    while pending:
        folder, depth = pending.popleft()
        entries = disk_entries(folder) if os.access(folder, os.R_OK) else iter(())
        for path, kind in islice(entries, _CLONE_FOLDERS):
            if kind == "folder" and not is_tool_folder(name_of(path)) and name_of(path) != ".git":
                yield path
                if depth < _CLONE_DEPTH:
                    pending.append((path, depth + 1))


def _is_clone(folder: str, world: World) -> bool:
    if not os.path.exists(folder + "/.git"):
        return False
    repository = world.repository(folder)
    return repository is not None and repository.root == folder


def is_tool_made(path: str, world: World) -> bool:
    """Return whether `path` has, or lies in a folder that has, an unmistakable name."""
    top = world.places.checkout_of(path) or "/"
    for place in upward(path, top):
        if is_tool_folder(name_of(place)) or place.endswith(DEPENDENCY_STORES):
            return True
    return is_tool_output(name_of(path)) and world.entry(path) != "folder"


def is_regenerable(path: str, world: World) -> bool:
    return is_tool_made(path, world) or _is_output(path, world.repository(path), world)


def _is_output(path: str, repository: Repository | None, world: World) -> bool:
    """Return whether an ambiguous name on the way to `path` means build output here."""
    if repository is None:
        project = world.project
        if not world.is_live or project is None or not within(path, project):
            return False
        first = path[len(project) + 1 :].partition("/")[0]
        return is_usual_output(first, ignored=False)
    named = [place for place in upward(path, repository.root) if is_usual_output(name_of(place))]
    if not named or not repository.is_ignored(path):
        return False
    # A folder that is kept with a `.gitkeep` is not itself ignored, but all else in it is.
    return any(
        repository.is_ignored(place)
        or (is_usual_output(name_of(place), ignored=False) and not is_precious_name(path))
        for place in named
    )
