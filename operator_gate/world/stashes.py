"""What dropping a stash would lose."""

import os
from collections.abc import Iterator

from operator_gate.effects.git import DropStash, Keep
from operator_gate.world import World
from operator_gate.world.git_state import Stash, Timeline, files_in, stash_parts
from operator_gate.world.pathspecs import Pathspecs
from operator_gate.world.repository import Lost, Repository
from operator_gate.world.unique import unique_files
from strata.repository import GitError


def lost_with_stashes(
    drop: DropStash, repository: Repository, world: World
) -> Iterator[tuple[Stash, Lost]]:
    """Yield each dropped stash with each file whose changes are in it and nowhere else."""
    timeline = Timeline(repository, world)
    dropped = timeline.named(drop.name)
    for stash in dropped:
        if stash in timeline.applied or _gets_a_branch(stash, timeline):
            continue
        if isinstance(stash, int):
            for lost in unique_files(repository.root, world):
                if lost.state != "unpushed" and stash in timeline.follow(*lost)[1]:
                    yield stash, lost
        elif not is_elsewhere(stash, repository):
            yield from ((stash, Lost(path, "edited")) for path in files_in(stash, repository))


def takes_away(stash: Keep, path: str, world: World) -> bool:
    """Return whether making this stash would revert or remove the file."""
    repository = world.repository_for(stash.folder)
    if repository is None:
        return False
    timeline = Timeline(repository, world)
    chosen = Pathspecs(stash.pathspecs, world.resolve(stash.folder), repository.root)
    states = (timeline.follow(*lost)[0] for lost in unique_files(path, world))
    return chosen.choose(path) and any(s and timeline.reaches(stash, path, s) for s in states)


def _gets_a_branch(stash: Stash, timeline: Timeline) -> bool:
    names = (s.name for s in timeline.steps if isinstance(s, Keep) and s.how == "branch")
    return any(stash in timeline.named(name) for name in names if name)


def is_elsewhere(stash: str, repository: Repository) -> bool:
    """Return whether a branch or tag holds the stash, or the work tree has all of its changes."""
    if repository.ask("for-each-ref", "--contains", stash, "refs/heads", "refs/tags"):
        return True
    options = ("-p", "-U1", "--binary", "--no-commit-id", "--no-ext-diff", "--no-textconv")
    parts = stash_parts(stash, repository)
    patch = "".join(repository.ask("diff-tree", *options, *part) for part in parts)
    try:
        repository.compare("apply", "--reverse", "--check", stdin=os.fsencode(patch))
    except GitError:
        return False
    return True
