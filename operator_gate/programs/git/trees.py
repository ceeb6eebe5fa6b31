"""Subcommands that make, link or remove whole work trees, and that run other commands in them."""

from shlex import join

from operator_gate.effects.files import MakeFolder, Move, Write
from operator_gate.effects.git import Discard, Keep, MoveBranch
from operator_gate.programs.git.command import Git, Subcommand
from operator_gate.programs.git.discarding import aborted
from operator_gate.programs.invocation import LOOKS, Follow, Meaning, Prints
from operator_gate.programs.options import Options
from operator_gate.programs.windows.junctions import deletes_through_all
from operator_gate.values import COMMITTED, UNKNOWN
from operator_gate.world.paths import name_of
from strata.repository import GitError

_CLONE_VALUED = """-b --branch -o --origin -c --config --depth -j --jobs --reference --template -u
    --upload-pack --separate-git-dir --shallow-since --shallow-exclude --filter --revision"""


def _init(git: Git) -> Meaning:
    options = git.options("-b --initial-branch --template --separate-git-dir --object-format")
    folder = git.call.path("".join(options.operands[:1]) or ".")
    if options.has("--bare"):
        yield MakeFolder(folder, filled=True)
    elif git.call.world.kind(folder + "/.git") in ("absent", None):
        yield from (MakeFolder(folder), MakeFolder(folder + "/.git", filled=True))


def _clone(git: Git) -> Meaning:
    options = git.options(_CLONE_VALUED)
    if not options.operands:
        return
    url, *named = options.operands
    name = name_of(url.rstrip("/").removesuffix("/.git").replace(":", "/")).removesuffix(".git")
    if options.has("--bare", "--mirror"):
        name += ".git"
    folder = git.call.path(named[0] if named else name)
    if git.call.world.listdir(folder):
        return  # git refuses a folder that holds anything
    yield from (MakeFolder(folder, filled=True), MakeFolder(folder + "/.git", filled=True))
    yield Keep(folder, "remote", name=url if ":" in url else git.call.path(url))
    if branch := options.value("-b", "--branch"):
        yield Keep(folder, "switch", name=branch)


def _worktree(git: Git) -> Meaning:
    action, git = git.action()
    options = git.options("-b -B --reason --expire")
    if action == "list":
        yield from (LOOKS, Prints(_listed_worktrees(git, options) if git.call.heard else UNKNOWN))
    if not options.operands:
        return
    folder, *rest = options.operands
    if action == "add":
        folder = git.call.path(folder)
        if replaced := options.value("-B"):
            yield MoveBranch(git.folder, replaced, "".join(rest[:1]) or "HEAD")
        if not git.call.world.listdir(folder):
            yield from (MakeFolder(folder, filled=True), MakeFolder(folder + "/.git", filled=True))
    elif action == "move" and rest:
        yield Move(_checkout_named(git, folder), git.call.path(rest[0]))
    elif action == "remove":
        folder = _checkout_named(git, folder)
        if git.call.world.kind(folder + "/.git") == "absent":
            return
        yield from deletes_through_all(folder, git.call)
        if options.has("-f", "--force"):
            yield Discard(folder, "worktree")
        else:  # git refuses over edits and untracked files, but not over ignored ones
            yield Discard(folder, "clean", options=("-d", "-X", "-f", "-f"))


def _listed_worktrees(git: Git, options: Options) -> str:
    """The main work tree comes first, and those that this call has added are there too."""
    world = git.call.world
    made = (step.effect for step in git.call.earlier if isinstance(step.effect, MakeFolder))
    added = [world.resolve(each.path[:-5]) for each in made if each.path.endswith("/.git")]
    known = [root for root in world.places.checkouts if world.kind(root) == "folder"]
    if not known or options.has("-z"):
        return UNKNOWN
    roots = dict.fromkeys(
        sorted(known, key=lambda root: world.kind(f"{root}/.git") != "folder") + added
    )
    form = (
        "worktree {}\nHEAD 0000000\n\n" if options.has("--porcelain") else "{} 0000000 [branch]\n"
    )
    return "".join(map(form.format, roots))


