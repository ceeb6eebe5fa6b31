"""What stands at one path at one moment, and the copying that records it."""

import math
import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any, NamedTuple, NotRequired, TypedDict

from operator_gate.snapshots.objects import CHUNK, Objects
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import below
from strata import system
from strata.record import Json
from strata.secrets import mask

MEGABYTE = 1 << 20
SECONDS_FOR_STATE = 2
_GAPS_NAMED = 10
_BLOCK = 4096  # bytes: copying a file costs at least as much as copying these
IN_GIT, NOT_COPIED = "git:", "!"
_TICK = 50_000_000  # nanoseconds: a file's times come from a coarser clock than ours
_COARSE_TICK = 2_000_000_000  # on a disk that keeps only whole seconds, such as FAT
_SHARE_OF_A_STATE = 0.35
_KEPT_FREE = 256 * MEGABYTE
# This much is copied even after the time is up, so that a busy machine still gets somewhere.
_LEAST_FILES, _LEAST_BYTES = 100, 4 * MEGABYTE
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
Found = tuple[str, os.stat_result]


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


class Copier:
    """Makes versions of paths, and copies their contents as far as the limits allow.

    `room` is in bytes, and `until` is a monotonic time. A `careful` copier reads back any object
    that is there already, since a call is about to run on the strength of it.
    """

    def __init__(
        self,
        objects: Objects,
        config: Json,
        root: str,
        room: float,
        until: float,
        *,
        careful: bool = False,
    ) -> None:
        self.objects, self.until = objects, until
        self.largest: float = config["snapshots.max_file_megabytes"] * MEGABYTE
        # One state may fill only so much, so that a vast project leaves room for its edits.
        self.share: float = config["trash.max_megabytes"] * MEGABYTE * _SHARE_OF_A_STATE
        self.remembered: Json = {}  # by path: its change time, its inode and its version
        self._root, self._room, self._careful = root, room, careful
        self._patterns: list[str] = config["snapshots.exclude"]
        self._start, self._files, self._bytes = objects.written, 0, 0

    @classmethod
    def without_limits(cls, objects: Objects) -> "Copier":
        """Return one for what a command is about to remove: only a full disk stops it."""
        sizes = dict.fromkeys(("snapshots.max_file_megabytes", "trash.max_megabytes"), math.inf)
        config: Json = {**sizes, "snapshots.exclude": []}
        return cls(objects, config, "", math.inf, math.inf, careful=True)

    def versions(
        self, paths: Iterable[str], at_most: float = math.inf, crowds: Mapping[str, int] = {}
    ) -> Versions:
        """Precious files come first, and large or crowded ones last: time or room may run out.

        No more than `at_most` bytes of them get a copy, counting those that have one already.
        """

        def urgency(found: Found) -> tuple[bool, int]:
            path, status = found
            return not is_precious_name(path), status.st_size + crowds.get(path, 0) * _BLOCK

        statuses = {path: status_of(path) for path in paths}
        found: Versions = dict.fromkeys(statuses)
        present = [(path, status) for path, status in statuses.items() if status]
        if sum(status.st_size for _, status in present) > at_most:
            present = self._within(at_most, sorted(present, key=urgency), found)
        for path, status in present:
            found[path] = self._recall(path, status)
        unread = sorted((each for each in present if not found[each[0]]), key=urgency)
        for path, status in unread:
            found[path] = self._read(path, status)
        for main in set(filter(None, (database_of(path) for path, _ in unread))):
            found |= _if_torn(database_parts(main), found)
        return found

    def _within(self, size: float, present: list[Found], versions: Versions) -> list[Found]:
        """Return the files that fit, and note in `versions` that the others have no copy."""
        fitting = []
        for path, status in present:
            is_copied = stat.S_ISREG(status.st_mode) and not self.obstacle(path, status.st_size)
            if is_copied and status.st_size > size:
                left_out = NOT_COPIED + "full", status.st_size, status.st_mtime_ns
                versions[path] = Version(status.st_mode, *left_out)
            else:
                fitting.append((path, status))
                size -= status.st_size * is_copied
        return fitting

    def obstacle(self, path: str, size: int) -> str | None:
        """Return the key in WHY_NOT_COPIED of a setting that keeps the file from being copied."""
        if self._patterns and self._is_excluded(relative(path, self._root)):
            return "excluded"
        return "large" if size > self.largest else None

    def has_room_for(self, size: int) -> bool:
        return size <= self._free - (self.objects.written - self._start)

    @cached_property
    def _free(self) -> float:
        return min(self._room, system.free_space(self.objects.folder) - _KEPT_FREE)

    @cached_property
    def _is_excluded(self) -> Callable[[str], bool]:
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(self._patterns).match_file

    def _recall(self, path: str, status: os.stat_result) -> Version | None:
        if stat.S_ISDIR(status.st_mode) and not system.is_link(status):
            return Version(status.st_mode)
        known = self.remembered.get(path)
        if known is None or self.obstacle(path, status.st_size):
            return None
        version = Version(*known[2:])
        now = [status.st_ctime_ns, status.st_ino, status.st_mode, version.content, status.st_size]
        is_unchanged = known == [*now, status.st_mtime_ns]
        # A power cut can take an object that the cache still names.
        return version if is_unchanged and self.objects.has(version.content) else None

    def _read(self, path: str, status: os.stat_result, tries: int = 2) -> Version | None:
        is_link = system.is_link(status)
        if not is_link and not stat.S_ISREG(status.st_mode):
            return None  # a pipe, a socket or a device holds nothing
        mode = stat.S_IFLNK | 0o777 if is_link else status.st_mode
        version = partial(Version, mode, size=status.st_size, modified=status.st_mtime_ns)
        if why := self.obstacle(path, status.st_size) or self._lateness(status.st_size):
            return version(NOT_COPIED + why)
        started = time.time_ns()
        try:
            content = self._copy(path, status.st_size, is_link=is_link)
        except OSError as error:
            is_ours = not error.filename or str(error.filename).startswith(self.objects.folder)
            content = NOT_COPIED + ("full" if is_ours else "unreadable")
        since = status_of(path)
        if since is None:
            return None
        if _stamp(since) != _stamp(status):
            return self._read(path, since, tries - 1) if tries else version(NOT_COPIED + "changing")
        # A file that was changed a moment ago may change again without its times showing it.
        changed = max(status.st_ctime_ns, status.st_mtime_ns)  # on Windows, ctime is its making
        tick = _TICK if changed % 1_000_000_000 else _COARSE_TICK
        if changed < started - tick and not content.startswith(NOT_COPIED):
            self.remembered[path] = [status.st_ctime_ns, status.st_ino, *version(content)]
        return version(content)

    def _lateness(self, size: int) -> str | None:
        is_little = self._files < _LEAST_FILES and self._bytes + size <= _LEAST_BYTES
        if time.monotonic() > self.until and not is_little:
            return "late"
        self._files, self._bytes = self._files + 1, self._bytes + size
        return None

    def _copy(self, path: str, size: int, *, is_link: bool) -> str:
        if size > CHUNK and not self._careful and not self.has_room_for(size):
            return NOT_COPIED + "full"  # not worth reading at every call, to find it kept already
        held = [os.fsencode(os.readlink(path))] if is_link else None
        if held is None and size <= CHUNK:
            held = list(file_chunks(path))
        name = self.objects.name_of(file_chunks(path) if held is None else held)
        if self.objects.is_sound(name) if self._careful else self.objects.has(name):
            return name
        if not self.has_room_for(size):
            return NOT_COPIED + "full"
        return self.objects.write(file_chunks(path) if held is None else held)


def _if_torn(parts: list[str], versions: Versions) -> Versions:
    """A database and its journal are a copy only if none changed while the others were read."""
    copies = {
        path: version for path in parts if (version := versions.get(path)) and version.is_file
    }
    now = {path: status_of(path) for path in copies}
    stamps = {path: (status.st_size, status.st_mtime_ns) for path, status in now.items() if status}
    is_whole = all(
        stamps.get(path) == (copy.size, copy.modified) and copy.content != NOT_COPIED + "changing"
        for path, copy in copies.items()
    )
    torn = (path for path in copies if not is_whole)
    return {path: copies[path]._replace(content=NOT_COPIED + "changing") for path in torn}


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
