"""What each of git's ways to discard work would lose."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from operator_gate.effects.git import Discard
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.git_state import Timeline
from operator_gate.world.paths import parent_of, upward, within
from operator_gate.world.pathspecs import Pathspecs
from operator_gate.world.repository import Lost, Repository
from operator_gate.world.unique import unique_files, untracked_files

_TAKEN = {
    "edits": ("edited", "staged", "conflicted"),
    "unstaged": ("edited", "conflicted"),
    "staged": ("staged", "conflicted"),
}


def repository_of(discard: Discard, world: World) -> Repository | None:
    if discard.git_dir and world.is_live and world.kind(discard.git_dir) == "folder":
        return Repository(
            world.resolve(discard.folder),
            world.resolve(discard.git_dir),
            world.environment.variables,
        )
    return world.repository_for(discard.folder)


def discarded(discard: Discard, repository: Repository, world: World) -> Iterator[Lost]:
    if discard.aborts and not repository.is_in_the_middle_of(discard.aborts):
        return
    folder = world.resolve(discard.folder)
    specs = discard.pathspecs or ((".",) if discard.what == "clean" else ())
    chosen = Pathspecs(specs, folder, repository.root)
    timeline = Timeline(repository, world)
    if discard.submodules != "only":
        if discard.what == "clean":
            yield from _cleaned(Clean(discard, repository, world), timeline, world)
        elif discard.what == "worktree":
            found = unique_files(repository.root, world)
            yield from (lost for lost in found if timeline.unsaved(*lost))
        else:
            yield from _reverted(discard, chosen, timeline, world)
            yield from _overwritten(discard.source, chosen, timeline, world)
    if discard.submodules != "no":
        for root in filter(chosen.choose, repository.submodules):
            inner = Discard(root, discard.what, options=discard.options, submodules="too")
            yield from discarded(
                inner, Repository(root, variables=world.environment.variables), world
            )


def would_take(discard: Discard, path: str, repository: Repository, world: World) -> bool:
    """Return whether the discard destroys what an earlier step has put at `path`."""
    is_tracked = world.on_disk(path) == "file" and not repository.is_untracked(path)
    state = Timeline(repository, world).unsaved(path, "edited" if is_tracked else "untracked")
    if discard.submodules == "only" or state is None:
        return False
    if discard.what == "clean":
        clean, folder = Clean(discard, repository, world), parent_of(path)
        is_new = world.on_disk(folder) != "folder" or repository.is_untracked(folder)
        return state == "untracked" and (not is_new or clean.enters(folder)) and clean.removes(path)
    chosen = Pathspecs(discard.pathspecs, world.resolve(discard.folder), repository.root)
    return discard.what == "worktree" or (state in _TAKEN[discard.what] and chosen.choose(path))


def _reverted(
    discard: Discard, chosen: Pathspecs, timeline: Timeline, world: World
) -> Iterator[Lost]:
    repository = timeline.repository
    repository.read_status()  # the snapshot before the call needs all of it, and reuses this
    doomed = _TAKEN[discard.what]
    for path in dict.fromkeys([*repository.changes, *timeline.brought_back()]):
        state = chosen.choose(path) and timeline.unsaved(path, repository.changes.get(path))
        if state and state in doomed and not _stays_beside(path, discard, repository):
            yield Lost(path, state)
    if "staged" in doomed and timeline.steps:
        # A new file that an earlier step has staged goes with the index.
        for top in filter(chosen.reach_into, repository.others):
            if timeline.stages(top):
                for lost in untracked_files(top, repository, world, clones=False):
                    if chosen.choose(lost.path) and timeline.unsaved(*lost) == "staged":
                        yield lost


def _stays_beside(path: str, discard: Discard, repository: Repository) -> bool:
    """Unlike `restore`, `checkout COMMIT -- PATH` leaves the files that the commit lacks."""
    commit = "--overlay" in discard.options and repository.commit(discard.source)
    query = ("diff-index", "--cached", "-z", "--name-only", "--diff-filter=A")
    return bool(commit) and path in repository.paths(*query, str(commit), "--")


def _overwritten(
    source: str, chosen: Pathspecs, timeline: Timeline, world: World
) -> Iterator[Lost]:
    """Yield the untracked files that stand where the commit `source` has one."""
    repository = timeline.repository
    commit = source not in ("", "HEAD") and is_known(source) and repository.commit(source)
    if not commit or not repository.commit("HEAD"):
        return
    query = ("diff-tree", "-r", "-z", "--name-only", "--diff-filter=A", "HEAD", commit)
    for path in filter(chosen.choose, repository.paths(*query)):
        for lost in unique_files(path, world):
            if timeline.unsaved(*lost) == "untracked":
                yield lost


class Clean:
    """Which untracked files one `git clean` removes."""

    def __init__(self, discard: Discard, repository: Repository, world: World) -> None:
        options = discard.options
        self.repository, self._folder = repository, world.resolve(discard.folder)
        self._chosen = Pathspecs(discard.pathspecs or ["."], self._folder, repository.root)
        self._folders = "-d" in options or bool(discard.pathspecs)
        self._only_ignored, self._ignored_too = "-X" in options, "-x" in options
        self._patterns = [word.partition("=")[2] for word in options if "--exclude=" in word]
        self.takes_clones = options.count("-f") > 1

    def tops(self, world: World) -> Iterator[str]:
        """Yield the untracked files and folders in which it may remove something."""
        spares_ignored = not self._only_ignored and not self._ignored_too and not self._patterns
        for top in filter(self._chosen.reach_into, self.repository.others):
            if world.on_disk(top) == "folder" and not self.enters(top):
                continue
            if not (spares_ignored and self.repository.is_ignored(top)):
                yield top

    def enters(self, folder: str) -> bool:
        seeks_ignored = self._only_ignored and not self.repository.is_ignored(folder)
        return self._folders or seeks_ignored or within(self._folder, folder)

    def removes(self, path: str) -> bool:
        if not self._chosen.choose(path) and not self._goes_with_its_folder(path):
            return False
        ignored = not self._ignored_too and self.repository.is_ignored(path)
        for pattern in self._patterns:
            if self._matches(path, pattern.removeprefix("!")):
                ignored = not pattern.startswith("!")
        return ignored == self._only_ignored

    def _goes_with_its_folder(self, path: str) -> bool:
        """With `-X`, git takes the whole of an ignored folder that a pathspec reaches into."""
        folders = upward(parent_of(path), self._folder) if self._only_ignored else ()
        return any(self._chosen.reach_into(at) and self.repository.is_ignored(at) for at in folders)

    def _matches(self, path: str, pattern: str) -> bool:
        root, name = self.repository.root, pattern.rstrip("/")
        glob = "/" + name.lstrip("/") if "/" in name else f"*/{name}"
        places = upward(parent_of(path) if pattern.endswith("/") else path, root)
        return any(fnmatchcase(place[len(root) :], glob) for place in places)


def _cleaned(clean: Clean, timeline: Timeline, world: World) -> Iterator[Lost]:
    for path, state in clean.repository.changes.items() if timeline.steps else ():
        if timeline.unsaved(path, state) == "untracked" and clean.removes(path):
            yield Lost(path, "untracked")  # an earlier step has taken it out of the index
    for top in clean.tops(world):
        for lost in untracked_files(top, clean.repository, world, clones=clean.takes_clones):
            if clean.removes(lost.path) and timeline.unsaved(*lost) not in (None, "staged"):
                yield lost
