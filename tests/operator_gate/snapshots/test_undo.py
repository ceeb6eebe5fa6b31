"""Stop, permit, really destroy, undo: through the real hook and commands."""

import errno
import json
import os

import pytest

from operator_gate import Gate
from operator_gate.snapshots import objects, restoring
from operator_gate.snapshots.undoing import undo
from strata.errors import StrataError
from strata.ledger import Ledger
from tests.support.agent import ask, break_ledger, permit, receipt_in
from tests.support.trees import repository, sh, snapshot, write
from tests.support.worker import Worker


@pytest.fixture
def project(home):
    folder = repository(home / "shop", {"run.sh": "true\n"})
    write(folder, {"src/app.py": "PORT = 2\n", "notes/new\nline.md": "idea", ".env": "A=1\n"})
    write(folder, {"data/deep/rows.csv": "1,2\n", "data/old.log": "", "node_modules/a/b.js": "x"})
    (folder / "data/app.db").write_bytes(bytes(range(256)) * 5000)
    sh(folder, "chmod 600 .env; chmod 755 run.sh; chmod 440 data/app.db; chmod 750 data/deep")
    sh(folder, "mkdir data/empty; ln -s deep/rows.csv data/latest; ln -s /nowhere data/broken")
    return folder


def kept(project, command, *, reported=False):
    """Have the call permitted if need be, and really run it. Not every host reports its end."""
    worker = Worker(project)
    decision, end = worker.start(command)
    if decision.stop:
        Gate().allow(decision.receipt)
        decision, end = worker.start(command)
    assert not decision.stop, decision.message
    worker.shell(command)
    return end().receipt if reported else decision.receipt


def limit(home, text):
    write(home, {".strata/config.toml": f"[trash]\n{text}\n"})


@pytest.mark.parametrize("command", ["rm -rf data", "git reset --hard", "git clean -fdx"])
def test_every_byte_mode_and_link_comes_back(project, run, command):
    before = snapshot(project)
    stop = ask(project, command)
    assert "Undo will be possible" in permit(stop).stderr
    assert ask(project, command).returncode == 0
    sh(project, command)
    assert snapshot(project) != before

    done = run("strata", "undo", receipt_in(stop), "--json")

    assert snapshot(project) == before
    assert json.loads(done.stdout)["paths"]
    assert run("strata", "receipt", json.loads(done.stdout)["receipt"]).returncode == 0
    assert run("strata-verify").returncode == 0


def test_a_flagged_delete_is_undone_by_its_receipt(project, run):
    before = snapshot(project)
    assert ask(project, "rm src/app.py").returncode == 0
    sh(project, "rm src/app.py")
    (flag,) = json.loads(run("strata", "precedent", "--json").stdout)["items"]
    assert run("strata", "undo", flag["id"][:8]).returncode == 0
    assert snapshot(project) == before
    assert "nothing to undo" in run("strata", "undo", cwd=project).stderr


def test_if_the_promised_copy_fails_the_call_does_not_run(project, home):
    permit(ask(project, "rm -rf data"))
    limit(home, "max_megabytes = 1")
    assert "OP-ERR" in ask(project, "rm -rf data").stderr
    limit(home, "max_megabytes = 9")
    assert ask(project, "rm -rf data").returncode == 0


def test_the_owner_is_told_when_undo_will_not_be_possible(project, home):
    limit(home, "max_megabytes = 1")
    assert "Undo will NOT be possible" in permit(ask(project, "rm -rf data")).stderr
    assert ask(project, "rm -rf data").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "rm -rf src notes",
        "git add -A && git reset --hard",
        "git stash -u && git stash drop",
        "mv data moved && rm -rf moved",
        ": > .env",
        "find . -name '*.csv' -delete",
        "cp run.sh .env",
        "mv run.sh src/app.py",
    ],
)
@pytest.mark.parametrize("reported", [False, True])
def test_other_ways_to_lose_work_are_undone(project, command, reported):
    before = snapshot(project)
    kept(project, command, reported=reported)
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


def test_what_was_staged_is_staged_again(project):
    write(project, {"gone.py": "only in the index\n", "new.py": "new\n"})
    sh(project, "git add src gone.py new.py; rm gone.py; echo 'PORT = 3' > src/app.py")
    look = "git status --porcelain; git ls-files --stage"
    before = sh(project, look).stdout
    kept(project, "git reset --hard")
    assert len(undo(Ledger(), None, str(project))["staged"]) == 3
    assert sh(project, look).stdout == before


@pytest.mark.slow
@pytest.mark.parametrize("reported", [False, True])
def test_a_restore_from_the_index_is_the_calls_own_result(project, reported):
    sh(project, "git add src; echo 'PORT = 3' > src/app.py")
    kept(project, "git restore src/app.py", reported=reported)
    undo(Ledger(), None, str(project))
    assert (project / "src/app.py").read_text() == "PORT = 3\n"


def test_the_index_keeps_newer_work(project):
    sh(project, "git add src")
    kept(project, "git reset --hard")
    sh(project, "echo 4 > src/app.py; git add src")
    undo(Ledger(), None, str(project), overwrite=True)
    assert sh(project, "git show :src/app.py").stdout == b"4\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "command", "reported"),
    [
        (200, "rm n/f{1..200}.md", False),
        (2500, 'for f in n/*.md; do rm "$f"; done', False),
        (12_000, "rm n/*.md", True),
    ],
)
@pytest.mark.usefixtures("unhurried")
def test_more_files_than_the_reader_follows_all_come_back(project, count, command, reported):
    write(project, {f"n/f{number}.md": str(number) for number in range(1, count + 1)})
    before = snapshot(project)
    receipt = kept(project, command, reported=reported)
    assert os.listdir(project / "n") == []
    undo(Ledger(), receipt, str(project))
    assert snapshot(project) == before


