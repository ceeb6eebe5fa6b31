"""List the runs of backfill, and undo one exactly."""

from itertools import islice

from strata.errors import StrataError
from strata.index import Index
from strata.memory.backfill import RUN, Change, standing, write
from strata.memory.commit import committing
from strata.memory.context import Context
from strata.memory.results import Backfilled, BackfillRun, BackfillRuns
from strata.memory.state import receipt_of
from strata.record import Entry
from strata.times import format_time

_KINDS = ("backfill",)


def receipts(context: Context, memory: str | None, limit: int) -> BackfillRuns:
    """Return the runs, newest first: all of them, or those that changed one memory."""
    index = context.index
    if memory is None:
        runs = index.select(_KINDS, [RUN], limit=limit)
        shown = [_shown(index, run, _changes(index, run.id)) for run in runs]
        return {"total": index.count(_KINDS, [RUN]), "receipts": shown}
    changes = list(index.memory.linking_to(context.memory(memory).id, "adjusts"))
    shown = [_shown(index, index.get(receipt_of(each)), [each]) for each in islice(changes, limit)]
    return {"total": len(changes), "receipts": shown}


def undo(context: Context, receipt: str) -> Backfilled:
    index = context.index
    run = context.record(receipt)
    if RUN not in run.record.handles or "undoes" in run.record.data:
        raise StrataError(
            "not_undoable",
            f"{run.id} is not a run of backfill. `strata backfill receipts` lists those.",
        )
    with committing(context) as commit:
        if earlier := next(index.memory.linking_to(run.id, "undoes"), None):
            raise StrataError("already_undone", f"{run.id} was undone by {earlier.id}. It is over.")
        reversals = [_reversal(index, run.id, change) for change in _changes(index, run.id)]
        undone = write(commit, run.record.data["trigger"], reversals, undoes=run.id)
    shown = [reversal.shown(commit.entries[undone].time) for reversal in reversals]
    return {"receipt": undone, "total": len(shown), "changes": shown}


def _reversal(index: Index, receipt: str, entry: Entry) -> Change:
    change = _change_in(entry)
    later = receipt_of(standing(index, change.memory)[0])
    if later != receipt:
        raise StrataError(
            "later_change",
            f"{change.memory} was changed again by {later}. Undo that receipt first.",
            later=later,
        )
    return change._replace(old=change.new, new=change.old, reason=f"undo of {receipt}")


def _changes(index: Index, receipt: str) -> list[Entry]:
    return list(index.memory.linking_to(receipt, "part_of"))[::-1]


def _change_in(entry: Entry) -> Change:
    return Change(*(entry.record.data[name] for name in Change._fields))


def _shown(index: Index, run: Entry, changes: list[Entry]) -> BackfillRun:
    return {
        "receipt": run.id,
        "time": format_time(run.time),
        "trigger": run.record.data.get("trigger"),
        "undoes": run.record.data.get("undoes"),
        "undone": any(index.memory.linking_to(run.id, "undoes")),
        "changes": [_change_in(entry).shown(run.time) for entry in changes],
    }
