import os
import sys

import click

from strata.record import Json
from strata_cli.output import answer, json_option, say

_COLOURS = {"stop": "red", "flag": "yellow", "pass": "green"}


@click.command("check")
@click.argument("shell_command", metavar="COMMAND")
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Judge it as if run in this folder.",
)
@json_option
def command(shell_command: str, cwd: str) -> None:
    """Judge a shell command and explain the verdict.

    Nothing runs and nothing is recorded. Exits 1 if the command would be stopped.

    \b
    Example:
      strata check 'git reset --hard'
    """
    from operator_gate.call import Shell
    from operator_gate.explain import check
    from strata.ledger import Ledger

    result = check(Shell(shell_command), os.path.abspath(cwd), Ledger())
    answer(result, _show)
    sys.exit(result["verdict"] == "stop")


def _show(result: Json) -> None:
    heading = None
    for step in result["steps"]:
        if heading != (heading := (step["source"], step["via"])):
            say(step["source"].replace("\n", " "), "bold")
            if step["via"]:
                say(f"  through  {' > '.join(step['via'])}")
        say(f"  effect   {step['effect']}" + ("" if step["place"] == "here" else " [elsewhere]"))
        for note in step["world"]:
            say(f"  world    {note}")
        for rule in step["rules"]:
            say(f"  rule     {rule}")
    say()
    suffix = " (read-only)" if result["read_only"] else ""
    say(result["verdict"].upper() + suffix, _COLOURS[result["verdict"]])
    for finding in result["findings"]:
        say(f"  {finding['rule']}: {finding['reason']}")
    if result["verdict"] == "stop":
        say(f"  Way forward: {result['findings'][0]['advice']}")
