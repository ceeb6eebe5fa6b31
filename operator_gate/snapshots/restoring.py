"""Write versions to the disk. A write that is cut short leaves nothing, and can be done again."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.objects import open_private
from operator_gate.snapshots.reversal import NEWER, Left
from operator_gate.snapshots.versions import Change, Version, status_of
from operator_gate.world.paths import parent_of
from strata import system
from strata.errors import StrataError

_DRAFT_BESIDE = ".strata-undo.tmp"  # always the same, so that the next undo takes it away


def write_changes(changes: Iterable[Change], contents: Contents) -> dict[str, Left]:
    """Make each path go from `before` to `after`, and return those that would not."""
    failed: dict[str, Left] = {}
    ordered = sorted(changes, key=lambda change: change.path)
    removals = [c for c in reversed(ordered) if c.before and not _is_replaced_in_place(c)]
    folders = [c for c in reversed(ordered) if c.after and c.after.is_folder]
    work = (
        *((_remove, change) for change in removals),
        *((_create, change) for change in ordered if change.after),
        *((_finish_folder, change) for change in folders),
    )
    for act, change in work:
        if change.path in failed:
            continue
        try:
            with _writable(parent_of(change.path)):
                act(change, contents)
        except StrataError as error:
            failed[change.path] = (
                NEWER if error.code == NEWER.code else Left(error.code, error.message)
            )
        except OSError as error:
            if error.errno != errno.ENOTEMPTY:
                failed[change.path] = Left(
                    "not_written", f"it cannot be written ({error.strerror})"
                )
            elif change.after:  # else a folder that holds something new simply stays
                failed[change.path] = NEWER
    return failed


def _is_replaced_in_place(change: Change) -> bool:
    return bool(
        change.before and change.after and change.before.is_folder == change.after.is_folder
    )


@contextmanager
def _writable(folder: str) -> Iterator[None]:
    status = status_of(folder)
    if status is None or status.st_mode & stat.S_IWUSR or not stat.S_ISDIR(status.st_mode):
        yield
        return
    os.chmod(folder, status.st_mode | stat.S_IRWXU)
    try:
        yield
    finally:
        os.chmod(folder, status.st_mode)


def _require_unchanged(change: Change) -> None:
    """Somebody may have saved the file since it was copied."""
    status, before = status_of(change.path), change.before
    is_as_seen = status is None or (
        before is not None
        and (status.st_size, status.st_mtime_ns) == (before.size, before.modified)
    )
    if not is_as_seen:
        raise StrataError(NEWER.code, NEWER.reason)


def _remove(change: Change, contents: Contents) -> None:
    with suppress(FileNotFoundError):
        if change.before and change.before.is_folder:
            os.rmdir(change.path)
        else:
            _require_unchanged(change)
            system.remove(change.path)


def _create(change: Change, contents: Contents) -> None:
    path, wanted = change.path, change.after
    if system.paths.realpath(parent_of(path)) != parent_of(path):
        raise StrataError(NEWER.code, NEWER.reason)
    os.makedirs(path if wanted is None or wanted.is_folder else parent_of(path), exist_ok=True)
    if wanted is None or wanted.is_folder:
        return
    _require_unchanged(change)
    draft = contents.objects.new_draft()
    try:
        write_version(draft, wanted, contents.chunks(path, wanted), change.before)
        _move_into_place(draft, path)
    finally:
        if os.path.lexists(draft):
            system.remove(draft)


def write_version(
    file: str, version: Version, chunks: Iterable[bytes], replaced: Version | None = None
) -> None:
    """A file that is replaced gets a new time, so that build tools see the change."""
    if not version.is_file:
        os.symlink(os.fsdecode(b"".join(chunks)), file)
        return
    with open_private(file, os.O_WRONLY | os.O_EXCL) as written:
        written.writelines(chunks)
    os.chmod(file, _permissions(version, replaced))
    if version.modified and replaced is None:
        os.utime(file, ns=(version.modified, version.modified))


def _permissions(version: Version, replaced: Version | None) -> int:
    """Git knows only whether a file is executable."""
    if not version.blob:
        return stat.S_IMODE(version.mode)
    usual = (replaced.mode if replaced and replaced.is_file else ~_umask()) & 0o666
    return usual | (usual & 0o444) >> 2 if version.mode & 0o100 else usual


@cache
def _umask() -> int:
    mask = os.umask(0o077)
    os.umask(mask)
    return mask


def _move_into_place(draft: str, path: str) -> None:
    try:
        system.replace(draft, path)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        beside = f"{parent_of(path)}/{_DRAFT_BESIDE}"  # the store is on another disk
        try:
            with suppress(FileNotFoundError):
                system.remove(beside)
            shutil.copy2(draft, beside, follow_symlinks=False)
            system.replace(beside, path)
        finally:
            with suppress(FileNotFoundError):
                system.remove(beside)


def _finish_folder(change: Change, contents: Contents) -> None:
    if change.after:
        os.chmod(change.path, stat.S_IMODE(change.after.mode))
