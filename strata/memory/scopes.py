"""Which repository a memory belongs to.

A scope is named after the repository's folder. The ledger records what identifies that repository
(its path, its remote and its first commit), so the scope is found again after a move or a clone.
"""

import os
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from strata.index import Index
from strata.record import Json, Record
from strata.repository import GitError, git, main_root
from strata.system import paths

USER, ALL = "user", "all"
REGISTERED = " is:scope"
_KINDS = ("session",)
_GIT_SECONDS = 1.5


class Here(NamedTuple):
    scope: str
    # Where the repository is, if the ledger does not have it there yet.
    unrecorded_root: str | None = None

    @property
    def visible(self) -> frozenset[str]:
        return frozenset({self.scope, USER})

    def registration(self) -> list[Record]:
        """Return what a write must add, for the scope to be found again."""
        root = self.unrecorded_root
        if root is None:
            return []
        marks = {"path": root, "remote": _remote(root), "first_commit": _first_commit(root)}
        return [scope_record({"scope": self.scope, **marks})]


def scope_record(data: Json) -> Record:
    handles = (f" scope-{mark}:{value}" for mark, value in data.items() if value)
    return Record("session", f"Scope {data['scope']}", data, (REGISTERED, *handles))


def identify(root: str) -> str:
    """Name a repository without asking git or the ledger."""
    root = paths.realpath(main_root(root) or root)
    return _remote(root) or root


def locate(index: Index, cwd: str, *, for_writing: bool = False) -> Here:
    folder = paths.realpath(cwd)
    root = main_root(folder)
    if root is None:
        return Here(_plain_scope(index, folder) or USER)
    root = paths.realpath(root)
    remote = _remote(root)
    last = registered(index, "path", root)
    if last and last["remote"] == remote:
        has_first_commit_now = for_writing and not last["first_commit"] and _has_branches(root)
        return Here(last["scope"], root if has_first_commit_now else None)
    known = registered(index, "remote", remote) or _by_history(index, root, last)
    return Here(known["scope"] if known else free_name(index, _folder_name(root)), root)


def scope_for(index: Index, folder: str) -> tuple[str, list[Record]]:
    """Return the scope for another tool's notes on a project, and what must be recorded for it.

    A project that is no repository, or is gone, gets a scope too, to keep its notes to itself.
    """
    folder = paths.realpath(folder)
    is_home = f"{paths.realpath(paths.expanduser('~'))}/".startswith(folder.rstrip("/") + "/")
    if is_home or (os.path.isdir(folder) and main_root(folder)):
        here = locate(index, folder, for_writing=True)
        return here.scope, here.registration()
    if known := registered(index, "path", folder):
        return known["scope"], []
    name = free_name(index, _folder_name(folder))
    marks = {"path": folder, "remote": None, "first_commit": None, "plain": folder}
    return name, [scope_record({"scope": name, **marks})]


def _plain_scope(index: Index, folder: str) -> str | None:
    """Return the scope that an import gave this folder, or one around it."""
    prefix = " scope-plain:"
    around = [h for h in index.handles(prefix, _KINDS) if f"{prefix}{folder}/".startswith(f"{h}/")]
    known = registered(index, "plain", around[-1].removeprefix(prefix)) if around else None
    return known["scope"] if known else None


def registered(index: Index, mark: str, value: str | None) -> Json | None:
    """Return the latest registration that has this mark."""
    found = index.select(_KINDS, [f" scope-{mark}:{value}"], limit=1) if value else ()
    return next((dict(entry.record.data) for entry in found), None)


def _by_history(index: Index, root: str, last: Json | None) -> Json | None:
    if last and not last["first_commit"]:
        return last
    if not index.count(_KINDS, [REGISTERED]):
        return None
    first = _first_commit(root)
    if last and last["first_commit"] == first:
        return last
    known = registered(index, "first_commit", first)
    return None if known and _are_strangers(root, known["path"]) else known


def _are_strangers(root: str, other: str) -> bool:
    """Two repositories that were started alike in one second have the same first commit."""
    return os.path.exists(f"{other}/.git") and not _origin(root) and not _origin(other)


def _folder_name(root: str) -> str:
    folder = os.path.basename(root).removesuffix(".git")
    return "".join(char for char in folder[:80] if char.isprintable()).strip().lower() or "repo"


def free_name(index: Index, name: str, taken: Collection[str] = ()) -> str:
    """Return `name`, with a number if a repository has it already."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    reserved = {USER, ALL, *taken}
    return next(n for n in names if n not in reserved and not registered(index, "scope", n))


def _first_commit(root: str) -> str | None:
    try:
        out = git(root, "rev-list", "--first-parent", "--max-parents=0", "HEAD", "--",
                  timeout=_GIT_SECONDS)  # fmt: skip
    except GitError:
        return None
    return out.decode().strip()


def _has_branches(root: str) -> bool:
    """Git is started only if it may have some: as loose files, packed, or in a reftable."""
    heads = f"{root}/.git/refs/heads"
    has_none = os.path.isdir(heads) and not os.listdir(heads)
    if has_none and not os.path.exists(f"{root}/.git/packed-refs"):
        return False
    return bool(_first_commit(root))


def _remote(root: str) -> str | None:
    """Return `origin` as host/path, however it is spelled, and without any credentials."""
    url = _origin(root)
    if not url or ":" not in url or url.startswith(("/", ".", "file:")):
        return None
    address = url.partition("://")[2] or url.replace(":", "/", 1)
    host, _, path = address.rpartition("@")[2].partition("?")[0].partition("/")
    return f"{host.partition(':')[0]}/{path.strip('/').removesuffix('.git')}".lower()


def _origin(root: str) -> str | None:
    try:
        with open(f"{root}/.git/config", encoding="utf-8", errors="replace") as file:
            lines = file.read(1 << 20).splitlines()
    except OSError:
        return None
    section = ""
    for line in map(str.strip, lines):
        key, _, value = line.partition("=")
        if line.startswith("["):
            section = line
        elif section == '[remote "origin"]' and key.strip() == "url":
            return value.strip().strip('"')
    return None
