"""Subcommands that push, move branches or rewrite history."""

from operator_gate.effects.git import DropStash, Keep, MoveBranch, Push, Rewrite
from operator_gate.programs.git.command import Git, Subcommand
from operator_gate.programs.invocation import LOOKS, Meaning, Prints
from operator_gate.programs.options import Options

_BRANCH_FILTERS = "--contains --no-contains --merged --no-merged --points-at --sort --format"


def _push(git: Git) -> Meaning:
    options = git.options("-o --push-option --repo --receive-pack --exec")
    if options.has("-n", "--dry-run"):
        yield LOOKS
        return
    remote, *refspecs = options.operands or [options.value("--repo") or ""]
    configured = git.settings.get(f"remote.{remote or 'origin'}.push")
    forces = (
        name for name, _ in reversed(options.given) if name.endswith(("-f", "-force", "-lease"))
    )
    push = Push(git.folder, remote, "", force=not next(forces, "--no-").startswith("--no-"))
    if options.has("--mirror"):
        yield push._replace(branch="*", force=True)
    elif options.has("--all", "--branches"):
        yield push._replace(branch="*", delete=options.has("--prune"))
    elif refspecs or configured:
        yield from _refspecs(push, refspecs or [configured or ""], options)
    elif not options.has("--tags"):
        yield push


def _refspecs(push: Push, refspecs: list[str], options: Options) -> Meaning:
    words = iter(refspecs)
    for refspec in words:
        if refspec == "tag":
            next(words, None)
            continue
        source, colon, target = refspec.removeprefix("+").partition(":")
        target = target or source or "*"  # a lone colon pushes every matching branch
        branch = target.removeprefix("refs/").removeprefix("heads/")
        if target.startswith("refs/") and not target.startswith(("refs/heads/", "refs/*")):
            continue  # a tag, a note or a review
        deletes = options.has("-d", "--delete") or (bool(colon) and not source and branch != "*")
        yield push._replace(
            branch=branch,
            force=push.force or refspec.startswith("+"),
            delete=deletes or ("*" in branch and options.has("--prune")),
            source=source or "HEAD",
        )


def _branch(git: Git) -> Meaning:
    options = git.options(f"-u --set-upstream-to {_BRANCH_FILTERS}")
    names, forced = options.operands, options.has("-f", "--force", "-D", "-M", "-C")
    if options.has("-d", "-D", "--delete"):
        if forced and not options.has("-r", "--remotes"):
            yield from (MoveBranch(git.folder, name) for name in names)
    elif options.has("-m", "-M", "--move", "-c", "-C", "--copy") and names:
        if forced:
            yield MoveBranch(git.folder, names[-1], names[0] if len(names) > 1 else "HEAD")
        if len(names) == 1 and options.has("-m", "-M", "--move"):
            yield Keep(git.folder, "switch", name=names[0])
    elif options.has("-u", "--set-upstream-to", "--unset-upstream", "--edit-description"):
        return
    elif names and not options.has("-l", "--list", "-a", "-r", *_BRANCH_FILTERS.split()):
        start = "".join(names[1:2])
        yield (
            MoveBranch(git.folder, names[0], start or "HEAD")
            if forced
            else Keep(git.folder, "branch", name=start)
        )
    else:
        yield LOOKS
        if git.call.heard and options.has("--show-current"):
            from operator_gate.world.branches import current_branch

            if branch := current_branch(git.folder, git.call.world):
                yield Prints(branch + "\n")
        elif git.call.heard:
            from operator_gate.programs.git.queries import listed_branches

            yield from listed_branches(git)


def _tag(git: Git) -> Meaning:
    options = git.options(f"-m --message -F --file -u {_BRANCH_FILTERS}")
    if not options.operands or options.has("-l", "--list", "-n", *_BRANCH_FILTERS.split()):
        yield LOOKS
    elif not options.has("-d", "--delete"):
        yield Keep(git.folder, "branch", name="".join(options.operands[1:2]))


def _update_ref(git: Git) -> Meaning:
    options = git.options("-m")
    ref, *values = options.operands or [""]
    if ref == "refs/stash" and options.has("-d"):
        yield DropStash(git.folder, None)
    elif ref == "HEAD" or ref.startswith("refs/heads/"):
        to = None if options.has("-d") else "".join(values[:1])
        yield MoveBranch(git.folder, ref.removeprefix("refs/heads/"), to)


def _reflog(git: Git) -> Meaning:
    action, git = git.action()
    options = git.options()
    periods = options.values("--expire", "--expire-unreachable")
    if action not in ("expire", "delete", "drop") or options.has("-n", "--dry-run"):
        yield LOOKS
    elif action == "delete" and options.operands and all("stash@" in n for n in options.operands):
        yield from (DropStash(git.folder, name) for name in options.operands)
    elif set(periods) != {"never"}:
        yield Rewrite(git.folder, "expires the reflog, the only way back to dropped commits")


def _gc(git: Git) -> Meaning:
    periods = (value for key, value in git.settings.items() if key.startswith("gc.reflogexpire"))
    if any(period not in ("never", "false") for period in periods):
        yield Rewrite(git.folder, "expires the reflog, the only way back to dropped commits")


def _filter(git: Git) -> Meaning:
    if git.options().has("--analyze", "--dry-run", "--version"):
        yield LOOKS
    else:
        yield Rewrite(git.folder, "rewrites every commit of the repository's history")


SUBCOMMANDS: dict[str, Subcommand] = {
    "push": _push,
    "branch": _branch,
    "tag": _tag,
    "update-ref": _update_ref,
    "reflog": _reflog,
    "gc": _gc,
    **dict.fromkeys(("filter-repo", "filter-branch"), _filter),
}
