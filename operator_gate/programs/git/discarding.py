"""Subcommands that may discard uncommitted work."""

from functools import partial
from typing import Literal

from operator_gate.effects.files import Delete, Write
from operator_gate.effects.git import Discard, Keep, MoveBranch
from operator_gate.programs.git.command import FROM_FILE, Git, Subcommand
from operator_gate.programs.invocation import LOOKS, Meaning
from operator_gate.programs.options import Options
from operator_gate.values import UNKNOWN, is_known
from operator_gate.world.paths import GLOB, name_of
from strata.repository import GitError


def _discard(
    git: Git,
    what: Literal["edits", "unstaged", "staged"],
    options: Options,
    pathspecs: tuple[str, ...] = (),
    source: str = "",
) -> Meaning:
    modes = ("--overlay",) if options.has("--overlay") else ()
    set_to_recurse = git.settings.get("submodule.recurse") == "true"
    recurses = set_to_recurse or options.has("--recurse-submodules")
    submodules: Literal["too", "no"] = "too" if recurses else "no"
    yield Discard(git.tree, what, pathspecs, source, modes, submodules, git.git_dir)
    if source not in ("", "HEAD"):
        for path in map(git.call.path, pathspecs):
            if git.call.world.kind(path) == "file":
                yield Write(path, "edit")


def aborted(git: Git, what: Literal["edits", "staged"], operation: str = "rebase") -> Meaning:
    """Giving up on a stopped operation, or on its current commit, resets the files."""
    switches = (word for word in git.call.args if word.startswith("--") and len(word) > 3)
    if any("--abort".startswith(word) or "--skip".startswith(word) for word in switches):
        yield Discard(git.tree, what, git_dir=git.git_dir, aborts=operation)


def _reset(git: Git) -> Meaning:
    options = git.options(FROM_FILE)
    commit = next(iter(options.operands[: options.dashes]), "HEAD")
    if options.has("--hard"):
        yield from _discard(git, "edits", options, source=commit)
    elif options.has("--merge"):
        yield from _discard(git, "staged", options)
    if options.has("--hard", "--keep", "--merge"):
        yield MoveBranch(git.folder, "HEAD", commit)
    elif not options.has("--soft"):
        yield Keep(git.tree, "unstage", git.pathspecs(options, _split(git, options)[1]))


def _split(git: Git, options: Options) -> tuple[str, list[str]]:
    """Tell the commit from the paths, where `--` may be left out between them."""
    operands = options.operands
    count = options.dashes
    if count is None:
        count = 1 if operands and _is_revision(git, operands[0], len(operands) > 1) else 0
    return "".join(operands[:count][:1]), operands[count:]


def _is_revision(git: Git, word: str, has_more: bool) -> bool:
    call = git.call
    if not is_known(word):
        return not has_more
    if word[:1] in ".:/" or word.endswith("/") or any(mark in word for mark in GLOB):
        return False
    _, dot, ending = name_of(word).rpartition(".")
    is_named_like_a_file = dot and ending.isalpha()
    if call.world.kind(call.path(word)) in ("absent", None) and not is_named_like_a_file:
        return True
    repository = call.world.repository_for(git.folder)
    return repository is not None and repository.commit(word) is not None


def _checkout(git: Git) -> Meaning:
    options = git.options(f"-b -B --orphan --conflict {FROM_FILE}")
    if options.has("-b", "-B", "--orphan"):
        yield from _change_branch(git, options, "".join(options.operands[:1]))
        return
    source, operands = _split(git, options)
    paths = git.pathspecs(options, operands)
    if paths or options.has("-p", "--patch"):
        if source and not options.has("--no-overlay"):
            options.given.append(("--overlay", None))
        yield from _discard(git, "edits" if source else "unstaged", options, paths, source)
    else:
        yield from _change_branch(git, options, source)


def _switch(git: Git) -> Meaning:
    options = git.options("-c --create -C --force-create --orphan --conflict")
    return _change_branch(git, options, "".join(options.operands[:1]))


def _change_branch(git: Git, options: Options, start: str) -> Meaning:
    if options.has("-f", "--force", "--discard-changes"):
        yield from _discard(git, "edits", options, source=start)
    if replaced := options.value("-B", "-C", "--force-create"):
        yield MoveBranch(git.folder, replaced, start or "HEAD")
    branch = replaced or options.value("-b", "-c", "--create", "--orphan")
    if branch is None and options.has("-t", "--track"):
        branch = start.partition("/")[2]
    if options.has("-d", "--detach") or (branch or start) in ("-", "@{-1}"):
        yield Keep(git.folder, "switch", name=UNKNOWN)
    elif (branch or start) not in ("", "HEAD"):
        yield Keep(git.folder, "switch", name=branch or start)


def _restore(git: Git) -> Meaning:
    options = git.options(f"-s --source --conflict {FROM_FILE}")
    paths, staged = git.pathspecs(options, options.operands), options.has("-S", "--staged")
    if staged and not options.has("-W", "--worktree"):
        yield Keep(git.tree, "unstage", paths)
    elif paths or options.has("-p", "--patch"):
        source = options.value("-s", "--source") or ""
        yield from _discard(git, "edits" if staged else "unstaged", options, paths, source)


def _clean(git: Git) -> Meaning:
    options = git.options("-e --exclude")
    if options.has("-n", "--dry-run") or "" in options.operands:  # git refuses an empty path
        yield LOOKS
        return
    switches = (
        "-f" if name == "--force" else name for name, value in options.given if value is None
    )
    words = (*switches, *(f"--exclude={each}" for each in options.values("-e", "--exclude")))
    yield Discard(git.tree, "clean", tuple(options.operands), options=words, git_dir=git.git_dir)


def _rm(git: Git) -> Meaning:
    options = git.options(FROM_FILE)
    paths = git.pathspecs(options, options.operands)
    if options.has("-n", "--dry-run"):
        yield LOOKS
    elif options.has("--cached"):
        yield Keep(git.tree, "unstage", paths)
    elif paths:
        if options.has("-f", "--force"):  # without it, git removes only what a commit has
            yield Discard(git.tree, "edits", paths, submodules="too", git_dir=git.git_dir)
        # Not recursive, since a folder stays for as long as it holds anything untracked.
        named = (git.call.path(path) for path in paths)
        yield from (Delete(path, kept=True) for path in named if not _is_untracked(path, git))


def _is_untracked(path: str, git: Git) -> bool:
    world = git.call.world
    repository = world.repository_for(git.tree)
    try:
        return repository is not None and repository.is_untracked(world.resolve(path, follow=False))
    except GitError:
        return True  # git would remove nothing either


def _plumbing(git: Git) -> Meaning:
    options = git.options("--prefix --stage")
    if options.has("--reset") and options.has("-u"):
        yield from _discard(git, "edits", options, source="".join(options.operands[-1:]))
    elif options.has("-f", "--force") and not options.has("--prefix"):
        paths = (".",) if options.has("-a", "--all") else tuple(options.operands)
        if paths:
            yield from _discard(git, "unstaged", options, paths)


SUBCOMMANDS: dict[str, Subcommand] = {
    "reset": _reset,
    "checkout": _checkout,
    "switch": _switch,
    "restore": _restore,
    "clean": _clean,
    "rm": _rm,
    **dict.fromkeys(("read-tree", "checkout-index"), _plumbing),
    **{
        name: partial(aborted, what="staged", operation=name)
        for name in ("merge", "cherry-pick", "revert", "am")
    },
}
