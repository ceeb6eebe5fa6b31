"""Read a log whose signed head is lost, as far as its own frames lead. Nothing is written."""

import os

from strata.ledger import Head, Ledger, LedgerDamaged
from strata.ledger.format.head import advance, format_head
from strata.ledger.keys import PrivateKey
from strata.ledger.log_files import LogFiles
from strata.ledger.scan import Scan
from strata.ledger.verification.verify import stand_in_head


class _WithHead(LogFiles):
    """Readers take only a signed head, so this one is signed by a key that is thrown away."""

    def __init__(self, folder: str, head: Head) -> None:
        super().__init__(folder)
        key = PrivateKey(os.urandom(32))
        self._head_file = format_head(head._replace(key=key.public, generation=1), key)

    def head_file(self) -> bytes:
        return self._head_file


def stand_in(ledger: Ledger) -> Ledger | None:
    """Return a ledger to read in place of one with no head; None if there is no need or no log."""
    try:
        ledger.head()
    except LedgerDamaged:
        if head := _last_frame_head(ledger.files):
            readable = Ledger(ledger.path)
            readable.files = _WithHead(ledger.files.folder, head)
            return readable
    return None


def _last_frame_head(files: LogFiles) -> Head | None:
    if not (past_the_end := stand_in_head(files)):
        return None
    head = past_the_end
    for number in files.segments():
        for frame in Scan(files, past_the_end, number).frames:
            head = advance(head._replace(segment=number), frame)
    return head if head.frames else None
