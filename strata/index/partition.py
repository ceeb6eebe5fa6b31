"""One file of the index, for some kinds of frame. It repairs itself, since it is only derived."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar

from strata.errors import StrataError
from strata.index import catching_up, tables
from strata.index.database import Database, IndexBusy
from strata.ledger import Head, Ledger
from strata.record import Entry, Position
from strata.text import storable

_PATIENCE_SECONDS = 120.0  # for another process's lock, when the caller has set no deadline
_CANNOT_WRITE = ("SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_PAGE = 100

T = TypeVar("T")


class IndexWrong(StrataError):
    """A row disagrees with the frame that it points at."""

    def __init__(self) -> None:
        super().__init__(
            "index_wrong",
            "The index disagrees with the ledger, so nothing was served from it. "
            "Run `strata doctor`, or remove the store's index folder: it is rebuilt.",
        )


class Partition:
    def __init__(
        self, ledger: Ledger, name: str, kinds: Collection[str], deadline: float | None
    ) -> None:
        self.ledger, self.kinds, self.deadline = ledger, frozenset(kinds), deadline
        self._database = Database(f"{ledger.path}/index/{name}.db")
        self._db: sqlite3.Connection | None = None
        self._seen: Head | None = None
        self._lasting: dict[str, list[Any]] = {}
        self._catching_up = False

    @property
    def head(self) -> Head | None:
        """The head that it last caught up with."""
        return self._seen

    def catch_up(self) -> None:
        self._retrying(self._catch_up)

    def stay_behind(self) -> None:
        """Answer from what has been indexed so far, until the next catch_up."""
        db = self._database.connect(self._patience())
        if self._retrying(lambda: catching_up.read_progress(db)) is None:
            raise IndexBusy
        self._db, self._seen = db, None

    def project(
        self, db: sqlite3.Connection, entries: Sequence[Entry], stale: Sequence[str]
    ) -> None:
        """Fill any further tables, given new entries and the ids that an erasure touched."""

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        """Run a query to its end, so that no reader keeps a writer waiting."""

        def run() -> list[Any]:
            return (self._db or self._catch_up()).execute(query, values).fetchall()

        return run() if self._catching_up else self._retrying(run)

    def lasting_rows(self, query: str) -> list[Any]:
        """Like rows, for what every read asks: the answer is kept until the ledger changes."""
        if self._seen is None:
            return self.rows(query)
        if query not in self._lasting:
            self._lasting[query] = self.rows(query)
        return self._lasting[query]

    def entry(self, id_: str, segment: int, offset: int) -> Entry:
        entry = self.ledger.read(Position(segment, offset), self._seen)
        if entry.id != id_:
            raise IndexWrong
        return entry

    def find(self, id_: str) -> Entry | None:
        found = self.rows("SELECT id, segment, offset FROM frames WHERE id = ?", (id_,))
        return self.entry(*found[0]) if found else None

    def linking_to(
        self, target: str, type: str | None = None, kinds: Collection[str] | None = None
    ) -> Iterator[Entry]:
        """Yield the frames that link to `target`, newest first."""
        where, values = "target = ?", [storable(target)]
        if type:
            where += " AND type = ?"
            values.append(type)
        if kinds:
            where += f" AND kind IN ({tables.marks(kinds)})"
            values += kinds
        before = tables.LAST
        while True:
            rows = self.rows(
                "SELECT DISTINCT l.seq, id, segment, offset FROM links l CROSS JOIN frames f"
                f" ON f.seq = l.seq WHERE {where} AND l.seq < ? ORDER BY l.seq DESC LIMIT {_PAGE}",
                [*values, before],
            )
            for seq, *place in rows:
                entry, before = self.entry(*place), seq
                if entry.erased:
                    continue
                types = {link.type for link in entry.record.links if link.target == target}
                if entry.seq != seq or not types or (type and type not in types):
                    raise IndexWrong
                yield entry
            if len(rows) < _PAGE:
                return

    def damage(self) -> list[str]:
        """Say what could not be indexed."""
        return [cause for (cause,) in self.lasting_rows("SELECT cause FROM damage")]

    def go_private(self) -> None:
        self._db = self._seen = None
        self._database.go_private(self._patience())

    def discard(self) -> None:
        self._db = self._seen = None
        self._database.remove(self._patience())

    def close(self) -> None:
        self._db = self._seen = None
        self._database.close()

    def _catch_up(self) -> sqlite3.Connection:
        db = self._database.connect(self._patience())
        head = self.ledger.head()
        if db is self._db and head == self._seen:
            return db
        self._lasting.clear()
        # Read in this order, so that another process's progress is never past our head.
        progress, head = catching_up.read_progress(db), self.ledger.head()
        sound = progress is not None and catching_up.continues(progress, self.ledger, head)
        if head is None:
            if not sound:
                db = self._database.empty(tables.SCHEMA)
        elif not (sound and progress and self._is_current(progress, head)):
            db = self._advance(head)
        self._db, self._seen = db, head
        return db

    def _is_current(self, progress: catching_up.Progress, head: Head) -> bool:
        return catching_up.is_current(progress, self.ledger, head, {*self.kinds, "forget"})

    def _advance(self, head: Head) -> sqlite3.Connection:
        self._database.lock(self._patience())
        try:
            db = self._database.connect(self._patience())
            progress, head = catching_up.read_progress(db), self.ledger.head() or head
            if progress is None or not catching_up.continues(progress, self.ledger, head):
                db = self._database.start_over(tables.SCHEMA, self._patience())
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA journal_mode = TRUNCATE")
            db.execute("PRAGMA secure_delete = ON")
            self._db, self._seen, self._catching_up = db, None, True
            catching_up.Run(db, head, self.project).finish(self.ledger, self.kinds, self.deadline)
            return db
        finally:
            self._db, self._catching_up = None, False
            self._database.unlock()

    def _retrying(self, action: Callable[[], T]) -> T:
        """Try `action` again: on a private copy of an unwritable file, or a rebuilt corrupt one."""
        for _ in range(3):
            try:
                return action()
            except (sqlite3.DatabaseError, IndexWrong) as error:
                failure, name = error, getattr(error, "sqlite_errorname", None) or ""
            if name.startswith("SQLITE_BUSY"):
                raise IndexBusy from failure
            if name.startswith(_CANNOT_WRITE):
                self.go_private()
            else:
                self.discard()
        raise StrataError(
            "index_failed",
            f"The index cannot be used ({failure}). Check the store's free space and permissions.",
        )

    def _patience(self) -> float:
        return self.deadline or time.monotonic() + _PATIENCE_SECONDS
