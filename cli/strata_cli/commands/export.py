import click

from strata.record import Json
from strata.text import counted
from strata_cli.commands._memory import opened
from strata_cli.output import PATH, answer, json_option, say, warn


@click.command("export")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--scope", help="Only this scope. By default, all of them.")
@json_option
def command(folder: str, scope: str | None) -> None:
    """Write the memories as a vault that Obsidian opens and `strata import` reads back.

    \b
    Example:
      strata export ~/memory-vault
    """
    with opened() as memory:
        answer(memory.export(folder, scope=scope), _show)


def _show(result: Json) -> None:
    say(f"Exported {counted(result['exported'], 'memory', 'memories')} to {result['folder']}.")
    for cause in result["damaged"]:
        warn(f"not exported, since {cause}. Run `strata-verify`.")
