"""The ledger as its users see it. Appending imports only what appending needs."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from strata.errors import StrataError
from strata.kinds import PERMANENT
from strata.ledger import lock
from strata.ledger.errors import LedgerDamaged, LedgerRewound, unwritable
from strata.ledger.format import segments
from strata.ledger.format.frames import HEADER_SIZE
from strata.ledger.format.head import Head
from strata.ledger.log_files import LOG, READY, LogFiles, has_log
from strata.ledger.writer import Draft, Writer, draft
from strata.record import Entry, Position, Record
from strata.store import store_path
from strata.times import now

if TYPE_CHECKING:
    from strata.ledger.reader import Reader


class Ledger:
    """The log in a store, which is created by the first write. Any process may append.

    A writer waits `timeout` seconds for the append lock. Readers take no lock and write nothing.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, timeout: float = 5) -> None:
        self.path = store_path(path)
        self.timeout = timeout
        self.files = LogFiles(f"{self.path}/{LOG}")
        self._opened: Reader | None = None

    def append(self, *records: Record) -> list[Entry]:
        """Write `records` as one commit. When this returns they are synced and signed."""
        with self.transaction() as transaction:
            for record in records:
                transaction.add(record)
        return transaction.entries

    def transaction(self) -> "Transaction":
        return Transaction(self)

    def erase(self, *targets: Entry | str) -> Entry:
        """Erase these records for good, and return the forget frame that names them."""
        with self.transaction() as transaction:
            transaction.erase(*targets)
        return transaction.entries[0]

    def head(self) -> Head | None:
        """Return the signed head, checked; None if nothing was ever written."""
        return self._reader().head() if has_log(self.path) else None

    def require_head(self) -> Head:
        if head := self.head():
            return head
        raise StrataError(
            "no_ledger",
            f"Nothing has been written to {self.path} yet. Run `strata init` first.",
        )

    def read(self, position: Position, head: Head | None = None) -> Entry:
        """Return a checked entry. A `head` that was just read, and covers it, saves a read."""
        return self._reader().read(position, head)

    def entries(
        self,
        kinds: Iterable[str] | None = None,
        since: int | None = None,
        after: Entry | Position | None = None,
        on_damage: Callable[[LedgerDamaged], None] | None = None,
    ) -> Iterator[Entry]:
        """Yield checked entries, oldest first, up to the signed head.

        Damage is raised, or else given to `on_damage` and passed over. If `after` is an Entry
        that the log no longer holds, LedgerRewound is raised.
        """
        from strata.ledger.reader import refuse

        if has_log(self.path):
            yield from self._reader().entries(kinds, since, after, on_damage or refuse)
        elif isinstance(after, Entry):
            raise LedgerRewound(after.seq)

    def holds(self, position: Position, frame_hash: str) -> bool:
        """Say whether the signed log still has this frame there, by its header alone."""
        head = self.head()
        frame = self._reader().header(head, position) if head else None
        return frame is not None and frame.hash.hex() == frame_hash

    def _reader(self) -> "Reader":
        if not self._opened:
            from strata.ledger.reader import Reader

            self._opened = Reader(self.files)
        return self._opened


class Transaction:
    """Holds the append lock, so that what is read inside it stays true, and commits on exit."""

    def __init__(self, ledger: Ledger) -> None:
        self.entries: list[Entry] = []
        self._ledger = ledger
        self._records: list[Record] = []
        self._drafts: list[Draft] = []
        self._size = 0

    def __enter__(self) -> "Transaction":
        self._session = Writing(self._ledger)
        self._writer = self._session.__enter__()
        return self

    def add(self, record: Record) -> str:
        """Add a record to the commit, and return its id."""
        if record.kind == "forget":
            raise StrataError("bad_record", "A forget frame is written by erase(). Call that.")
        return self._add(record)

    def erase(self, *targets: Entry | str, note: Mapping[str, Any] | None = None) -> str:
        """Add a forget frame, with `note` in its data, and return its id. Entries save a search."""
        from strata.ledger.erasure import forget_record

        if any(record.kind == "forget" for record in self._records):
            raise StrataError("bad_record", "A commit erases once. Name all targets in one call.")
        found = {entry.id: (entry.position[0], entry.position[1]) for entry in self._find(targets)}
        head = self._writer.head
        return self._add(
            forget_record(found, (head.forget_segment, head.forget_offset), note or {})
        )

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            if error is None and self._drafts:
                self._commit()
        except OSError as failure:
            raise unwritable(failure, self._ledger.path) from failure
        finally:
            self._session.release()

    def _add(self, record: Record) -> str:
        made = draft(record, now())
        size = self._size + HEADER_SIZE + len(made.body)
        if size > segments.MAX_COMMIT:
            limit = segments.MAX_COMMIT >> 20
            raise StrataError("too_large", f"A commit may hold {limit} MiB. Save it in parts.")
        self._size = size
        self._records.append(record)
        self._drafts.append(made)
        return made.commitment[:8].hex()

    def _commit(self) -> None:
        frames = self._writer.commit(self._drafts)
        segment = self._writer.head.segment
        self.entries = [
            Entry(f.id, f.hash.hex(), f.seq, f.time, Position(segment, f.offset), record)
            for f, record in zip(frames, self._records, strict=True)
        ]

    def _find(self, targets: tuple[Entry | str, ...]) -> list[Entry]:
        ledger = self._ledger
        given = [each for each in targets if isinstance(each, Entry)]
        found = [entry for entry in given if ledger.holds(entry.position, entry.hash)]
        missing = {each.id if isinstance(each, Entry) else each for each in targets}
        missing -= {entry.id for entry in found}
        if missing:
            found += [
                each for each in ledger.entries(on_damage=lambda _: None) if each.id in missing
            ]
        if absent := sorted(missing - {entry.id for entry in found}):
            raise StrataError("unknown_id", f"No record has the id {absent[0]!r}. Give a whole id.")
        for entry in found:
            if entry.record.kind in PERMANENT:
                raise StrataError(
                    "not_erasable",
                    f"{entry.id} is a {entry.record.kind} frame, which holds no user text and "
                    "cannot be erased. Leave it out.",
                )
        return found


class Writing:
    """`with Writing(ledger) as writer:` takes the lock and opens the log, creating it if new."""

    def __init__(self, ledger: Ledger) -> None:
        self._store, self._timeout = ledger.path, ledger.timeout
        self._lock: int | None = None

    def __enter__(self) -> Writer:
        store, folder = self._store, f"{self._store}/{LOG}"
        try:
            self._lock = lock.acquire(store, self._timeout)
            if not os.path.isdir(folder) or os.path.isdir(f"{store}/{READY}"):
                from strata.ledger.building import ensure_log

                ensure_log(store)
            return Writer(store, folder)
        except BaseException as error:
            self.__exit__(None, error, None)
            raise

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.release()
        if isinstance(error, OSError):
            raise unwritable(error, self._store) from error

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
