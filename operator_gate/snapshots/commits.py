"""The part of a state that lives in git: refs, the index, and the commits that no remote has."""

import os
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.snapshots.copying import Copier
from operator_gate.snapshots.journal import Staged
from operator_gate.snapshots.objects import Objects, read_file
from operator_gate.snapshots.versions import IN_GIT, Version, Versions, relative, status_of
from operator_gate.world.paths import child
from operator_gate.world.repository import Repository
from strata.repository import GitError, common_git_folder, git_folder

STASH = "stash "  # before a stash's commit id, as the name of its ref
_MOST_PACKS = 64
_MOST_TIPS = 20
# A repository with no remote has all its history to lose, and packing a long one would copy the
# whole project.
_MOST_OBJECTS, _MOST_WITHOUT_REMOTE = 100_000, 5000
# Where a rebase or a merge that has stopped keeps the edits that `--autostash` set aside.
_AUTOSTASHES = ("rebase-merge/autostash", "rebase-apply/autostash", "MERGE_AUTOSTASH")
_FILE_MODES = ("100644", "100755", "120000")
Pairs = dict[str, tuple[Version | None, Version | None]]


class Checkout(NamedTuple):
    head: str | None  # None before the first commit
    branch: str | None
    git_dir: str = ""
    refs: Mapping[str, str] = {}  # the branches, and the stashes from the newest
    packs: Sequence[str] = ()  # objects that hold git's packs of the unpushed commits
    packed: Sequence[str] = ()  # the tips that those packs reach
    gap: str = ""  # why some unpushed commits are in no pack
    stamp: str = ""  # changes whenever a ref does


class Status:
    """What one `git status` says of a work tree. Paths are absolute."""

    def __init__(self, lines: Sequence[str], root: str) -> None:
        self.committed: Versions = {}  # HEAD's version of each tracked path that differs from it
        self.staged: Versions = {}  # the index's version, where that is not HEAD's
        self.edited_again: list[str] = []  # those whose staged version is not in the work tree
        self.others: dict[str, bool] = {}  # what is not tracked, and whether it is ignored
        self.folders: set[str] = set()  # among those
        headers = {}
        for line in lines:
            if line[0] == "#":
                _, name, headers[name] = line.split(" ", 2)
            elif line[0] in "?!":
                self.others[path := child(root, line[2:].rstrip("/"))] = line[0] == "!"
                if line[-1] == "/":
                    self.folders.add(path)
            elif line[0] == "u":
                _, _, _, _, ours, _, _, _, blob, _, name = line.split(" ", 10)
                self.committed[child(root, name)] = in_git(ours, blob)
            else:
                self._add_tracked(line, root)
        self.head = None if headers["branch.oid"] == "(initial)" else headers["branch.oid"]
        self.branch = None if headers["branch.head"] == "(detached)" else headers["branch.head"]

    def _add_tracked(self, line: str, root: str) -> None:
        _, code, _, head_mode, index_mode, _, head_blob, index_blob, name = line.split(" ", 8)
        path = child(root, name)
        self.committed[path] = in_git(head_mode, head_blob)
        if code[0] != ".":
            self.staged[path] = in_git(index_mode, index_blob)
            if code[1] != "." and self.staged[path]:
                self.edited_again.append(path)


def in_git(mode: str, blob: str) -> Version | None:
    return Version(int(mode, 8), IN_GIT + blob) if mode in _FILE_MODES else None


def tree_changes(repository: Repository, old: str | None, new: str | None) -> Pairs:
    """Return each path's versions in two commits, where they differ. None is an empty tree."""
    if old == new:
        return {}
    trees = (commit or empty_tree(repository) for commit in (old, new))
    return _raw_changes(repository, "diff-tree", "-r", "-z", "--no-renames", *trees)


def files_at(repository: Repository, commit: str | None) -> Versions:
    return {path: version for path, (_, version) in tree_changes(repository, None, commit).items()}


def _raw_changes(repository: Repository, *query: str) -> Pairs:
    fields = repository.ask(*query).split("\0")[:-1]
    changes = {}
    for line, name in zip(fields[::2], fields[1::2], strict=True):
        old_mode, mode, old_blob, blob, _ = line[1:].split()
        changes[child(repository.root, name)] = in_git(old_mode, old_blob), in_git(mode, blob)
    return changes


def staged_versions(repository: Repository) -> dict[str, Version]:
    """Return what the index has, where HEAD has something else."""
    base = repository.commit("HEAD") or empty_tree(repository)
    options = ("--cached", "-z", "--no-renames", "--ita-invisible-in-index", "--diff-filter=AMT")
    changes = _raw_changes(repository, "diff-index", *options, base, "--")
    return {path: staged for path, (_, staged) in changes.items() if staged}


def empty_tree(repository: Repository) -> str:
    return repository.ask("hash-object", "-t", "tree", "--stdin").strip()


def tips_of(repository: Repository) -> list[str]:
    """Return the commits of the branches that moved last, remote ones too."""
    options = (f"--count={_MOST_TIPS}", "--sort=-committerdate", "--format=%(objectname)")
    return repository.ask("for-each-ref", *options, "refs/heads", "refs/remotes").split()


