"""The log's keys over time. A seal that names a new key is the only way from one to the next."""

from collections.abc import Iterable

from strata.ledger.format.head import Head
from strata.ledger.format.segments import Seal, parse_seal
from strata.ledger.format.signed_notes import VerifierKey
from strata.ledger.ledger import Ledger
from strata.ledger.log_files import LogFiles


def verifier_key(head: Head) -> VerifierKey:
    return VerifierKey(head.name, head.key)


def handovers(ledger: Ledger, head: Head) -> list[bytes]:
    """Return the seals that changed the key, oldest first. `follow` checks them."""
    return _handovers(ledger.files, 1, head.segment)


def _handovers(files: LogFiles, first: int, last: int) -> list[bytes]:
    # A key never comes back, so a range that starts and ends with the same one is passed over.
    if files.preamble(first).key == files.preamble(last).key:
        return []
    if last == first + 1:
        return [files.preamble(last).previous_seal]
    middle = (first + last) // 2
    return _handovers(files, first, middle) + _handovers(files, middle, last)


def follow(key: VerifierKey, seals: Iterable[bytes], takeovers: bool = False) -> list[VerifierKey]:
    """Return `key` and the successors that it vouches for. It vouches for no takeover."""
    keys = [key]
    for seal in filter(None, map(parse_seal, seals)):
        if _continues(keys[-1], seal) and (takeovers or not seal.takeover):
            keys.append(VerifierKey(key.name, seal.successor))
    return keys


def _continues(key: VerifierKey, seal: Seal) -> bool:
    return key == (f"strata/{seal.log_id.hex()}", seal.key) and seal.successor != seal.key
