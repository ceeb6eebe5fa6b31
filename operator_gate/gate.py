"""The gate itself: judge a call, record the decision, and answer."""

from typing import NamedTuple

from operator_gate import chains
from operator_gate.call import Other, ToolCall
from operator_gate.deadline import within
from operator_gate.decision import Decision, stopped, warning
from operator_gate.judge import Verdict, judge
from operator_gate.mode import current_mode
from operator_gate.receipts import receipt, session_name
from operator_gate.rules.error import ERROR, failure
from operator_gate.session import RecordedPast
from operator_gate.world import World
from operator_gate.world.own import own_facts
from strata.config import SETTINGS, ConfigError, settings
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.times import now

LONGEST_DEADLINE = 15  # seconds: with the waits for a lock, still inside the hosts' 30


class Assessment(NamedTuple):
    verdict: Verdict
    facts: Json  # what later calls must know, if this one runs
    own_files: bool = False  # a delete passes only because the session made what it removes


def guard(call: ToolCall, ledger: Ledger) -> Decision:
    """Decide on a call and leave a receipt. This fails closed, and does not raise."""
    seen = Assessment(Verdict(()), {})
    try:
        seen = assess(call, ledger)
        return _decide(call, seen, ledger)
    except Exception as error:
        return _unrecorded(error, seen.verdict, ledger)


def refuse(error: BaseException, ledger: Ledger, host: str) -> Decision:
    """Decide on a call that could not even be read."""
    call = ToolCall(Other(), cwd="", tool="(unreadable payload)", host=host)
    verdict = Verdict((failure(error),))
    shadow = current_mode(ledger.path) == "shadow"
    try:
        ledger.append(receipt("flag" if shadow else "stop", call, verdict, {}))
    except (StrataError, OSError):
        pass  # the answer is the same, and the next readable call reports the ledger
    return Decision(False) if shadow else stopped(verdict.findings, None)


def assess(call: ToolCall, ledger: Ledger) -> Assessment:
    """Judge a call here and now, recording nothing."""

    def work() -> Assessment:
        world = World.live(call.cwd, store=ledger.path)
        world.past = RecordedPast(ledger, session_name(call), now())
        verdict = judge(call, world)
        facts = chains.facts(verdict.steps, world) | own_facts(verdict.steps, world)
        return Assessment(verdict, facts, world.spared_own)

    try:
        seconds = settings(ledger.path)["gate.deadline_seconds"]
    except ConfigError:  # the laws read the same file, and report it
        seconds = SETTINGS["gate.deadline_seconds"][0]
    try:
        return within(min(seconds, LONGEST_DEADLINE), work)
    except StrataError as error:
        return Assessment(Verdict((failure(error),)), {})


def _decide(call: ToolCall, seen: Assessment, ledger: Ledger) -> Decision:
    verdict = seen.verdict
    extra: Json = {"facts": seen.facts} if seen.facts else {}
    kind, message = verdict.verdict, ""
    if kind == "stop" and _only_reads_despite_failure(verdict):
        kind, message = "flag", warning(verdict.findings[0])
    if kind != "stop" and not _may_lose_work(seen):
        return Decision(False, message, ledger.append(receipt(kind, call, verdict, extra))[0].id)

    from operator_gate import stakes  # permits and the trash, which few calls need

    if current_mode(ledger.path) == "shadow":
        extra |= {"shadowed": True} if kind == "stop" else {}
        return stakes.copy_and_run(call, verdict, extra, ledger, copy_required=False)
    if kind == "stop":
        return stakes.stop_unless_permitted(call, verdict, seen.facts, ledger)
    return stakes.copy_and_run(call, verdict, extra, ledger, copy_required=seen.own_files)


def _may_lose_work(seen: Assessment) -> bool:
    flagged = any(finding.rule == "OP-S01" for finding in seen.verdict.findings)
    return flagged or seen.own_files or bool(seen.verdict.exceptions)


def _unrecorded(error: Exception, verdict: Verdict, ledger: Ledger) -> Decision:
    """The owner is never locked out: reading goes on, and so does everything in shadow mode."""
    finding = failure(error)
    if _only_reads_despite_failure(verdict) or current_mode(ledger.path) == "shadow":
        return Decision(False, warning(finding))
    escape = "Until then, the owner can let calls run with `strata mode shadow`."
    finding = finding._replace(advice=f"{finding.advice} {escape}")
    return stopped((finding, *verdict.findings), None)


def _only_reads_despite_failure(verdict: Verdict) -> bool:
    return verdict.read_only and all(f.rule == ERROR.id for f in verdict.findings if f.stops)
