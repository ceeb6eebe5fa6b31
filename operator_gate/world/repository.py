"""What git says about one work tree. Each question is asked at most once, and only if needed.

No query takes a lock or starts a program that the repository names. Submodules have their own
configuration, so git is never let into one: each is asked as a Repository of its own.
"""

import os
import stat
import time
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from operator_gate.world.paths import child, parent_of, upward
from operator_gate.world.places import repository_around
from strata.repository import GitError, git, git_environment, git_folder

# edited: differs from the index. staged: the index has it, but no commit does.
State = Literal["edited", "staged", "conflicted", "untracked", "unpushed"]
_UNFINISHED = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD")
# What an operation leaves in git's folder while it waits: a ref, or any of some folders.
_LEFT_BY = {
    "merge": ("MERGE_HEAD", ()),
    "cherry-pick": ("CHERRY_PICK_HEAD", ("sequencer",)),
    "revert": ("REVERT_HEAD", ("sequencer",)),
    "rebase": ("", ("rebase-merge", "rebase-apply")),
    "am": ("", ("rebase-apply",)),
}
_FIELDS = {"1": 8, "u": 10}  # before the name, in a status line of a change and of a conflict
_GITLINK = "160000 "
_LONGEST_QUERY = 120  # seconds


class Lost(NamedTuple):
    path: str  # on the disk now; for unpushed commits, the `.git` folder
    state: State


