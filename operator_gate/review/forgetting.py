"""Forgetting, as far as it needs the gate: a receipt's snapshots, and the search for secrets."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from operator_gate.records.past_secrets import records_with_secrets
from operator_gate.snapshots import quota
from strata.memory import Memory
from strata.memory.forgetting import MOST_AT_ONCE
from strata.memory.results import Forgotten, Match
from strata.secrets import find_secret_in_note, mask
from strata.text import shorten


class SecretsForgotten(Forgotten):
    secrets: list[Match]  # each record, as it would be written today
    more: int  # that are left for another run


def forget(memory: Memory, ids: Sequence[str], *, cascade: bool, dry_run: bool) -> Forgotten:
    """Like Memory.forget, but also delete now the copies of files that only these receipts held."""
    result = memory.forget(*ids, cascade=cascade, dry_run=dry_run)
    if result["receipt"] and result["owner_only"]:
        quota.forget(memory.ledger.path, result["erased"])
    return result


def forget_secrets(
    memory: Memory,
    *,
    cascade: bool = False,
    dry_run: bool = False,
    confirm: Callable[[Mapping[str, str]], None] | None = None,
) -> SecretsForgotten:
    """Erase the records that hold a secret. `confirm` is shown them masked, and may refuse."""
    every = {each.entry.id: each.masked for each in records_with_secrets(memory.ledger)}
    every |= dict(_memories_with_secrets(memory))
    found = dict([*every.items()][:MOST_AT_ONCE])
    result: Forgotten = {
        "receipt": None, "erased": [], "derived": [], "remaining": [], "dry_run": dry_run,
        "owner_only": True, "note": "",
    }  # fmt: skip
    if found and not dry_run:
        memory.author.must_be_owner("erase the records that hold secrets")
        if confirm:
            planned = memory.forget(*found, cascade=cascade, dry_run=True)["erased"]
            confirm({id_: found.get(id_, "(repeats one of these)") for id_ in planned})
    if found:
        result = forget(memory, [*found], cascade=cascade, dry_run=dry_run)
    listed = [Match(id=id_, snippet=masked) for id_, masked in found.items()]
    return {**result, "secrets": listed, "more": len(every) - len(found)}


def _memories_with_secrets(memory: Memory) -> Iterator[tuple[str, str]]:
    """Yield the memories that would be refused today, each with its text masked."""
    cursor = None
    while True:
        page = memory.recall(scope="all", history=True, limit=1000, cursor=cursor)
        for each in page["memories"]:
            handles = (*each["tags"], *each["entities"], *each["attributes"], *each.get("keys", ()))
            if text := next(filter(find_secret_in_note, (each["text"], *handles)), None):
                yield each["id"], shorten(" ".join(mask(text).split()), 200)
        if not (cursor := page["cursor"]):
            return
