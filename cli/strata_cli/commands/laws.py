import os
import sys

import click

from operator_gate.laws.overview import check_laws
from strata.ledger import Ledger
from strata.record import Json
from strata.text import counted
from strata_cli.output import answer, json_option, say, table


@click.command("laws")
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Take the repository's laws from here, and judge the examples here.",
)
@json_option
def command(cwd: str) -> None:
    """List your laws and exceptions, and check the laws' examples.

    No example is run. Exits 1 if one is wrong.

    \b
    Example:
      strata laws --cwd ~/code/shop
    """
    result = check_laws(Ledger(), os.path.abspath(cwd))
    answer(result, _show)
    if not result["ok"]:
        sys.exit(1)


def _show(result: Json) -> None:
    if result["laws"]:
        table(["Law", "Does", "Why", "From"], map(_row, result["laws"]))
    else:
        say("No laws yet. `strata config --template` shows how to write one.")
    for exception in result["exceptions"]:
        say(f"Exception{' (ended)' if exception['ended'] else ''}: {exception['summary']}")
    for fault in result["faults"]:
        place = f"{fault['file']}, line {fault['line']}"
        say(f"{fault['law']} ({place}): `{fault['example']}` {fault['problem']}", "red")
    if result["laws"]:
        say(f"{counted(result['examples'], 'example')} checked, {len(result['faults'])} wrong.")


def _row(law: Json) -> tuple[str, ...]:
    what = " ".join([", ".join(law["subjects"]), *law["args"]])
    deeds = f"{', '.join(law['against'])} on " if law["against"] else ""
    where = f" in {law['project']}" if law["project"] else ""
    does = f"{'stops' if law['stops'] else 'flags'} {deeds}{law['kind']} {what}{where}"
    return law["id"], does, law["reason"], f"{law['file']}, line {law['line']}"