def _checkout_named(git: Git, name: str) -> str:
    """Git also finds a worktree by the last names of its path."""
    world, path = git.call.world, git.call.path(name)
    if world.kind(path + "/.git") != "absent":
        return path
    return next((root for root in world.places.checkouts if root.endswith("/" + name)), path)


def _submodule(git: Git) -> Meaning:
    action, git = git.action()
    if action == "foreach":
        yield from _for_each(git)
        return
    options = git.options("--depth -j --jobs --reference -b --branch --name")
    if action in ("", "status", "summary"):
        yield LOOKS
    elif action in ("deinit", "update") and options.has("-f", "--force"):
        paths = tuple(options.operands)
        yield Discard(
            git.tree, "worktree" if action == "deinit" else "edits", paths, submodules="only"
        )


def _for_each(git: Git) -> Meaning:
    options, world = Options(git.call.args, leading=True), git.call.world
    code = options.operands[0] if len(options.operands) == 1 else join(options.operands)
    repository = world.repository_for(git.tree)
    try:
        folders = list(repository.submodules) if repository else [UNKNOWN]
        for folder in folders if options.has("--recursive") else ():
            inner = world.repository(folder)
            folders += inner.submodules if inner and inner.root == folder else ()
    except GitError:
        folders = [git.tree]  # where a discard is then stopped, with git's reason
    yield from (Follow("git submodule foreach", "shell", code, cwd=folder) for folder in folders)


def _rebase(git: Git) -> Meaning:
    yield from aborted(git, "edits")
    options = git.options("-x --exec --onto -s --strategy -X --strategy-option")
    yield from (
        Follow("git rebase --exec", "shell", code) for code in options.values("-x", "--exec")
    )
    if len(options.operands) > 1:
        yield Keep(git.folder, "switch", name=options.operands[1])


def _archive(git: Git) -> Meaning:
    file = git.options("-o --output").value("-o", "--output")
    return [Write(git.call.path(file), content=COMMITTED)] if file else [LOOKS, Prints(COMMITTED)]


def _bundle(git: Git) -> Meaning:
    match git.options().operands:
        case ["create", file, *_] if file != "-":
            yield Write(git.call.path(file))


def _bisect(git: Git) -> Meaning:
    if git.call.args[:1] == ("run",) and git.call.args[1:]:
        yield Follow("git bisect run", args=git.call.args[1:], cwd=git.call.cwd)


def _mv(git: Git) -> Meaning:
    from operator_gate.programs.filesystem.copying import move

    options = git.options()
    if options.has("-n", "--dry-run"):
        yield LOOKS
        return
    careful = [] if options.has("-f", "--force") else ["-n"]
    for effect in move(git.call._replace(args=(*careful, "--", *options.operands))):
        yield effect
        if isinstance(effect, Move):
            yield Keep(git.tree, "add", (effect.target,), "untracked")


def _apply(git: Git) -> Meaning:
    from operator_gate.programs.filesystem.patches import read_patch, reversed_diff

    options, call = git.options("-p -C --directory --exclude --include --whitespace"), git.call
    if options.has("--check", "--stat", "--numstat", "--summary") and not options.has("--apply"):
        yield LOOKS
    elif not options.has("--cached"):
        inside = call._replace(cwd=call.path(options.value("--directory") or "."))
        for file in options.operands or ["-"]:
            text = call.stdin if file == "-" else call.world.read_text(call.path(file))
            yield from read_patch(text or "", inside)
            if file == "-" and options.has("-R", "--reverse"):
                yield from reversed_diff(call)


SUBCOMMANDS: dict[str, Subcommand] = {
    "init": _init,
    "clone": _clone,
    "worktree": _worktree,
    "submodule": _submodule,
    "rebase": _rebase,
    "bisect": _bisect,
    "archive": _archive,
    "bundle": _bundle,
    "mv": _mv,
    "apply": _apply,
}
