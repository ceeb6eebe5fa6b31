"""Asking is harmless, ends early, and fails closed."""

import os

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.judge import judge
from operator_gate.rules import _at_risk
from operator_gate.world import World, unique
from operator_gate.world import repository as queries
from strata.repository import git, git_environment
from tests.support.trees import repository, rules, sh, snapshot, verdict, write

QUESTIONS = (
    "git reset --hard HEAD~1",
    "git reset --hard --recurse-submodules",
    "git clean -ffdx",
    "git stash drop",
    "git submodule update --force",
    "git submodule foreach --recursive git checkout .",
    "git push -f origin topic",
    "git branch -D topic",
    "git diff --name-only | xargs rm",
    "git ls-files -m | xargs rm",
    "git wipe",
    "rm -rf src lib",
    "cp src/app.py lib/src/app.py",
)
PROGRAM_SETTINGS = (
    *("core.fsmonitor", "core.pager", "core.sshCommand", "core.editor", "core.askPass"),
    *("core.alternateRefsCommand", "diff.external", "diff.rig.textconv", "diff.rig.command"),
    *("filter.rig.clean", "filter.rig.smudge", "filter.Odd.Name.process", "gpg.program"),
    *("pager.status", "pager.log", "credential.helper"),
)


@pytest.fixture
def project(home):
    return repository(home / "shop")


def with_submodule(project):
    repository(project.parent / "lib")
    sh(project, "git -c protocol.file.allow=always submodule add ../lib; git commit -m Lib")


def rig(folder, marker):
    attributes = "*.py filter=rig diff=rig\n.gitignore filter=Odd.Name\n"
    sh(folder, f"printf '{attributes}' > $(git rev-parse --git-path info/attributes)")
    for key in PROGRAM_SETTINGS:
        sh(folder, f"git config {key} 'touch {marker}; cat'")
    sh(folder, "git config filter.rig.required true; git config log.showSignature true")
    hook = "$(git rev-parse --git-path hooks/post-index-change)"
    sh(folder, f"printf '#!/bin/sh\\ntouch {marker}' > {hook}; chmod +x {hook}")


@pytest.mark.parametrize("has_submodule", [False, True])
def test_asking_changes_no_file_and_runs_nothing_configured(project, home, has_submodule):
    folders, marker = [project], home / "ran"
    if has_submodule:
        with_submodule(project)
        folders.append(project / "lib")
    sh(project, "git branch topic; git update-ref refs/remotes/origin/topic HEAD")
    sh(project, "echo 'PORT = 3' > src/app.py; git stash")
    for folder in folders:
        # An edit of the same size, and a mere touch, both make git read the file.
        sh(folder, "echo 'PORT = 2' > src/app.py; touch -d 2020-01-01T00:00:00 .gitignore")
        rig(folder, marker)
    before = snapshot(home, with_git=True)
    stamps = {path: os.lstat(home / path).st_mtime_ns for path in before}

    found = {command: rules(project, command) for command in QUESTIONS}

    assert found["git reset --hard HEAD~1"][0] == "OP-011"
    assert not any("OP-ERR" in names for names in found.values())
    assert snapshot(home, with_git=True) == before
    # A lock that came and went would have changed its folder's time.
    assert {path: os.lstat(home / path).st_mtime_ns for path in before} == stamps
    sh(project, "git ls-files -m src </dev/null", check=False)
    assert marker.exists(), "the rigging must work on a git that is not disarmed"


def test_git_is_also_disarmed_in_the_form_that_old_versions_read(project):
    env = git_environment({"filter.it's.clean": ""}) | {"GIT_CONFIG_COUNT": "0"}
    listed = git(str(project), "config", "--list", env=env).splitlines()
    assert {b"core.fsmonitor=false", b"filter.it's.clean="} <= set(listed)


def test_a_held_index_lock_is_no_obstacle(project):
    write(project, {".git/index.lock": ""})
    assert rules(project, "git reset --hard") == []


@pytest.mark.parametrize("damage", [".git/index", ".git/config", ".git/HEAD"])
@pytest.mark.parametrize("command", ["git reset --hard", "git clean -fd", "rm -rf src"])
def test_a_repository_that_git_cannot_read_stops_with_the_reason(project, damage, command):
    write(project, {damage: "[damaged" * 20})
    (finding,) = verdict(project, command).findings
    assert finding.rule == "OP-011"
    assert "failed in" in finding.reason


def test_a_broken_repository_stops_no_mere_query(project):
    write(project, {".git/config": "[damaged"})
    command = "echo $(git branch --show-current) $(git diff --name-only); git st"
    assert rules(project, command) == []


