import os

import click

from operator_gate.trash.undoing import undo
from strata.ledger import Ledger
from strata.record import Json
from strata.text import visible
from strata_cli.output import answer, json_option, say

_LISTED = 20


@click.command("undo")
@click.argument("receipt", required=False)
@click.option(
    "--overwrite", is_flag=True, help="Replace newer work too, after moving it to the trash."
)
@json_option
def command(receipt: str | None, overwrite: bool) -> None:
    """Bring back what a call deleted or discarded, or what was moved to the trash.

    With no RECEIPT, undo the latest in this project. Newer work is left alone.

    \b
    Example:
      strata undo 3f9a1c2e
    """
    answer(undo(Ledger(), receipt, os.getcwd(), overwrite=overwrite), _show)


def _show(result: Json) -> None:
    staged = [f"{path} (staged)" for path in result["staged"]]
    names = result["refs"] + result["paths"] + staged
    say("Brought back:" if names else "Everything was already in place.")
    for name in names[:_LISTED]:
        say(f"  {visible(name)}")
    if len(names) > _LISTED:
        say(f"  and {len(names) - _LISTED:,} more")
    say(f"Receipt {result['receipt']}.", "dim")
