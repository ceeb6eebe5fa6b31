"""Find what a worker recorded before it was lost, so that nothing is recorded or spent twice."""

from collections.abc import Iterable
from contextlib import suppress

from operator_gate.call import ToolCall
from operator_gate.decision import Decision, stopped
from operator_gate.effects import Command, Step
from operator_gate.records.receipts import call_key
from operator_gate.rules.rule import Finding
from operator_gate.snapshots.journal import Journal
from operator_gate.snapshots.objects import Objects
from operator_gate.world.past import RECEIPT_KINDS
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Json
from strata.times import now


def seconds_since(attempt: str) -> float:
    return max(0, now() - _began(attempt)) / 1e6


def recorded_decision(call: ToolCall, attempt: str, ledger: Ledger) -> Decision | None:
    for entry in _entries_of(call, RECEIPT_KINDS, attempt, ledger):
        if entry.record.data.get("attempt") != attempt:
            continue
        if entry.record.kind != "stop":
            _label_copy(call, entry, ledger.path)
            return Decision(False, "", entry.id)
        findings = [_finding(found, call) for found in entry.record.data["findings"]]
        return stopped(findings, entry.id)
    return None


def has_outcome(call: ToolCall, attempt: str, store: str) -> bool:
    return bool(_entries_of(call, ["outcome"], attempt, Ledger(store)))


def _label_copy(call: ToolCall, entry: Entry, store: str) -> None:
    """Let `strata undo` find the call by its receipt, if the worker died before it could."""
    journal, key = Journal(Objects(store)), call_key(call)
    with suppress(OSError):  # it can still be undone by the copy's own id
        if (opening := journal.opening(key)) and entry.id not in opening.record.receipts:
            journal.label(key, [*opening.record.receipts, entry.id], entry.seq)


def _entries_of(call: ToolCall, kinds: Iterable[str], attempt: str, ledger: Ledger) -> list[Entry]:
    handle = f"call:{call_key(call)}"
    try:
        with ledger.transaction():  # this settles a commit that the worker left half made
            recent = ledger.entries(kinds, since=_began(attempt))
            return [entry for entry in recent if handle in entry.record.handles]
    except StrataError:
        return []  # the work is done again, and reports what is wrong with the ledger


def _began(attempt: str) -> int:
    return int(attempt.partition("-")[0])


def _finding(found: Json, call: ToolCall) -> Finding:
    texts = (found[field] for field in ("reason", "advice", "target"))
    step = Step(call.action, Command(), via=tuple(found["via"]))
    return Finding(found["rule"], found["stops"], *texts)._replace(
        paths=tuple(found["paths"]), step=step
    )
