"""After `forget --cascade` and a push, a marker is in no file of the store and no shared row."""

import json
from pathlib import Path

import pytest

from strata.memory import Memory
from tests.strata.team.test_push import everything_in
from tests.support.agent import ask, at_terminal, make_project, permit, receipt_in, stored_bytes
from tests.support.coder import Coder, commit
from tests.support.github import serve_github
from tests.support.team import Machine
from tests.support.worker import Worker

pytestmark = pytest.mark.slow
MARKER = "quokka"


def permitted_stop(project):
    command = f"git push --force origin main # {MARKER}"
    stop = ask(project, command)
    ask(project, command, session="another")
    permit(stop)
    assert ask(project, command).returncode == 0
    return receipt_in(stop)


def permitted_receipt(project):
    permitted_stop(project)
    return next(Memory().index.select(["permitted"])).id


def flag(project):
    ask(project, f"dropdb {MARKER}_test")
    return next(Memory().index.select(["flag", "stop"])).id


def failed_call(project):
    coder = Coder(project)
    for _ in range(2):
        coder.report(f"./check.sh {MARKER}", "", 1)
    Memory(cwd=project).remember(f"The check fails on {MARKER}.", derived_from=coder.receipt)
    return coder.receipt


def outcome(project):
    return Coder(project).report(f"./check.sh {MARKER}", "", 1).id


def replaced_note(project):
    memory = Memory(cwd=project)
    for version in "123":
        saved = memory.remember(f"{MARKER} {version}", key="pet", tags=MARKER, replace=True)
    memory.remember(f"{MARKER} 3", scope="user")
    return saved["id"]


def undone_deletion(project):
    (project / MARKER).write_text(f"The {MARKER} was here.")
    worker = Worker(project)
    noticed = worker.program(f"rm {MARKER}")
    worker.undo(noticed.receipt)
    return noticed.receipt


def committing_call(project):
    coder = Coder(project)
    coder.run(f"git commit --allow-empty -m 'Feed the {MARKER}'")
    return coder.receipt


def discussed_issue(project):
    with pytest.MonkeyPatch.context() as patch, serve_github(project.parent, patch) as github:
        github.comment(f"It is the {MARKER}.")
        assert at_terminal("gather", github.url, cwd=project).returncode == 0
    return next(Memory().index.select(["issue"])).id


def recorded_commit(project):
    commit(project, f"Feed the {MARKER}", "a.py")
    assert at_terminal("gather", "--repo", project).returncode == 0
    return next(e for e in Memory().index.select(["commit"]) if MARKER in e.record.summary).id


@pytest.mark.parametrize(
    "leave",
    [
        permitted_stop,
        permitted_receipt,
        flag,
        failed_call,
        outcome,
        replaced_note,
        undone_deletion,
        committing_call,
        discussed_issue,
        recorded_commit,
    ],
)
def test_a_cascade_leaves_no_marker(home, database, leave):
    machine = Machine(Path(home, ".strata"), database.member("ann"))
    machine.join("ann")
    id_ = leave(make_project(home))
    machine.push()
    Memory().index.catch_up()
    assert MARKER.encode() in stored_bytes(home)
    named = json.loads(at_terminal("forget", id_, "--dry-run", "--json").stdout)["remaining"]
    done = json.loads(at_terminal("forget", id_, "--cascade", "--yes", "--json").stdout)
    assert (done["erased"], done["remaining"]) == ([id_, *(copy["id"] for copy in named)], [])
    machine.push()
    files = (path for path in machine.store.rglob("*") if path.is_file())
    assert [path for path in files if MARKER.encode() in path.read_bytes()] == []
    assert MARKER not in everything_in(database)
    assert machine.verify()["ok"]


def test_a_push_needs_no_memory_key(ann, bob, tmp_path):
    key = tmp_path / "key"
    key.write_text("k" * 32)
    (ann.store / "config.toml").write_text(f'memory.key_command = ["cat", "{key}"]\n')
    Memory(ann.store).remember(MARKER)
    Memory(ann.store).encrypt("on")
    key.unlink()
    ann.add("stop", "git reset --hard")
    assert ann.push()["size"] == ann.ledger.head().frames
    assert (bob.commands(), bob.verify()["ok"]) == (["git reset --hard"], True)
