import errno
import json
import os

import pytest

from operator_gate.trash import bundles, moving
from operator_gate.trash.contents import list_trash
from operator_gate.trash.keeping import keep
from operator_gate.trash.moving import move_to_trash
from operator_gate.trash.undoing import undo
from operator_gate.world import World
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.times import DAY, now
from tests.support.agent import at_terminal, break_ledger
from tests.support.trees import repository, sh, snapshot, verdict, write

LARGE = "x" * 400_000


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


def test_limits_evict_copies_but_never_the_only_one(project, home, monkeypatch):
    write(home, {".strata/config.toml": "[trash]\nmax_megabytes = 1\n"})
    write(project, dict.fromkeys("abcde", LARGE))

    def copy(name):
        keep(verdict(project, f"rm {name}").steps, World.live(str(project)))

    trash(project, "a")
    copy("b")
    copy("c")
    assert held() == [("copy", "c"), ("moved", "a")]
    monkeypatch.setattr(bundles, "now", lambda: now() + 15 * DAY)
    trash(project, ".env")
    assert held() == [("moved", ".env"), ("moved", "a")]
    with pytest.raises(StrataError, match="would not fit"):
        trash(project, "d", "e")
    assert (project / "d").exists()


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
    rename, before = os.rename, snapshot(project)

    def within_one_disk(source, target):
        if ("/.strata/" in source) != ("/.strata/" in target):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        rename(source, target)

    monkeypatch.setattr(os, "rename", within_one_disk)
    trash(project, "notes", "link")
    assert not (project / "notes").exists()
    undo(Ledger(), None, str(project))
    assert snapshot(project) == before


@pytest.mark.parametrize("failing", ["move", "record"])
def test_a_failure_half_way_puts_everything_back(project, monkeypatch, failing):
    before, real = snapshot(project), getattr(moving, failing)

    def fail_late(*args):
        if failing == "record" or args[0].endswith(".env"):
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*args)

    monkeypatch.setattr(moving, failing, fail_late)
    with pytest.raises(OSError, match="No space left"):
        trash(project, "notes", ".env")
    assert snapshot(project) == before
    assert held() == []
