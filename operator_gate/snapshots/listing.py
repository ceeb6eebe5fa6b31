"""Which paths a state holds.

A vast folder must neither hide the others nor slow every call. So each path has a *crowd*: the
number of files that its tree would have if every branch were like its own. The least crowded are
listed and copied first. Where there are too many in all, only a sample of the most crowded is kept,
which is enough to notice their loss.
"""

import os
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import chain, islice
from typing import NamedTuple

from operator_gate.snapshots.commits import Status
from operator_gate.snapshots.copying import NO_LIMIT, Copier
from operator_gate.snapshots.objects import read_file
from operator_gate.snapshots.versions import WHY_NOT_COPIED, Versions
from operator_gate.world.names import is_precious_name, is_tool_folder, is_tool_output
from operator_gate.world.names import is_usual_output as is_output
from operator_gate.world.paths import child, name_of, parent_of, upward
from operator_gate.world.places import repository_around
from operator_gate.world.repository import Repository
from strata.repository import GitError, common_git_folder
from strata.system import paths

MAX_PATHS = 50_000  # looking at more would be felt at every call
MOST_SAMPLED = 2000  # that many are listed even after the time is up
_SHARE_FOR_LISTING = 0.15  # a listed path costs several times as much again, to look at and store
_SECONDS_FOR_GIT = 2  # beyond the time for copying
_MOST_NAMED_APART = 10  # of one folder's subfolders that were not listed
_TOO_MANY = "it holds too many files that git cannot bring back"


class _Group(NamedTuple):
    """Files of one folder."""

    crowd: int
    folder: str
    paths: list[str]
    lack: str  # why these are not all


