"""What stands at one path at one moment."""

import os
import stat
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NotRequired, TypedDict

from operator_gate.snapshots.objects import CHUNK
from operator_gate.world.paths import below
from strata import system
from strata.record import Json
from strata.secrets import mask

MEGABYTE = 1 << 20
_GAPS_NAMED = 10
IN_GIT, NOT_COPIED = "git:", "!"
_COMPANIONS = ("-wal", "-shm", "-journal", ".wal")
_DATABASES = (".db", ".sqlite", ".sqlite3", ".db3", ".duckdb")
WHY_NOT_COPIED = {
    "large": "larger than snapshots.max_file_megabytes",
    "excluded": "under snapshots.exclude",
    "full": "no room was left for a copy",
    "late": "there was no time to copy it",
    "unreadable": "it cannot be read",
    "changing": "it changed while it was read",
    "unlisted": "not all files of this folder were listed",
}


class Version(NamedTuple):
    """A file, a symlink or a folder. Where nothing stands, there is None instead."""

    mode: int
    # An object's name; IN_GIT and a blob's id; NOT_COPIED and a reason; or "" for a folder.
    content: str = ""
    size: int = 0
    modified: int = 0  # nanoseconds; 0 if not known

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)

    @property
    def is_file(self) -> bool:
        return stat.S_ISREG(self.mode)

    @property
    def blob(self) -> str | None:
        return self.content.removeprefix(IN_GIT) if self.content.startswith(IN_GIT) else None

    @property
    def why_not_copied(self) -> str | None:
        return WHY_NOT_COPIED[self.content[1:]] if self.content.startswith(NOT_COPIED) else None

    @property
    def name(self) -> str | None:
        """The object that holds the content, if one does."""
        return self.content if self.content and not (self.blob or self.why_not_copied) else None


UNLISTED = Version(stat.S_IFREG, NOT_COPIED + "unlisted")  # at FOLDER/*, for the rest of its files
Versions = dict[str, Version | None]  # by absolute path


class Change(NamedTuple):
    path: str
    before: Version | None
    after: Version | None
    uncertain: bool = False  # the call may not be what made it
    origin: str = ""  # the path that the content was moved from
    also: tuple[str, ...] = ()  # other contents that, found at the path later, are no newer work

    @property
    def is_listed(self) -> bool:
        """Folders, and the unchanged parts of a database, are recorded but not shown."""
        sides = (side for side in (self.before, self.after) if side)
        return not is_same(self.before, self.after) and not all(side.is_folder for side in sides)

    @property
    def kind(self) -> str:
        if self.before is None or self.before.is_folder:
            return "added"
        return "deleted" if self.after is None or self.after.is_folder else "modified"


class ChangeJson(TypedDict):
    path: str
    change: str
    before: str | None
    after: str | None
    restorable: bool
    uncertain: NotRequired[bool]


def change_json(change: Change, root: str) -> ChangeJson:
    before, after = change.before, change.after
    shown: ChangeJson = {
        "path": relative(change.path, root),
        "change": change.kind,
        "before": before.content if before else None,
        "after": after.content if after else None,
        "restorable": not (before and before.why_not_copied),
    }
    if change.uncertain:
        shown["uncertain"] = True
    return shown


class Gap(TypedDict):
    path: str
    reason: str


def gaps_json(gaps: dict[str, str], root: str) -> list[Gap]:
    named = list(gaps.items())[:_GAPS_NAMED]
    return [{"path": mask(relative(path, root)), "reason": mask(reason)} for path, reason in named]


def relative(path: str, root: str) -> str:
    return path[len(root) + 1 :] if root not in ("", "/") and below(path, root) else path


def load_version(stored: list[Any] | None) -> Version | None:
    return Version(*stored) if stored else None


def load_versions(stored: Json) -> Versions:
    return {path: load_version(version) for path, version in stored.items()}


def is_same(one: Version | None, other: Version | None) -> bool:
    """Compare by the record alone. A content in git and its copy count as different here."""
    if one is None or other is None:
        return one is other
    if one.why_not_copied or other.why_not_copied:
        return (one.mode, one.size, one.modified) == (other.mode, other.size, other.modified)
    return (one.mode, one.content) == (other.mode, other.content)


def object_names(versions: Iterable[Version | None]) -> set[str]:
    return {version.name for version in versions if version and version.name}


def database_of(path: str) -> str | None:
    """Return the database file that this path is, or whose journal it is."""
    ending = next((ending for ending in _COMPANIONS if path.endswith(ending)), "")
    main = path.removesuffix(ending)
    return main if main.lower().endswith(_DATABASES) else None


def database_parts(path: str) -> list[str]:
    main = database_of(path)
    return [main + ending for ending in ("", *_COMPANIONS)] if main else []


def status_of(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (OSError, ValueError):
        return None


def file_chunks(path: str) -> Iterator[bytes]:
    """Yield what a regular file holds. A pipe that has taken its place does not block this."""
    with open(system.open_file(path, os.O_RDONLY), "rb", buffering=0) as file:
        status = os.fstat(file.fileno())
        left = status.st_size + 1 if stat.S_ISREG(status.st_mode) else 0  # it may grow for ever
        while left > 0 and (chunk := file.read(min(CHUNK, left))):
            left -= len(chunk)
            yield chunk


def content_chunks(path: str) -> Iterable[bytes]:
    """Return what a version of the path holds: a file's bytes, or where a link leads."""
    status = status_of(path)
    is_link = status and system.is_link(status)
    return [os.fsencode(os.readlink(path))] if is_link else file_chunks(path)
