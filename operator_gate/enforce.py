"""Act on a verdict: look at the files, copy what is doomed, and let the call run or not.

Copies are made outside the append lock, since every other agent on the machine waits for that.
Most calls lose nothing, so what it takes to copy and to stop is imported late.
"""

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from operator_gate.call import ToolCall
from operator_gate.deadline import within
from operator_gate.decision import Decision, question, stopped, warning
from operator_gate.judge import Assessment, Verdict
from operator_gate.records.receipts import call_key, receipt, session_name
from operator_gate.rules import traits
from operator_gate.rules.error import ERROR, failure
from operator_gate.rules.rule import Finding
from operator_gate.snapshots import limits
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Json

if TYPE_CHECKING:
    from operator_gate.records.appeals import Appeal
    from operator_gate.snapshots.doomed import Doomed
    from operator_gate.snapshots.watching import Watch

SECONDS_TO_LOOK = 6
SECONDS_TO_COPY = 14
_UNSPENT = "The permit promised undo, and is still unspent. Fix the cause and resend the call."


class Enforcement:
    """One call that may write. `until` is the monotonic time by which all copying must end."""

    def __init__(self, call: ToolCall, seen: Assessment, ledger: Ledger, until: float) -> None:
        self._call, self._seen, self._ledger, self._until = call, seen, ledger, until
        self._verdict, self._config = seen.verdict, limits(ledger.path)
        self._watch: Watch | None = None

    def run_anyway(self) -> Decision:
        """Let the call run whatever its verdict, as in shadow mode or for a mere flag."""
        verdict = self._verdict
        faults = [finding for finding in verdict.findings if finding.rule == ERROR.id]
        extra, lack = self._look(copies=self._may_lose_work())
        message = warning(faults[0]) if faults else ""
        if lack and not message:
            message = f"Strata let this call run without a complete copy for undo. {lack}"
        if verdict.verdict == "stop":
            extra["shadowed"] = True
        return self._run(verdict, extra, message)

    def enforce(self, can_ask: Callable[[], bool]) -> Decision:
        verdict = self._verdict
        lifted = self._lifted_by_a_copy()
        if lifted is None:
            return self._appeal(verdict, can_ask)
        if not (lifted or verdict.spared):
            return self.run_anyway()
        told = [finding for finding in (*lifted, *verdict.spared) if not finding.is_routine]
        extra, lack = self._look(copies=True, notice=_what_goes(told))
        if lack:
            self._abandon()
            return self._appeal(_for_want_of_copy(verdict, lifted, lack), can_ask)
        flags = tuple(finding._replace(stops=False) for finding in verdict.findings)
        decision = self._run(verdict._replace(findings=flags), extra)
        if not told:
            return decision
        return decision._replace(message=self._with_way_back(_what_goes(told), decision))

    def _lifted_by_a_copy(self) -> list[Finding] | None:
        """Return the stops that `gate.recoverable` lets a copy lift; None if any other remains."""
        verdict = self._verdict
        stops = [finding for finding in (*verdict.findings, *verdict.repeats) if finding.stops]
        lifted = [finding for finding in stops if not traits(finding.rule).is_reminder]
        is_set = self._config["gate.recoverable"] == "run"
        if stops and not (is_set and lifted and all(finding.recoverable for finding in lifted)):
            return None
        return lifted

    def _with_way_back(self, notice: str, decision: Decision) -> str:
        from operator_gate.records.outcomes.observed import with_way_back

        return with_way_back(notice, decision.receipt or "", self._seen.world.environment)

    def _may_lose_work(self) -> bool:
        verdict = self._verdict
        flagged = any(traits(finding.rule).is_about_loss for finding in verdict.findings)
        return flagged or bool(verdict.spared or verdict.exceptions) or verdict.verdict == "stop"

    def _run(self, verdict: Verdict, extra: Json, message: str = "") -> Decision:
        kind = "flag" if verdict.findings else "pass"
        try:
            (entry,) = self._ledger.append(receipt(kind, self._call, verdict, extra))
        except BaseException:
            if not extra.get("shadowed"):
                self._abandon()
            raise
        self._label(entry)
        return Decision(False, message, entry.id)

    def _appeal(self, verdict: Verdict, can_ask: Callable[[], bool]) -> Decision:
        from operator_gate.records.appeals import Appeal
        from operator_gate.snapshots.outlook import outlook

        appeal = Appeal(self._ledger, self._call, verdict, self._seen.world, can_ask)
        if decision := self._run_permitted(appeal, verdict):
            return decision
        if appeal.is_question:
            return self._ask(appeal, verdict)
        extra, findings = {}, verdict.findings
        if appeal.is_permittable:
            seconds, store = self._left(SECONDS_TO_LOOK), self._ledger.path
            extra["undo"], advice = outlook(lambda: self._doomed, store, self._config, seconds)
            findings = tuple(
                f._replace(advice=advice) if advice and f.recoverable else f for f in findings
            )
        entry = appeal.stop(extra)
        return stopped(findings, entry.id, offers_to_ask=appeal.offers_to_ask)

    def _run_permitted(self, appeal: "Appeal", verdict: Verdict) -> Decision | None:
        """Spend the permit. Return None if there is none, or another call has just spent it."""
        permit = appeal.permit()
        if permit is None:
            return None
        extra, lack = self._look(copies=True)
        if lack and permit.promised_undo and permit.state == "open":
            self._abandon()
            why = StrataError("not_kept", f"The copy for undo failed. {lack}")
            findings = (failure(why)._replace(advice=_UNSPENT), *verdict.findings)
            failed = receipt("stop", self._call, verdict._replace(findings=findings), {})
            # It needs no new permit, so the message offers none.
            return stopped(findings, None)._replace(receipt=self._ledger.append(failed)[0].id)
        entry = appeal.redeem(extra)
        if entry is None:
            self._abandon()
            return None
        self._label(entry, permit.entry.record.data["stop"], permit.entry.id)
        return Decision(False, "", entry.id)

    def _ask(self, appeal: "Appeal", verdict: Verdict) -> Decision:
        """No hook fires between the owner's Yes and the call, so the copy is made now."""
        from operator_gate.snapshots.outlook import no_undo, possible

        extra, lack = self._look(copies=True)
        extra["undo"] = no_undo(lack) if lack else possible(self._doomed)
        entry = appeal.ask(extra)
        self._label(entry)
        return question(verdict.findings, entry)

    @cached_property
    def _doomed(self) -> "Doomed":
        from operator_gate.snapshots.doomed import Doomed

        return Doomed(self._verdict.steps, self._seen.world)

    def _look(self, *, copies: bool, notice: str = "") -> tuple[Json, str]:
        """Return what the receipt of a call that runs adds, and what its copy lacks."""
        extra, lack = self._seen.recorded(), ""
        if self._verdict.read_only or not (copies or self._config["snapshots.enabled"]):
            return extra, lack
        if copies:
            from operator_gate.snapshots.outlook import attempt, what_is_missing

            seconds = self._left(SECONDS_TO_COPY)
            looked, lack = attempt(seconds, lambda: self._copy(seconds, notice))
            if looked is not None and self._watch:
                return extra | looked, what_is_missing(self._watch, self._doomed, self._config)
        try:
            seconds = self._left(SECONDS_TO_LOOK)
            snapshot = within(seconds, lambda: self._new_watch().look(time.monotonic() + seconds))
        except Exception as error:  # a call does not wait for its snapshot
            snapshot = {"uncovered": [{"path": ".", "reason": f"the snapshot failed ({error})"}]}
        return extra | ({"snapshot": snapshot} if snapshot else {}), lack

    def _copy(self, seconds: float, notice: str) -> Json:
        until, watch = time.monotonic() + seconds * 0.8, self._new_watch()
        doomed = None if self._doomed.is_empty() else self._doomed
        snapshot = watch.look(until, doomed, notice)
        return ({"snapshot": snapshot} if snapshot else {}) | (
            {"trash": watch.id} if doomed else {}
        )

    def _new_watch(self) -> "Watch":
        from operator_gate.snapshots.targets import Targets
        from operator_gate.snapshots.watching import Watch

        call, verdict, world = self._call, self._verdict, self._seen.world
        is_read = all(finding.rule != ERROR.id for finding in verdict.findings)
        targets = Targets(call, verdict.steps, world, is_read=is_read)
        self._watch = Watch(call, call_key(call), session_name(call), targets, world, self._config)
        return self._watch

    def _label(self, entry: Entry, *others: str) -> None:
        if self._watch:
            self._watch.label(entry.seq, entry.id, *others)

    def _abandon(self) -> None:
        if self._watch:
            self._watch.abandon()

    def _left(self, at_most: float) -> float:
        return min(at_most, self._until - time.monotonic())


def _what_goes(findings: Sequence[Finding]) -> str:
    more = ", among others" if len(findings) > 1 else ""
    return f"Strata kept a copy, since this call {findings[0].reason}{more}." if findings else ""


def _for_want_of_copy(verdict: Verdict, lifted: Sequence[Finding], lack: str) -> Verdict:
    """What could have gone with a copy is stopped as any other loss."""
    advice = f"It could run with a complete copy, but there is none. {lack} Ask the owner."
    stops = (finding._replace(advice=advice) for finding in (*lifted, *verdict.spared))
    flags = (finding for finding in verdict.findings if not finding.stops)
    return verdict._replace(findings=(*stops, *flags))
