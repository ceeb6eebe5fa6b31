"""`kill -9` at any point, several agents at once, and the trash of the first release."""

import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from operator_gate import Gate
from tests.support.agent import payload
from tests.support.trees import sh, snapshot, write

RELEASED = Path(__file__).with_name("released_trash.json")


def killed_at(step, work):
    """Do the work in a child that dies at its `step`th change to the disk. Say whether it did."""
    child = os.fork()
    if child == 0:
        steps = count()

        def watch(event, arguments):
            is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            is_change = is_write or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")
            if is_change and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(watch)
        try:
            work()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.slow
def test_an_undo_that_is_killed_anywhere_leaves_nothing_and_can_be_run_again(agent, project):
    before = snapshot(project)
    for step in count(0, 2):
        lost = agent.program("rm -r data; echo 2 > lib.py; echo n > new.txt").receipt
        was_killed = killed_at(step, lambda: agent.undo(lost))  # noqa: B023
        assert snapshot(project).keys() <= {*before, "new.txt"}
        agent.undo(lost)
        assert snapshot(project) == before
        if not was_killed:
            break
    assert step > 10


@pytest.mark.slow
def test_a_hook_that_is_killed_anywhere_blocks_no_later_call_and_spoils_no_copy(agent, project):
    for step in count(0, 2):
        write(project, {"data/rows.csv": f"{step}\n"})
        was_killed = killed_at(step, lambda: agent.program("date +%N > made.txt"))
        before = snapshot(project)
        agent.undo(agent.program("rm -r data").receipt)
        assert snapshot(project) == before
        if not was_killed:
            break
    assert step > 10


@pytest.mark.slow
def test_four_agents_in_one_tree_each_take_back_their_own(project, run, home):
    write(home, {".strata/config.toml": "gate.deadline_seconds = 15\nhooks.deadline_seconds = 8"})

    def work(session):
        for command in (f"echo 1 > {session}.txt", "mytool", f"echo 2 >> {session}.txt"):
            sent = payload(project, command, session=session)
            assert run("strata-hook", "claude", "pre-tool", stdin=sent).returncode == 0
            sh(project, command.replace("mytool", "true"))
            assert run("strata-hook", "claude", "post-tool", stdin=sent).stderr == ""

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, "abcd"))
    for session in "abcd":
        assert Gate().rewind(session=session, cwd=project)["paths"] == [f"{session}.txt"]


def test_the_trash_of_the_first_release_comes_back(home):
    """The file holds a trash as that release wrote it, and what the project held before."""
    project, released = home / "shop", json.loads(RELEASED.read_text())
    for name, content in released["trash"].items():
        file = home / ".strata/trash" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        text = content.replace("HOME", home.as_posix())
        file.write_bytes(text.encode("latin-1"))
    project.mkdir()
    with Gate() as gate:
        items = gate.list_trash()["items"]
        assert [item["kind"] for item in items] == ["moved", "copy"]
        for item in items:
            gate.undo(item["receipt"], cwd=project)
    found = {name: each[1].decode("latin-1") for name, each in snapshot(project).items() if each[1]}
    assert found == released["project"]
    assert os.listdir(home / ".strata/trash") == []
