"""Effects on files."""

from typing import Literal, NamedTuple


class Read(NamedTuple):
    path: str


class Write(NamedTuple):
    path: str
    how: Literal["replace", "append", "edit", "create"] = "replace"  # create keeps what is there
    content: str | None = None  # the new or added text, where any of it is known


class Delete(NamedTuple):
    path: str  # a trailing slash follows a symlink
    recursive: bool = False
    swept: bool = False  # chosen by a glob or a search
    shred: bool = False


class Move(NamedTuple):
    source: str
    target: str  # the new path itself, not the folder that it lands in


class Copy(NamedTuple):
    source: str
    target: str


class MakeFolder(NamedTuple):
    path: str


FileEffect = Read | Write | Delete | Move | Copy | MakeFolder
