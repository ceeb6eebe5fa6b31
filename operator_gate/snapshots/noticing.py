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
_LONGEST_BLANK = 4  # bytes, such as the line break that a bare `echo` leaves
_MOST_SOUGHT = 200  # files that are looked for on every branch
_SQLITE, _WRITE_COUNT = b"SQLite format 3\0", slice(24, 28)


class Loss(NamedTuple):
    verb: str
    change: Change
    is_guarded: bool = False


def unforeseen_losses(ending: Ending) -> list[Loss]:
    opening, changes = ending.opening, ending.details.changes
    judged = {*opening.foreseen, *opening.at_risk}
    # If its end was seen and no call ran beside it, what is uncertain happened before it began.
    may_be_its = ending.record.rivals or ending.record.unreported
    its = (c for c in changes if c.is_listed and (may_be_its or not c.uncertain))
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
    heirs = {c.origin: c.after for c in changes if c.origin and c.after}
    others = (
        change
        for change in unjudged
        if guarded.isdisjoint(upward(change.path))
        and not _keeps_its_lines(change.before, heirs.get(change.path), ending)
    )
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
    if _is_blank(after, ending) and not _is_blank(before, ending):
        return "emptied"
    if path in ending.opening.targets:
        return None
    if after.content in moved:
        return "moved another file over"
    if is_precious_name(path):
        is_edited = _is_same_database if database else _keeps_its_lines
        return None if is_edited(before, after, ending) else "replaced"
    is_committed = any(within(path, top) for top in committing)
    return "reverted" if not is_committed and _is_from_git(path, after, ending) else None


def _is_blank(version: Version, ending: Ending) -> bool:
    if version.name and version.size <= _LONGEST_BLANK:
        return not ending.objects.read(version.name).strip()
    return not (version.size or version.blob)


def _is_from_git(path: str, version: Version, ending: Ending) -> bool:
    """Return whether a file is now as a branch, the index or one side of a conflict had it."""
    states = (state for root, state in ending.states.items() if root and within(path, root))
    state = next((s for s in states if not any(within(path, w) for w in s.inner_worktrees())), None)
    root = state and state.checkout_of(path)
    if state is None or root is None:
        return False
    if path not in state.files:
        return state.has_seen(path)
    from operator_gate.snapshots.commits import blobs_at, is_among, tips_of
    from operator_gate.world.repository import Repository

    repository, was, now = Repository(root), ending.staged_before.get(path), state.staged.get(path)
    blobs = {was.blob} if was and was.blob else set()
    try:
        sources = tips_of(repository) if now and now != was else []  # a checkout stages its file
        if os.path.exists(f"{state.checkouts[root].git_dir}/MERGE_MSG"):
            sources += [":2", ":3"]
        blobs |= blobs_at(repository, sources, [path])[path]
        return is_among(version, blobs, ending.objects)
    except StrataError:
        return False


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


def _keeps_its_lines(before: Version | None, after: Version | None, ending: Ending) -> bool:
    """A program that sets one value in an `.env` has edited it, and not replaced it."""
    if not (before and before.name and after and after.name):
        return False
    if max(before.size, after.size) > _LONGEST_COMPARED:
        return False
    old, new = (set(ending.objects.read(name).splitlines()) for name in (before.name, after.name))
    return len(old & new) * 2 > len(old)


def _of_unique_work(harmed: list[Loss], ending: Ending) -> Iterator[Loss]:
    from operator_gate.snapshots.commits import blobs_at, is_among, tips_of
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
            named = [loss.change.path for loss in losses]
            commits += tips_of(Repository(root)) if root and len(named) <= _MOST_SOUGHT else ()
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
