"""A session may clear up after itself. Each call is put to the gate, and then really run."""

import os
import time

import pytest

from operator_gate.call import EditFile, Shell, ToolCall, WriteFile
from operator_gate.gate import guard
from operator_gate.snapshots.undoing import undo
from operator_gate.world import own
from strata.ledger import Ledger
from tests.support.agent import ask, permit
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
        ["mkdir @1 && date > @1/a.txt && cp -r src @1/", "mv @1 @2", "date >> @2/a.txt", "mv @2 @"],
    ],
)
def test_a_session_removes_what_it_made_and_nothing_else(project, place, making):
    do(project, *(command.replace("@", place) for command in making))
    assert stopped(project, f"rm -rf {place}", session="two")
    assert stopped(project, f"rm -rf {place} notes")
    assert not stopped(project, f"rm -rf {place}")


def test_an_unknown_name_may_go_from_a_folder_that_the_session_made(project):
    do(project, "mkdir ../probe")
    assert not stopped(project, 'rm -rf ../probe/"$(pick)"')
    assert stopped(project, 'rm -rf ../probe/"$(pick)"', session="two")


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
    "owners_action",
    ["echo mine > @/mine.txt", "mv loose.txt @/", "echo mine >> @/a.txt", "mv loose.txt @/a.txt"],
)
@pytest.mark.parametrize("making", ["mkdir @", "cp -r src @", "git clone . @"])
def test_one_file_of_the_owners_keeps_the_stop(project, place, making, owners_action):
    do(project, making.replace("@", place), f"echo a > {place}/a.txt")
    sh(project, owners_action.replace("@", place))
    assert stopped(project, f"rm -rf {place}")


@pytest.mark.parametrize(
    "making",
    [
        "mkdir probe && echo 'PORT = 1' > probe/app.py",
        "mkdir probe; cp src/* probe",
        "cp -r src probe",
    ],
)
def test_an_edit_of_the_same_size_is_noticed(project, making):
    do(project, making)
    write(project, {"probe/app.py": "PORT = 2\n"})
    assert stopped(project, "rm -rf probe")


def test_a_file_of_known_content_may_wait_for_the_users_approval(project, monkeypatch):
    monkeypatch.setattr(own, "RIGHT_THEN", 50_000)
    assert not stopped(project, WriteFile("probe/a.py", "one\n"))
    time.sleep(0.15)
    write(project, {"probe/a.py": "one\n"})
    assert not stopped(project, "rm -rf probe")


@pytest.mark.parametrize(
    ("program", "owner_first", "is_own"),
    [
        ("uv run ruff format .", False, True),
        ("cargo fmt", False, True),
        ("black .", True, False),
        ("pytest probe", False, False),
        ("grep format probe/a.py", False, False),
    ],
)
def test_a_formatter_leaves_a_file_whose_it_was(project, program, owner_first, is_own):
    do(project, "mkdir probe && echo a=1 > probe/a.py")
    if owner_first:
        write(project, {"probe/a.py": "a=1;mine=2\n"})
    assert not stopped(project, program)
    time.sleep(0.02)  # so that the file's time differs
    write(project, {"probe/a.py": "a = 1\n"})
    assert stopped(project, "rm -rf probe") != is_own


def test_if_the_copy_fails_the_delete_waits_for_a_permit(project, home):
    write(home, {".strata/config.toml": "[trash]\nmax_megabytes = 1\n"})
    do(project, "mkdir probe && head -c 2000000 /dev/zero > probe/a.bin")
    stop = ask(project, "rm -rf probe", session="one")
    assert "would not fit" in stop.stderr
    assert "Undo will NOT be possible" in permit(stop).stderr
    assert ask(project, "rm -rf probe", session="one").returncode == 0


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
