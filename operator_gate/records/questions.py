"""Record how a question in the host's own prompt ended.

A host reports a yes only by running the call, and a no not at all. So each open question has a
small file, by which the later hooks find it without reading the log.
"""

import json
import os

from operator_gate.call import ToolCall
from operator_gate.records import permits
from operator_gate.records.receipts import call_key
from operator_gate.values import safe
from operator_gate.world.past import RECEIPT_KINDS
from strata import system
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Link, Position, Record
from strata.replacing import replace_file
from strata.times import DAY, now

FOLDER = "questions"
_CLOSED = ".closed"  # kept for a day: the report of a run may arrive after its turn has ended
_ONLY_IN_A_STOP = ("binding", "asked", "facts_if_run", "undo")


def open_question(store: str, call: ToolCall, question: Entry) -> None:
    place = json.dumps([question.position, question.hash])
    replace_file(f"{store}/{FOLDER}/{call_key(call)}", place.encode())


def record_run(ledger: Ledger, call: ToolCall) -> None:
    """If the call that has just run was asked about, record the permit that the answer was."""
    path = f"{ledger.path}/{FOLDER}/{call_key(call)}"
    path = path if os.path.exists(path) else path + _CLOSED
    if not os.path.exists(path):
        return
    with ledger.transaction() as txn:
        question = _question_at(path, ledger)
        if question and not _is_superseded(question, call, ledger):
            # A permit given at a terminal meanwhile was for this same run.
            standing = permits.open_permit_for(ledger, question)
            permit = standing.id if standing else txn.add(permits.permit_record(question, "prompt"))
            txn.add(permits.spend_record(permit, call))
            txn.add(_run_receipt(question, permit))
            _remove(path)


def _is_superseded(question: Entry, call: ToolCall, ledger: Ledger) -> bool:
    """Where a host gives no ids, a later call may have the key of one that was refused."""
    later = () if call.call_id else ledger.entries(RECEIPT_KINDS, after=question)
    return any(f"call:{call_key(call)}" in entry.record.handles for entry in later)


def _run_receipt(question: Entry, permit: str) -> Record:
    asked = question.record
    data = {name: value for name, value in asked.data.items() if name not in _ONLY_IN_A_STOP}
    return asked._replace(
        kind="permitted",
        data=data | {"facts": asked.data["facts_if_run"]},
        links=(*asked.links, Link("permit", permit), Link("question", question.id)),
    )


def record_declined(ledger: Ledger, session: str, *, has_ended: bool) -> None:
    """Close the session's open questions, at the end of a turn or of the session."""
    folder = f"{ledger.path}/{FOLDER}"
    with ledger.transaction() as txn:
        for path in (f"{folder}/{name}" for name in os.listdir(folder)):
            question = _question_at(path, ledger)
            is_closed = path.endswith(_CLOSED)
            if question is None or (is_closed and question.time < now() - DAY):
                _remove(path)
            elif not is_closed and _is_over(question, session, has_ended):
                links = (Link("stop", question.id),)
                txn.add(Record("revoke", "Asked, and not run", {"declined": True}, links=links))
                system.replace(path, path + _CLOSED)


def _is_over(question: Entry, session: str, has_ended: bool) -> bool:
    """A subagent's question may outlast a turn, but not the session."""
    data = question.record.data
    return data["session"] == safe(session, 200) and (has_ended or not data.get("agent"))


def _question_at(path: str, ledger: Ledger) -> Entry | None:
    try:
        with open(path, "rb") as file:
            position, frame_hash = json.load(file)
        entry = ledger.read(Position(*position))
    except (OSError, ValueError, TypeError, StrataError):
        return None  # answered meanwhile, or the log has been restored or repaired
    return entry if entry.hash == frame_hash and not entry.erased else None


def _remove(path: str) -> None:
    if os.path.exists(path):
        system.remove(path)
