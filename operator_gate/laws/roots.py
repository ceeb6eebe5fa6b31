"""Which repositories' laws a call is under, and where those laws are. Every call asks this."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from operator_gate.effects import Step
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import upward
from strata.config import MAX_CONFIG_BYTES, cached
from strata.repository import GitError, common_git_folder, git_folder
from strata.system import paths

if TYPE_CHECKING:
    from operator_gate.world.repository import Repository

REPOSITORY_FILE = ".strata.toml"
_PLACE_FIELDS = ("path", "source", "target", "folder", "cwd")
_USUAL_DEFAULTS = ("main", "master")


class Ruling(NamedTuple):
    findings: list[Finding]  # as the laws and exceptions leave them
    used: tuple[str, ...] = ()  # the exceptions that lowered one
    scratch: Mapping[str, str] = {}  # scratch folders that a finding touches, with their exceptions


def places_of(step: Step) -> list[str]:
    """Return the local files and folders that a step names."""
    fields = (getattr(step.effect, name, "") for name in _PLACE_FIELDS)
    return [path for path in fields if paths.isabs(path) and step.place == "here"]


def project_roots(places: Iterable[str], world: World) -> list[str]:
    """Return the project, and each repository on today's disk around it or one of the places."""
    resolved = map(world.resolve, {world.cwd, *places})
    folders = {folder for path in resolved for folder in upward(path[:4096])}
    roots = {folder for folder in folders if os.path.lexists(f"{folder}/.git")}
    return sorted(roots | {world.project} if world.project else roots)


def inherited_files(root: str, world: World) -> Mapping[str, str]:
    """Return the laws file of the default branch, by ref, if this checkout is on another branch.

    Git is asked only when one of the files that hold those refs has changed.
    """
    own, common = git_folder(root), common_git_folder(root)
    head = _named_branch(f"{own}/HEAD")
    remote_head = _named_branch(f"{common}/refs/remotes/origin/HEAD")
    names = (remote_head,) if remote_head else _USUAL_DEFAULTS
    if not world.is_live or head is None or head in names:
        return {}
    refs = [f"refs/{place}/{name}" for place in ("heads", "remotes/origin") for name in names]
    files = [f"{common}/{name}" for name in (*refs, "packed-refs", "reftable/tables.list")]
    state = repr([head, *map(_version, (*files, f"{own}/reftable/tables.list"))])
    try:
        return cached(world.store, f"default branch of {root}", state, lambda: _ask(root, world))
    except GitError:
        return {}  # a repository that git cannot read has no default branch


def _named_branch(head_file: str) -> str | None:
    """Return "" for a detached HEAD, and None if there is no such file."""
    if not os.path.isfile(head_file):
        return None
    with open(head_file, "rb") as file:
        line = os.fsdecode(file.readline(4096)).strip()
    branch = line.removeprefix("ref: refs/heads/").removeprefix("ref: refs/remotes/origin/")
    return "" if branch == line else branch


def _version(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _ask(root: str, world: World) -> dict[str, str]:
    repository = world.repository(root)
    refs = default_refs(root, world)
    if repository is None or f"refs/heads/{repository.branch}" in refs:
        return {}
    return {ref: text for ref in refs if (text := committed_file(ref, repository))}


def committed_file(commit: str, repository: "Repository") -> str:
    """Return the laws file as it is in a commit, or "" if it has none that could be loaded."""
    listed = repository.ask("ls-tree", "--long", commit, "--", REPOSITORY_FILE).split()
    if listed and listed[0].startswith("100") and int(listed[3]) <= MAX_CONFIG_BYTES:
        return repository.ask("cat-file", "blob", listed[2]).removeprefix("\ufeff")
    return ""


def default_refs(root: str, world: World, remote: str = "origin") -> list[str]:
    """Return the default branch, here and on the remote, as far as each exists."""
    if not (repository := world.repository(root)):
        return []
    prefix = f"refs/remotes/{remote}/"
    head = repository.ask("for-each-ref", "--format=%(symref)", f"{prefix}HEAD").strip()
    for name in [head.removeprefix(prefix)] if head else _USUAL_DEFAULTS:
        wanted = (f"refs/heads/{name}", prefix + name)
        listed = repository.ask("for-each-ref", "--format=%(refname)", *wanted).split()
        if refs := [ref for ref in wanted if ref in listed]:
            return refs
    return []
