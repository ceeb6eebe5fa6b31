import errno
import json
import os
import random

import pytest

from operator_gate import call
from operator_gate.snapshots import restoring
from operator_gate.snapshots import trash as moving
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.quota import forget
from operator_gate.snapshots.trash import list_trash, move_to_trash
from operator_gate.snapshots.undoing import undo
from strata import times
from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.times import DAY, now
from strata_hooks.doctor.snapshots import snapshots
from tests.support.agent import at_terminal, break_ledger
from tests.support.trees import repository, sh, snapshot, write
from tests.support.worker import Worker, configure


@pytest.fixture
def project(home):
    folder = repository(home / "shop")
    write(folder, {"notes/a.md": "a", "notes/deep/b.md": "b", ".env": "A=1"})
    sh(folder, "ln -s notes link; chmod 500 notes/deep")
    return folder


def trash(project, *paths):
    return move_to_trash(Ledger(), paths, str(project))


def held():
    items = list_trash(Ledger())["items"]
    return [(item["kind"], *map(os.path.basename, item["paths"])) for item in items]


def test_what_is_moved_is_listed_and_comes_back(project, run):
    before = snapshot(project)
    done = run("strata", "trash", "link", "notes/", "notes/a.md", ".env", "--json", cwd=project)
    moved = json.loads(done.stdout)
    assert moved["paths"] == [str(project / name) for name in ("link", "notes", ".env")]
    assert sorted(os.listdir(project)) == [".git", ".gitignore", "src"]
    assert moved["receipt"] in run("strata", "trash", "--list").stdout
    assert run("strata", "undo", moved["receipt"]).returncode == 0
    assert snapshot(project) == before
    assert held() == []


@pytest.mark.parametrize(
    "path",
    ["absent", "", ".", "..", ".git", ".git/refs", "../.strata", "../.bashrc", ".strata.toml"],
)
def test_one_refused_path_moves_nothing(project, home, path):
    write(home, {".bashrc": "", ".strata/config.toml": "", "shop/.strata.toml": ""})
    before = snapshot(home, with_git=True)
    with pytest.raises(StrataError, match="othing was moved"):
        trash(project, "notes", path)
    assert snapshot(home, with_git=True) == before


def noise(project, name, size=300_000):
    (project / name).parent.mkdir(exist_ok=True)
    (project / name).write_bytes(random.Random(name).randbytes(size))


def set_clock(monkeypatch, days):
    for module in (times, call):
        monkeypatch.setattr(module, "now", lambda: now() + days * DAY)


@pytest.mark.slow
def test_moved_files_have_a_share_and_evict_no_fresh_copy(project, home):
    configure(home, "[trash]\nmax_megabytes = 1")
    for name in "abcde":
        noise(project, name)
    agent = Worker(project)
    agent.run("rm a")
    first = trash(project, "b")["receipt"]
    with pytest.raises(StrataError, match=r"would not fit.*--delete"):
        trash(project, "c")
    agent.run("rm d")
    assert "without a complete copy" in agent.run("rm e").said
    assert held() == [("copy", "d"), ("moved", "b"), ("copy", "a")]
    assert at_terminal("trash", "--delete", first, typed="y\n").returncode == 0
    trash(project, "c")


@pytest.mark.slow
def test_only_what_is_regenerable_or_the_sessions_own_expires(project, monkeypatch):
    agent = Worker(project)
    write(project, {"node_modules/a.js": "a"})
    agent.write("mine.txt", "mine")
    agent.run("strata trash mine.txt")
    trash(project, "node_modules")
    trash(project, ".env")
    copy = agent.run("rm notes/a.md")
    set_clock(monkeypatch, 15)
    agent.write("later.txt", "x")
    assert held() == [("moved", ".env")]
    assert [each["reason"] for each in agent.diff(copy.receipt)] == ["expired"]
    with pytest.raises(StrataError, match="expired"):
        agent.undo(copy.receipt)


def test_a_call_with_the_clock_a_year_ahead_evicts_nothing_and_is_not_the_latest(
    project, monkeypatch
):
    write(project, dict.fromkeys("abc", "x"))
    agent = Worker(project)
    agent.run("rm a")
    with monkeypatch.context() as patched:
        set_clock(patched, 365)
        agent.run("rm b")
    agent.run("rm c")
    assert [agent.undo()["paths"] for _ in "abc"] == [[str(project / name)] for name in "cba"]


@pytest.mark.slow
def test_the_quota_holds_and_the_oldest_go_first_but_a_sessions_first_last(project, home):
    configure(home, "[trash]\nmax_megabytes = 1")
    agent, receipts = Worker(project), []
    for number in range(12):
        written = random.Random(number).randbytes(100_000)
        work = lambda: (project / "big").write_bytes(written)  # noqa: E731, B023
        receipts.append(agent.attempt("mytool", work).receipt)
        stored = snapshot(home / ".strata/snapshots").values()
        assert sum(len(content or "") for _, content in stored) <= 1 << 20
    reasons = [agent.diff(receipts[at])[0]["reason"] for at in (0, 2, -1)]
    assert reasons == [None, "expired", None]


