"""What each page shows, given the index and the query of its address."""

import re
from collections.abc import Mapping

from operator_gate.mode import current_mode
from operator_gate.records.decisions import decision_json
from operator_gate.records.precedent import permit_of
from operator_gate.rules import all_rules
from strata.causes.walk import causal_walk
from strata.errors import StrataError
from strata.ledger.verification.proofs import receipt
from strata.memory import Memory
from strata.record import Entry, Json
from strata.times import format_time
from strata_cli.dashboard.graph import draw
from strata_cli.views.counts import VERDICTS, by_day, names
from strata_cli.views.days import Days
from strata_cli.views.decisions import aftermath, answerable, listed, matching
from strata_cli.views.reading import ForgivingIndex
from strata_cli.views.team import team_view

Query = Mapping[str, str]
_PAGE = 50
_TIMELINE_DAYS = 14
_FEW = 10
_WAITING = 4  # three are shown, and a fourth says that there are more
_CHOICES = ("rule", "project", "host")


def guard(index: ForgivingIndex, query: Query) -> Json:
    page = _page_number(query.get("page", "1"))
    decisions = listed(index, matching(index, query), _PAGE + 1, (page - 1) * _PAGE)
    return {
        "mode": current_mode(index.ledger.path),
        "days": index.attempt(lambda: by_day(index, Days.ending_today(_TIMELINE_DAYS)), []),
        "waiting": answerable(index, _WAITING),
        "choices": index.attempt(
            lambda: {field: names(index, field, VERDICTS) for field in _CHOICES}, {}
        ),
        "decisions": decisions[:_PAGE],
        "page": page,
        "has_more": len(decisions) > _PAGE,
    }


def _page_number(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,7}", text):
        raise StrataError("bad_page", "A page is a number from 1.")
    return int(text)


def memory(index: ForgivingIndex, query: Query) -> Json:
    memories, scope = Memory(index), query.get("scope") or "all"
    words, handle = query.get("find", "").strip(), query.get("handle")
    try:
        found = memories.recall(
            *filter(None, [handle]),
            scope=scope,
            history="history" in query,
            cursor=query.get("cursor"),
        )
    except StrataError as error:
        found = {"memories": [], "total": 0, "hint": error.message, **error.details}
    handles = memories.find(words, scope=scope) if words else memories.handles(scope=scope)
    return {
        "found": found,
        "handles": handles,
        "scopes": memories.scopes()["scopes"],
        "todos": index.attempt(lambda: memories.todos(scope=scope, limit=_FEW)["memories"], []),
        "conflicts": index.attempt(
            lambda: [each for each in memories.lint() if each["problem"] == "conflict"], []
        ),
        "changes": index.attempt(lambda: _salience_changes(memories, None), []),
    }


def _salience_changes(memories: Memory, id_: str | None) -> list[Json]:
    runs = memories.backfill_receipts(memory=id_, limit=_PAGE if id_ else _FEW)["receipts"]
    changes = [change | {"undone": run["undone"]} for run in runs for change in run["changes"]]
    return [
        change | {"summary": memories.index.get(change["memory"], ["memory"]).record.summary}
        for change in changes[: _PAGE if id_ else _FEW]
    ]


def causes(index: ForgivingIndex, query: Query) -> Json:
    if start := query.get("start", "").strip():
        walk = causal_walk(index, start)
        return {"walk": walk, "graph": draw(walk) if walk["start"] else None}
    starts = index.select(["stop", "permitted", "memory", "issue"], limit=2 * _FEW)
    return {"starts": index.attempt(lambda: [*map(_brief, starts)], [])}


def record(index: ForgivingIndex, _: Query, name: str) -> Json:
    entry = index.get(name)
    facts: Json = {"receipt": receipt(index.ledger, entry), "record": entry.record}
    if entry.erased:
        return facts
    if entry.record.kind in VERDICTS:
        permit = index.attempt(lambda: permit_of(index, entry), None)
        facts["decision"] = decision_json(entry, permit)
        facts["after"] = index.attempt(lambda: aftermath(index, entry), {})
        facts["rules"] = all_rules()
    elif entry.record.kind == "memory":
        memories = Memory(index)
        facts["memory"] = memories.recall(entry.id)["memories"][0]
        facts["changes"] = _salience_changes(memories, entry.id)
        amendments = index.linking_to(entry.id, "amends", ["amend"], _PAGE)
        facts["amendments"] = [*map(_brief, amendments)]
    return facts


def rule(index: ForgivingIndex, _: Query, name: str) -> Json:
    decisions = listed(index, matching(index, {"rule": name}), _FEW)
    if name not in all_rules() and not decisions:
        raise StrataError("unknown_rule", f"There is no rule {name}. `strata rules` lists them.")
    return {"name": name, "rule": all_rules().get(name), "decisions": decisions}


def team(index: ForgivingIndex, query: Query) -> Json:
    days, machine = Days.ending_today(_TIMELINE_DAYS), query.get("machine")
    return {"team": team_view(index, days, _PAGE, machine=machine), "span": _TIMELINE_DAYS}


def _brief(entry: Entry) -> Json:
    kind, summary = entry.record.kind, entry.record.summary
    return {"id": entry.id, "time": format_time(entry.time), "kind": kind, "summary": summary}
