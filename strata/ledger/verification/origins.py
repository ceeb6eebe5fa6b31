"""The recovery frame, which starts a new line of history and names the one that it ends."""

from strata.errors import StrataError
from strata.ledger.format.head import Head
from strata.ledger.log_files import LogFiles
from strata.record import Json, Record

_SUMMARIES = {
    "restore": "The ledger was restored from a backup",
    "repair": "The ledger was repaired",
    "rollback": "The owner accepted an older copy of the ledger",
}


def former_head(files: LogFiles) -> Head | None:
    try:
        return files.head()
    except (StrataError, OSError):
        return None


def recovery_record(action: str, old: Head | None, kept: int, more: Json | None = None) -> Record:
    """`kept` is how many frames, from the first, still have the hashes that they had."""
    named = old and {"origin": old.origin, "frames": old.frames, "hash": old.hash.hex()}
    data = {"action": action, "old": named, "kept": kept, **(more or {})}
    return Record("recovery", _SUMMARIES[action], data)
