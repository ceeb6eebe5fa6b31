"""The contents of files, each kept once, compressed, under a keyed hash.

An object is a zlib stream in `snapshots/objects/NAME`. NAME is 16 bytes of the content's BLAKE3
hash, in hex, under a key that never leaves the store: a name in a receipt confirms no guess at a
secret file.
"""

import json
import os
import time
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, BinaryIO

from blake3 import blake3

from strata import system
from strata.errors import StrataError

CHUNK = 1 << 20
_FOLDERS = ("objects", "open", "trees", "drafts")
_NAME_BYTES = 16
_KEY_BYTES = 32
_SECONDS_TO_WAIT = 5
_SYNCED_AT_ONCE = 32  # a disk commits syncs that wait together in one step


class Objects:
    """Write only inside `with objects:`, which keeps the sweep from running meanwhile."""

    def __init__(self, store: str) -> None:
        self.store, self.folder = store, f"{store}/snapshots"
        self.drafts = f"{self.folder}/drafts"  # a sweep empties it
        self.written = 0  # bytes that are not in the tally yet

    def __enter__(self) -> "Objects":
        self._lock = self.lock(shared=True)
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            try:
                if self.written:
                    append_line(f"{self.folder}/used", b"%d" % self.written)
            except OSError:
                pass  # the disk is full, and the next sweep counts again
            self.written = 0

    def lock(self, *, shared: bool, seconds: float = _SECONDS_TO_WAIT) -> BinaryIO:
        """Return a file that holds the lock until it is closed."""
        if not all(os.path.isdir(f"{self.folder}/{name}") for name in _FOLDERS):
            for name in ("..", "", *_FOLDERS):
                os.makedirs(system.paths.normpath(f"{self.folder}/{name}"), 0o700, exist_ok=True)
        lock = open_private(f"{self.folder}/lock", os.O_RDWR)
        deadline = time.monotonic() + seconds
        while not system.try_lock(lock.fileno(), shared=shared):
            if time.monotonic() >= deadline:
                lock.close()
                raise StrataError("trash_busy", "Another process is using the copies. Try again.")
            time.sleep(0.002)
        return lock

    def used(self) -> int:
        """Return the bytes counted at the last sweep, and all that were written since."""
        counts = read_file(f"{self.folder}/used").split()
        return sum(map(int, filter(bytes.isdigit, counts))) + self.written

    @cached_property
    def _key(self) -> bytes:
        path = f"{self.folder}/key"
        if len(read_file(path)) < _KEY_BYTES:
            # Where two first hooks race, both append, and both use the one that came first.
            with open_private(path, os.O_WRONLY | os.O_APPEND) as file:
                file.write(os.urandom(_KEY_BYTES))
            system.sync_file(path)
        return read_file(path)[:_KEY_BYTES]

    def name_of(self, chunks: Iterable[bytes]) -> str:
        digest = blake3(key=self._key)
        for chunk in chunks:
            digest.update(chunk)
        return digest.hexdigest(_NAME_BYTES)

    def path(self, name: str) -> str:
        return f"{self.folder}/objects/{name}"

    def has(self, name: str) -> bool:
        try:
            return os.stat(self.path(name)).st_size > 0  # a power cut can leave it empty
        except OSError:
            return False

    def is_sound(self, name: str) -> bool:
        try:
            for _ in self.chunks(name):
                pass
        except StrataError:
            return False
        return True

    def new_draft(self) -> str:
        return f"{self.drafts}/{os.urandom(8).hex()}"

    def put(self, content: bytes) -> str:
        name = self.name_of([content])
        return name if self.has(name) else self.write([content])

    def write(self, chunks: Iterable[bytes]) -> str:
        """Store a content, over any object of the same name, and return its name."""
        draft, digest, packer = self.new_draft(), blake3(key=self._key), None
        try:
            with open_private(draft, os.O_WRONLY) as file:
                for chunk in chunks:
                    packer = packer or zlib.compressobj(_level_for(chunk))
                    digest.update(chunk)
                    file.write(packer.compress(chunk))
                file.write((packer or zlib.compressobj()).flush())
                size = file.tell()
            name = digest.hexdigest(_NAME_BYTES)
            system.replace(draft, self.path(name))
        except BaseException:
            if os.path.lexists(draft):
                system.remove(draft)
            raise
        self.written += size
        return name

    def chunks(self, name: str) -> Iterator[bytes]:
        """Yield a content. It is known to be right only once this has ended without an error."""
        digest, unpacker = blake3(key=self._key), zlib.decompressobj()
        try:
            with open(self.path(name), "rb") as file:
                while not unpacker.eof and (packed := unpacker.unconsumed_tail or file.read(CHUNK)):
                    chunk = unpacker.decompress(packed, CHUNK)
                    digest.update(chunk)
                    yield chunk
        except FileNotFoundError:
            raise StrataError("expired", "The copy has expired. Look for a backup.") from None
        except zlib.error:
            pass  # the check below reports it
        if not unpacker.eof or unpacker.unused_data or digest.hexdigest(_NAME_BYTES) != name:
            raise StrataError("damaged_trash", "The copy is damaged. Look for a backup.")

    def read(self, name: str) -> bytes:
        return b"".join(self.chunks(name))

    def put_json(self, value: object) -> str:
        return self.put(to_json(value))

    def read_json(self, name: str) -> Any:
        return json.loads(self.read(name))

    def sync(self, names: Collection[str]) -> None:
        """Make these objects outlast a power cut."""
        pending = list(names)

        def drain(_: int = 0) -> None:
            with suppress(IndexError):  # another thread has taken the last
                while True:
                    system.sync_file(self.path(pending.pop()))

        if len(pending) > _SYNCED_AT_ONCE:
            from concurrent.futures import ThreadPoolExecutor

            pool = ThreadPoolExecutor(_SYNCED_AT_ONCE)
            try:
                list(pool.map(drain, range(_SYNCED_AT_ONCE)))
            finally:
                pending.clear()  # a deadline does not wait for the rest
                pool.shutdown(wait=False)
        drain()
        system.sync_folder(f"{self.folder}/objects")


def _level_for(first_chunk: bytes) -> int:
    """Spend little time on a large file, and none on one that is compressed already."""
    if len(first_chunk) < CHUNK:
        return 6
    sample = first_chunk[-CHUNK // 16 :]
    return 1 if len(zlib.compress(sample, 1)) < 0.9 * len(sample) else 0


def to_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def open_private(path: str, flags: int) -> BinaryIO:
    """Open a file of the store for writing, and make it owner-only if it is new."""
    return open(system.open_file(path, flags | os.O_CREAT), "wb")


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""


def append_line(path: str, line: bytes) -> None:
    """Add a line in one write. It starts with its break, so a torn line spoils no later one."""
    with open_private(path, os.O_WRONLY | os.O_APPEND) as file:
        file.write(b"\n" + line)
