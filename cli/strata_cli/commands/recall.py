from typing import Any

import click

from strata.memory.state import KINDS, due_day
from strata.record import Json
from strata.text import shorten, visible
from strata.times import parse_time
from strata_cli.commands._memory import opened, show_handles
from strata_cli.output import answer, json_option, say, to_second, warn

_REMARKS = ("superseded_by", "promotion", "retraction")


@click.command("recall")
@click.argument("handles", metavar="[HANDLE]...", nargs=-1)
@click.option("--scope", help="One scope, or `all`. With no handle, page through all of it.")
@click.option("--kind", type=click.Choice(KINDS, case_sensitive=False), help="Only this kind.")
@click.option("--since", help="Saved since a date, a time, or a span ago such as 7d.")
@click.option("--until", help="Saved up to a date, a time, or a span ago.")
@click.option("--session", help="Saved by a session: its id, the start of that, or `last`.")
@click.option("--pinned", is_flag=True, help="Only pinned memories.")
@click.option("--inbox", is_flag=True, help="Only memories that have no handle.")
@click.option("--history", is_flag=True, help="Also retired and expired memories.")
@click.option("--as-of", help="As things stood at a date, a time, or a span ago such as 7d.")
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, help="Page size.")
@click.option("--cursor", help="Go on from where the last page ended.")
@json_option
def command(handles: tuple[str, ...], **options: Any) -> None:
    """Show the memories that have every handle. With no handle or filter, list the handles.

    A handle is a tag, an entity, an attribute, a key or an id.

    \b
    Example:
      strata recall person:Maya allergy:peanut
      strata recall --kind decision --since 7d
    """
    with opened() as memory:
        answer(memory.recall(*handles, **options), _show)


def _show(result: Json) -> None:
    for memory in result["memories"]:
        _show_memory(memory)
    shown = result["memories"] or result.get("handles", [])
    if shown and not result["memories"]:
        show_handles(shown)
    if not shown:
        say(result.get("hint") or 'Nothing here. Save a memory with `strata remember "..."`.')
    if result["cursor"]:
        say(f"{len(shown)} of {result['total']:,} shown. For more, add --cursor {result['cursor']}")
    for cause in result.get("damaged", ()):
        warn(f"not served, since {cause}. Run `strata-verify`.")


def _show_memory(memory: Json) -> None:
    marks = [mark for mark in ("pinned", "overdue", "imported") if memory.get(mark)]
    marks += [f"due {due_day(parse_time(memory['due']))}"] if "due" in memory else []
    marks += [f"expires {memory['expires'][:10]}"] if "expires" in memory else []
    marks += [] if memory["status"] == "live" else [memory["status"]]
    say(
        "  ".join([memory["id"], memory["kind"], f"salience {memory['salience']:g}", *marks]),
        "bold",
    )
    for line in memory["text"].split("\n"):
        say(f"  {line.expandtabs(4)}")
    roles = ("tags", "entities", "attributes", "keys")
    notes = [
        ", ".join(dict.fromkeys(handle for role in roles for handle in memory.get(role, ()))),
        f"by {memory['author']['host']}, {to_second(memory['time'])}, in scope {memory['scope']}",
        *(f"{name}: {memory[name]}" for name in _REMARKS if name in memory),
        *(f"{link['type']} {link['target']}" for link in memory.get("links", ())),
        *(f"{link['id']} {link['type']} this" for link in memory.get("linked_from", ())),
    ]
    for note in filter(None, notes):
        say(f"  {note}", "dim")
    for other in memory.get("conflicts", ()):
        say(f"  in conflict with {other['id']}: {visible(shorten(other['text'], 100))}", "yellow")
