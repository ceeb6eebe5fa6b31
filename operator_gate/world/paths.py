"""Arithmetic on absolute, normalised paths."""

import sys
from collections.abc import Iterator

from operator_gate.values import UNKNOWN_MARKS
from operator_gate.world.drives import drive_of
from strata.system import IS_WINDOWS, paths

GLOB = "*?["


def within(path: str, folder: str) -> bool:
    """Return whether `path` is `folder` or lies below it."""
    return path == folder or below(path, folder)


def below(path: str, folder: str) -> bool:
    return path != "/" if folder == "/" else path.startswith(folder + "/")


def child(folder: str, name: str) -> str:
    if folder != "/":
        return f"{folder}/{name}"
    return name if IS_WINDOWS and drive_of(name) else f"/{name}"


def names_in(path: str) -> list[str]:
    """Split a path. On Windows the first name is a drive, or a server such as `/files`."""
    if IS_WINDOWS and path.startswith("//") and path[2:3] not in ("", "/"):
        server, *rest = path[2:].split("/")
        return [f"/{server}", *rest]
    return path.removeprefix("/").split("/")


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def parent_of(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def composed(text: str) -> str:
    """Join each accent to its letter, as git does with the names that macOS gives it."""
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFC", text)


def may_ignore_case(folder: str) -> bool:
    """The disks of macOS do by default, and so do those of Windows, also as WSL mounts them."""
    return sys.platform in ("darwin", "win32") or bool(drive_of(folder))


def upward(path: str, top: str = "/") -> Iterator[str]:
    """Yield `path` and each folder above it, up to but not including `top`."""
    while len(path) > len(top):
        yield path
        path = parent_of(path)


def fixed_part(path: str, marks: str = UNKNOWN_MARKS) -> str:
    """Return the folder before the first name that holds one of `marks`; "" if there is none."""
    starts = [path.index(mark) for mark in marks if mark in path]
    if not starts:
        return path
    return parent_of(path[: min(starts)]) if paths.isabs(path) else ""
