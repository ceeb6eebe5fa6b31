"""A project as it was before or after a call, written into another folder."""

import os
from collections.abc import Iterable
from typing import Literal, NamedTuple

from operator_gate.snapshots.commits import files_at
from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.journal import Details, Journal, Watched
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.restoring import write_version
from operator_gate.snapshots.state import load_state
from operator_gate.snapshots.versions import Version, Versions, relative
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import below, parent_of, within
from operator_gate.world.repository import Repository
from strata import system
from strata.errors import StrataError
from strata.system import paths

_READ_AT_ONCE = 500
When = Literal["before", "after"]


class Rebuilt(NamedTuple):
    head: str | None
    missing: list[str]  # what has no copy
    withheld: list[str]  # the precious files that were left out


class Tree(NamedTuple):
    past: "Past"
    heads: dict[str, str | None]  # of the project's repository and the nested ones
    files: Versions  # where they differ from those commits

    @property
    def head(self) -> str | None:
        return self.heads.get(self.past.project)

    def every_file(self) -> dict[str, Version]:
        committed = (self.past.committed(root, head) for root, head in self.heads.items())
        files = {path: version for tree in committed for path, version in tree.items()} | self.files
        return {
            path: version for path, version in files.items() if version and not version.is_folder
        }

    def differences(self, other: "Tree") -> list[str]:
        """Return the relative paths at which the two differ."""
        past, mine, theirs = self.past, self.every_file(), other.every_file()
        unequal = [
            path for path in mine.keys() | theirs.keys() if mine.get(path) != theirs.get(path)
        ]
        differing = (
            p for p in unequal if not past.contents.are_same(p, mine.get(p), theirs.get(p))
        )
        return sorted(relative(path, past.project) for path in differing)


class Past:
    """One project's recorded calls. A call with no state of its own builds on the nearest one."""

    def __init__(self, store: str, project: str) -> None:
        self.project = paths.realpath(project)
        self._objects = Objects(store)
        self.contents = Contents(self._objects)
        records = Journal(self._objects).records()
        self._records = [r for r in records if self.project in (r.root, *r.before, *r.after)]
        self._details: dict[str, Details] = {}
        self._committed: dict[tuple[str, str | None], Versions] = {}

    def calls(self) -> list[tuple[str, int]]:
        """Return the receipt and the time of each call that has a tree, oldest first."""
        has_state = any(self.project in record.after for record in self._records)
        return [(r.receipt, r.time) for r in self._records if has_state and not r.expired]

    def committed(self, root: str, head: str | None) -> Versions:
        if (root, head) not in self._committed:
            self._committed[root, head] = files_at(Repository(root), head)
        return self._committed[root, head]

    def tree(self, receipt: str, when: When) -> Tree:
        records = self._records
        at = next((at for at, record in enumerate(records) if record.is_named(receipt)), None)
        if at is not None and records[at].expired:
            raise StrataError("expired", f"The snapshots of {receipt} have expired.")
        stated = [number for number, record in enumerate(records) if self.project in record.after]
        if at is None or not stated:
            raise StrataError("no_state", f"There is no snapshot of the project at {receipt}.")
        if at in stated:
            return self._state(records[at], when)
        # The next state already has what the owner did meanwhile; the last one is the closer guess.
        if earlier := [number for number in stated if number < at]:
            tree, between = (
                self._state(records[earlier[-1]], "after"),
                records[earlier[-1] + 1 : at],
            )
            sides: list[tuple[Watched, When]] = [(record, "after") for record in between]
        else:
            tree, between = self._state(records[stated[0]], "before"), records[at + 1 : stated[0]]
            sides = [(record, "before") for record in reversed(between)]
        for record, side in (*sides, (records[at], when)):
            if record.id not in self._details:
                self._details[record.id] = record.read_details(self._objects)
            for change in self._details[record.id].changes:
                if below(change.path, self.project):
                    tree.files[change.path] = getattr(change, side)
        return tree

    def _state(self, record: Watched, when: When) -> Tree:
        state = load_state(self._objects, getattr(record, when)[self.project])
        heads = {root: checkout.head for root, checkout in state.checkouts.items()}
        return Tree(self, heads, {p: v for p, v in state.files.items() if below(p, self.project)})

    def at_commit(self, tree: Tree, commit: str) -> Tree:
        """Return the same uncommitted files over another commit."""
        return tree._replace(heads=tree.heads | {self.project: commit})

    def read(self, tree: Tree, name: str) -> bytes | None:
        path = f"{self.project}/{name}"
        version = tree.every_file().get(path)
        try:
            return self.contents.read(path, version) if version else None
        except StrataError:
            return None

    def write(
        self, tree: Tree, folder: str, *, precious: bool = False, only: Iterable[str] | None = None
    ) -> Rebuilt:
        """Write the tree into an empty folder, or `only` some paths over what is there.

        A precious file that git does not hold is left out, unless it is asked for.
        """
        files, folder = tree.every_file(), paths.realpath(folder)
        chosen = sorted(files if only is None else (f"{self.project}/{name}" for name in only))
        rebuilt = Rebuilt(tree.head, [], [])
        for start in range(0, len(chosen), _READ_AT_ONCE):
            some, contents = chosen[start : start + _READ_AT_ONCE], Contents(self._objects)
            contents.fetch((path, files.get(path)) for path in some)
            for path in some:
                name, version = relative(path, self.project), files.get(path)
                if version and not (precious or version.blob) and is_precious_name(path):
                    rebuilt.withheld.append(name)
                elif not _put(path, version, f"{folder}/{name}", folder, contents):
                    rebuilt.missing.append(name)
        return rebuilt


def _put(path: str, version: Version | None, target: str, folder: str, contents: Contents) -> bool:
    if not within(paths.realpath(parent_of(target)), folder):
        return False  # a symlink would lead the write elsewhere
    try:
        if os.path.lexists(target):
            system.remove(target)
        if version:
            content = contents.read(path, version)
            os.makedirs(parent_of(target), exist_ok=True)
            write_version(target, version._replace(modified=0), [content])
    except (StrataError, OSError):
        return False
    return True
