"""A project at one moment: its HEAD, and every path that git could not bring back.

A state is stored as the difference from the one before it. The latest of each project is also
kept whole in `snapshots/trees/`, with what `stat` said of each file, so that an unchanged file is
not read again. Nothing here writes in the project or its repository.
"""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.snapshots.commits import Checkout, copy_blobs, take_checkout
from operator_gate.snapshots.copying import Copier
from operator_gate.snapshots.listing import Listing
from operator_gate.snapshots.objects import Objects, read_file, to_json
from operator_gate.snapshots.versions import Versions, load_versions, object_names
from operator_gate.world.paths import child, name_of, parent_of, upward
from strata.errors import StrataError
from strata.record import Json
from strata.replacing import replace_file
from strata.repository import GitError
from strata.system import paths

_LONGEST_CHAIN = 100
_TABLES = ("files", "staged", "copies", "checkouts", "unseen")


class State(NamedTuple):
    name: str
    files: Versions  # None for a tracked file that is deleted
    staged: Versions  # the index, where it differs from HEAD
    copies: dict[str, str]  # for each staged blob, the object that holds it
    checkouts: dict[str, Checkout]  # the project's repository and the nested ones, by their roots
    unseen: dict[str, str]  # the folders that were not listed in full, each with the reason
    committed: Versions  # HEAD's version of the tracked `files`; only in a state just taken

    def checkout_of(self, path: str) -> str | None:
        return next((top for top in upward(parent_of(path)) if top in self.checkouts), None)

    def has_seen(self, path: str) -> bool:
        return not self.unseen or self.unseen.keys().isdisjoint(upward(path))

    def inner_worktrees(self) -> list[str]:
        return [folder for folder, reason in self.unseen.items() if not reason]

    def gaps(self) -> dict[str, str]:
        """Return what this state could not bring back, each path with the reason."""
        gaps = {folder: reason for folder, reason in self.unseen.items() if reason}
        for root, checkout in self.checkouts.items():
            if checkout.gap:
                gaps[f"{root}/.git"] = f"unpushed commits are not copied, since {checkout.gap}"
        for path, version in self.files.items():
            if version and version.why_not_copied:
                gaps[path] = version.why_not_copied
        return gaps


NOTHING = State("", {}, {}, {}, {}, {}, {})


def _parsed(name: str, tables: Json) -> State:
    checkouts = {root: Checkout(*fields) for root, fields in tables["checkouts"].items()}
    files, staged = load_versions(tables["files"]), load_versions(tables["staged"])
    return State(name, files, staged, tables["copies"], checkouts, tables["unseen"], {})


def _chain(objects: Objects, name: str | None) -> Iterator[tuple[str, Json]]:
    """Yield the objects that a state is stored in, from its own back to a whole one."""
    while name:
        stored = objects.read_json(name)
        yield name, stored
        name = stored.get("base")


def load_state(objects: Objects, name: str) -> State:
    tables: Json = {table: {} for table in _TABLES}
    for _, stored in reversed(list(_chain(objects, name))):
        for table in _TABLES:
            tables[table].update(stored.get(table, {}))
            for key in stored.get(f"no {table}", ()):
                del tables[table][key]
    return _parsed(name, tables)


class Chains:
    """Which objects some states need. A state needs its earlier links, but not what those name
    and it has replaced.
    """

    def __init__(self, objects: Objects, states: Iterable[str]) -> None:
        self._bases: dict[str, str | None] = {}
        self._entries: dict[str, dict[tuple[str, str], set[str]]] = {}
        for state in states:
            link: str | None = state
            while link and link not in self._bases:
                try:
                    stored = objects.read_json(link)
                except StrataError:
                    stored = {}
                self._entries[link], self._bases[link] = _entries(stored), stored.get("base")
                link = self._bases[link]

    def needed_by(self, states: Collection[str]) -> set[str]:
        later: dict[str | None, list[str]] = {}
        needed: set[str] = set()
        for state in states:
            link: str | None = state
            while link and link not in needed:
                needed.add(link)
                later.setdefault(self._bases[link], []).append(link)
                link = self._bases[link]
        # Each link is visited with the entries that no wanted state has shown yet.
        pending = [(link, dict[tuple[str, str], set[str]]()) for link in later.get(None, ())]
        while pending:
            link, unshown = pending.pop()
            unshown = unshown | self._entries[link]
            if link in states:
                needed.update(*unshown.values())
                unshown = {}
            pending += ((following, unshown) for following in later.get(link, ()))
        return needed


