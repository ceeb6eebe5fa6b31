"""The key of the digests that bind a permit to its call.

A stop travels, in a push, a proof or a backup, and its digest is of the call before masking.
Without a key that stays here, a reader could confirm a guess at a password in it.
"""

import os

from strata.files import replace_file
from strata.ledger import Ledger, disk

_SIZE = 32


def find_binding_key(ledger: Ledger) -> bytes | None:
    key = disk.read(_path(ledger), 0, _SIZE)
    return key if len(key) == _SIZE else None


def binding_key(ledger: Ledger) -> bytes:
    """Return the key, making it at the first stop. The caller must not hold the append lock."""
    if key := find_binding_key(ledger):
        return key
    with ledger.transaction():  # so that two first stops agree on one key
        key = find_binding_key(ledger) or os.urandom(_SIZE)
        replace_file(_path(ledger), key)
    return key


def _path(ledger: Ledger) -> str:
    return os.path.join(ledger.path, "binding.key")
