import time
from contextlib import suppress

import click

from operator_gate.records.decisions import NOTABLE
from operator_gate.records.selection import DecisionFilter
from strata.ledger import Ledger
from strata.record import Json
from strata_cli.output import answer, json_option, say, wants_json
from strata_cli.views.board import board
from strata_cli.views.board_text import show_board
from strata_cli.views.days import Days
from strata_cli.views.team import team_view

_PAUSE_SECONDS = 1
_TEAM_SECONDS = 30  # between two looks at the team's database
_TEAM_DECISIONS = 10


@click.command("board")
@click.option("--watch", is_flag=True, help="Keep it live, until Ctrl-C.")
@json_option
def command(watch: bool) -> None:
    """Show what changed today, what was stopped, what waits for you, and the ledger's state.

    \b
    Example:
      strata board --watch
    """
    ledger = Ledger()
    if not watch:
        answer(board(ledger) | {"team": _team(ledger)}, show_board)
        return
    if wants_json():
        raise click.UsageError("--json prints one object, so it does not go with --watch.")
    shown, team, team_due = None, None, 0.0
    with suppress(KeyboardInterrupt):
        while True:
            if time.monotonic() >= team_due:
                team, team_due = _team(ledger), time.monotonic() + _TEAM_SECONDS
            current = board(ledger) | {"team": team}
            if _lasting(current) != shown:
                shown = _lasting(current)
                click.clear()
                show_board(current)
                say("\nWatching. Ctrl-C ends it.\n", "dim")
            time.sleep(_PAUSE_SECONDS)


def _team(ledger: Ledger) -> Json | None:
    return team_view(ledger, DecisionFilter(NOTABLE, (), *Days.ending_today(1)), _TEAM_DECISIONS)


def _lasting(board: Json) -> Json:
    """Leave out the verification's age, which changes with every second."""
    return board | {"last_verification": (board["last_verification"] or {}).get("time")}
