"""A bisection from its start to its record: plan, ask, run, confirm, and write the proof down."""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile, pairwise
from typing import Literal, NamedTuple, TypedDict

from operator_gate.review.bisection.candidates import Candidate, candidates, reworked_by
from operator_gate.review.bisection.halving import (
    Ends,
    Result,
    Trial,
    Unproven,
    halve,
    suspect_files,
)
from operator_gate.review.bisection.rebuilt_copy import RebuiltCopy, judged
from operator_gate.snapshots.rebuilding import Past, Tree
from operator_gate.values import safe
from strata.causes import handles
from strata.causes.commits import find_commit
from strata.causes.failures import last_pass
from strata.errors import StrataError
from strata.index import Index, calls
from strata.record import Entry, Link, Record
from strata.system import paths
from strata.times import SECOND

_SHORTEST_LIMIT = 300  # seconds for one run, however quick the recorded one was
_SPARE_RUNS = 4  # beyond the halving: two for the ends, and up to two to confirm


class Proven(TypedDict):
    receipt: str | None  # of the call; None for what was done outside an agent
    paths: list[str]
    by: Literal["call", "commit", "outside"]
    commit: str | None
    command: str | None  # of the call
    summary: str
    proof: str  # the id of the proof's own record


class Bisection(TypedDict):
    proven: Proven | None
    runs: int
    candidates: int
    unprovenBecause: str | None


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


class Dialogue(NamedTuple):
    """How a bisection talks to whoever started it. By default it asks and says nothing."""

    confirm: Callable[[Plan], None] = lambda plan: None  # refuses by raising
    may_copy: Callable[[list[str]], bool] = lambda precious: False  # `.env` and its like
    report: Callable[[str], None] = lambda line: None


def bisect(
    index: Index, failed: Entry | None, start: str, command: str | None, dialogue: Dialogue
) -> Bisection:
    """Find the change that caused a recorded failure, which `start` named."""
    search, count = None, 0
    try:
        plan = _plan(index, failed, start, command)
        count = len(plan.changes)
        dialogue.confirm(plan)
        with tempfile.TemporaryDirectory(prefix="strata-bisect-") as scratch:
            copy = RebuiltCopy(index.ledger, plan.past, plan.root, paths.realpath(scratch))
            search = _Search(plan, copy, dialogue)
            culprit, files = search.find()
        proven = _record(index, plan, culprit, list(files), search.runs)
    except StrataError as error:
        if error.code not in ("unproven", "expired", "no_state"):
            raise
        runs = search.runs if search else 0
        return {"proven": None, "runs": runs, "candidates": count, "unprovenBecause": error.message}
    return {"proven": proven, "runs": search.runs, "candidates": count, "unprovenBecause": None}


def _plan(index: Index, failed: Entry | None, start: str, command: str | None) -> Plan:
    if failed is None:
        raise Unproven("The start is no recorded run of a check that failed. Give a failing test.")
    call = calls.receipt_of(index, failed)
    if call is None:
        raise Unproven("That run has no receipt, and so no snapshot. Run `strata init --guard`.")
    data, command = failed.record.data, command or _recorded_command(call)
    judged(command, call.record.data["cwd"], index.ledger)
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
    tests = data["failure"]["tests"]
    test = max(tests, key=lambda name: (name.endswith(start), start in name), default=None)
    return Plan(failed, call, test, command, past, changes)


def _recorded_command(call: Entry) -> str:
    data, instead = call.record.data, "Give the check yourself, with --command."
    if data.get("abridged"):
        raise Unproven(f"Part of the recorded command was masked or cut. {instead}")
    if "powershell" in data["tool"].lower():
        raise Unproven(f"The check ran in PowerShell, and a bisection runs bash. {instead}")
    return str(data["command"])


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