def test_a_damaged_copy_is_refused_and_is_not_trusted_for_the_next_call(project, home):
    kept(project, "rm run.sh src/app.py")
    name = objects.Objects(Ledger().path).name_of([b"PORT = 2\n"])
    copy = home / ".strata/snapshots/objects" / name
    copy.write_bytes(copy.read_bytes().replace(b"\x0b", b"\x0c", 1))
    with pytest.raises(StrataError, match="damaged"):
        undo(Ledger(), None, str(project))
    assert ((project / "run.sh").exists(), (project / "src/app.py").exists()) == (True, False)
    write(project, {"again.txt": "PORT = 2\n"})
    undo(Ledger(), kept(project, "rm again.txt"), str(project))
    assert (project / "again.txt").read_text() == "PORT = 2\n"


def test_undo_works_with_a_broken_config(project, home):
    before = snapshot(project)
    kept(project, "rm -rf data")
    limit(home, "max_megabytes =")
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


def test_undo_with_a_broken_ledger_restores_and_says_so(project, home):
    before = snapshot(project)
    ask(project, "rm src/app.py")
    sh(project, "rm src/app.py")
    break_ledger(home)
    with pytest.raises(StrataError, match=r"brought back 1 file.*no receipt"):
        undo(Ledger(), None, str(project))
    assert snapshot(project) == before


def test_a_nested_repository_comes_back_with_its_commits(project):
    repository(project / "data/kit")
    before = snapshot(project / "data", with_git=True)
    kept(project, "rm -rf data")
    undo(Ledger(), None, str(project))
    assert snapshot(project / "data", with_git=True) == before


def test_stashes_and_branches_get_their_names_back(project):
    sh(project, "git stash; git switch -c spike; git commit --allow-empty -m A; git switch main")
    sh(project, "git commit --allow-empty -m B")
    stash, spike, main = sh(project, "git rev-parse stash spike main").stdout.decode().split()
    kept(project, "git stash clear; git branch -D spike; git reset --hard HEAD~1")
    assert undo(Ledger(), None, str(project))["refs"] == [
        f"stash {stash[:8]}",
        "spike",
        f"main-{main[:8]}",
    ]
    names = f"stash spike main-{main[:8]}"
    assert sh(project, f"git rev-parse {names}").stdout.decode().split() == [stash, spike, main]


@pytest.mark.slow
@pytest.mark.parametrize("losing", ["git stash; git stash drop", "git reset --hard"])
def test_what_git_has_pruned_still_comes_back(project, losing):
    sh(project, "git add src; echo 'PORT = 3' > src/app.py;" + losing.rpartition(";")[0])
    receipt = kept(project, losing.rpartition(";")[2])
    sh(project, "git reflog expire --expire=now --all; git gc -q --prune=now")
    undo(Ledger(), receipt, str(project))
    sh(project, "git stash pop --index || true")
    assert sh(project, "git show :src/app.py; cat src/app.py").stdout == b"PORT = 2\nPORT = 3\n"


@pytest.mark.parametrize(
    "newer", ["echo new > src/app.py", "echo new > src/app.py; git commit -am N"]
)
def test_newer_work_is_never_overwritten_unasked(project, newer):
    kept(project, "git reset --hard")
    sh(project, newer)
    with pytest.raises(StrataError, match="Newer work") as refusal:
        undo(Ledger(), None, str(project))
    assert refusal.value.details["skipped"] == [str(project / "src/app.py")]
    assert (project / "src/app.py").read_text() == "new\n"
    assert os.access(project / "run.sh", os.X_OK)

    forced = undo(Ledger(), None, str(project), overwrite=True)
    assert (project / "src/app.py").read_text() == "PORT = 2\n"
    undo(Ledger(), forced["receipt"], str(project), overwrite=True)
    assert (project / "src/app.py").read_text() == "new\n"


def test_undo_does_not_write_through_a_new_symlink(project, home):
    kept(project, "rm -rf data")
    sh(project, "mkdir ../elsewhere; ln -s ../elsewhere data")
    with pytest.raises(StrataError, match="Newer work"):
        undo(Ledger(), None, str(project))
    assert snapshot(home / "elsewhere") == {}


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_during_the_copy_stops_the_call_and_spares_older_copies(project, monkeypatch):
    older = kept(project, "rm run.sh src/app.py")
    with monkeypatch.context() as patched:
        patched.setattr(objects.Objects, "write", disk_full)
        with pytest.raises(AssertionError, match="still unspent"):
            kept(project, "rm -rf data")
    assert undo(Ledger(), older, str(project))["paths"]


def test_an_undo_that_fails_half_way_can_be_run_again(project, monkeypatch):
    before = snapshot(project)
    kept(project, "rm -rf data")
    with monkeypatch.context() as patched:
        patched.setattr(restoring, "_move_into_place", disk_full)
        with pytest.raises(StrataError, match="No space left"):
            undo(Ledger(), None, str(project))
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


def test_the_trash_is_owner_only_and_outside_the_log(project, home):
    write(project, {"data/deep/rows.csv": "only-in-the-trash"})
    kept(project, "rm -rf data")
    undo(Ledger(), None, str(project))
    assert not any(mode & 0o077 for mode, _ in snapshot(home / ".strata").values())
    log = snapshot(home / ".strata/log").values()
    assert not any(b"only-in-the-trash" in content for _, content in log)
