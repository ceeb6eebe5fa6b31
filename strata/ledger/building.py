"""Making a log out of sight, and putting it in place in one step."""

import os

from strata.ledger import aside, disk, segments
from strata.ledger.files import BUILDING, HEAD, LOG, READY, LogFiles, has_log
from strata.ledger.frames import HEADER_SIZE
from strata.ledger.head import Head, format_head
from strata.ledger.keys import PrivateKey, new_key
from strata.ledger.writer import Draft, format_commit

_BATCH = 256


class Builder:
    """Writes many frames with one sync a segment, which is safe while nobody can see the log."""

    def __init__(self, files: LogFiles, head: Head, key: PrivateKey, previous_seal: bytes) -> None:
        self.files, self.head, self.key = files, head, key
        self._drafts: list[Draft] = []
        self._size = 0
        self._open(previous_seal)
        if head.key != key.public:
            self._seal()

    def add(self, draft: Draft) -> None:
        self._drafts.append(draft)
        self._size += HEADER_SIZE + len(draft[3])
        is_full = self.head.offset + self._size >= segments.SEGMENT_LIMIT
        if is_full or len(self._drafts) == _BATCH:
            self._commit()
        if is_full:
            self._seal()

    def place(self) -> tuple[int, int]:
        """Return the segment and offset that the next frame will have."""
        return self.head.segment, self.head.offset + self._size

    def finish(self) -> None:
        self._commit()
        disk.create(self.files.path(self.head.segment), b"".join(self._parts))
        # Erased bodies were never copied, so there is nothing to wipe.
        head = self.head._replace(unwiped=0)
        disk.create(f"{self.files.folder}/{HEAD}", format_head(head, self.key))

    def _open(self, previous_seal: bytes) -> None:
        head = self.head
        self._parts = [segments.format_preamble(head.log_id, head.segment, head.key, previous_seal)]

    def _commit(self) -> None:
        data, _, self.head = format_commit(self.head, self._drafts)
        self._parts.append(data)
        self._drafts, self._size = [], 0

    def _seal(self) -> None:
        seal = segments.format_seal(self.head, self.key, self.key.public)
        disk.create(self.files.path(self.head.segment), b"".join([*self._parts, seal]))
        self.head = segments.past_seal(self.head, segments.Seal(seal))
        self._open(seal)


def start_building(store: str) -> LogFiles:
    """Return an empty folder to build in, clearing what an interrupted attempt left there."""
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
        os.chmod(store, 0o700)
        files = start_building(store)
        key = new_key(store)
        Builder(files, segments.first_head(os.urandom(16), key.public), key, b"").finish()
        disk.move(files.folder, f"{store}/{LOG}")


def replace_log(store: str) -> str | None:
    """Put the log that was built in place. Return where the old one is kept, if there was one."""
    disk.move(f"{store}/{BUILDING}", f"{store}/{READY}")
    return _swap(store)


def _swap(store: str) -> str | None:
    kept = None
    if os.path.lexists(f"{store}/{LOG}"):
        kept = aside.fresh_path(store, "log")
        disk.move(f"{store}/{LOG}", kept)
    disk.move(f"{store}/{READY}", f"{store}/{LOG}")
    return kept
