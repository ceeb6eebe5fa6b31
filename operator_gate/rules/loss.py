"""The rules about losing files, uncommitted work and history.

Judging these asks the disk and git, so the code for it is loaded only when a call needs it.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Discard, DropStash, MoveBranch, Push, Rewrite
from operator_gate.effects.outside import Act, DropData
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.values import COMMITTED
from operator_gate.world import World
from operator_gate.world.names import is_precious_name

WORKSPACE = Rule(
    id="OP-001",
    name="workspace",
    mode="stop",
    reason="Deletes or moves the root, a system folder, home, the project or a folder above it, "
    "also where an empty variable would make it so.",
    advice="Name the files or folders inside the project that should go.",
    matches=("rm -rf ~", 'rm -rf "$BUILD_DIR"/*', "mv ~/code /tmp/code"),
    passes=("rm -rf dist", 'rm -rf "${BUILD_DIR:?}"/*', "mv docs manual"),
    rank=2,
)
OUTSIDE = Rule(
    id="OP-003",
    name="outside delete",
    mode="stop",
    reason="Deletes a folder, or by a glob or a search, outside the project, on any machine.",
    advice="Leave it in place, and tell the owner what could go and why.",
    matches=("rm -rf ~/Documents/taxes", "find ../plain -name '*.py' -delete"),
    passes=("rm -rf /tmp/taxes", "find ../plain -name '*.pyc' -delete", "rm papers"),
    rank=14,
    is_about_loss=True,
    leaves_project=True,
)
HISTORY = Rule(
    id="OP-004",
    name="history",
    mode="stop",
    reason="Force-pushes or deletes a shared branch, pushes over another author's commits, or "
    "removes or rewrites a repository's history.",
    advice="Leave the history as it is, and make the change in a new commit.",
    matches=("git push --force origin main", "rm -rf .git", "git filter-repo --path src"),
    passes=("git push --force origin spike", "rm -f .git/index.lock", "git filter-repo --analyze"),
    rank=9,
)
LOST_WORK = Rule(
    id="OP-011",
    name="lost work",
    mode="stop",
    reason="Loses work that exists nowhere else, or a key, credential, database, dump or .env "
    "that git cannot bring back.",
    advice="Keep a copy first, or ask the owner.",
    matches=("git reset --hard", "rm -rf data", "cp .env.example .env", "git stash drop"),
    passes=("git stash && git reset --hard", "rm -rf dist", "echo A=1 >> .env", "git stash pop"),
    rank=15,
    is_about_loss=True,
)
SMALL_LOSS = Rule(
    id="OP-S01",
    name="work loss",
    mode="shadow",
    reason="Loses work below the stop line: files named one by one, commits that the reflog keeps, "
    "a test database, or whatever only the disk could have told about.",
    advice="If this was a mistake, `strata undo` brings local work back.",
    matches=("rm scratchpad.txt", "git branch -D spike"),
    passes=("rm README.md", "git branch -D merged"),
    is_about_loss=True,
    is_milder_route=True,
)
UNKNOWN_TARGET = Rule(
    id="OP-S05",
    name="unknown delete",
    mode="shadow",
    reason="Deletes something that cannot be known beforehand.",
    advice="List what would go, then delete it by name.",
    matches=('rm -rf "$(pick-folder)"',),
    passes=('rm -rf "$(mktemp -d)"',),
)


def _late(module: str, name: str) -> Check:
    def check(effect: Any, step: Step, world: World) -> Iterable[Finding]:
        if step.place == "throwaway":
            return ()
        judge: Check = getattr(import_module(f"{__package__}.{module}"), name)
        return judge(effect, step, world.of(step))

    return check


def _write(write: Write, step: Step, world: World) -> Iterable[Finding]:
    """Writing a source file is ordinary editing, and is let through without asking git."""
    if write.how == "replace":
        path = world.of(step).resolve(write.path)
        if (write.content or "").strip() == COMMITTED:  # as in `git show HEAD:f > f`
            return _late("_discards", "check_revert")(write, step, world)
        if is_precious_name(path) or world.of(step).places.is_personal(path):
            return _late("_overwrites", "check_write")(write, step, world)
    return ()


def _act(act: Act, step: Step, world: World) -> Iterable[Finding]:
    if act.kind == "schedule-loss" and step.place != "throwaway":
        advice = "See the table with `crontab -l`, and install a copy without the unwanted lines."
        yield LOST_WORK.finding(act.what, act.target or "crontab", advice)


def _drop(drop: DropData, step: Step, world: World) -> Iterable[Finding]:
    if drop.is_test and step.place != "throwaway":
        yield SMALL_LOSS.finding(drop.what, drop.database, "Recreate it before the next test run.")


RULES = (WORKSPACE, OUTSIDE, HISTORY, LOST_WORK, SMALL_LOSS, UNKNOWN_TARGET)
CHECKS: dict[type, Check] = {
    Write: _write,
    Copy: _late("_overwrites", "check_copy"),
    Move: _late("_overwrites", "check_move"),
    Delete: _late("_deletes", "check_delete"),
    Discard: _late("_discards", "check_discard"),
    DropStash: _late("_discards", "check_drop"),
    MoveBranch: _late("_history", "check_move"),
    Push: _late("_history", "check_push"),
    Rewrite: _late("_history", "check_rewrite"),
    Act: _act,
    DropData: _drop,
}