class _Search:
    def __init__(self, plan: Plan, copy: RebuiltCopy, dialogue: Dialogue) -> None:
        self._plan, self._copy, self._dialogue = plan, copy, dialogue
        self._states = [plan.changes[0].before, *(change.after for change in plan.changes)]
        self._seconds = max(_SHORTEST_LIMIT, 10 * (plan.failed.time - plan.call.time) / SECOND)
        self._results = [Result.GOOD, Result.BAD]  # in the order of the runs, from the two ends
        self._tried: dict[tuple[str, ...], Result] = {}
        self.runs = 0

    def find(self) -> tuple[Candidate, Sequence[str]]:
        self._ends = self._check_ends()
        culprit = self._first_lasting(0)
        files = suspect_files(culprit.paths, partial(self._with, culprit))
        if len(files) < len(culprit.paths) and not self._holds(culprit, files):
            files = culprit.paths
        # The last result is sought again. That is what exposes a test that fails by turns.
        sides = {Result.BAD: files, Result.GOOD: _without(culprit.paths, files)}
        has_repeated = any(one is other for one, other in pairwise(self._results))
        repeats = max(self._plan.usual_runs - self.runs, int(not has_repeated))
        for expected in sorted(sides, key=lambda side: side is not self._results[-1])[:repeats]:
            if self._with(culprit, sides[expected], again=True) is not expected:
                raise Unproven("The check gave two results on the same files, so it is flaky.")
        return culprit, files

    def _check_ends(self) -> Ends:
        """Make sure that the copy behaves as the project did. Precious files go in only if it
        does not without them."""
        test, copy = self._plan.test, self._copy
        what = "The check does not pass in a copy of the good state"
        run = good = self._run("the last good state", self._states[0])
        if not good.fails(test) and (good.passed or good.tests):
            ends = Ends(good, self._run("the failing state", self._states[-1]), test)
            if not ends.bad.fails(test):
                what, run = "The failure does not recur in a copy of its state", ends.bad
            elif ends.agree_with_the_record():
                return ends
        if copy.withheld and self._dialogue.may_copy(sorted(copy.withheld)):
            copy.include_precious()
            return self._check_ends()
        raise Unproven(f"{what} ({_ending(run)}). {_why_it_may_differ(copy)}")

    def _first_lasting(self, good: int) -> Candidate:
        """Halve from a good state. A fault that was fixed again is not the one that is sought."""
        changes = self._plan.changes
        good, bad = halve(good, len(changes), self._at)
        if bad - good > 1:
            raise Unproven(
                f"The cause is one of {bad - good} changes in a row, between which the check fails "
                f"in another way: {', '.join(map(_name, changes[good:bad][:10]))}."
            )
        for place in reworked_by(self._plan.past, changes[good], changes[bad:-1]):
            if self._at(bad + place + 1) is Result.GOOD:
                return self._first_lasting(bad + place + 1)
        return changes[good]

    def _holds(self, culprit: Candidate, files: Sequence[str]) -> bool:
        """Say whether these files alone bring the failure, and it goes without them."""
        others = _without(culprit.paths, files)
        return (
            self._with(culprit, files) is Result.BAD and self._with(culprit, others) is Result.GOOD
        )

    def _at(self, position: int) -> Result:
        what = f"the state after change {position} of {len(self._plan.changes)}"
        return self._read(self._run(what, self._states[position]))

    def _with(self, culprit: Candidate, files: Sequence[str], *, again: bool = False) -> Result:
        """Run on the state before the culprit, with some of its files applied."""
        key = tuple(files)
        if again or key not in self._tried:
            what = _with_some_of(culprit, len(files))
            self._tried[key] = self._read(self._run(what, culprit.before, culprit.after, files))
        return self._tried[key]

    def _read(self, run: Trial) -> Result:
        self._results.append(self._ends.read(run))
        return self._results[-1]

    def _run(
        self, what: str, tree: Tree, other: Tree | None = None, taken: Sequence[str] = ()
    ) -> Trial:
        self._copy.build(tree, other, taken)
        changed = (path for change in self._plan.changes for path in change.paths)
        if lacking := self._copy.missing.intersection(changed):
            raise Unproven(f"There is no copy of {min(lacking)}, which changed meanwhile.")
        run = self._copy.run(self._plan.command, self._plan.cwd, self._seconds)
        self.runs += 1
        self._dialogue.report(f"Run {self.runs}, {what}: {'passes' if run.passed else 'fails'}")
        return run


