"""A session may clear up after itself. Each call is put to the gate, and then really run."""

import os
import time

import pytest

from operator_gate.call import EditFile, Shell, ToolCall, WriteFile
from operator_gate.gate import guard
from operator_gate.trash.undoing import undo
from operator_gate.world import own
from strata.ledger import Ledger
from tests.support.trees import repository, sh, snapshot, write


@pytest.fixture
def project(home):
    folder = repository(home / "shop")
    write(folder, {"notes/idea.md": "the owner's", "loose.txt": "the owner's"})
    time.sleep(0.05)  # the owner's files are from before the session
    return folder


def stopped(project, action, session="one"):
    action = Shell(action) if isinstance(action, str) else action
    return guard(ToolCall(action, str(project), session=session), Ledger()).stop


def do(project, *commands):
    for command in commands:
        assert not stopped(project, command), command
        sh(project, command)


@pytest.mark.parametrize("place", ["probe", "../probe"])
@pytest.mark.parametrize(
    "making",
    [
        ["mkdir -p @/deep", "echo a > @/deep/a.txt", "echo b >> @/deep/a.txt", "touch @/b"],
        ["mkdir @ && date > @/when.txt && cp src/app.py @/"],
        ["cp -r src @", "sed -i.bak s/1/22/ @/app.py"],
        ["cp -Rp notes @"],
        ["git clone . @", "echo A=1 > @/.env"],
        ["git worktree add @", "echo a > @/a.txt", "echo b >> @/src/app.py"],
        ["mkdir @ && echo a > @/a.txt", "mv @/a.txt @/b.txt"],
    ],
)
def test_a_session_removes_what_it_made_and_nothing_else(project, place, making):
    do(project, *(command.replace("@", place) for command in making))
    assert stopped(project, f"rm -rf {place}", session="two")
    assert stopped(project, f"rm -rf {place} notes")
    assert not stopped(project, f"rm -rf {place}")


def test_file_tools_count_and_the_delete_can_be_undone(project):
    assert not stopped(project, WriteFile("probe/a.py", "one\n"))
    write(project, {"probe/a.py": "one\n"})
    assert not stopped(project, EditFile("probe/a.py", (("one", "three"),)))
    write(project, {"probe/a.py": "three\n"})
    before = snapshot(project)
    do(project, "rm -r probe")
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


@pytest.mark.slow
@pytest.mark.parametrize("place", ["probe", "../probe"])
@pytest.mark.parametrize(
    "owners_deed",
    ["echo mine > @/mine.txt", "mv loose.txt @/", "echo mine >> @/a.txt", "mv loose.txt @/a.txt"],
)
@pytest.mark.parametrize("making", ["mkdir @", "cp -r src @", "git clone . @"])
def test_one_file_of_the_owners_keeps_the_stop(project, place, making, owners_deed):
    do(project, making.replace("@", place), f"echo a > {place}/a.txt")
    sh(project, owners_deed.replace("@", place))
    assert stopped(project, f"rm -rf {place}")


def test_an_edit_of_the_same_size_is_noticed(project):
    do(project, "mkdir probe && echo agent > probe/a.txt")
    write(project, {"probe/a.txt": "owner\n"})
    assert stopped(project, "rm -rf probe")


def test_a_folder_that_the_session_renamed_is_still_the_owners(project):
    do(project, "mv notes ../probe")
    assert stopped(project, "rm -rf ../probe")


def test_a_file_that_the_session_moved_in_is_still_the_owners(project):
    do(project, "mkdir probe", "mv loose.txt probe/")
    assert stopped(project, "rm -rf probe")


def test_the_sessions_later_edit_does_not_hide_the_owners(project):
    do(project, "mkdir probe && echo a > probe/a.txt")
    sh(project, "echo mine >> probe/a.txt")
    do(project, "echo b >> probe/a.txt")
    assert stopped(project, "rm -rf probe")


def test_a_path_that_appeared_later_is_not_the_sessions(project, monkeypatch):
    monkeypatch.setattr(own, "RIGHT_THEN", 50_000)
    assert not stopped(project, "mkdir probe && date > probe/a.txt")
    time.sleep(0.15)
    write(project, {"probe/a.txt": "the owner's"})
    assert stopped(project, "rm -rf probe")


def test_an_old_file_put_at_the_promised_path_is_not_the_sessions(project):
    assert not stopped(project, "mkdir probe && date > probe/a.txt")
    os.utime(project / "loose.txt", (0, 0))
    sh(project, "mkdir probe; mv loose.txt probe/a.txt")
    assert stopped(project, "rm -rf probe")


def test_a_stopped_call_makes_nothing(project):
    assert stopped(project, "mkdir probe && echo a > probe/a.txt && rm -rf notes")
    write(project, {"probe/a.txt": "a\n"})
    assert stopped(project, "rm -rf probe")
