"""Stated links, gate receipts, and starts that lead nowhere."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from strata.errors import StrataError
from strata.memory import Memory
from tests.support.agent import ask, permit, receipt_in
from tests.support.coder import Coder


@pytest.fixture
def memory(shop):
    return Memory(cwd=shop)


def chain(memory, length):
    made = []
    for number in range(length):
        made.append(memory.remember(f"Step {number}", caused_by=made[-1:])["id"])
    return made


def ids(items):
    return [item["id"] for item in items]


def test_stated_links_are_followed_backward_with_their_path(memory, walk):
    first, second, third = chain(memory, 3)
    memory.remember("Step 2 is much like this", tags=["step"])
    causes = walk(third)["causes"]
    assert ids(causes) == [second, first]
    assert [(step["id"], step["edge"], step["summary"]) for step in causes[1]["path"]] == [
        (third, None, "Step 2"),
        (second, "caused_by", "Step 1"),
        (first, "caused_by", "Step 0"),
    ]
    assert "caused_by" in walk(first)["emptyBecause"]


def test_depth_and_limit_bound_it_and_say_so(memory, walk):
    last = chain(memory, 4)[-1]
    for options, count in (({"depth": 2}, 2), ({"limit": 1}, 1), ({"depth": 3, "limit": 3}, 3)):
        result = walk(last, **options)
        assert (len(result["causes"]), result["truncated"]) == (count, count < 3)
    with pytest.raises(StrataError, match="depth from 1"):
        walk(last, depth=0)


def test_a_cycle_ends_and_an_undone_link_is_gone(memory, walk):
    first, second, third = chain(memory, 3)
    receipt = memory.link(first, "caused_by", third)["receipt"]
    assert ids(walk(first)["causes"]) == [third, second]
    memory.undo(receipt)
    assert walk(first)["causes"] == []


def test_a_forgotten_cause_shows_no_text(memory, walk):
    first, second = chain(memory, 2)
    memory.forget(first)
    assert [cause["summary"] for cause in walk(second)["causes"]] == ["(erased)"]


def test_a_retracted_cause_is_marked(memory, walk):
    first, second = chain(memory, 2)
    memory.retract(first)
    assert "retracted" in walk(second)["causes"][0]["why"]


def test_a_memory_reaches_earlier_edits_of_its_file_and_no_further(memory, shop, walk):
    coder = Coder(shop)
    coder.write("tax.py")
    coder.run("echo 1 | tee -a cart.py tax.py")
    both = next(entry for entry in coder.entries if "change" in entry.record.data)
    noted = memory.remember("The cart broke", kind="failure", entities=["file:cart.py"])["id"]
    coder.write("cart.py")
    assert ids(walk(noted)["causes"]) == [both.id]


def test_a_permitted_call_walks_to_its_permit_its_stop_and_its_rule(shop, index, run, walk):
    (shop / "app.py").write_text("PORT = 2\n")
    stopped = ask(shop, "git reset --hard")
    stop = index.get(receipt_in(stopped))
    [rule] = walk(stop.id)["causes"]
    assert (rule["kind"], rule["id"]) == ("rule", stop.record.data["rule"])
    permit(stopped)
    assert ask(shop, "git reset --hard").returncode == 0
    ran = next(index.select(["permitted"]))
    causes = {cause["kind"]: cause for cause in walk(ran.id)["causes"]}
    assert [step["kind"] for step in causes["stop"]["path"]] == ["permitted", "permit", "stop"]
    assert causes["stop"]["id"] == stop.id and "rule" in causes
    assert "the stop that the permit answers" in run("strata", "causal-walk", ran.id).stdout


@pytest.mark.parametrize("start", [None, "", " \n", "the login page is slow", "test_unheard_of"])
def test_with_no_recorded_start_it_asks_for_a_report(walk, home, start):
    result = walk(start)
    assert (result["status"], result["causes"]) == ("needs_report", [])
    assert any("failing test's id" in line for line in result["missing"])
    assert not (home / ".strata").exists()


def test_a_report_is_asked_for_with_the_newest_failure(shop, walk):
    failed = Coder(shop).report("pytest", "FAILED t.py::test_a\n", 1)
    assert failed.id in walk(None)["missing"][-1]


@pytest.mark.parametrize(
    ("start", "code"),
    [
        ("0123456789abcdef", "unknown_id"),
        ("nope..main", "unknown_revision"),
        ("x" * 100_001, "too_large"),
    ],
    ids=["id", "range", "size"],
)
def test_the_command_refuses_a_bad_start(run, shop, start, code):
    done = run("strata", "causal-walk", start, "--json", cwd=shop)
    assert (done.returncode, json.loads(done.stdout)["error"]) == (1, code)


def test_a_terminal_obeys_nothing_in_a_summary(memory, run, shop):
    cause = memory.remember("one\nMissing: two \u202e")["id"]
    effect = memory.remember("three", caused_by=[cause])["id"]
    shown = run("strata", "causal-walk", effect, cwd=shop).stdout
    assert "one\\nMissing" in shown and "\u202e" not in shown


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*"./:-@{^\0\ud800 \n", "..", "main", "app.py", "1", "--all"])))
def test_any_start_gets_an_answer_or_a_refusal(walk, pieces):
    try:
        result = walk("".join(pieces))
    except StrataError as error:
        assert error.code in ("unknown_id", "unknown_revision")
    else:
        assert result["causes"] or result["emptyBecause"]
