"""The causal walk with all that the snapshots add: files' contents, and proof by running."""

from functools import cached_property

from operator_gate.review.bisection import Bisection, Dialogue, bisect
from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.journal import Journal, Watched
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.versions import Version
from strata.api import Path
from strata.causes import walk
from strata.causes.results import Walk
from strata.errors import StrataError
from strata.index import Index, calls
from strata.record import Entry


class BisectedWalk(Walk, Bisection):
    pass


def causal_walk(
    index: Index,
    start: str | None = None,
    cwd: Path | None = None,
    depth: int = walk.DEPTH,
    limit: int = walk.LIMIT,
) -> Walk:
    """List the likely causes of `start`. This runs nothing, and writes no record."""
    return walk.causal_walk(index, start, cwd, depth, limit, _Copies(index))


def bisected_walk(
    index: Index,
    start: str | None,
    cwd: Path | None = None,
    depth: int = walk.DEPTH,
    limit: int = walk.LIMIT,
    *,
    command: str | None,
    dialogue: Dialogue,
) -> BisectedWalk:
    """Prove the cause of the failure that `start` names, and return the walk that then follows."""
    if command is not None and not command.strip():
        raise StrataError("bad_argument", "The command is empty. Give the check, or leave it out.")
    before = causal_walk(index, start, cwd, depth, limit)
    origin = index.find(before["start"]["id"]) if before["start"] else None
    failed = walk.failure_at(index, origin) if origin else None
    found = bisect(index, failed, (start or "").strip(), command, dialogue)
    after = causal_walk(index, start, cwd, depth, limit) if found["proven"] else before
    return {**after, **found}


class _Copies:
    """Reads from the snapshots what a call did to a file. It opens them only when it is asked."""

    def __init__(self, index: Index) -> None:
        self._index, self._objects = index, Objects(index.ledger.path)
        self._contents = Contents(self._objects)

    @cached_property
    def _records(self) -> dict[str, Watched]:
        return {id_: each for each in Journal(self._objects).records() for id_ in each.receipts}

    def __call__(self, outcome: Entry, path: str) -> tuple[bytes, bytes] | None:
        data = outcome.record.data
        if data.get("outside"):
            return None
        is_undo = outcome.record.kind == "undo"
        receipt = outcome if is_undo else calls.receipt_of(self._index, outcome)
        record = receipt and self._records.get(receipt.id)
        try:
            changes = record.read_details(self._objects).changes if record else ()
            change = next((c for c in changes if c.path == f"{data['root']}/{path}"), None)
            if change is None:
                return None
            return self._read(change.path, change.before), self._read(change.path, change.after)
        except StrataError:
            return None  # it has expired, or was never copied

    def _read(self, path: str, version: Version | None) -> bytes:
        return self._contents.read(path, version) if version and not version.is_folder else b""
