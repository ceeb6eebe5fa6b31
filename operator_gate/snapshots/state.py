"""A project at one moment: its HEAD, and every path that git could not bring back.

A state is stored as the difference from the one before it. The latest of each project is also
kept whole in `snapshots/trees/`, with what `stat` said of each file, so that an unchanged file is
not read again. Nothing here writes in the project or its repository.
"""

import json
import os
import time
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from blake3 import blake3

from operator_gate.snapshots.commits import Checkout, Status, copy_blobs, take_checkout
from operator_gate.snapshots.objects import Objects, read_file, to_json
from operator_gate.snapshots.versions import (
    WHY_NOT_COPIED,
    Copier,
    Versions,
    load_versions,
    object_names,
)
from operator_gate.world.names import is_precious_name, is_tool_folder, is_tool_output
from operator_gate.world.names import is_usual_output as is_output
from operator_gate.world.paths import child, name_of, parent_of, upward
from operator_gate.world.places import repository_around
from operator_gate.world.repository import Repository
from strata.errors import StrataError
from strata.record import Json
from strata.replacing import replace_file
from strata.repository import GitError, common_git_folder
from strata.system import paths

MAX_PATHS = 50_000  # looking at more would be felt at every call
_MOST_EXCLUDED = 2000  # enough to notice their loss: excluding a vast folder must save its time
_LEAST_PATHS = 2000  # that are listed even after the time is up
_SHARE_FOR_LISTING = 0.15
_LONGEST_CHAIN = 100
_SECONDS_FOR_GIT = 2  # beyond the time for copying
_TABLES = ("files", "staged", "copies", "checkouts", "unseen")
_TOO_MANY = f"the project has more than {MAX_PATHS:,} files that git cannot bring back"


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


class Tree:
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

    def latest(self) -> State | None:
        return _parsed(self._saved["name"], self._saved["tables"]) if self._saved else None

    def state(self, name: str) -> State:
        if self._saved.get("name") == name:
            return _parsed(name, self._saved["tables"])
        return load_state(self._objects, name)

    def take(self, copier: Copier, guarded: Sequence[str] = ()) -> State:
        """Look at the project and at the `guarded` files outside it, and store what is new."""
        remembered = self._saved.get("remembered", {})
        copier.remembered |= remembered
        listing = Listing(self._root, copier)
        earlier = self._saved.get("tables", {})
        checkouts = listing.checkouts(earlier.get("checkouts", {}))
        files = copier.versions([*listing.committed, *_followed(guarded)])
        files |= copier.versions(listing.paths, at_most=copier.share)
        files = {path: v for path, v in files.items() if v or path in listing.committed}
        copies = listing.staged_copies(files, earlier.get("copies", {}))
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


