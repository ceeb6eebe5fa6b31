import sys
from typing import Any

import click

from strata.memory.backfill import FAILED
from strata.memory.results import Saved
from strata.memory.state import KINDS
from strata.text import shorten
from strata_cli.commands._memory import opened, show_backfill
from strata_cli.output import answer, json_option, say


@click.command("remember")
@click.argument("text")
@click.option(
    "--kind",
    type=click.Choice(KINDS, case_sensitive=False),
    help="By default a fact, or a to-do if it is due.",
)
@click.option("--tag", "tags", multiple=True, help="A topic to recall it by.")
@click.option("--entity", "entities", multiple=True, help="Such as person:Maya or file:src/app.py.")
@click.option("--attribute", "attributes", multiple=True, help="News, such as allergy:peanut.")
@click.option("--key", help="The question that it answers. Two live answers are a conflict.")
@click.option("--replace", is_flag=True, help="Supersede the memories that have its --key.")
@click.option("--pin", is_flag=True, help="Give it to every agent at the start of a session.")
@click.option("--expires", help="A date, a time, or a span such as 7d.")
@click.option("--due", help="When a to-do falls due: a date, a time, or a span.")
@click.option("--scope", help="`user` or a scope's name, in place of this repository.")
@click.option("--caused-by", multiple=True, metavar="ID", help="The record that led to this.")
@click.option(
    "--derived-from", multiple=True, metavar="ID", help="The record that is its evidence."
)
@click.option("--supersedes", multiple=True, metavar="ID", help="The memory that this replaces.")
@click.option(
    "--contradicts", multiple=True, metavar="ID", help="A memory that this speaks against."
)
@json_option
def command(text: str, **fields: Any) -> None:
    """Save a memory, with handles to recall it by. A TEXT of - is read from stdin.

    \b
    Example:
      strata remember "The pool holds 20 connections." --tag db-pool --kind decision
    """
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", errors="surrogateescape")
    with opened() as memory:
        answer(memory.remember(text, **fields), _show)


def _show(result: Saved) -> None:
    verb = "Already saved as" if result["repeat"] else "Saved as"
    receipt = "" if result["receipt"] == result["id"] else f" Receipt {result['receipt']}."
    say(f"{verb} {result['id']} in scope {result['scope']}.{receipt}")
    if result["replaced"]:
        say(f"It replaces {', '.join(result['replaced'])}.")
    for other in result["conflicts"]:
        say(f"It conflicts with {other['id']}: {shorten(other['text'], 200)}", "yellow")
    if result["backfill"]["changes"] or result["backfill"].get("why", "").startswith(FAILED):
        show_backfill(result["backfill"])
