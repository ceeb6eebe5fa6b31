"""Reading the files of one log. An archive offers the same methods."""

import os

from strata.ledger import disk
from strata.ledger.errors import LedgerBusy, LedgerDamaged
from strata.ledger.format.head import HEAD_SIZE, Head, parse_head
from strata.ledger.format.segments import PREAMBLE_SIZE, Preamble, segment_name, segment_number

HEAD = "head"
# A log is built under the first name, waits under the second while the one that it replaces is
# moved aside, and only then takes the third. So `log` is never seen half made.
BUILDING, READY, LOG = "log.building", "log.ready", "log"


class LogFiles:
    is_live = True  # whether a writer may be changing it

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        return disk.listing(self.folder)

    def read(self, name: str, offset: int, size: int) -> bytes:
        return disk.read(f"{self.folder}/{name}", offset, size)

    def path(self, segment: int) -> str:
        return f"{self.folder}/{segment_name(segment)}"

    def segments(self) -> list[int]:
        return [number for name in self.names() if (number := segment_number(name))]

    def read_segment(self, number: int, offset: int, size: int) -> bytes:
        return self.read(segment_name(number), offset, size)

    def preamble(self, number: int) -> Preamble:
        return Preamble(self.read_segment(number, 0, PREAMBLE_SIZE))

    def head_file(self) -> bytes:
        return self.read(HEAD, 0, HEAD_SIZE + 1)

    def head(self) -> Head:
        return self.head_and_file()[1]

    def head_and_file(self) -> tuple[bytes, Head]:
        raw = self.head_file()
        try:
            return raw, parse_head(raw)
        except LedgerDamaged:  # a read can straddle the writes of both slots
            raw = self.head_file()
            return raw, parse_head(raw)


def has_log(store: str) -> bool:
    """Tell a store with a log from one that was never written to; refuse any other."""
    if os.path.isdir(f"{store}/{LOG}"):
        return True
    # In the order that first use creates them, since it may be going on now.
    has_keys = bool(disk.listing(f"{store}/keys"))
    names = disk.listing(store)
    if LOG in names:
        return True
    if READY in names:
        raise LedgerBusy("A restore or repair is half done. The next write finishes it; try again.")
    if has_keys and BUILDING not in names:
        raise LedgerDamaged("the store has a key, but its log folder is missing", "truncated")
    return False
