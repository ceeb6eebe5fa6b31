"""The trash on disk: one bundle, a folder with a manifest, for each call or move."""

import json
import math
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from strata import system
from strata.config import settings
from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.lock import take
from strata.record import Json
from strata.times import DAY, now

_MEGABYTE = 1 << 20
_SECONDS_TO_WAIT = 5
_DRAFT = ".draft"  # a bundle's folder ends so until all of it is on the disk


class Bundle(NamedTuple):
    folder: str
    time: int
    moved: bool  # it holds the only copy, so no limit evicts it
    cwd: str
    size: int
    paths: list[str]  # what a person would call its contents
    contents: Json

    @property
    def id(self) -> str:
        return os.path.basename(self.folder).removesuffix(_DRAFT)

    def label(self, *receipts: str | None) -> None:
        """Name the receipts that `strata undo` finds this by, its own first."""
        try:
            with open(f"{self.folder}/receipts", "a", encoding="ascii") as file:
                file.writelines(f"{receipt}\n" for receipt in receipts if receipt)
        except OSError:
            pass  # it is still listed, and can be undone by its own id

    def receipts(self) -> list[str]:
        try:
            with open(f"{self.folder}/receipts", encoding="ascii", errors="replace") as file:
                return file.read().split() or [self.id]
        except FileNotFoundError:
            return [self.id]

    def is_undone(self) -> bool:
        return os.path.exists(f"{self.folder}/undone")

    def retire(self) -> None:
        """All of it has been brought back. A copy stays, and can be brought back again."""
        if self.moved:
            erase(self.folder)
        else:
            disk.create(f"{self.folder}/undone", b"")


class Trash:
    """The limits are read only when they matter, so that undo works with a broken config."""

    def __init__(self, store: str) -> None:
        self._store, self.folder = store, system.paths.join(store, "trash")

    @cached_property
    def capacity(self) -> int:
        return int(settings(self._store)["trash.max_megabytes"] * _MEGABYTE)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock, waiting no longer for it than a hook can afford."""
        for folder in (self._store, self.folder):
            os.makedirs(folder, mode=0o700, exist_ok=True)
        with open(os.open(f"{self.folder}/lock", os.O_WRONLY | os.O_CREAT, 0o600), "wb") as lock:
            if not take(lock.fileno(), time.monotonic() + _SECONDS_TO_WAIT):
                raise StrataError(
                    "trash_busy", "Another process is using the trash. Try again shortly."
                )
            yield

    def folders(self) -> list[str]:
        names = disk.listing(self.folder)
        return [f"{self.folder}/{name}" for name in names if name != "lock"]

    def bundles(self) -> list[Bundle]:
        """Return them newest first. One whose manifest is damaged is left for the owner."""
        found = (_load(folder) for folder in self.folders() if not folder.endswith(_DRAFT))
        return sorted(filter(None, found), key=lambda bundle: -bundle.time)

    def room(self, sparing: Bundle | None = None) -> int:
        """Return how many bytes can be taken in, once every copy but `sparing` has made way."""
        staying = (bundle for bundle in self.bundles() if not _may_go(bundle, sparing))
        return self.capacity - sum(bundle.size for bundle in staying)

    def require_room(self, size: int, sparing: Bundle | None = None) -> None:
        room = self.room(sparing)
        if size > room:
            raise StrataError("trash_full", too_large(size, room))

    def evict(self, sparing: Bundle | None = None) -> None:
        """Drop the copies that are too old, then the oldest until all fits.

        Call this under the lock, and after taking something in: a failure then has cost nothing.
        """
        room, too_old = self.room(sparing), now() - settings(self._store)["trash.max_days"] * DAY
        for bundle in self.bundles():
            if _may_go(bundle, sparing):
                room -= bundle.size
                if room < 0 or bundle.time < too_old:
                    erase(bundle.folder)

    @contextmanager
    def drafting(self) -> Iterator[str]:
        """Yield a new folder, which is removed unless `publish` makes a bundle of it."""
        for folder in self.folders():
            if folder.endswith(_DRAFT):  # left by a crash, since only the lock's holder drafts
                erase(folder)
        draft = f"{self.folder}/{os.urandom(8).hex()}{_DRAFT}"
        os.mkdir(draft, 0o700)
        try:
            yield draft
        finally:
            if os.path.exists(draft):
                erase(draft)


def _may_go(bundle: Bundle, sparing: Bundle | None) -> bool:
    return not bundle.moved and (sparing is None or bundle.id != sparing.id)


def publish(draft: Bundle) -> Bundle:
    manifest = draft._asdict()
    del manifest["folder"]
    disk.create(f"{draft.folder}/manifest.json", json.dumps(manifest).encode())
    bundle = draft._replace(folder=draft.folder.removesuffix(_DRAFT))
    disk.move(draft.folder, bundle.folder)
    return bundle


def _load(folder: str) -> Bundle | None:
    try:
        with open(f"{folder}/manifest.json", "rb") as file:
            manifest: dict[str, Any] = json.load(file)
        return Bundle(folder, **manifest)
    except (OSError, ValueError, TypeError):
        return None


def erase(path: str) -> None:
    """Remove a file, or a folder even where parts of it are read-only."""
    if os.path.islink(path) or not os.path.isdir(path):
        os.unlink(path)
        return
    os.chmod(path, 0o700)
    for folder, names, _ in os.walk(path):
        for inner in (system.paths.join(folder, name) for name in names):
            if not os.path.islink(inner):
                os.chmod(inner, 0o700)
    shutil.rmtree(path)


def in_units(size: int) -> str:
    if size >= _MEGABYTE:
        return f"{size / _MEGABYTE:,.1f} MB"
    return f"{math.ceil(size / 1024)} kB"


def too_large(size: int, room: int) -> str:
    return (
        f"{in_units(size)} or more would not fit in the trash, which has room for "
        f"{in_units(max(room, 0))}. The owner can run `strata trash --empty`, or raise "
        "trash.max_megabytes."
    )
