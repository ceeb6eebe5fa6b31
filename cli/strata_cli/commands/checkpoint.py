import click

from strata.ledger import Ledger
from strata.ledger.format.signed_notes import parse_note
from strata.ledger.verification.checkpoints import checkpoint
from strata_cli.output import answer, json_option


@click.command("checkpoint")
@json_option
def command() -> None:
    """Print a signed checkpoint of the ledger, to keep somewhere else.

    Later, `strata-verify --against FILE` tells growth from a rollback or a fork.

    \b
    Example:
      strata checkpoint > monday.checkpoint
    """
    note = checkpoint(Ledger())
    origin, size, root = parse_note(note).checkpoint
    result = {"checkpoint": note.decode(), "origin": origin, "size": size, "root": root.hex()}
    # As bytes, since a note is UTF-8 whatever the locale.
    answer(result, lambda _: click.echo(note, nl=False))
