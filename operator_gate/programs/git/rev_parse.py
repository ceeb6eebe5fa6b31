"""Queries for where a command stands: its repository's folders and its branch."""

from operator_gate.programs.git.command import Git, Subcommand
from operator_gate.programs.invocation import LOOKS, Answers, Meaning, Prints
from operator_gate.values import is_known
from strata.repository import common_git_folder, git_folder
from strata.system import paths

_IMMATERIAL = ("-q", "--quiet", "--verify", "--path-format=absolute")
_SHARED_PARTS = ("objects", "refs", "packed-refs", "logs", "hooks", "config", "info", "worktrees")


def _answering(name: str) -> Subcommand:
    def read(git: Git) -> Meaning:
        options = git.options("-m")
        if name == "symbolic-ref" and (len(options.operands) != 1 or options.has("-d", "--delete")):
            return
        yield LOOKS
        question = [arg for arg in git.call.args if arg not in _IMMATERIAL]
        if not git.call.heard:
            return
        if question == ["--show-toplevel"] and _is_outside_git(git):
            yield from (Prints(""), Answers(False))
        elif (answer := _answer([name, *question], git)) is not None:
            yield Prints(answer + "\n")

    return read


def _is_outside_git(git: Git) -> bool:
    world = git.call.world
    folder = world.resolve(git.tree)
    return not git.git_dir and world.on_disk(folder) == "folder" and not world.work_tree(folder)


def _current_branch(git: Git) -> str | None:
    from operator_gate.world.branches import current_branch

    return current_branch(git.folder, git.call.world)


def _default_branch(head: str, git: Git) -> str | None:
    """Return what a remote's HEAD points to, as `origin/main`."""
    from operator_gate.world.branches import default_branch

    remote, _, name = head.removeprefix("refs/").removeprefix("remotes/").partition("/")
    if name != "HEAD":
        return None
    return f"{remote}/{default_branch(git.folder, remote, git.call.world)}"


def _answer(question: list[str], git: Git) -> str | None:
    world = git.call.world
    folder = world.resolve(git.tree)
    root = world.work_tree(folder)
    match question:
        case ["rev-parse", "--abbrev-ref", "HEAD" | "@"] | ["symbolic-ref", "--short", "HEAD"]:
            return _current_branch(git)
        case ["rev-parse", "--symbolic-full-name", "HEAD" | "@"] | ["symbolic-ref", "HEAD"]:
            branch = _current_branch(git)
            return branch and f"refs/heads/{branch}"
        case ["rev-parse", "--abbrev-ref", head] | ["symbolic-ref", "--short", head]:
            return _default_branch(head, git)
        case ["rev-parse", "--symbolic-full-name", head] | ["symbolic-ref", head]:
            branch = _default_branch(head, git)
            return branch and f"refs/remotes/{branch}"
        case ["rev-parse", *words] if root:
            return _place(words, folder, root, linked=world.kind(root + "/.git") == "file")
    return None


def _place(question: list[str], folder: str, root: str, *, linked: bool) -> str | None:
    own = git_folder(root) if linked else root + "/.git"
    common = common_git_folder(root) if linked else own
    match question:
        case ["--show-toplevel"]:
            return root
        case ["--git-dir" | "--absolute-git-dir"]:
            return own
        case ["--git-common-dir"]:
            return common
        case ["--git-path", part]:
            return f"{common if part.partition('/')[0] in _SHARED_PARTS else own}/{part}"
        case ["--show-prefix"] if is_known(folder):
            return "" if folder == root else paths.relpath(folder, root) + "/"
        case ["--show-cdup"] if is_known(folder):
            return "" if folder == root else paths.relpath(root, folder) + "/"
    return None


SUBCOMMANDS = {name: _answering(name) for name in ("rev-parse", "symbolic-ref")}
