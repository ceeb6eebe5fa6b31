"""Making a log out of sight, and putting it in place in one step."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from strata import system
from strata.ledger import aside, disk, lock
from strata.ledger.errors import unwritable
from strata.ledger.format import segments
from strata.ledger.format.frames import ENDS_COMMIT
from strata.ledger.format.head import format_head
from strata.ledger.keys import PrivateKey, new_key
from strata.ledger.last_seen import forget_note
from strata.ledger.log_files import BUILDING, HEAD, LOG, READY, LogFiles, has_log
from strata.ledger.writer import Draft, draft, format_frames
from strata.record import Record
from strata.times import now


class Builder:
    """Writes many frames with one sync a segment, which is safe while nobody can see the log."""

    def __init__(self, files: LogFiles, log_id: bytes, first_key: bytes) -> None:
        self.files, self.head = files, segments.first_head(log_id, first_key)
        self._open(b"")

    def add(self, drafts: list[Draft]) -> None:
        data, _, self.head = format_frames(self.head, drafts)
        self._parts.append(data)

    def append(self, record: Record) -> None:
        self.add([draft(record, now(), ENDS_COMMIT)])

    def seal(self, seal: bytes) -> None:
        disk.create(self.files.path(self.head.segment), b"".join([*self._parts, seal]))
        self.head = segments.past_seal(self.head, segments.Seal(seal))
        self._open(seal)

    def finish(self, key: PrivateKey) -> None:
        disk.create(self.files.path(self.head.segment), b"".join(self._parts))
        # Erased bodies were never copied, so there is nothing to wipe.
        disk.create(f"{self.files.folder}/{HEAD}", format_head(self.head._replace(unwiped=0), key))

    def _open(self, previous_seal: bytes) -> None:
        head = self.head
        self._parts = [segments.format_preamble(head.log_id, head.segment, head.key, previous_seal)]


def start_building(store: str) -> LogFiles:
    """Return an empty folder to build in, clearing what an interrupted attempt left there."""
    system.restrict_to_owner(store)
    disk.sync_folder(os.path.dirname(store))
    files = LogFiles(f"{store}/{BUILDING}")
    disk.create_folder(files.folder)
    for name in files.names():
        disk.remove(f"{files.folder}/{name}")
    return files


def ensure_log(store: str) -> None:
    """Finish an interrupted replacement, or else create the log on first use."""
    if os.path.isdir(f"{store}/{READY}"):
        _swap(store)
    elif not has_log(store):
        files = start_building(store)
        key = new_key(store)
        Builder(files, os.urandom(16), key.public).finish(key)
        disk.move(files.folder, f"{store}/{LOG}")


@contextmanager
def replacing(store: str, timeout: float) -> Iterator[None]:
    """Hold the append lock without opening the log, which may be damaged or missing."""
    try:
        held = lock.acquire(store, timeout)
        try:
            if os.path.isdir(f"{store}/{READY}"):
                _swap(store)
            yield
        finally:
            os.close(held)
    except OSError as error:
        raise unwritable(error, store) from error


def replace_log(store: str) -> str | None:
    """Put the log that was built in place. Return where the old one is kept, if there was one."""
    disk.rename(f"{store}/{BUILDING}", f"{store}/{READY}")
    return _swap(store)


def _swap(store: str) -> str | None:
    disk.sync_folder(store)  # from here on, no power cut can take the ready log back
    kept = None
    if os.path.lexists(f"{store}/{LOG}"):
        kept = aside.fresh_path(store, "log")
        disk.move(f"{store}/{LOG}", kept)
    disk.move(f"{store}/{READY}", f"{store}/{LOG}")
    forget_note(store, "verification")  # it was about the log that is gone
    return kept
