"""The team at a glance, for the board, the letter and the dashboard."""

from collections import Counter, defaultdict
from typing import Any

from strata.ledger import Ledger
from strata.record import Json
from strata.team.database import fetch_rows
from strata.team.lines import Line, load_lines, push_time, title
from strata.team.reading import Search, Snapshot, open_team
from strata.team.records import DECISIONS
from strata.team.seen import last_verification
from strata.times import format_time

_LAST_MODES = """
SELECT r.* FROM strata.lines l, LATERAL (
    SELECT * FROM strata.records WHERE line = l.line AND kind = 'mode'
    ORDER BY micros DESC LIMIT 1) r
ORDER BY r.micros
"""
_FIRST_NAMED = "SELECT line, min(micros) FROM strata.roster GROUP BY line"


def overview(ledger: Ledger, since: int | None = None, until: int | None = None) -> Json:
    """List the members, and count their decisions in a span."""
    return overview_of(ledger, Search(DECISIONS, since=since, until=until))


def overview_of(ledger: Ledger, search: Search) -> Json:
    """List the members, and count the decisions that fit. The sums are the database's own."""
    with open_team(ledger) as team:
        by_line, by_rule = _tally(team, search, "line"), _tally(team, search, "rule")
        members, unverified = _members(team, by_line)
    namesakes = Counter(member["machine"] for member in members)
    for member in members:
        name = member["machine"]
        member["title"] = title(name, member["log"]) if namesakes[name] > 1 else name
    rules = sorted(by_rule.items(), key=lambda item: (-item[1].total(), item[0] or ""))
    return {
        "members": sorted(members, key=lambda each: (each["machine"].casefold(), each["log"])),
        "totals": _counts(sum(by_line.values(), Counter())),
        "rules": [{"rule": rule, **_counts(counts)} for rule, counts in rules if rule],
        "unverified": unverified,
        "last_verification": last_verification(ledger.path),
    }


def _tally(team: Snapshot, search: Search, key: str) -> dict[Any, Counter[str]]:
    condition, given = search.where()
    query = f"SELECT {key}, kind, count(*) FROM strata.records WHERE {condition} GROUP BY 1, 2"
    tally: dict[Any, Counter[str]] = defaultdict(Counter)
    for group, kind, count in team.connection.execute(query, given):
        tally[group][kind] = count
    return tally


def _counts(counts: Counter[str]) -> Json:
    return {kind: counts[kind] for kind in DECISIONS}


def _members(team: Snapshot, by_line: dict[int, Counter[str]]) -> tuple[list[Json], int]:
    """A machine is a log under one name: its lines count together, and the latest speaks."""
    machines: dict[tuple[str, str], list[Line]] = defaultdict(list)
    for line in load_lines(team.connection):
        machines[line.name, line.machine].append(line)
    first_named: dict[int, int] = dict(team.connection.execute(_FIRST_NAMED).fetchall())
    modes = {
        (shared.line.name, shared.line.machine): shared.entry.record.data.get("mode")
        for shared in team.checked(fetch_rows(team.connection, _LAST_MODES, {}))
    }
    members = []
    for who, lines in machines.items():
        latest = lines[-1]
        if not (team.is_genuine(latest) and latest.key):
            continue
        pushes = [line.pushed for line in lines if line.pushed]
        members.append(
            {
                "machine": latest.machine,
                "log": latest.name,
                "key": str(latest.key),
                "this_machine": who == (team.joined.log, team.joined.machine),
                "left": not latest.present,
                "joined": format_time(first_named.get(lines[0].number, latest.named)),
                "last_push": push_time(max(pushes, default=None)),
                "frames": latest.size,
                "mode": modes.get(who),
                **_counts(sum((by_line[line.number] for line in lines), Counter())),
            }
        )
    return members, len(machines) - len(members)
