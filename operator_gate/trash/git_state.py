"""What undo gives back to git: names for dropped commits, and staged changes.

The trash holds only their ids. The objects stay in the repository until `git gc` prunes them.
"""

import os
from collections.abc import Collection, Iterator

from operator_gate.world.paths import child
from operator_gate.world.repository import Repository
from strata.record import Json
from strata.repository import git

_ABSENT = "000000"  # the mode of a path that a tree or the index lacks


def staged_in(repository: Repository, paths: Collection[str]) -> Iterator[Json]:
    """Yield the mode and object of each path that is staged, as it is in HEAD and in the index."""
    if not repository.commit("HEAD"):
        return
    options = ("--cached", "-z", "--no-renames", "--ita-invisible-in-index", "--diff-filter=AMT")
    fields = repository.ask("diff-index", *options, "HEAD", "--").split("\0")[:-1]
    for change, name in zip(fields[::2], fields[1::2], strict=True):
        old_mode, mode, old_blob, blob, _ = change.removeprefix(":").split()
        if (path := child(repository.root, name)) in paths:
            committed = None if old_mode == _ABSENT else f"{old_mode} {old_blob} 0"
            place = {"root": repository.root, "path": path, "name": name}
            yield place | {"committed": committed, "mode": mode, "blob": blob}


def restore_staged(staged: list[Json], blocked: Collection[str]) -> list[str]:
    """Stage again what a discard took out of the index, and return those paths."""
    restored = []
    for root in dict.fromkeys(entry["root"] for entry in staged):
        wanted = [each for each in staged if each["root"] == root and each["path"] not in blocked]
        if entries := _restorable(wanted, Repository(root)):
            lines = "".join(f"{each['mode']} {each['blob']}\t{each['name']}\0" for each in entries)
            git(root, "update-index", "-z", "--index-info", stdin=os.fsencode(lines))
            restored += [entry["path"] for entry in entries]
    return restored


def _restorable(entries: list[Json], repository: Repository) -> list[Json]:
    """Return those that the index has as the discard left them, and whose object is still there."""
    if not entries or not repository.commit("HEAD"):
        return []
    lines = (line.partition("\t") for line in repository.ask("ls-files", "-z", "-s").split("\0"))
    index = {name: state for state, _, name in lines}
    blobs = "".join(f"{entry['blob']}\n" for entry in entries).encode()
    answers = git(repository.root, "cat-file", "--batch-check", stdin=blobs).splitlines()
    return [
        entry
        for entry, answer in zip(entries, answers, strict=True)
        if index.get(entry["name"]) == entry["committed"] and not answer.endswith(b"missing")
    ]


def restore_refs(refs: list[Json]) -> tuple[list[str], list[str]]:
    """Return the names that commits got back, and the commits that git no longer has."""
    gone = [ref["commit"] for ref in refs if not Repository(ref["root"]).commit(ref["commit"])]
    # Last first, so that stashes pile up in their old order.
    names = [_restore_ref(ref) for ref in reversed(refs) if ref["commit"] not in gone]
    return [name for name in reversed(names) if name], gone


def _restore_ref(ref: Json) -> str | None:
    """Give a dropped commit a name again, and return it. No branch that exists is moved."""
    root, branch, commit = ref["root"], ref["branch"], ref["commit"]
    repository = Repository(root)
    if branch is None:
        if commit in repository.stashes:
            return None
        subject = repository.ask("log", "-1", "--format=%s", commit).strip()
        git(root, "stash", "store", "--message", subject, commit)
        return f"stash {commit[:8]}"
    for name in (branch, f"{branch}-{commit[:8]}"):
        tip = repository.commit("HEAD" if name == "HEAD" else f"refs/heads/{name}")
        if tip is None:
            git(root, "update-ref", f"refs/heads/{name}", commit, "")
            return str(name)
        if tip == commit:
            break
    return None
