"""The starter laws, which many owners want and a `[[law]]` table cannot say exactly."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from operator_gate.effects import Run, Step
from operator_gate.effects.files import SetAccess
from operator_gate.effects.git import Discard, Keep, Push
from operator_gate.effects.outside import SetVariable
from operator_gate.laws.book import as_found, expand, holds_in
from operator_gate.laws.law import Breach, Law
from operator_gate.laws.paths import VERBS, touches
from operator_gate.laws.patterns import runs
from operator_gate.laws.roots import default_refs, places_of
from operator_gate.laws.switches import variables_in_force
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.branches import pushed_branch, remote_name
from operator_gate.world.paths import child, within
from strata.system import paths

# Given a step, those before it and the World that it finds: what it does, and to which target.
Check = Callable[[Step, Sequence[Step], World], Iterator[tuple[str, str]]]

_HOOKED = "git commit|push|merge|rebase|am|pull|cherry-pick|revert"
_SKIPPING = frozenset(
    {"SKIP", "PREK_SKIP", "HUSKY_SKIP_HOOKS", "LEFTHOOK_EXCLUDE", "OVERCOMMIT_DISABLE"}
    | {"SKIP_SIMPLE_GIT_HOOKS", "HK_SKIP_STEPS", "HK_SKIP_HOOK", "HK_SKIP_HOOKS"}
)
_HOOK_MANAGERS = ("pre-commit", "pre_commit", "prek", "hk", "lefthook", "husky")
_HOOK_FILE = r"/(?:\.git/hooks|\.husky)(?:/[^.]*)?$"  # a hook's name has no ending
_INTEGRATING = "git merge|rebase|pull|cherry-pick|revert|am"
# A numbered file or folder in a folder of migrations, or a revision of Alembic's.
_MIGRATION = (
    r"(?i)/(?:migrations?|migrate|drizzle)/(?:.*/)?[vu]?\d|/(?:alembic|migrations)/versions/[^_]"
)
_PROSE = (".md", ".mdx", ".rst", ".txt", ".html")  # a guide to upgrading is named like a migration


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
    if isinstance(effect, Run) and (how := _way_past_hooks(effect, step, earlier, world)):
        yield f"skips git's hooks with {how}", "git hooks"
    for action, path, _ in touches(step, world):
        is_hook = re.search(_HOOK_FILE, path) and world.kind(path) != "absent"
        if is_hook and action in ("edit", "delete") and _disables(step, action, path):
            yield f"{VERBS[action]} {world.show(path)}", "git hooks"


def _disables(step: Step, action: str, hook: str) -> bool:
    if isinstance(step.effect, SetAccess):
        mode = next((word for word in step.command.runs[-1].argv[1:] if word != "-R"), "")
        return bool(re.fullmatch(r"[ugoa]*-[rw]*x[rw]*|0?[0246][0-7]{2}", mode))
    return action == "delete" or "/.git/" in hook  # an edit to a tracked hook shows in review


def _way_past_hooks(run: Run, step: Step, earlier: Sequence[Step], world: World) -> str:
    if run.argv[0] in _HOOK_MANAGERS and run.argv[1:2] == ("uninstall",):
        return " ".join(run.argv[:2])
    lowered = [word.lower() for word in run.argv]
    if runs("git config", (), run) and "core.hookspath" in lowered:
        folder = run.argv[lowered.index("core.hookspath") + 1 :]
        is_unset = not {"--unset", "--unset-all", "unset"}.isdisjoint(lowered)
        return "core.hooksPath" if is_unset or (folder and _lacks_hooks(folder[0], world)) else ""
    if not runs(_HOOKED, (), run):
        return "--no-commit-hooks" if {"version", "--no-commit-hooks"} <= set(lowered) else ""
    if runs(_HOOKED, ["--no-verify|--no-verif|--no-veri"], run) or runs(
        "git commit|am", ["-n"], run._replace(argv=tuple(w for w in run.argv if w[:2] != "-u"))
    ):  # what follows -u is its value, as in -uno
        return "--no-verify"
    if any(word.startswith("core.hookspath=") for word in lowered):
        return "core.hooksPath"
    variables = variables_in_force(earlier, step)
    return next((each.name for each in variables if _switches_hooks_off(each)), "")


def _lacks_hooks(folder: str, world: World) -> bool:
    """Naming a folder of hooks in the project is how they are installed."""
    path = expand(folder, world, world.project or world.cwd)
    return not (folder and within(path, world.project or world.cwd) and world.entries(path))


def _switches_hooks_off(variable: SetVariable) -> bool:
    if variable.name in ("HUSKY", "LEFTHOOK", "HK"):
        return variable.value in ("0", "false")
    if variable.name.startswith(("GIT_CONFIG_KEY_", "GIT_CONFIG_PARAMETERS")):
        return "core.hookspath" in variable.value.lower()
    return variable.name in _SKIPPING and variable.value not in ("", "0")


def _kills_by_name(step: Step, earlier: Sequence[Step], _: World) -> Iterator[tuple[str, str]]:
    if not isinstance(run := step.effect, Run):
        return
    program, *args = [word.lower() for word in run.argv]
    if not {"-0", "-l", "--help", "--version"}.isdisjoint(args):
        return
    names = [arg for arg in args if not arg.startswith("-") and not arg.isdecimal()]
    # The ids come from the commands in its own words, if it has any, and else from any before it.
    own = [s for s in earlier if s.command is not step.command and s.command.feeds(step.command)]
    is_searched = any(_finds_by_name(other.effect) for other in own or earlier)
    is_by_name = {
        "pkill": bool(args) and not {"-F", "--pidfile", "-P", "--parent"} & set(run.argv),
        "killall": bool(names),
        "fkill": any(not name.startswith(":") for name in names),
        "taskkill": "/im" in args or "//im" in args,
        "stop-process": "-name" in args or (is_searched and "-id" not in args),
        "kill": is_searched and not all(map(is_known, run.argv)),
    }
    if is_by_name.get(program):
        yield f"kills processes by name, with {run.argv[0]}", "processes"


def _finds_by_name(effect: object) -> bool:
    if not isinstance(effect, Run):
        return False
    program, *args = effect.argv
    is_by_id = not {"-p", "--pid", "-P", "--parent", "--ppid", "-Id"}.isdisjoint(args)
    return program in ("pgrep", "pidof", "ps", "get-process") and not is_by_id


def _writes_elsewhere(step: Step, _: Sequence[Step], world: World) -> Iterator[tuple[str, str]]:
    changed = [path for action, path, _ in touches(step, world) if action != "read"]
    if isinstance(step.effect, Keep | Discard):
        changed.append(world.resolve(step.effect.folder))
    elif isinstance(run := step.effect, Run) and runs(_INTEGRATING, (), run):
        moves = (folder for option, folder in pairwise(run.argv) if option == "-C")
        changed.append(world.resolve(paths.join(run.cwd, *moves)))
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
            if re.search(_MIGRATION, file[len(root) :]) and not file.endswith(_PROSE):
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
