from collections.abc import Mapping

import click

from operator_gate.review.forgetting import SecretsForgotten, forget, forget_secrets
from strata.memory.results import Forgotten
from strata.text import counted, shorten
from strata_cli.commands._memory import opened
from strata_cli.output import answer, confirm, is_owner, json_option, say


@click.command("forget")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--cascade", is_flag=True, help="Also erase the records that repeat them.")
@click.option("--secrets", is_flag=True, help="Erase the records that hold an unmasked secret.")
@click.option("--dry-run", is_flag=True, help="Only list what would be erased.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def command(ids: tuple[str, ...], cascade: bool, secrets: bool, dry_run: bool, yes: bool) -> None:
    """Erase memories or receipts for good. The log still verifies.

    Other records may repeat one: its earlier versions, what was derived from it, or the receipts of
    the same command. They are listed, and --cascade erases them too.

    \b
    Example:
      strata forget 3f9a61c2 --cascade --dry-run
    """
    if secrets == bool(ids):
        raise click.UsageError("Give the ids to forget, or --secrets, but not both.")
    with opened() as memory:
        if secrets:
            ask = None if yes else _confirm
            result = forget_secrets(memory, cascade=cascade, dry_run=dry_run, confirm=ask)
            answer(result, _show_secrets)
            return
        if not (dry_run or yes):
            plan = memory.forget(*ids, cascade=cascade, dry_run=True)
            _confirm({id_: memory.index.get(id_).record.summary for id_ in plan["erased"]})
        answer(forget(memory, ids, cascade=cascade, dry_run=dry_run), _show)


def _confirm(summaries: Mapping[str, str]) -> None:
    if is_owner():  # a script's log should not keep what is to be erased
        for id_, summary in summaries.items():
            say(f"{id_}  {shorten(summary, 200)}", err=True)
    if summaries:
        confirm(f"Erase {counted(len(summaries), 'record')} for good?")


def _show(result: Forgotten) -> None:
    erased = ", ".join(result["erased"])
    if not erased:
        say("That was erased already.")
    elif result["dry_run"]:
        say(f"It would erase {erased}.")
    else:
        say(f"Erased {erased}. Receipt {result['receipt']}.")
    if remaining := result["remaining"]:
        say(
            f"Without --cascade, {counted(len(remaining), 'copy remains', 'copies remain')}:",
            "yellow",
        )
        for copy in remaining:
            say(f"  {copy['id']}  {copy['kind']}: {copy['why']}", "yellow")
    say(result["note"])


def _show_secrets(result: SecretsForgotten) -> None:
    if not result["secrets"]:
        say("No record holds a secret that today's masking knows.")
        return
    for each in result["secrets"] if result["dry_run"] else ():
        say(f"{each['id']}  {each['snippet']}")
    _show(result)
    if result["more"]:
        say(f"That leaves {counted(result['more'], 'record')}. Run it again.", "yellow")
    say("Erasing does not make a secret safe again. Change each of them.")