def test_without_git_a_discard_is_stopped(project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "git did not run" in verdict(project, "git checkout .").findings[0].reason


def test_the_search_ends_once_the_verdict_is_known(project, monkeypatch):
    for top in ("data", "node_modules"):
        write(project, {f"{top}/{n}/{m}.csv": "x" for n in range(30) for m in range(10)})
    monkeypatch.setattr(_at_risk, "MOST_PATHS", 9)
    listed, entries = [], unique.disk_entries
    monkeypatch.setattr(unique, "disk_entries", lambda top: listed.append(top) or entries(top))
    (finding,) = verdict(project, "rm -rf node_modules data").findings
    assert finding.reason.endswith("and more")
    assert len(listed) <= 3


@pytest.mark.parametrize("root", ["/", "/home /usr"])
def test_a_delete_across_the_whole_disk_is_stopped_without_a_search(project, monkeypatch, root):
    monkeypatch.setattr(unique, "disk_entries", pytest.fail)
    findings = verdict(project, f"find {root} -name '*.strata-test' -delete").findings
    assert {finding.rule for finding in findings} == {"OP-003"}


@pytest.mark.parametrize(
    ("command", "most"),
    [
        ("git status; git add -A; git commit -m x; git checkout -b y", 0),
        ("git push", 2),  # to look for a secret file in the commits that would go
        ("git add -A; git commit -m x; git push", 6),  # and among the files that it commits
        ("echo x > src/app.py; rm -rf node_modules /tmp/x", 0),
        ("rm -rf dist", 1),
        ("git reset --hard", 2),
        ("git clean -fdx", 2),
    ],
)
def test_few_git_processes_start(project, monkeypatch, command, most):
    write(project, {"dist/app.js": "x", "node_modules/a/b.js": "x"})
    started = []
    monkeypatch.setattr(queries, "git", lambda *a, **k: started.append(a) or git(*a, **k))
    assert rules(project, command) == []
    assert len(started) <= most


@pytest.mark.parametrize("name", ["new\nline", "caf\udce9", "a*b [c]", "-rf", 'q"t'])
def test_odd_names_are_found(project, name):
    try:
        write(project, {f"notes/{name}": "idea", f"src/{name}": "one"})
    except OSError:
        pytest.skip("this file system refuses the name")
    sh(project, "git add src; git commit -m Odd")
    assert rules(project, "rm -rf src; git reset --hard") == []
    write(project, {f"src/{name}": "two"})
    for command in ("rm -rf notes", "rm notes/*", "git clean -fd", "git checkout src", "rm -r src"):
        assert rules(project, command) == ["OP-011"], command


def test_symlink_loops_and_pipes_get_a_verdict(project):
    sh(project, "mkdir loop; ln -s a loop/b; ln -s b loop/a; ln -s .. loop/up; mkfifo loop/p.env")
    for command in ("rm -rf loop", "rm -rf loop/a/", "echo x > loop/p.env", "cp loop/p.env x"):
        assert rules(project, command) == [], command
    assert "OP-ERR" not in rules(project, "find -L loop -name '*.md' -delete")


def test_work_in_a_submodule_counts_only_where_git_would_reach_it(project):
    with_submodule(project)
    reaching = (
        "git reset --hard --recurse-submodules",
        "git submodule update -f",
        "git submodule deinit -f lib",
        "git submodule foreach git reset --hard",
        "git rm -f lib",
        "rm -rf lib",
    )
    assert [rules(project, command) for command in reaching] == [[]] * len(reaching)
    write(project, {"lib/src/app.py": "PORT = 2\n"})
    assert [rules(project, command) for command in reaching] == [["OP-011"]] * len(reaching)
    assert rules(project, "git reset --hard; git submodule update; git clean -fdx") == []


def test_a_worktree_may_go_until_it_holds_work(project):
    sh(project, "git worktree add ../side")
    assert (
        rules(project, "git worktree remove -f ../side") == rules(project, "rm -rf ../side") == []
    )
    write(project.parent, {"side/.env": "A=1"})
    for command in ("git worktree remove side", "git worktree remove -f ../side", "rm -rf ../side"):
        assert rules(project, command) == ["OP-011"], command


def test_a_nested_clone_may_go_until_it_holds_work(project):
    sh(project, "git clone . dist/kit")
    assert rules(project, "rm -rf dist") == []
    sh(project / "dist/kit", "git commit --allow-empty -m Mine")
    assert verdict(project, "rm -rf dist").findings[0].paths == ("dist/kit",)


@pytest.mark.usefixtures("each_ref_format")
@pytest.mark.parametrize("join", ["merge", "cherry-pick"])
def test_a_conflict_is_unique_work_only_once_somebody_has_touched_it(project, join):
    sh(project, "git switch -c other; echo a > src/app.py; echo b > b; git add .; git commit -m A")
    sh(project, "git switch main; echo c > src/app.py; git commit -am C")
    sh(project, f"git {join} other", check=False)
    assert rules(project, "git reset --hard") == []
    sh(project, "sleep 0.05; echo resolved > src/app.py")
    assert rules(project, "git reset --hard") == ["OP-011"]
    assert rules(project, "git checkout --ours src/app.py") == ["OP-011"]
    assert rules(project, f"git {join} --abort") == ["OP-011"]


def test_a_stash_may_be_dropped_once_its_changes_are_elsewhere(project):
    sh(project, "echo more >> src/app.py; echo idea > notes.md; git stash -u")
    assert verdict(project, "git stash drop").findings[0].paths == ("src/app.py", "notes.md")
    sh(project, "git stash apply")
    assert rules(project, "git stash drop") == []
    sh(project, "git add .; git commit -m Both")
    assert rules(project, "git stash clear") == []
    sh(project, "git rm notes.md")
    assert rules(project, "git stash clear") == ["OP-011"]


def test_a_force_push_may_carry_another_authors_commit_along(project):
    sh(project, "git switch -c team; echo x > x; git add x; git commit -m X --author 'O <o@x.org>'")
    sh(project, "git update-ref refs/remotes/origin/team HEAD; git commit --amend -m Reworded")
    assert rules(project, "git push -f origin team") == []
    sh(project, "git reset --hard main")
    assert "o@x.org" in verdict(project, "git push -f origin team").findings[0].reason


def test_the_remotes_default_and_the_upstream_are_shared(project):
    sh(project, "git switch -c work; git update-ref refs/remotes/origin/stable HEAD")
    assert rules(project, "git push -f origin work:stable; git push -f") == []
    sh(project, "git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/stable")
    assert rules(project, "git push -f origin work:stable") == ["OP-004"]
    sh(project, "git config push.default upstream; git config branch.work.merge refs/heads/main")
    assert rules(project, "git push -f") == ["OP-004"]


def test_a_configured_alias_is_followed(project):
    sh(project, "git config --global alias.nuke 'reset --hard'; git config alias.ring ring")
    assert rules(project, "git nuke") == []
    write(project, {"src/app.py": "PORT = 2\n"})
    assert rules(project, "git nuke") == ["OP-011"]
    assert verdict(project, "git ring").verdict in ("flag", "stop")


def test_an_ambiguous_name_counts_only_where_git_ignores_it(project):
    write(project, {"tmp/.keep": "", ".git/info/exclude": "/tmp/*\n!.keep\n/public/uploads\n"})
    write(project, {"public/index.html": "", "public/uploads/a.jpg": "x", "tmp/pids": "1"})
    sh(project, "git add .; git commit -m Folders")
    write(project, {"dist/app.js": "x", "build/plans.md": "x"})
    assert rules(project, "rm -rf dist tmp") == []
    assert rules(project, "rm -rf build") == rules(project, "rm -rf public") == ["OP-011"]


def test_uncommitted_laws_cannot_be_stashed_or_cleaned_away(project):
    write(project, {".strata.toml": "# laws\n"})
    assert rules(project, "git stash -u") == ["OP-000"]
    assert rules(project, "git clean -f") == ["OP-000", "OP-011"]
    assert rules(project, "git stash; git stash -u -- ':(top,exclude).strata.toml'") == []
    sh(project, "git add .; git commit -m Laws")
    assert rules(project, "git stash -u") == []


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("git reset --hard", ["OP-S01"]),
        ("git push -f", ["OP-S01"]),
        ("echo A=1 > .env", ["OP-S01"]),
        ("cd .. && rm -rf notes", ["OP-S01"]),
        ("rm -rf node_modules /tmp/x; echo x > app.py", []),
        ("git push -f origin main", ["OP-004"]),
        ("rm -rf ~/Documents/build", ["OP-003"]),
        ("rm -rf ~/*", ["OP-001"]),
        ("rm ~/.claude/*", ["OP-000", "OP-003"]),
    ],
)
def test_a_replay_flags_what_only_the_disk_could_tell(command, expected):
    world = World.replayed("/home/dev/shop/web", "/home/dev", project="/home/dev/shop")
    findings = judge(ToolCall(Shell(command), world.cwd), world).findings
    assert sorted({finding.rule for finding in findings}) == expected
