"""Ask the index which memories have some labels, then check its answer against their frames."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from strata.index import Index, IndexWrong
from strata.index.tables import marks
from strata.ledger import LedgerDamaged
from strata.memory import labels
from strata.memory.state import FOREVER, State, fold, is_memory, load
from strata.times import now

Rank = tuple[float, int, int]
HISTORY = labels.FORMER  # as `live_at`: retired and expired memories too
EVER = labels.FORMER - 1  # as `live_at`: also those that no longer have the label
_RARITY_CAP = 500  # counting further would cost more than a poor choice of label to start from
_PAGE = 200
_ALWAYS = (0, FOREVER)
_AT_ONCE = 500  # values in one query


class Hit(NamedTuple):
    id: str
    segment: int
    offset: int
    is_linked_to: bool  # if not, its own frame is all there is to read
    rank: Rank


class Query(NamedTuple):
    groups: Sequence[Collection[str]]  # a memory needs one label of each group
    scopes: Collection[str] | None  # None is every scope
    live_at: int
    kind: str | None = None
    saved: tuple[int, int] = _ALWAYS  # the span in which it was saved, ends included

    def admits(self, state: State) -> bool:
        asks_facts = any(label.startswith(" ") for group in self.groups for label in group)
        held = labels.labels_of(state) if asks_facts else state.handles.keys()
        return (
            (self.scopes is None or state.scope in self.scopes)
            and state.live_until > self.live_at
            and self.kind in (None, state.kind)
            and self.saved[0] <= state.time <= self.saved[1]
            and (self.live_at == EVER or all(not held.isdisjoint(group) for group in self.groups))
        )


def count(index: Index, query: Query) -> int:
    first = [*query.groups[0]]
    is_plain = len(query.groups) == 1 and (query.kind, query.saved) == (None, _ALWAYS)
    if is_plain and _are_disjoint_and_counted(first):
        scoped, scopes = in_scopes(query.scopes)
        tally = f"SELECT total(count) FROM holders WHERE label IN ({marks(first)}) AND {scoped}"
        values = [*stored(index, first), *scopes, query.live_at]
        return int(index.memory.rows(f"{tally} AND live_until > ?", values)[0][0])
    where, values = _where(index, query)
    counted = "*" if all(len(group) == 1 for group in query.groups) else "DISTINCT seq"
    return int(index.memory.rows(f"SELECT count({counted}) FROM labels l {where}", values)[0][0])


def ranked(
    index: Index, query: Query, after: Rank | None = None, page: int = _PAGE
) -> Iterator[Hit]:
    """Yield what the index has, the most salient first and then the newest."""
    where, values = _where(index, query)
    order = "ORDER BY salience DESC, time DESC, l.seq DESC"
    while True:
        beyond = "AND (salience, time, seq) < (?, ?, ?)" if after else ""
        rows = index.memory.rows(
            "SELECT id, segment, offset, EXISTS (SELECT 1 FROM links WHERE target = id),"
            " salience, time, l.seq FROM"
            f" (SELECT salience, time, seq FROM labels l {where} {beyond} {order} LIMIT ?) l"
            f" CROSS JOIN frames f ON f.seq = l.seq {order}",
            [*values, *(after or ()), page],
        )
        for id_, segment, offset, is_linked_to, salience, time, seq in rows:
            if (salience, time, seq) != after:  # it may have two labels of one group
                after = salience, time, seq
                yield Hit(id_, segment, offset, is_linked_to, after)
        if len(rows) < page:
            return
        page = _PAGE


def checked(index: Index, query: Query, hit: Hit) -> State:
    state = _read(index, hit)
    if state is None or not query.admits(state):
        raise IndexWrong
    return state


def memories(
    index: Index, query: Query, page: int = _PAGE, skip: Collection[str] = ()
) -> Iterator[State]:
    """Yield the memories whose frames bear out what the index says."""
    for hit in ranked(index, query, page=page):
        try:
            state = None if hit.id in skip else _read(index, hit)
        except LedgerDamaged:
            continue  # a recall of it reports this; it must not hold up other work
        if state and query.admits(state):
            yield state


def _read(index: Index, hit: Hit) -> State | None:
    if hit.is_linked_to:
        return load(index.memory, hit.id)
    entry = index.memory.entry(hit.id, hit.segment, hit.offset)
    return fold(entry, ()) if is_memory(entry) else None


def ids_of(index: Index, seqs: Sequence[int]) -> list[str]:
    query = "SELECT id FROM frames WHERE seq = ?"
    return [id_ for seq in seqs for (id_,) in index.memory.rows(query, [seq])]


def sound(index: Index, ids: Iterable[str], scopes: Collection[str] | None) -> Iterator[State]:
    """Yield those of the memories that their frames show to be live and in these scopes."""
    for id_ in ids:
        try:
            state = load(index.memory, id_)
        except LedgerDamaged:
            continue  # a recall of it reports this; it must not hold up other work
        if state and Query([], scopes, now()).admits(state):
            yield state


def stored(index: Index, wanted: Collection[str]) -> list[str]:
    """Return labels as the index holds them."""
    return [labels.stored(label, index.memory.cipher) for label in wanted]


def in_scopes(scopes: Collection[str] | None) -> tuple[str, list[Any]]:
    """Return a condition on a row of `labels`, and its values."""
    return ("1", []) if scopes is None else (f"scope IN ({marks(scopes)})", [*scopes])


def _are_disjoint_and_counted(group: Sequence[str]) -> bool:
    if len(group) == 1:
        return labels.is_counted(group[0])
    return all(label.startswith(labels.of_scope("")) for label in group)


def _where(index: Index, query: Query) -> tuple[str, list[Any]]:
    groups = [stored(index, group) for group in query.groups]
    if len(groups) > 1:
        groups.sort(key=lambda group: _frequency(index, group))
    scoped, scopes = in_scopes(query.scopes)
    where = f"WHERE label IN ({marks(groups[0])}) AND live_until > ? AND {scoped}"
    values = [*groups[0], query.live_at, *scopes]
    if query.kind:
        where += " AND kind = ?"
        values.append(query.kind)
    if query.saved != _ALWAYS:
        where += " AND time BETWEEN ? AND ?"
        values += query.saved
    for group in groups[1:]:
        where += (
            " AND EXISTS (SELECT 1 FROM labels o INDEXED BY labels_by_memory"
            f" WHERE o.seq = l.seq AND o.label IN ({marks(group)}) AND o.live_until > ?)"
        )
        values += [*group, query.live_at]
    return where, values


def _frequency(index: Index, group: Collection[str]) -> int:
    some = f"SELECT 1 FROM labels WHERE label IN ({marks(group)}) LIMIT {_RARITY_CAP}"
    return int(index.memory.rows(f"SELECT count(*) FROM ({some})", [*group])[0][0])


def in_use(index: Index, wanted: Collection[str]) -> set[str]:
    """Return those of the labels that some memory has, or once had."""
    by_stored = dict(zip(stored(index, wanted), wanted, strict=True))
    every, found = [*by_stored], set()
    for start in range(0, len(every), _AT_ONCE):
        some = every[start : start + _AT_ONCE]
        rows = f"VALUES {','.join(['(?)'] * len(some))}"
        query = f"SELECT * FROM ({rows}) WHERE EXISTS (SELECT 1 FROM labels WHERE label = column1)"
        found |= {by_stored[label] for (label,) in index.memory.rows(query, some)}
    return found
