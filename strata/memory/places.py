"""The files and folders that memories are about, and a quick way to learn that a file has none.

The hook after every Read comes here, and cannot afford to open SQLite. So the index keeps a small
file beside it, with four bytes of hash for each place that some memory names.
"""

import os
from collections.abc import Iterable
from contextlib import suppress

from blake3 import blake3

from strata.replacing import replace_file
from strata.repository import find_root, main_root
from strata.system import paths

ANYWHERE = b"*"  # in place of the hashes, which would give away an encrypted memory's files


def names_for(path: str) -> list[str]:
    """Return what a memory may call this file, and then each folder around it, nearest first."""
    root, home = find_root(os.path.dirname(path)) or "", paths.expanduser("~")
    relative = path.removeprefix(root + "/") if root else os.path.basename(path)
    steps = relative.split("/")
    names = _spellings(root, relative, home) if root else _absolute(path, home)
    # `app.py` may mean `src/app.py`, unless the project has an `app.py` of its own.
    endings = ("/".join(steps[start:]) for start in range(bool(root), len(steps)))
    names += [name for name in endings if not (root and os.path.lexists(f"{root}/{name}"))]
    names.append("*" + os.path.splitext(path)[1])
    if root:
        for end in reversed(range(1, len(steps))):
            names += _spellings(root, "/".join(steps[:end]), home)
    folder = root or os.path.dirname(path)
    while os.path.dirname(folder) != folder:
        names += _absolute(folder, home)
        folder = os.path.dirname(folder)
    return list(dict.fromkeys(names))


def spellings_of(name: str, cwd: str) -> list[str]:
    """Return the ways to write one path in the project around `cwd`: relative, and absolute."""
    root, home = find_root(paths.realpath(cwd)), paths.expanduser("~")
    path = paths.expanduser(name)
    from_here = paths.join(cwd, path)
    if root and not os.path.lexists(paths.join(root, path)) and os.path.lexists(from_here):
        return list(dict.fromkeys([*spellings_of(from_here, root), paths.normpath(name), name]))
    if paths.isabs(path):
        folder, last = os.path.split(paths.normpath(path))
        path = paths.join(paths.realpath(folder), last)
        if not root or not path.startswith(root + "/"):
            return _absolute(path, home)
        path = path.removeprefix(root + "/")
    relative = paths.normpath(path)
    return [*_spellings(root, relative, home), f"./{relative}"] if root else [name]


def may_have_memories(store: str, names: Iterable[str]) -> bool:
    """Say no only if no memory names any of these places."""
    known = read_filter(store)
    return known is None or known == ANYWHERE or any(digest(name) in known for name in names)


def read_filter(store: str) -> bytes | None:
    try:
        with open(_filter_path(store), "rb") as file:
            return file.read()
    except OSError:
        return None


def write_filter(store: str, content: bytes) -> None:
    with suppress(OSError):  # on a read-only store, the hook asks the index each time
        replace_file(_filter_path(store), content)


def digest(name: str) -> bytes:
    return blake3(name.encode(errors="backslashreplace")).digest(4)


def _filter_path(store: str) -> str:
    return f"{store}/index/places"


def _spellings(root: str, relative: str, home: str) -> list[str]:
    roots = dict.fromkeys([root, main_root(root) or root])  # a worktree shares its memories
    return [relative, *(name for each in roots for name in _absolute(f"{each}/{relative}", home))]


def _absolute(path: str, home: str) -> list[str]:
    return [path, "~" + path.removeprefix(home)] if path.startswith(home + "/") else [path]
