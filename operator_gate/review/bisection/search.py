"""Run the check on one state after another, until one change and its files are left."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from operator_gate.review.bisection.candidates import Candidate, reworked_by
from operator_gate.review.bisection.halving import (
    Ends,
    Result,
    Trial,
    Unproven,
    halve,
    suspect_files,
)
from operator_gate.review.bisection.plan import Plan
from operator_gate.review.bisection.rebuilt_copy import RebuiltCopy
from operator_gate.snapshots.rebuilding import Tree
from operator_gate.values import safe
from strata.times import SECOND

_SHORTEST_LIMIT = 300  # seconds for one run, however quick the recorded one was


class Dialogue(NamedTuple):
    """How a bisection talks to whoever started it. By default it asks and says nothing."""

    confirm: Callable[[Plan], None] = lambda plan: None  # refuses by raising
    may_copy: Callable[[list[str]], bool] = lambda precious: False  # `.env` and its like
    report: Callable[[str], None] = lambda line: None


class Search:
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
                f"in another way: {', '.join(each.name for each in changes[good:bad][:10])}."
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
        return f"with {taken} of the {len(change.paths)} files of {change.name}"
    return f"just {'after' if taken else 'before'} {change.name}"


def _without(names: Sequence[str], left_out: Sequence[str]) -> list[str]:
    return sorted(set(names).difference(left_out))


def _ending(run: Trial) -> str:
    ending = "it ran out of time" if run.exit_code is None else f"exit {run.exit_code}"
    return f"{ending}: {safe(run.last_line, 200)}" if run.last_line else ending


def _why_it_may_differ(copy: RebuiltCopy) -> str:
    reasons = [
        "It may be flaky, or depend on a service, on a package that has changed, on git, on built "
        "files, or on the project's own folder, as some editable installs do. If the command does "
        "more than check, or must build first, give another with --command."
    ]
    if copy.withheld:
        names = ", ".join(sorted(copy.withheld)[:5])
        reasons.append(f"Left out, for want of the owner's consent at a terminal: {names}.")
    if copy.missing:
        reasons.append(f"No snapshot holds {', '.join(sorted(copy.missing)[:5])}.")
    return " ".join(reasons)
