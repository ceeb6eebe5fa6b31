from collections.abc import Mapping
from typing import Any

import click

from strata.record import Json
from strata_cli.commands._memory import opened, show_backfill
from strata_cli.output import answer, json_option, say

_ids = click.argument("ids", metavar="ID...", nargs=-1, required=True)


@click.group("amend")
@json_option
def command() -> None:
    """Change a saved memory. Each change has a receipt, which `undo` reverses.

    \b
    Example:
      strata amend tag 3f9a61c2 db-pool
    """


@command.result_callback()
def _answer(result: Json) -> None:
    answer(result, show_backfill if "changes" in result else _show)


@command.command()
@_ids
@json_option
def pin(ids: tuple[str, ...]) -> Mapping[str, Any]:
    """Give memories to every agent as a session starts.

    \b
    Example:
      strata amend pin 3f9a61c2
    """
    with opened() as memory:
        return memory.pin(*ids)


@command.command()
@_ids
@json_option
def unpin(ids: tuple[str, ...]) -> Mapping[str, Any]:
    """Stop giving memories at the start of a session.

    \b
    Example:
      strata amend unpin 3f9a61c2
    """
    with opened() as memory:
        return memory.unpin(*ids)


@command.command()
@click.argument("id_", metavar="ID")
@click.argument("tags", metavar="[TAG]...", nargs=-1)
@click.option("--tag", "more", multiple=True, help="The same as a TAG.")
@click.option("--entity", "entities", multiple=True, help="Such as person:Maya.")
@click.option("--attribute", "attributes", multiple=True, help="Such as allergy:peanut.")
@json_option
def tag(
    id_: str, tags: tuple[str, ...], more: tuple[str, ...], **handles: Any
) -> Mapping[str, Any]:
    """Add handles to a memory.

    \b
    Example:
      strata amend tag 3f9a61c2 db-pool --entity person:Maya
    """
    with opened() as memory:
        return memory.tag(id_, *tags, *more, **handles)


@command.command()
@click.argument("id_", metavar="ID")
@click.argument("handles", metavar="HANDLE...", nargs=-1, required=True)
@json_option
def untag(id_: str, handles: tuple[str, ...]) -> Mapping[str, Any]:
    """Take handles off a memory.

    \b
    Example:
      strata amend untag 3f9a61c2 db-pool
    """
    with opened() as memory:
        return memory.untag(id_, *handles)


@command.command()
@click.argument("id_", metavar="ID")
@click.argument("type_", metavar="TYPE")
@click.argument("target")
@json_option
def link(id_: str, type_: str, target: str) -> Mapping[str, Any]:
    """Link a memory to another record.

    TYPE is caused_by, derived_from, supersedes, contradicts or related.

    \b
    Example:
      strata amend link 3f9a61c2 caused_by 7be04d15
    """
    with opened() as memory:
        return memory.link(id_, type_, target)


@command.command()
@click.argument("name")
@click.argument("handle")
@json_option
def alias(name: str, handle: str) -> Mapping[str, Any]:
    """Make two handles one.

    \b
    Example:
      strata amend alias pg postgres
    """
    with opened() as memory:
        return memory.alias(name, handle)


@command.command()
@_ids
@click.option("--reason", help="Why they are worth keeping.")
@click.option("--dry-run", is_flag=True, help="Only say what would be promoted.")
@click.option("--force", is_flag=True, help="Also fragments, near-duplicates and old notes.")
@json_option
def promote(ids: tuple[str, ...], **options: Any) -> Mapping[str, Any]:
    """Make expiring memories lasting.

    \b
    Example:
      strata amend promote 3f9a61c2 --reason 'It came up twice.'
    """
    with opened() as memory:
        return memory.promote(*ids, **options)


@command.command()
@_ids
@json_option
def done(ids: tuple[str, ...]) -> Mapping[str, Any]:
    """Mark to-dos as done.

    \b
    Example:
      strata amend done 3f9a61c2
    """
    with opened() as memory:
        return memory.done(*ids)


@command.command()
@_ids
@click.option("--reason", help="Why they no longer hold.")
@json_option
def retract(ids: tuple[str, ...], reason: str | None) -> Mapping[str, Any]:
    """Retire memories into history.

    \b
    Example:
      strata amend retract 3f9a61c2 --reason 'The pool is gone.'
    """
    with opened() as memory:
        return memory.retract(*ids, reason=reason)


@command.command()
@click.argument("receipt")
@json_option
def undo(receipt: str) -> Mapping[str, Any]:
    """Reverse a save or an amendment.

    \b
    Example:
      strata amend undo 7be04d15
    """
    with opened() as memory:
        return memory.undo(receipt)


def _show(result: Json) -> None:
    changed = ", ".join(result.get("changed", ()))
    if result["receipt"]:
        say(f"Recorded: {result['action']} {changed}".strip() + f". Receipt {result['receipt']}.")
    elif changed:
        say(f"It would {result['action']} {changed}.")
    elif not result.get("held_back"):
        say("It was so already. Nothing was written.")
    for held in result.get("held_back", ()):
        say(f"{held['id']} is held back: {held['why']}.", "yellow")
