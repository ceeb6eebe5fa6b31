"""The functions of `os.path` that spell a path, spelling it as git does on Windows: `C:/Users/me`.

Windows takes either slash. With only one in use, paths compare and split alike on every system.
"""

import ntpath
import os
import posixpath
from collections.abc import Sequence

_Path = str | os.PathLike[str]


def _forward(path: str) -> str:
    return path.replace("\\", "/")


def join(path: _Path, *more: _Path) -> str:
    """`/c/x` is a whole path to Git Bash, so unlike `ntpath` this puts no drive before it."""
    parts = [_forward(os.fspath(part)) for part in (path, *more)]
    start = max((index for index, part in enumerate(parts) if isabs(part)), default=0)
    return posixpath.join(*parts[start:])


def normpath(path: _Path) -> str:
    return _forward(ntpath.normpath(path))


def abspath(path: _Path) -> str:
    return _forward(ntpath.abspath(path))


def realpath(path: _Path) -> str:
    """Some drives cannot give a final name, nor Wine a long one. Then the folder's is used."""
    try:
        return _forward(ntpath.realpath(path))
    except OSError:
        folder, name = ntpath.split(ntpath.abspath(path))
        if ntpath.islink(path):
            raise
        return join(realpath(folder), name) if name else _forward(folder)


def expanduser(path: _Path) -> str:
    return _forward(ntpath.expanduser(path))


def relpath(path: _Path, start: _Path = ".") -> str:
    """No relative path leads to another drive, so a path there stays whole."""
    try:
        return _forward(ntpath.relpath(path, start))
    except ValueError:
        return abspath(path)


def commonpath(paths: Sequence[_Path]) -> str:
    """Paths on different drives have only the root of them all in common."""
    try:
        return _forward(ntpath.commonpath(paths))
    except ValueError:
        return "/"


def isabs(path: _Path) -> bool:
    """Say whether a path does not depend on the working folder."""
    spelled = _forward(os.fspath(path))
    return spelled.startswith("/") or spelled[1:3] in (":", ":/")
