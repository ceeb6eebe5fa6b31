import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from strata_cli.main import main
from tests.conftest import BIN


@pytest.fixture
def strata(home, monkeypatch):
    """Run a command with no terminal, and return its output: parsed, with `--json`."""
    monkeypatch.chdir(home)

    def call(*args, exits=0):
        done = CliRunner().invoke(main, [*map(str, args)], catch_exceptions=False)
        assert done.exit_code == exits, done.output
        return json.loads(done.stdout) if "--json" in args else done.output

    return call


def at_a_terminal(*args, typed=""):
    ours, theirs = pytest.importorskip("pty").openpty()
    os.write(ours, typed.encode())
    command = [Path(sys.executable).parent / "strata", *args]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, timeout=120)
    os.close(ours)
    os.close(theirs)
    return done


def test_a_save_speaks_of_backfill_only_when_that_did_something(strata):
    assert "Backfill" not in strata("remember", "Ill.", "--entity", "person:Pat")
    news = strata("remember", "Allergic.", "--entity", "person:Pat", "--attribute", "allergy:nut")
    assert "Backfill changed 1 memory" in news


def test_save_recall_and_find(strata):
    saved = strata("remember", "Red \x1b[31m.", "--tag", "db-pool", "--key", "k", "--json")
    assert saved["id"] in strata("remember", "Blue.", "--key", "k")
    (found,) = strata("recall", "DB_pool", "--json")["memories"]
    assert (found["id"], found["author"]["host"]) == (saved["id"], "cli")
    shown = strata("recall", "DB_pool")
    assert ("Red \\x1b[31m." in shown, "in conflict with" in shown) == (True, True)
    assert "db-pool" in strata("recall")
    assert "--cursor" in strata("recall", "k", "--limit", 1)
    assert "db-pool" in strata("find", "red")
    miss = strata("recall", "what is red", "--json", exits=1)
    assert (miss["error"], miss["suggestions"][0]["handle"]) == ("similarity_disabled", "db-pool")


@pytest.mark.parametrize(
    "words",
    [
        "pin ID",
        "tag ID new --entity person:Al",
        "untag ID old",
        "link ID caused_by OTHER",
        "alias older old",
        "promote ID --reason useful",
        "done ID",
        "retract ID",
    ],
)
def test_each_amendment_has_a_receipt_to_undo(strata, words):
    options = "--tag", "old", "--due", "1d", "--expires", "2d", "--json"
    ids = {
        name: strata("remember", f"Renew the {name} certificate.", *options)["id"]
        for name in ("ID", "OTHER")
    }
    before = strata("recall", "old", "--json")
    receipt = strata("amend", *(ids.get(w, w) for w in words.split()), "--json")["receipt"]
    assert "Recorded: undo" in strata("amend", "undo", receipt[:8])
    assert strata("recall", "old", "--json") == before


def test_a_dash_reads_the_text_from_stdin(strata, home):
    argv, sent = [BIN / "strata", "remember", "-", "--json"], "\ufeffa\r\nb\n".encode()
    saved = json.loads(subprocess.check_output(argv, input=sent, cwd=home))
    assert strata("recall", saved["id"], "--json")["memories"][0]["text"] == "a\nb"


def test_backfill(strata):
    first = strata("remember", "Ill.", "--entity", "person:P", "--json")["id"]
    second = strata("remember", "Allergic.", "--entity", "person:P", "--json")["id"]
    assert first in strata("backfill", second, "--dry-run")
    receipt = strata("backfill", second, "--json")["receipt"]
    assert receipt in strata("backfill", "receipts")
    strata("backfill", "undo", receipt, "--dry-run", exits=2)
    assert strata("backfill", "undo", receipt, "--json")["changes"][0]["new"] == 1


def test_forget_asks_first_and_pins_want_a_terminal(strata):
    plain = strata("remember", "Plain.", "--json")["id"]
    pinned = strata("remember", "Pinned.", "--pin", "--json")["id"]
    assert strata("forget", plain, "--json", exits=1)["error"] == "not_confirmed"
    assert "Backups" in strata("forget", plain, "--dry-run")
    assert strata("forget", plain, "--yes", "--json")["erased"] == [plain]
    for words in (["forget", pinned, "--yes"], ["amend", "unpin", pinned]):
        assert strata(*words, "--json", exits=1)["error"] == "needs_terminal"
    assert at_a_terminal("forget", pinned, typed="n\n").returncode == 1
    done = at_a_terminal("forget", pinned, "--json", typed="y\n")
    assert json.loads(done.stdout)["erased"] == [pinned]


def test_export_and_import(strata, tmp_path):
    strata("remember", "Kept.")
    assert strata("export", tmp_path, "--json")["exported"] == 1
    (tmp_path / "new.md").write_text("New.")
    assert "It would import 1 memory.\nSkipped 1: It is in" in strata(
        "import", tmp_path, "--dry-run"
    )
    answer = strata("import", tmp_path, "--json")
    assert (answer["imported"], answer["skipped"]) == (1, 1)
