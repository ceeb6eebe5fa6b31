"""The Memory view, and the page of one memory."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import islice

from strata.causes.nodes import node_of
from strata.errors import StrataError
from strata.memory import Memory, labels, lint, lookup
from strata.memory.arguments import MAX_PAGE
from strata.memory.backfill import RUN
from strata.memory.handles import looks_like_id
from strata.memory.results import RecallPage
from strata.memory.showing import described
from strata.memory.state import KINDS, is_memory, receipt_of
from strata.record import Entry, Json
from strata.times import format_time, now
from strata_cli.dashboard.paging import Page, Query
from strata_cli.views.reading import ForgivingIndex

_FEW = 10
_CARDS = 20


def memory(index: ForgivingIndex, query: Query) -> Json:
    """Show memories with the start of each list beside them, or one of those lists in full."""
    memories, shown = Memory(index), query.get("show")
    scopes = {s["scope"]: f"{s['scope']} ({s['count']:,})" for s in memories.scopes()["scopes"]}
    facts: Json = {"scopes": scopes, "kinds": {kind: kind for kind in KINDS}}
    if shown:
        if shown not in _LISTS:
            raise StrataError("bad_argument", f"Choose a list from {', '.join(_LISTS)}.")
        return facts | {"lists": {shown: _LISTS[shown](index, query, Page.asked_for(query))}}
    few = Page(1, _FEW)
    lists = {
        name: index.attempt(partial(read, index, query, few), few) for name, read in _LISTS.items()
    }
    page, words = Page.asked_for(query, _CARDS), query.get("find", "").strip()
    found = _found(memories, words, query, page) if words else _recalled(memories, query, page)
    raised = {each["id"]: _changes_to(index, each["id"], Page(1, 1)) for each in found["page"].rows}
    return facts | found | {"lists": lists, "raised": raised}


def one_memory(index: ForgivingIndex, entry: Entry, query: Query) -> Json:
    """Show a memory with all that is recorded about it, and about it and others."""
    recalled = Memory(index).recall(entry.id, scope="all")["memories"][0]
    linking = lookup.Query([[labels.of_link(entry.id)]], None, lookup.HISTORY)
    sources = [
        {"type": link.type, "id": other.id}
        for other in lookup.memories(index, linking)
        for link in other.links
        if link.target == entry.id
    ]
    runs = index.linking_to(entry.id, "trigger", ["backfill"])
    caused = [
        change for run in runs for change in index.linking_to(run.id, "part_of", ["backfill"])
    ]
    return {
        "memory": {**recalled, "linked_from": sources},
        "changes": _changes_to(index, entry.id, Page(1, sys.maxsize)),
        "caused": _described(index, Page.asked_for(query).of(caused)),
        "amendments": [
            node_of(each).to_json() for each in index.linking_to(entry.id, "amends", ["amend"])
        ],
    }


def _scope(query: Query) -> str:
    return query.get("scope") or "all"


def _recall(memories: Memory, query: Query, *handles: str, cursor: str | None = None) -> RecallPage:
    return memories.recall(
        *handles,
        *filter(None, [query.get("handle")]),
        scope=_scope(query),
        kind=query.get("kind") or None,
        pinned=bool(query.get("pinned")),
        history=bool(query.get("history")),
        limit=_CARDS,
        cursor=cursor,
    )


def _recalled(memories: Memory, query: Query, page: Page) -> Json:
    try:
        found = _recall(memories, query, cursor=query.get("cursor"))
    except StrataError as error:
        return {"page": page, "hint": error.message, **error.details}
    listed = page.holding(found["total"], found["memories"])
    return {"page": listed, "cursor": found.get("cursor"), "hint": found.get("hint")}


def _found(memories: Memory, words: str, query: Query, page: Page) -> Json:
    """Return the memories that have the words or the id, and fit the other filters."""
    found = memories.find(words, scope=_scope(query), limit=MAX_PAGE)
    ids = [match["id"] for match in found["matches"]]
    is_id = looks_like_id(words) and _has_id(memories, words)
    fitting = [
        m for id_ in ([words] if is_id else ids) for m in _recall(memories, query, id_)["memories"]
    ]
    named = [each for each in found["handles"] if words.casefold() in each["handle"].casefold()]
    return {
        "page": page.of(fitting),
        "suggestions": [] if is_id else named[:_FEW],
        "unlisted": 0 if is_id else found["total"] - len(ids),
        "hint": "No memory has those words. Try others.",
    }


def _has_id(memories: Memory, text: str) -> bool:
    try:
        return is_memory(memories.index.get(text, ["memory"]))
    except StrataError as error:
        if error.code == "ambiguous":
            raise
        return False


def _due(index: ForgivingIndex, query: Query, page: Page) -> Page:
    dated = lookup.Query([[labels.DUE]], _scopes(query), now())
    states = sorted(lookup.memories(index, dated), key=lambda state: state.due or 0)
    return page.holding(len(states), [described(state, now()) for state in page.of(states).rows])


def _scopes(query: Query) -> list[str] | None:
    return None if _scope(query) == "all" else [_scope(query)]


def _conflicts(index: ForgivingIndex, query: Query, page: Page) -> Page:
    scope = _scope(query)
    found = lint.conflicts(index)
    return page.of([each for each in found if scope in ("all", *(s.scope for s in each.states))])


def _handles(index: ForgivingIndex, query: Query, page: Page) -> Page:
    found = Memory(index).handles(scope=_scope(query), limit=page.size, cursor=str(page.offset))
    return page.holding(found["total"], found["handles"])


def _changes(index: ForgivingIndex, query: Query, page: Page) -> Page:
    """A run of backfill is one frame, and one more for each memory that it changed."""
    total = index.count(["backfill"]) - index.count(["backfill"], [RUN])
    changes = (entry for entry in index.select(["backfill"]) if RUN not in entry.record.handles)
    return _described(index, page.holding(total, list(islice(changes, page.offset, page.end))))


def _changes_to(index: ForgivingIndex, id_: str, page: Page) -> Page:
    return _described(index, page.of(list(index.linking_to(id_, "adjusts", ["backfill"]))))


def _described(index: ForgivingIndex, page: Page) -> Page:
    def describe(change: Entry) -> Json:
        undone = any(index.linking_to(receipt_of(change), "undoes", ["backfill"]))
        return {**change.record.data, "time": format_time(change.time), "undone": undone}

    return page._replace(rows=[*map(describe, page.rows)])


_LISTS: dict[str, Callable[[ForgivingIndex, Query, Page], Page]] = {
    "due": _due,
    "conflicts": _conflicts,
    "changes": _changes,
    "handles": _handles,
}
