from collections.abc import Iterator, Mapping

import click

from strata.memory import Memory
from strata.memory.forgetting import MOST_AT_ONCE
from strata.memory.results import Forgotten, Match
from strata.secrets import find_secret, mask
from strata.text import counted, shorten
from strata_cli.commands._memory import opened
from strata_cli.output import answer, confirm, is_owner, json_option, require_terminal, say


class _SecretsForgotten(Forgotten):
    secrets: list[Match]  # each record, as it would be written today
    more: int  # that are left for another run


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
            answer(_forget_secrets(memory, cascade, dry_run, yes), _show_secrets)
            return
        if not (dry_run or yes):
            plan = memory.forget(*ids, cascade=cascade, dry_run=True)
            _confirm({id_: memory.index.get(id_).record.summary for id_ in plan["erased"]})
        answer(_forget(memory, ids, cascade, dry_run), _show)


def _forget(memory: Memory, ids: tuple[str, ...], cascade: bool, dry_run: bool) -> Forgotten:
    result = memory.forget(*ids, cascade=cascade, dry_run=dry_run)
    if result["receipt"] and result["owner_only"]:  # the snapshots would keep a receipt's files
        from operator_gate.snapshots import quota

        quota.forget(memory.ledger.path, result["erased"])
    return result


def _forget_secrets(memory: Memory, cascade: bool, dry_run: bool, yes: bool) -> _SecretsForgotten:
    from operator_gate.records.past_secrets import records_with_secrets

    every = {each.entry.id: each.masked for each in records_with_secrets(memory.ledger)}
    every |= dict(_memories_with_secrets(memory))
    found = dict([*every.items()][:MOST_AT_ONCE])
    result: Forgotten = {
        "receipt": None, "erased": [], "derived": [], "remaining": [], "dry_run": dry_run,
        "owner_only": True, "note": "",
    }  # fmt: skip
    if found and not dry_run:
        require_terminal("erase the records that hold secrets")
        if not yes:
            plan = memory.forget(*found, cascade=cascade, dry_run=True)
            _confirm({id_: found.get(id_, "(repeats one of these)") for id_ in plan["erased"]})
    if found:
        result = _forget(memory, (*found,), cascade, dry_run)
    listed = [Match(id=id_, snippet=masked) for id_, masked in found.items()]
    return {**result, "secrets": listed, "more": len(every) - len(found)}


def _memories_with_secrets(memory: Memory) -> Iterator[tuple[str, str]]:
    """Yield the memories that would be refused today, each with its text masked."""
    cursor = None
    while True:
        page = memory.recall(scope="all", history=True, limit=1000, cursor=cursor)
        for each in page["memories"]:
            handles = (*each["tags"], *each["entities"], *each["attributes"], *each.get("keys", ()))
            if text := next(filter(find_secret, (each["text"], *handles)), None):
                yield each["id"], shorten(" ".join(mask(text).split()), 200)
        if not (cursor := page["cursor"]):
            return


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


def _show_secrets(result: _SecretsForgotten) -> None:
    if not result["secrets"]:
        say("No record holds a secret that today's masking knows.")
        return
    for each in result["secrets"] if result["dry_run"] else ():
        say(f"{each['id']}  {each['snippet']}")
    _show(result)
    if result["more"]:
        say(f"That leaves {counted(result['more'], 'record')}. Run it again.", "yellow")
    say("Erasing does not make a secret safe again. Change each of them.")
