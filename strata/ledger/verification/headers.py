"""Frame headers in bulk, and checking them where there is no store."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from strata.kinds import NAMES
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format.frames import HEADER_SIZE, Frame, digest, parse_body, parse_header
from strata.ledger.format.head import Head
from strata.ledger.format.segments import PREAMBLE_SIZE, segment_name
from strata.ledger.ledger import Ledger
from strata.ledger.reader import Reader
from strata.ledger.scan import Scan, seal_of
from strata.record import Position, Record


def scans(ledger: Ledger, head: Head, start: int = 0) -> Iterator[Scan]:
    """Yield each segment's checked frames, from frame number `start` up to `head`."""

    def frames_through(number: int) -> int:
        if seal := seal_of(ledger.files, head.log_id, number):
            return seal.frames
        raise LedgerDamaged(f"{segment_name(number)} has no valid seal")

    first = 1 + bisect_right(range(1, head.segment), start, key=frames_through)
    for scan in Reader(ledger.files).scans(head, Position(first, PREAMBLE_SIZE)):
        if scan.number == first:
            scan.frames = [frame for frame in scan.frames if frame.seq >= start]
        yield scan


def chain_start(log_id: bytes) -> bytes:
    """Return what a log's first frame names as the hash before it."""
    return digest(log_id)


def check_chain(raw_headers: Iterable[bytes], seq: int, previous: bytes) -> list[Frame]:
    """Return the headers that follow on from `previous`, starting at `seq`, up to a bad one."""
    frames: list[Frame] = []
    for number, raw in enumerate(raw_headers, seq):
        frame = parse_header(raw) if len(raw) == HEADER_SIZE else None
        if not frame or (frame.seq, frame.previous) != (number, previous):
            break
        frames.append(frame)
        previous = frame.hash
    return frames


def open_body(frame: Frame, body: bytes) -> Record | None:
    """Return the record in `body`, if it is the one that `frame` commits to."""
    is_sound = len(body) == frame.length and digest(body) == frame.commitment
    return parse_body(NAMES.get(frame.kind, "unknown"), body) if is_sound else None
