"""What the command's earlier git steps have done to a repository's uncommitted work."""

from operator_gate.effects.git import DropStash, Keep
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import parent_of, upward, within
from operator_gate.world.pathspecs import Pathspecs
from operator_gate.world.repository import Repository, State

Stash = str | int  # the commit id of one on disk, or the number of the step that makes it
_REACH = ("staged", "tracked", "untracked", "ignored")


class Timeline:
    def __init__(self, repository: Repository, world: World) -> None:
        self.repository, self._world = repository, world
        self.steps = [step for root, step in world.git_steps if root == repository.root]
        self._events: list[tuple[Keep, Pathspecs, Stash | None]] = []
        self._stack: list[Stash] | None = None
        self.applied: set[Stash] = set()
        for number, step in enumerate(self.steps):
            if isinstance(step, DropStash):
                self._drop(step.name)
            elif is_known("".join(step.pathspecs)):
                chosen = Pathspecs(step.pathspecs, step.folder, repository.root)
                self._events.append((step, chosen, self._stash_of(step, number)))

    @property
    def stack(self) -> list[Stash]:
        if self._stack is None:
            self._stack = list(self.repository.stashes)
        return self._stack

    def named(self, name: str | None) -> list[Stash]:
        """Return the stashes that `git stash drop NAME` means; all of them for None."""
        if name is None:
            return list(self.stack)
        number = name.removeprefix("refs/").removeprefix("stash").removeprefix("@{").rstrip("}")
        if not number or (number.isdecimal() and len(number) < 7):
            return self.stack[int(number or 0) :][:1]
        commit = self.repository.commit(name) if is_known(name) else None
        return [stash for stash in self.stack if stash == commit]

    def _drop(self, name: str | None) -> None:
        for stash in self.named(name):
            self.stack.remove(stash)

    def _stash_of(self, step: Keep, number: int) -> Stash | None:
        if step.how == "stash":
            if step.reach in ("staged", "tracked") and not self.repository.changes:
                return None  # with nothing to save, git makes no stash
            self.stack.insert(0, number)
            return number
        stash = next(iter(self.named(step.name)), None) if step.how in ("apply", "pop") else None
        if isinstance(stash, str) and self._is_in_the_way(stash):
            return None  # git refuses, and the stash stays where it is
        if stash is not None:
            self.applied.add(stash)
            if step.how == "pop":
                self.stack.remove(stash)
        return stash

    def _is_in_the_way(self, stash: str) -> bool:
        """Return whether the stash would be applied over edits, or over an untracked file."""
        repository = self.repository
        for path in (
            files_in(stash, repository) if repository.root not in self._world.discarded_in else ()
        ):
            state = "untracked" if repository.is_untracked(path) else repository.changes.get(path)
            if state is None and self._world.overlay.at(path).kind == "file":
                state = "edited"  # by an earlier step
            is_there = self._world.entry(path) == "file"
            if state and is_there and self.follow(path, state)[0] not in (None, "staged"):
                return True
        return False

    def brought_back(self) -> list[str]:
        """Return the files that stashes from before the command have put in the work tree."""
        stashes = (stash for stash in self.applied if isinstance(stash, str))
        return [path for stash in stashes for path in files_in(stash, self.repository)]

    def follow(self, path: str, state: State | None) -> tuple[State | None, list[Stash]]:
        """Return a file's state in the work tree now, and the remaining stashes that hold it."""
        first = state
        held: dict[Stash, State] = {}
        for step, chosen, stash in self._events:
            if isinstance(stash, str) and path in files_in(stash, self.repository):
                held[stash] = "edited"
            if step.how in ("apply", "pop"):
                state = held.get(stash, state) if stash is not None else state
            elif state is None or not chosen.choose(path):
                continue
            elif step.how == "unstage" and state in ("staged", "edited"):
                is_new = first == "untracked" or path in self._newly_added()
                state = "untracked" if is_new else "edited"
            elif step.how in ("add", "commit", "stash") and self.reaches(step, path, state):
                if stash is not None:
                    held[stash] = state
                state = "staged" if step.how == "add" else None
        return state, [stash for stash in held if stash in self.stack]

    def unsaved(self, path: str, state: State | None) -> State | None:
        """Return the file's state if the work tree or the index still holds the only copy."""
        if state == "unpushed":
            return state
        state, holders = self.follow(path, state)
        return None if holders else state

    def stages(self, top: str) -> bool:
        """Return whether a step may have staged something in the untracked file or folder."""
        return any(
            step.how == "add" and chosen.reach_into(top) and self.reaches(step, top, "untracked")
            for step, chosen, _ in self._events
        )

    def reaches(self, step: Keep, path: str, state: State) -> bool:
        reach = _REACH.index(step.reach)
        if state != "untracked":
            return state == "staged" or reach >= 1
        return reach == 3 or (reach == 2 and not self.repository.is_ignored(path))

    def _newly_added(self) -> list[str]:
        options = ("--cached", "-z", "--name-only", "--no-renames", "--diff-filter=A")
        has_commit = self.repository.commit("HEAD")
        query = ("diff-index", *options, "HEAD", "--") if has_commit else ("ls-files", "-z")
        return self.repository.paths(*query)


def is_in_first_commit(path: str, doomed: str, world: World) -> bool:
    """Return whether a repository that this command made, outside `doomed`, has the file."""
    root = world.work_tree(parent_of(path))
    if not root or within(root, doomed) or _may_be_ignored(path, root, world):
        return False
    added = False
    for tree, step in world.git_steps:
        if tree == root and isinstance(step, Keep) and is_known("".join(step.pathspecs)):
            chosen = Pathspecs(step.pathspecs, step.folder, root).choose(path)
            if chosen and added and step.how == "commit":
                return True
            if chosen and step.how in ("add", "unstage"):
                added = step.how == "add" and step.reach in ("untracked", "ignored")
    return False


def _may_be_ignored(path: str, root: str, world: World) -> bool:
    """Git cannot be asked yet, so the ignore files on the way are read as it would read them."""
    from pathspec import GitIgnoreSpec

    def ignores(folder: str) -> bool:
        lines = (world.read_text(folder + "/.gitignore") or "").splitlines()
        return GitIgnoreSpec.from_lines(lines).match_file(path[len(folder) + 1 :])

    try:
        return is_precious_name(path) or any(map(ignores, {root, *upward(parent_of(path), root)}))
    except ValueError:  # a line that git would pass over
        return True


def stash_parts(stash: str, repository: Repository) -> list[tuple[str, ...]]:
    """Return what to give `diff-tree` for a stash's edits, and for its untracked files."""
    _, *parents = repository.ask("rev-list", "-1", "--parents", stash).split()
    return [(*parents[:1], stash), *(("--root", untracked) for untracked in parents[2:])]


def files_in(stash: str, repository: Repository) -> list[str]:
    query = ("diff-tree", "-r", "-z", "--name-only", "--no-commit-id", "--diff-filter=d")
    parts = stash_parts(stash, repository)
    return [path for part in parts for path in repository.paths(*query, *part)]
