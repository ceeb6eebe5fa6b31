import sys
from itertools import groupby
from operator import itemgetter

import click

from operator_gate.call import Shell
from operator_gate.explain import check
from strata.ledger import Ledger
from strata.record import Json
from strata.system import paths
from strata_cli.output import VERDICT_COLOURS, answer, json_option, say


@click.command("check", context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="COMMAND", nargs=-1, required=True)
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Judge it as if run in this folder.",
)
@json_option
def command(words: tuple[str, ...], cwd: str) -> None:
    """Judge a shell command and explain the verdict.

    Quote COMMAND as one argument. Nothing runs and nothing is recorded. Exits 1 if the command
    would be stopped.

    \b
    Example:
      strata check 'git reset --hard'
    """
    if len(words) > 1:
        raise click.UsageError("Quote COMMAND as one argument. The flags are --cwd and --json.")
    result = check(Shell(words[0]), paths.abspath(cwd), Ledger())
    answer(result, _show)
    if result["verdict"] == "stop":
        sys.exit(1)


def _show(result: Json) -> None:
    for (source, via), steps in groupby(result["steps"], itemgetter("source", "via")):
        say(source.replace("\n", " "), "bold")
        if via:
            say(f"  through  {' > '.join(via)}")
        for step in steps:
            _show_step(step)
    if result["steps"]:
        say()
    suffix = " (read-only)" if result["read_only"] else ""
    say(result["verdict"].upper() + suffix, VERDICT_COLOURS[result["verdict"]])
    for finding in result["findings"]:
        say(f"  {finding['rule']}: {finding['reason']}")
    if result["verdict"] == "stop":
        say(f"  Way forward: {result['findings'][0]['advice']}")


def _show_step(step: Json) -> None:
    say(f"  effect   {step['effect']}" + ("" if step["place"] == "here" else " [elsewhere]"))
    for note in step["world"]:
        say(f"  world    {note}")
    for rule in step["rules"]:
        say(f"  rule     {rule}")
