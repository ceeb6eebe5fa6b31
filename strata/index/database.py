"""One SQLite file of the index, and the lock that its writers take.

It uses the rollback journal. A write-ahead log would keep erased text, and cannot be opened on a
read-only store.
"""

import os
import sqlite3
import time

from strata import system
from strata.errors import StrataError
from strata.ledger.lock import take

_URI_ESCAPES = {ord(char): f"%{ord(char):02x}" for char in "%?#"}
_NO_FILE = -1  # an inode that no file has, so that the next call connects again


class IndexBusy(StrataError):
    """Time ran out. What was indexed so far is kept, so trying again gets further."""

    def __init__(self) -> None:
        super().__init__("index_busy", "The index is still catching up with the ledger. Try again.")


class Database:
    """Works on the store's file while it can, and on a private copy once it cannot write there."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.private = False
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._lock: int | None = None

    def connect(self, deadline: float) -> sqlite3.Connection:
        """Return a connection to the file that is at the path now: it may have been rebuilt."""
        if self._connection and (self.private or self._inode == self._current_inode()):
            return self._connection
        self.close()
        self._inode = self._current_inode()
        # A drive's letter follows a slash too: file:///C:/Users
        address = self.path.translate(_URI_ESCAPES).removeprefix("/")
        uri = f"file:///{address}?mode=rw" if self._inode else ":memory:"
        self._connection = _open(uri, deadline)
        return self._connection

    def lock(self, deadline: float) -> None:
        """Become the only writer."""
        if self.private:
            return
        try:
            os.makedirs(os.path.dirname(self.path), mode=0o700, exist_ok=True)
            self._lock = system.open_file(self.path + ".lock", os.O_RDWR | os.O_CREAT)
        except OSError:
            self.go_private(deadline)
            return
        if not take(self._lock, deadline):
            self.unlock()
            raise IndexBusy

    def unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def start_over(self, schema: str, deadline: float) -> sqlite3.Connection:
        """Put empty tables in the file's place. The caller holds the lock."""
        if not self.private:
            self._unlink()
        if not self.private:
            try:
                os.close(system.open_file(self.path, os.O_RDWR | os.O_CREAT))
            except OSError:
                self.private = True
        if self.private:
            self._become(_open(":memory:", deadline))
        db = self.connect(deadline)
        # By default the journal is deleted, which Windows refuses while a server has it open.
        db.executescript(f"PRAGMA journal_mode = TRUNCATE; {schema}")
        return db

    def empty(self, schema: str) -> sqlite3.Connection:
        """Stand in for the index of a store that was never written, without creating it."""
        self.close()
        self._connection, self._inode = _open(":memory:", 0), _NO_FILE
        self._connection.executescript(schema)
        return self._connection

    def go_private(self, deadline: float) -> None:
        copy = _open(":memory:", deadline)
        try:
            self.connect(deadline).backup(copy)
        except sqlite3.DatabaseError:
            copy = _open(":memory:", deadline)  # unreadable, so the copy is built from the log
        self._become(copy)

    def remove(self, deadline: float) -> None:
        self.close()
        if self._current_inode() is not None:
            self.lock(deadline)
            self._unlink()
            self.unlock()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self.private = None, False

    def _unlink(self) -> None:
        self.close()
        try:
            for path in (self.path + "-journal", self.path):
                if os.path.lexists(path):
                    _remove_or_empty(path)
        except OSError:
            self._become(_open(":memory:", 0))

    def _become(self, private: sqlite3.Connection) -> None:
        self.close()
        self._connection, self.private = private, True

    def _current_inode(self) -> int | None:
        try:
            return os.stat(self.path).st_ino
        except OSError:
            return None


def _remove_or_empty(path: str) -> None:
    """Windows removes no file that a server has open, but what it holds must still go."""
    try:
        os.unlink(system.for_disk(path))
    except PermissionError:
        os.truncate(path, 0)


def _open(uri: str, deadline: float) -> sqlite3.Connection:
    patience = max(deadline - time.monotonic(), 0.05)
    return sqlite3.connect(
        uri, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
