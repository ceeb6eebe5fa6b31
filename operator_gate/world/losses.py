"""What a delete, an overwrite or a discard would lose, given the steps before it."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Discard
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.bulk_deletes import is_pattern
from operator_gate.world.changes import change
from operator_gate.world.git_state import Timeline, is_in_first_commit
from operator_gate.world.globs import every_match
from operator_gate.world.paths import GLOB, fixed_part, name_of, parent_of, within
from operator_gate.world.repository import Lost, Repository, State
from operator_gate.world.unique import unique_files
from strata.repository import GitError


def lost_by(effect: Delete | Discard, world: World) -> Iterator[Lost]:
    """Yield the unique work that would go. Raises GitError if git cannot say."""
    if isinstance(effect, Discard):
        return _lost_by_discard(effect, world)
    path = world.resolve(effect.path, follow=False)
    if is_pattern(effect, path, world):
        return _lost_by_pattern(path, world, recursive=effect.recursive)
    if effect.recursive or world.entry(path) != "folder":
        return lost_at(path, world)
    return iter(())


def overwritten(effect: Write | Copy | Move, world: World) -> Iterator[tuple[str, str]]:
    """Yield each file that may be replaced, after the file that takes its place ("" for text)."""
    if isinstance(effect, Write):
        pairs = [("", world.resolve(effect.path))] if effect.how == "replace" else []
    else:
        # A copy writes through a symlink. A move or a new link replaces the symlink itself.
        through = isinstance(effect, Copy) and not effect.link
        landings = world.landings(world.resolve(effect.source, follow=through), effect.target)
        pairs = [(start, world.resolve(end, follow=through)) for start, end in landings]
    for source, path in pairs:
        if source != path and is_known(path) and world.entry(path) in ("file", None):
            yield source, path


def lost_at(path: str, world: World) -> Iterator[Lost]:
    """Yield the unique work that stands at or below the resolved `path`."""
    timelines: dict[str, Timeline] = {}
    for place, origin in list(world.overlay.pieces(path)):
        for lost in () if world.places.is_temporary(origin) else unique_files(origin, world):
            if world.places.is_temporary(lost.path):
                continue  # the owner has marked it as scratch
            still_there = world.overlay.at(place + lost.path[len(origin) :]).origin == lost.path
            if not still_there or world.overlay.survives(lost.path, path):
                continue
            state: State | None = lost.state
            if world.git_steps and (repository := world.repository(parent_of(lost.path))):
                if repository.root not in timelines:
                    timelines[repository.root] = Timeline(repository, world)
                state = timelines[repository.root].unsaved(*lost)
            elif world.git_steps and is_in_first_commit(lost.path, path, world):
                continue
            if state and (state != "staged" or _loses_its_index(lost, origin, world)):
                yield lost


def _loses_its_index(lost: Lost, doomed: str, world: World) -> bool:
    repository = world.repository(parent_of(lost.path))
    return repository is None or within(repository.root, doomed)


def _lost_by_pattern(pattern: str, world: World, *, recursive: bool) -> Iterator[Lost]:
    if "**" not in pattern:
        for path in every_match(pattern, world):
            yield from lost_at(path, world) if recursive or world.entry(path) != "folder" else ()
        return
    folder, wanted = fixed_part(pattern, GLOB), name_of(pattern)
    for lost in lost_at(folder, world):
        if any(fnmatchcase(name, wanted) for name in lost.path[len(folder) :].split("/")[1:]):
            yield lost


def _lost_by_discard(discard: Discard, world: World) -> Iterator[Lost]:
    from operator_gate.world.discards import discarded, repository_of

    if repository := repository_of(discard, world):
        for lost in discarded(discard, repository, world):
            if not _is_out_of_reach(lost, discard, repository.root, world):
                yield lost
        yield from _moved_within_reach(discard, repository, world)
    elif discard.what == "worktree" and world.is_live:
        yield from lost_at(world.resolve(discard.folder), world)  # one that the command added
    elif discard.what == "clean" and "-X" not in discard.options and not world.git_steps:
        folder = world.resolve(discard.folder)
        if world.is_live and world.work_tree(folder):  # just made, so it tracks nothing
            for pathspec in discard.pathspecs or (".",):
                yield from lost_at(world.resolve(f"{folder}/{pathspec}"), world)


def leave_only_copies(discard: Discard, world: World) -> None:
    """Record that the work which a discard takes now lives in its copies alone."""
    from operator_gate.world.discards import discarded, repository_of

    try:
        repository = repository_of(discard, world)
        taken = list(discarded(discard, repository, world)) if repository else []
    except GitError:
        return  # the discard itself is stopped for that
    for path, _ in taken:
        if world.overlay.survives(path, path) and world.overlay.at(path).origin == path:
            change(world, Write(path))


def _moved_within_reach(discard: Discard, repository: Repository, world: World) -> Iterator[Lost]:
    """Yield the work that an earlier step has moved to where the discard takes it."""
    from operator_gate.world.discards import would_take

    for place, origin in list(world.overlay.pieces(repository.root)):
        for lost in lost_at(place, world) if place != origin else ():
            if would_take(discard, place + lost.path[len(origin) :], repository, world):
                yield lost


def _is_out_of_reach(lost: Lost, discard: Discard, root: str, world: World) -> bool:
    """Return whether the file is scratch, or an earlier step has saved or already removed it."""
    if world.places.is_temporary(lost.path):
        return True
    if world.overlay.survives(lost.path, lost.path):
        # Reverting spares an untracked copy, which cleaning does not.
        reverts = discard.what not in ("clean", "worktree")
        return reverts or world.overlay.survives(lost.path, root)
    return lost.state != "staged" and world.overlay.at(lost.path).origin != lost.path
