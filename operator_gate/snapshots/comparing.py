"""What changed between two moments."""

from collections.abc import Iterator

from operator_gate.snapshots.commits import (
    STASH,
    Checkout,
    Pairs,
    is_among,
    tree_changes,
)
from operator_gate.snapshots.copying import Copier
from operator_gate.snapshots.journal import HeadMove, Ref, Staged
from operator_gate.snapshots.state import State
from operator_gate.snapshots.versions import UNLISTED, Change, Version, Versions, is_same
from operator_gate.world.paths import parent_of, upward
from operator_gate.world.repository import Repository
from strata.repository import GitError

_MOVES_READ = 200
_GUESSED = "a guess"  # as an origin, so that such a folder does not count as the session's own


class Comparison:
    """`after` has just been taken, with `copier`, so that the disk can fill in what it lacks."""

    def __init__(self, before: State, after: State, copier: Copier) -> None:
        self._before, self._after, self._copier = before, after, copier
        self.moves: list[HeadMove] = []
        self.dropped: list[Ref] = []
        self.made: list[str] = []  # the commits that got a name
        self._unanswered: set[str] = set()
        self._moved: Pairs = {}
        self._committed: Pairs = {}
        for root, was in before.checkouts.items():
            if root in after.checkouts or after.has_seen(root):
                self._compare_checkout(root, was, after.checkouts.get(root))
        for root in after.checkouts.keys() - before.checkouts.keys():
            now = after.checkouts[root]
            if before.has_seen(root):
                self.moves.append(HeadMove(root, None, now.head, None, now.branch))
                # A new worktree has the branches that its repository had all along.
                self.made += now.refs.values() if now.git_dir == f"{root}/.git" else ()
        self.changes = list(self._changes())
        self.changes += [*self._new_folders(), *self._unlisted_losses()]
        self.staged = list(self._staged())

    def _compare_checkout(self, root: str, was: Checkout, now: Checkout | None) -> None:
        refs = now.refs if now else {}
        self.made += (commit for commit in refs.values() if commit not in was.refs.values())
        self.dropped += (
            Ref(root, None if name.startswith(STASH) else name, commit, was.packs)
            for name, commit in was.refs.items()
            if refs.get(name) != commit
        )
        if now and (was.head, was.branch) == (now.head, now.branch):
            return
        repository = Repository(root, until=self._copier.until + 1)
        # A repository that was made again in its place does not have the old commit.
        if now is None or (was.head and not repository.commit(was.head)):
            self.moves.append(HeadMove(root, was.head, None, was.branch, None, was.git_dir))
            if was.head and was.branch is None:
                self.dropped.append(Ref(root, "HEAD", was.head, was.packs))
            return
        self.moves.append(HeadMove(root, was.head, now.head, was.branch, now.branch))
        try:
            self._moved |= tree_changes(repository, was.head, now.head)
            self._committed |= _committed(repository, was.head, self._moved)
        except GitError:
            self._unanswered.add(root)
            self._before = self._before._replace(unseen=self._before.unseen | {root: "no answer"})

    def _changes(self) -> Iterator[Change]:
        before, after = self._before, self._after
        lost = {move.root for move in self.moves if move.lost}
        looked = self._copier.versions(before.files.keys() - after.files.keys())
        old: Versions = dict(before.files)
        new: Versions = looked | after.files
        for path in after.files.keys() - before.files.keys():
            # A repository that the call made had nothing committed before it.
            is_old = (root := after.checkout_of(path)) in before.checkouts
            is_tracked = is_old and after.committed.get(path) and root not in self._unanswered
            if (is_tracked or before.has_seen(path)) and before.checkout_of(path) not in lost:
                moved = self._moved.get(path)
                old[path] = (moved[0] if moved else after.committed.get(path)) if is_old else None
        for path, (first, last) in self._committed.items():
            old.setdefault(path, first)
            new.setdefault(path, last)
        for path, version in old.items():
            if not is_same(version, new[path]) and not self._is_as_in_git(version, new[path]):
                yield Change(path, version, new[path])

    def _new_folders(self) -> list[Change]:
        """A state lists no folder that holds a tracked file, so any around a new one may be new."""
        before, after = self._before, self._after
        tracked = after.committed.keys() | self._committed.keys()
        added = (c.path for c in self.changes if c.before is None and c.path in tracked)
        tops = ((path, after.checkout_of(path)) for path in added)
        folders = {top for path, root in tops if root for top in upward(parent_of(path), root)}
        found = self._copier.versions(folders - before.files.keys() - after.files.keys())
        return [Change(path, None, version, origin=_GUESSED) for path, version in found.items()]

    def _unlisted_losses(self) -> Iterator[Change]:
        """Where a folder or most of its sample is gone, no undo may pass for a whole one."""
        partial = {folder for folder, why in self._before.unseen.items() if why}
        deleted = {change.path for change in self.changes if change.after is None}
        balance = dict.fromkeys(partial, 0)
        files = (path for path, v in self._before.files.items() if v and not v.is_folder)
        for path in files if partial and deleted else ():
            for folder in partial.intersection(upward(parent_of(path))):
                balance[folder] += 1 if path in deleted else -1
        for folder in sorted(partial):
            if balance[folder] > 0 or folder in deleted:
                yield Change(f"{folder}/*", UNLISTED, None)

    def _is_as_in_git(self, old: Version | None, new: Version | None) -> bool:
        """A file can stop being clean without changing, as under `git reset --soft`."""
        if old is None or new is None or not old.blob or not is_alike_to_git(old, new):
            return False
        return is_among(new, [old.blob], self._copier.objects)

    def _staged(self) -> Iterator[Staged]:
        before, after = self._before, self._after
        moved = {move.root for move in self.moves}
        for path in sorted(before.staged.keys() | after.staged.keys()):
            root = before.checkout_of(path)
            if root is None or not (root in after.checkouts or after.has_seen(root)):
                continue
            was = before.staged.get(path, after.committed.get(path))
            copy = before.copies.get(was.blob or "", "") if was else ""
            is_changed = path not in after.staged or was != after.staged[path]
            # What a move of HEAD stages or unstages belongs to that move.
            is_apart = root not in moved or (path in before.staged and path not in self._committed)
            if is_changed and is_apart:
                yield Staged(root, path, was, after.staged.get(path), copy)


