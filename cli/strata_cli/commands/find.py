import click

from strata.record import Json
from strata_cli.commands._memory import opened, show_handles
from strata_cli.output import answer, json_option, say


@click.command("find")
@click.argument("words", nargs=-1, required=True)
@click.option("--scope", help="One scope, or `all`.")
@click.option(
    "--limit", type=click.IntRange(1), default=20, show_default=True, help="At most this many."
)
@json_option
def command(words: tuple[str, ...], scope: str | None, limit: int) -> None:
    """Search the memories' text, and list handles to recall.

    \b
    Example:
      strata find connection pool
    """
    with opened() as memory:
        answer(memory.find(" ".join(words), scope=scope, limit=limit), _show)


def _show(result: Json) -> None:
    if result["handles"]:
        show_handles(result["handles"])
    else:
        say("No memory has those words. Try others, or `--scope all`.")
