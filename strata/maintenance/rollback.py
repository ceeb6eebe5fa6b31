"""Noticing an older copy of the log in the place of a newer, by what the store saw before.

An older copy of the whole store leaves no such trace. That takes a checkpoint kept elsewhere.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from strata.index.catching_up import read_progress
from strata.index.database import Database
from strata.ledger.errors import LedgerDamaged, LedgerRewound
from strata.ledger.format.head import Head
from strata.ledger.last_seen import read_note, write_note
from strata.ledger.ledger import Ledger
from strata.ledger.verification.checkpoints import last_signed, refuse_conflict
from strata.ledger.verification.headers import scans
from strata.ledger.verification.tree import Tree


class Mark(NamedTuple):
    """A frame that was once in the log."""

    origin: str | None
    seq: int
    hash: str


def find_rollback(ledger: Ledger) -> LedgerRewound | None:
    # Read in this order, so that what another process has just seen is never past the head.
    marks, signed = list(_marks(ledger.path)), last_signed(ledger)
    try:
        if not (head := ledger.head()):
            return None
        for mark in marks:
            if mark.origin == head.origin and not _holds(ledger, head, mark):
                return LedgerRewound(mark.seq)
        if signed:
            refuse_conflict(signed, head, Tree(ledger, head))
    except LedgerRewound as rollback:
        return rollback
    except LedgerDamaged:
        pass  # the verifier's to report
    return None


def mark_head(store: str, head: Head) -> None:
    """Remember how far the log reaches. Call it only once no rollback was found."""
    if head.frames:
        write_note(store, "head", Mark(head.origin, head.frames - 1, head.hash.hex())._asdict())


def _marks(store: str) -> Iterator[Mark]:
    if note := read_note(store, "head"):
        yield Mark(note["origin"], note["seq"], note["hash"])
    for path in Path(store, "index").glob("*.db"):
        with suppress(sqlite3.DatabaseError), closing(Database(str(path))) as database:
            progress = read_progress(database.connect(deadline=time.monotonic() + 1))
            if progress and progress.after:
                yield Mark(progress.origin, progress.seq, progress.hash)


def _holds(ledger: Ledger, head: Head, mark: Mark) -> bool:
    frames = (frame for scan in scans(ledger, head, mark.seq) for frame in scan.frames)
    frame = next(frames, None)
    return frame is not None and frame.hash.hex() == mark.hash
