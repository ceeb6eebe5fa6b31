import click

from strata.memory.results import Found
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
    """Search the memories, and show what matches, with handles to recall.

    \b
    Example:
      strata find connection pool
    """
    with opened() as memory:
        answer(memory.find(" ".join(words), scope=scope, limit=limit), _show)


def _show(result: Found) -> None:
    for match in result["matches"]:
        say(f"{match['id']}  {match['snippet']}")
    if result["total"] > len(result["matches"]):
        say(
            f"{len(result['matches'])} of {result['total']:,} shown. For more, raise --limit.",
            "dim",
        )
    ids = {match["id"] for match in result["matches"]}
    if handles := [each for each in result["handles"] if each["handle"] not in ids]:
        say()
        show_handles(handles)
    elif not ids:
        say("No memory has those words. Try others, or `--scope all`.")
