"""The team's side of a view. A database that is out of reach never hides this machine's."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from operator_gate.records.decisions import NOTABLE
from operator_gate.records.selection import DecisionFilter
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.team.membership import backlog, membership

T = TypeVar("T")
_MOST_MACHINES = 50  # those with the most stops
_PATIENCE_SECONDS = 6


def team_view(
    ledger: Ledger,
    chosen: DecisionFilter,
    limit: int,
    offset: int = 0,
    *,
    machine: str | None = None,
    machines: int | None = _MOST_MACHINES,
) -> Json | None:
    """Return the team's counts and newest decisions; None if this machine is in no team.

    The counts are of every verdict, whichever are `chosen` for the list.
    """
    try:
        if not membership(ledger.path):
            return None
        # These need the `team` extra.
        from operator_gate.records.team_precedent import team_precedent, team_search
        from strata.team.overview import overview_of

        search = team_search(chosen._replace(kinds=NOTABLE), machine)
        counts = in_time(lambda: overview_of(ledger, search))
        recent = in_time(lambda: team_precedent(ledger, chosen, machine, limit, offset))
        return counts | {
            "error": None,
            "machines": len(counts["members"]),
            "members": sorted(counts["members"], key=lambda each: -each["stop"])[:machines],
            "backlog": backlog(ledger),
            "recent": recent["items"],
            "total": recent["total"],
            "withheld": recent["unverified"],
        }
    except StrataError as error:
        return {"error": error.message}


def in_time(ask: Callable[[], T]) -> T:
    """No setting of libpq bounds a name's look-up, or a server that goes quiet once connected."""
    answer: Future[T] = Future()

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
