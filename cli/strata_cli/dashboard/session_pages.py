"""The Sessions view, and the Causes view that it leads to."""

import os

from operator_gate.records.sessions import find_session, list_sessions, session_choices
from operator_gate.review.timeline import timeline
from operator_gate.review.walking import causal_walk
from operator_gate.snapshots.patches import call_diffs
from strata.causes import handles
from strata.causes.failures import next_pass
from strata.causes.nodes import node_of
from strata.causes.walk import LIMIT, MAX_LIMIT
from strata.errors import StrataError
from strata.record import Json
from strata.repository import find_root
from strata.system import paths
from strata_cli.dashboard.graph import draw
from strata_cli.dashboard.paging import Page, Query
from strata_cli.views.reading import ForgivingIndex
from strata_cli.views.session_rows import rewind_command, rows_of

_CALLS_ON_A_PAGE = 100
_FEW = 10
_OTHER_STARTS = ("stop", "permitted", "memory", "issue")
_MISSES = ("unknown_id", "ambiguous", "unknown_revision", "too_large")


def sessions(index: ForgivingIndex, query: Query) -> Json:
    page = Page.asked_for(query)
    filters = {name: query.get(name) or None for name in ("since", "project", "host")}
    found = list_sessions(index, **filters, limit=page.size, offset=page.offset)
    return {
        "sessions": page.holding(found["total"], found["sessions"]),
        "choices": {field: session_choices(index, field) for field in ("project", "host")},
    }


def session(index: ForgivingIndex, query: Query) -> Json:
    told = timeline(index, find_session(index, query.get("id", ""), os.curdir))
    calls = told["calls"]
    page = Page.asked_for(query, _CALLS_ON_A_PAGE).of(calls)
    since = page.rows[0]["time"] if page.offset and page.rows else ""
    before = calls[page.end]["time"] if page.end < len(calls) else None
    changing = [call["id"] for call in page.rows if call["changes"]]
    return {
        "session": told,
        "page": page,
        "rows": rows_of({**told, "calls": list(page.rows)}, since, before),
        "diffs": call_diffs(index.ledger.path, changing),
        "rewind": rewind_command(told),
    }


def causes(index: ForgivingIndex, query: Query) -> Json:
    facts: Json = {"folder": find_root(paths.abspath(".")) or paths.abspath(".")}
    start = query.get("start", "").strip()
    if not start:
        return facts | _starts(index, query)
    page = Page.asked_for(query, LIMIT)
    try:
        walk = causal_walk(index, start, limit=MAX_LIMIT)
    except StrataError as error:
        if error.code not in _MISSES:
            raise
        return facts | {"miss": error} | _starts(index, {})
    if walk["start"] is None:
        return facts | {"walk": walk} | _starts(index, {})
    graph = draw(walk["start"], walk["causes"][:LIMIT])
    return facts | {"walk": walk, "causes": page.of(walk["causes"]), "graph": graph}


def _starts(index: ForgivingIndex, query: Query) -> Json:
    """Offer a few starts of each sort, or pages of the one sort that is asked for."""
    sort = query.get("show")
    page = Page.asked_for(query) if sort else Page(1, _FEW)
    offered = {}
    if sort != "records":
        offered["failures"] = index.attempt(lambda: _failures(index, page), page)
    if sort != "failures":
        offered["starts"] = index.attempt(lambda: _records(index, page), page)
    return offered


def _failures(index: ForgivingIndex, page: Page) -> Page:
    checkouts = index.handles(handles.failed(""), ["outcome"], limit=100_000)
    newest = (e for name in checkouts for e in index.select(["outcome"], [name], limit=page.end))
    shown = sorted(newest, key=lambda entry: -entry.seq)[page.offset : page.end]
    rows = [
        {
            **node_of(failed).to_json(),
            "root": failed.record.data["root"],
            "passed": next_pass(index, failed),
        }
        for failed in shown
    ]
    return page.holding(sum(index.count(["outcome"], [name]) for name in checkouts), rows)


def _records(index: ForgivingIndex, page: Page) -> Page:
    found = index.select(_OTHER_STARTS, limit=page.size, offset=page.offset)
    return page.holding(index.count(_OTHER_STARTS), [node_of(each).to_json() for each in found])
