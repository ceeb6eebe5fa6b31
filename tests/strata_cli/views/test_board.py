import json
import signal
import subprocess

import pytest

from operator_gate.mode import set_mode
from strata.ledger import Ledger
from strata_cli.views.board import board
from tests.conftest import BIN
from tests.support.agent import make_project
from tests.support.fortnight import FLAGGED, attempt, days_ago, log_bytes, permit_and_run, spoil
from tests.support.systems import posix_only

pytestmark = pytest.mark.usefixtures("whole_day")


def counts(rows, field):
    return {row[field]: (row["stop"], row["flag"], row["permitted"]) for row in rows}


def test_today_is_counted_by_project_host_and_rule(home):
    shop, blog = make_project(home), make_project(home, "blog")
    with days_ago(1):
        attempt(shop, "terraform destroy")
    permit_and_run(shop, "npm publish")
    attempt(blog, "npm publish", "codex")
    attempt(blog, FLAGGED, "codex")
    attempt(blog, "ls")
    today = board(Ledger())
    assert today["totals"] == {"stop": 2, "flag": 1, "permitted": 1, "pass": 1, "permit": 1}
    assert counts(today["projects"], "project") == {str(shop): (1, 0, 1), str(blog): (1, 1, 0)}
    assert counts(today["hosts"], "host") == {"claude": (1, 0, 1), "codex": (1, 1, 0)}
    assert counts(today["rules"], "rule")["OP-005"] == (2, 0, 1)
    assert [stop["rule"] for stop in today["stops"]] == ["OP-005", "OP-005"]


def test_only_a_stop_that_a_permit_can_answer_waits(run, home):
    project = make_project(home)
    answered = permit_and_run(project, "npm publish")
    barred = attempt(project, "strata mode shadow").receipt
    waits = attempt(project, "terraform destroy").receipt
    text = run("strata", "board").stdout
    assert f"strata allow {waits}" in text and "OP-006" in text and "OP-000" in text
    assert answered not in text and barred not in text


def test_it_gives_the_last_full_verification(run, home):
    attempt(make_project(home), "ls")
    assert "To check every record" in run("strata", "board").stdout
    run("strata", "status", "--verify")
    text = run("strata", "board").stdout
    assert "its signature is good" in text and "Last full verification: intact, 20" in text


def test_an_empty_store_says_what_to_do_and_is_not_created(run, home):
    done = run("strata", "board")
    assert done.returncode == 0 and "strata init" in done.stdout
    assert not (home / ".strata").exists()


@posix_only
def test_hostile_text_does_not_reach_the_terminal(run, home):
    attempt(make_project(home, "a\x1b]0;b"), "npm publish --tag '\x1b[2J\u202e\n[red]x'", "c\x07")
    text = run("strata", "board").stdout
    assert text.replace("\n", "").isprintable() and r"\x1b[2J\u202e ↵ [red]x" in text


@pytest.mark.parametrize("indexed_first", [False, True])
def test_damage_is_shown_with_what_can_still_be_read(run, home, indexed_first):
    project = make_project(home)
    for name in ("first", "second", "third"):
        attempt(project, f"npm publish --tag {name}")
    if indexed_first:
        assert board(Ledger())["ok"]
    spoil(b"second")
    before, text = log_bytes(), run("strata", "board").stdout
    assert "The ledger is damaged" in text and "--tag first" in text and "--tag third" in text
    assert "secon" not in text and log_bytes() == before


@pytest.mark.parametrize("indexed_first", [False, True])
def test_a_ruined_head_is_shown_with_the_records_that_are_left(run, home, indexed_first):
    project, store = make_project(home), home / ".strata"
    with days_ago(1):
        attempt(project, "npm publish --tag sealed")
    Ledger().erase(attempt(project, "npm publish --tag erased").receipt)
    if indexed_first:
        assert board(Ledger())["ok"]
    attempt(project, "npm publish --tag newest")
    (store / "log/head").write_bytes(b"ruined")
    before = log_bytes(), {path: path.read_bytes() for path in store.glob("index/*")}
    done, week = run("strata", "board"), run("strata", "letter").stdout
    assert "Its signature does not check" in done.stdout and not done.stderr
    assert "--tag newest" in done.stdout and "no signature vouches" in done.stdout
    assert "--tag sealed" in week and "--tag erased" not in week and "None was signed" in week
    today = json.loads(run("strata", "board", "--json").stdout)
    assert (today["ok"], today["totals"]["stop"], today["waiting"]) == (False, 1, [])
    assert before == (log_bytes(), {path: path.read_bytes() for path in store.glob("index/*")})


def test_an_older_copy_of_the_log_is_not_passed_off_as_sound(home):
    project = make_project(home)
    attempt(project, "npm publish")
    older = log_bytes()
    attempt(project, "terraform destroy")
    assert board(Ledger())["ok"]
    for name, data in older.items():
        (home / ".strata/log" / name).write_bytes(data)
    assert "older copy" in board(Ledger())["problems"][0]


def test_shadow_mode_is_said(run):
    set_mode(Ledger(), "shadow")
    assert "Shadow mode" in run("strata", "board").stdout


def test_watch_shows_a_new_stop_and_ends_quietly(home):
    project = make_project(home)
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job starts with Ctrl-C ignored, and would pass that on.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([BIN / "strata", "board", "--watch"], **options) as watch:
        try:
            assert any("Watching" in line for line in watch.stdout)
            stop = attempt(project, "npm publish").receipt
            assert any(f"strata allow {stop}" in line for line in watch.stdout)
        finally:
            watch.send_signal(signal.SIGINT)
        assert (watch.communicate(timeout=60)[1], watch.returncode) == ("", 0)
