"""Arithmetic on absolute, normalised paths."""

import sys
from collections.abc import Iterator

from operator_gate.values import HOLES

GLOB = "*?["


def within(path: str, folder: str) -> bool:
    """Return whether `path` is `folder` or lies below it."""
    return path == folder or below(path, folder)


def below(path: str, folder: str) -> bool:
    return path != "/" if folder == "/" else path.startswith(folder + "/")


def child(folder: str, name: str) -> str:
    return f"/{name}" if folder == "/" else f"{folder}/{name}"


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
    """The disks of macOS do by default, and so do the Windows drives that WSL mounts."""
    is_drive = folder.startswith("/mnt/") and folder[6:7] in ("", "/")
    return sys.platform == "darwin" or is_drive


def upward(path: str, top: str = "/") -> Iterator[str]:
    """Yield `path` and each folder above it, up to but not including `top`."""
    while len(path) > len(top):
        yield path
        path = parent_of(path)


def fixed_part(path: str, marks: str = HOLES) -> str:
    """Return the folder before the first name that holds one of `marks`; "" if there is none."""
    starts = [path.index(mark) for mark in marks if mark in path]
    if not starts:
        return path
    return parent_of(path[: min(starts)]) if path.startswith("/") else ""
