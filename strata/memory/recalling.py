"""Recall is exact: the memories that have every handle, the most salient first, then the newest."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from strata.errors import StrataError
from strata.index import Index
from strata.index.sessions import RECEIPTS
from strata.ledger import LedgerDamaged
from strata.memory import aliases, filing, finding, labels, lookup, places
from strata.memory.context import Context
from strata.memory.handles import PATH_TYPES, key_of, looks_like_id, name_of, type_of
from strata.memory.lookup import Query, Rank
from strata.memory.misses import miss
from strata.memory.results import RecallPage, Todos
from strata.memory.scopes import locate
from strata.memory.showing import described, shown
from strata.memory.state import FOREVER, State, load
from strata.repository import main_root
from strata.secrets import mask
from strata.text import shorten, storable
from strata.times import now


class Filters(NamedTuple):
    kind: str | None = None
    since: int | None = None
    until: int | None = None
    session: str | None = None
    pinned: bool = False
    inbox: bool = False

    def checked(self) -> "Filters":
        if self.since is not None and self.until is not None and self.since > self.until:
            raise StrataError("bad_argument", "`since` is later than `until`. Swap them.")
        return self


class Asked(NamedTuple):
    handles: Sequence[str]
    scope: str | None
    history: bool
    as_of: int | None
    limit: int
    cursor: str | None
    filters: Filters


def recall(context: Context, asked: Asked) -> RecallPage:
    index, scopes = context.index, context.scopes(asked.scope)
    live_at = lookup.HISTORY if asked.history else now()
    if session := asked.filters.session:
        filters = asked.filters._replace(session=_session_named(context, session))
        asked = asked._replace(filters=filters)
    if not asked.handles:
        return _overview(context, asked, scopes, live_at)
    ids = {h: id_ for h in asked.handles if looks_like_id(h) and (id_ := _memory_id(context, h))}
    names = [handle for handle in asked.handles if handle not in ids]
    groups = [keys_for(index, context.cwd, name, asked.as_of or FOREVER) for name in names]
    query = Query(groups, scopes, live_at)
    narrowed = _narrowed(query, asked.filters)
    if ids:
        return _by_id(context, asked, set(ids.values()), narrowed)
    answer = _page(context, asked, narrowed)
    if not answer["total"]:
        is_filtered_out = narrowed != query and lookup.count(index, query)
        hint = _why_none(index, asked.filters) if is_filtered_out else miss(context, names, query)
        answer["hint"] = hint if asked.as_of is None else "No memory matched at that time."
    return answer


def keys_for(index: Index, cwd: str, handle: str, as_of: int = FOREVER) -> list[str]:
    """Return the keys that a handle stands for: its own, a path's other spellings, and aliases."""
    key = key_of(handle)
    type_ = type_of(key)
    paths = places.spellings_of(name_of(key), cwd) if type_ in PATH_TYPES else []
    keys = dict.fromkeys([key, *(f"{type_}:{storable(path)}" for path in paths)])
    return list({same: None for each in keys for same in aliases.same_as(index, each, as_of)})


def about(index: Index, cwd: str, handle: str, limit: int) -> list[State]:
    """Return the live memories that have a handle, as seen from a folder."""
    filing.attach(index)
    index.catch_up(["memory"])
    group = keys_for(index, cwd, handle.encode(errors="replace").decode())
    query = Query([group], locate(index, cwd).visible, now())
    return list(islice(lookup.memories(index, query, limit), limit))


def todos(context: Context, scope: str | None, limit: int) -> Todos:
    query = Query([[labels.DUE]], context.scopes(scope), now())
    states = sorted(lookup.memories(context.index, query), key=lambda state: state.due or 0)
    return {"total": len(states), "memories": shown(context, states[:limit])}


def offset_in(cursor: str | None) -> int:
    if cursor is not None and not (cursor.isdecimal() and len(cursor) < 10):
        raise _bad_cursor()
    return int(cursor or 0)


def _overview(
    context: Context, asked: Asked, scopes: Collection[str] | None, live_at: int
) -> RecallPage:
    """With no handle, list the handles; and for a scope, a filter or the past, the memories."""
    index, is_filtered = context.index, asked.filters != Filters()
    if asked.scope is None and asked.as_of is None and not asked.history and not is_filtered:
        page = finding.listing(index, "", scopes, asked.limit, offset_in(asked.cursor))
        answer = RecallPage(
            total=page["total"], handles=page["handles"], cursor=page["cursor"], memories=[]
        )
        if not page["total"] and lookup.count(index, finding.whole(index, scopes, live_at)):
            answer["hint"] = "No memory here has a handle yet. `strata recall --inbox` lists them."
        return answer
    everything = finding.whole(index, scopes, live_at)
    answer = _page(context, asked, _narrowed(everything, asked.filters))
    is_listed = not (asked.cursor or is_filtered)
    answer["handles"] = (
        finding.listing(index, "", scopes, asked.limit, 0)["handles"] if is_listed else []
    )
    if not answer["total"] and is_filtered and lookup.count(index, everything):
        answer["hint"] = _why_none(index, asked.filters)
    elif not answer["total"] and (others := finding.every_scope(index)):
        answer["hint"] = f"The scopes that hold memories are: {', '.join(others)}."
    return answer


