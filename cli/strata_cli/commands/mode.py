import click

from operator_gate.mode import current_mode, set_mode
from strata.ledger import Ledger
from strata.record import Json
from strata_cli.output import answer, json_option, say, warn

_MEANING = {
    "enforce": "calls that would lose something are stopped",
    "shadow": "nothing is stopped; what would have been is recorded as a flag",
}


@click.command("mode")
@click.argument("mode", required=False, type=click.Choice(list(_MEANING), case_sensitive=False))
@json_option
def command(mode: str | None) -> None:
    """Show or set whether the gate stops calls.

    Setting it is the owner's: the gate stops an agent that tries.

    \b
    Example:
      strata mode shadow
    """
    ledger = Ledger()
    answer(set_mode(ledger, mode) if mode else {"mode": current_mode(ledger.path)}, _show)


def _show(result: Json) -> None:
    say(f"{result['mode']}: {_MEANING[result['mode']]}")
    if "warning" in result:
        warn(result["warning"])
