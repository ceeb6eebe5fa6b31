"""One pass over every byte of a log, a segment at a time."""

from collections.abc import Callable

from strata.kinds import CODES, NAMES
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format import segments
from strata.ledger.format.frames import HEADER_SIZE, IGNORABLE, Frame, digest
from strata.ledger.format.head import VERSION, Head, advance
from strata.ledger.format.merkle import Frontier
from strata.ledger.format.segments import Seal, segment_name
from strata.ledger.log_files import LogFiles
from strata.ledger.reader import Reader
from strata.ledger.scan import Scan
from strata.ledger.verification.report import Report
from strata.ledger.verification.sweep import sweep

Progress = Callable[[int, int], None]


class Audit:
    """Replays the log from nothing, holding each seal and at last the head to what it found."""

    def __init__(self, files: LogFiles, head: Head, report: Report, tree_size: int = 0) -> None:
        self.handovers: list[Seal] = []
        self.recoveries: list[Frame] = []
        self.tree = Frontier()  # over the first `tree_size` frames
        self._files, self._head, self._report = files, head, report
        self._reader = Reader(files)
        self._tree_size = tree_size
        self._found = segments.first_head(head.log_id, files.preamble(1).key)
        self._seal: bytes | None = b""  # the one before; None if it was lost

    def run(self, progress: Progress, stop_early: bool = False) -> None:
        numbers = [number for number in self._files.segments() if number <= self._head.segment]
        for done, number in enumerate(numbers):
            progress(done, len(numbers))
            self._skip_to(number)
            self._check_segment(number)
            if stop_early and not self._report.ok:
                return
        self._report.segments = len(numbers)
        if self._head.generation and self._head.segment not in numbers:
            self._skip_to(self._head.segment + 1)

    def _skip_to(self, number: int) -> None:
        first = self._found.segment
        if first < number:
            last = f" to {segment_name(number - 1)}" if first < number - 1 else ""
            self._report.add("truncated", f"missing: {segment_name(first)}{last}")
            self._found, self._seal = self._found._replace(segment=number), None

    def _check_segment(self, number: int) -> None:
        self._check_preamble(number)
        is_open = number == self._head.segment
        size = self._head.offset if is_open else segments.MAX_SEGMENT + 1
        data = self._files.read_segment(number, 0, size)
        found, hashes, notable = sweep(data, self._found)
        seal = None if is_open else segments.parse_seal(data[found.offset :])
        if self._is_signed(found, seal):
            self.tree.extend(hashes[: self._tree_size - self.tree.size])
            self._report.frames += len(hashes)
            for frame in notable:
                self._check_frame(frame, data[frame.offset + HEADER_SIZE : frame.end])
        else:
            found, seal = self._diagnose(number, len(data))
        if seal and seal.successor != seal.key:
            self.handovers.append(seal)
        self._seal = seal.raw if seal else None
        following = self._files.preamble(number + 1).key
        self._found = found._replace(
            key=seal.successor if seal else following,
            segment=number + 1,
            offset=segments.PREAMBLE_SIZE,
            last=0,
        )

    def _is_signed(self, found: Head, seal: Seal | None) -> bool:
        if found.segment == self._head.segment:
            head = self._head  # two of its fields cannot be replayed
            return found._replace(generation=head.generation, unwiped=head.unwiped) == head
        return seal is not None and segments.closes(seal, found)

    def _check_preamble(self, number: int) -> None:
        found, name = self._files.preamble(number), segment_name(number)
        key, seal = self._found.key, self._seal
        if seal is None:
            key, seal = found.key, found.previous_seal
        if found.raw == segments.format_preamble(self._head.log_id, number, key, seal):
            return
        if len(found.raw) < segments.PREAMBLE_SIZE:
            self._report.add("truncated", f"{name} ends within its preamble")
        elif found.magic != segments.SEGMENT_MAGIC:
            self._report.add("damaged", f"{name} does not start as a segment does")
        elif found.version > VERSION:
            self._report.add("unsupported", f"{name} has format version {found.version}")
        elif found.log_id != self._head.log_id:
            self._report.add("damaged", f"{name} is of another log, {found.log_id.hex()}")
        elif found.segment != number:
            self._report.add("damaged", f"{name} holds segment {found.segment}: it was swapped")
        else:
            self._report.add("damaged", f"{name} does not follow from the seal before it")

    def _diagnose(self, number: int, size: int) -> tuple[Head, Seal | None]:
        """Say what is wrong with a segment, and find a footing for the next."""
        scan, name, found = Scan(self._files, self._head, number), segment_name(number), self._found
        for fault in scan.faults:
            self._report.add(fault.verdict, fault.cause)
        for frame in scan.frames:
            self._check_frame(frame, scan.body(frame))
            found = advance(found, frame)
        self._report.frames += len(scan.frames)
        seal = scan.seal
        if seal and not scan.faults and scan.data[seal.offset - scan.start :] != seal.raw:
            extra = size - seal.offset - segments.SEAL_SIZE
            if extra < 0:
                self._report.add("truncated", f"{name} ends within its seal")
            else:
                what = f"{extra:,} bytes too many" if extra else "a spoiled seal"
                self._report.add("damaged", f"{name} has {what}")
        # Only if nothing else explains it: after any damage, the replay may differ from the head.
        if self._report.ok:
            self._report.add("damaged", f"{name} is not what its seal or the head says")
        if seal:
            found = found._replace(frames=seal.frames, hash=seal.hash, latest=seal.latest)
        return found, seal

    def _check_frame(self, frame: Frame, body: bytes) -> None:
        if frame.kind == CODES["recovery"]:
            self.recoveries.append(frame)
        if frame.kind not in NAMES and not frame.flags & IGNORABLE:
            self._report.add("unsupported", f"frame {frame.seq} is of unknown kind {frame.kind}")
        if digest(body) == frame.commitment:
            return
        if self._is_erased(frame):
            self._report.erased += 1
        else:
            what = f"{NAMES.get(frame.kind, 'unknown')} {frame.id}"
            self._report.add("damaged", f"frame {frame.seq} ({what}) does not match its hash")

    def _is_erased(self, frame: Frame) -> bool:
        try:
            # The head is read again, as an erasure may have been carried out since we began.
            return self._reader.is_erased(self._reader.head(), frame)
        except LedgerDamaged:
            return False