def blobs_at(
    repository: Repository, commits: Sequence[str], paths: Iterable[str]
) -> dict[str, set[str]]:
    """Return the ids that each path has in these commits. The commit "" stands for the index."""
    found: dict[str, set[str]] = {path: set() for path in paths}
    pairs = [(commit, path) for path in found if "\n" not in path for commit in commits]
    lines = (f"{commit or ':0'}:{relative(path, repository.root)}\n" for commit, path in pairs)
    asked = os.fsencode("".join(lines))
    answers = repository.run("cat-file", "--batch-check", stdin=asked) if pairs else b""
    for (_, path), answer in zip(pairs, answers.split(b"\n"), strict=False):
        if not answer.endswith(b" missing"):
            found[path].add(answer.partition(b" ")[0].decode("latin-1"))
    return found


def read_blobs(repository: Repository, blobs: Sequence[str]) -> dict[str, bytes]:
    """Return those of the blobs that git still has, as they are stored."""
    asked = "".join(f"{blob}\n" for blob in blobs).encode()
    printed = repository.run("cat-file", "--batch", stdin=asked) if blobs else b""
    found, at = {}, 0
    for blob in blobs:
        end = printed.index(b"\n", at)
        last, at = printed[at:end].rpartition(b" ")[2], end + 1
        if last.isdigit():
            found[blob], at = printed[at : at + int(last)], at + int(last) + 1
    return found


def is_among(version: Version, blobs: Iterable[str], objects: Objects) -> bool:
    """Return whether one of these ids is the content's, as it is or with git's line ends."""
    wanted = set(blobs)
    if version.blob or not version.name or not wanted:
        return version.blob in wanted
    import hashlib

    content = objects.read(version.name)
    algorithm = "sha1" if len(next(iter(wanted))) == 40 else "sha256"
    ids = (
        hashlib.new(algorithm, b"blob %d\0%s" % (len(text), text)).hexdigest()
        for text in dict.fromkeys((content, content.replace(b"\r\n", b"\n")))
    )
    return not wanted.isdisjoint(ids)


def copy_blobs(repository: Repository, blobs: Iterable[str], copier: Copier) -> dict[str, str]:
    """Return the name of the object that now holds each blob, where the limits allow one."""
    return {
        blob: copier.objects.put(content)
        for blob, content in read_blobs(repository, list(blobs)).items()
        if len(content) <= copier.largest and copier.has_room_for(len(content))
    }


def copy_staged(repository: Repository, paths: Container[str], copier: Copier) -> list[Staged]:
    """Copy what the index has for these paths, before a discard takes it."""
    versions = {path: v for path, v in staged_versions(repository).items() if path in paths}
    copies = copy_blobs(repository, (version.blob or "" for version in versions.values()), copier)
    return [
        Staged(repository.root, path, version, None, copies.get(version.blob or "", ""))
        for path, version in versions.items()
    ]


def take_checkout(
    repository: Repository, status: Status, earlier: Checkout, copier: Copier
) -> Checkout:
    """Read the refs and pack new commits, unless no ref has moved since `earlier`."""
    git_dir = git_folder(repository.root)
    set_aside = b" ".join(read_file(f"{git_dir}/{name}") for name in _AUTOSTASHES).decode().split()
    stamp = _refs_stamp(repository.root, [status.head, *set_aside])
    checkout = earlier._replace(head=status.head, branch=status.branch, git_dir=git_dir)
    if checkout.stamp == stamp:
        return checkout
    query = ("for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes")
    try:
        listed = [line.split(" ") for line in repository.ask(*query).split("\n")[:-1]]
        refs = {name[11:]: tip for tip, name in listed if name.startswith("refs/heads/")}
        has_remote = len(refs) < len(listed)
        refs |= {STASH + stash: stash for stash in (*set_aside, *repository.stashes)}
        checkout = checkout._replace(refs=refs, stamp=stamp)
        return _packed(checkout, repository, copier, has_remote=has_remote)
    except (GitError, OSError):
        return checkout._replace(gap="git could not pack them")


def _refs_stamp(root: str, tips: list[str | None]) -> str:
    common = common_git_folder(root)
    files = [f"{common}/{name}" for name in ("packed-refs", "logs/refs/stash", "reftable")]
    for folder, _, names in os.walk(f"{common}/refs/heads"):
        files += (f"{folder}/{name}" for name in sorted(names))
    statuses = filter(None, map(status_of, files))
    stamps = [(status.st_ino, status.st_mtime_ns, status.st_size) for status in statuses]
    return blake3(repr((tips, stamps)).encode()).hexdigest(8)


def _packed(
    checkout: Checkout, repository: Repository, copier: Copier, *, has_remote: bool
) -> Checkout:
    tips = sorted({*checkout.refs.values(), *filter(None, [checkout.head])})

    def unpushed(option: str, known: Sequence[str] = ()) -> bytes:
        asked = "".join(f"{name}\n" for name in (*tips, *(f"^{tip}" for tip in known))).encode()
        query = ("rev-list", option, "--ignore-missing", "--stdin", "--not", "--remotes")
        return repository.run(*query, stdin=asked)

    if not tips or not unpushed("-1"):
        return checkout._replace(packs=(), packed=(), gap="")
    if len(checkout.packs) >= _MOST_PACKS:
        checkout = checkout._replace(packs=(), packed=())
    wanted = unpushed("--objects", checkout.packed)
    if wanted.count(b"\n") > (_MOST_OBJECTS if has_remote else _MOST_WITHOUT_REMOTE):
        return checkout._replace(gap="there are too many: push them to a remote")
    packs = list(checkout.packs)
    if wanted:
        pack = repository.run("pack-objects", "--stdout", "-q", stdin=wanted)
        if len(pack) > copier.largest or not copier.has_room_for(len(pack)):
            return checkout._replace(gap="they are too large: push them to a remote")
        packs.append(copier.objects.put(pack))
    return checkout._replace(packs=packs, packed=tips, gap="")
