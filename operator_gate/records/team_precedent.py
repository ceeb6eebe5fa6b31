"""The team's decisions. They are history: the gate never reads them, so they permit nothing."""

from operator_gate.records.decisions import NOTABLE, TEXTS, DecisionJson, decision_json
from operator_gate.records.permits import Permit, permit_from
from operator_gate.records.selection import DecisionFilter, Precedent
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Link
from strata.team.reading import Search, Snapshot, open_team
from strata.team.records import Shared
from strata.times import now


class SharedDecision(DecisionJson):
    machine: str
    log: str
    key_replaced: bool


def team_search(chosen: DecisionFilter, machine: str | None) -> Search:
    if "pass" in chosen.kinds:
        raise StrataError(
            "not_shared", "Passed calls never leave their machine. Ask without the team."
        )
    named = [f"project-name:{chosen.project_name}"] if chosen.project_name else []
    return Search(
        chosen.kinds,
        [*chosen.handles, *named] or None,
        since=chosen.since,
        until=chosen.until,
        contains=chosen.contains,
        machine=machine or None,
    )


def team_precedent(
    ledger: Ledger, chosen: DecisionFilter, machine: str | None, limit: int, offset: int
) -> Precedent:
    return _listed(ledger, team_search(chosen, machine), limit, offset)


def team_decision(ledger: Ledger, log: str, id_: str) -> DecisionJson:
    """Return one decision of the machine whose log has this id."""
    found = _listed(ledger, Search(NOTABLE, ids=[id_], machine=log), 1, 0)
    if not found["items"]:
        why = (
            "It fails its checks. Run `strata team verify`." if found["total"] else "Check the id."
        )
        raise StrataError("unknown_id", f"The team has no sound record of that decision. {why}")
    return found["items"][0]


def _listed(ledger: Ledger, search: Search, limit: int, offset: int) -> Precedent:
    with open_team(ledger) as team:
        total, (page, withheld) = team.count(search), team.select(search, limit, offset)
        permits = _permits(team, page)
    items = [_item(each, permits) for each in page]
    return {"total": total, "items": items, "unverified": withheld}


def _permits(team: Snapshot, page: list[Shared]) -> list[tuple[Shared, Permit]]:
    """Return the permits for a page's stops and permitted calls, each with its state."""
    stops = [f"stop:{each.entry.id}" for each in page if each.entry.record.kind == "stop"]
    used = [str(to) for each in page for kind, to in each.entry.record.links if kind == "permit"]
    issued = _find(team, Search(["permit"], any_label=stops))
    issued += _find(team, Search(["permit"], ids=used))
    if not issued:
        return []
    ends = [f"permit:{each.entry.id}" for each in issued]
    later = _find(team, Search(["spend", "revoke"], any_label=ends))
    later += _find(team, Search(["recovery"], logs=[each.line.log for each in issued]))
    return [(each, _state(each, later)) for each in issued]


def _find(team: Snapshot, search: Search) -> list[Shared]:
    return team.select(search)[0]


def _state(permit: Shared, later: list[Shared]) -> Permit:
    # A restore takes the numbers back, so that only the clock can say which came first.
    events = [
        each.entry._replace(seq=each.entry.time)
        for each in later
        if each.line.log == permit.line.log
    ]
    return permit_from(permit.entry._replace(seq=permit.entry.time), events, now())


def _item(decision: Shared, permits: list[tuple[Shared, Permit]]) -> SharedDecision:
    entry, line = decision.entry, decision.line
    its_own = [
        permit
        for shared, permit in permits
        if shared.line.log == line.log
        and (
            Link("stop", entry.id) in permit.entry.record.links
            or Link("permit", permit.entry.id) in entry.record.links
        )
    ]
    # Another machine wrote this, so a signature says nothing of its shape.
    data = entry.record.data
    sound = {
        name: value for name, value in data.items() if name not in TEXTS or isinstance(value, str)
    }
    entry = entry._replace(record=entry.record._replace(data=sound))
    item = decision_json(entry, max(its_own, key=lambda each: each.entry.time, default=None))
    return {**item, "machine": line.machine, "log": line.name, "key_replaced": not decision.vouched}
