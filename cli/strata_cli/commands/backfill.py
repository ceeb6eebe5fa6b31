import click

from strata.record import Json
from strata_cli.commands._memory import opened, show_backfill, show_changes
from strata_cli.output import answer, json_option, say, to_second


@click.command("backfill")
@click.argument("words", metavar="ID | undo RECEIPT | receipts [ID]", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Only list what a run would change.")
@click.option("--limit", type=click.IntRange(1), default=20, help="At most this many receipts.")
@json_option
def command(words: tuple[str, ...], dry_run: bool, limit: int) -> None:
    """Raise the earlier memories that one sheds light on, undo a run, or list the runs.

    \b
    Example:
      strata backfill 3f9a61c2 --dry-run
    """
    with opened() as memory:
        match words:
            case ("receipts",) | ("receipts", _):
                about = words[1] if words[1:] else None
                answer(memory.backfill_receipts(memory=about, limit=limit), _show_receipts)
            case ("undo", receipt) if not dry_run:
                answer(memory.undo_backfill(receipt), show_backfill)
            case (trigger,) if trigger != "undo":
                answer(memory.backfill(trigger, dry_run=dry_run), show_backfill)
            case _:
                raise click.UsageError("Give `ID [--dry-run]`, `undo RECEIPT` or `receipts [ID]`.")


def _show_receipts(result: Json) -> None:
    for run in result["receipts"]:
        what = f"undoes {run['undoes']}" if run["undoes"] else f"trigger {run['trigger']}"
        status = "  undone" if run["undone"] else ""
        say(f"{run['receipt']}  {to_second(run['time'])}  {what}{status}", "bold")
        show_changes(run["changes"])
    if not result["receipts"]:
        say("Backfill has changed nothing yet.")
