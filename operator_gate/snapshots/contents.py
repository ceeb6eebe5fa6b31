"""The bytes of a version, wherever they are: in an object, in git, on the disk or just merged."""

import os
import stat
from collections.abc import Iterable, Iterator

from operator_gate.snapshots.commits import read_blobs
from operator_gate.snapshots.comparing import is_alike_to_git
from operator_gate.snapshots.merging import merge
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.versions import (
    NOT_COPIED,
    Version,
    file_chunks,
    is_same,
    relative,
    status_of,
)
from operator_gate.world.repository import Repositories, Repository
from strata import system
from strata.errors import StrataError
from strata.repository import GitError

_LARGEST_MERGED = 16 << 20
_CONVERTING = ("text", "eol", "filter", "ident", "working-tree-encoding")


class Contents:
    """With `filters`, a file from git passes through the repository's own, such as LFS."""

    def __init__(self, objects: Objects, *, filters: bool = False) -> None:
        self.objects, self._filters = objects, filters
        self._held: dict[str, bytes] = {}  # by content
        self._checked_out: dict[tuple[str, str], bytes] = {}  # by path and blob
        self._on_disk: dict[str, str] = {}  # by content, a file that has it
        self._repository_of = Repositories().of_file

    def look(self, path: str, largest: float) -> Version | None:
        """Return what is at the path now, and copy nothing."""
        status = status_of(path)
        if status is None:
            return None
        version = Version(status.st_mode, "", status.st_size, status.st_mtime_ns)
        if system.is_link(status):
            target = self.hold(os.fsencode(os.readlink(path)))
            return version._replace(mode=stat.S_IFLNK | 0o777, content=target)
        if version.is_folder:
            return Version(status.st_mode)
        try:
            if version.is_file and version.size <= largest:
                name = self.objects.name_of(file_chunks(path))
                self._on_disk[name] = path
                return version._replace(content=name)
        except OSError:
            return version._replace(content=NOT_COPIED + "unreadable")
        return version._replace(content=NOT_COPIED + ("large" if version.is_file else "unreadable"))

    def hold(self, content: bytes) -> str:
        name = self.objects.name_of([content])
        self._held[name] = content
        return name

    def fetch(self, versions: Iterable[tuple[str, Version | None]]) -> None:
        """Read at one go those of these paths' versions that git holds and does not convert."""
        wanted: dict[Repository, list[tuple[str, str]]] = {}
        for path, version in versions:
            if version and version.blob and (repository := self._repository_of(path)):
                wanted.setdefault(repository, []).append((path, version.blob))
        for repository, pairs in wanted.items():
            try:
                converted = _converted(repository, {path for path, _ in pairs})
                plain = [(path, blob) for path, blob in pairs if path not in converted]
                blobs = read_blobs(repository, list({blob for _, blob in plain}))
            except GitError:
                continue  # reading each one says why
            self._checked_out |= {pair: blobs[pair[1]] for pair in plain if pair[1] in blobs}

    def chunks(self, path: str, version: Version) -> Iterator[bytes]:
        """Raises StrataError if the content cannot be had."""
        if version.why_not_copied:
            raise StrataError("not_copied", f"There is no copy: {version.why_not_copied}.")
        if version.blob:
            yield self._from_git(path, version)
        elif version.content in self._held:
            yield self._held[version.content]
        else:
            yield from self.objects.chunks(version.content)

    def read(self, path: str, version: Version) -> bytes:
        """Like `chunks`, but this also finds a file that was only looked at."""
        if version.content in self._on_disk and not self.objects.has(version.content):
            return b"".join(file_chunks(self._on_disk[version.content]))
        return b"".join(self.chunks(path, version))

    def are_same(self, path: str, one: Version | None, other: Version | None) -> bool:
        if one is None or other is None or not (one.blob or other.blob):
            return is_same(one, other)
        if one.is_folder or other.is_folder or not is_alike_to_git(one, other):
            return False
        return self.have_one_content(path, one, other)

    def have_one_content(self, path: str, one: Version, other: Version) -> bool:
        if one.why_not_copied or other.why_not_copied:
            return (one.size, one.modified) == (other.size, other.modified)
        if one.content == other.content or bool(one.blob) == bool(other.blob):
            return one.content == other.content
        in_git, copied = (one, other) if one.blob else (other, one)
        try:
            return self.objects.name_of(self.chunks(path, in_git)) == copied.content
        except StrataError:
            return False

    def merged(self, path: str, ours: Version, base: Version, theirs: Version) -> Version | None:
        """Return `ours` with the change from `base` to `theirs`; None if the two conflict."""
        sides = (ours, base, theirs)
        if not all(side.is_file for side in sides):
            return None
        is_kept = (
            is_alike_to_git(base, theirs) if base.blob or theirs.blob else base.mode == theirs.mode
        )
        mode = ours.mode if is_kept else theirs.mode
        if self.have_one_content(path, base, theirs) or self.have_one_content(path, ours, theirs):
            return ours._replace(mode=mode)
        content: bytes | None = None
        if self.have_one_content(path, ours, base):
            content = self.read(path, theirs)
        elif not any(side.size > _LARGEST_MERGED or side.why_not_copied for side in sides):
            mine, old, other = (self.read(path, side) for side in sides)
            content = merge(mine, old, other, self.objects.drafts)
        return None if content is None else Version(mode, self.hold(content), len(content))

    def _from_git(self, path: str, version: Version) -> bytes:
        key = (path, version.blob or "")
        if key not in self._checked_out:
            repository = self._repository_of(path)
            try:
                if repository is None:
                    raise GitError("git_failed", "There is no repository.")
                name = f"--path={relative(path, repository.root)}"
                query = (
                    "cat-file",
                    *(("--filters", name) if version.is_file else ("blob",)),
                    key[1],
                )
                run = repository.run if self._filters else repository.run_unfiltered
                self._checked_out[key] = run(*query)
            except GitError:
                why = "Git no longer has this version. Fetch it from a clone, and try again."
                raise StrataError("commit_gone", why) from None
        return self._checked_out[key]


def _converted(repository: Repository, paths: set[str]) -> set[str]:
    """Return those that git changes on their way into the work tree."""
    if repository.config.get("core.autocrlf", "false").lower() not in ("false", "input"):
        return paths
    names = {relative(path, repository.root): path for path in paths}
    asked = os.fsencode("".join(f"{name}\0" for name in names))
    fields = os.fsdecode(repository.run("check-attr", "-z", "--stdin", *_CONVERTING, stdin=asked))
    answers = fields.split("\0")
    unset = ("unspecified", "unset")
    return {
        names[n]
        for n, value in zip(answers[::3], answers[2::3], strict=False)
        if value not in unset
    }
