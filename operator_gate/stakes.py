"""Decide on a call by which something may be lost: the stop, the permit and the copy for undo.

Copies are made outside the append lock, since every other agent on the machine waits for that.
"""

from operator_gate.call import ToolCall
from operator_gate.decision import Decision, stopped, warning
from operator_gate.judge import Verdict
from operator_gate.permits import Permit, bind, find_permit, spend_record
from operator_gate.receipts import receipt
from operator_gate.rules.error import failure
from operator_gate.trash.bundles import Bundle, erase
from operator_gate.trash.keeping import keep, outlook
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json, Link


def copy_and_run(
    call: ToolCall, verdict: Verdict, extra: Json, ledger: Ledger, *, copy_required: bool
) -> Decision:
    """Let the call run. With `copy_required`, a copy that fails turns it into a stop."""
    copy, message = None, ""
    try:
        copy = keep(verdict.steps, call.cwd, ledger.path)
    except StrataError as error:
        if copy_required:
            failed = verdict._replace(findings=(failure(error), *verdict.findings))
            return stop_unless_permitted(call, failed, extra.get("facts", {}), ledger)
        message = warning(failure(error))
    kind = "flag" if verdict.findings else "pass"
    entry = ledger.append(receipt(kind, call, verdict, extra | _naming(copy)))[0]
    if copy:
        copy.label(entry.id)
    return Decision(False, message, entry.id)


def stop_unless_permitted(
    call: ToolCall, verdict: Verdict, facts: Json, ledger: Ledger
) -> Decision:
    permit = find_permit(ledger, call, verdict.findings)
    if permit and (decision := _run_permitted(call, verdict, facts, ledger, permit)):
        return decision
    extra = {
        "binding": bind(call, verdict.findings),
        "facts": {"stopped": True},
        "undo": outlook(verdict.steps, call.cwd, ledger.path),
    }
    return stopped(verdict.findings, ledger.append(receipt("stop", call, verdict, extra))[0].id)


def _run_permitted(
    call: ToolCall, verdict: Verdict, facts: Json, ledger: Ledger, permit: Permit
) -> Decision | None:
    """Spend the permit. Return None if another call has spent it meanwhile."""
    granted = permit.entry.record.data
    try:
        copy = keep(verdict.steps, call.cwd, ledger.path) if permit.state == "open" else None
    except StrataError as error:
        if granted["undo"]:
            return _stop_for_want_of_copy(call, verdict, error, ledger)
        copy = None
    with ledger.transaction() as txn:
        if current := find_permit(ledger, call, verdict.findings):
            if current.state == "open":
                txn.add(spend_record(current, call))
            extra = {"facts": facts | {"permitted": True}} | _naming(copy)
            txn.add(receipt("permitted", call, verdict, extra, (Link("permit", current.entry.id),)))
    if copy and current:
        copy.label(txn.entries[-1].id, granted["stop"], current.entry.id)
    elif copy:
        erase(copy.folder)
    return Decision(False, "", txn.entries[-1].id) if current else None


def _stop_for_want_of_copy(
    call: ToolCall, verdict: Verdict, error: StrataError, ledger: Ledger
) -> Decision:
    advice = "The permit promised undo, and is still unspent. Mend the cause and resend the call."
    failed = verdict._replace(findings=(failure(error)._replace(advice=advice), *verdict.findings))
    entry = ledger.append(receipt("stop", call, failed, {}))[0]
    return stopped(failed.findings, None)._replace(receipt=entry.id)


def _naming(copy: Bundle | None) -> Json:
    return {"trash": copy.id} if copy else {}
