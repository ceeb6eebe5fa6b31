"""The record of each call that was watched, each move to the trash and each undo.

`snapshots/journal` has one line of JSON for each, in the order in which they ended. A later line
with the same id replaces the earlier one in its place. A call that has not ended has a file in
`snapshots/open/` instead. Neither holds a command's text, and neither needs the ledger, so undo
works while that is damaged.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from operator_gate.snapshots.objects import Objects, append_line, read_file, to_json
from operator_gate.snapshots.versions import (
    Change,
    Version,
    Versions,
    load_version,
    load_versions,
    object_names,
    relative,
)
from strata import system
from strata.record import Json
from strata.replacing import replace_file
from strata.system import paths

_LONGEST_INLINE = 1000  # bytes of details in a line; more go into an object
BACKGROUND = "-background"  # ends the key under which a call that goes on stays open
Keep = Literal["", "day", "always"]  # how long a record is spared when room is needed


class Staged(NamedTuple):
    """One path's place in the index before and after a call. None after: as HEAD has it."""

    root: str
    path: str
    before: Version | None
    after: Version | None
    copy: str = ""  # the object that holds the blob of `before`, which `git gc` may prune


class Ref(NamedTuple):
    """A name that a commit had."""

    root: str
    branch: str | None  # None for a stash
    commit: str
    packs: Sequence[str] = ()  # objects that hold what no remote has of it


class HeadMove(NamedTuple):
    """A move of HEAD is one change, however many clean files it rewrote."""

    root: str
    old: str | None
    new: str | None
    old_branch: str | None
    new_branch: str | None
    lost: str = ""  # where git's own folder was, if the repository is gone


class Details(NamedTuple):
    changes: Sequence[Change] = ()
    staged: Sequence[Staged] = ()
    dropped: Sequence[Ref] = ()
    moves: Sequence[HeadMove] = ()
    made: Sequence[str] = ()  # the commits that got a name
    applied: Sequence[str] = ()  # the stashes that were put back in the work tree

    def object_names(self) -> set[str]:
        sides = (side for change in self.changes for side in (change.before, change.after))
        packs = (pack for ref in self.dropped for pack in ref.packs)
        return {*object_names(sides), *packs, *(each.copy for each in self.staged if each.copy)}

    def stored(self, root: str) -> Json:
        changes = [
            (relative(change.path, root), *change[1 : 6 if any(change[3:]) else 3])
            for change in self.changes
        ]
        fields = self._asdict() | {"changes": changes}
        return {name: values for name, values in fields.items() if values}

    @classmethod
    def load(cls, stored: Json, root: str) -> "Details":
        changes = [
            Change(paths.join(root, path), load_version(before), load_version(after), *rest)
            for path, before, after, *rest in stored.get("changes", ())
        ]
        staged = [
            Staged(top, path, load_version(before), load_version(after), copy)
            for top, path, before, after, copy in stored.get("staged", ())
        ]
        dropped = [Ref(*fields) for fields in stored.get("dropped", ())]
        moves = [HeadMove(*fields) for fields in stored.get("moves", ())]
        return cls(
            changes, staged, dropped, moves, stored.get("made", ()), stored.get("applied", ())
        )


class Watched(NamedTuple):
    id: str
    time: int
    root: str  # the project, or else the folder that it ran in
    session: str = ""  # "" for what the owner did
    kind: Literal["call", "moved", "undo"] = "call"
    receipts: Sequence[str] = ()  # that find it, its own first
    seq: int = 0  # of its receipt: an order that no wrong clock can upset
    before: Mapping[str, str] = {}  # by project, the name of its state
    after: Mapping[str, str] = {}
    details: Json | str = {}  # noqa: RUF012
    took: int = 0  # microseconds until it ended; in an open call, only if its hook was cut off
    unreported: bool = False  # the host never said that it had ended
    rivals: Sequence[str] = ()  # the calls that were running in the same tree
    lost: Sequence[str] = ()  # the first of the paths and commits that made it a loss
    size: int = 0  # of all that was lost
    keep: Keep = ""
    undone: bool = False
    expired: bool = False

    @property
    def receipt(self) -> str:
        return self.receipts[0] if self.receipts else self.id

    def is_named(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in (self.id, *self.receipts))

    def stored(self) -> Json:
        defaults = self._field_defaults
        fields = self._asdict().items()
        return {
            k: value for k, value in fields if k not in defaults or (value and value != defaults[k])
        }

    def read_details(self, objects: Objects) -> Details:
        stored = objects.read_json(self.details) if isinstance(self.details, str) else self.details
        return Details.load(stored, self.root)

    def with_details(self, details: Details, objects: Objects) -> "Watched":
        stored = details.stored(self.root)
        text = to_json(stored)
        return self._replace(
            details=json.loads(text) if len(text) <= _LONGEST_INLINE else objects.put(text)
        )


