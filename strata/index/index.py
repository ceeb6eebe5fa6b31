"""Find frames by id, kind, handle, time or link. Each is served from the log, checked."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice, repeat

from strata.errors import StrataError
from strata.index.decrypting import Decrypter
from strata.index.partition import IndexWrong, Partition, Projection
from strata.index.selecting import Selection, selections
from strata.index.tables import EVERY, QUARTER, marks
from strata.kinds import BULK, KINDS
from strata.ledger import Ledger, LedgerDamaged
from strata.record import Entry, Json
from strata.text import storable

MEMORY_KINDS = frozenset({"memory", "amend", "backfill", "session"})
_LAST_CHARACTER = "\U0010ffff"

Kinds = Collection[str] | None


class Index:
    """Several files, so that no backlog of gate receipts can keep a memory hook waiting.

    A query catches up only the files that hold its kinds. `deadline` is by time.monotonic().
    """

    def __init__(self, ledger: Ledger, deadline: float | None = None) -> None:
        self.ledger, self._deadline = ledger, deadline
        self.decrypter = Decrypter(ledger, deadline)
        self.memory = self._memory_frames = Partition(
            ledger, "memory-frames", MEMORY_KINDS, deadline, self.decrypter.serve
        )
        self._others = (
            Partition(ledger, "main", set(KINDS) - MEMORY_KINDS - BULK, deadline),
            Partition(ledger, "bulk", BULK, deadline),
        )
        self._is_private = False
        self._steady: list[set[Partition]] = []  # the partitions caught up, for each open `with`

    @property
    def _partitions(self) -> tuple[Partition, ...]:
        main, bulk = self._others
        return main, self.memory, bulk

    def project_memory(self, projection: Projection) -> None:
        """From now on, find memory's frames in the file that also has the projection's tables.

        That file needs the key if memory is encrypted. Until this is called, no query does.
        """
        if self.memory.projection is projection:
            return
        self.memory = Partition(
            self.ledger, "memory", MEMORY_KINDS, self._deadline, self.decrypter.serve, projection,
            self.decrypter.cipher,
        )  # fmt: skip
        if self._is_private:
            self.memory.go_private()

    def drop_erased(self, only_memory: bool) -> None:
        """Catch up the files that exist, so that none keeps a piece of what was just erased."""
        for partition in (self.memory, self._memory_frames) if only_memory else self._files():
            if partition.has_file:
                partition.catch_up()

    def steady(self) -> "Index":
        """Inside `with index.steady():` each partition is caught up once, not for every query."""
        return self

    def __enter__(self) -> "Index":
        self._steady.append(self._steady[-1] if self._steady else set())
        return self

    def __exit__(self, *_: object) -> None:
        self._steady.pop()

    def catch_up(self, kinds: Kinds = None) -> None:
        for partition in self._partitions:
            if kinds is None or not partition.kinds.isdisjoint(kinds):
                partition.catch_up()
                if self._steady:
                    self._steady[-1].add(partition)

    def stay_behind(self, partition: Partition) -> None:
        """Inside `steady`, answer from what the partition has indexed so far."""
        partition.stay_behind()
        self._steady[-1].add(partition)

    def find(self, id_: str, kinds: Kinds = None) -> Entry | None:
        found = (partition.find(storable(id_)) for partition in self.partitions(kinds))
        return next(filter(None, found), None)

    def get(self, id_or_prefix: str, kinds: Kinds = None) -> Entry:
        """Return the frame with this id, or with the one id that starts so. It may be erased."""
        prefix = id_or_prefix.strip().lower()
        if not 8 <= len(prefix) <= 16 or prefix.strip("0123456789abcdef"):
            from strata.secrets import mask  # a hook's ids are sound, and it need not import this

            given = mask(id_or_prefix[:1000])[:40]
            raise StrataError("bad_id", f"{given!r} is not an id. Give 8 to 16 of its hex digits.")
        query = (
            "SELECT id, segment, offset, max(seq) FROM frames"
            " WHERE id BETWEEN ?1 AND ?2 OR carrier BETWEEN ?1 AND ?2 GROUP BY +id LIMIT 10"
        )
        found = []
        for partition in self.partitions(kinds):
            found += [(partition, row) for row in partition.rows(query, (prefix, prefix + "g"))]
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
        partition, row = found[0]
        return partition.entry(*row[:3])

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
            entry = selection.partition.entry(place.id, place.segment, place.offset)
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
        for partition in self.partitions(kinds):
            counts.update(partition.rows(query, values))
        return counts

    def linking_to(
        self, target: str, type: str | None = None, kinds: Kinds = None, limit: int | None = None
    ) -> Iterator[Entry]:
        """Yield the frames that link to an id or a handle, newest first."""
        streams = [
            partition.linking_to(target, type, kinds) for partition in self.partitions(kinds)
        ]
        return islice(merge(*streams, key=lambda entry: -entry.seq), limit)

    def handles(self, prefix: str, kinds: Kinds = None, limit: int = 1000) -> list[str]:
        """Return the handles that start with `prefix`, in order."""
        wanted, start = list(kinds or KINDS), storable(prefix)
        query = (
            "SELECT DISTINCT handle FROM tallies WHERE handle BETWEEN ? AND ? AND handle != ''"
            f" AND kind IN ({marks(wanted)}) ORDER BY handle LIMIT ?"
        )
        values = [start, start + _LAST_CHARACTER, *wanted, limit]
        found = {
            row[0] for partition in self.partitions(kinds) for row in partition.rows(query, values)
        }
        return sorted(found)[:limit]

    def check(self) -> Json:
        """Catch up, rebuild any file that is unsound, and say what still could not be indexed."""
        try:
            for partition in self.partitions(None):
                if partition.damage() or partition.rows("PRAGMA quick_check") != [("ok",)]:
                    partition.discard()
                if damage := partition.damage():
                    raise LedgerDamaged(damage[0])
        except StrataError as error:
            return {"ok": False, "message": error.message}
        return {"ok": True, "message": "The index is up to date."}

    def go_private(self) -> None:
        """Go on with a copy in memory, and leave the store's files as they are."""
        self._is_private = True
        for partition in self._files():
            partition.go_private()

    def discard(self) -> None:
        """Remove the index. The next query builds it again."""
        for partition in self._files() - {self.memory, self._memory_frames}:
            partition.discard()
        self.discard_memory()

    def discard_memory(self) -> None:
        """Remove both files that index memory's frames. That needs no key."""
        for partition in (self.memory, self._memory_frames):
            partition.close()
        for name in ("memory", "memory-frames"):
            Partition(self.ledger, name, (), self._deadline).discard()

    def close(self) -> None:
        for partition in self._files():
            partition.close()

    def _files(self) -> set[Partition]:
        return {*self._partitions, self._memory_frames, self.decrypter.partition}

    def _selections(
        self, kinds: Kinds, handles: Sequence[str], since: int | None, until: int | None
    ) -> list[Selection]:
        return [
            selection
            for partition in self.partitions(kinds)
            for selection in selections(partition, kinds or partition.kinds, handles, since, until)
        ]

    def partitions(self, kinds: Iterable[str] | None = None) -> Iterator[Partition]:
        """Yield the partitions that hold these kinds, each caught up."""
        done = self._steady[-1] if self._steady else set()
        for partition in self._partitions:
            if kinds is None or not partition.kinds.isdisjoint(kinds):
                if partition not in done:
                    partition.catch_up()
                    done.add(partition)
                yield partition
