import shutil
import sys

import click

from operator_gate.snapshots.choosing import choice_of
from operator_gate.snapshots.patches import Diff, diff
from strata import system
from strata.ledger import Ledger
from strata.text import visible
from strata_cli.output import answer, is_owner, json_option, say, wants_json
from strata_cli.taking_back import path_option

_STYLES = (
    (("diff ", "--- ", "+++ ", "new ", "old ", "deleted "), {"bold": True}),
    (("+",), {"fg": "green"}),
    (("-",), {"fg": "red"}),
    (("@@",), {"fg": "cyan"}),
    (("#",), {"fg": "yellow"}),
)


@click.command("diff")
@click.argument("receipt", required=False)
@click.option("--session", help="All calls of this session: its id, the start of it, or `last`.")
@click.option("--since", metavar="TIME", help="All calls in this project since then, such as 2h.")
@path_option
@json_option
def command(
    receipt: str | None, session: str | None, since: str | None, paths: tuple[str, ...]
) -> None:
    """Show what an agent changed, as a patch that `git apply` takes.

    With no RECEIPT, --session or --since, show the last session in this project.

    \b
    Example:
      strata diff --since 2h --path src
    """
    if [receipt, session, since].count(None) < 2:
        raise click.UsageError("Give only one of RECEIPT, --session and --since.")
    choice = choice_of(
        system.paths.abspath("."), paths, receipt=receipt, session=session, since=since
    )
    answer(
        diff(
            Ledger(), choice, system.paths.abspath("."), for_owner=is_owner() and not wants_json()
        ),
        _show,
    )


def _show(result: Diff) -> None:
    patch = "".join(f"# {visible(move)}\n" for move in result["moves"])
    patch += "".join(change["patch"] for change in result["changes"])
    if not patch:
        say("No changes are on record.", err=True)
    elif system.is_terminal(sys.stdout):
        lines = [*map(_coloured, patch.split("\n")[:-1])]
        if len(lines) < shutil.get_terminal_size().lines:
            click.echo("".join(lines), nl=False)
        else:
            click.echo_via_pager(lines)
    else:
        click.echo(patch.encode(errors="surrogateescape"), nl=False)


def _coloured(line: str) -> str:
    text = visible(line, keep="\t")
    style = next((style for starts, style in _STYLES if line.startswith(starts)), None)
    return (click.style(text, **style) if style else text) + "\n"
