"""Signing a checkpoint, and never one that conflicts with the one before."""

from contextlib import suppress

from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.errors import LedgerRewound
from strata.ledger.format.head import Head
from strata.ledger.format.signed_notes import MAX_NOTE, Checkpoint, format_note, parse_note
from strata.ledger.keys import load_key
from strata.ledger.ledger import Ledger
from strata.ledger.verification.tree import Tree
from strata.replacing import replace_file


def checkpoint(ledger: Ledger, head: Head | None = None) -> bytes:
    """Return a C2SP signed note for `head`, or for the log as it is now."""
    signer = Signer(ledger, head)
    return signer.note(signer.head.frames)


class Signer:
    """Signs checkpoints of any size up to `head`, which `tree` has the proofs for."""

    def __init__(self, ledger: Ledger, head: Head | None = None) -> None:
        # Read in this order, so that another process's checkpoint is never past the head.
        self._last, current = last_signed(ledger), ledger.require_head()
        self.head, self.tree = head or current, Tree(ledger, current)
        refuse_conflict(self._last, current, self.tree)
        if self.head.origin != current.origin:
            raise StrataError("ledger_replaced", "The ledger was restored or repaired. Try again.")
        self._path, self.key = _path(ledger), load_key(ledger.path, self.head.key)

    def note(self, size: int) -> bytes:
        last, signed = self._last, Checkpoint(self.head.origin, size, self.tree.root(size))
        note = format_note(signed, self.head.name, self.key)
        if not last or last.origin != signed.origin or last.size < size:
            self._last = signed
            with suppress(OSError):
                replace_file(self._path, note)
        return note


def refuse_conflict(last: Checkpoint | None, head: Head, tree: Tree) -> None:
    if not last or last.origin != head.origin:
        return
    if last.size > head.frames or tree.root(last.size) != last.root:
        raise LedgerRewound(last.size - 1)


def last_signed(ledger: Ledger) -> Checkpoint | None:
    try:
        return parse_note(disk.read(_path(ledger), 0, MAX_NOTE)).checkpoint
    except StrataError:
        return None


def _path(ledger: Ledger) -> str:
    return f"{ledger.path}/cache/checkpoint"
