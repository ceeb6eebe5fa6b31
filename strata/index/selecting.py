"""Select and count one kind's frames by handle and time, without reading any others."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from strata.index.partition import Partition
from strata.index.tables import EVERY, LAST
from strata.text import storable

_FIRST_PAGE, _LARGEST_PAGE = 32, 2048


class Place(NamedTuple):
    time: int
    seq: int
    id: str
    segment: int
    offset: int


class Selection:
    def __init__(
        self,
        partition: Partition,
        kind: str,
        tallies: dict[str, int],
        since: int | None,
        until: int | None,
    ) -> None:
        self.partition, self.kind = partition, kind
        self._handles = sorted(tallies, key=tallies.__getitem__)  # start from the rarest
        self._span = since or 0, LAST if until is None else until
        whole = len(tallies) == 1 and since is None and until is None
        self._known_count = tallies[self._handles[0]] if whole else None

    def count(self) -> int:
        if self._known_count is not None:
            return self._known_count
        where, values = self._where(*self._span)
        return int(
            self.partition.rows(f"SELECT count(*) FROM handles h WHERE {where}", values)[0][0]
        )

    def places(self, oldest_first: bool) -> Iterator[Place]:
        order, beyond = ("ASC", ">") if oldest_first else ("DESC", "<")
        since, until = self._span
        last = (-1, -1) if oldest_first else (LAST, 0)
        page = _FIRST_PAGE
        while True:
            where, values = self._where(since, until)
            rows = self.partition.rows(
                "SELECT time, h.seq, id, segment, offset FROM handles h CROSS JOIN frames f"
                f" ON f.seq = h.seq WHERE {where} AND (time != ? OR h.seq {beyond} ?)"
                f" ORDER BY time {order}, h.seq {order} LIMIT ?",
                [*values, *last, page],
            )
            yield from map(Place._make, rows)
            if len(rows) < page:
                return
            last, page = rows[-1][:2], min(page * 4, _LARGEST_PAGE)
            since, until = (last[0], until) if oldest_first else (since, last[0])

    def _where(self, since: int, until: int) -> tuple[str, list[Any]]:
        also = (
            " AND EXISTS (SELECT 1 FROM handles o"
            " WHERE (o.handle, o.kind, o.time, o.seq) = (?, h.kind, h.time, h.seq))"
        )
        where = "kind = ? AND time BETWEEN ? AND ? AND handle = ?" + also * (len(self._handles) - 1)
        return where, [self.kind, since, until, *self._handles]


def selections(
    partition: Partition,
    kinds: Collection[str],
    handles: Sequence[str],
    since: int | None,
    until: int | None,
) -> list[Selection]:
    """Return a selection for each kind in which every one of the handles occurs."""
    wanted = {*map(storable, handles)} or {EVERY}
    tallies: dict[str, dict[str, int]] = {}
    for handle in wanted:
        for kind, count in partition.rows(
            "SELECT kind, count FROM tallies WHERE handle = ?", (handle,)
        ):
            tallies.setdefault(kind, {})[handle] = count
    return [
        Selection(partition, kind, counts, since, until)
        for kind, counts in tallies.items()
        if kind in kinds and len(counts) == len(wanted)
    ]
