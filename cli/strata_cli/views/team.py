"""The team's side of a view. A database that is out of reach never hides this machine's."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any

from operator_gate.records.precedent import precedent
from strata.errors import StrataError
from strata.index import Index
from strata.record import Json
from strata.team.membership import backlog, membership
from strata.times import format_time
from strata_cli.views.days import Days

_MOST_MACHINES = 50  # those with the most stops
_PATIENCE_SECONDS = 6


def team_view(index: Index, days: Days, limit: int, **filters: Any) -> Json | None:
    """Return the team's counts and newest decisions; None if this machine is in no team."""
    try:
        if not membership(index.ledger.path):
            return None
        from strata.team.overview import overview  # needs the `team` extra

        since = format_time(days.since)
        counts = _in_time(lambda: overview(index.ledger, *days))
        recent = _in_time(lambda: precedent(index, team=True, since=since, limit=limit, **filters))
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


def _in_time(ask: Callable[[], Json]) -> Json:
    """No setting of libpq bounds a name's look-up, or a server that goes quiet once connected."""
    answer: Future[Json] = Future()

    def run() -> None:
        try:
            answer.set_result(ask())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=run, daemon=True).start()  # an executor's thread would hold up the exit
    try:
        return answer.result(_PATIENCE_SECONDS)
    except TimeoutError:
        raise StrataError(
            "team_unreachable",
            f"The team's database gave no answer in {_PATIENCE_SECONDS} seconds. "
            "`strata precedent --team` waits longer, and says why.",
        ) from None
