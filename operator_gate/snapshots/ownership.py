"""Whose work a file is, by the journal.

Work is a session's own when every change to it since its last committed state is on record as
that session's. Contents are followed, not times, so the owner's edit between two calls breaks the
chain, and a content that is moved, stashed or uncommitted keeps its owner.
"""

import os
from functools import cached_property
from typing import NamedTuple

from operator_gate.snapshots.commits import (
    blobs_at,
    files_at,
    is_among,
    read_blobs,
    staged_versions,
    tree_changes,
)
from operator_gate.snapshots.journal import Details, Journal, Staged, Watched
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.versions import Change, Version, content_chunks, status_of
from operator_gate.world.git_state import files_in
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import parent_of
from operator_gate.world.repository import Lost, Repositories, Repository
from strata.errors import StrataError
from strata.repository import GitError

_COMMITS_SEARCHED = 200


class _Made(NamedTuple):
    number: int  # of the call, in the session
    change: Change
    applied: list[str]  # the stashes that the call put back


class Ownership:
    def __init__(self, objects: Objects, session: str) -> None:
        self._objects, self._session = objects, session
        self._repository_of = Repositories().of_file
        self._own: dict[tuple[str, int], set[str]] = {}
        self._trees: dict[str, dict[str, Version | None]] = {}
        self._staged: dict[str, dict[str, Version]] = {}

    @cached_property
    def _records(self) -> list[Watched]:
        return Journal(self._objects).records(session=self._session) if self._session else []

    @cached_property
    def _calls(self) -> list[Details]:
        calls = []
        for record in self._records:
            try:
                calls += [record.read_details(self._objects)] if record.kind == "call" else []
            except StrataError:
                continue  # a gap breaks the chain, which errs on the side of a stop
        return calls

    @cached_property
    def _by_path(self) -> dict[str, list[_Made]]:
        made: dict[str, list[_Made]] = {}
        for number, call in enumerate(self._calls):
            for change in call.changes:
                made.setdefault(change.path, []).append(_Made(number, change, list(call.applied)))
        return made

    @cached_property
    def _taken_from(self) -> dict[str, list[_Made]]:
        """By content, the changes that took it away from a path."""
        taken: dict[str, list[_Made]] = {}
        for made in (made for each in self._by_path.values() for made in each):
            before = made.change.before
            if before and before.name and before.size:
                taken.setdefault(before.name, []).append(made)
        return taken

    @cached_property
    def reported(self) -> set[str]:
        """The receipts of the session's calls whose end was seen."""
        return {name for r in self._records if not r.unreported for name in r.receipts}

    def made(self, folder: str) -> bool:
        """Return whether the folder first appeared during one of the session's calls."""
        first = next((made.change for made in self._by_path.get(folder, ())), None)
        return bool(first and first.after and not (first.before or first.uncertain or first.origin))

    def owns(self, lost: Lost) -> bool:
        """Return whether all that would go at this path, staged or not, is the session's."""
        path, repository = lost.path, self._repository_of(lost.path)
        if lost.state == "unpushed":
            return self._owns_commits(parent_of(path))
        status = status_of(path)
        if path not in self._by_path or (status is None and lost.state != "staged"):
            return False
        afters = (made.change.after for made in self._by_path[path])
        if status and not any(after and after.size == status.st_size for after in afters):
            return False
        try:
            names = [self._objects.name_of(content_chunks(path))] if status else []
        except OSError:
            return False
        if (
            repository
            and lost.state != "untracked"
            and (name := self._staged_name(path, repository))
        ):
            # Git stages the clean parts of a merge itself.
            names += [] if repository.is_as_merge_left(path) else [name]
        return all(name in self._own_contents(path) for name in names)

    def is_in_trash(self, lost: Lost) -> bool:
        """Return whether the file is gone, and `strata trash` has kept its staged version."""
        repository = self._repository_of(lost.path)
        if lost.state != "staged" or repository is None or os.path.lexists(lost.path):
            return False
        staged = self._staged_in(repository).get(lost.path)
        return any((each.path, each.before) == (lost.path, staged) for each in self._trashed)

    @cached_property
    def _trashed(self) -> list[Staged]:
        moved = (r for r in Journal(self._objects).records(kind="moved") if not r.expired)
        return [s for record in moved for s in record.read_details(self._objects).staged if s.copy]

    def owns_content(self, path: str, version: Version) -> bool:
        return version.content in self._own_contents(path)

    def owns_stash(self, stash: str, repository: Repository, before: int | None = None) -> bool:
        _, base, *others = repository.ask("rev-list", "-1", "--parents", stash).split()
        parts = [(base, stash), (base, others[0]), *((None, untracked) for untracked in others[1:])]
        held = [
            (path, version.blob or "")
            for part in parts
            for path, (_, version) in tree_changes(repository, *part).items()
            if version
        ]
        if any(path not in self._by_path for path, _ in held):
            return False
        blobs = read_blobs(repository, [blob for _, blob in held])
        names = ((path, self._objects.name_of([blobs[blob]])) for path, blob in held)
        return all(name in self._own_contents(path, before) for path, name in names)

    def made_repository(self, root: str) -> bool:
        """Return whether it appeared during one of the session's calls, and not by a move."""
        moves = [move for call in self._calls for move in call.moves]
        first = next((move for move in moves if move.root == root), None)
        if any(made.change.origin for made in self._by_path.get(root, ())):
            return False
        if (
            first
            and first.new
            and any(m.lost and m.old == first.new for m in moves if m.root != root)
        ):
            return False
        return self.made(root) or (first is not None and first.old is None)

    def _owns_commits(self, root: str) -> bool:
        """The session made the repository, and was at work whenever one of its tips appeared."""
        if not self.made_repository(root):
            return False
        seen = {move.new for call in self._calls for move in call.moves if move.root == root}
        seen |= {tip for call in self._calls for tip in call.made}
        query = ("rev-list", "--parents", "--branches", "--glob=refs/stas[h]", "--not", "--remotes")
        lines = [line.split() for line in Repository(root).ask(*query).splitlines()]
        parents = {parent for line in lines for parent in line[1:]}
        return all(line[0] in seen or line[0] in parents for line in lines)

    def _own_contents(self, path: str, before: int | None = None) -> set[str]:
        """Return the contents that the path has had as the session's, before a call or at all."""
        end = len(self._calls) if before is None else before
        if (path, end) not in self._own:
            own = self._own[path, end] = set()
            history = [made for made in self._by_path.get(path, ()) if made.number < end]
            first = history[0].change.before if history else None
            if first and is_precious_name(path) and not self._is_committed(path, first):
                return own
            for made in history:
                after = made.change.after
                if after and after.name and not made.change.uncertain and self._is_own(made, own):
                    own.add(after.name)
        return self._own[path, end]

    def _is_own(self, made: _Made, own: set[str]) -> bool:
        path, before, after, _, origin, _ = made.change
        if before and not (
            before.is_folder or before.content in own or self._is_nobodys(path, before)
        ):
            return False
        # What arrives by a move is whose it was. An earlier content of the path itself counts too.
        sources = [*self._taken_from.get(after.content if after else "", ())]
        sources += [each for each in self._by_path.get(origin, ()) if each.number == made.number]
        if origin and not sources:
            return False
        if not all(self._was_own(source) for source in sources if source.number <= made.number):
            return False
        repository = self._repository_of(path)
        try:
            return repository is None or all(
                self.owns_stash(stash, repository, made.number)
                for stash in made.applied
                if path in files_in(stash, repository)
            )
        except GitError:
            return False  # the stash is pruned, so nobody can say whose it was

    def _was_own(self, source: _Made) -> bool:
        path, before = source.change.path, source.change.before
        if before is None or before.content in self._own_contents(path, source.number):
            return True
        return self._is_nobodys(path, before)

    def _is_nobodys(self, path: str, version: Version) -> bool:
        """A committed content is nobody's work, and nor is a conflict as git has left it."""
        repository = self._repository_of(path)
        if repository and version.modified and repository.is_as_merge_left(path, version.modified):
            return True
        return self._is_committed(path, version)

    def _is_committed(self, path: str, version: Version) -> bool:
        repository = self._repository_of(path)
        head = repository and repository.commit("HEAD")
        if repository is None or not head:
            return False
        if repository.root not in self._trees:
            self._trees[repository.root] = files_at(repository, head)
        at_head = self._trees[repository.root].get(path)
        try:
            if at_head and is_among(version, [at_head.blob or ""], self._objects):
                return True
            commits = repository.ask(
                "rev-list", f"-{_COMMITS_SEARCHED}", "HEAD", "--branches", "--"
            )
            return is_among(
                version, blobs_at(repository, commits.split(), [path])[path], self._objects
            )
        except StrataError:
            return False

    def _staged_name(self, path: str, repository: Repository) -> str | None:
        staged = self._staged_in(repository).get(path)
        if staged is None or not staged.blob:
            return None
        afters = (made.change.after for made in reversed(self._by_path[path]))
        kept = (after for after in afters if after and after.name and self._objects.has(after.name))
        return next((a for a in kept if is_among(a, [staged.blob], self._objects)), staged).content

    def _staged_in(self, repository: Repository) -> dict[str, Version]:
        if repository.root not in self._staged:
            self._staged[repository.root] = staged_versions(repository)
        return self._staged[repository.root]
