"""`strata rewind` and `strata diff`."""

import json
import os
import sqlite3
import subprocess
import sys

import pytest

from operator_gate.snapshots import limits
from operator_gate.snapshots.closing import close_session
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.times import now
from tests.support.agent import at_terminal
from tests.support.trees import sh, snapshot, write
from tests.support.worker import Worker


def test_a_rewind_merges_around_the_owners_edits_and_can_be_undone(agent, project):
    agent.edit("lib.py", "line 2\n", "two\n")
    sh(project, "sed -i 's/line 10/the owner/' lib.py")
    agent.edit("lib.py", "line 18\n", "eighteen\n")
    agent.write("README.md", "replaced\n")
    agent.program("chmod +x src/app.py; mkdir -p new/deep; echo 1 > new/deep/a; git add new")
    end = snapshot(project)
    assert "the owner" not in "".join(each["patch"] for each in agent.diff(paths=["lib.py"]))
    rewound = agent.rewind()
    assert rewound["paths"] == ["README.md", "lib.py", "new/deep/a", "src/app.py"]
    assert sh(project, "git status -s").stdout == b" M README.md\n M lib.py\n?? notes/\n"
    assert sh(project, "git diff --numstat lib.py").stdout == b"1\t1\tlib.py\n"
    assert (project / "README.md").read_text() == "Shop, by the owner\n"
    assert not (project / "new").exists()
    assert agent.rewind()["paths"] == []
    agent.undo(rewound["receipt"])
    assert snapshot(project) == end


@pytest.mark.slow
def test_the_command_asks_and_names_what_it_leaves(agent, project, run):
    agent.edit("lib.py", "line 2\n", "two\n")
    second = agent.write("a.txt", "a\n")
    agent.run("git add a.txt; git commit -m 'Add a'")
    sh(project, "sed -i s/two/TWO/ lib.py")
    asked = run("strata", "rewind", "--session", "last", cwd=project)
    assert (asked.returncode, "a.txt" in asked.stdout, "--yes" in asked.stderr) == (1, True, True)
    dry = run("strata", "rewind", "--to", second.receipt, "--dry-run", "--json", cwd=project)
    assert (dry.returncode, json.loads(dry.stdout)["paths"]) == (0, ["a.txt"])
    assert (project / "a.txt").exists()
    done = at_terminal("rewind", "--session", "on", typed="y\n", cwd=project)
    assert done.returncode == 1
    assert all(part in done.stdout for part in ("lib.py: it has been", "Add a", "git reset"))
    assert not (project / "a.txt").exists()
    assert b"Add a" in sh(project, "git log -1").stdout


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"session": "nobody"}, "unknown_session"),
        ({"to": "0123456789abcdef"}, "unknown_id"),
        ({"to": "xyz"}, "bad_id"),
        ({"since": "lately"}, "bad_time"),
        ({"session": ""}, "bad_argument"),
    ],
)
def test_a_bad_choice_is_refused(agent, options, code):
    agent.write("a.txt", "a\n")
    with pytest.raises(StrataError) as refusal:
        agent.rewind(**options)
    assert refusal.value.code == code


def test_a_rewind_goes_back_to_a_call_that_only_read(agent):
    agent.write("a.txt", "a\n")
    reading = agent.run("ls")
    agent.write("b.txt", "b\n")
    assert agent.rewind(to=reading.receipt)["paths"] == ["b.txt"]


def test_a_deleted_project_comes_back_into_a_fresh_clone(agent, project, home):
    sh(project, "echo 2 > src/app.py; git add src; git rm -q lib.py; git commit -qm Unpushed")
    agent.program("true")
    sh(project, "git branch spike; echo 3 > more.py; git add more.py; git commit -qm Later")
    before, tip = snapshot(project), sh(project, "git rev-parse HEAD").stdout.strip().decode()
    assert ".git" in agent.program("rm -rf ../shop").told
    assert ".git" in agent.rewind(dry_run=True)["paths"]
    sh(home, "git clone -q origin.git shop")
    assert agent.rewind(dry_run=True)["left"] == []
    rewound = agent.rewind()
    assert (rewound["left"], sorted(rewound["refs"])) == ([], [f"main-{tip[:8]}", "spike"])
    assert snapshot(project) == before
    sh(project, rewound["commits"][0]["command"] + "; git fsck")
    assert sh(project, "git log --format=%s").stdout == b"Later\nUnpushed\nStart\n"
    assert sh(project, "git status -s").stdout == b" M README.md\n?? notes/\n"


def test_a_folder_that_became_a_link_is_not_written_through(agent, project, home):
    agent.program("rm -r data; echo 2 > src/app.py")
    sh(project, "mkdir ../away; ln -s ../away data; mv src ../moved; ln -s ../moved src")
    assert [each["path"] for each in agent.rewind()["left"]] == ["data", "src"]
    assert (snapshot(home / "away"), (home / "moved/app.py").read_text()) == ({}, "2\n")


