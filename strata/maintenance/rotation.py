"""Going on under a new key."""

from typing import TypedDict

from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.keys import PrivateKey, find_key, key_path, new_key
from strata.ledger.ledger import Ledger, Writing
from strata.ledger.verification.succession import verifier_key
from strata.ledger.writer import Writer
from strata.record import Record


class Rotated(TypedDict):
    receipt: str
    key: str
    old_key: str
    lost: bool


def rotate_key(ledger: Ledger, lost: bool = False) -> Rotated:
    """Hand the log over to a new key and destroy the old. A `lost` key is taken over instead."""
    ledger.require_head()
    with Writing(ledger) as writer:
        if lost and find_key(ledger.path, writer.head.key):
            raise StrataError(
                "key_not_lost",
                "The private key is there and sound. Run `strata rotate-key` without --lost, "
                "so that it vouches for the new one.",
            )
        old = None if lost else writer.key()
        result = hand_over(writer, old, new_key(ledger.path))
        if old:
            disk.remove(key_path(ledger.path, old.public))
            disk.sync_folder(f"{ledger.path}/keys")
    return result


def hand_over(writer: Writer, old: PrivateKey | None, new: PrivateKey) -> Rotated:
    before = verifier_key(writer.head)
    writer.seal(old or new, new)
    after = verifier_key(writer.head)
    data = {"old": str(before), "new": str(after), "lost": old is None}
    summary = "The key was rotated" if old else "A new key took over from a lost one"
    [frame] = writer.append(Record("key", summary, data))
    return {"receipt": frame.id, "key": str(after), "old_key": str(before), "lost": old is None}