class Listing:
    """`statuses` are those that git has just given, by work tree."""

    def __init__(self, root: str, copier: Copier, statuses: Mapping[str, list[str]] = {}) -> None:
        self.paths: dict[str, int] = {}  # each with its crowd
        self.folders: set[str] = set()
        self.unseen: dict[str, str] = {}  # the folders that are not listed in full, and why
        self.committed: Versions = {}
        self.staged: Versions = {}
        self.repositories: dict[str, tuple[Repository, Status]] = {}
        self._root, self._copier, self._statuses = root, copier, statuses
        self._ignored: set[str] = set()
        self._groups: list[_Group] = []
        self._pending = [(1, root, False)] if root else []
        self._listed = self._excluded = 0
        self._walk()
        self._choose()
        self._name_gaps_together()

    def _walk(self) -> None:
        seconds = (self._copier.until - time.monotonic()) * _SHARE_FOR_LISTING
        while self._pending:
            crowd, folder, ignored = heappop(self._pending)
            if self._listed > MOST_SAMPLED and seconds < 0:
                self.unseen[folder] = "there was no time to list it"
            elif self._share() < 1:
                self.unseen[folder] = _TOO_MANY
            elif os.path.lexists(f"{folder}/.git") and repository_around(folder) == folder:
                self._add_repository(folder, crowd)
            else:
                started = time.monotonic()
                self._add_folder(folder, crowd, ignored=ignored)
                seconds -= time.monotonic() - started

    def _share(self) -> int:
        """One folder may take half of what is left, so that the others still get their turn."""
        return (MAX_PATHS - self._listed) // 2

    def _add_repository(self, root: str, crowd: int) -> None:
        if root != self._root and common_git_folder(root) == common_git_folder(self._root):
            self.unseen[root] = ""  # another worktree has a state of its own
            return
        repository = Repository(root, until=self._copier.until + _SECONDS_FOR_GIT)
        try:
            status = Status(self._statuses.get(root) or repository.read_status(), root)
        except GitError as error:
            self.unseen[root] = error.message
            return
        self.repositories[root] = repository, status
        self.committed |= status.committed
        self.staged |= status.staged
        for folder in _submodules(root):
            heappush(self._pending, (crowd, folder, False))
        # Git does not list a folder that has taken a tracked file's place.
        replaced = (p for p, version in status.committed.items() if version and _is_folder(p))
        others = dict.fromkeys(replaced, False) | status.others
        self.folders |= status.folders | (others.keys() - status.others.keys())
        self._ignored.update(path for path, ignored in others.items() if ignored)
        by_folder: dict[str, list[str]] = {}
        for path in others:
            by_folder.setdefault(parent_of(path), []).append(path)
        for folder, found in sorted(by_folder.items(), key=lambda each: len(each[1])):
            above = [*upward(folder, root)]
            is_walked = not status.others.keys().isdisjoint(above)
            if is_walked or any(is_tool_folder(name_of(top)) for top in above):
                continue
            if any(is_output(name_of(top), ignored=False) for top in above):
                found = [path for path in found if not others[path] or is_precious_name(path)]
            kept = [path for path in found if self._is_kept(path, name_of(path), ignored=False)]
            lack = _TOO_MANY * (len(kept) > self._share())
            kept = _rarest(kept, MOST_SAMPLED) if lack else kept
            self._add(_Group(crowd, folder, kept, lack), ignored=False)

    def _add_folder(self, folder: str, crowd: int, *, ignored: bool) -> None:
        most, lack = self._share(), _TOO_MANY
        is_excluded = folder != self._root and bool(self._copier.obstacle(f"{folder}/", 0))
        if is_excluded:
            most, lack = min(most, MOST_SAMPLED - self._excluded), WHY_NOT_COPIED["excluded"]
        try:
            found = list(islice(self._entries(folder, ignored=ignored), most + 1))
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError:
            self.unseen[folder] = "it cannot be read"
            return
        group = _Group(crowd, folder, found[:most], lack * (len(found) > most))
        self._excluded += len(group.paths) * is_excluded
        self._add(group, ignored=ignored)

    def _entries(self, folder: str, *, ignored: bool) -> Iterator[str]:
        with os.scandir(folder) as entries:
            for entry in entries:
                path = child(folder, entry.name)
                if entry.is_dir(follow_symlinks=False):
                    self.folders.add(path)
                is_built = folder == self._root and is_output(entry.name, ignored=False)
                if not is_built and self._is_kept(path, entry.name, ignored=ignored):
                    yield path

    def _is_kept(self, path: str, name: str, *, ignored: bool) -> bool:
        if (is_tool_folder if path in self.folders else is_tool_output)(name):
            return False
        if (ignored or path in self._ignored) and is_output(name):
            return False
        return name != ".git" and path != self._copier.objects.store

    def _add(self, group: _Group, *, ignored: bool) -> None:
        """`group` still has the crowd of its folder."""
        self._listed += len(group.paths)
        self._groups.append(group._replace(crowd=group.crowd * len(group.paths)))
        subfolders = self.folders.intersection(group.paths)
        for path in subfolders:
            is_ignored = ignored or path in self._ignored
            heappush(self._pending, (group.crowd * len(subfolders), path, is_ignored))

    def _choose(self) -> None:
        lacks = {*self.unseen.values(), *(group.lack for group in self._groups)}
        most_crowded = MAX_PATHS // 2 if _TOO_MANY in lacks else NO_LIMIT
        left = MOST_SAMPLED
        for group in sorted(self._groups):
            kept, lack = group.paths, group.lack
            if group.crowd > most_crowded or lack == _TOO_MANY:
                kept = _rarest(kept, left)
                lack = lack or _TOO_MANY * (len(kept) < len(group.paths))
                left -= len(kept)
            if lack:
                self.unseen[group.folder] = lack
            self.paths |= dict.fromkeys(kept, group.crowd)

    def _name_gaps_together(self) -> None:
        """An untracked folder stands for its subfolders, where many of them are not listed."""
        gaps = [(folder, why) for folder, why in self.unseen.items() if why]
        counts = Counter(parent_of(folder) for folder, _ in gaps)
        for folder, why in gaps:
            above = parent_of(folder)
            is_untracked = above in self.folders and above not in self.repositories
            if counts[above] > _MOST_NAMED_APART and is_untracked:
                self.unseen.setdefault(above, why)
                del self.unseen[folder]


def _is_folder(path: str) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def _rarest(found: list[str], count: int) -> list[str]:
    """Among a great many files of one type, any of another type is likely somebody's work."""
    if not 0 < count < len(found):
        return found[:count]
    by_ending: dict[str, list[str]] = {}
    for path in found:
        ending = path.rpartition(".")[2]
        by_ending.setdefault(ending if ending.isalpha() else "", []).append(path)
    rarest_first = sorted(by_ending.values(), key=len)
    return list(islice(chain.from_iterable(rarest_first), count))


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
