import click

from strata.causes.walk import DEPTH, LIMIT, causal_walk
from strata.index import Index
from strata.ledger import Ledger
from strata_cli.cause_tree import show_walk
from strata_cli.output import answer, json_option


@click.command("causal-walk")
@click.argument("start", required=False)
@click.option("--depth", default=DEPTH, show_default=True, help="At most this many steps.")
@click.option("--limit", default=LIMIT, show_default=True, help="At most this many causes.")
@json_option
def command(start: str | None, depth: int, limit: int) -> None:
    """Walk from a failure back to what may have caused it.

    START is the id of a memory or a receipt, a failing test's id, a stack frame or file:line, a
    commit, an issue's URL, or a range good..bad. Only recorded edges are followed.

    \b
    Example:
      strata causal-walk tests/test_cart.py::test_total
    """
    answer(causal_walk(Index(Ledger()), start, depth=depth, limit=limit), show_walk)
