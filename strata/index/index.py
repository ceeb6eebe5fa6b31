"""Find frames by id, kind, handle, time or link. Each is served from the log, checked."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice, repeat
from sqlite3 import Connection

from strata.errors import StrataError
from strata.index.partition import IndexWrong, Lane
from strata.index.selecting import Selection, selections
from strata.index.tables import EVERY, QUARTER, marks, storable
from strata.kinds import BULK, KINDS
from strata.ledger import Ledger, LedgerDamaged
from strata.record import Entry, Json

MEMORY_KINDS = frozenset({"memory", "amend", "backfill", "session"})
_LAST_CHARACTER = "\U0010ffff"

Kinds = Collection[str] | None


class MemoryLane(Lane):
    def project(self, db: Connection, entries: Sequence[Entry], stale: Sequence[str]) -> None:
        from strata.memory.labels import project

        project(db, self, entries, stale)


class Index:
    """Three files, so that no backlog of gate receipts can keep a memory hook waiting.

    A query catches up only the files that hold its kinds. `deadline` is by time.monotonic().
    """

    def __init__(self, ledger: Ledger, deadline: float | None = None) -> None:
        self.ledger = ledger
        self.memory = MemoryLane(ledger, "memory", MEMORY_KINDS, deadline)
        self._lanes = (
            self.memory,
            Lane(ledger, "main", set(KINDS) - MEMORY_KINDS - BULK, deadline),
            Lane(ledger, "bulk", BULK, deadline),
        )
        self._steady: list[set[Lane]] = []  # the lanes caught up, for each open `with`

    def steady(self) -> "Index":
        """Inside `with index.steady():` each lane is caught up once, not for every query."""
        return self

    def __enter__(self) -> "Index":
        self._steady.append(self._steady[-1] if self._steady else set())
        return self

    def __exit__(self, *_: object) -> None:
        self._steady.pop()

    def catch_up(self, kinds: Kinds = None) -> None:
        for lane in self._lanes:
            if kinds is None or not lane.kinds.isdisjoint(kinds):
                lane.catch_up()
                if self._steady:
                    self._steady[-1].add(lane)

    def stay_behind(self, lane: Lane) -> None:
        """Inside `steady`, answer from what the lane has indexed so far."""
        lane.stay_behind()
        self._steady[-1].add(lane)

    def find(self, id_: str, kinds: Kinds = None) -> Entry | None:
        found = (lane.find(storable(id_)) for lane in self._current(kinds))
        return next(filter(None, found), None)

    def get(self, id_or_prefix: str, kinds: Kinds = None) -> Entry:
        """Return the frame with this id, or with the one id that starts so. It may be erased."""
        prefix = id_or_prefix.strip().lower()
        if not 8 <= len(prefix) <= 16 or prefix.strip("0123456789abcdef"):
            from strata.secrets import mask  # a hook's ids are sound, and it need not import this

            given = mask(id_or_prefix[:1000])[:40]
            raise StrataError("bad_id", f"{given!r} is not an id. Give 8 to 16 of its hex digits.")
        query = "SELECT id, segment, offset FROM frames WHERE id BETWEEN ? AND ? LIMIT 10"
        found = []
        for lane in self._current(kinds):
            found += [(lane, row) for row in lane.rows(query, (prefix, prefix + "g"))]
            if found and len(prefix) == 16:
                break
        if not found:
            raise StrataError("unknown_id", f"No record has the id {prefix}. Check it for typos.")
        if len(found) > 1:
            raise StrataError(
                "ambiguous",
                f"Several ids start with {prefix}. Give more of it.",
                suggestions=[{"handle": row[0], "count": 1} for _, row in found],
            )
        lane, row = found[0]
        return lane.entry(*row)

    def select(
        self,
        kinds: Kinds = None,
        handles: Sequence[str] = (),
        since: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        oldest_first: bool = False,
    ) -> Iterator[Entry]:
        """Yield the frames that have every handle, newest first. Erased ones are left out."""
        chosen = self._selections(kinds, handles, since, until)
        streams = [zip(each.places(oldest_first), repeat(each)) for each in chosen]
        places = merge(*streams, key=lambda pair: pair[0], reverse=not oldest_first)
        for place, selection in islice(islice(places, offset, None), limit):
            entry = selection.lane.entry(place.id, place.segment, place.offset)
            if entry.erased:
                continue
            record = entry.record
            if (entry.time, record.kind) != (place.time, selection.kind) or any(
                handle not in record.handles for handle in handles
            ):
                raise IndexWrong
            yield entry

    def count(
        self,
        kinds: Kinds = None,
        handles: Sequence[str] = (),
        since: int | None = None,
        until: int | None = None,
    ) -> int:
        return sum(each.count() for each in self._selections(kinds, handles, since, until))

    def tally(
        self, kinds: Collection[str], since: int, until: int, handle: str | None = None
    ) -> dict[str, int]:
        """Count each kind over the whole quarter hours that the span touches, from kept sums."""
        query = (
            f"SELECT kind, sum(count) FROM quarters WHERE handle = ? AND kind IN ({marks(kinds)})"
            " AND quarter BETWEEN ? AND ? GROUP BY kind"
        )
        values = [storable(handle or EVERY), *kinds, since // QUARTER, until // QUARTER]
        counts = dict.fromkeys(kinds, 0)
        for lane in self._current(kinds):
            counts.update(lane.rows(query, values))
        return counts

    def linking_to(
        self, target: str, type: str | None = None, kinds: Kinds = None, limit: int | None = None
    ) -> Iterator[Entry]:
        """Yield the frames that link to an id or a handle, newest first."""
        streams = [lane.linking_to(target, type, kinds) for lane in self._current(kinds)]
        return islice(merge(*streams, key=lambda entry: -entry.seq), limit)

    def handles(self, prefix: str, kinds: Kinds = None, limit: int = 1000) -> list[str]:
        """Return the handles that start with `prefix`, in order."""
        wanted, start = list(kinds or KINDS), storable(prefix)
        query = (
            "SELECT DISTINCT handle FROM tallies WHERE handle BETWEEN ? AND ? AND handle != ''"
            f" AND kind IN ({marks(wanted)}) ORDER BY handle LIMIT ?"
        )
        values = [start, start + _LAST_CHARACTER, *wanted, limit]
        found = {row[0] for lane in self._current(kinds) for row in lane.rows(query, values)}
        return sorted(found)[:limit]

    def check(self) -> Json:
        """Catch up, rebuild any file that is unsound, and say what still could not be indexed."""
        try:
            for lane in self._current(None):
                if lane.damage() or lane.rows("PRAGMA quick_check") != [("ok",)]:
                    lane.discard()
                if damage := lane.damage():
                    raise LedgerDamaged(damage[0])
        except StrataError as error:
            return {"ok": False, "message": error.message}
        return {"ok": True, "message": "The index is up to date."}

    def go_private(self) -> None:
        """Go on with a copy in memory, and leave the store's files as they are."""
        for lane in self._lanes:
            lane.go_private()

    def discard(self) -> None:
        """Remove the index. The next query builds it again."""
        for lane in self._lanes:
            lane.discard()

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def _selections(
        self, kinds: Kinds, handles: Sequence[str], since: int | None, until: int | None
    ) -> list[Selection]:
        return [
            selection
            for lane in self._current(kinds)
            for selection in selections(lane, kinds or lane.kinds, handles, since, until)
        ]

    def _current(self, kinds: Iterable[str] | None) -> Iterator[Lane]:
        done = self._steady[-1] if self._steady else set()
        for lane in self._lanes:
            if kinds is None or not lane.kinds.isdisjoint(kinds):
                if lane not in done:
                    lane.catch_up()
                    done.add(lane)
                yield lane
