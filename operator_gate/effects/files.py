"""Effects on files."""

from typing import Literal, NamedTuple


class Read(NamedTuple):
    path: str
    whole: bool = False  # a folder is packed or sent, with every file in it
    skipping: tuple[str, ...] = ()  # but for those that match one of these globs


class Write(NamedTuple):
    path: str
    how: Literal["replace", "append", "edit", "create"] = "replace"  # create keeps what is there
    content: str | None = None  # the new or added text, where any of it is known


class Delete(NamedTuple):
    path: str  # a trailing slash follows a symlink
    recursive: bool = False
    matched: bool = False  # chosen by a glob or a search
    shred: bool = False
    kept: bool = False  # goes to a trash, from where it can be brought back


class Move(NamedTuple):
    source: str
    target: str  # the new path itself, not the folder that it lands in


class Copy(NamedTuple):
    source: str
    target: str  # a folder that is already there is merged into
    link: bool = False  # the target becomes a symlink to the source
    junction: bool = False  # the link is of the Windows kind that some deletes enter


class MakeFolder(NamedTuple):
    path: str
    filled: bool = False  # with files that cannot be listed yet, as by a clone


class Unpack(NamedTuple):
    folder: str
    archive: str  # its path, or else an unknown value for what was piped in
    members: tuple[str, ...] = ()  # where its files land, as far as that is known


class SetAccess(NamedTuple):
    """A change of mode, owner or attributes."""

    path: str
    recursive: bool = False
    program: str = "chmod"


FileEffect = Read | Write | Delete | Move | Copy | MakeFolder | Unpack | SetAccess
