"""Find the losses that a call turned out to cause, and that the gate had not foreseen."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from operator_gate.snapshots.ending import Ending
from operator_gate.snapshots.journal import Details, HeadMove
from operator_gate.snapshots.versions import Change, Version, database_of, file_chunks
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import parent_of, upward, within
from operator_gate.world.places import Places, repository_around
from strata.errors import StrataError
from strata.system import paths

_LONGEST_COMPARED = 1 << 20
_SQLITE, _WRITE_COUNT = b"SQLite format 3\0", slice(24, 28)


class Loss(NamedTuple):
    verb: str
    change: Change
    is_guarded: bool = False


def unforeseen_losses(ending: Ending) -> list[Loss]:
    opening, changes = ending.opening, ending.details.changes
    judged = {*opening.foreseen, *opening.at_risk}
    # With no call beside it, what is uncertain happened before this one really began.
    its = (c for c in changes if c.is_listed and (ending.record.rivals or not c.uncertain))
    unjudged = [change for change in its if judged.isdisjoint(upward(change.path))]
    # Most calls change only the project, which a guarded file can reach only as a link.
    is_wide = any(not within(change.path, ending.record.root) for change in unjudged)
    near = (path for path in opening.guarded if unjudged and (is_wide or os.path.lexists(path)))
    guarded = {*opening.guarded, *map(paths.realpath, near)}
    named = set(opening.targets)
    losses = [
        Loss("changed the guarded file", change, True)
        for change in unjudged
        if not guarded.isdisjoint(upward(change.path)) and change.path not in named
    ]
    others = (change for change in unjudged if guarded.isdisjoint(upward(change.path)))
    moved = {c.before.content for c in changes if c.before and c.before.name and not c.after}
    committing = [move.root for move in ending.details.moves if unjudged and _has_committed(move)]
    harmed = [Loss(verb, c) for c in others if (verb := _harm(c, moved, committing, ending))]
    losses += _of_unique_work(harmed, ending) if harmed else []
    return [*losses, *_lost_stashes(ending), *_lost_histories(judged, ending)]


def _lost_histories(judged: set[str], ending: Ending) -> Iterator[Loss]:
    """Yield the repositories that went with somebody else's commits, which no remote has."""
    details = ending.details
    for move in details.moves:
        is_unjudged = move.lost == f"{move.root}/.git" and judged.isdisjoint(upward(move.lost))
        unpushed = {ref.commit for ref in details.dropped if ref.root == move.root and ref.packs}
        if is_unjudged and unpushed.difference(details.made):  # else it was only moved
            from operator_gate.snapshots.ownership import Ownership

            is_own = Ownership(ending.objects, ending.record.session).made_repository(move.root)
            if move.root == ending.record.root or not is_own:
                yield Loss("deleted", Change(move.lost, None, None))


def _harm(change: Change, moved: set[str], committing: list[str], ending: Ending) -> str | None:
    """`moved` are the contents that left a path, and `committing` the trees with a new commit."""
    path, before, after = change[:3]
    if before is None or not before.is_file or not before.size:
        return None
    database = database_of(path)
    if database and database != path:
        return None  # a journal comes and goes, and its database speaks for it
    if after is None or not after.is_file:
        return "deleted"
    if not after.size and not after.blob:
        return "emptied"
    if path in ending.opening.targets:
        return None
    if after.content in moved:
        return "moved another file over"
    if is_precious_name(path):
        is_edited = _is_same_database if database else _keeps_its_lines
        return None if is_edited(before, after, ending) else "replaced"
    # An edited file that git now calls clean has lost its edits, unless they went into a commit.
    states = [state for root, state in ending.states.items() if root and within(path, root)]
    is_clean = states and all(s.checkout_of(path) and path not in s.files for s in states)
    return "reverted" if is_clean and not any(within(path, top) for top in committing) else None


def _has_committed(move: HeadMove) -> bool:
    """A reset, a checkout and a fast-forward move HEAD without taking in any edit."""
    from operator_gate.snapshots.comparing import head_moves_since
    from operator_gate.world.repository import Repository

    try:
        steps = head_moves_since(Repository(move.root), move.old)
    except StrataError:
        return False
    hows = (how for _, _, how in steps if not how.endswith(": Fast-forward"))
    return any(not how.startswith(("reset: ", "checkout: ")) for how in hows)


