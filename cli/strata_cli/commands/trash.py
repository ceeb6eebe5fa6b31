import click

from operator_gate.snapshots.shares import in_units
from operator_gate.snapshots.trash import Moved, Trash, delete_from_trash, list_trash, move_to_trash
from strata import system
from strata.ledger import Ledger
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
@click.option(
    "--delete",
    "receipts",
    multiple=True,
    metavar="RECEIPT",
    help="Delete this item for good. The owner's, at a terminal.",
)
@click.option(
    "--empty",
    is_flag=True,
    help="Delete all items and snapshots for good. The owner's, at a terminal.",
)
@json_option
def command(paths: tuple[str, ...], lists: bool, receipts: tuple[str, ...], empty: bool) -> None:
    """Move files to the trash instead of deleting them.

    They stay there until `strata undo` brings them back or the owner deletes them. Only what can
    be made again, or was an agent's own work, expires. With no PATH, list the trash.

    \b
    Example:
      strata trash old-notes data/export.csv
    """
    if [bool(paths), lists, bool(receipts), empty].count(True) > 1:
        raise click.UsageError("Give only one of PATH, --list, --delete and --empty.")
    ledger = Ledger()
    if paths:
        answer(move_to_trash(ledger, paths, system.paths.abspath(".")), _show_moved)
    elif empty:
        require_terminal("empty the trash")
        confirm("Delete all that the trash holds, and all snapshots, for good?")
        answer(delete_from_trash(ledger), lambda done: say(f"Emptied. Receipt {done['receipt']}."))
    elif receipts:
        require_terminal("delete from the trash")
        confirm(f"Delete {counted(len(receipts), 'item')} for good?")
        deleted = delete_from_trash(ledger, receipts)
        answer(deleted, lambda done: say(f"Deleted. Receipt {done['receipt']}."))
    else:
        answer(list_trash(ledger), _show_list)


def _show_moved(result: Moved) -> None:
    say(f"Moved {counted(len(result['paths']), 'path')} to the trash.")
    say(f"To bring that back: strata undo {result['receipt']}")


def _show_list(trash: Trash) -> None:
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
    say(
        f"With the snapshots, {in_units(trash['used'])} of {in_units(trash['limit'])} are used.",
        "dim",
    )
