import itertools
import math

import pytest

from operator_gate.review.bisection.halving import Ends, Result, Trial, halve

GOOD, BAD, UNCLEAR = Result
TEST = "tests/test_cart.py::test_total"


def run(exit_code, *failed):
    summary = f"{len(failed)} failed in 0.1s" if failed else "3 passed in 0.1s"
    return Trial.of(exit_code, "".join(f"FAILED {name}\n" for name in failed) + summary)


@pytest.mark.parametrize("count", range(1, 40))
def test_every_culprit_is_found_in_the_fewest_runs(count):
    for culprit in range(1, count + 1):
        tried = []

        def result_at(position, culprit=culprit, tried=tried):
            tried.append(position)
            return BAD if position >= culprit else GOOD

        assert halve(0, count, result_at) == (culprit - 1, culprit)
        assert len(tried) <= math.ceil(math.log2(count))


def test_states_that_cannot_be_judged_widen_the_answer_and_never_move_it():
    for culprit, hidden in itertools.product(range(1, 8), itertools.product((0, 1), repeat=6)):
        truth = [GOOD] * culprit + [BAD] * (8 - culprit)
        seen = [
            UNCLEAR if hide else each for each, hide in zip(truth, (0, *hidden, 0), strict=True)
        ]
        good, bad = halve(0, 7, seen.__getitem__)
        assert good < culprit <= bad and set(seen[good + 1 : bad]) <= {UNCLEAR}


@pytest.mark.parametrize(
    ("seen", "result"),
    [
        (run(0), GOOD),
        (run(1, TEST), BAD),
        (run(0, "test_cart.py::test_total"), BAD),  # behind a pipe, and in its own folder
        (run(1, "tests/test_tax.py::test_rate"), UNCLEAR),
        (Trial.of(0, "ImportError while loading conftest"), UNCLEAR),
        (Trial.of(None, ""), UNCLEAR),
    ],
)
def test_a_run_is_read_against_both_ends(seen, result):
    assert Ends(run(0), run(1, TEST), TEST).read(seen) is result


def test_a_test_that_always_fails_is_no_obstacle_unless_it_hides_this_one():
    old = "tests/test_tax.py::test_rate"
    ends = Ends(run(1, old), run(1, old, TEST), TEST)
    assert ends.agree_with_the_record() and ends.read(run(1, old)) is GOOD
    assert not Ends(run(1, old), run(1, TEST), TEST).agree_with_the_record()
