"""Changing a log. Whoever makes a Writer holds the append lock."""

import os
from typing import NamedTuple

from strata.kinds import CODES, KINDS
from strata.ledger import disk
from strata.ledger.errors import LedgerDamaged, LedgerUnsupported
from strata.ledger.format import segments
from strata.ledger.format.frames import (
    COMMITMENT_AT,
    ENDS_COMMIT,
    HEADER_SIZE,
    Frame,
    digest,
    format_body,
    format_header,
    parse_header,
    parse_run,
)
from strata.ledger.format.head import FIRST_EPOCH, SLOT_SIZE, VERSION, Head, advance, format_slot
from strata.ledger.keys import PrivateKey, find_key, load_key
from strata.ledger.log_files import HEAD, LogFiles
from strata.record import Record
from strata.times import DAY, now


class Draft(NamedTuple):
    """A frame before it has a place in the chain."""

    time: int
    kind: int
    flags: int
    body: bytes
    commitment: bytes


def draft(record: Record, time: int, flags: int = 0) -> Draft:
    body = format_body(record)
    return Draft(time, CODES[record.kind], flags, body, digest(body))


def format_frames(head: Head, drafts: list[Draft]) -> tuple[bytes, list[Frame], Head]:
    """Return the bytes that add `drafts` after `head`, their frames, and the new head."""
    parts, frames = [], []
    for time, kind, flags, body, commitment in drafts:
        header = format_header(head.frames, time, kind, flags, len(body), head.hash, commitment)
        frame = parse_header(header, head.offset)
        assert frame
        head = advance(head, frame)
        parts += [header, body]
        frames.append(frame)
    return b"".join(parts), frames, head


class Writer:
    def __init__(self, store: str, folder: str) -> None:
        """Open the log in `folder`, finishing whatever the last writer left undone."""
        self.store = store
        self.files = LogFiles(folder)
        self.head = self.files.head()
        if self._is_newly_placed():
            disk.sync_folder(store)  # whoever put the log in place may have died before this
        if check_end(self.files, self.head):
            from strata.ledger.recovery import recover

            if (head := recover(store, self.files, self.head, self.start_segment)) != self.head:
                self.settle(head)
        if self.head.needs > len(KINDS):
            raise LedgerUnsupported(f"it holds a frame of kind {self.head.needs}")
        self.finish_erasures()

    def key(self) -> PrivateKey:
        return load_key(self.store, self.head.key)

    def append(self, *records: Record) -> list[Frame]:
        return self.commit([draft(record, now()) for record in records])

    def commit(self, drafts: list[Draft]) -> list[Frame]:
        key = self.key()
        is_new_day = drafts[0].time // DAY != self.head.time // DAY
        if self.head.last and (is_new_day or self.head.offset >= segments.SEGMENT_LIMIT):
            self.seal(key, key)
        last = drafts[-1]._replace(flags=drafts[-1].flags | ENDS_COMMIT)
        data, frames, head = format_frames(self.head, [*drafts[:-1], last])
        self._extend(data)
        self.publish(head, key)
        self.finish_erasures()
        return frames

    def seal(self, signer: PrivateKey, successor: PrivateKey) -> None:
        """Close the open segment, and open the next under `successor`."""
        seal = segments.Seal(segments.format_seal(self.head, signer, successor.public))
        self._extend(seal.raw)
        head = segments.past_seal(self.head, seal)
        self.start_segment(head, seal.raw)
        self.publish(head, successor)

    def start_segment(self, head: Head, previous_seal: bytes) -> None:
        preamble = segments.format_preamble(head.log_id, head.segment, head.key, previous_seal)
        disk.create(self.files.path(head.segment), preamble)

    def publish(self, head: Head, key: PrivateKey) -> None:
        """Sign `head`. Everything that it covers must be durable already."""
        head = head._replace(generation=self.head.generation + 1)
        slot = format_slot(head, key).ljust(SLOT_SIZE, b"\0")
        disk.write_durably(f"{self.files.folder}/{HEAD}", head.generation % 2 * SLOT_SIZE, slot)
        self.head = head

    def finish_erasures(self) -> None:
        if self.head.unwiped:
            from strata.ledger.erasure import wipe

            wipe(self.store, self.files, self.head)
            self.settle(self.head._replace(unwiped=0))

    def settle(self, head: Head) -> None:
        """Publish what recovery found. With the key lost, only hold it, for a takeover to seal."""
        if key := find_key(self.store, head.key):
            self.publish(head, key)
        else:
            self.head = head

    def _is_newly_placed(self) -> bool:
        """Say whether the log is empty, or ends with the frame of a restore or a repair."""
        head = self.head
        if head.epoch == FIRST_EPOCH:
            return not head.frames
        return self.files.read_segment(head.segment, head.last + COMMITMENT_AT, 8) == head.epoch

    def _extend(self, data: bytes) -> None:
        path = self.files.path(self.head.segment)
        try:
            disk.write_durably(path, self.head.offset, data)
        except OSError:
            # Take back what the caller is about to hear has failed, and the space that it took.
            disk.truncate(path, self.head.offset)
            raise


def check_end(files: LogFiles, head: Head) -> bool:
    """Check that the log ends as its head says. Return whether there are bytes past it."""
    name = segments.segment_name(head.segment)
    start = head.last or head.offset - 1
    end = files.read(name, start, head.offset - start + 1)
    if start + len(end) < head.offset:
        raise LedgerDamaged(f"{name} is missing or ends before the signed head", "truncated")
    found = files.preamble(head.segment)
    if found.magic == segments.SEGMENT_MAGIC and found.version > VERSION:
        raise LedgerUnsupported(f"{name} has format version {found.version}")
    expected = segments.SEGMENT_MAGIC, VERSION, head.log_id, head.segment, head.key
    if (found.magic, found.version, found.log_id, found.segment, found.key) != expected:
        raise LedgerDamaged(f"{name} is not the segment that the signed head names")
    if head.last:
        hashes = [(each.hash, each.commitment) for each in parse_run(end, start, start)]
        if hashes != [(head.hash, digest(end[HEADER_SIZE : head.offset - start]))]:
            raise LedgerDamaged(f"frame {head.frames - 1}, the last, fails its check")
    has_tail = start + len(end) > head.offset
    return has_tail or os.path.exists(files.path(head.segment + 1))
