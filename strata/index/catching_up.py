"""Bring one file of the index up to the ledger's head, in batches that survive an interruption."""

import time
from collections.abc import Callable, Collection, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from strata.index import tables
from strata.index.database import IndexBusy
from strata.kinds import CODES, KINDS
from strata.ledger import Head, Ledger, LedgerDamaged, LedgerRewound
from strata.ledger.errors import LedgerUnsupported
from strata.ledger.format.frames import Frame
from strata.ledger.format.segments import PREAMBLE_SIZE
from strata.ledger.reader import Reader
from strata.ledger.scan import Scan
from strata.record import Entry, Position

BATCH = 2000  # frames in one transaction
# Passing over a few frames of other kinds again costs less than a synced write to note them.
_UNSAVED_FRAMES = 200

Projector = Callable[[Connection, Sequence[Entry], tables.Erased], None]


class Progress(NamedTuple):
    """The last frame that was looked at."""

    origin: str | None = None
    seq: int = -1
    segment: int = 0
    offset: int = 0
    hash: str = ""
    scrub_owed: bool = False
    made_for: str = ""  # the projection and the key, if the file has more than the usual tables

    @property
    def after(self) -> Position | None:
        return Position(self.segment, self.offset) if self.seq >= 0 else None


def read_progress(db: Connection, made_for: str | None = None) -> Progress | None:
    """Return None for a file that is empty, of another version, or made for something else."""
    if db.execute("PRAGMA user_version").fetchone()[0] != tables.VERSION:
        return None
    row = db.execute("SELECT * FROM progress").fetchone()
    return Progress(*row) if row and made_for in (None, row[-1]) else None


def continues(progress: Progress, ledger: Ledger, head: Head | None) -> bool:
    """Say whether the log is still the one indexed: a restore or repair starts another."""
    if progress.after is None:
        return True
    if head and head.origin != progress.origin:
        return False
    if not ledger.holds(progress.after, progress.hash):
        if head and head.frames > progress.seq and _has_damage(ledger, progress.after):
            return True  # nothing is missing, and what is damaged is reported when it is read
        raise LedgerRewound(progress.seq)
    return True


def is_current(progress: Progress, ledger: Ledger, head: Head, kinds: Collection[str]) -> bool:
    behind = head.frames - 1 - progress.seq
    if progress.scrub_owed or behind > _UNSAVED_FRAMES:
        return False
    if not behind:
        return True
    damage: list[LedgerDamaged] = []
    news = ledger.entries(kinds, after=progress.after, on_damage=damage.append)
    return next(news, None) is None and not damage


def _has_damage(ledger: Ledger, position: Position) -> bool:
    try:
        ledger.read(position)
    except LedgerDamaged:
        damage: list[LedgerDamaged] = []
        next(ledger.entries((), on_damage=damage.append), None)
        return bool(damage)
    return False


class Run:
    """One pass to the head, by the holder of the partition's lock."""

    def __init__(self, db: Connection, head: Head, project: Projector) -> None:
        self._db, self._head, self._project = db, head, project
        self._batch: list[Entry] = []
        self._damage: list[LedgerDamaged] = []

    def finish(self, ledger: Ledger, kinds: Collection[str], deadline: float | None) -> None:
        head, reader = self._head, Reader(ledger.files)
        if head.needs > len(KINDS):
            raise LedgerUnsupported(f"it holds a frame of kind {head.needs}")
        progress = Progress(*self._db.execute("SELECT * FROM progress").fetchone())
        start = progress.after or Position(1, PREAMBLE_SIZE)
        # Every partition reads the forget frames, to drop what they name.
        wanted = {CODES[kind] for kind in (*kinds, "forget")}
        for scan in reader.scans(head, start, self._damage.append):
            news = [frame for frame in scan.frames if frame.seq > progress.seq]
            for frame in news:
                if frame.kind in wanted:
                    self._read(reader, scan, frame)
                # The end of a segment is noted too, so that even a run of other kinds is resumed.
                if len(self._batch) == BATCH or frame is news[-1]:
                    position = scan.number, frame.offset
                    progress = Progress(head.origin, frame.seq, *position, frame.hash.hex())
                    self._commit(kinds, progress)
                    is_late = deadline is not None and time.monotonic() > deadline
                    if is_late and frame.seq + 1 < head.frames:
                        raise IndexBusy
        if self._damage:
            self._commit(kinds, progress)

    def _read(self, reader: Reader, scan: Scan, frame: Frame) -> None:
        try:
            self._batch.append(reader.entry(self._head, scan.number, frame, scan.body(frame)))
        except LedgerDamaged as damage:
            self._damage.append(damage)

    def _commit(self, kinds: Collection[str], progress: Progress) -> None:
        db, batch = self._db, self._batch
        mine = [entry for entry in batch if entry.record.kind in kinds]
        erased = [link.target for e in batch for link in e.record.links if link.type == "erases"]
        db.execute("BEGIN IMMEDIATE")
        with db:
            tables.insert(db, mine)
            gone = tables.erase(db, erased)
            if mine or gone.seqs:
                self._project(db, mine, gone)
            causes = [(damage.cause,) for damage in self._damage]
            db.executemany("INSERT OR IGNORE INTO damage VALUES (?)", causes)
            db.execute(
                "UPDATE progress SET origin = ?, seq = ?, segment = ?, offset = ?, hash = ?",
                (self._head.origin, progress.seq, progress.segment, progress.offset, progress.hash),
            )
        batch.clear()
        self._damage.clear()
