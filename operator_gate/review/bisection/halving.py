"""The search itself, and how one run of a check is read. Nothing here does I/O."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from strata.causes.signature import Signature
from strata.errors import StrataError


class Unproven(StrataError):
    """The bisection ends with no proof. This is an answer, and its message says why."""

    def __init__(self, why: str) -> None:
        super().__init__("unproven", why)


class Result(Enum):
    GOOD = "passes"
    BAD = "fails"
    UNCLEAR = "fails in another way"


class Trial(NamedTuple):
    """What is kept of one run of the check."""

    exit_code: int | None  # None if it ran out of time
    says_failed: bool
    says_passed: bool
    tests: frozenset[str]  # that failed
    innermost: str | None  # the file of the first failure's innermost frame
    last_line: str

    @classmethod
    def of(cls, exit_code: int | None, output: str) -> "Trial":
        said = Signature(output)
        innermost = said.frames[0][0] if said.frames else None
        last_line = output.strip().rpartition("\n")[2]
        tests = frozenset(said.tests)
        return cls(exit_code, said.says_failed, said.says_passed, tests, innermost, last_line)

    @property
    def passed(self) -> bool:
        """A pipe may hide the exit code, so what the output says counts too."""
        return self.exit_code == 0 and not self.says_failed

    def fails(self, test: str | None) -> bool:
        """Say whether this test failed, or with none, the check. A recorded id may have gained
        the folder in which the check ran."""
        if test is None:
            return self.exit_code is not None and not self.passed
        return any(test == name or test.endswith(f"/{name}") for name in self.tests)


class Ends(NamedTuple):
    """The runs on the two ends, against which every other is read."""

    good: Trial
    bad: Trial
    test: str | None

    def agree_with_the_record(self) -> bool:
        """Other tests may fail throughout, as long as they do not keep this one from running."""
        only_others = self.test and self.good.tests and self.good.tests < self.bad.tests
        return not self.good.fails(self.test) and bool(self.good.passed or only_others)

    def read(self, run: Trial) -> Result:
        if run.fails(self.test):
            is_same = self.test or run.innermost == self.bad.innermost
            return Result.BAD if is_same else Result.UNCLEAR
        is_as_good = run.passed and (run.says_passed or not self.good.says_passed)
        only_others = run.tests and run.tests == self.good.tests
        return Result.GOOD if is_as_good or only_others else Result.UNCLEAR


def halve(good: int, bad: int, result_at: Callable[[int], Result]) -> tuple[int, int]:
    """Narrow a good position and a later bad one, until nothing between them can be judged.

    They end as neighbours, unless every position between them is unclear.
    """
    unclear: set[int] = set()
    while untried := [at for at in range(good + 1, bad) if at not in unclear]:
        middle = untried[len(untried) // 2]
        result = result_at(middle)
        if result is Result.UNCLEAR:
            unclear.add(middle)
        good, bad = (
            (middle if result is Result.GOOD else good),
            (middle if result is Result.BAD else bad),
        )
    return good, bad


def suspect_files(
    files: Sequence[str], result_with: Callable[[Sequence[str]], Result]
) -> Sequence[str]:
    """Apply ever more of a change's files, and return those at which the check turns bad."""
    good, bad = halve(0, len(files), lambda count: result_with(files[:count]))
    return files[good:bad]
