"""A backup is a zip file, read in place: no name in it ever becomes a path."""

import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, cast

from strata import system
from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.format.segments import MAX_SEGMENT
from strata.ledger.log_files import LOG, LogFiles

KEY, CONFIG = "private.key", "config.toml"
MAX_CONFIG = 1 << 20
AGE_ARMOR = b"-----BEGIN AGE ENCRYPTED FILE-----"
_AGE_START = b"age-encryption.org/"
_PENDING = 4 << 20  # bytes
_LIMITS = {
    rf"{LOG}/[0-9]{{8}}\.seg": MAX_SEGMENT,
    f"{LOG}/head": 1 << 16,
    re.escape(KEY): 32,
    re.escape(CONFIG): MAX_CONFIG,
}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def _label(log_id: bytes) -> bytes:
    return b"Strata backup of " + log_id.hex().encode()


class Archive(LogFiles):
    is_live = False

    def __init__(self, path: str, bundle: zipfile.ZipFile) -> None:
        super().__init__(path)
        self._bundle = bundle
        self._members = set(bundle.namelist())
        for member in bundle.infolist():
            _check_member(path, member)
        if len(self._members) < len(bundle.infolist()):
            raise _refused(path, "it holds one name twice")

    def names(self) -> list[str]:
        return sorted(name.partition("/")[2] for name in self._members if "/" in name)

    def read(self, name: str, offset: int, size: int) -> bytes:
        return self.member(f"{LOG}/{name}", offset + size)[offset:]

    def member(self, name: str, size: int = MAX_CONFIG) -> bytes:
        if name not in self._members:
            return b""
        try:
            with self._bundle.open(name) as file:
                return file.read(size)
        except _UNREADABLE as error:
            raise _refused(self.folder, f"{name} cannot be unpacked ({error})") from None


@contextmanager
def open_archive(path: str) -> Iterator[Archive]:
    if not os.path.isfile(path):
        raise StrataError(
            "bad_path", f"{path} is not a file. Give one zip file that `strata backup` wrote."
        )
    if is_encrypted(path):
        raise StrataError(
            "encrypted",
            f"{path} is encrypted. `strata restore` takes it as it is; to check it by itself, "
            "first decrypt it with `age --decrypt`.",
        )
    with open(path, "rb") as file:
        yield read_archive(file, path)


def read_archive(file: IO[bytes], name: str) -> Archive:
    try:
        bundle = zipfile.ZipFile(file)
    except _UNREADABLE:
        raise _refused(name, "it is not a zip file, or is cut short") from None
    return Archive(name, bundle)


def is_encrypted(path: str) -> bool:
    return os.path.isfile(path) and disk.read(path, 0, 64).startswith((_AGE_START, AGE_ARMOR))


def is_backup_of(path: str, log_id: bytes) -> bool:
    try:
        with zipfile.ZipFile(path) as bundle:
            return bundle.comment == _label(log_id)
    except _UNREADABLE:
        return False


def write_archive(path: str, log_id: bytes, members: Iterable[tuple[str, bytes]]) -> None:
    pack(cast(IO[bytes], Sink(path)), log_id, members)
    disk.sync(path)


def pack(file: IO[bytes], log_id: bytes, members: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(file, "w") as bundle:
        bundle.comment = _label(log_id)
        for name, data in members:
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o600) << 16
            bundle.writestr(member, data, zipfile.ZIP_DEFLATED, compresslevel=1)
            file.flush()


class Sink:
    """Takes a library's writes through the ledger's own disk functions, in large pieces."""

    def __init__(self, path: str) -> None:
        self._path, self._size, self._pending = path, 0, bytearray()
        # On Windows a new file takes its folder's access, and this one may hold the key.
        disk.write(path, 0, b"")
        system.restrict_to_owner(path)

    def write(self, data: bytes) -> int:
        self._pending += data
        if len(self._pending) > _PENDING:
            self.flush()
        return len(data)

    def flush(self) -> None:
        data, self._pending = bytes(self._pending), bytearray()
        disk.write_all(self._path, self._size, data)
        self._size += len(data)


def _check_member(path: str, member: zipfile.ZipInfo) -> None:
    name = member.filename
    limit = next((most for pattern, most in _LIMITS.items() if re.fullmatch(pattern, name)), None)
    if limit is None:
        raise _refused(path, f"it holds {name[:80]!r}, which no backup does")
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        raise _refused(path, f"{name} is a link or a device, not a file")
    if member.file_size > limit:
        raise _refused(path, f"{name} would unpack to {member.file_size:,} bytes")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refused(path, f"{name} is packed by a method that no backup uses")


def _refused(path: str, cause: str) -> StrataError:
    return StrataError(
        "bad_archive",
        f"{path} is not a sound backup: {cause}. Nothing was changed. "
        "Use another copy, as `strata backup` wrote it.",
    )
