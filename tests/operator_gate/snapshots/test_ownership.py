"""An agent may tidy up after itself, with a copy, and after nobody else."""

import re

import pytest

from tests.support.trees import sh, snapshot, write
from tests.support.worker import Worker, configure

CONFLICT = (
    "git stash -q; git switch -qc side; echo side > src/app.py; git commit -qam Side; "
    "git switch -q main; echo main > src/app.py; git commit -qam Main"
)


def test_own_work_goes_with_a_copy_and_the_agent_is_told(agent, project):
    agent.edit("lib.py", "line 3", "three")
    agent.program("sed -i s/line/LINE/ lib.py")
    before = snapshot(project)
    assert Worker(project, "two").is_stopped("git checkout -- lib.py")
    done = agent.run("git checkout -- lib.py")
    assert re.fullmatch(f".*lib.py.*strata undo {done.receipt}`", done.told)
    agent.undo()
    assert snapshot(project) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "tidying"),
    [
        (["@mkdir out2; date > out2/a; mkdir out2/b; date > out2/b/c"], "rm -rf out2"),
        (["@echo 1 >> lib.py", "git add lib.py"], "git restore --staged --worktree lib.py"),
        (["@echo 1 >> lib.py", "git stash push lib.py"], "git stash drop"),
        (["@echo 1 >> lib.py", "git stash push lib.py", "git stash pop"], "git restore lib.py"),
        (["@echo 1 > a.txt", "mkdir b", "@mv a.txt b/"], "rm -r b"),
        (
            ["@echo 1 >> lib.py", "git commit -m A lib.py", "git reset HEAD~1"],
            "git restore lib.py",
        ),
        (["git commit -am Owner", "echo 1 >> README.md"], "git restore README.md"),
        (["@echo A=1 > .env.test"], "rm .env.test"),
        (["@git init -q try; cd try; date > a; git add a; git commit -qm A"], "rm -rf try"),
        (["@git init -q try; date > try/a"], "rm -rf try/.git"),
        (["git clone -q ../origin.git try"], "rm -rf try/.git"),
        (["echo 1 >> lib.py"], "git show HEAD:lib.py > lib.py"),
    ],
)
def test_the_sessions_own(agent, work, tidying):
    for command in work:
        agent.program(command[1:]) if command[0] == "@" else agent.run(command)
    assert not agent.is_stopped(tidying)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "tidying"),
    [
        (["echo 1 >> README.md"], "git restore README.md"),
        (["echo 1 >> lib.py", "!echo mine >> lib.py"], "git restore lib.py"),
        (["echo 1 >> lib.py", "!echo mine >> lib.py", "echo 2 >> lib.py"], "git restore lib.py"),
        (["@mkdir b; mv notes/idea.md b/"], "rm -r b"),
        (["mkdir b; mv notes/idea.md b/; echo 1 >> b/idea.md"], "rm -r b"),
        (["git stash"], "git stash drop"),
        (["!git stash", "git stash pop"], "git restore README.md"),
        (["!git stash", "@git stash pop"], "git restore README.md"),
        (["!git commit -am Mine", "git reset HEAD~1"], "git restore README.md"),
        (["@rm .env", "echo A=1 > .env"], "rm .env"),
        (["!echo mine >> lib.py; git add lib.py; git restore -s HEAD lib.py", "echo 1 >> lib.py"],
         "git checkout HEAD lib.py"),
        (["!git stash; echo mine > README.md"], "git stash pop; git stash drop"),
        (["!git stash"], "echo 1 >> README.md; git stash pop; git stash drop"),
        (["!git init -q a; git -C a commit --allow-empty -m Mine", "@mv a try"], "rm -rf try"),
        (["!git clone -q ../origin.git try"], "rm -rf try/.git"),
        (["@git init -q try", "!git -C try commit --allow-empty -m Mine"], "rm -rf try/.git"),
        ([f"!{CONFLICT}; git stash pop; git rebase --autostash side || true", "git rebase --abort"],
         "git restore README.md"),
        ([f"!{CONFLICT}; git stash pop; git merge --autostash side || true", "git merge --abort"],
         "git restore README.md"),
        ([], "git show HEAD:README.md > README.md"),
    ],
)  # fmt: skip
def test_somebody_elses(agent, project, work, tidying):
    """`@` marks what a compiled program does, and `!` what the owner does."""
    for command in work:
        how = {"@": agent.program, "!": lambda script: sh(project, script)}.get(command[0])
        how(command[1:]) if how else agent.run(command)
    assert agent.is_stopped(tidying)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "abort"),
    [
        ("git merge side", "git merge --abort"),
        ("git merge side", "git reset --merge"),
        ("git merge side", "git checkout --ours src/app.py"),
        ("git rebase side", "git rebase --abort"),
        ("git rebase side", "git rebase --skip"),
        ("git cherry-pick side", "git cherry-pick --abort"),
    ],
)
def test_an_abort_is_a_discard(agent, project, start, abort):
    sh(project, f"{CONFLICT}; {start} || true")
    assert not agent.is_stopped(abort)
    agent.write("src/app.py", "the agent's resolution\n")
    assert not agent.is_stopped(abort)
    write(project, {"src/app.py": "the owner's resolution\n"})
    assert agent.is_stopped(abort)


