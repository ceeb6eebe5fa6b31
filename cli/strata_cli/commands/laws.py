import sys

import click

from operator_gate.laws.roots import REPOSITORY_FILE
from operator_gate.policy import trusting
from operator_gate.policy.overview import CheckedLaws, check_laws
from operator_gate.rules import traits
from strata.ledger import Ledger
from strata.record import Json
from strata.system import paths
from strata.text import counted, visible
from strata_cli.output import answer, confirm, json_option, require_terminal, say, table


@click.command("laws")
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Take the repository's laws from here, and judge the examples here.",
)
@click.option(
    "--trust", is_flag=True, help="Read the repository's exceptions, and put them in force."
)
@click.option("--untrust", is_flag=True, help="Take the repository's exceptions out of force.")
@json_option
def command(cwd: str, trust: bool, untrust: bool) -> None:
    """List your laws and exceptions, and check the laws' examples.

    No example is run. Exits 1 if one is wrong.

    \b
    Example:
      strata laws --cwd ~/code/shop
    """
    if trust and untrust:
        raise click.UsageError("Give only one of --trust and --untrust.")
    ledger, folder = Ledger(), paths.abspath(cwd)
    if trust:
        _trust(ledger, folder)
    elif untrust:
        answer(trusting.untrust(ledger, folder), _show_trust)
    else:
        result = check_laws(ledger, folder)
        answer(result, _show)
        if not result["ok"]:
            sys.exit(1)


def _trust(ledger: Ledger, folder: str) -> None:
    require_terminal("trust a repository's exceptions")
    offered = trusting.offered(ledger.path, folder)
    say(visible(f"{offered.root}/{REPOSITORY_FILE} asks for these exceptions:"), "bold", err=True)
    for each in offered.exceptions:
        say(visible(f"  line {each.line}: {each._replace(project='')}"), err=True)
        for rule in each.rules:
            say(
                f"      {rule} stops: {traits(rule).reason or 'what that law names'}",
                "dim",
                err=True,
            )
        if each.reason:
            say(visible(f"      The file says: {each.reason}"), err=True)
    confirm("Let every agent in this project do these without asking, until they change?")
    answer(trusting.trust(ledger, offered), _show_trust)


def _show_trust(result: trusting.Trust) -> None:
    say(f"The exceptions of {result['project']} are {'' if result['trusted'] else 'not '}in force.")


def exception_state(exception: Json) -> str:
    if exception["ended"]:
        return " (ended)"
    return "" if exception["trusted"] else " (not trusted: read it with `strata laws --trust`)"


def _show(result: CheckedLaws) -> None:
    if result["laws"]:
        table(["Law", "Does", "Why", "From"], map(_row, result["laws"]))
    else:
        say("No laws yet. `strata config --template` shows how to write one.")
    for exception in result["exceptions"]:
        say(visible(f"Exception{exception_state(exception)}: {exception['summary']}"))
    for fault in result["faults"]:
        place = f"{fault['file']}, line {fault['line']}"
        say(f"{fault['law']} ({place}): `{fault['example']}` {fault['problem']}", "red")
    if result["laws"]:
        say(f"{counted(result['examples'], 'example')} checked, {len(result['faults'])} wrong.")


def _row(law: Json) -> tuple[str, ...]:
    what = " ".join([", ".join(law["subjects"]), *law["args"]])
    actions = f"{', '.join(law['against'])} on " if law["against"] else ""
    where = f" in {law['project']}" if law["project"] else ""
    does = f"{'stops' if law['stops'] else 'flags'} {actions}{law['kind']} {what}{where}"
    if law["kind"] == "starter":
        does = f"starter law {what}{where}"
    return law["id"], does, law["reason"], f"{law['file']}, line {law['line']}"
