"""One file of the index, for some kinds of frame. It repairs itself, since it is only derived."""

import os
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from strata.encryption.stored import CLEAR, Cipher, as_served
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


class Projection(NamedTuple):
    """Further tables that a user of the index keeps in a partition's file."""

    name: str  # with a version: a file made under another name is rebuilt
    schema: str
    # Called in each transaction, with the new entries and what was erased.
    fill: Callable[[sqlite3.Connection, "Partition", Sequence[Entry], tables.Erased], None]
    scrub: str  # the SQL that drops what these tables still hold of deleted rows


_NO_PROJECTION = Projection("", "", lambda *_: None, "")


class Partition:
    """`serve` decrypts an entry. `find_cipher` says how a projection stores its terms."""

    def __init__(
        self,
        ledger: Ledger,
        name: str,
        kinds: Collection[str],
        deadline: float | None,
        serve: Callable[[Entry], Entry] = lambda entry: entry,
        projection: Projection = _NO_PROJECTION,
        find_cipher: Callable[[], Cipher] = lambda: CLEAR,
    ) -> None:
        self.ledger, self.kinds, self.deadline = ledger, frozenset(kinds), deadline
        self.projection, self.cipher = projection, find_cipher()
        self._serve, self._find_cipher = serve, find_cipher
        self._database = Database(f"{ledger.path}/index/{name}.db")
        self._db: sqlite3.Connection | None = None
        self._seen: Head | None = None
        self._lasting: dict[str, list[Any]] = {}
        self._catching_up = False

    @property
    def head(self) -> Head | None:
        """The head that it last caught up with."""
        return self._seen

    @property
    def is_private(self) -> bool:
        """Say whether it works on a copy, and must leave the store's files as they are."""
        return self._database.private

    @property
    def has_file(self) -> bool:
        return os.path.exists(self._database.path)

    def catch_up(self) -> None:
        self._retrying(self._catch_up)

    def stay_behind(self) -> None:
        """Answer from what has been indexed so far, until the next catch_up."""
        db = self._database.connect(self._patience())
        if self._retrying(lambda: self._progress(db)) is None:
            raise IndexBusy
        self._db, self._seen = db, None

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
        entry = as_served(self.ledger.read(Position(segment, offset), self._seen))
        if entry.id != id_:
            raise IndexWrong
        return self._serve(entry)

    def find(self, id_: str) -> Entry | None:
        # A carried record comes after the erased frame whose id it has taken.
        query = "SELECT id, segment, offset FROM frames WHERE id = ? ORDER BY seq DESC"
        found = self.rows(query, (id_,))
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
        progress, head = self._progress(db), self.ledger.head()
        sound = progress is not None and catching_up.continues(progress, self.ledger, head)
        if head is None:
            if not sound:
                db = self._database.empty(self._schema())
        elif not (sound and progress and self._is_current(progress, head)):
            db = self._advance(head)
        self._db, self._seen = db, head
        return db

    def _progress(self, db: sqlite3.Connection) -> catching_up.Progress | None:
        self.cipher = self._find_cipher()  # encryption may have been switched since the last look
        return catching_up.read_progress(db, self.projection.name + self.cipher.name)

    def _schema(self) -> str:
        return tables.schema(self.projection.schema, self.projection.name + self.cipher.name)

    def _project(self, db: sqlite3.Connection, new: Sequence[Entry], gone: tables.Erased) -> None:
        if self.projection is not _NO_PROJECTION:
            self.projection.fill(db, self, [self._serve(as_served(each)) for each in new], gone)

    def _is_current(self, progress: catching_up.Progress, head: Head) -> bool:
        return catching_up.is_current(progress, self.ledger, head, {*self.kinds, "forget"})

    def _advance(self, head: Head) -> sqlite3.Connection:
        self._database.lock(self._patience())
        try:
            db = self._database.connect(self._patience())
            head = self.ledger.head() or head  # first, so that the cipher is no older than it
            progress = self._progress(db)
            if progress is None or not catching_up.continues(progress, self.ledger, head):
                db = self._database.start_over(self._schema(), self._patience())
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA journal_mode = TRUNCATE")
            db.execute("PRAGMA secure_delete = ON")
            self._db, self._seen, self._catching_up = db, None, True
            catching_up.Run(db, head, self._project).finish(self.ledger, self.kinds, self.deadline)
            if db.execute("SELECT scrub_owed FROM progress").fetchone()[0]:
                db.executescript(self.projection.scrub)
                tables.scrub(db)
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