@pytest.mark.slow
def test_a_project_larger_than_the_quota_keeps_its_small_files_covered(project, home):
    configure(home, "[trash]\nmax_megabytes = 1")
    for number in range(20):
        noise(project, f"data/{number}.bin", 100_000)
    agent = Worker(project)
    first = agent.program("echo 1 > notes/a.md")
    for number in range(4):
        agent.program(f"echo {number} > new.txt")
    agent.undo(first.receipt)
    assert (project / "notes/a.md").read_text() == "a"
    assert list_trash(Ledger())["used"] < 500_000


def test_a_later_state_does_not_keep_what_forgotten_ones_held(project):
    agent, objects = Worker(project), Objects(Ledger().path)
    receipts = [agent.program(script).receipt for script in ("echo pin > a", "rm a", "echo 1 > b")]
    forget(Ledger().path, receipts[:2])
    assert not objects.has(objects.name_of([b"pin\n"]))
    assert objects.has(objects.name_of([b"A=1"]))


def test_forgetting_a_receipt_deletes_what_only_it_held(project, home):
    agent, kept = Worker(project), home / ".strata/snapshots/objects"
    first, second = agent.write("a", "one"), agent.write("a", "two")
    assert len(os.listdir(kept)) == 2
    forget(Ledger().path, [second.receipt])
    assert len(os.listdir(kept)) == 1
    assert "+one" in agent.diff(first.receipt)[0]["patch"]


def test_emptying_is_the_owners_and_leaves_a_receipt(project, run):
    trash(project, "notes")
    assert "Only the owner" in run("strata", "trash", "--empty", stdin="y\n").stderr
    assert at_terminal("trash", "--empty", typed="n\n").returncode == 1
    assert held() == [("moved", "notes")]
    assert at_terminal("trash", "--empty", typed="y\n").returncode == 0
    assert held() == []
    assert [entry.record.summary for entry in Ledger().entries()][-1] == "emptied the trash"


def test_the_trash_can_be_emptied_while_the_ledger_refuses_receipts(project, home):
    trash(project, "notes")
    break_ledger(home)
    assert "emptied, but that has no receipt" in at_terminal("trash", "--empty", typed="y\n").stderr
    assert held() == []


def test_undo_merges_into_a_folder_that_was_made_again(project):
    trash(project, "notes")
    write(project, {"notes/a.md": "newer"})
    with pytest.raises(StrataError, match="Newer work"):
        undo(Ledger(), None, str(project))
    assert (project / "notes/a.md").read_text() == "newer"
    assert (project / "notes/deep/b.md").read_text() == "b"
    assert held() == [("moved", "notes")]


def test_undo_without_a_receipt_keeps_to_its_project(project, home):
    trash(project, ".env")
    with pytest.raises(StrataError, match="nothing to undo in this project"):
        undo(Ledger(), None, str(repository(home / "other")))


def test_a_store_on_another_disk(project, monkeypatch):
    rename, before = os.replace, snapshot(project)

    def within_one_disk(source, target):
        if ("/.strata/" in source) != ("/.strata/" in target):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        rename(source, target)

    monkeypatch.setattr(os, "replace", within_one_disk)
    trash(project, "notes", "link")
    assert not (project / "notes").exists()
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


@pytest.mark.parametrize("failing", [(restoring, "_remove"), (moving, "append_receipt")])
def test_a_failure_half_way_puts_everything_back(project, monkeypatch, failing):
    before, real = snapshot(project), getattr(*failing)

    def fail_late(*args):
        if failing[0] is moving or args[0].path.endswith(".env"):
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*args)

    monkeypatch.setattr(*failing, fail_late)
    with pytest.raises((OSError, StrataError), match="No space left"):
        trash(project, "notes", ".env")
    assert snapshot(project) == before
    assert held() == []


@pytest.mark.slow
def test_status_and_doctor_name_a_full_share_and_what_is_not_covered(project, home, run):
    configure(home, '[trash]\nmax_megabytes = 1\n[snapshots]\nexclude = ["*.env"]')
    noise(project, "thesis.bin", 500_000)
    trash(project, "thesis.bin")
    shown = run("strata", "status", cwd=project).stdout
    assert all(part in shown for part in ("nearly full", ".env: under snapshots.exclude"))
    checks = list(snapshots(Index(Ledger()), str(project)))
    assert [check.status for check in checks] == ["problem", "note"]
    assert "--delete" in checks[0].fix


def test_a_stop_advises_no_trash_that_would_refuse(agent, project):
    write(project, {"data/rows.csv": "1"})
    assert "trash data`" in agent.attempt("rm -rf data").said
    os.truncate(project / "data/rows.csv", 40 << 30)
    said = agent.attempt("rm -rf data").said
    assert "would not fit" in said
    assert "trash data" not in said


@pytest.mark.slow
def test_what_has_no_copy_is_not_listed_and_holds_up_no_undo(agent, project):
    for name in ("big", "bigger"):
        write(project, {f"data/{name}": ""})
        os.truncate(project / f"data/{name}", 40 << 30)
    agent.program("rm notes/a.md")
    agent.program("rm data/big .env")
    agent.program("rm data/bigger")
    assert held() == [("copy", ".env"), ("copy", "a.md")]
    with pytest.raises(StrataError, match="no copy"):
        agent.undo()
    assert agent.undo()["paths"] == [str(project / "notes/a.md")]