def _is_same_database(before: Version, after: Version, ending: Ending) -> bool:
    """SQLite counts its writes in its header, so one that was made anew has a lower count."""
    if not (before.name and after.name):
        return True
    old, new = (next(ending.objects.chunks(name), b"") for name in (before.name, after.name))
    if not old.startswith(_SQLITE):
        return True
    # With a write-ahead log the count can stand still, but then the file seldom halves.
    was, now = (old[_WRITE_COUNT], before.size // 2), (new[_WRITE_COUNT], after.size)
    return new.startswith(_SQLITE) and now >= was


def _lost_stashes(ending: Ending) -> Iterator[Loss]:
    """Yield somebody else's stashes that the call dropped without putting them back."""
    foreseen = Details.load(ending.opening.details, "")
    known = {*foreseen.applied, *(ref.commit for ref in foreseen.dropped)}
    gone = {move.root for move in ending.details.moves if move.lost}
    for root, branch, stash, _ in ending.details.dropped:
        is_unforeseen = branch is None and stash not in known and root not in gone
        if is_unforeseen and _is_lost_stash(stash, root, ending):
            yield Loss("dropped", Change(f"stash {stash[:8]}", None, None))


def _is_lost_stash(stash: str, root: str, ending: Ending) -> bool:
    from operator_gate.snapshots.ownership import Ownership
    from operator_gate.world.git_state import files_in
    from operator_gate.world.repository import Repository
    from operator_gate.world.stashes import is_elsewhere

    if len(Places(root, "/", {}, live=True).checkouts) > 1:
        return False  # worktrees share their stashes, so another may just have taken this one back
    repository, ownership = Repository(root), Ownership(ending.objects, ending.record.session)
    changed = {change.path for change in ending.details.changes}
    try:
        is_back = not changed.isdisjoint(files_in(stash, repository))
        return not (
            is_back or ownership.owns_stash(stash, repository) or is_elsewhere(stash, repository)
        )
    except StrataError:
        return True  # git has pruned it already


def _keeps_its_lines(before: Version, after: Version, ending: Ending) -> bool:
    """A program that sets one value in an `.env` has edited it, and not replaced it."""
    if not (before.name and after.name) or max(before.size, after.size) > _LONGEST_COMPARED:
        return False
    old, new = (set(ending.objects.read(name).splitlines()) for name in (before.name, after.name))
    return len(old & new) * 2 > len(old)


def _of_unique_work(harmed: list[Loss], ending: Ending) -> Iterator[Loss]:
    from operator_gate.snapshots.commits import blobs_at, is_among
    from operator_gate.snapshots.ownership import Ownership
    from operator_gate.world.repository import Repository

    standing = [change.after for change in ending.details.changes]
    standing += (version for state in ending.states.values() for version in state.files.values())
    surviving = {_identity(version) for version in standing if version}
    ownership = Ownership(ending.objects, ending.record.session)
    by_root: dict[str | None, list[Loss]] = {}
    for loss in harmed:
        path, before = loss.change[:2]
        if (
            before
            and _identity(before) not in surviving
            and not ownership.owns_content(path, before)
        ):
            by_root.setdefault(repository_around(parent_of(path)), []).append(loss)
    for root, losses in by_root.items():
        commits = ["HEAD", "", "refs/stash", "refs/stash^3", *ending.details.made[:10]]
        commits += (move.old for move in ending.details.moves if move.old and move.root == root)
        others = (
            [top for top in Places(root, "/", {}, live=True).checkouts if top != root]
            if root
            else []
        )
        try:
            named = (loss.change.path for loss in losses)
            blobs = blobs_at(Repository(root), commits, named) if root else {}
        except StrataError:
            blobs = {}
        for loss in losses:
            path, before = loss.change[:2]
            twins = (top + path[len(root or "") :] for top in others)
            if before is None or is_among(before, blobs.get(path, ()), ending.objects):
                continue
            if not any(_holds(twin, before, ending) for twin in twins):
                yield loss


def _identity(version: Version) -> object:
    return (version.size, version.modified) if version.why_not_copied else version.content


def _holds(path: str, version: Version, ending: Ending) -> bool:
    try:
        is_like = os.path.isfile(path) and os.path.getsize(path) == version.size
        return is_like and ending.objects.name_of(file_chunks(path)) == version.name
    except OSError:
        return False
