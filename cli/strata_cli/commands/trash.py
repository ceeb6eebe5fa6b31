import os

import click

from operator_gate.trash.bundles import in_units
from operator_gate.trash.contents import empty_trash, list_trash
from operator_gate.trash.moving import move_to_trash
from strata.ledger import Ledger
from strata.record import Json
from strata.text import counted, shorten
from strata_cli.output import (
    PATH,
    answer,
    confirm,
    json_option,
    require_terminal,
    say,
    table,
    to_second,
)


@click.command("trash")
@click.argument("paths", type=PATH, nargs=-1, metavar="[PATH]...")
@click.option("--list", "lists", is_flag=True, help="Show what the trash holds.")
@click.option("--empty", is_flag=True, help="Delete it all for good. The owner's, at a terminal.")
@json_option
def command(paths: tuple[str, ...], lists: bool, empty: bool) -> None:
    """Move files to the trash instead of deleting them.

    They stay there until `strata undo` brings them back or the owner empties it. With no PATH,
    list the trash.

    \b
    Example:
      strata trash old-notes data/export.csv
    """
    if [bool(paths), lists, empty].count(True) > 1:
        raise click.UsageError("Give only one of PATH, --list and --empty.")
    ledger = Ledger()
    if paths:
        answer(move_to_trash(ledger, paths, os.getcwd()), _show_moved)
    elif empty:
        require_terminal("empty the trash")
        confirm("Delete all that the trash holds, for good?")
        answer(empty_trash(ledger), lambda done: say(f"Emptied. Receipt {done['receipt']}."))
    else:
        answer(list_trash(ledger), _show_list)


def _show_moved(result: Json) -> None:
    say(f"Moved {counted(len(result['paths']), 'path')} to the trash.")
    say(f"To bring that back: strata undo {result['receipt']}")


def _show_list(trash: Json) -> None:

    if not trash["items"]:
        say("The trash is empty.")
        return
    rows = (
        (
            item["receipt"],
            to_second(item["time"]),
            "undone" if item["undone"] else item["kind"],
            in_units(item["bytes"]),
            shorten(", ".join([*item["paths"][:10], *item["commits"]]), 100),
        )
        for item in trash["items"]
    )
    table(("Receipt", "Time", "Kind", "Size", "Holds"), rows)
    say(f"{in_units(trash['bytes'])} of {in_units(trash['limit'])} used.", "dim")
