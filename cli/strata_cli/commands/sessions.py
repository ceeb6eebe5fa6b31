from functools import partial
from typing import Any

import click

from operator_gate.records.sessions import LIMIT
from operator_gate.review.timeline import sessions
from strata.index import Index
from strata.ledger import Ledger
from strata_cli.output import answer, json_option
from strata_cli.views.session_text import show_session, show_sessions


@click.command("sessions")
@click.argument("session", required=False)
@click.option("--since", help="Only those with a call since a date, a time, or a span such as 7d.")
@click.option("--project", help="Only this project: its folder or its name.")
@click.option("--host", help="Only this host, such as claude.")
@click.option(
    "--limit", type=click.IntRange(0), help=f"At most this many sessions ({LIMIT}), or calls (all)."
)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many first.")
@json_option
def command(session: str | None, offset: int, **filters: Any) -> None:
    """List the agents' sessions, newest first, or tell what one did.

    SESSION is the host's session id, the start of it, or `last` for the newest in this project.

    \b
    Examples:
      strata sessions --since 1d
      strata sessions last
    """
    found = sessions(Index(Ledger()), session, offset=offset, **filters)
    answer(found, partial(show_sessions, offset=offset) if session is None else show_session)
