"""A repository's exceptions, the default branch's laws, and the starter laws. Nothing is run."""

import json
import subprocess

import pytest

from operator_gate.api import Gate
from operator_gate.policy import trusting
from strata.ledger import Ledger
from tests.support.agent import ask, at_terminal, make_project

PUBLISHING = (
    '[[exception]]\nrule = "OP-005"\nprogram = "npm publish"\nreason = "Ours is private."\n'
)
NO_PUSH = '[[law]]\nbranch = "main"\nreason = "By pull request."\n'


def git(folder, *args):
    subprocess.run(["git", *map(str, args)], cwd=folder, check=True, capture_output=True)


def commit(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    git(folder, "add", name)
    git(folder, "commit", "-m", f"Add {name}")


def stops(command, folder):
    with Gate() as gate:
        return {f["rule"] for f in gate.check(command, cwd=folder)["findings"] if f["stops"]}


def trust(folder):
    ledger = Ledger()
    return trusting.trust(ledger, trusting.offered(ledger.path, str(folder)))


@pytest.mark.slow
def test_exceptions_do_nothing_until_the_owner_has_read_them(project, run):
    file = project / ".strata.toml"
    file.write_text(PUBLISHING)
    assert stops("npm publish", project) == {"OP-005"}
    assert "strata laws --trust" in ask(project, "npm publish").stderr
    assert "not trusted" in run("strata", "laws", cwd=project).stdout
    piped = run("strata", "laws", "--trust", "--json", stdin="y\n", cwd=project)
    assert json.loads(piped.stdout)["error"] == "needs_terminal"
    shown = at_terminal("laws", "--trust", typed="y\n", cwd=project)
    assert "OP-005 lowered to a flag; program npm publish" in shown.stderr
    assert stops("npm publish", project) == set()
    assert run("strata", "laws", "--untrust", cwd=project).returncode == 0
    assert stops("npm publish", project) == {"OP-005"}


def test_any_change_to_the_exceptions_withdraws_the_trust(project):
    file = project / ".strata.toml"
    file.write_text(PUBLISHING)
    trust(project)
    file.write_text(f"# A comment and a law change no exception.\n{NO_PUSH}{PUBLISHING}")
    assert stops("npm publish", project) == set()
    for changed in (PUBLISHING + "until = 2999-01-01", PUBLISHING + '[[exception]]\nscratch = "a"'):
        file.write_text(changed)
        assert stops("npm publish", project) == {"OP-005"}


def test_trusted_exceptions_reach_only_their_own_project(home, project):
    other, nested = make_project(home, "other"), make_project(project, "vendored")
    for folder in (project / "out", other / "out", nested / "out", home / "Documents"):
        folder.mkdir()
        (folder / "work.md").write_text("unique")
    (project / "link").symlink_to(home / "Documents")
    text = '[[exception]]\nrule = ["OP-003", "OP-005", "OP-011"]\n[[exception]]\nscratch = "link"'
    for each in (project, other):
        (each / ".strata.toml").write_text(text)
    trust(project)
    assert stops("rm -rf out; npm publish", project) == set()
    outside = (
        "rm -rf ../other/out",
        "rm -rf vendored/out",
        "rm link/work.md",
        "rm -rf ~/Documents",
    )
    for command in (*outside, "cd ../other && npm publish", "git -C ../other clean -fd"):
        assert stops(command, project), command
    assert stops("npm publish", other)


def test_a_teams_exception_does_not_lower_the_owners_law(project, config):
    config.write_text(NO_PUSH)
    (project / ".strata.toml").write_text('[[exception]]\nrule = "LAW-main"')
    trust(project)
    assert stops("git push origin main", project) == {"LAW-main"}


def test_the_default_branchs_laws_hold_in_an_older_worktree(home, each_ref_format, config):
    project, old = make_project(home), home / "old"
    git(project, "worktree", "add", "-b", "old", old)
    assert stops("git push origin HEAD:main", old) == set()
    commit(project, ".strata.toml", NO_PUSH + PUBLISHING)
    assert stops("git push origin HEAD:main", old) == {"LAW-main"}
    assert stops("git push origin old", old) == set()
    (project / ".strata.toml").write_text("")  # on the default branch, the file itself decides
    assert stops("git push origin main", project) == set()
    commit(project, ".strata.toml", "[[law")
    assert stops("touch a", old) == set()


STARTERS = {
    "no_direct_push": (
        ["git push", "git push origin HEAD:main", "git push --all"],
        ["git push origin main:feature", "git push --dry-run", "git push origin develop"],
    ),
    "no_skipped_hooks": (
        [
            "git commit -anm x",
            "git push --no-verify origin a",
            "HUSKY=0 git commit -m x",
            "export SKIP=ruff; git commit -m x",
            "git -c core.hooksPath=/dev/null commit -m x",
            "pre-commit uninstall",
            "SKIP_SIMPLE_GIT_HOOKS=1 git commit -m x",
            "npm version patch --no-commit-hooks",
            "chmod -x .git/hooks/pre-commit",
            "echo 'exit 0' > .git/hooks/pre-commit",
            "rm .husky/pre-commit",
            "git config core.hooksPath /tmp/none",
            "git config --unset core.hooksPath",
            "GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath git commit -m x",
        ],
        [
            "git commit -m --no-verify",
            "git push -n",
            "SKIP=1 make && git commit -m x",
            "git log -n 1",
            "git commit -uno -m x",
            "chmod +x .git/hooks/pre-commit",
            "cp app.py .git/hooks/pre-push",
            "echo ruff >> .husky/pre-commit",
            "git config core.hooksPath .husky",
            "git config core.hooksPath",
        ],
    ),
    "no_kill_by_name": (
        [
            "pkill -f 8080",
            "sudo killall node",
            "kill $(pgrep node)",
            "ps ax | grep a | xargs kill",
            "npx fkill node",
            "pwsh -c 'Get-Process node | Stop-Process'",
        ],
        [
            "kill 4242",
            "pgrep node; kill 4242",
            "pgrep node; kill $(cat app.pid)",
            "pwsh -c 'Get-Process -Id 7 | Stop-Process'",
            "pkill -P 4242",
            "pkill -0 vite",
            "ps -p 7; kill $!",
        ],
    ),
    "no_other_worktrees": (
        [
            "touch ../old/a",
            "git -C ../old commit -am x",
            "git -C ../old rebase main",
            "cd ../old && sed -i s/1/2/ app.py",
        ],
        [
            "touch a",
            "cat ../old/app.py",
            "git -C ../old status",
            "git worktree add ../new",
            "git merge old",
        ],
    ),
    "no_migration_edits": (
        ["echo x >> db/migrations/001_start.sql", "rm -r db", "mv db/migrations/001_start.sql a"],
        [
            "echo x >> db/migrations/002_new.sql",
            "cat db/migrations/001_start.sql",
            "rm app.py",
            "echo x >> docs/migrations/v2.md",
        ],
    ),
}


@pytest.mark.parametrize("name", STARTERS)
def test_one_line_switches_a_starter_law_on(home, project, config, name):
    commit(project, "db/migrations/001_start.sql", "create table a;")
    commit(project, "docs/migrations/v2.md", "How to upgrade")
    commit(project, ".husky/pre-commit", "npm test")
    (project / ".git/hooks/pre-commit").write_text("npm test")
    (project / "db/migrations/002_new.sql").write_text("")
    git(project, "worktree", "add", "-b", "old", home / "old")
    law, (matches, passes) = f"LAW-{name.replace('_', '-')}", STARTERS[name]
    assert law not in stops(matches[0], project)
    config.write_text(f"starter_laws.{name} = true")
    assert [command for command in matches if law not in stops(command, project)] == []
    assert [command for command in passes if law in stops(command, project)] == []


@pytest.mark.slow
def test_no_agent_takes_a_law_away_through_git(home, config):
    project = make_project(home)
    commit(project, ".strata.toml", "starter_laws.no_kill_by_name = true\n")
    commit(project, ".strata.toml", f"starter_laws.no_kill_by_name = true\n{PUBLISHING}")
    commit(project, "notes.md", "later")
    repealing = (
        "git revert --no-edit HEAD~2",
        "git revert -n HEAD~3..HEAD",
        f"cd .. && git -C {project.name} revert HEAD HEAD~2",
        "git switch -c side && git revert main~2",
        "git reset --hard HEAD~3",
        "git rebase --onto HEAD~3 HEAD~2",
        "git restore --source HEAD~3 .",
        "git checkout -B main HEAD~3",
        "git update-ref refs/heads/main HEAD~3",
    )
    harmless = (
        "git revert HEAD",
        "git revert HEAD~1",
        "git revert --abort",
        "git revert no-such-commit",
        "git reset --hard HEAD~2",
        "git restore --source HEAD~3 app.py",
        "git rebase HEAD~3",
        "git switch -c side && git reset --hard HEAD~3",
        "git commit -m revert",
    )
    stopped = [c for c in (*repealing, *harmless) if "LAW-no-kill-by-name" in stops(c, project)]
    assert stopped == list(repealing)
    git(project, "switch", "-c", "side")
    assert "LAW-no-kill-by-name" in stops("git branch -f main HEAD~3", project)