def _entries(stored: Json) -> dict[tuple[str, str], set[str]]:
    """Return the objects that one link names, by the entry that names them."""
    link = _parsed("", {table: stored.get(table, {}) for table in _TABLES})
    return {
        **{(table, key): set() for table in _TABLES for key in stored.get(f"no {table}", ())},
        **{("files", path): object_names([version]) for path, version in link.files.items()},
        **{("copies", blob): {name} for blob, name in link.copies.items()},
        **{("checkouts", root): set(each.packs) for root, each in link.checkouts.items()},
    }


def _difference(old: Json, new: Json) -> Json:
    difference: Json = {}
    for table in _TABLES:
        was, now = old.get(table, {}), new[table]
        difference[table] = {key: now[key] for key in now if key not in was or was[key] != now[key]}
        difference[f"no {table}"] = [key for key in was if key not in now]
    return {table: entries for table, entries in difference.items() if entries}


class LatestState:
    """One project's latest state, from which the next is taken. The root "" has no files."""

    def __init__(self, objects: Objects, root: str) -> None:
        self._objects, self._root = objects, root
        self._path = f"{objects.folder}/trees/{blake3(to_json(root)).hexdigest(8)}"
        self._size = len(text := read_file(self._path))
        try:
            self._saved: Json = json.loads(text)
        except ValueError:
            self._saved = {}
        if self._saved and not objects.has(self._saved["name"]):
            self._saved = {}

    def load(self) -> State | None:
        return _parsed(self._saved["name"], self._saved["tables"]) if self._saved else None

    def state(self, name: str) -> State:
        if self._saved.get("name") == name:
            return _parsed(name, self._saved["tables"])
        return load_state(self._objects, name)

    def take(
        self, copier: Copier, guarded: Sequence[str] = (), statuses: Mapping[str, list[str]] = {}
    ) -> State:
        """Look at the project and at the `guarded` files outside it, and store what is new."""
        remembered = self._saved.get("remembered", {})
        copier.remembered |= remembered
        listing = Listing(self._root, copier, statuses)
        earlier = self._saved.get("tables", {})
        checkouts = {}
        for root, (repository, status) in listing.repositories.items():
            was = Checkout(*earlier.get("checkouts", {}).get(root, (None, None)))
            checkouts[root] = take_checkout(repository, status, was, copier)
        files = copier.versions([*listing.committed, *_followed(guarded)])
        files |= copier.versions(listing.paths, copier.share, crowds=listing.paths)
        files = {path: v for path, v in files.items() if v or path in listing.committed}
        copies = _staged_copies(listing, files, earlier.get("copies", {}), copier)
        values = (files, listing.staged, copies, checkouts, listing.unseen)
        tables: Json = json.loads(to_json(dict(zip(_TABLES, values, strict=True))))
        saved = self._saved | self._stored(tables)
        saved["remembered"] = {
            path: v
            for path, v in copier.remembered.items()
            if (copy := files.get(path)) and copy.name
        }
        if saved != self._saved:
            text = to_json(saved)
            replace_file(self._path, text)
            self._objects.written += max(0, len(text) - self._size)
            self._saved = saved
        return State(saved["name"], *values, listing.committed)

    def _stored(self, tables: Json) -> Json:
        if self._saved.get("tables") == tables:
            return {}
        depth = self._saved.get("depth", _LONGEST_CHAIN) + 1
        if depth > _LONGEST_CHAIN:
            depth, stored = 0, _difference({}, tables)
        else:
            stored = _difference(self._saved["tables"], tables) | {"base": self._saved["name"]}
        return {"name": self._objects.put_json(stored), "depth": depth, "tables": tables}


def _staged_copies(listing: Listing, files: Versions, earlier: Json, copier: Copier) -> Json:
    """A staged version that is not the work tree's is read from git, once."""
    copies: Json = {}
    for repository, status in listing.repositories.values():
        again = set(status.edited_again)
        for path, staged in status.staged.items():
            if staged and staged.blob:
                file = None if path in again else files.get(path)
                copies[staged.blob] = file.name if file else earlier.get(staged.blob)
        blobs = (staged.blob for path in again if (staged := status.staged[path]))
        try:
            unread = (blob for blob in blobs if blob and not copies[blob])
            copies |= copy_blobs(repository, unread, copier)
        except GitError:
            continue  # git still has them, until it prunes
    return {blob: name for blob, name in copies.items() if name}


def _followed(guarded: Sequence[str]) -> Iterator[str]:
    """Yield the files that are there, what they link to, and what is directly in a folder."""
    for named in filter(os.path.lexists, guarded):
        real = paths.realpath(named)
        yield child(paths.realpath(parent_of(named)), name_of(named))
        if os.path.isfile(real):
            yield real
        elif os.access(real, os.R_OK) and os.path.isdir(real):
            yield from (child(real, name) for name in os.listdir(real))
