"""Judge git's ways to throw away uncommitted work."""

from collections.abc import Iterator
from itertools import pairwise

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Write
from operator_gate.effects.git import Discard, DropStash
from operator_gate.rules._at_risk import (
    OWN,
    AtRisk,
    at_risk,
    can_be_moved,
    git_in,
    is_precious,
    trash_advice,
    trash_command,
)
from operator_gate.rules._overwrites import check_write
from operator_gate.rules.guards import GATE
from operator_gate.rules.loss import LOST_WORK, SMALL_LOSS, UNKNOWN_TARGET
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.guarded import REPOSITORY_LAWS
from operator_gate.world.losses import lost_at, lost_by
from operator_gate.world.paths import name_of, parent_of
from operator_gate.world.repository import Repository
from operator_gate.world.stashes import lost_with_stashes
from strata.repository import GitError

_VERBS = {
    "edits": "discards",
    "unstaged": "discards",
    "staged": "discards",
    "clean": "cleans away",
    "worktree": "removes a work tree with",
}
_LONGEST_ADVICE = 450  # characters of paths: a message cuts longer lines
_FIX_GIT = "Fix the repository until `git status` works, or ask the owner."


def check_discard(discard: Discard, step: Step, world: World) -> Iterator[Finding]:
    folder = world.resolve(discard.folder)
    root = world.work_tree(folder) or folder
    deletes = discard.what in ("clean", "worktree")
    if world.is_scratch(root):
        world.note(f"{world.show(root)} is a scratch repository")
    elif not is_known(folder + "".join(discard.pathspecs)):
        yield UNKNOWN_TARGET.finding("discards uncommitted work in files that cannot be known")
    elif not world.is_live:
        yield SMALL_LOSS.finding(f"discards any uncommitted work in {world.show(root)}", root)
    else:
        risk, verb = at_risk(lost_by(discard, world), world, deleted=deletes), _VERBS[discard.what]
        yield from risk.if_copied(LOST_WORK, verb, root, world)
        if risk.is_loss:
            yield _of_others(f"{verb} {risk.described(world)}", root, risk, step, world)
        for path, _ in (*risk.lost, *(lost for lost, _ in risk.spared)):
            if name_of(path) == REPOSITORY_LAWS:
                yield GATE.finding(f"discards {world.show(path)}, the repository's laws", path)


def _of_others(reason: str, root: str, risk: AtRisk, step: Step, world: World) -> Finding:
    if patch := _saved_as_patch(risk, root, step, world):
        # A patch lacks binary files, so this is flagged, which also keeps a copy.
        reason = f"{reason}, saved in {world.show(patch)}"
        return SMALL_LOSS.finding(reason, root, paths=risk.names(world))
    return risk.stop(LOST_WORK, reason, root, _advice(risk, world), world)


def check_revert(write: Write, step: Step, world: World) -> Iterator[Finding]:
    """Writing a committed version over a file's edits is `git restore` by another name."""
    path = world.resolve(write.path)
    is_file = world.is_live and world.entry(path) == "file"
    edits = (lost for lost in lost_at(path, world) if lost.state in ("edited", "conflicted"))
    risk = at_risk(edits, world, deleted=False) if is_file else AtRisk(())
    root = world.work_tree(parent_of(path))
    yield from risk.if_copied(LOST_WORK, "discards", root, world)
    if risk.is_loss:
        advice = _advice(risk, world)
        yield risk.stop(LOST_WORK, f"discards {risk.described(world)}", root, advice, world)
    elif not risk.spared and is_precious(path, world):
        yield from check_write(write, step, world)


def _saved_as_patch(risk: AtRisk, root: str, step: Step, world: World) -> str | None:
    """Return the file that an earlier `git diff > FILE` has put the edits in."""
    if {state for _, state in risk.lost} != {"edited"}:
        return None
    for (run, *_), (write, *_) in pairwise(step.earlier):
        if isinstance(run, Run) and isinstance(write, Write) and run.argv[:2] == ("git", "diff"):
            is_whole = {*run.argv[2:]} <= {"HEAD", "--binary", "--no-color", "--no-ext-diff"}
            is_here = world.work_tree(world.resolve(run.cwd)) == root
            if is_whole and is_here and world.kind(write.path) == "file":
                return write.path
    return None


def _advice(risk: AtRisk, world: World) -> str:
    """Never advise a stash: worktrees share one stack, and git makes none during a conflict."""
    if not risk.lost:
        return _FIX_GIT
    paths = [parent_of(path) if why == "unpushed" else path for path, why in risk.lost]
    if risk.is_long and len(" ".join(map(world.show, paths))) > _LONGEST_ADVICE:
        return "Narrow the command to what this session changed, or ask the owner."
    if not all(can_be_moved(path, world) for path in paths):
        return trash_advice(paths, world)
    command = trash_command(paths, world)
    return (
        f"Run `{command}`, which sets the work aside and can be undone. Then send this call again."
    )


def check_drop(drop: DropStash, step: Step, world: World) -> Iterator[Finding]:
    folder = world.resolve(drop.folder)
    root = world.work_tree(folder) or folder
    action, target = f"drops {drop.name or 'every stash'}", f"stash:{root}"
    if world.is_scratch(root):
        return
    if not is_known(folder + (drop.name or "")):
        yield UNKNOWN_TARGET.finding("drops a stash that cannot be known")
    elif not world.is_live:
        yield SMALL_LOSS.finding(f"{action}, whose changes may have been nowhere else", target)
    elif repository := world.repository_for(folder):
        risk = _in_stashes(drop, repository, world)
        yield from risk.if_copied(LOST_WORK, f"{action}, with", target, world)
        if risk.is_loss:
            git, name = git_in(root, world), drop.name or "stash@{0}"
            advice = f"Leave it, or first keep it under a name: `{git} branch kept-stash '{name}'`."
            reason = f"{action}, the only copy of {risk.described(world)}"
            yield risk.stop(LOST_WORK, reason, target, advice, world)


def _in_stashes(drop: DropStash, repository: Repository, world: World) -> AtRisk:
    """A stash that this same call makes holds what is on the disk. An older one is asked about."""
    try:
        held = list(lost_with_stashes(drop, repository, world))
        recorded, older = world.recorded(), {s for s, _ in held if isinstance(s, str)}
        own = {stash for stash in older if recorded and recorded.owns_stash(stash, repository)}
    except GitError as error:
        return AtRisk((), doubt=error.message)
    new = at_risk((lost for stash, lost in held if stash not in older), world, deleted=False)
    return AtRisk(
        [*new.lost, *(lost for stash, lost in held if stash in older - own)],
        [*new.spared, *((lost, OWN) for stash, lost in held if stash in own)],
    )