def is_alike_to_git(one: Version, other: Version) -> bool:
    """Return whether two modes are the same to git, which knows a kind and one bit."""
    return one.is_file == other.is_file and (not one.is_file or not (one.mode ^ other.mode) & 0o100)


def _committed(repository: Repository, old: str | None, moved: Pairs) -> Pairs:
    """Return the edits that went into the commits made since HEAD was at `old`, and still stand."""
    edits: Pairs = {}
    for parent, commit, how in head_moves_since(repository, old):
        if how.startswith("commit") and not how.startswith("commit (merge)"):
            for path, (first, last) in tree_changes(repository, parent, commit).items():
                edits[path] = (edits.get(path, (first,))[0], last)
    return {
        path: edit for path, edit in edits.items() if path in moved and moved[path][1] == edit[1]
    }


def head_moves_since(repository: Repository, old: str | None) -> list[tuple[str | None, str, str]]:
    """Return from where to where HEAD went since it was at `old`, and how, oldest first.

    Only the reflog tells a commit that was made here from one that was pulled or picked.
    """
    printed = repository.ask("log", "-g", f"-{_MOVES_READ}", "--format=%H %gs", "HEAD", "--")
    moves = [line.split(" ", 1) for line in printed.split("\n")[:-1]]
    ids: list[str | None] = [*(commit for commit, _ in moves), None]
    count = ids.index(old) if old in ids else 0
    return [(ids[at + 1], moves[at][0], moves[at][1]) for at in reversed(range(count))]
