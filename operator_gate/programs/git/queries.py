"""Subcommands that read or set configuration, and queries whose output another command uses."""

from typing import TYPE_CHECKING

from operator_gate.call import Shell
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Read, Write
from operator_gate.effects.git import Keep
from operator_gate.effects.outside import Act
from operator_gate.programs.git.command import Git, Subcommand
from operator_gate.programs.invocation import LOOKS, Answers, Meaning, Prints
from operator_gate.values import is_known, literal, shown
from strata.repository import GitError

if TYPE_CHECKING:
    from operator_gate.world.repository import Repository

# The only options that are passed on to git: none of them writes or starts anything.
_LISTING_OPTIONS = {
    "ls-files": {
        *("-z", "-c", "--cached", "-o", "--others", "-m", "--modified", "-d", "--deleted", "-i"),
        *("--ignored", "--exclude-standard", "--directory", "--no-empty-directory", "--full-name"),
        "--exclude",
    },
    "ls-tree": {"-z", "-r", "-d", "--name-only", "--full-name"},
    "check-ignore": set(),
    "diff": {
        "-z",
        "--name-only",
        "--name-status",
        "--cached",
        "--staged",
        "--diff-filter",
        "--relative",
    },
    "status": {"-z", "-s", "--short", "--porcelain", "-u", "--untracked-files", "--ignored"},
    "grep": {"-z", "-l", "-L", "--name-only", "-e", "-E", "-F", "-i", "-w", "-I", "--untracked"},
}
# Only with one of these does such a subcommand print a path on each line.
_PATH_OPTIONS = {
    "ls-tree": ("--name-only",),
    "diff": ("--name-only", "--name-status"),
    "status": ("-z", "-s", "--short", "--porcelain"),
    "grep": ("-l", "-L", "--name-only"),
}
_BRANCH_OPTIONS = ("-r", "--remotes", "-a", "--all", "--list", "--merged", "--no-merged")
_VALUED = "--output --exclude -e"
_MAX_LISTED = 2000


def _listing(name: str) -> Subcommand:
    def read(git: Git) -> Meaning:
        call, options = git.call, git.options(_VALUED + " -u" * _has_mode(git))
        yield from (Write(call.path(file)) for file in options.values("--output"))
        yield LOOKS
        if name == "diff" and options.has("--quiet") and _has_differences(git):
            yield Answers(False)
        plain = all(option in _LISTING_OPTIONS[name] for option, _ in options.given)
        lists = name not in _PATH_OPTIONS or options.has(*_PATH_OPTIONS[name])
        wanted = call.heard and plain and lists and is_known("".join(call.args))
        # Scripts branch on the status, so one that an earlier step may have changed is unknown.
        if wanted and name == "status" and not all(map(_only_looks, call.earlier)):
            return
        if wanted and (repository := call.world.repository_for(git.tree)):
            yield from _listed(repository, name, git)

    return read


def _has_differences(git: Git) -> bool:
    """Return whether `git diff --quiet`, of the whole tree, surely fails."""
    world, args = git.call.world, set(git.call.args) - {"--quiet", "--exit-code", "--"}
    if args - {"HEAD"} or not all(map(_only_looks, git.call.earlier)):
        return False
    repository = world.repository_for(git.tree)
    try:
        states = set(repository.changes.values()) if repository else set()
    except GitError:
        return False
    return "edited" in states or bool(args and "staged" in states)


def _has_mode(git: Git) -> bool:
    return any(arg in ("-uall", "-uno", "-unormal") for arg in git.call.args)


def _only_looks(step: Step) -> bool:
    effect = step.effect
    return effect.read_only if isinstance(effect, Run) else isinstance(effect, Read | Shell)


def _listed(repository: "Repository", name: str, git: Git) -> Meaning:
    folder, args = git.call.world.resolve(git.tree), git.call.args
    # These would start git in each submodule, under that one's own configuration.
    enters_submodules = name != "ls-files" or git.options().has("-m", "--modified")
    # `git diff` writes the index when it finds it stale, whatever is said about locks.
    command = ("-c", "diff.autoRefreshIndex=false", "-c", "color.ui=false", name, *args)
    try:
        if enters_submodules and repository.submodules:
            return
        text = repository.compare("-C", folder, *command)
    except GitError:
        return
    # As with a test of an absent file, an empty status rules out no branch.
    if (text or name != "status") and text.count("\n") + text.count("\0") <= _MAX_LISTED:
        yield Prints(literal(text), matched=True)


def listed_branches(git: Git) -> Meaning:
    """Print what `git branch` lists, unless an earlier step may have changed that."""
    call = git.call
    plain = all(name in _BRANCH_OPTIONS for name, _ in git.options().given)
    if not plain or not is_known("".join(call.args)) or not all(map(_only_looks, call.earlier)):
        return
    if repository := call.world.repository_for(git.tree):
        try:
            yield Prints(literal(repository.ask("branch", "--no-color", "--no-column", *call.args)))
        except GitError:
            return


def _remote(git: Git) -> Meaning:
    action, git = git.action()
    options = git.options("-t -m")
    if action in ("", "show", "get-url"):
        yield LOOKS
    elif action in ("add", "set-url") and len(options.operands) > 1:
        name, url = options.operands[:2]
        yield Act("git-remote", f"points the remote {shown(name)} at {shown(url)}", name)
        yield Keep(git.folder, "remote", name=url if ":" in url else git.call.path(url))


def _config(git: Git) -> Meaning:
    options = git.options("-f --file --blob -t --type --default --comment")
    words = options.operands
    verb = words.pop(0) if words and "." not in words[0] else ""
    changes = ("--unset", "--unset-all", "--remove-section", "--rename-section", "-e", "--edit")
    reads = any(name.startswith("--get") for name, _ in options.given) or len(words) < 2
    if verb in ("get", "list") or (reads and not verb and not options.has(*changes)):
        yield LOOKS
    elif len(words) > 1:
        key, value = words[0].lower(), shown(words[1])
        if key.startswith(("remote.", "url.")) and key.endswith(("url", "insteadof")):
            yield Act("git-remote", f"sets git's {shown(words[0])} to {value}", words[0])
        elif key in ("core.hookspath", "core.fsmonitor"):
            yield Act("persistence", f"has git run programs from {value}", words[0])
        yield from (
            Write(git.call.path(file), "edit", value) for file in options.values("-f", "--file")
        )


SUBCOMMANDS: dict[str, Subcommand] = {
    **{name: _listing(name) for name in _LISTING_OPTIONS},
    "remote": _remote,
    "config": _config,
}
