"""The form in which memory's records lie in the log. Nothing here needs a key.

The log cannot be rewritten, so turning encryption on or off appends a copy of each record and
erases the original. The copy is *carried*: it names the id and time under which it is served.
"""

from collections.abc import Mapping
from typing import Any, Protocol, TypedDict

from strata.errors import StrataError
from strata.record import Entry, Record

KINDS = ("memory", "amend", "backfill")  # the kinds that are encrypted
BOX, CARRIED, LOCKED = "box", "carried", "locked"  # fields of a record's data


class Carried(TypedDict):
    ids: list[str]  # of the frames that held the record before. The first is the record's own.
    time: int


class MemoryLocked(StrataError):
    """Memory is encrypted and cannot be used now. Nothing was read or written."""

    def __init__(self, message: str) -> None:
        super().__init__("memory_locked", message)


class Cipher(Protocol):
    """How records and the index's terms are stored."""

    name: str  # tells one key from another; empty where nothing is encrypted

    def store(self, record: Record, carried: Carried | None = None) -> Record:
        """Return the record as it is written to the log."""

    def open(self, stored: Record) -> Record:
        """Invert store."""

    def term(self, text: str) -> str:
        """Return what the index holds in place of a text that is only ever looked up."""

    def hide(self, text: str) -> str:
        """Like term, for a text that must be shown again. Equal texts stay equal."""

    def reveal(self, hidden: str) -> str:
        """Invert hide."""


class Clear:
    """The cipher of a store whose memory is not encrypted."""

    name = ""

    def store(self, record: Record, carried: Carried | None = None) -> Record:
        return record._replace(data={**record.data, CARRIED: carried}) if carried else record

    def open(self, stored: Record) -> Record:
        return stored._replace(data=_without(stored.data, CARRIED))

    def term(self, text: str) -> str:
        return text

    def hide(self, text: str) -> str:
        return text

    def reveal(self, hidden: str) -> str:
        return hidden


CLEAR: Cipher = Clear()


def is_encrypted(stored: Record) -> bool:
    return stored.kind in KINDS and BOX in stored.data


def carried_in(stored: Record) -> Carried | None:
    return stored.data.get(CARRIED) if stored.kind in KINDS else None


def as_served(entry: Entry) -> Entry:
    """Give a carried record the id and time that it had at first."""
    carried = carried_in(entry.record)
    return entry._replace(id=carried["ids"][0], time=carried["time"]) if carried else entry


def carrying(entry: Entry) -> Carried:
    """Return what a copy of this frame must say of it."""
    before = carried_in(entry.record) or {"ids": [], "time": entry.time}
    return {"ids": [*before["ids"], entry.id], "time": before["time"]}


def _without(data: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    return {key: value for key, value in data.items() if key != name}
