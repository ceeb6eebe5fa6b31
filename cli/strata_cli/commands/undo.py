from functools import partial

import click

from operator_gate.snapshots.git_undo import named_refs
from operator_gate.snapshots.undoing import Undone, undo
from operator_gate.snapshots.versions import relative
from strata.ledger import Ledger
from strata.system import paths
from strata_cli.output import answer, json_option, say, to_second
from strata_cli.taking_back import show_commits, show_list


@click.command("undo")
@click.argument("receipt", required=False)
@click.option("--overwrite", is_flag=True, help="Replace newer work too, after copying it.")
@json_option
def command(receipt: str | None, overwrite: bool) -> None:
    """Take back what one call, rewind or move to the trash did to the files.

    With no RECEIPT, bring back the latest loss in this project. Later edits are kept. A file in
    which they touch the same lines is left alone.

    \b
    Example:
      strata undo 3f9a1c2e
    """
    result = undo(Ledger(), receipt, paths.abspath("."), overwrite=overwrite)
    answer(result, partial(_show, overwrite=overwrite))


def _show(result: Undone, *, overwrite: bool) -> None:
    later = "Later changes that are in the way are replaced" if overwrite else "Later changes stay"
    say(f"Undoing {result['undone']}, from {to_second(result['time'])}. {later}.")
    removed = set(result["removed"])
    back = [_from_here(path) for path in result["paths"] if path not in removed]
    staged = [f"{_from_here(path)} (staged)" for path in result["staged"]]
    names = named_refs(result["refs"]) + back + staged
    show_list("Brought back:", names)
    show_list("Removed:", [_from_here(path) for path in result["removed"]])
    if not names and not removed:
        say("Everything was already in place.")
    show_commits(result["commits"])
    say(f"To take this back in turn: strata undo {result['receipt']}", "dim")


def _from_here(path: str) -> str:
    return relative(path, paths.realpath("."))
