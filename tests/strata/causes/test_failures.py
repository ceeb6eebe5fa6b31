"""From a failing check to the changes since it last passed."""

import json

import pytest

from strata.causes.gather import gather
from strata.memory import Memory
from tests.support.agent import make_project, stored_bytes
from tests.support.coder import Coder, HookedCoder, commit, git

TEST = "tests/test_cart.py::test_total"
PASSED = "3 passed in 0.01s\n"


def failure(*frames, test=TEST):
    stack = "".join(f"{frame}: in f\n" for frame in ("tests/test_cart.py:4", *frames))
    return f"____ test ____\n{stack}FAILED {test} - boom\n1 failed in 0.01s\n"


def ids(causes):
    return [cause["id"] for cause in causes]


@pytest.fixture
def coder(shop):
    coder = Coder(shop)
    coder.write("tests/test_cart.py")
    coder.write("cart.py")
    coder.report("pytest", PASSED)
    return coder


def test_real_hooks_and_a_real_test_run(shop, run):
    coder = HookedCoder(shop)
    coder.write("cart.py", "def total():\n    return 3\n")
    coder.write("test_cart.py", "import cart\ndef test_total():\n    assert cart.total()\n")
    assert coder.run("pytest -q").exit_code == 0
    coder.write("cart.py", "def total():\n    return 1 / 0\n")
    coder.write("notes.md")
    assert coder.run("python -m pytest -q 2>&1 | tail -20").exit_code == 0

    found = json.loads(run("strata", "causal-walk", "test_total", "--json", cwd=shop).stdout)
    assert [cause["summary"] for cause in found["causes"]] == ["edit: cart.py", "edit: notes.md"]
    tree = run("strata", "causal-walk", "cart.py:2", cwd=shop).stdout
    assert "├─ 1. edit: cart.py" in tree and "└─ 2. edit: notes.md" in tree
    assert "hypotheses" in tree and found["causes"][0]["receipts"][1] in tree


def test_named_changes_lead_then_the_nearer_the_rarer_and_the_newer(coder, walk):
    inner, outer = coder.write("tax.py"), coder.write("cart.py", "Y = 2\n")
    rare, busy, busy_again = coder.write("a.py"), coder.write("b.py"), coder.write("b.py", "\n")
    coder.report("pytest", failure("cart.py:3", "tax.py:9"), 1)
    result = walk(TEST)
    assert ids(result["causes"]) == [e.id for e in (inner, outer, rare, busy_again, busy)]
    assert result == walk(TEST)
    assert "tax.py" in result["causes"][0]["why"] and result["causes"][0]["hypothesis"]


def test_every_way_to_name_a_failure_starts_from_it(coder, shop, walk):
    edit = coder.write("cart.py", "Y = 2\n")
    edit_receipt = coder.receipt
    failed = coder.report("pytest", failure("cart.py:3"), 1)
    for start in (
        *(TEST, "test_total", f"FAILED {TEST} - boom", failed.id, failed.id[:8].upper()),
        *("cart.py:3", "./cart.py:3:7", f"{shop}/cart.py:3", coder.receipt),
        *('  File "/srv/app/cart.py", line 3, in f', "    at total (cart.py:3:1)"),
    ):
        [cause] = walk(start)["causes"]
        assert cause["receipts"] == [edit.id, edit_receipt], start
        assert [step["edge"] for step in cause["path"]] == [None, "changed_before"]
    assert ids(walk("../cart.py:3", cwd=shop / "tests")["causes"]) == [edit.id]


@pytest.mark.parametrize("typed", ["test_cart.Cart.test_total", "Cart.test_total", "test_total"])
def test_a_dotted_test_id_answers_to_its_end(coder, walk, typed):
    coder.report("python -m unittest", "Ran 1 test in 0.001s\n\nOK\n")
    edit = coder.write("cart.py", "Y = 2\n")
    output = "FAIL: test_total (test_cart.Cart.test_total)\n\nFAILED (failures=1)\n"
    coder.report("python -m unittest", output, 1)
    assert ids(walk(typed)["causes"]) == [edit.id]


def test_changes_count_from_any_host_but_only_this_checkout(coder, shop, home, walk):
    edit = Coder(shop, host="codex", session="other").write("cart.py", "Y = 2\n")
    elsewhere = Coder(make_project(home, "blog"))
    elsewhere.write("cart.py")
    elsewhere.report("pytest", PASSED)
    coder.report("pytest", failure("cart.py:3"), 1)
    assert ids(walk(TEST)["causes"]) == [edit.id]


@pytest.mark.parametrize(
    ("command", "counts"),
    [
        ("pytest -x -q --tb short", True),
        ("python -m pytest tests", True),
        ("uv run pytest", True),
        (f"pytest {TEST}", True),
        ("cd tests && pytest test_cart.py", True),
        ("pytest tests/test_other.py", False),
        ("pytest -k other", False),
        ("pytest --collect-only", False),
        ("ruff check .", False),
    ],
)
def test_only_a_pass_that_ran_the_test_closes_the_window(coder, walk, command, counts):
    edit = coder.write("cart.py", "Y = 2\n")
    coder.report(command, PASSED)
    coder.report("pytest", failure("cart.py:3"), 1)
    result = walk(TEST)
    assert ids(result["causes"]) == ([] if counts else [edit.id])
    assert ("flaky" in result.get("emptyBecause", "")) == counts


def test_an_edit_after_the_failure_was_first_seen_comes_last(coder, walk):
    culprit = coder.write("rates.py")
    coder.report("pytest", failure("cart.py:3"), 1)
    attempt = coder.write("cart.py", "Y = 2\n")
    coder.report("pytest", failure("cart.py:3"), 1)
    assert ids(walk(TEST)["causes"]) == [culprit.id, attempt.id]