class Listing:
    """The paths of a state. Folders are listed level by level, so a vast one hides no other."""

    def __init__(self, root: str, copier: Copier) -> None:
        self.paths: list[str] = []
        self.committed: Versions = {}
        self.staged: Versions = {}
        self.folders: set[str] = set()
        self.unseen: dict[str, str] = {}
        self._root, self._copier = root, copier
        self._repositories: dict[str, tuple[Repository, Status]] = {}
        self._ignored: set[str] = set()
        self._excluded = 0
        self._pending: deque[tuple[str, bool]] = deque([(root, False)] if root else [])
        # Each path that is listed costs several times as much again, to look at and to store.
        seconds = (copier.until - time.monotonic()) * _SHARE_FOR_LISTING
        while self._pending:
            folder, ignored = self._pending.popleft()
            if len(self.paths) > _LEAST_PATHS and seconds < 0:
                self.unseen[folder] = "there was no time to list it"
            elif os.path.lexists(f"{folder}/.git") and repository_around(folder) == folder:
                self._add_repository(folder)
            else:
                started = time.monotonic()
                self._add_folder(folder, ignored=ignored)
                seconds -= time.monotonic() - started

    def _add_repository(self, root: str) -> None:
        if root != self._root and common_git_folder(root) == common_git_folder(self._root):
            self.unseen[root] = ""  # another worktree has a state of its own
            return
        repository = Repository(root, until=self._copier.until + _SECONDS_FOR_GIT)
        try:
            status = Status(repository)
        except GitError as error:
            self.unseen[root] = error.message
            return
        self._repositories[root] = repository, status
        self.committed |= status.committed
        self.staged |= status.staged
        self._ignored.update(path for path, ignored in status.others.items() if ignored)
        self._pending += ((folder, False) for folder in _submodules(root))
        # Git does not list a folder that has taken a tracked file's place.
        folders = (p for p, version in status.committed.items() if version and os.path.isdir(p))
        for path, ignored in (dict.fromkeys(folders, False) | status.others).items():
            above = [*upward(parent_of(path), root)]
            if not status.others.keys().isdisjoint(above):
                continue  # the walk comes to it
            names = list(map(name_of, above))
            in_output = ignored and any(is_output(name, ignored=False) for name in names)
            if any(map(is_tool_folder, names)) or (in_output and not is_precious_name(path)):
                continue
            is_folder = os.path.isdir(path) and not os.path.islink(path)
            self._add(path, is_folder=is_folder, ignored=ignored)

    def _add_folder(self, folder: str, *, ignored: bool) -> None:
        # One folder may take half of what is left, so that the others still get their turn.
        most = (MAX_PATHS - len(self.paths)) // 2
        is_top, why = folder == self._root, _TOO_MANY
        if not is_top and self._copier.obstacle(f"{folder}/", 0):
            most, why = min(most, _MOST_EXCLUDED - self._excluded), WHY_NOT_COPIED["excluded"]
        try:
            with os.scandir(folder) as entries:
                for count, entry in enumerate(entries):
                    if count >= most:
                        self.unseen[folder] = why
                        break
                    self._excluded += why != _TOO_MANY
                    if not (is_top and is_output(entry.name, ignored=False)):
                        path, is_folder = (
                            child(folder, entry.name),
                            entry.is_dir(follow_symlinks=False),
                        )
                        self._add(path, is_folder=is_folder, ignored=ignored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self.unseen[folder] = "it cannot be read"

    def _add(self, path: str, *, is_folder: bool, ignored: bool) -> None:
        name, ignored = name_of(path), ignored or path in self._ignored
        if (is_tool_folder if is_folder else is_tool_output)(name) or (ignored and is_output(name)):
            return
        if path == self._copier.objects.store or name == ".git":
            return
        if len(self.paths) >= MAX_PATHS and not is_precious_name(path):
            self.unseen[parent_of(path)] = _TOO_MANY
            return
        self.paths.append(path)
        if is_folder:
            self.folders.add(path)
            self._pending.append((path, ignored))

    def checkouts(self, earlier: Json) -> dict[str, Checkout]:
        return {
            root: take_checkout(
                repository, status, Checkout(*earlier.get(root, (None, None))), self._copier
            )
            for root, (repository, status) in self._repositories.items()
        }

    def staged_copies(self, files: Versions, earlier: Json) -> dict[str, str]:
        """A staged version that is not the work tree's is read from git, once."""
        copies: dict[str, Any] = {}
        for repository, status in self._repositories.values():
            again = set(status.edited_again)
            for path, staged in status.staged.items():
                if staged and staged.blob:
                    file = None if path in again else files.get(path)
                    copies[staged.blob] = file.name if file else earlier.get(staged.blob)
            blobs = (staged.blob for path in again if (staged := status.staged[path]))
            try:
                unread = (blob for blob in blobs if blob and not copies[blob])
                copies |= copy_blobs(repository, unread, self._copier)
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


def _submodules(root: str) -> list[str]:
    """Read `.gitmodules` for those that are checked out: asking git would list the whole index."""
    if not os.path.isfile(f"{root}/.gitmodules"):
        return []
    pairs = (
        line.partition("=") for line in os.fsdecode(read_file(f"{root}/.gitmodules")).split("\n")
    )
    folders = (
        child(root, value.strip().strip('"')) for key, _, value in pairs if key.strip() == "path"
    )
    inside = (folder for folder in folders if paths.realpath(folder) == folder != root)
    return [folder for folder in inside if os.path.exists(f"{folder}/.git")]
