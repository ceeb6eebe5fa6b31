"""Decide on a call by which something may be lost: the stop, the permit and the copy for undo.

Copies are made outside the append lock, since every other agent on the machine waits for that.
"""

import time

from operator_gate.call import ToolCall
from operator_gate.decision import Decision, stopped, warning
from operator_gate.judge import Assessment, Verdict
from operator_gate.records.binding_key import binding_key
from operator_gate.records.permits import Permit, bind, find_permit, spend_record
from operator_gate.records.receipts import receipt
from operator_gate.rules import traits
from operator_gate.rules.error import ERROR, failure
from operator_gate.trash.bundles import Bundle, erase
from operator_gate.trash.keeping import SECONDS_TO_COPY, SECONDS_TO_LOOK, keep, no_undo, outlook
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json, Link

_UNSPENT = "The permit promised undo, and is still unspent. Mend the cause and resend the call."
_NEEDS_COPY = "The session's own files go only after a copy. Move them with `strata trash` instead."


class Stakes:
    """`until` is the monotonic time by which all looking and copying must end."""

    def __init__(self, call: ToolCall, seen: Assessment, ledger: Ledger, until: float) -> None:
        self._call, self._seen, self._ledger, self._until = call, seen, ledger, until

    def copy_and_run(self, *, shadow: bool) -> Decision:
        """Let the call run, unless it passed on the strength of a copy that then fails."""
        verdict = self._seen.verdict
        faults = [finding for finding in verdict.findings if finding.rule == ERROR.id]
        copy, message = None, warning(faults[0]) if faults else ""
        try:
            copy = self._copy()
        except StrataError as error:
            if self._seen.world.spared_own and not shadow:
                return self._stop_unless_permitted(self._failed(error, _NEEDS_COPY), error)
            message = message or warning(failure(error))
        extra = self._seen.recorded() | _naming(copy)
        if verdict.verdict == "stop" and shadow:
            extra["shadowed"] = True
        kind = "flag" if verdict.findings else "pass"
        (entry,) = self._ledger.append(receipt(kind, self._call, verdict, extra))
        if copy:
            copy.label(entry.id)
        return Decision(False, message, entry.id)

    def stop_unless_permitted(self) -> Decision:
        return self._stop_unless_permitted(self._seen.verdict, None)

    def _stop_unless_permitted(self, verdict: Verdict, copy_error: StrataError | None) -> Decision:
        permit = find_permit(self._ledger, self._call, verdict.findings)
        if permit and (decision := self._run_permitted(verdict, permit)):
            return decision
        binding = bind(self._call, verdict.findings, binding_key(self._ledger))
        extra: Json = {"binding": binding, "facts": {"stopped": True}}
        if copy_error:
            extra["undo"] = no_undo(copy_error.message)
        elif not any(traits(finding.rule).owner_only for finding in verdict.findings):
            extra["undo"] = outlook(verdict.steps, self._seen.world, self._left(SECONDS_TO_LOOK))
        (entry,) = self._ledger.append(receipt("stop", self._call, verdict, extra))
        return stopped(verdict.findings, entry.id)

    def _run_permitted(self, verdict: Verdict, permit: Permit) -> Decision | None:
        """Spend the permit. Return None if another call has spent it meanwhile."""
        granted, copy = permit.entry.record.data, None
        try:
            if permit.state == "open":  # else the call's first firing has made the copy
                copy = self._copy()
        except StrataError as error:
            if granted["undo"]:
                return self._stop_for_want_of_copy(error)
        extra = {"facts": self._seen.facts | {"permitted": True}} | _naming(copy)
        with self._ledger.transaction() as txn:
            if current := find_permit(self._ledger, self._call, verdict.findings):
                if current.state == "open":
                    txn.add(spend_record(current, self._call))
                links = (Link("permit", current.entry.id),)
                txn.add(receipt("permitted", self._call, verdict, extra, links))
        if current is None:
            if copy:
                erase(copy.folder)
            return None
        if copy:
            copy.label(txn.entries[-1].id, granted["stop"], current.entry.id)
        return Decision(False, "", txn.entries[-1].id)

    def _stop_for_want_of_copy(self, error: StrataError) -> Decision:
        failed = self._failed(error, _UNSPENT)
        (entry,) = self._ledger.append(receipt("stop", self._call, failed, {}))
        return stopped(failed.findings, None)._replace(receipt=entry.id)  # it needs no new permit

    def _failed(self, error: StrataError, advice: str) -> Verdict:
        verdict = self._seen.verdict
        return verdict._replace(
            findings=(failure(error)._replace(advice=advice), *verdict.findings)
        )

    def _copy(self) -> Bundle | None:
        return keep(self._seen.verdict.steps, self._seen.world, self._left(SECONDS_TO_COPY))

    def _left(self, at_most: float) -> float:
        return min(at_most, self._until - time.monotonic())


def _naming(copy: Bundle | None) -> Json:
    return {"trash": copy.id} if copy else {}