def _narrowed(query: Query, filters: Filters) -> Query:
    facts = [labels.PINNED] * filters.pinned + [labels.INBOX] * filters.inbox
    if filters.session:
        facts.append(labels.of_session(filters.session))
    saved = filters.since or 0, FOREVER if filters.until is None else filters.until
    groups = [*query.groups, *([fact] for fact in facts)]
    return query._replace(groups=groups, kind=filters.kind, saved=saved)


def _why_none(index: Index, filters: Filters) -> str:
    if filters.session and not lookup.in_use(index, [labels.of_session(filters.session)]):
        name = shorten(mask(filters.session), 80)
        return f"No memory was saved by a session {name}. `strata sessions` lists the sessions."
    return "Memories are there, but none passes these filters. Recall with fewer."


def _session_named(context: Context, name: str) -> str:
    """Return the session that is `last`, or whose id starts so. It need have saved nothing."""
    if name == "last":
        return _last_session(context)
    label = labels.of_session(name)
    query = "SELECT DISTINCT label FROM labels WHERE label BETWEEN ? AND ? ORDER BY label LIMIT 2"
    found = [each for (each,) in context.index.memory.rows(query, [label, label + "\U0010ffff"])]
    if len(found) > 1 and label not in found:
        raise StrataError("ambiguous", f"Several sessions' ids start with {name}. Give more of it.")
    return str(found[0]).removeprefix(labels.of_session("")) if found else name


def _last_session(context: Context) -> str:
    """Return the session that last made a call in this project, or saved a memory seen here."""
    index, project = context.index, main_root(context.cwd) or context.cwd
    calls = "SELECT latest, session FROM sessions WHERE project = ? ORDER BY latest DESC LIMIT 1"
    scoped, scopes = lookup.in_scopes({locate(index, context.cwd).scope})
    saves = (
        "SELECT time, label FROM labels WHERE label >= ' session:' AND label < ' session;'"
        f" AND {scoped} ORDER BY time DESC LIMIT 1"
    )
    rows = index.memory.rows(saves, scopes)
    for partition in index.partitions(RECEIPTS):
        rows += partition.rows(calls, [storable(f"project:{project}")])
    if not rows:
        raise StrataError("unknown_session", "No session has worked here yet. Leave out `session`.")
    return str(max(rows)[1]).partition(":")[2]


def _memory_id(context: Context, text: str) -> str | None:
    """Return the id that `text` starts, unless it is a handle that only looks like one."""
    index, prefix = context.index, text.lower()
    query = "SELECT DISTINCT id FROM frames WHERE id BETWEEN ? AND ? LIMIT 10"
    ids: list[str] = [id_ for (id_,) in index.memory.rows(query, (prefix, prefix + "g"))]
    if not ids or (len(prefix) < 16 and lookup.in_use(index, [prefix])):
        return None
    if len(ids) > 1:
        index.get(prefix, ["memory"])  # refuses it as ambiguous
    return ids[0]


def _by_id(context: Context, asked: Asked, ids: set[str], query: Query) -> RecallPage:
    """An id reaches its memory in any scope, live or not."""
    id_, as_of = min(ids), FOREVER if asked.as_of is None else asked.as_of
    state = load(context.index.memory, id_, as_of)
    if state is None:
        try:
            state = context.memory(id_)
        except StrataError as error:
            raise StrataError("unknown_handle", error.message, suggestions=[]) from None
    fits = (
        len(ids) == 1
        and state.time <= as_of
        and query._replace(scopes=None, live_at=lookup.HISTORY).admits(state)
    )
    return _answer(context, asked, [state] if fits else [], int(fits), None)


def _page(context: Context, asked: Asked, query: Query) -> RecallPage:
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
    return answer | {"damaged": causes} if causes else answer


def _page_as_of(context: Context, asked: Asked, query: Query, as_of: int) -> RecallPage:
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
) -> RecallPage:
    as_of = asked.as_of
    memories = (
        shown(context, states, asked.scope)
        if as_of is None
        else [described(s, as_of) for s in states]
    )
    cursor = "_".join(map(repr, last)) if last else None
    return {"total": total, "memories": memories, "cursor": cursor}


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