def _with_some_of(change: Candidate, taken: int) -> str:
    if 0 < taken < len(change.paths):
        return f"with {taken} of the {len(change.paths)} files of {_name(change)}"
    return f"just {'after' if taken else 'before'} {_name(change)}"


def _without(names: Sequence[str], left_out: Sequence[str]) -> list[str]:
    return sorted(set(names).difference(left_out))


def _ending(run: Trial) -> str:
    ending = "it ran out of time" if run.exit_code is None else f"exit {run.exit_code}"
    return f"{ending}: {safe(run.last_line, 200)}" if run.last_line else ending


def _why_it_may_differ(copy: RebuiltCopy) -> str:
    reasons = [
        "It may be flaky, or depend on a service, on a package that has changed, on git, on built "
        "files, or on the project's own folder, as some editable installs do."
    ]
    if copy.withheld:
        names = ", ".join(sorted(copy.withheld)[:5])
        reasons.append(f"Left out, for want of the owner's consent at a terminal: {names}.")
    if copy.missing:
        reasons.append(f"No snapshot holds {', '.join(sorted(copy.missing)[:5])}.")
    return " ".join(reasons)


def _name(change: Candidate) -> str:
    if change.commit:
        return f"commit {change.commit[:7]}"
    return f"call {change.calls[0].id}" if change.calls else "a change made outside any agent"


def _maker(index: Index, culprit: Candidate, files: list[str]) -> tuple[Entry, Entry] | None:
    """Return the receipt and the outcome of the call that made the change, if one did."""
    makers = []
    for receipt in culprit.calls:
        ends = [each for each in calls.outcomes_of(index, receipt) if "change" in each.record.data]
        for outcome in (each for each in ends if not each.record.data.get("outside")):
            listed = [c for c in outcome.record.data.get("changes", ()) if c["path"] in files]
            is_sure = not any(change.get("uncertain") for change in listed)
            if is_sure and (listed or len(culprit.calls) == 1):
                makers.append((receipt, outcome))
                break
    if culprit.calls and len(makers) != 1:
        raise Unproven(
            f"A change to {', '.join(files[:5])} causes the failure, but it is not certain who "
            f"made it. These calls were running: {', '.join(call.id for call in culprit.calls)}."
        )
    return makers[0] if makers else None


def _record(index: Index, plan: Plan, culprit: Candidate, files: list[str], runs: int) -> Proven:
    receipt, change = _maker(index, culprit, files) or (None, None)
    if culprit.commit:
        change = find_commit(index, culprit.commit) or change
    elif change is None:
        wanted = [handles.outside(plan.root), handles.file(files[0])]
        change = next(
            index.select(["outcome"], wanted, culprit.time, plan.failed.time, oldest_first=True),
            None,
        )
    what = _name(culprit._replace(calls=(receipt,) if receipt else ()))
    summary = f"{what} broke {plan.test or plan.failed.record.data['failure']['check']['runner']}"
    proof = {
        "failure": plan.failed.id,
        "test": plan.test,
        "receipt": receipt and receipt.id,
        "change": change and change.id,
        "commit": culprit.commit,
        "paths": [safe(path, 4096) for path in files],
        "made": min(culprit.time, plan.failed.time),
        "runs": runs,
    }
    links = [Link("explains", plan.failed.id), Link("explains", plan.call.id)]
    links += [Link("caused_by", each.id) for each in (receipt, change) if each]
    data = {"root": plan.root, "success": True, "proof": proof}
    record = Record("outcome", summary, data, (handles.proof(plan.root),), tuple(links))
    (entry,) = index.ledger.append(record)
    return {
        "receipt": receipt.id if receipt else None,
        "paths": files,
        "by": "commit" if culprit.commit else "call" if receipt else "outside",
        "commit": culprit.commit,
        "command": receipt.record.data["command"] if receipt else None,
        "summary": summary,
        "proof": entry.id,
    }