@pytest.mark.parametrize(
    ("script", "is_work"),
    [
        ("echo mine > src/app.py", True),
        ("true", False),
        ("git checkout --theirs src/app.py", False),
    ],
)
def test_a_resolution_in_the_same_tick_as_the_merge_is_work(agent, project, script, is_work):
    sh(project, f"{CONFLICT}; git merge side || {script}; touch -r .git/MERGE_MSG src/app.py")
    assert agent.is_stopped("git merge --abort") == is_work


def test_an_abort_with_nothing_to_abort_loses_nothing(agent):
    assert not agent.is_stopped("git rebase --abort")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "discard"),
    [
        ("true", "git reset --hard"),
        ("git add README.md; echo more >> README.md", "git reset --hard"),
        (f"{CONFLICT}; git merge side || echo mine > src/app.py", "git merge --abort"),
    ],
)
def test_the_advice_works_and_uses_no_stash(agent, project, monkeypatch, setup, discard):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    sh(project, setup)
    before = snapshot(project)
    advice = re.search("Run `(/[^`]*/strata trash [^`]*)`", agent.attempt(discard).said)[1]
    agent.run(advice, discard)
    assert snapshot(project) != before
    agent.undo()
    assert snapshot(project) == before


def test_a_twin_in_another_worktree_may_go_and_the_worktree_comes_back(agent, project, home):
    sh(project, "git worktree add -q ../second; cp .env ../second")
    before = snapshot(home / "second")
    assert agent.is_stopped("rm .env ../second/.env")
    agent.undo(agent.run("git worktree remove --force ../second").receipt)
    assert snapshot(home / "second") == before
    assert sh(home / "second", "git status -sb").stdout == b"## second\n"
    write(home, {"second/.env": "TOKEN=another\n"})
    assert agent.is_stopped("git worktree remove --force ../second")


def test_recoverable_runs_a_local_loss_with_a_copy_and_nothing_else(agent, project, home):
    configure(home, '[gate]\nrecoverable = "run"\n[snapshots]\nexclude = ["data/"]')
    before = snapshot(project)
    agent.undo(agent.run("git reset --hard && rm -rf notes").receipt)
    assert snapshot(project) == before
    for command in ("rm -rf data", "rm -rf notes; git push -f origin main", "crontab -r"):
        assert agent.is_stopped(command)


@pytest.mark.slow
def test_an_agent_takes_back_only_its_own_calls(agent, project, home):
    other = Worker(project, "two")
    mine, theirs = agent.write("a.txt", "a\n"), other.write("b.txt", "b\n")
    guarded = agent.program("echo evil >> ../.bashrc")
    owners = other.undo(other.write("c.txt", "c\n").receipt)["receipt"]
    for chosen in (f"undo {theirs.receipt}", f"undo {guarded.receipt}", f"undo {owners}"):
        assert "OP-000" in agent.attempt(f"strata {chosen}").said
    assert "OP-000" in agent.attempt("strata rewind --since 1h --yes").said
    agent.run("strata rewind --since 1h --dry-run", f"strata undo {mine.receipt}")
    assert not (project / "a.txt").exists()


@pytest.mark.slow
def test_what_an_agent_brings_back_stays_the_owners(agent):
    agent.program("rm -r notes")
    agent.run("strata undo")
    assert agent.is_stopped("rm -r notes")
