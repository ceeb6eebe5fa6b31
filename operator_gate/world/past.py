"""What a session did in the last twelve hours, for the rules that remember."""

import json
import os

from blake3 import blake3

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Position
from strata.replacing import replace_file
from strata.system import paths
from strata.times import HOUR

WINDOW = 12 * HOUR
RECEIPT_KINDS = ("stop", "flag", "pass", "permitted")
_WORTH_SAVING = 32  # frames: searching fewer again costs less than rewriting the file


class Past:
    """Receipts held in memory, as in a replay. `now` is the time of the call being judged."""

    def __init__(self, now: int = 0) -> None:
        self.now = now
        self._receipts: dict[str, list[Entry]] = {}

    def add(self, receipt: Entry) -> None:
        for fact in receipt.record.data.get("facts", ()):
            self._receipts.setdefault(fact, []).append(receipt)

    def having(self, fact: str) -> list[Entry]:
        """Return the receipts, oldest first, whose `data["facts"]` has this key."""
        return [entry for entry in self._receipts.get(fact, ()) if entry.time >= self.now - WINDOW]


class RecordedPast(Past):
    """Receipts in the ledger. Nothing is read until a rule asks.

    A derived file per session lists where each fact is recorded and how far the log has been
    searched, so that a long session costs no more than a short one.
    """

    def __init__(self, ledger: Ledger, session: str, now: int) -> None:
        super().__init__(now)
        self._ledger, self._session = ledger, session
        self._places: dict[str, list[list[int]]] | None = None

    def having(self, fact: str) -> list[Entry]:
        if fact not in self._receipts and self._session:
            if self._places is None:
                self._places = self._catch_up()
            places = self._places.get(fact, ())
            recent = (Position(*place) for time, *place in places if time >= self.now - WINDOW)
            self._receipts[fact] = [e for e in map(self._ledger.read, recent) if not e.erased]
        return super().having(fact)

    def _catch_up(self) -> dict[str, list[list[int]]]:
        name = blake3(json.dumps(self._session).encode()).hexdigest(8)
        path = paths.join(self._ledger.path, "cache", f"session-{name}.json")
        searched, places = self._load(path)
        last = searched
        for last in self._ledger.entries(RECEIPT_KINDS, self.now - WINDOW, searched):
            if last.record.data.get("session") == self._session:
                for fact in last.record.data.get("facts", ()):
                    places.setdefault(fact, []).append([last.time, *last.position])
        if last and (searched is None or last.seq - searched.seq >= _WORTH_SAVING):
            try:
                replace_file(path, json.dumps([last.position, last.hash, places]).encode())
                if searched is None:
                    _drop_stale(os.path.dirname(path), self.now)
            except OSError:
                pass  # a read-only or full store searches again, and another hook may be clearing
        return places

    def _load(self, path: str) -> tuple[Entry | None, dict[str, list[list[int]]]]:
        try:
            with open(path, "rb") as file:
                position, frame_hash, places = json.load(file)
            searched = self._ledger.read(Position(*position))
        except (OSError, ValueError, TypeError, StrataError):
            return None, {}
        return (searched, places) if searched.hash == frame_hash else (None, {})


def _drop_stale(cache: str, now: int) -> None:
    for file in os.scandir(cache):
        if file.name.startswith("session-") and file.stat().st_mtime_ns // 1000 < now - WINDOW:
            os.unlink(file.path)
