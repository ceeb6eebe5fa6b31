import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.ledger.verification.proofs import receipt
from strata_cli.demo import scenes, story
from strata_cli.demo.stage import Stage
from strata_cli.main import main
from tests.support.agent import make_project, stored_bytes
from tests.support.fortnight import attempt, permit_and_run, spoil
from tests.support.systems import needs_git


@needs_git
def test_the_story_holds_and_leaves_nothing_behind(run, tmp_path):
    home, temp = tmp_path / "home", tmp_path / "temp"
    home.mkdir()
    temp.mkdir()
    elsewhere = {"STRATA_HOME": str(home / "store"), "GIT_DIR": str(home / "git")}
    hostile = elsewhere | {"STRATA_BACKFILL_AUTOFIRE": "off"}
    done = run("strata", "demo", cwd=home, env=hostile | {"HOME": str(home), "TMPDIR": str(temp)})
    assert done.returncode == 0, done.stderr
    told = ["OP-011", "notes/pricing.csv", "BLAKE3", "spent", "are back", "1 to 1.5", "damaged"]
    told += ["which changed tax.py", "4 files are as they were"]
    assert [words for words in told if words not in done.stdout] == []
    assert [*home.iterdir(), *temp.iterdir()] == []


@needs_git
def test_a_gate_that_stops_nothing_fails_the_demo_and_it_still_tidies_up(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(Stage, "ask_hook", lambda *_: subprocess.CompletedProcess([], 0, "", ""))
    done = CliRunner().invoke(main, ["demo", "--json"])
    assert (done.exit_code, json.loads(done.stdout)["error"]) == (1, "demo_failed")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("idle", "claim"),
    [
        ("allow", "the permit lets"),
        ("undo", "undo brings back"),
        ("causal-walk", "bisection names"),
        ("rewind", "the rewind takes back"),
        ("remember", "backfill raises"),
    ],
)
def test_a_command_that_does_nothing_is_noticed(idle, claim, tmp_path):
    class Faulty(Stage):
        def allow(self, receipt):
            return "0" * 16 if idle == "allow" else super().allow(receipt)

        def strata(self, *words):
            nothing = {"id": "0" * 16, "proven": None}
            return nothing if words[0] == idle else super().strata(*words)

    stage = Faulty(tmp_path.resolve())
    stage.build()
    with pytest.raises(StrataError, match=claim):
        list(story.tell(stage))


@pytest.mark.parametrize("field", ["id", "hash", "salt", "header"])
def test_a_receipt_that_does_not_match_its_bytes_is_noticed(home, field):
    stop = Index(Ledger()).get(attempt(make_project(home), "npm publish").receipt)
    genuine = receipt(Ledger(), stop)
    assert scenes.rederived(genuine)
    with pytest.raises(StrataError, match="did not hold"):
        scenes.rederived(genuine | {field: "00" * 8})


def test_without_git_it_says_so(run, tmp_path):
    done = run("strata", "demo", env={"PATH": str(tmp_path)} if shutil.which("git") else {})
    assert done.returncode == 1 and "Install git" in done.stderr


def test_last_follows_the_newest_real_stop_and_writes_nothing(run, home):
    project = make_project(home)
    attempt(project, "terraform destroy")
    stop = permit_and_run(project, "npm publish --tag '\x1b[2J'")
    attempt(project, "gh issue close 12")  # which the index has not seen
    before = stored_bytes(home)
    done = run("strata", "demo", "--last")
    assert done.returncode == 0, done.stderr
    told = [stop, "OP-005", "The call ran under the permit", "intact"]
    assert [words for words in told if words not in done.stdout] == []
    assert "\x1b" not in done.stdout and "terraform" not in done.stdout
    assert stored_bytes(home) == before


@pytest.mark.slow
def test_last_fails_on_a_damaged_ledger(run, home):
    project = make_project(home)
    attempt(project, "git status")
    attempt(project, "npm publish")
    spoil(b"git status")
    done = run("strata", "demo", "--last")
    assert done.returncode == 1 and "damaged" in done.stdout + done.stderr


def test_last_with_no_stop_says_what_to_do_and_makes_no_store(run, home):
    done = run("strata", "demo", "--last", "--json")
    assert (done.returncode, json.loads(done.stdout)["error"]) == (1, "no_stop")
    assert not (home / ".strata").exists()
