import click

from strata.ledger import Ledger
from strata.maintenance.rotation import rotate_key
from strata.record import Json
from strata_cli.output import answer, json_option, say


@click.command("rotate-key")
@click.option("--lost", is_flag=True, help="The private key is gone: let a new one take over.")
@json_option
def command(lost: bool) -> None:
    """Go on under a new signing key. The old one names it, and is then destroyed.

    \b
    Example:
      strata rotate-key
    """
    answer(rotate_key(Ledger(), lost), _show)


def _show(result: Json) -> None:
    say(f"The ledger's key is now {result['key']}", "green")
    if result["lost"]:
        say("The old key could not vouch for it. Give it to everyone who checks this log.")
    else:
        say("The old key vouches for it, so earlier verifier keys still check the whole log.")
    say(f"Receipt {result['receipt']}. No backup holds the new key yet: run `strata backup`.")
