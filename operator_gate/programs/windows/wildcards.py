"""Paths and wildcards, as Windows' shells and programs read them.

Where files cannot be listed, the pattern stands for them, and the rules judge the pattern.
"""

import os
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase

from operator_gate.values import UNKNOWN_MARKS, Matched, absolute, is_known
from operator_gate.world import World
from operator_gate.world.drives import from_windows
from operator_gate.world.names import is_tool_folder
from operator_gate.world.paths import child, name_of, within

MAX_LISTED = 10_000  # names looked at in one search


def whole_path(text: str, cwd: str, world: World) -> str:
    """Return the path that `text` names in the folder `cwd`."""
    if not text or text[0] in UNKNOWN_MARKS:
        return text.replace("\\", "/")
    # `$HOME` and `$env:TEMP` are spelled as the gate spells them, and so have no drive to gain.
    is_spelled = text.startswith((world.home, "/tmp"))
    path = absolute(from_windows(text, "" if is_spelled else cwd), cwd)
    if is_known(path):
        path = world.as_windows_finds(world.resolve(path, follow=False))
    return Matched(path) if isinstance(text, Matched) else path


def is_like(name: str, pattern: str, *, brackets: bool = False) -> bool:
    """Match a name. `brackets` are wildcards only to PowerShell, and not even in its `-Filter`."""
    if not brackets:
        if pattern.endswith(".*") and "." not in name:  # so `*.*` matches every name
            name += "."
        pattern = pattern.replace("[", "[[]")
    return fnmatchcase(name.lower(), pattern.lower())


def is_wild(text: str, *, brackets: bool = False) -> bool:
    return "*" in text or "?" in text or (brackets and "[" in text and "]" in text)


def is_pattern(path: str) -> bool:
    """Tell what stands for unlisted files from a file that was listed."""
    return "*" in path or not is_known(path)


def _names(folder: str, world: World) -> list[str] | None:
    """A folder that is not there may yet be made, or be on a drive that cannot be seen."""
    return None if world.kind(folder) == "absent" else world.listdir(folder)


def matches(path: str, world: World, *, brackets: bool = False) -> list[str]:
    """Return what the wildcards in a whole path match. A path without any is returned as it is."""
    folder, name = os.path.split(path)
    if not is_known(path) or not is_wild(path, brackets=brackets):
        return [path]
    if "**" in path:
        return [Matched(path)]
    found: list[str] = []
    for parent in matches(folder, world, brackets=brackets):
        names = None if is_pattern(parent) else _names(parent, world)
        if names is None or len(found) > MAX_LISTED:
            found.append(child(parent, "*" if name == "*.*" else name))
        else:
            found += (child(parent, n) for n in names if is_like(n, name, brackets=brackets))
    return [Matched(each) for each in found]


def search(
    folder: str,
    world: World,
    *,
    depth: int | None = None,
    pattern: str = "*",
    skips: Callable[[str], bool] = lambda path: False,
) -> list[str]:
    """List what is in a folder and, to `depth` more levels, in those below it.

    Links are not followed, and nothing is listed inside `node_modules` and its like, where no
    choice of files could lose work. `skips` leaves out an entry with all that is in it.
    """
    pattern = "*" if pattern == "*.*" else pattern
    unlisted: list[str] = [Matched(child(folder, pattern if depth == 0 else f"**/{pattern}"))]
    if is_pattern(folder) or (depth != 0 and within(world.home, folder)):
        return unlisted
    found: list[str] = []
    for count, path in enumerate(_walk(folder, world, depth, skips)):
        if path is None or count > MAX_LISTED:
            return unlisted
        if is_like(name_of(path), pattern):
            found.append(Matched(path))
    return found


def _walk(
    top: str, world: World, depth: int | None, skips: Callable[[str], bool]
) -> Iterator[str | None]:
    pending = [(top, 0)]
    for folder, level in pending:
        entries = None if world.kind(folder) == "absent" else world.entries(world.resolve(folder))
        if entries is None:
            yield None
            return
        for name, kind in sorted(entries.items()):
            if not skips(path := child(folder, name)):
                yield path
                if kind == "folder" and level != depth and not is_tool_folder(name):
                    pending.append((path, level + 1))


def files_among(paths: list[str], world: World) -> list[str]:
    return [path for path in paths if world.kind(path) != "folder"]
