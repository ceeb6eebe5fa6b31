"""Erasure: the one write that is not an append.

Each forget frame says where its targets and the forget frame before it are, and the head says
where the last one is. So what is erased is known without searching the log.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from strata.kinds import CODES, NAMES, PERMANENT
from strata.ledger import aside, disk
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format.frames import (
    HEADER_SIZE,
    SALT_SIZE,
    Frame,
    digest,
    parse_body,
    parse_header,
)
from strata.ledger.format.head import Head
from strata.ledger.log_files import LogFiles
from strata.ledger.scan import read_frame
from strata.record import Link, Record
from strata.text import counted

Targets = dict[str, tuple[int, int]]  # id: (segment, offset)

_TARGETS_A_FRAME = 20_000
# In a forget frame's data: no earlier one names a frame from this number on. It spares the readers
# of those frames a long run of forget frames.
UNNAMED_FROM = "unnamed_from"


def in_batches(targets: Targets) -> Iterator[Targets]:
    """Divide `targets` so that each part fits in a forget frame."""
    remaining = iter(targets.items())
    while batch := dict(islice(remaining, _TARGETS_A_FRAME)):
        yield batch


def forget_record(targets: Targets, previous: tuple[int, int], note: Mapping[str, Any]) -> Record:
    data = {**note, "erased": list(targets), "at": list(targets.values()), "previous": previous}
    links = tuple(Link("erases", target) for target in targets)
    return Record("forget", "Erased " + counted(len(targets), "record"), data, links=links)


def parse_forget(frame: Frame, body: bytes) -> tuple[Targets, tuple[int, int]]:
    """Invert forget_record, checking the body."""
    targets, previous, _ = _parse(frame, body)
    return targets, previous


def _parse(frame: Frame, body: bytes) -> tuple[Targets, tuple[int, int], int]:
    sound = frame.kind == CODES["forget"] and digest(body) == frame.commitment
    record = parse_body("forget", body) if sound else None
    try:
        data = record.data if record else {}
        targets = dict(zip(map(str, data["erased"]), map(_place, data["at"]), strict=True))
        return targets, _place(data["previous"]), int(data.get(UNNAMED_FROM, frame.seq))
    except (LookupError, TypeError, ValueError, OverflowError):
        raise LedgerDamaged(f"frame {frame.seq}, which records an erasure, is unreadable") from None


def _place(pair: Iterable[int]) -> tuple[int, int]:
    segment, offset = map(int, pair)
    return segment, offset


def forgets(files: LogFiles, head: Head) -> Iterator[tuple[int, Targets]]:
    """Yield each forget frame's number and targets, newest first."""
    return ((seq, targets) for seq, targets, _ in _walk(files, head))


def _walk(files: LogFiles, head: Head) -> Iterator[tuple[int, Targets, int]]:
    place = head.forget_segment, head.forget_offset
    while place != (0, 0):
        frame, body = read_frame(files, head, *place)
        targets, previous, unnamed_from = _parse(frame, body)
        if previous >= place:
            raise LedgerDamaged(f"frame {frame.seq}, which records an erasure, points forward")
        yield frame.seq, targets, unnamed_from
        place = previous


class Erasures:
    """What is erased as of one head, read only as far back as it is asked about."""

    def __init__(self, files: LogFiles, head: Head) -> None:
        self.key = head.origin, head.forget_segment, head.forget_offset
        self._older = _walk(files, head)
        self._ids: set[str] = set()
        self._known_from = head.frames if head.forget_segment else 0

    def covers(self, frame: Frame) -> bool:
        while frame.seq < self._known_from:
            try:
                seq, targets, unnamed_from = next(self._older)
                self._known_from = min(self._known_from, seq, unnamed_from)
                self._ids.update(targets)
            except (StopIteration, LedgerDamaged):
                # Past a broken forget frame, what it zeroed fails its check and is not served.
                self._known_from = 0
        return frame.id in self._ids and NAMES.get(frame.kind) not in PERMANENT


def wipe(store: str, files: LogFiles, head: Head) -> None:
    """Zero the bodies that the last `head.unwiped` forget frames name."""
    named: list[tuple[int, Frame, bytes]] = []
    for _, targets in islice(forgets(files, head), head.unwiped):
        for target, (segment, offset) in targets.items():
            start = files.read_segment(segment, offset, HEADER_SIZE + SALT_SIZE)
            frame = parse_header(start, offset)
            if not frame or frame.id != target or NAMES.get(frame.kind) in PERMANENT:
                raise LedgerDamaged(f"{target} is to be erased, but is not where it was")
            named.append((segment, frame, start[HEADER_SIZE:]))
    # Copies first, while the salts that find them can still be read.
    aside.scrub(store, files, [(frame, salt) for _, frame, salt in named])
    for segment, frame, _ in named:
        disk.write_all(files.path(segment), frame.offset + HEADER_SIZE, bytes(frame.length))
    for segment in sorted({segment for segment, _, _ in named}):
        disk.sync(files.path(segment))
