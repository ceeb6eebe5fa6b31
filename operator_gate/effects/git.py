"""Effects on git's work and history. `folder` is where git runs; pathspecs are relative to it."""

from typing import Literal, NamedTuple


class Discard(NamedTuple):
    """Uncommitted work is thrown away."""

    folder: str
    # edits: staged or not. unstaged: the index stays. clean: `git clean`, with `options`.
    # staged: what is staged or in conflict, as by `reset --merge`; other edits stay.
    # worktree: the whole of a linked worktree or a submodule.
    what: Literal["edits", "unstaged", "staged", "clean", "worktree"]
    pathspecs: tuple[str, ...] = ()
    source: str = ""  # the commit whose files are written, over untracked ones too
    options: tuple[str, ...] = ()  # one word each, in one spelling: "-f", "-d", "--exclude=*.log"
    submodules: Literal["no", "too", "only"] = "no"
    git_dir: str = ""  # where that is not the work tree's own
    aborts: str = ""  # the subcommand, such as "rebase", without which git refuses to do this


class Keep(NamedTuple):
    """A step that loses nothing, but changes what a later one would lose."""

    folder: str
    how: Literal["add", "unstage", "commit", "stash", "apply", "pop", "branch", "switch", "remote"]
    pathspecs: tuple[str, ...] = ()
    reach: Literal["staged", "tracked", "untracked", "ignored"] = "tracked"  # and all before it
    name: str = ""  # the stash, branch switched to, commit that gets another name, or remote's URL


class DropStash(NamedTuple):
    folder: str
    name: str | None = "stash@{0}"  # None for all of them


class MoveBranch(NamedTuple):
    folder: str
    branch: str  # "HEAD" for the current one
    to: str | None = None  # None deletes it


class Push(NamedTuple):
    folder: str
    remote: str  # empty: wherever git is set up to push
    branch: str  # on the remote; empty: the current branch's; "*": every branch
    force: bool = False
    delete: bool = False
    source: str = "HEAD"


class Rewrite(NamedTuple):
    """History is rewritten or made unrecoverable."""

    folder: str
    what: str  # a clause for the message


GitEffect = Discard | Keep | DropStash | MoveBranch | Push | Rewrite