class Repository:
    """`until` is the monotonic time at which any query gives up."""

    def __init__(
        self,
        root: str,
        git_dir: str = "",
        variables: Mapping[str, str] = {},
        until: float | None = None,
    ) -> None:
        self.root, self._until = root, until
        self._variables = variables
        self._git_dir = git_dir
        self._answers: dict[tuple[str, ...], str] = {}
        self.full_status: list[str] = []  # once `read_status` has been asked

    def ask(self, *args: str) -> str:
        """Run a query that reads no file of the work tree."""
        if args not in self._answers:
            self._answers[args] = os.fsdecode(self.run(*args))
        return self._answers[args]

    def compare(self, *args: str, stdin: bytes = b"") -> str:
        """Run a query that reads the work tree, with every filter switched off."""
        return os.fsdecode(self.run_unfiltered(*args, stdin=stdin))

    def run(self, *args: str, stdin: bytes = b"") -> bytes:
        """Run git afresh, with the repository's filters."""
        return self._run(args, {}, stdin)

    def run_unfiltered(self, *args: str, stdin: bytes = b"") -> bytes:
        filters = {key.rpartition(".")[0] for key in self.config if key.startswith("filter.")}
        blank = {"clean": "", "smudge": "", "process": "", "required": "false"}
        settings = {f"{name}.{key}": value for name in filters for key, value in blank.items()}
        return self._run(args, settings, stdin)

    def _run(self, args: tuple[str, ...], settings: dict[str, str], stdin: bytes = b"") -> bytes:
        # Without a ceiling, the repository around a broken one would answer for it.
        env = git_environment(settings, self._variables) | {
            "GIT_CEILING_DIRECTORIES": parent_of(self.root)
        }
        if self._git_dir:
            env |= {"GIT_DIR": self._git_dir, "GIT_WORK_TREE": self.root}
        left = _LONGEST_QUERY if self._until is None else self._until - time.monotonic()
        return git(self.root, *args, stdin=stdin, env=env, timeout=min(left, _LONGEST_QUERY))

    def paths(self, *args: str) -> list[str]:
        """Run a query that prints paths, each ended by NUL."""
        return [child(self.root, name.rstrip("/")) for name in self.ask(*args).split("\0")[:-1]]

    @cached_property
    def config(self) -> dict[str, str]:
        pairs = (line.partition("\n") for line in self.ask("config", "-z", "--list").split("\0"))
        return {key: value for key, _, value in pairs}

    def read_status(self) -> list[str]:
        """Return the lines of `git status --porcelain=v2`, with what is untracked or ignored.

        `changes` makes do with half of that work, unless this has been asked first.
        """
        others = ("--untracked-files=normal", "--ignored=matching")
        self.full_status = self.full_status or self._status(*others, "--branch")
        return self.full_status

    def _status(self, *options: str) -> list[str]:
        always = ("--porcelain=v2", "-z", "--no-renames", "--ignore-submodules=all")
        return self.compare("status", *always, "--no-ahead-behind", *options).split("\0")[:-1]

    @cached_property
    def changes(self) -> dict[str, State]:
        """The tracked files that hold something which no commit has."""
        lines = self.full_status or self._status("--untracked-files=no")
        tracked = (line.split(" ", _FIELDS[line[0]]) for line in lines if line[0] in _FIELDS)
        states = {child(self.root, fields[-1]): _state(fields[1]) for fields in tracked}
        return {
            path: state
            for path, state in states.items()
            if state and (state == "edited" or not self.is_as_merge_left(path))
            if state != "conflicted" or os.path.lexists(path)
        }

    def is_as_merge_left(self, path: str, modified: int = 0) -> bool:
        """Merging again would make the same file. Git writes MERGE_MSG when it has finished.

        `modified` is the time of an earlier version to ask about, in place of the file's own.
        """
        folder = self._git_dir or git_folder(self.root)
        try:
            finished = os.stat(folder + "/MERGE_MSG").st_mtime_ns
            written = modified or os.lstat(path).st_mtime_ns
        except OSError:
            return False
        if written > finished or not self._is_merging:
            return False
        if written == finished and self._was_resolved_at(path, finished):
            return False
        # An edit from before the merge is older still, but git merges into no edited file.
        return not modified or path in self._merged

    def _was_resolved_at(self, path: str, moment: int) -> bool:
        """A script can resolve a conflict within one tick of the clock, so the content decides."""
        unmerged = (line.partition("\t") for line in self.ask("ls-files", "-zu").split("\0")[:-1])
        sides = [entry.split()[1] for entry, _, name in unmerged if child(self.root, name) == path]
        try:
            status = os.lstat(path)
            if not (sides and stat.S_ISREG(status.st_mode) and status.st_mtime_ns == moment):
                return False
            with open(path, "rb") as file:
                has_markers = any(line.startswith(b"<<<") for line in file)
        except OSError:
            return False
        return not has_markers and self.compare("hash-object", "--", path).strip() not in sides

    @cached_property
    def _merged(self) -> set[str]:
        return set(self.paths("diff-index", "--cached", "-z", "--name-only", "HEAD", "--"))

    @cached_property
    def _is_merging(self) -> bool:
        return any(map(self.commit, _UNFINISHED))  # with a reftable, these are not all files

    def is_in_the_middle_of(self, operation: str) -> bool:
        """Return whether git has stopped during a merge, rebase, cherry-pick, revert or am."""
        folder = self._git_dir or git_folder(self.root)
        ref, folders = _LEFT_BY[operation]
        in_folder = any(os.path.isdir(f"{folder}/{name}") for name in folders)
        return in_folder or bool(ref and self.commit(ref))

    @cached_property
    def others(self) -> dict[str, None]:
        """What is not tracked, ignored or not. Git lists such a folder without entering it."""
        return dict.fromkeys(self.paths("ls-files", "-z", "--others", "--directory"))

    @cached_property
    def _ignored(self) -> set[str]:
        query = ("ls-files", "-z", "--others", "--directory", "--ignored", "--exclude-standard")
        return set(self.paths(*query))

    def is_untracked(self, path: str) -> bool:
        return any(place in self.others for place in upward(path, self.root))

    def is_ignored(self, path: str) -> bool:
        return any(place in self._ignored for place in upward(path, self.root))

    @cached_property
    def submodules(self) -> list[str]:
        """Those that are checked out."""
        entries = ("\0" + self.ask("ls-files", "-z", "--stage")).split("\0" + _GITLINK)[1:]
        names = (entry.partition("\0")[0].partition("\t")[2] for entry in entries)
        folders = (child(self.root, name) for name in names)
        return [folder for folder in folders if os.path.exists(folder + "/.git")]

    @cached_property
    def branch(self) -> str | None:
        """The current branch; None for a detached HEAD."""
        return self.ask("branch", "--show-current").strip() or None

    def commit(self, name: str) -> str | None:
        """Return the id of the commit that `name` stands for."""
        try:
            query = ("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
            return self.ask(*query).strip()
        except GitError:
            return None

    @cached_property
    def stashes(self) -> list[str]:
        """Their commit ids, newest first."""
        if not self.ask("for-each-ref", "refs/stash"):
            return []
        return self.ask("rev-list", "--walk-reflogs", "refs/stash", "--").split()

    def has_unpushed(self) -> bool:
        """Return whether this repository has a commit or a stash that no remote has."""
        if self.ask("rev-list", "-1", "--branches", "--glob=refs/stas[h]", "--not", "--remotes"):
            return True
        known = ("--not", "--remotes", "--tags")
        return self.branch is None and bool(self.ask("rev-list", "-1", "HEAD", *known))


class Repositories:
    """One Repository for each work tree, so that its answers are shared."""

    def __init__(self) -> None:
        self._by_folder: dict[str, Repository | None] = {}

    def of_file(self, path: str) -> Repository | None:
        folder = parent_of(path)
        if folder not in self._by_folder:
            root = repository_around(folder)
            self._by_folder[folder] = (
                self._by_folder.setdefault(root, Repository(root)) if root else None
            )
        return self._by_folder[folder]


def _state(code: str) -> State | None:
    staged, unstaged = code[0], code[1]
    if "U" in code or code == "AA":
        return "conflicted"
    if unstaged in "MTA":
        return "edited"
    return "staged" if staged in "MTA" else None  # a deletion loses nothing by being undone
