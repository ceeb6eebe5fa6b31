"""Recall is exact: the memories that have every handle, the most salient first, then the newest."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from strata.errors import StrataError
from strata.index import Index
from strata.ledger import LedgerDamaged
from strata.memory import aliases, finding, labels, lookup
from strata.memory.context import Context
from strata.memory.handles import key_of, looks_like_id
from strata.memory.lookup import Query, Rank
from strata.memory.misses import miss
from strata.memory.scopes import locate
from strata.memory.showing import described, shown
from strata.memory.state import FOREVER, State, load
from strata.record import Json
from strata.times import now


class Asked(NamedTuple):
    handles: Sequence[str]
    scope: str | None
    history: bool
    as_of: int | None
    limit: int
    cursor: str | None


def recall(context: Context, asked: Asked) -> Json:
    index, scopes = context.index, context.scopes(asked.scope)
    live_at = lookup.HISTORY if asked.history else now()
    if not asked.handles:
        return _overview(context, asked, scopes, live_at)
    ids = {h: id_ for h in asked.handles if looks_like_id(h) and (id_ := _memory_id(context, h))}
    names = [handle for handle in asked.handles if handle not in ids]
    groups = [aliases.same_as(index, key_of(name), asked.as_of or FOREVER) for name in names]
    if ids:
        return _by_id(context, asked, set(ids.values()), groups)
    query = Query(groups, scopes, live_at)
    answer = _page(context, asked, query)
    if not answer["total"]:
        hint = miss(context, names, query)
        answer["hint"] = hint if asked.as_of is None else "No memory matched at that time."
    return answer


def about(index: Index, cwd: str, handle: str, limit: int) -> list[State]:
    """Return the live memories that have a handle, as seen from a folder."""
    index.catch_up(["memory"])
    group = aliases.same_as(index, key_of(handle.encode(errors="replace").decode()))
    query = Query([group], locate(index, cwd).visible, now())
    return list(islice(lookup.memories(index, query, limit), limit))


def todos(context: Context, scope: str | None, limit: int) -> Json:
    query = Query([[labels.DUE]], context.scopes(scope), now())
    states = sorted(lookup.memories(context.index, query), key=lambda state: state.due or 0)
    return {"total": len(states), "memories": shown(context, states[:limit])}


def offset_in(cursor: str | None) -> int:
    if cursor is not None and not (cursor.isdecimal() and len(cursor) < 10):
        raise _bad_cursor()
    return int(cursor or 0)


def _overview(context: Context, asked: Asked, scopes: Collection[str] | None, live_at: int) -> Json:
    """With no handle, list the handles; and for a scope or the past, page through the memories."""
    index = context.index
    if asked.scope is None and asked.as_of is None and not asked.history:
        page = finding.listing(index, "", scopes, asked.limit, offset_in(asked.cursor))
        return page | {"memories": []}
    handles = [] if asked.cursor else finding.listing(index, "", scopes, asked.limit, 0)["handles"]
    answer = _page(context, asked, finding.whole(index, scopes, live_at)) | {"handles": handles}
    if not answer["total"] and (others := finding.every_scope(index)):
        answer["hint"] = f"The scopes that hold memories are: {', '.join(others)}."
    return answer


def _memory_id(context: Context, text: str) -> str | None:
    """Return the id that `text` starts, unless it is a handle that only looks like one."""
    index, prefix = context.index, text.lower()
    query = "SELECT id FROM frames WHERE id BETWEEN ? AND ? LIMIT 10"
    ids: list[str] = [id_ for (id_,) in index.memory.rows(query, (prefix, prefix + "g"))]
    if not ids or (len(prefix) < 16 and lookup.in_use(index, [prefix])):
        return None
    if len(ids) > 1:
        index.get(prefix, ["memory"])  # refuses it as ambiguous
    return ids[0]


def _by_id(context: Context, asked: Asked, ids: set[str], groups: list[list[str]]) -> Json:
    """An id reaches its memory in any scope, live or not."""
    id_, as_of = min(ids), FOREVER if asked.as_of is None else asked.as_of
    state = load(context.index.memory, id_, as_of)
    if state is None:
        try:
            state = context.memory(id_)
        except StrataError as error:
            raise StrataError("unknown_handle", error.message, suggestions=[]) from None
    fits = (
        len(ids) == 1 and state.time <= as_of and Query(groups, None, lookup.HISTORY).admits(state)
    )
    return _answer(context, asked, [state] if fits else [], int(fits), None)


def _page(context: Context, asked: Asked, query: Query) -> Json:
    if asked.as_of is not None:
        return _page_as_of(context, asked, query, asked.as_of)
    index, limit = context.index, asked.limit
    hits = list(islice(lookup.ranked(index, query, _rank_in(asked.cursor), limit + 1), limit + 1))
    states, damaged = [], []
    for hit in hits[:limit]:
        try:
            states.append(lookup.checked(index, query, hit))
        except LedgerDamaged as damage:
            damaged.append(damage)
    is_whole = len(hits) <= limit
    if damaged and not states and is_whole:
        raise damaged[0]
    total = len(hits) if is_whole and not asked.cursor else lookup.count(index, query)
    answer = _answer(context, asked, states, total, None if is_whole else hits[limit - 1].rank)
    causes = [damage.cause for damage in damaged] + index.memory.damage()
    return answer | ({"damaged": causes} if causes else {})


def _page_as_of(context: Context, asked: Asked, query: Query, as_of: int) -> Json:
    """The index ranks by today's salience, so every candidate is read as it then stood."""
    index, after = context.index, _rank_in(asked.cursor)
    then = query._replace(live_at=lookup.HISTORY if asked.history else as_of)
    candidates = lookup.ranked(index, query._replace(live_at=lookup.EVER))
    loaded = (load(index.memory, hit.id, as_of) for hit in candidates if hit.rank[1] <= as_of)
    states = [state for state in loaded if state and then.admits(state)]
    rest = [state for state in states if after is None or state.rank < after]
    page = sorted(rest, key=lambda state: state.rank, reverse=True)[: asked.limit]
    last = page[-1].rank if len(rest) > len(page) else None
    return _answer(context, asked, page, len(states), last)


def _answer(
    context: Context, asked: Asked, states: list[State], total: int, last: Rank | None
) -> Json:
    as_of = asked.as_of
    memories = shown(context, states) if as_of is None else [described(s, as_of) for s in states]
    return {"total": total, "memories": memories, "cursor": last and "_".join(map(repr, last))}


def _rank_in(cursor: str | None) -> Rank | None:
    if cursor is None:
        return None
    try:
        salience, time, seq = cursor.split("_")
        rank = float(salience), int(time), int(seq)
    except ValueError:
        raise _bad_cursor() from None
    if not all(abs(part) < FOREVER for part in rank):
        raise _bad_cursor()
    return rank


def _bad_cursor() -> StrataError:
    return StrataError("bad_cursor", "That is not a cursor. Pass the last answer's, or none.")
