"""What a bisection will do: which command it reruns, over which changes, following which test."""

from itertools import dropwhile
from typing import NamedTuple

from operator_gate.review.bisection.candidates import Candidate, candidates
from operator_gate.review.bisection.halving import Unproven
from operator_gate.review.bisection.rebuilt_copy import judged
from operator_gate.review.bisection.recorded_command import recorded_check
from operator_gate.snapshots.rebuilding import Past
from strata.causes.failures import last_pass
from strata.index import Index, calls
from strata.record import Entry

_SPARE_RUNS = 4  # beyond the halving: two for the ends, and up to two to confirm


class Plan(NamedTuple):
    failed: Entry
    call: Entry  # the receipt of the call that failed
    test: str | None  # the one that is followed, if the failure names any
    command: str
    past: Past
    changes: list[Candidate]

    @property
    def root(self) -> str:
        return str(self.failed.record.data["root"])

    @property
    def cwd(self) -> str:
        return str(self.call.record.data["cwd"])

    @property
    def usual_runs(self) -> int:
        return len(self.changes).bit_length() - 1 + _SPARE_RUNS


def make_plan(index: Index, failed: Entry | None, start: str, command: str | None) -> Plan:
    if failed is None:
        raise Unproven("The start is no recorded run of a check that failed. Give a failing test.")
    call = calls.receipt_of(index, failed)
    if call is None:
        raise Unproven("That run has no receipt, and so no snapshot. Run `strata init --guard`.")
    data = failed.record.data
    past = Past(index.ledger.path, data["root"])
    passed = last_pass(index, failed)
    good = _good_call(index, past, passed, call)
    changes = candidates(index, past, data["root"], good, call)
    edits = (each for each in calls.outcomes_of(index, good) if "change" in each.record.data)
    if passed and any(edit.seq < passed.seq for edit in edits):
        # It passed only after that call's own changes, as in `fix && pytest`.
        changes = list(dropwhile(lambda change: good in change.calls, changes))
    if not changes:
        raise Unproven(
            "No file that a snapshot holds changed before the failure. The cause may be an "
            "installed package, the environment, a service, or a flaky test."
        )
    changed = {path for change in changes for path in change.paths}
    command = command or recorded_check(call, failed, changed, index.ledger.path)
    judged(command, call.record.data["cwd"], index.ledger)
    tests = data["failure"]["tests"]
    test = max(tests, key=lambda name: (name.endswith(start), start in name), default=None)
    return Plan(failed, call, test, command, past, changes)


def _good_call(index: Index, past: Past, passed: Entry | None, call: Entry) -> Entry:
    """Return the call in which the check last passed; failing that, the session's first."""
    recorded = {id_ for id_, _ in past.calls()}
    if call.id not in recorded:
        raise Unproven(
            "There is no snapshot of the failing run: it has expired, or none was taken."
        )
    good = passed and calls.receipt_of(index, passed)
    if good and good.id in recorded:
        return good
    session = [handle for handle in call.record.handles if handle.startswith("session:")]
    since = passed.time if passed else None
    earlier = index.select(calls.RAN, session, since, call.time, oldest_first=True)
    return next((each for each in earlier if each.id in recorded), call)
