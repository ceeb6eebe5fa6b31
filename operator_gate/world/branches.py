"""Branches and remotes, as earlier steps leave them."""

from operator_gate.effects.git import Keep, MoveBranch, Push
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.repository import Repository
from strata.repository import GitError

_SHARED = ("main", "master", "trunk", "develop", "prod", "production", "release")


def _latest(how: str, folder: str, world: World) -> str | None:
    root = world.work_tree(world.resolve(folder))
    steps = (step for place, step in reversed(world.git_steps) if place == root)
    return next((step.name for step in steps if isinstance(step, Keep) and step.how == how), None)


def current_branch(folder: str, world: World) -> str | None:
    """Return the branch that is checked out, or None if there is none or it cannot be known."""
    repository = world.repository_for(folder)
    switched = _latest("switch", folder, world)
    if switched is not None:
        return switched if switched and is_known(switched) else None
    try:
        return repository.branch if repository else None
    except GitError:
        return None


def remote_name(push: Push, world: World) -> str:
    repository = world.repository_for(push.folder)
    if push.remote or repository is None:
        return push.remote or "origin"
    branch = current_branch(push.folder, world)
    keys = (f"branch.{branch}.pushremote", "remote.pushdefault", f"branch.{branch}.remote")
    return next(filter(None, map(repository.config.get, keys)), "origin")


def remote_url(folder: str, name: str, world: World) -> str | None:
    if "/" in name or ":" in name:
        return name
    if repository := world.repository_for(folder):
        config = repository.config
        if url := config.get(f"remote.{name}.pushurl") or config.get(f"remote.{name}.url"):
            return url
    return _latest("remote", folder, world)


def pushed_branch(push: Push, world: World) -> str | None:
    """Return the remote's branch that a push changes: "*" for all, None if it is not known."""
    if push.branch not in ("", "HEAD", "@"):
        return push.branch if is_known(push.branch) else None
    branch = current_branch(push.folder, world)
    repository = world.repository_for(push.folder)
    if push.branch or branch is None or repository is None:
        return branch
    default = repository.config.get("push.default")
    if default in ("upstream", "tracking"):
        return repository.config.get(f"branch.{branch}.merge", branch).removeprefix("refs/heads/")
    return "*" if default == "matching" else branch


def _remote_head(remote: str, repository: Repository | None) -> str:
    if repository is None or not is_known(remote):
        return ""
    head = repository.ask("for-each-ref", "--format=%(symref)", f"refs/remotes/{remote}/HEAD")
    return head.strip().removeprefix(f"refs/remotes/{remote}/")


def default_branch(folder: str, remote: str, world: World) -> str:
    """Return the remote's default branch. Any is shared, so `main` stands for an unknown one."""
    try:
        return _remote_head(remote, world.repository_for(folder)) or "main"
    except GitError:
        return "main"


def is_shared(branch: str, remote: str, repository: Repository | None) -> bool:
    numbered = branch.startswith("release-") and branch[len("release-") :][:1].isdecimal()
    if branch in _SHARED or branch.startswith("release/") or numbered:
        return True
    return bool(branch) and branch == _remote_head(remote, repository)


def overwritten_authors(push: Push, branch: str, world: World) -> list[str]:
    """Return the other people whose commits the remote's branch would no longer have."""
    repository = world.repository_for(push.folder)
    tracking = f"{remote_name(push, world)}/{branch}"
    if repository is None or not (old := repository.commit(f"refs/remotes/{tracking}")):
        return []
    source = current_branch(push.folder, world) if push.source in ("HEAD", "@") else push.source
    new = None if push.delete else repository.commit(source or "HEAD") or repository.commit("HEAD")
    kept = [new] if new else []
    # An author and a date identify a commit through any rebase or amendment.
    log = ("log", "--no-merges", "--no-mailmap", "--format=%ae %at")
    others = (f"--exclude={tracking}", "--remotes")
    dropped = repository.ask(*log, old, "--not", *kept, *others, "--").lower().splitlines()
    me = repository.config.get("user.email", "").lower()
    if not me and new:
        me = repository.ask("log", "-1", "--format=%ce", new, "--").strip().lower()
    foreign = {line for line in dropped if line.rpartition(" ")[0] != me}
    if foreign and new:
        foreign -= set(repository.ask(*log, new, "--not", old, "--").lower().splitlines())
    return sorted({line.rpartition(" ")[0] for line in foreign})


def abandoned_tip(move: MoveBranch, world: World) -> tuple[str, str] | None:
    """Return the branch and its present commit, if the move takes commits off it."""
    repository = world.repository_for(move.folder)
    if repository is None or (move.branch, move.to) == ("HEAD", "HEAD"):
        return None
    branch = current_branch(move.folder, world) if move.branch == "HEAD" else move.branch
    old = repository.commit(f"refs/heads/{branch}" if branch else "HEAD")
    if old is None:
        return None
    new = repository.commit(move.to or "HEAD")
    if new and not repository.ask("rev-list", "-1", old, "--not", new, "--"):
        return None
    return branch or "HEAD", old
