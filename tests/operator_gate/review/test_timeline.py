import json

import pytest

from operator_gate.api import Gate
from operator_gate.call import Shell, ToolCall
from operator_gate.mode import set_mode
from operator_gate.records.outcomes import CallResult, record_outcome
from operator_gate.review.recap import recap
from operator_gate.review.timeline import sessions
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.memory import Author, Memory
from tests.support.agent import make_project
from tests.support.coder import Coder
from tests.support.fortnight import attempt, days_ago
from tests.support.night import FAILING, work_a_night


def ids(found):
    return [row["id"] for row in found["sessions"]]


@pytest.mark.slow
def test_a_session_is_told_in_order(shop, run, index):
    stop = work_a_night(shop)
    told = json.loads(run("strata", "sessions", "last", "--json", cwd=shop).stdout)
    assert [call["time"] for call in told["calls"]] == sorted(
        call["time"] for call in told["calls"]
    )
    assert [call["verdict"] for call in told["calls"]].count("stop") == told["stops"] == 1
    assert [(f["path"], f["change"], f["added"], f["removed"]) for f in told["files"]] == [
        ("src/cart.py", "modified", 3, 1),
        ("src/tax.py", "modified", 1, 1),
        ("tests/test_discount.py", "added", 5, 0),
    ]
    assert told["failing"][0]["tests"] == [FAILING] and told["waiting"][0]["id"] == stop
    assert (len(told["commits"]), len(told["memories"])) == (1, 1)
    (row,) = sessions(index)["sessions"]
    assert (row["calls"], row["stops"], row["files"]) == (len(told["calls"]), 1, 3)

    text = run("strata", "sessions", told["id"][:4]).stdout
    expected = [
        "3 reads",
        "subagent ",
        "  │ ",
        "+3 -1",
        "committed",
        "saved a memory",
        f"allow {stop}",
    ]
    assert [words for words in expected if words not in text] == []
    for view in ("board", "letter"):
        assert "src/tax.py" in run("strata", view).stdout.partition("What changed")[2]
    lines = "\n".join(recap(index, str(shop), "another"))
    assert all(words in lines for words in ("3 files", FAILING, "git push"))
    assert recap(index, str(shop), told["id"]) == []


def test_a_call_that_ran_in_shadow_mode_says_that_it_would_be_stopped(shop, run):
    set_mode(Ledger(), "shadow")
    Coder(shop).report("git push --force origin main")
    assert "would stop: OP-004" in run("strata", "sessions", "s1").stdout


def test_a_call_that_was_undone_says_so(shop, index):
    coder = Coder(shop)
    coder.write("a.py")
    undone = Gate().undo(coder.receipt, cwd=shop)["receipt"]
    assert [undo["id"] for undo in sessions(index, "s1")["calls"][0]["undos"]] == [undone]


def test_a_file_that_came_and_went_is_not_among_the_sessions_changes(shop, index):
    coder = Coder(shop)
    for name in ("kept.py", "scratch.py"):
        coder.write(name)
    coder.run("rm scratch.py")
    assert [file["path"] for file in sessions(index, "s1")["files"]] == ["kept.py"]


def test_a_call_that_the_host_never_ran_is_not_told_as_if_it_had(shop, index):
    Coder(shop).write("a.py")
    for command in ("echo x >> a.py", "git push --force origin main"):
        attempt(shop, command, session="s1")
    assert [call["unreported"] for call in sessions(index, "s1")["calls"]] == [False, True, False]


def test_without_the_guard_a_session_is_told_from_its_outcomes(shop, index):
    for command, output in (("echo x > a.txt; pytest", f"FAILED {FAILING}"), ("ls", "")):
        call = ToolCall(Shell(command), str(shop), "Bash", None, "codex", "bare", command)
        record_outcome(call, CallResult(int(bool(output)), output=output), index.ledger)
    (row,) = sessions(index, project=str(shop))["sessions"]
    assert (row["id"], row["host"], row["calls"], row["files"]) == ("bare", "codex", 2, 1)
    assert [call["verdict"] for call in sessions(index, "ba")["calls"]] == [None, None]
    assert FAILING in "".join(recap(index, str(shop), ""))


def test_the_list_is_filtered_and_paged_newest_first(shop, home, index):
    blog = make_project(home, "blog")
    with days_ago(3):
        Coder(shop, "codex", "old").report("ls")
        Coder(shop, "claude", "long").report("ls")
    Coder(blog, "claude", "other").report("ls")
    attempt(shop, "npm publish", session="long")
    assert ids(sessions(index)) == ["long", "other", "old"]
    assert ids(sessions(index, since="1d")) == ["long", "other"]
    assert ids(sessions(index, host="Codex")) == ["old"]
    assert (
        ids(sessions(index, project="blog")) == ids(sessions(index, project=str(blog))) == ["other"]
    )
    assert sessions(index, project="log")["total"] == 0
    page = sessions(index, limit=1, offset=1)
    assert (ids(page), page["total"]) == (["other"], 3)
    assert [sessions(index, "last", cwd=str(at))["id"] for at in (blog, home)] == ["other", "long"]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"session": "ab"}, "ambiguous"),
        ({"session": "zz\udcff"}, "unknown_session"),
        ({"session": ""}, "unknown_session"),
        ({"session": "abc", "host": "claude"}, "bad_argument"),
        ({"since": "someday"}, "bad_time"),
        ({"limit": -1}, "bad_limit"),
    ],
)
def test_bad_requests_are_refused(shop, index, asked, code):
    for name in ("abc", "abcd"):
        attempt(shop, "ls", session=name)
    assert sessions(index, "abc")["id"] == "abc"
    with pytest.raises(StrataError) as refusal:
        sessions(index, **asked)
    assert refusal.value.code == code


def test_a_forgotten_session_leaves_no_name_in_the_index(shop, home, index):
    coder = Coder(shop, session="private-session")
    outcome = coder.write("private-file.txt")
    attempt(shop, "ls", session="kept")
    assert sessions(index)["total"] == 2
    Memory(author=Author.owner()).forget(coder.receipt, outcome.id)
    assert ids(sessions(index)) == ["kept"]
    index.catch_up()
    assert not any(
        b"private-" in file.read_bytes() for file in (home / ".strata/index").glob("*.db")
    )
