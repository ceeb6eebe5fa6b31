"""Serving records from checked frames. Nothing here locks or writes."""

from _thread import allocate_lock
from collections.abc import Callable, Iterable, Iterator

from strata.kinds import CODES, NAMES
from strata.ledger.erasure import Erasures
from strata.ledger.errors import LedgerDamaged, LedgerRewound, LedgerUnsupported
from strata.ledger.format.frames import (
    HEADER_SIZE,
    IGNORABLE,
    Frame,
    digest,
    parse_body,
    parse_header,
)
from strata.ledger.format.head import Head, parse_head
from strata.ledger.format.segments import PREAMBLE_SIZE, segment_name
from strata.ledger.log_files import LogFiles
from strata.ledger.scan import Scan, read_frame, seal_of
from strata.record import Entry, Position, Record

OnDamage = Callable[[LedgerDamaged], None]


def refuse(damage: LedgerDamaged) -> None:
    raise damage


class Reader:
    def __init__(self, files: LogFiles) -> None:
        self.files = files
        self._checked: tuple[bytes, Head] | None = None
        self._erasures: Erasures | None = None
        self._erasures_lock = allocate_lock()  # a server's threads may share one Ledger

    def head(self) -> Head:
        """Return the signed head, checking its signature only when its bytes have changed."""
        raw, checked = self.files.head_file(), self._checked
        if not checked or checked[0] != raw:
            try:
                checked = self._checked = raw, parse_head(raw)
            except LedgerDamaged:
                return self.files.head()
        return checked[1]

    def read(self, position: Position, head: Head | None = None) -> Entry:
        if head is None or position >= (head.segment, head.offset):
            head = self.head()
        frame, body = read_frame(self.files, head, *position)
        return self.entry(head, position[0], frame, body)

    def entries(
        self,
        kinds: Iterable[str] | None,
        since: int | None,
        after: Entry | Position | None,
        on_damage: OnDamage,
    ) -> Iterator[Entry]:
        head = self.head()
        wanted = set(NAMES) if kinds is None else {CODES[kind] for kind in kinds}
        start = max(self._start_after(head, after), self._start_since(head, since))
        for scan in self.scans(head, start, on_damage):
            for frame in scan.frames:
                if frame.kind in wanted and frame.time >= (since or 0):
                    try:
                        entry = self.entry(head, scan.number, frame, scan.body(frame))
                    except LedgerDamaged as damage:
                        on_damage(damage)
                    else:
                        yield entry
                elif frame.kind not in NAMES and not frame.flags & IGNORABLE:
                    raise LedgerUnsupported(f"frame {frame.seq} is of kind {frame.kind}")

    def scans(self, head: Head, start: Position, on_damage: OnDamage = refuse) -> Iterator[Scan]:
        """Yield each segment from `start` to the head, once its headers have been checked."""
        tip = None
        for number in range(start.segment, head.segment + 1):
            offset = start.offset if number == start.segment else PREAMBLE_SIZE
            scan = Scan(self.files, head, number, offset)
            for fault in scan.faults:
                on_damage(fault)
            if tip and scan.frames and not scan.faults and scan.frames[0].previous != tip:
                on_damage(LedgerDamaged(f"{segment_name(number)} does not follow the one before"))
            tip = scan.anchor.hash if scan.anchor else None
            yield scan

    def entry(self, head: Head, segment: int, frame: Frame, body: bytes) -> Entry:
        kind = NAMES.get(frame.kind, "unknown")
        erased = self.is_erased(head, frame)
        record = parse_body(kind, body) if not erased and digest(body) == frame.commitment else None
        # An erasure may have been committed, and its zeros written, since `head` was read.
        if not record and not erased and not self.is_erased(self.head(), frame):
            raise LedgerDamaged(f"frame {frame.seq} ({kind} {frame.id}) does not match its hash")
        position = Position(segment, frame.offset)
        shown = record or Record(kind, "", {})
        return Entry(frame.id, frame.hash.hex(), frame.seq, frame.time, position, shown, not record)

    def is_erased(self, head: Head, frame: Frame) -> bool:
        if not head.forget_segment:
            return False
        with self._erasures_lock:
            key = head.origin, head.forget_segment, head.forget_offset
            if not self._erasures or self._erasures.key != key:
                self._erasures = Erasures(self.files, head)
            return self._erasures.covers(frame)

    def header(self, head: Head, position: Position) -> Frame | None:
        if position >= (head.segment, head.offset):
            return None
        return parse_header(self.files.read_segment(*position, HEADER_SIZE), position[1])

    def _start_after(self, head: Head, after: Entry | Position | None) -> Position:
        if after is None:
            return Position(1, PREAMBLE_SIZE)
        position = after.position if isinstance(after, Entry) else Position(*after)
        frame = self.header(head, position)
        if isinstance(after, Entry) and (
            after.seq >= head.frames or (frame and frame.hash.hex() != after.hash)
        ):
            raise LedgerRewound(after.seq)
        # With no sound header there, the scan starts on it and reports the damage.
        return Position(position.segment, frame.end if frame else position.offset)

    def _start_since(self, head: Head, since: int | None) -> Position:
        if since is None:
            return Position(1, PREAMBLE_SIZE)
        if head.latest < since:
            return Position(head.segment, head.offset)
        number = head.segment
        while number > 1:
            seal = seal_of(self.files, head.log_id, number - 1)
            if seal and seal.latest < since:
                break
            number -= 1
        return Position(number, PREAMBLE_SIZE)
