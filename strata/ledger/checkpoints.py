"""Signing a checkpoint, and never one that conflicts with the one before."""

from contextlib import suppress

from strata.errors import StrataError
from strata.files import replace_file
from strata.ledger import disk
from strata.ledger.errors import LedgerRewound
from strata.ledger.head import Head
from strata.ledger.keys import load_key
from strata.ledger.ledger import Ledger
from strata.ledger.notes import MAX_NOTE, Checkpoint, format_note, parse_note
from strata.ledger.tree import Tree


def checkpoint(ledger: Ledger, head: Head | None = None) -> bytes:
    """Return a C2SP signed note for `head`, or for the log as it is now."""
    return sign(ledger, head)[0]


def sign(ledger: Ledger, head: Head | None = None) -> tuple[bytes, Head, Tree]:
    """Return a signed note, with the head that it is for and a tree that reaches so far."""
    # Read in this order, so that another process's checkpoint is never past the head.
    last, current = _last_signed(ledger), ledger.require_head()
    head = head or current
    tree = Tree(ledger, current)
    _refuse_conflict(last, current, tree)
    if head.origin != current.origin:
        raise StrataError("ledger_replaced", "The ledger was restored or repaired. Try again.")
    signed = Checkpoint(head.origin, head.frames, tree.root(head.frames))
    note = format_note(signed, head.name, load_key(ledger.path, head.key))
    if not last or last.origin != signed.origin or last.size < signed.size:
        with suppress(OSError):
            replace_file(_path(ledger), note)
    return note, head, tree


def _refuse_conflict(last: Checkpoint | None, head: Head, tree: Tree) -> None:
    if not last or last.origin != head.origin:
        return
    if last.size > head.frames or tree.root(last.size) != last.root:
        raise LedgerRewound(last.size - 1)


def _last_signed(ledger: Ledger) -> Checkpoint | None:
    try:
        return parse_note(disk.read(_path(ledger), 0, MAX_NOTE)).checkpoint
    except StrataError:
        return None


def _path(ledger: Ledger) -> str:
    return f"{ledger.path}/cache/checkpoint"
