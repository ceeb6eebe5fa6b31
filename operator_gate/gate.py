"""The gate itself: judge a call, record the decision, and answer."""

from typing import NamedTuple

from operator_gate import chains
from operator_gate.call import Other, ToolCall
from operator_gate.deadline import within
from operator_gate.judge import Verdict, judge
from operator_gate.mode import current_mode
from operator_gate.receipts import receipt, session_name
from operator_gate.rule import Finding
from operator_gate.rules.error import ERROR, failure
from operator_gate.session import RecordedPast
from operator_gate.wording import safe
from operator_gate.world import World
from strata.config import SETTINGS, ConfigError, settings
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json, Link
from strata.text import visible
from strata.times import now

LONGEST_DEADLINE = 15  # seconds: with the waits for a lock, still inside the hosts' 30


class Decision(NamedTuple):
    stop: bool
    message: str = ""  # why it was stopped, or a warning on a call that runs
    receipt: str | None = None


def guard(call: ToolCall, ledger: Ledger) -> Decision:
    """Decide on a call and leave a receipt. This fails closed, and does not raise."""
    verdict = Verdict(())
    try:
        verdict, facts = assess(call, ledger)
        return _record(call, verdict, facts, ledger)
    except Exception as error:
        return _unrecorded(error, verdict, ledger)


def refuse(error: BaseException, ledger: Ledger, host: str) -> Decision:
    """Decide on a call that could not even be read."""
    call = ToolCall(Other(), cwd="", tool="(unreadable payload)", host=host)
    verdict = Verdict((failure(error),))
    shadow = current_mode(ledger.path) == "shadow"
    try:
        ledger.append(receipt("flag" if shadow else "stop", call, verdict, {}))
    except (StrataError, OSError):
        pass  # the answer is the same, and the next readable call reports the ledger
    return Decision(False) if shadow else _stop(verdict, None)


def assess(call: ToolCall, ledger: Ledger) -> tuple[Verdict, Json]:
    """Judge a call here and now, recording nothing. Also return what later calls must know."""

    def work() -> tuple[Verdict, Json]:
        world = World.live(call.cwd, store=ledger.path)
        world.past = RecordedPast(ledger, session_name(call), now())
        verdict = judge(call, world)
        return verdict, chains.facts(verdict.steps, world)

    try:
        seconds = settings(ledger.path)["gate.deadline_seconds"]
    except ConfigError:  # the laws read the same file, and report it
        seconds = SETTINGS["gate.deadline_seconds"][0]
    try:
        return within(min(seconds, LONGEST_DEADLINE), work)
    except StrataError as error:
        return Verdict((failure(error),)), {}


def _record(call: ToolCall, verdict: Verdict, facts: Json, ledger: Ledger) -> Decision:
    extra: Json = {"facts": facts} if facts else {}
    kind, warning = verdict.verdict, ""
    if kind == "stop" and _only_reads_despite_failure(verdict):
        kind, warning = "flag", _warning(verdict.findings[0])
    elif kind == "stop" and current_mode(ledger.path) == "shadow":
        kind, extra["shadowed"] = "flag", True
    if kind != "stop":
        return Decision(False, warning, ledger.append(receipt(kind, call, verdict, extra))[0].id)

    from operator_gate.permits import bind, find_permit, spend_record

    with ledger.transaction() as txn:
        permit = find_permit(ledger, call, verdict.findings)
        if permit is None:
            extra = {"binding": bind(call, verdict.findings), "facts": {"stopped": True}}
            receipt_id = txn.add(receipt("stop", call, verdict, extra))
        else:
            if permit.state == "open":
                txn.add(spend_record(permit, call))
            links, extra = (
                (Link("permit", permit.entry.id),),
                {"facts": facts | {"permitted": True}},
            )
            receipt_id = txn.add(receipt("permitted", call, verdict, extra, links))
    return Decision(False, "", receipt_id) if permit else _stop(verdict, receipt_id)


def _unrecorded(error: Exception, verdict: Verdict, ledger: Ledger) -> Decision:
    """The owner is never locked out: reading goes on, and so does everything in shadow mode."""
    finding = failure(error)
    if _only_reads_despite_failure(verdict) or current_mode(ledger.path) == "shadow":
        return Decision(False, _warning(finding))
    escape = "Until then, the owner can let calls run with `strata mode shadow`."
    finding = finding._replace(advice=f"{finding.advice} {escape}")
    return _stop(Verdict((finding, *verdict.findings)), None)


def _only_reads_despite_failure(verdict: Verdict) -> bool:
    return verdict.read_only and all(f.rule == ERROR.id for f in verdict.findings if f.stops)


def _warning(fault: Finding) -> str:
    return visible(safe(f"Strata let this call run, but needs mending (OP-ERR): {fault.reason}"))


def _stop(verdict: Verdict, receipt_id: str | None) -> Decision:
    from operator_gate.message import stop_message

    return Decision(True, stop_message(verdict.findings, receipt_id), receipt_id)
