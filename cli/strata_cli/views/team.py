"""The team's side of a view. A database that is out of reach never hides this machine's."""

from typing import Any

from operator_gate.precedent import precedent
from strata.errors import StrataError
from strata.index import Index
from strata.record import Json
from strata.team.membership import backlog, membership
from strata.times import format_time
from strata_cli.views.counts import Days

_MOST_MACHINES = 50  # those with the most stops


def team_view(index: Index, days: Days, limit: int, **filters: Any) -> Json | None:
    """Return the team's counts and newest decisions; None if this machine is in no team."""
    try:
        if not membership(index.ledger.path):
            return None
        from strata.team.overview import overview  # needs the `team` extra

        counts = overview(index.ledger, *days)
        since = format_time(days.since)
        recent = precedent(index, team=True, since=since, limit=limit, **filters)
        return counts | {
            "error": None,
            "machines": len(counts["members"]),
            "members": sorted(counts["members"], key=lambda each: -each["stop"])[:_MOST_MACHINES],
            "backlog": backlog(index.ledger),
            "recent": recent["items"],
            "withheld": recent["unverified"],
        }
    except StrataError as error:
        return {"error": error.message}
