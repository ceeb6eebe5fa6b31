"""Judge git's ways to throw away uncommitted work."""

from collections.abc import Iterator
from itertools import pairwise

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Write
from operator_gate.effects.git import Discard, DropStash
from operator_gate.rules._stakes import Stake, git_in, stake_in, trash_advice, typed
from operator_gate.rules.guards import GATE
from operator_gate.rules.loss import LOST_WORK, SMALL_LOSS, UNKNOWN_TARGET
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.guarded import REPOSITORY_LAWS
from operator_gate.world.losses import lost_by
from operator_gate.world.paths import name_of, parent_of
from operator_gate.world.stashes import lost_with_stashes

_DEEDS = {
    "edits": "discards",
    "unstaged": "discards",
    "staged": "discards",
    "clean": "cleans away",
    "worktree": "removes a work tree with",
}
_MEND_GIT = "Mend the repository until `git status` works, or ask the owner."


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
    elif stake := stake_in(lost_by(discard, world), world, deleted=deletes):
        reason = f"{_DEEDS[discard.what]} {stake.described(world)}"
        names = stake.names(world)
        if patch := _saved_as_patch(stake, root, step, world):
            # A patch lacks binary files, so this is flagged, which also keeps a copy.
            yield SMALL_LOSS.finding(f"{reason}, saved in {world.show(patch)}", root, paths=names)
        else:
            yield LOST_WORK.finding(reason, root, _advice(discard, stake, world), names)
        for path, _ in stake.lost:
            if name_of(path) == REPOSITORY_LAWS:
                yield GATE.finding(f"discards {world.show(path)}, the repository's laws", path)


def _saved_as_patch(stake: Stake, root: str, step: Step, world: World) -> str | None:
    """Return the file that an earlier `git diff > FILE` has put the edits in."""
    if {state for _, state in stake.lost} != {"edited"}:
        return None
    for (run, *_), (write, *_) in pairwise(step.earlier):
        if isinstance(run, Run) and isinstance(write, Write) and run.argv[:2] == ("git", "diff"):
            is_whole = {*run.argv[2:]} <= {"HEAD", "--binary", "--no-color", "--no-ext-diff"}
            is_here = world.work_tree(world.resolve(run.cwd)) == root
            if is_whole and is_here and world.kind(write.path) == "file":
                return write.path
    return None


def _advice(discard: Discard, stake: Stake, world: World) -> str:
    if not stake.lost:
        return _MEND_GIT
    first, state = stake.lost[0]
    paths = [parent_of(path) if why == "unpushed" else path for path, why in stake.lost]
    if discard.what in ("clean", "worktree") and not stake.more:
        return trash_advice(paths, world) + " Then send this call again."
    repository = world.repository(parent_of(first))
    git = git_in(repository.root, world) if repository else "git"
    if state == "conflicted":
        return f"Finish resolving it, or move it aside with `strata trash {typed(first, world)}`."
    untracked = [path for path, why in stake.lost if why == "untracked"]
    reach = ""
    if untracked and repository:
        reach = " --all" if any(map(repository.is_ignored, untracked)) else " --include-untracked"
    # Stashing everything would also take away edits that the call was to leave alone.
    chosen = discard.pathspecs and git == "git" and not stake.more
    only = " -- " + " ".join(typed(path, world) for path in paths) if chosen else ""
    return f"Run `{git} stash push{reach}{only}`, which sets the work aside and keeps it."


def check_drop(drop: DropStash, step: Step, world: World) -> Iterator[Finding]:
    folder = world.resolve(drop.folder)
    root = world.work_tree(folder) or folder
    deed, target = f"drops {drop.name or 'every stash'}", f"stash:{root}"
    if world.is_scratch(root):
        return
    if not is_known(folder + (drop.name or "")):
        yield UNKNOWN_TARGET.finding("drops a stash that cannot be known")
    elif not world.is_live:
        yield SMALL_LOSS.finding(f"{deed}, whose changes may have been nowhere else", target)
    elif repository := world.repository_for(folder):
        stake = stake_in(lost_with_stashes(drop, repository, world), world, deleted=False)
        git, name = git_in(root, world), drop.name or "stash@{0}"
        advice = f"Leave it, or first keep it under a name: `{git} branch kept-stash '{name}'`."
        if stake:
            reason = f"{deed}, the only copy of {stake.described(world)}"
            yield LOST_WORK.finding(reason, target, advice, stake.names(world))
