"""The starter laws, which many owners want and a `[[law]]` table cannot say exactly."""

import re
from collections.abc import Callable, Iterator, Sequence

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Delete, Move
from operator_gate.effects.git import Discard, Keep, Push
from operator_gate.effects.outside import SetVariable
from operator_gate.laws.book import as_found, holds_in
from operator_gate.laws.law import Breach, Law
from operator_gate.laws.paths import VERBS, touches
from operator_gate.laws.patterns import runs
from operator_gate.laws.roots import default_refs, places_of
from operator_gate.laws.scopes import variables_in_force
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.branches import pushed_branch, remote_name
from operator_gate.world.paths import child, within

# Given a step, those before it and the World that it finds: what it does, and to which target.
Check = Callable[[Step, Sequence[Step], World], Iterator[tuple[str, str]]]

_HOOKED = "git commit|push|merge|rebase|am|pull|cherry-pick|revert"
_SKIPPING = ("SKIP", "HUSKY_SKIP_HOOKS", "LEFTHOOK_EXCLUDE", "OVERCOMMIT_DISABLE")
_FINDING_BY_NAME = ("pgrep", "pidof", "ps")
# A numbered file or folder in a folder of migrations, or a revision of Alembic's.
_MIGRATION = (
    r"(?i)/(?:migrations?|migrate|drizzle)/(?:.*/)?[vu]?\d|/(?:alembic|migrations)/versions/[^_]"
)


def _pushes_to_default(step: Step, _: Sequence[Step], world: World) -> Iterator[tuple[str, str]]:
    if isinstance(push := step.effect, Push) and (branch := pushed_branch(push, world)):
        root = world.work_tree(world.resolve(push.folder))
        remote = remote_name(push, world)
        refs = default_refs(root, world, remote if remote.isidentifier() else "origin")
        names = [re.sub("^refs/(?:heads|remotes/[^/]+)/", "", ref) for ref in refs] or ["main"]
        if branch in ("*", names[0]):
            yield f"pushes straight to {names[0]}, the default branch", f"branch:{names[0]}"


def _skips_hooks(step: Step, earlier: Sequence[Step], world: World) -> Iterator[tuple[str, str]]:
    effect = step.effect
    if isinstance(effect, Run) and (how := _way_past_hooks(effect, step, earlier)):
        yield f"skips git's hooks with {how}", "git hooks"
    elif isinstance(effect, Delete | Move):
        path = world.resolve(places_of(step)[0]) if places_of(step) else ""
        if "/.git/hooks/" in f"{path}/" and not path.endswith(".sample"):
            yield f"removes {world.show(path)}", "git hooks"


def _way_past_hooks(run: Run, step: Step, earlier: Sequence[Step]) -> str:
    if run.argv[0] in ("pre-commit", "lefthook", "husky") and run.argv[1:2] == ("uninstall",):
        return " ".join(run.argv[:2])
    lowered = [word.lower() for word in run.argv]
    if runs("git config", (), run) and lowered[-2:-1] == ["core.hookspath"]:
        return "core.hooksPath" if lowered[-1] in ("", "/dev/null", "nul") else ""
    if not runs(_HOOKED, (), run):
        return ""
    if runs(_HOOKED, ["--no-verify|--no-verif|--no-veri"], run) or runs(
        "git commit|am", ["-n"], run
    ):
        return "--no-verify"
    if any(word.startswith("core.hookspath=") for word in lowered):
        return "core.hooksPath"
    variables = variables_in_force(earlier, step)
    return next((each.name for each in variables if _switches_hooks_off(each)), "")


def _switches_hooks_off(variable: SetVariable) -> bool:
    if variable.name in ("HUSKY", "LEFTHOOK"):
        return variable.value in ("0", "false")
    return variable.name in _SKIPPING and variable.value not in ("", "0")


def _kills_by_name(step: Step, earlier: Sequence[Step], _: World) -> Iterator[tuple[str, str]]:
    if not isinstance(run := step.effect, Run):
        return
    program, *args = [word.lower() for word in run.argv]
    if not {"-0", "-l", "--help", "--version"}.isdisjoint(args):
        return
    names = [arg for arg in args if not arg.startswith("-") and not arg.isdecimal()]
    finders = {other.effect.argv[0] for other in earlier if isinstance(other.effect, Run)}
    is_by_name = {
        "pkill": bool(names) and not {"-F", "--pidfile", "-P", "--parent"} & set(run.argv),
        "killall": bool(names),
        "taskkill": "/im" in args or "//im" in args,
        "stop-process": "-name" in args,
        "kill": not finders.isdisjoint(_FINDING_BY_NAME) and not all(map(is_known, run.argv)),
    }
    if is_by_name.get(program):
        yield f"kills processes by name, with {run.argv[0]}", "processes"


def _writes_elsewhere(step: Step, _: Sequence[Step], world: World) -> Iterator[tuple[str, str]]:
    changed = [path for action, path, _ in touches(step, world) if action != "read"]
    if isinstance(step.effect, Keep | Discard):
        changed.append(world.resolve(step.effect.folder))
    for path in changed:
        # One worktree may lie inside another, and all of them share the main one's `.git`.
        around = [root for root in world.places.checkouts if within(path, root)]
        root = max(around, key=len, default=world.project)
        if root and root != world.project and not within(path, child(root, ".git")):
            yield f"writes in {world.show(root)}, another worktree", root


def _edits_migration(step: Step, _: Sequence[Step], world: World) -> Iterator[tuple[str, str]]:
    if isinstance(step.effect, Discard) and step.effect.source in ("", "HEAD"):
        return  # this takes an edit back
    for action, path, deep in touches(step, world):
        may_hold_one = re.search(_MIGRATION, path) or (deep and world.kind(path) == "folder")
        if action in ("edit", "delete") and may_hold_one and (found := _applied_at(path, world)):
            yield f"{VERBS[action]} {world.show(found)}, an applied migration", found


def _applied_at(path: str, world: World) -> str | None:
    """Return a migration at or below `path`. One on the default branch counts as applied."""
    if not (repository := world.repository(path)):
        return None
    root = repository.root
    for ref in default_refs(root, world) or filter(None, [repository.commit("HEAD")]):
        query = ("ls-tree", "-r", "-z", "--name-only", ref, "--", path[len(root) + 1 :] or ".")
        for file in repository.paths(*query):
            if re.search(_MIGRATION, file[len(root) :]):
                return file
    return None


_CHECKS: dict[str, Check] = {
    "no_direct_push": _pushes_to_default,
    "no_skipped_hooks": _skips_hooks,
    "no_kill_by_name": _kills_by_name,
    "no_other_worktrees": _writes_elsewhere,
    "no_migration_edits": _edits_migration,
}


def starter_breaches(laws: Sequence[Law], steps: Sequence[Step], judged: World) -> Iterator[Breach]:
    earlier: list[Step] = []
    for step, world in as_found(steps, judged):
        folders = [world.resolve(place) for place in places_of(step)] or [world.cwd]
        for law in laws:
            if any(holds_in(law.project, folder, world) for folder in folders):
                found = _CHECKS[law.subjects[0]](step, earlier, world)
                yield from (Breach(law, step, what, target) for what, target in found)
        earlier.append(step)
