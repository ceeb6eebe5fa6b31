"""The gate itself: judge a call, record the decision, and answer."""

import time

from operator_gate.call import Environment, Other, ToolCall
from operator_gate.deadline import within
from operator_gate.decision import Decision, stopped, warning
from operator_gate.judge import Assessment, Verdict, judge
from operator_gate.mode import current_mode
from operator_gate.records.receipts import receipt, session_name
from operator_gate.rules import chains, traits
from operator_gate.rules.error import ERROR, failure
from operator_gate.world import World
from operator_gate.world.past import RecordedPast
from operator_gate.world.touches import own_facts
from strata.config import SETTINGS, ConfigError, settings
from strata.errors import StrataError
from strata.ledger import Ledger

# Hosts wait 30 s, and most then run the call. Judging and the copy for undo share the first 18,
# which leaves room for two waits of 5 for the append lock.
LONGEST_DEADLINE = 15
SECONDS_TO_WORK = 18


def guard(call: ToolCall, ledger: Ledger) -> Decision:
    """Decide on a call and leave a receipt. This fails closed, and does not raise."""
    verdict, until = Verdict(()), time.monotonic() + SECONDS_TO_WORK
    call = call._replace(environment=call.environment or Environment.of_this_process())
    try:
        seen = assess(call, ledger)
        verdict = seen.verdict
        return _decide(call, seen, ledger, until)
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
    return Decision(False) if shadow else stopped(verdict.findings, None)


def assess(call: ToolCall, ledger: Ledger) -> Assessment:
    """Judge a call here and now, recording nothing."""

    def work() -> Assessment:
        environment = call.environment or Environment.of_this_process()
        past = RecordedPast(ledger, session_name(call), environment.now)
        world = World(call.cwd, environment, ledger.path, live=True, past=past)
        verdict = judge(call, world)
        facts = chains.facts(verdict.steps, world) | own_facts(verdict.steps, world)
        return Assessment(verdict, facts, world)

    try:
        return within(_deadline(ledger.path), work)
    except StrataError as error:
        unasked = World.replayed("/", "/")
        return Assessment(Verdict((failure(error),)), {}, unasked)


def _deadline(store: str) -> float:
    try:
        seconds: float = settings(store)["gate.deadline_seconds"]
    except ConfigError:  # the laws read the same file, and report it
        seconds = SETTINGS["gate.deadline_seconds"][0]
    return min(seconds, LONGEST_DEADLINE)


def _decide(call: ToolCall, seen: Assessment, ledger: Ledger, until: float) -> Decision:
    verdict = seen.verdict
    kind, message = verdict.verdict, ""
    if kind == "stop" and _only_reads_despite_failure(verdict):
        kind, message = "flag", warning(verdict.findings[0])
    if kind != "stop" and not _may_lose_work(seen):
        (entry,) = ledger.append(receipt(kind, call, verdict, seen.recorded()))
        return Decision(False, message, entry.id)

    from operator_gate.enforce import Stakes  # permits and the trash, which few calls need

    stakes, shadow = Stakes(call, seen, ledger, until), current_mode(ledger.path) == "shadow"
    if kind == "stop" and not shadow:
        return stakes.stop_unless_permitted()
    return stakes.copy_and_run(shadow=shadow)


def _may_lose_work(seen: Assessment) -> bool:
    flagged = any(traits(finding.rule).is_about_loss for finding in seen.verdict.findings)
    return flagged or seen.world.spared_own or bool(seen.verdict.exceptions)


def _unrecorded(error: Exception, verdict: Verdict, ledger: Ledger) -> Decision:
    """The owner is never locked out: reading goes on, and so does everything in shadow mode."""
    finding = failure(error)
    if _only_reads_despite_failure(verdict) or current_mode(ledger.path) == "shadow":
        return Decision(False, warning(finding))
    escape = "Until then, the owner can let calls run with `strata mode shadow`."
    finding = finding._replace(advice=f"{finding.advice} {escape}")
    return stopped((finding, *verdict.findings), None)


def _only_reads_despite_failure(verdict: Verdict) -> bool:
    """Return whether the call may run while the ledger or the config is broken."""
    return verdict.read_only and all(f.rule == ERROR.id for f in verdict.findings if f.stops)
