"""Reading a segment's headers, and telling which of them a signature vouches for."""

from strata.ledger.errors import LedgerDamaged
from strata.ledger.format.frames import HEADER_SIZE, MAGIC, PREVIOUS, Frame, parse_header, parse_run
from strata.ledger.format.head import Head
from strata.ledger.format.segments import (
    MAX_SEGMENT,
    PREAMBLE_SIZE,
    SEAL_MAGIC,
    SEAL_SIZE,
    Seal,
    parse_seal,
    segment_name,
)
from strata.ledger.log_files import LogFiles

_MAX_FAULTS = 20
_MAX_RUNS = 100_000
_USUAL_READ = 4096  # most frames fit, with what follows them


def seal_of(files: LogFiles, log_id: bytes, number: int, trailer: bytes = b"") -> Seal | None:
    """Return a segment's seal, from the copy that starts the next or else from `trailer`."""
    for raw in (files.preamble(number + 1).previous_seal, trailer):
        seal = parse_seal(raw)
        if seal and (seal.log_id, seal.segment) == (log_id, number):
            return seal
    return None


class Scan:
    """One segment's frames from `start` to its anchor, which is its seal or the signed head.

    A run of frames that the anchor or the next header contradicts was rewritten, and is left out.
    A run that merely ends in broken bytes is kept, and counted as `unproven`.
    """

    def __init__(self, files: LogFiles, head: Head, number: int, start: int = PREAMBLE_SIZE):
        self.number, self.start = number, start
        self.frames: list[Frame] = []
        self.faults: list[LedgerDamaged] = []
        self.unproven = 0
        preamble = files.preamble(number)
        self.is_ours = (preamble.log_id, preamble.segment) == (head.log_id, number)
        is_open = number == head.segment
        self.data = files.read_segment(
            number, start, head.offset - start if is_open else MAX_SEGMENT
        )
        self.seal = None if is_open else seal_of(files, head.log_id, number, self.data[-SEAL_SIZE:])
        self.anchor: Head | Seal | None = head if is_open else self.seal
        self._read_runs()

    def header(self, frame: Frame) -> bytes:
        at = frame.offset - self.start
        return self.data[at : at + HEADER_SIZE]

    def body(self, frame: Frame) -> bytes:
        at = frame.offset - self.start + HEADER_SIZE
        return self.data[at : at + frame.length]

    def _read_runs(self) -> None:
        size = self.start + len(self.data)
        end = self.anchor.offset if self.anchor else size
        if not self.anchor:
            self._fault("has no valid seal" if self.data else "is missing or empty")
        elif size < end:
            self._fault("is missing, or ends before its signed length", "truncated")
        offset = self.start
        # A file of nothing but false starts must not take a step for each.
        for _ in range(_MAX_RUNS):
            if offset >= min(end, size) or self._is_seal(offset):
                break
            if run := parse_run(self.data, self.start, offset):
                self._weigh(run)
                offset = run[-1].end
            else:
                self._fault(f"has no sound frame at byte {offset}")
                found = self.data.find(MAGIC, offset - self.start + 1)
                offset = self.start + found if found >= 0 else size
        if self.anchor and offset != end and not self.faults:
            self._fault("does not end where its signature says")

    def _weigh(self, run: list[Frame]) -> None:
        last = run[-1]
        anchor = self.anchor
        # Wherever it ends: bytes lost or added before a run make it no less signed.
        if anchor and (last.hash, last.seq + 1) == (anchor.hash, anchor.frames):
            self.frames += run
            return
        span = f"frames {run[0].seq} to {last.seq}"
        at = last.end - self.start
        header = parse_header(self.data[at : at + HEADER_SIZE])
        at_anchor = anchor and (last.end >= anchor.offset or self._is_seal(last.end))
        is_denied = header and header.seq == last.seq + 1 and header.previous != last.hash
        if at_anchor or is_denied or not self.is_ours:
            self._fault(f"holds {span}, which are not the ones that were signed")
            return
        if header and header.seq != last.seq + 1:
            self._fault(f"goes from frame {last.seq} to frame {header.seq}")
        self.frames += run
        self.unproven += len(run)

    def _is_seal(self, offset: int) -> bool:
        return self.data.startswith(SEAL_MAGIC, offset - self.start)

    def _fault(self, what: str, verdict: str = "damaged") -> None:
        if len(self.faults) < _MAX_FAULTS:
            self.faults.append(LedgerDamaged(f"{segment_name(self.number)} {what}", verdict))


def read_frame(files: LogFiles, head: Head, segment: int, offset: int) -> tuple[Frame, bytes]:
    """Return a frame and its unchecked body, if whatever follows the frame names its hash."""
    where = f"byte {offset} of {segment_name(segment)}"
    if offset < PREAMBLE_SIZE or (segment, offset) >= (head.segment, head.offset):
        raise LedgerDamaged(f"a frame was expected at {where}, outside the signed log", "truncated")
    data = files.read_segment(segment, offset, _USUAL_READ)
    frame = parse_header(data, offset)
    if not frame:
        raise LedgerDamaged(f"there is no sound frame at {where}")
    end = HEADER_SIZE + frame.length
    if end + SEAL_SIZE > _USUAL_READ:
        data = files.read_segment(segment, offset, end + SEAL_SIZE)
    body, following = data[HEADER_SIZE:end], data[end : end + SEAL_SIZE]
    if (segment, frame.end) == (head.segment, head.offset):
        is_named = head.hash == frame.hash
    elif following[PREVIOUS] == frame.hash:
        is_named = True
    else:
        seal = seal_of(files, head.log_id, segment, following)
        is_named = seal is not None and seal.hash == frame.hash
    if not is_named:
        raise LedgerDamaged(f"frame {frame.seq}, at {where}, is not the one that the chain names")
    return frame, body