def test_an_install_leads_when_the_stack_ends_in_its_package(coder, walk):
    install = coder.report("uv pip install left-pad==2")
    coder.run("echo 'Z = 1' >> other.py")
    coder.report("pytest", failure("/v/site-packages/left_pad/core.py:8"), 1)
    causes = walk(TEST)["causes"]
    assert [cause["kind"] for cause in causes] == ["install", "write"]
    assert causes[0]["id"] == install.id


def test_a_recurring_failure_offers_the_earlier_fix(coder, walk):
    coder.report("pytest", failure("cart.py:3"), 1)
    fix = coder.write("cart.py", "FIXED = 1\n")
    passed = coder.report("pytest", PASSED)
    assert ids(walk(passed.id)["causes"]) == [fix.id]
    again = coder.write("cart.py", "BROKEN = 1\n")
    coder.report("pytest", failure("cart.py:5"), 1)
    result = walk(TEST)
    assert (ids(result["causes"]), ids(result["earlierFixes"])) == ([again.id], [fix.id])
    coder.report("pytest", failure(test="tests/test_cart.py::test_new"), 1)
    assert walk("test_new")["earlierFixes"] == []


def test_commits_that_no_agent_made_are_asked_for_then_offered(coder, shop, index, walk):
    commit(shop, "Keep the work")
    coder.report("pytest", PASSED)
    culprit = commit(shop, "Round prices", "cart.py")
    later = commit(shop, "Docs", "README.md")
    coder.report("pytest", failure("cart.py:3"), 1)
    [advice] = walk(TEST)["missing"]
    assert f"strata gather --repo {shop} --worked-in" in advice
    gather(index, repo=shop)
    result = walk(TEST)
    assert [cause["sha"] for cause in result["causes"]] == [culprit, later]
    assert result["missing"] == []


def test_the_owners_edit_is_a_cause_even_in_a_file_that_an_agent_committed(coder, shop, walk):
    coder.run("git add . && git commit -m Cart")
    (shop / "cart.py").write_text("MINE = 1\n")
    coder.report("pytest", failure("cart.py:3"), 1)
    assert walk(TEST)["causes"][0]["kind"] == "outside"


def test_committing_tested_work_does_not_outrank_the_edit_that_broke_it(coder, walk):
    coder.write("tax.py")
    coder.report("pytest", PASSED)
    committing = coder.run("git add . && git commit -m Tax")
    edit = coder.write("cart.py", "Y = 2\n")
    coder.report("pytest", failure("cart.py:3", "tax.py:9"), 1)
    first, second = walk(TEST)["causes"]
    assert first["id"] == edit.id
    assert second["kind"] == "commit" and committing.id in second["receipts"]


def test_a_test_is_found_from_outside_any_checkout_but_not_from_another(coder, home, walk):
    edit = coder.write("cart.py", "Y = 2\n")
    coder.report("pytest", failure("cart.py:3"), 1)
    assert ids(walk(TEST, cwd=home)["causes"]) == [edit.id]
    assert walk(TEST, cwd=make_project(home, "blog"))["status"] == "needs_report"


def test_a_checkout_is_a_change_to_the_files_that_differ(coder, shop, walk):
    commit(shop, "Keep the work")
    git(shop, "switch", "-c", "next")
    commit(shop, "Round prices", "cart.py")
    coder.report("pytest", PASSED)
    coder.run("git checkout main")
    coder.report("pytest", failure("cart.py:3"), 1)
    assert [cause["summary"] for cause in walk(TEST)["causes"]] == ["checkout: cart.py"]


def test_a_memory_that_names_a_failing_file_follows_the_changes(coder, shop, walk):
    memory = Memory(cwd=shop)
    note = memory.remember("Totals are in cents", entities=["file:cart.py"])["id"]
    memory.remember("About the cart.py of old", entities=["file:old/cart.py"])
    edit = coder.write("other.py")
    coder.report("pytest", failure("cart.py:3"), 1)
    assert ids(walk(TEST)["causes"]) == [edit.id, note]


def test_with_no_pass_on_record_it_says_so_and_writes_nothing(shop, home, index, walk):
    coder = Coder(shop)
    edit = coder.write("cart.py")
    coder.report("pytest", failure("cart.py:3"), 1)
    head = index.ledger.head()
    result = walk(TEST)
    assert ids(result["causes"]) == [edit.id]
    assert "No earlier pass" in result["missing"][0]
    assert index.ledger.head() == head and b"boom" not in stored_bytes(home)


@pytest.mark.parametrize("typed", [TEST, f"./{TEST}", "test_cart.py::test_total", "test_total"])
def test_a_test_is_the_same_from_whichever_folder_it_ran(coder, walk, typed):
    coder.report("pytest", failure(), 1)
    mend = coder.write("cart.py", "Y = 2\n")
    coder.report("pytest", PASSED)
    edit = coder.write("cart.py", "Y = 3\n")
    coder.report("cd tests && pytest", failure(test="test_cart.py::test_total"), 1)
    found = walk(typed)
    assert (ids(found["causes"]), ids(found["earlierFixes"])) == ([edit.id], [mend.id])


def test_a_whole_id_is_not_taken_for_the_end_of_another(coder, walk):
    meant = coder.report("pytest", failure(), 1)
    coder.report("pytest", failure(test=f"api/{TEST}"), 1)
    assert walk(TEST)["start"]["id"] == meant.id