class Opening(NamedTuple):
    """What was seen before a call that has not ended yet."""

    key: str  # the call's name, which is the same before and after it
    record: Watched
    files: Versions  # the paths that it is known to write, as they were
    targets: Sequence[str] = ()  # those as it named them, so a folder stands for all in it
    walked: Sequence[str] = ()  # the targets that `files` lists in full
    foreseen: Sequence[str] = ()  # the targets whose loss the gate has judged
    at_risk: Sequence[str] = ()  # the unique work that it was to destroy
    expected: Mapping[str, Sequence[str]] = {}  # by path, what it may leave there; "" for nothing
    origins: Mapping[str, str] = {}  # by path, where what arrives there is moved from
    details: Json = {}  # noqa: RUF012
    guarded: Sequence[str] = ()
    outside: Mapping[str, Sequence[str]] = {}  # by project, what changed since the call before
    offset: int = 0  # the journal's length
    background: bool = False
    runs_strata: bool = False  # so an undo or a move to the trash just now is its session's
    notice: str = ""  # what the agent is told when it has run
    # By worktree inside the project, its state and git's folder. Only its removal is looked for.
    worktrees: Mapping[str, Sequence[str]] = {}

    @property
    def is_remainder(self) -> bool:
        """Whether this is the part of a call that goes on in the background."""
        return self.key.endswith(BACKGROUND)

    @property
    def holder(self) -> Watched:
        """Its record, with every state that must be kept while it is open."""
        inner = {root: state for root, (state, _) in self.worktrees.items()}
        return self.record._replace(before={**inner, **self.record.before})


def new_id() -> str:
    return os.urandom(8).hex()


class Journal:
    """Write only while `objects` is locked."""

    def __init__(self, objects: Objects) -> None:
        self.objects = objects
        self._path, self._open = f"{objects.folder}/journal", f"{objects.folder}/open"

    def length(self) -> int:
        return os.path.getsize(self._path) if os.path.exists(self._path) else 0

    def records(self, *, offset: int = 0, **wanted: str) -> list[Watched]:
        """Return them oldest first, from an offset on, or only those with these fields."""
        lines = self._lines(offset)
        for name, value in wanted.items():
            mark = to_json({name: value})[1:-1]
            lines = [line for line in lines if mark in line]
        found = (_watched(fields) for fields in _parsed(lines))
        return list({record.id: record for record in found if record}.values())

    def latest(self, size: int) -> Iterator[Watched]:
        """Yield the records in the last `size` bytes, from the newest, and parse no more."""
        lines = self._lines(max(0, self.length() - size))
        found = filter(None, map(_watched, _parsed(reversed(lines))))
        # The line that marks a record as undone comes long after what it tells of.
        return (record for record in found if not record.undone)

    def _lines(self, offset: int) -> list[bytes]:
        try:
            with open(self._path, "rb") as file:
                file.seek(offset)
                return file.read().split(b"\n")
        except FileNotFoundError:
            return []

    def add(self, record: Watched, *, durably: bool = False) -> None:
        append_line(self._path, line := to_json(record.stored()))
        self.objects.written += len(line) + 1
        if durably:
            if isinstance(record.details, str):
                self.objects.sync([record.details])
            system.sync_file(self._path)
            system.sync_folder(self.objects.folder)

    def rewrite(self, records: Iterable[Watched]) -> None:
        """Only the holder of the exclusive lock may do this."""
        draft = self.objects.new_draft()
        append_line(draft, b"\n".join(to_json(record.stored()) for record in records))
        system.sync_file(draft)
        system.replace(draft, self._path)

    def open(self, opening: Opening, *, durably: bool = False) -> None:
        path = f"{self._open}/{opening.key}"
        replace_file(path, to_json(opening._asdict() | {"record": opening.record.stored()}))
        if durably:
            system.sync_file(path)
            system.sync_folder(self._open)

    def label(self, key: str, receipts: Sequence[str], seq: int) -> None:
        append_line(f"{self._open}/{key}", to_json({"receipts": receipts, "seq": seq}))

    def note_end(self, opening: Opening, now: int) -> None:
        """Looking at a large project can outlast the hook, and a later one then finishes it."""
        path = f"{self._open}/{opening.key}"
        status = os.stat(path)
        append_line(path, to_json({"took": max(1, now - opening.record.time)}))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))  # it tells when the call began

    def opening(self, key: str) -> Opening | None:
        fields, *labels = [*_parsed(read_file(f"{self._open}/{key}").split(b"\n"))] or [{}]
        if "record" not in fields:
            return None
        for label in labels:
            fields["record"] |= label
        loaded = {"record": _watched(fields["record"]), "files": load_versions(fields["files"])}
        return Opening(**fields | loaded) if loaded["record"] else None

    def keys(self) -> list[str]:
        return [name for name in _names_in(self._open) if "." not in name]

    def openings(self) -> list[Opening]:
        found = filter(None, map(self.opening, self.keys()))
        return sorted(found, key=lambda opening: (opening.record.seq, opening.record.time))

    def close(self, key: str) -> None:
        try:
            system.remove(f"{self._open}/{key}")
        except FileNotFoundError:
            pass  # another hook has closed it


def _names_in(folder: str) -> list[str]:
    return os.listdir(folder) if os.path.isdir(folder) else []


def _parsed(lines: Iterable[bytes]) -> Iterator[Any]:
    for line in filter(None, lines):
        try:
            fields = json.loads(line)
        except ValueError:
            continue  # a crash tore it
        if isinstance(fields, dict):
            yield fields


def _watched(fields: Json) -> Watched | None:
    try:
        return Watched(**fields)
    except TypeError:
        return None
