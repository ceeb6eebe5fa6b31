"""The gate's account of what a discard loses, held against what git then really destroys."""

import os
import shutil

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.effects.git import Discard
from operator_gate.reading import read
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.losses import lost_by
from tests.support.trees import repository, sh, snapshot, write

# Each file holds its own name, so whether its work is left can be seen at a glance.
WORK = (
    *("src/app.py", "docs/guide.md", "src/staged.py", "loose.txt", "src/new.py", "src/a.secret"),
    *("notes/idea.md", "notes/deep/plan.txt", "notes/b.secret", ".env", "data/rows.csv"),
    *("keys/c.secret", "later.py"),
)
CLEANS = [
    f"git clean {options} {where}"
    for options in ("-f", "-fd", "-fx", "-fdx", "-fX", "-fdX", "-fd -e '*.md'", "-fdx -e deep/")
    for where in ("", "notes", "'*.secret'")
]
OTHERS = [
    "git reset --hard",
    "git reset --hard later",
    "git checkout -f later",
    "git checkout later -- .",
    "git checkout .",
    "git checkout HEAD -- src",
    "git restore --source HEAD --staged --worktree '*.py'",
    "git restore . ':!docs'",
    "git rm -rf src",
    "cd notes && git clean -fd",
    "git clean -fX data/other",
    "cd src && git clean -fx",
    "cd docs && git checkout .",
    "git clean -fdX -e '!.env'",
    "git clean -fd -e /loose.txt -e notes/deep",
    "git add notes && git reset --hard",
    "git add -A && git reset && git clean -fd",
]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    return tmp_path_factory.mktemp("template") / "shop"


@pytest.fixture
def project(home, template):
    if not template.exists():
        repository(template, {"docs/guide.md": "old"})
        sh(template, "git switch -c later; echo x > later.py; git add .; git commit -m Later")
        sh(template, "git switch main")
        write(template, {name: name for name in WORK})
        sh(template, "git add src/staged.py")
    return shutil.copytree(template, home / "shop")


@pytest.mark.parametrize("command", CLEANS + OTHERS)
def test_the_gate_names_exactly_what_git_destroys(project, command):
    world, foreseen = World.live(str(project)), set()

    def on_step(step):
        if isinstance(step.effect, Discard):
            foreseen.update(os.path.relpath(at, project) for at, _ in lost_by(step.effect, world))
        apply(step, world)

    read(ToolCall(Shell(command), str(project)), world, on_step)
    sh(project, command, check=False)
    left = {content for _, content in snapshot(project).values()}
    assert foreseen == {name for name in WORK if name.encode() not in left}
