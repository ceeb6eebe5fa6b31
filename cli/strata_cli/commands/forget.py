import sys

import click

from strata.memory import Memory
from strata.record import Json
from strata.text import counted, shorten, visible
from strata_cli.commands._memory import opened
from strata_cli.output import answer, confirm, json_option, say


@click.command("forget")
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option("--cascade", is_flag=True, help="Also erase what was derived from them.")
@click.option("--dry-run", is_flag=True, help="Only list what would be erased.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def command(ids: tuple[str, ...], cascade: bool, dry_run: bool, yes: bool) -> None:
    """Erase memories or receipts for good. The log still verifies.

    \b
    Example:
      strata forget 3f9a61c2 --dry-run
    """
    with opened() as memory:
        if not (dry_run or yes):
            _confirm(memory, memory.forget(*ids, cascade=cascade, dry_run=True)["erased"])
        answer(memory.forget(*ids, cascade=cascade, dry_run=dry_run), _show)


def _confirm(memory: Memory, ids: list[str]) -> None:
    if sys.stdin.isatty():  # a script's log should not keep what is to be erased
        for id_ in ids:
            say(f"{id_}  {visible(shorten(memory.index.get(id_).record.summary, 100))}", err=True)
    if ids:
        confirm(f"Erase {counted(len(ids), 'record')} for good?")


def _show(result: Json) -> None:
    erased = ", ".join(result["erased"])
    if not erased:
        say("That was erased already.")
    elif result["dry_run"]:
        say(f"It would erase {erased}.")
    else:
        say(f"Erased {erased}. Receipt {result['receipt']}.")
    if kept := [id_ for id_ in result["derived"] if id_ not in result["erased"]]:
        say(f"Derived from it, and kept without --cascade: {', '.join(kept)}.", "yellow")
    say(result["note"])