@pytest.mark.slow
def test_a_database_comes_back_whole_and_only_while_it_is_closed(agent, project):
    path = project / "data/app.db"

    def execute(statement):
        database = sqlite3.connect(path)
        with database:
            rows = database.execute(statement).fetchall()
        database.close()
        return rows

    execute("create table t as select 1")
    agent.attempt("mytool", lambda: execute("delete from t"))
    assert "merely changed" in agent.rewind()["left"][0]["reason"]
    holding = "import sys; file = open(sys.argv[1]); print(flush=True); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, path], **pipes) as holder:
        holder.stdout.readline()
        assert "open" in agent.rewind(paths=["data/app.db"])["left"][0]["reason"]
    assert agent.rewind(paths=["data/app.db"])["left"] == []
    assert execute("select * from t") == [(1,)]
    write(project, {"data/app.db-wal": "committed, but not yet in the main file"})
    before = snapshot(project)
    agent.program("rm data/app.db*")
    agent.undo()
    assert snapshot(project) == before


@pytest.mark.slow
def test_git_applies_the_diff_in_reverse(agent, project, run):
    write(project, {"long.txt": "".join(f"{n}\n" for n in range(3000)), "was file": "x\n"})
    before = snapshot(project)
    (project / "picture.png").write_bytes(b"\0old")
    agent.program(
        "printf 'no end' >> lib.py; rm src/app.py; chmod +x README.md; : > empty; "
        "printf 'caf\\351\\r\\n' > 'caf\u00e9 \"x\".txt'; ln -sf lib.py 'was file'; "
        "sed -i s/^1500$/changed/ long.txt; printf '\\0newer' > picture.png; echo A=hunter2 >> .env"
    )
    command = [os.path.join(os.path.dirname(sys.executable), "strata"), "diff"]
    patch = subprocess.run(command, cwd=project, capture_output=True, check=True).stdout
    assert b"picture.png: modified, 4 to 6 bytes" in patch
    assert b"hunter2" not in patch + run("strata", "diff", "--json", cwd=project).stdout.encode()
    assert "hunter2" in at_terminal("diff", "--path", ".env", cwd=project).stdout
    subprocess.run(["git", "apply", "-R"], input=patch, cwd=project, check=True)
    sh(project, "rm picture.png; sed -i /hunter2/d .env")
    assert snapshot(project) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "calls",
    [
        ["echo 1 >> lib.py", "git commit -m One lib.py"],
        ["git switch -c new", "echo 1 >> lib.py", "git commit -m One lib.py"],
        ["git switch -c new", "git branch -d main", "git commit --allow-empty -m One"],
        ["git commit --allow-empty -m One", "git switch -c new origin/main"],
        ["git commit -am One"],
    ],
)
def test_the_command_that_a_rewind_gives_takes_head_back(agent, project, calls):
    def state():
        return snapshot(project), sh(project, "git status -s; git log --format=%H%D -1").stdout[:60]

    before = state()
    agent.run(*calls)
    (move,) = agent.rewind()["commits"]
    assert [commit.split()[1] for commit in move["commits"]] == ["One"]
    sh(project, move["command"])
    assert state() == before
    assert sh(project, "git branch --show-current").stdout == b"main\n"


def test_a_precious_file_stays_hidden_under_a_new_name(agent):
    agent.program("mv .env settings")
    assert "swordfish" not in json.dumps([agent.diff(), agent.diff(paths=["settings"])])


@pytest.mark.parametrize("other", ["ends first", "is declined", "is declined and closed"])
def test_a_session_is_rewound_although_its_calls_overlapped(agent, project, other):
    before, (_, end_other) = snapshot(project), agent.start("pytest")

    def work():
        if other == "ends first":
            end_other()
        agent.shell("echo more >> lib.py")

    done = agent.attempt("mytool", work)
    assert done.uncertain == {"lib.py"}
    if other.endswith("closed"):
        close_session(Ledger().path, limits(Ledger().path), agent.session, now())
    with pytest.raises(StrataError, match="--overwrite"):
        agent.undo(done.receipt)
    assert (agent.rewind()["left"], snapshot(project)) == ([], before)


@pytest.mark.slow
@pytest.mark.parametrize(
    "making", ["git init -q new", "git clone -q ../origin.git new", "mkdir a; git init -q a/new"]
)
def test_a_repository_that_the_calls_made_is_named_and_stays_whole(agent, project, making):
    agent.run(making)
    name = making.split()[-1]
    sh(project / name, "git commit --allow-empty -m Mine")
    before = snapshot(project / name, with_git=True)
    assert [each["path"] for each in agent.rewind()["left"]] == [name]
    assert snapshot(project / name, with_git=True) == before


def test_a_rewind_spares_the_history_of_a_project_that_the_agent_put_under_git(home):
    write(home, {"plain/a.txt": "a\n"})
    agent = Worker(home / "plain")
    agent.run("git init -q")
    sh(agent.folder, "git add .; git commit -m Mine")
    assert agent.rewind()["paths"] == []
    assert sh(agent.folder, "git log --format=%s").stdout == b"Mine\n"


def test_a_file_comes_back_where_a_folder_took_its_place(agent, project):
    before = snapshot(project)
    agent.program("rm lib.py; mkdir lib.py; echo 1 > lib.py/a")
    assert (agent.rewind(paths="lib.py")["left"], snapshot(project)) == ([], before)


@pytest.mark.slow
def test_the_command_that_a_rewind_gives_ends_the_agents_rebase(agent, project):
    sh(project, "git commit -qam Mine; git branch side origin/main; git switch -q side")
    sh(project, "echo side > README.md; git commit -qam Side")
    before = snapshot(project), sh(project, "git status").stdout
    agent.run("git rebase main")
    sh(project, agent.rewind()["commits"][0]["command"])
    assert (snapshot(project), sh(project, "git status").stdout) == before
