"""Judge pushes, moved branches and rewritten history."""

from collections.abc import Iterator

from operator_gate.effects import Step
from operator_gate.effects.git import MoveBranch, Push, Rewrite
from operator_gate.rules._at_risk import git_in
from operator_gate.rules.loss import HISTORY, SMALL_LOSS
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known, shown
from operator_gate.world import World, branches
from strata.repository import GitError
from strata.system import paths


def _root(folder: str, world: World) -> str:
    folder = world.resolve(folder)
    return world.work_tree(folder) or folder


def _is_scratch(root: str, world: World) -> bool:
    return world.is_scratch(root + "/.git")


def check_rewrite(rewrite: Rewrite, step: Step, world: World) -> Iterator[Finding]:
    root = _root(rewrite.folder, world)
    if not _is_scratch(root, world):
        yield HISTORY.finding(rewrite.what, root + "/.git")


def check_move(move: MoveBranch, step: Step, world: World) -> Iterator[Finding]:
    if _is_scratch(_root(move.folder, world), world) or move.branch == move.to == "HEAD":
        return
    try:
        if world.is_live and is_known(move.folder + move.branch + (move.to or "")):
            if tip := branches.abandoned_tip(move, world):
                reason = f"takes commits off {tip[0]}, which was at {tip[1][:12]}"
                yield SMALL_LOSS.finding(f"{reason}; the reflog keeps them", f"branch:{tip[0]}")
            return
    except GitError as error:
        world.note(error.message)
    name = shown(move.branch)
    yield SMALL_LOSS.finding(f"may take commits off {name}", f"branch:{name}")


def check_push(push: Push, step: Step, world: World) -> Iterator[Finding]:
    if not push.force and not push.delete:
        return
    try:
        if not _stays_in_scratch(push, world):
            yield from _destructive_push(push, world)
    except GitError as error:
        reason = f"rewrites a remote's branch, and git could not say whose ({error.message})"
        yield HISTORY.finding(reason, f"branch:{push.branch}")


def _stays_in_scratch(push: Push, world: World) -> bool:
    """A scratch clone of a real remote is no scratch: its push lands on that remote."""
    root = _root(push.folder, world)
    if not _is_scratch(root, world):
        return False
    url = branches.remote_url(push.folder, branches.remote_name(push, world), world)
    if url is None:
        return not world.is_live or world.overlay.at(root + "/.git").origin is None
    url = url.removeprefix("file://")
    return ":" not in url and is_known(url) and world.is_scratch(paths.join(root, url))


def _destructive_push(push: Push, world: World) -> Iterator[Finding]:
    verb = "deletes" if push.delete else "force-pushes"
    branch, remote = branches.pushed_branch(push, world), branches.remote_name(push, world)
    if branch is None:
        yield SMALL_LOSS.finding(f"{verb} a branch that cannot be known")
        return
    git = git_in(_root(push.folder, world), world)
    target, where = f"branch:{branch}", f"{branch} on {shown(remote)}"
    advice = f"Push to a new branch and propose the change: `{git} push origin HEAD:proposal`."
    if push.delete:
        advice = "Leave the branch, and tell the owner why it could go."
    if branch == "*":
        yield HISTORY.finding(f"{verb} every branch on {shown(remote)}", target, advice)
    elif branches.is_shared(branch, remote, world.repository_for(push.folder)):
        yield HISTORY.finding(f"{verb} {where}, a shared branch", target, advice)
    elif authors := branches.overwritten_authors(push, branch, world):
        reason = f"{verb} {where}, dropping commits by {', '.join(authors[:5])}"
        # Clearing away a colleague's branch is routine after a squashed merge.
        if push.delete:
            yield SMALL_LOSS.finding(reason, target)
        else:
            yield HISTORY.finding(reason, target, advice)
    else:
        world.note(f"{where} is not shared, and no other author's commit would go")
