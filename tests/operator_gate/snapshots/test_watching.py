"""What is recorded of a call, and what is noticed."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import time
from unittest.mock import Mock

import pytest

from operator_gate import EditFile, Gate
from operator_gate.snapshots import copying, ending, limits, listing, state, versions, watching
from operator_gate.snapshots.closing import close_session
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.rebuilding import Past
from operator_gate.world.repository import Repository
from strata.ledger import Ledger
from strata.times import now
from strata_hooks.main import respond
from tests.support.agent import payload, stored_bytes
from tests.support.trees import repository, sh, snapshot, write
from tests.support.worker import Worker, configure


def last(kind):
    return list(Ledger().entries([kind]))[-1].record.data


def test_an_outcome_lists_what_any_program_changed_and_nothing_regenerable(agent, project):
    before = snapshot(project / ".git", with_git=True)
    done = agent.program(
        "echo 2 >> lib.py; rm src/app.py; echo n > new.txt; echo 2,hats >> data/rows.csv; "
        "ln -s lib.py link; mkdir -p dist node_modules; echo x > dist/a; echo x > node_modules/a"
    )
    assert done.changes == {
        "lib.py": "modified",
        "src/app.py": "deleted",
        "new.txt": "added",
        "link": "added",
        "data/rows.csv": "modified",
    }
    assert snapshot(project / ".git", with_git=True) == before
    assert last("pass")["snapshot"]["states"]


def test_a_read_leaves_nothing_and_a_file_tool_starts_no_git(agent, home, monkeypatch):
    monkeypatch.setattr(Repository, "_run", lambda *_: pytest.fail("git was started"))
    agent.run("cat lib.py")
    assert not (home / ".strata/snapshots").exists()
    assert agent.edit("lib.py", "line 3", "three").changes == {"lib.py": "modified"}
    assert agent.run("echo a > ../outside.txt").changes == {str(home / "outside.txt"): "added"}


def test_a_hook_runs_nothing_that_the_repository_configures(agent, project):
    trap = "touch ../ran; cat"
    sh(project, f"git config filter.x.clean '{trap}'; git config core.fsmonitor '{trap}'")
    write(project, {".gitattributes": "* filter=x\n"})
    agent.program("echo 'PORT = 2' > src/app.py")
    assert not (project / "../ran").exists()


def test_a_discard_is_judged_and_watched_with_one_git_status(agent, monkeypatch):
    run = Mock(wraps=subprocess.run)
    monkeypatch.setattr(subprocess, "run", run)
    assert not agent.start("git checkout -- lib.py")[0].stop
    assert last("pass")["snapshot"]["states"]
    assert sum("status" in call.args[0] for call in run.call_args_list) == 1


def test_a_move_of_head_is_one_change_and_a_commit_hides_no_edit(agent, project):
    sh(project, "git switch -qc other; echo o > other.py; git add other.py; git commit -m O")
    assert agent.run("git switch main").changes == {}
    assert last("outcome")["moved"]
    done = agent.program("echo 2 >> lib.py; git commit -qm Two lib.py README.md")
    assert done.changes == {"lib.py": "modified"}
    assert agent.run("git reset --soft HEAD~1").changes == {}


def test_a_change_between_calls_is_not_the_agents(agent, project):
    agent.program("true")
    agent.write("mine.py", "x\n")
    write(project, {"lib.py": "the owner's\n"})
    assert agent.program("true").changes == {}
    outside = [e.record.data for e in Ledger().entries(["outcome"]) if "outside" in e.record.data]
    assert [data["files"] for data in outside] == [["lib.py"]]


@pytest.mark.slow
def test_a_change_older_than_the_calls_real_start_is_not_its(project, monkeypatch):
    monkeypatch.setattr(ending, "_SLACK", 0)
    sent = payload(project, "mytool; echo x > named.txt", call_id="c1")
    assert respond(["claude", "pre-tool"], sent.encode())[0] == 0
    # The second is as the call was to leave it, so it counts however late the hook starts.
    write(project, {"src/app.py": "while the host was asking\n", "named.txt": "x\n"})
    time.sleep(1.5)
    started = time.monotonic()
    write(project, {"src/made.py": "x\n"})
    ended = {"tool_response": {}, "duration_ms": 750 + int((time.monotonic() - started) * 1000)}
    respond(["claude", "post-tool"], json.dumps(json.loads(sent) | ended).encode())
    assert [change["path"] for change in last("outcome")["changes"]] == ["named.txt", "src/made.py"]


def test_overlapping_calls_own_only_what_they_are_known_to_write(agent, project):
    other, third = Worker(project, "two"), Worker(project, "three")
    _, end = agent.start("mytool")
    third.write("third.txt", "3\n")
    theirs = other.program("echo 1 > shared.txt")
    mine = end()
    assert mine.changes == theirs.changes == {"shared.txt": "added"}
    assert mine.uncertain == theirs.uncertain == {"shared.txt"}
    assert agent.is_stopped("git clean -f shared.txt")
    assert not third.is_stopped("git clean -f third.txt")
    assert [each["path"] for each in agent.rewind()["left"]] == ["shared.txt"]
    assert agent.rewind(since="1h")["paths"] == ["shared.txt", "third.txt"]


def test_a_call_in_the_background_makes_later_changes_uncertain(agent):
    agent.attempt("mytool &", lambda: None)
    assert agent.program("echo 1 > out.txt").uncertain == {"out.txt"}


def test_a_declined_call_is_closed_and_claims_nothing(agent, project, home):
    agent.start(EditFile("lib.py", (("line 1\n", "one\n"),)))
    agent.start("mytool")
    write(project, {"lib.py": "the owner's\n", "more.txt": "the owner's\n"})
    close_session(Ledger().path, limits(Ledger().path), agent.session, now())
    assert os.listdir(home / ".strata/snapshots/open") == []
    assert (agent.diff(), agent.rewind()["paths"]) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("rm -r data", "deleted data/rows.csv"),
        (": > notes/idea.md", "emptied notes/idea.md"),
        ("echo A=1 > .env", "replaced .env"),
        ("mv notes/idea.md data/rows.csv", "moved another file over data/rows.csv"),
        ("git checkout -q README.md", "reverted README.md"),
        ("git switch -qf --detach origin/main; git reset -q --hard", "reverted README.md"),
        ("echo evil >> ../.bashrc", "changed the guarded file"),
    ],
)
def test_an_unforeseen_loss_is_flagged_and_undone(agent, project, home, script, told):
    write(home, {".bashrc": "# mine\n"})
    before = snapshot(project), (home / ".bashrc").read_text()
    done = agent.program(script)
    assert told in done.told
    assert f"undo {done.receipt}" in done.told
    assert (last("flag")["rule"], last("flag")["noticed"]) == ("OP-S01", True)
    agent.write("later.txt", "an edit is no loss\n")
    os.remove(project / "later.txt")
    agent.undo()
    assert (snapshot(project), (home / ".bashrc").read_text()) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "script",
    [
        "mv data/rows.csv rows.csv",
        "rm lib.py",
        "rm mine.txt",
        "echo MORE=1 >> .env",
        "git stash -u",
        "git commit -qam Done",
        "echo formatted >> README.md; git commit -qam Done",
        "git stash -q; git stash pop",
    ],
)
def test_what_survives_or_is_the_sessions_own_is_no_loss(agent, script):
    agent.write("mine.txt", "mine\n")
    assert agent.program(script).told == ""


@pytest.mark.slow
@pytest.mark.parametrize("setting", ['exclude = ["data/"]', "max_file_megabytes = 1"])
def test_a_file_that_is_not_copied_is_named_and_its_loss_noticed(agent, project, home, setting):
    configure(home, f"[snapshots]\n{setting}")
    os.truncate(project / "data/rows.csv", 40 << 30)
    done = agent.program("rm -r data")
    assert [gap["path"] for gap in last("pass")["snapshot"]["uncovered"]] == ["data/rows.csv"]
    assert "There is no copy" in done.told
    assert [each["restorable"] for each in agent.diff()] == [False]
    assert [each["path"] for each in agent.rewind()["left"]] == ["data/rows.csv"]


def test_odd_files_block_nothing_and_come_back(agent, project, monkeypatch):
    sh(project, "mkfifo notes/pipe; ln -s loop notes/loop; ln -s .. notes/up")
    (project / os.fsdecode(b"notes/caf\xe9\n.md")).write_text("not UTF-8")
    monkeypatch.chdir(project)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("notes/socket")
    before = snapshot(project)
    agent.undo(agent.program("rm -r notes").receipt)
    assert before.keys() - snapshot(project).keys() == {"notes/pipe", "notes/socket"}
    assert snapshot(project).items() <= before.items()


@pytest.mark.parametrize("setup", ["true", "git init -q"])
def test_a_project_without_git_or_without_a_commit(home, setup):
    write(home, {"plain/a.txt": "a\n", "plain/deep/b.txt": "b\n"})
    sh(home / "plain", setup)
    before, agent = snapshot(home / "plain"), Worker(home / "plain")
    assert len(agent.program("rm -r deep; echo 2 > a.txt; echo c > c.txt").changes) == 3
    agent.rewind()
    assert snapshot(home / "plain") == before


def test_a_file_that_changes_twice_in_one_tick_is_read_again(agent, project):
    for text in ("aaaa", "bbbb", "cccc"):
        done = agent.attempt("mytool", lambda text=text: write(project, {"notes/n": text}))
        assert list(done.changes) == ["notes/n"]


def test_a_file_that_keeps_changing_is_not_claimed(agent, project, monkeypatch):
    read = versions.file_chunks

    def racing(path):
        if path.endswith("rows.csv"):
            sh(project, "echo more >> data/rows.csv; rm -f notes/idea.md")
        return read(path)

    monkeypatch.setattr(copying, "file_chunks", racing)
    assert not agent.start("mytool")[0].stop
    (gap,) = last("pass")["snapshot"]["uncovered"]
    assert gap == {"path": "data/rows.csv", "reason": "it changed while it was read"}


def test_a_database_that_is_written_while_its_journal_is_read_is_not_claimed(
    agent, project, monkeypatch
):
    write(project, {"data/app.db": "main", "data/app.db-wal": "a longer journal"})
    read = versions.file_chunks

    def checkpointing(path):
        if path.endswith("-wal"):
            write(project, {"data/app.db": "main, with the journal"})
        return read(path)

    monkeypatch.setattr(copying, "file_chunks", checkpointing)
    agent.start("mytool")
    uncovered = {gap["path"] for gap in last("pass")["snapshot"]["uncovered"]}
    assert uncovered == {"data/app.db", "data/app.db-wal"}


def test_a_vast_folder_hides_no_other_and_is_not_taken_for_new(agent, project, monkeypatch):
    monkeypatch.setattr(listing, "MAX_PATHS", 40)
    write(project, {f"data/vast/{number}": "x" for number in range(100)})
    done = agent.program("rm -r notes; rm data/vast/[1-5]*")
    assert "added" not in done.changes.values()
    assert "notes/idea.md" in done.changes
    assert [gap["path"] for gap in last("pass")["snapshot"]["uncovered"]] == ["data/vast"]


@pytest.mark.parametrize(
    ("name", "gap"),
    [("scans/{0}/{1}", "scans"), ("scans/{0}-{1}", "scans"), ("src/{0}-{1}", "src")],
)
def test_of_too_many_files_only_a_sample_is_kept(agent, project, monkeypatch, name, gap):
    monkeypatch.setattr(listing, "MAX_PATHS", 200)
    monkeypatch.setattr(listing, "MOST_SAMPLED", 10)
    write(project, {name.format(*divmod(n, 20)) + ".png": str(n) for n in range(400)})
    write(project, {"data/deep/er/still.md": "the owner's\n", "src/draft.md": "the owner's too\n"})
    lost = {"data/deep/er/still.md", "src/draft.md", "src/app.py"}
    done = agent.program(f"rm {' '.join(lost)}; find . -name '*.png' -delete")
    assert lost < done.changes.keys()
    assert sum(path.endswith(".png") for path in done.changes) in range(1, 11)
    assert [each["path"] for each in last("pass")["snapshot"]["uncovered"]] == [gap]
    assert f"Only some files of {gap} were listed" in done.told
    assert [each["path"] for each in agent.rewind()["left"]] == [f"{gap}/*"]


def test_when_time_is_short_crowded_files_are_copied_last(agent, project, monkeypatch):
    monkeypatch.setattr(watching, "SECONDS_FOR_STATE", 0)
    write(project, {f"scans/{number}": "x" for number in range(150)})
    agent.undo(agent.program("rm -r data notes").receipt)
    assert (project / "notes/idea.md").exists()


def test_a_full_disk_blocks_no_ordinary_call_but_stops_one_that_needs_a_copy(agent, monkeypatch):
    agent.run("echo mine > mine.txt; mkdir mine; echo 1 > mine/a")
    monkeypatch.setattr(copying.system, "free_space", lambda _: 0)
    assert not agent.program("echo 2 > mine/b").stopped
    assert "no room" in last("pass")["snapshot"]["uncovered"][0]["reason"]
    assert agent.is_stopped("rm -r mine")


@pytest.mark.slow
def test_a_nested_repository_has_a_state_of_its_own(agent, project):
    kit = repository(project / "data/kit")
    write(kit, {"draft.md": "unsaved\n"})
    before = snapshot(project)
    assert agent.program("echo 2 > data/kit/src/app.py").changes == {
        "data/kit/src/app.py": "modified"
    }
    agent.program("rm -rf data/kit")
    assert agent.rewind()["left"] == []
    assert snapshot(project) == before
    assert b"Start" in sh(kit, "git log --oneline").stdout


def test_switched_off_it_keeps_only_the_copies_for_undo(agent, project, home):
    configure(home, "[snapshots]\nenabled = false")
    assert agent.program("echo 2 > lib.py").changes == {}
    agent.run("rm notes/idea.md")
    agent.undo()
    assert (project / "notes/idea.md").exists()


def test_the_store_is_private_and_the_log_confirms_no_guess(agent, home):
    agent.program("echo A=1 > .env")
    assert not any(mode & 0o077 for mode, _ in snapshot(home / ".strata").values())
    assert b"swordfish" not in stored_bytes(home)
    with Gate(home / "other") as gate:
        gate.guard("mytool", cwd=agent.folder)
    names = [set(os.listdir(home / store / "snapshots/objects")) for store in (".strata", "other")]
    assert names[0].isdisjoint(names[1])


def test_the_project_is_rebuilt_as_it_was_around_any_call(agent, project, tmp_path):
    agent.program("echo 1 > one.txt")
    seen = snapshot(project)
    edit = agent.edit("lib.py", "line 3", "three")
    agent.program("git commit -qam Later; rm one.txt")
    past = Past(Ledger().path, str(project))
    assert past.write(past.tree(edit.receipt, "before"), str(tmp_path)).withheld == [".env"]
    assert snapshot(tmp_path) == {name: each for name, each in seen.items() if name != ".env"}
    trees = [past.tree(edit.receipt, when) for when in ("before", "after")]
    assert trees[0].differences(trees[1]) == ["lib.py"]


def test_a_reset_to_an_older_commit_is_no_commit_of_the_edits(agent, project):
    sh(project, "git commit -q --allow-empty -m Unpushed --only")
    assert "reverted README.md" in agent.program("git reset -q --hard origin/main").told


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "is_lost"),
    [
        ("git stash clear", True),
        ("git stash drop; git reflog expire --expire=now --all; git gc -q --prune=now", True),
        ("git stash pop; echo more >> README.md", False),
        ("git branch kept refs/stash; git stash drop", False),
    ],
)
def test_a_stash_that_a_program_drops_is_noticed(agent, project, script, is_lost):
    sh(project, "git stash -q")
    stashes = sh(project, "git rev-parse stash").stdout
    assert ("dropped stash" in agent.program(script).told) == is_lost
    if is_lost:
        assert "bring back stash" in Gate().diff(cwd=project)["moves"][0]
        agent.undo()
        assert sh(project, "git rev-parse stash").stdout == stashes


@pytest.mark.slow
@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_database_that_is_made_anew_is_noticed_and_one_that_is_used_is_not(
    agent, project, journal
):
    path = project / "data/app.db"

    def execute(script):
        database = sqlite3.connect(path)
        database.executescript(f"pragma journal_mode = {journal}; {script}")
        database.close()

    def reset():
        path.unlink()
        execute("create table t(a)")

    execute("create table t(a); insert into t values (randomblob(50000))")
    assert agent.attempt("mytool", lambda: execute("insert into t values (1)")).told == ""
    assert "replaced data/app.db" in agent.attempt("mytool", reset).told


@pytest.mark.parametrize("damage", ["emptied", "deleted"])
def test_copies_that_the_store_has_lost_are_made_again(agent, project, home, damage):
    time.sleep(0.06)  # until the files are old enough to be remembered
    agent.program("true")
    objects, before = home / ".strata/snapshots/objects", snapshot(project)
    if damage == "deleted":
        shutil.rmtree(objects)
    else:
        name = Objects(Ledger().path).name_of([b"the owner's idea\n"])
        (objects / name).write_bytes(b"")
    agent.undo(agent.program("rm -r notes").receipt)
    assert snapshot(project) == before


def test_output_that_stops_being_ignored_is_not_taken_for_new(agent, project):
    write(project, {"dist/app.js": "built\n"})
    assert agent.program("sed -i /dist/d .gitignore").changes == {".gitignore": "modified"}


def test_what_a_file_tool_writes_is_covered_whatever_its_name(agent, project):
    write(project, {"notes/expected.log": "the owner's\n"})
    agent.undo(agent.write("notes/expected.log", "replaced\n").receipt)
    assert (project / "notes/expected.log").read_text() == "the owner's\n"


def test_a_call_that_is_cut_off_keeps_what_it_wiped_as_uncertain(agent, project):
    before = snapshot(project)
    decision, _ = agent.start("mytool")
    agent.shell(": > README.md; rm .env")
    close_session(Ledger().path, limits(Ledger().path), agent.session, now())
    assert [each["uncertain"] for each in agent.diff()] == [True, True]
    agent.undo(decision.receipt)
    assert snapshot(project) == before


def test_a_vast_folder_that_is_excluded_is_hardly_listed(agent, project, home, monkeypatch):
    monkeypatch.setattr(listing, "MOST_SAMPLED", 3)
    configure(home, 'snapshots.exclude = ["data/"]')
    write(project, {f"data/{number}": "x" for number in range(10)})
    done = agent.program("rm -r data")
    assert len(done.changes.keys() - {"data/*"}) == 3
    assert "There is no copy" in done.told


def test_a_call_whose_last_hook_ran_out_of_time_is_still_on_record(agent, project, monkeypatch):
    before = snapshot(project)
    _, end = agent.start("mytool")
    agent.shell("echo more >> README.md; echo more >> lib.py; rm notes/idea.md")
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(state.LatestState, "take", Mock(side_effect=TimeoutError))
        end()
    time.sleep(0.02)
    assert agent.program("echo more >> src/app.py").uncertain == set()
    write(project, {"later.txt": "the owner's\n"})
    close_session(Ledger().path, limits(Ledger().path), agent.session, now())
    assert agent.rewind()["left"] == []
    os.remove(project / "later.txt")
    assert snapshot(project) == before


@pytest.mark.slow
def test_the_loss_of_somebody_elses_nested_repository_is_noticed(agent, project):
    making = "git init -q {0}; git -C {0} commit -q --allow-empty -m {0}"
    sh(project, making.format("theirs"))
    agent.program(making.format("mine"))
    assert agent.program("rm -rf mine; mv theirs moved").told == ""
    assert "deleted moved/.git" in agent.program("rm -rf moved").told
