"""What a damaged log still holds that can be trusted. Nothing here writes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from strata.kinds import CODES, NAMES, PERMANENT
from strata.ledger.erasure import parse_forget
from strata.ledger.errors import LedgerDamaged, LedgerUnsupported
from strata.ledger.format.frames import Frame, digest, parse_body
from strata.ledger.format.head import Head
from strata.ledger.log_files import LogFiles
from strata.ledger.recovery import look_past
from strata.ledger.scan import Scan
from strata.ledger.verification.verify import is_foreign, stand_in_head


class Saved(NamedTuple):
    frame: Frame
    body: bytes | None  # None if it was erased or is spoiled; the header alone is then kept


class Rearranged(LogFiles):
    """A log's files by what they hold, in case some were swapped or renamed."""

    def __init__(self, files: LogFiles, log_id: bytes) -> None:
        super().__init__(files.folder)
        found = {number: files.preamble(number) for number in files.segments()}
        claims = {n: each.segment for n, each in found.items() if each.log_id == log_id}
        # A flipped bit makes a false claim too, so the seal before it must agree.
        self._moved = {
            claim: number
            for number, claim in claims.items()
            if claims.get(claim) != claim and found[number].follows == claim - 1
        }

    def segments(self) -> list[int]:
        return sorted({*super().segments(), *self._moved})

    def read_segment(self, number: int, offset: int, size: int) -> bytes:
        return super().read_segment(self._moved.get(number, number), offset, size)


class Salvage:
    def __init__(self, files: LogFiles) -> None:
        self.signed = _signed_head(files)
        known = self.signed or stand_in_head(files)
        self.files = Rearranged(files, known.log_id) if known else files
        self.head = self._reach() or known
        self.erased: set[str] = set()
        self.forgotten: set[str] = set()  # erased on purpose: not spoiled, nor carried elsewhere
        for scan in self.scans():
            for frame in scan.frames:
                if frame.kind == CODES["forget"]:
                    with suppress(LedgerDamaged):
                        self._note_erasure(frame, scan.body(frame))

    def scans(self) -> Iterator[Scan]:
        for number in self.files.segments():
            if self.head and number <= self.head.segment:
                yield Scan(self.files, self.head, number)

    def segments(self) -> Iterator[tuple[Scan, list[Saved]]]:
        """Yield each segment with the frames to keep from it, whose numbers only ever rise."""
        seq = -1
        for scan in self.scans():
            saved = []
            for frame in scan.frames:
                body = scan.body(frame)
                is_sound = digest(body) == frame.commitment
                is_permanent = NAMES.get(frame.kind) in PERMANENT
                if frame.seq > seq and (is_sound or not is_permanent):
                    is_kept = is_permanent or (is_sound and frame.id not in self.erased)
                    saved.append(Saved(frame, body if is_kept else None))
                    seq = frame.seq
            yield scan, saved

    def _note_erasure(self, frame: Frame, body: bytes) -> None:
        targets, _ = parse_forget(frame, body)
        self.erased.update(targets)
        record = parse_body("forget", body)
        if record and record.data.get("by") not in ("repair", "encrypt"):
            self.forgotten.update(targets)

    def _reach(self) -> Head | None:
        """Return the signed head, moved over whole commits past it: they may have been signed."""
        if not self.signed:
            return stand_in_head(self.files)
        try:
            return look_past(self.files, self.signed)
        except LedgerDamaged:
            stand_in = stand_in_head(self.files)
            is_longer = self.files.preamble(self.signed.segment + 1).log_id == self.signed.log_id
            return stand_in if is_longer else self.signed


def _signed_head(files: LogFiles) -> Head | None:
    try:
        head = files.head()
    except LedgerDamaged:
        return None
    if head.needs > len(NAMES):
        raise LedgerUnsupported(f"it holds a frame of kind {head.needs}")
    return None if is_foreign(files, head) else head
