"""Make versions of paths, and copy their contents as far as the limits allow."""

import os
import stat
import time
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial

from operator_gate.snapshots.objects import CHUNK, Objects
from operator_gate.snapshots.versions import (
    MEGABYTE,
    NOT_COPIED,
    Version,
    Versions,
    database_of,
    database_parts,
    file_chunks,
    relative,
    status_of,
)
from operator_gate.world.names import is_precious_name, is_tool_folder, is_tool_output
from operator_gate.world.paths import child, name_of
from strata import system
from strata.record import Json

_TICK = 50_000_000  # nanoseconds: a file's times come from a coarser clock than ours
_COARSE_TICK = 2_000_000_000  # on a disk that keeps only whole seconds, such as FAT
_SHARE_OF_A_STATE = 0.35
_KEPT_FREE = 256 * MEGABYTE
# This much is copied even after the time is up, so that a busy machine still gets somewhere.
_LEAST_FILES, _LEAST_BYTES = 100, 4 * MEGABYTE
_BLOCK = 4096  # bytes: copying a file costs at least as much as copying these
NO_LIMIT = float("inf")  # `math` is a shared library, which a hook would have to load
SECONDS_FOR_STATE = 2
MOST_LISTED = 20_000  # files in the folders that a call names
Found = tuple[str, os.stat_result]


def list_files(tops: Iterable[str], most: int) -> dict[str, None] | None:
    """Return these paths and all in them that is not regenerable; None for more than `most`."""
    found: dict[str, None] = {}
    pending = []
    for top in tops:
        found |= dict.fromkeys([top, *database_parts(top)])
        if os.path.isdir(top) and not os.path.islink(top):
            pending.append(top)
        elif is_tool_output(name_of(top)):
            del found[top]
    most += len(found)
    while pending:
        folder = pending.pop()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    is_folder = entry.is_dir(follow_symlinks=False)
                    if not (is_tool_folder if is_folder else is_tool_output)(entry.name):
                        found[child(folder, entry.name)] = None
                        pending += [child(folder, entry.name)] * is_folder
                    if len(found) > most:
                        return None
        except OSError:
            continue  # the call cannot get in either
    return found


class Copier:
    """`room` is in bytes, and `until` is a monotonic time.

    A `careful` copier reads back any object that is there already, since a call is about to run on
    the strength of it.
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
        sizes = dict.fromkeys(("snapshots.max_file_megabytes", "trash.max_megabytes"), NO_LIMIT)
        config: Json = {**sizes, "snapshots.exclude": []}
        return cls(objects, config, "", NO_LIMIT, NO_LIMIT, careful=True)

    def versions(
        self, paths: Iterable[str], at_most: float = NO_LIMIT, crowds: Mapping[str, int] = {}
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
