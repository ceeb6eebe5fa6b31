import sys

import click

from operator_gate.snapshots.choosing import choice_of
from operator_gate.snapshots.git_undo import named_refs
from operator_gate.snapshots.reversal import NEWER
from operator_gate.snapshots.undoing import Rewound, rewind
from strata import system
from strata.ledger import Ledger
from strata.text import counted
from strata_cli.output import answer, confirm, json_option, say, wants_json
from strata_cli.taking_back import path_option, show_commits, show_list


@click.command("rewind")
@click.option("--session", help="All calls of this session: its id, the start of it, or `last`.")
@click.option("--to", metavar="RECEIPT", help="This call and all later ones in its project.")
@click.option("--since", metavar="TIME", help="All calls in this project since then, such as 2h.")
@path_option
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
def command(
    session: str | None,
    to: str | None,
    since: str | None,
    paths: tuple[str, ...],
    dry_run: bool,
    yes: bool,
) -> None:
    """Take back what several calls did to the files, and keep what others did since.

    No branch is moved, and `strata undo` takes a rewind back. Exits 1 if anything is left.

    \b
    Example:
      strata rewind --session last --dry-run
    """
    if [session, to, since].count(None) != 2:
        raise click.UsageError("Give one of --session, --to and --since.")
    ledger, cwd = Ledger(), system.paths.abspath(".")
    choice = choice_of(cwd, paths, session=session, to=to, since=since)
    result = rewind(ledger, choice, cwd, dry_run=dry_run or not yes)
    if not (yes or dry_run) and (result["paths"] or result["refs"]):
        if not wants_json():
            _show(result, is_done=False)
        confirm(f"Take back {counted(result['calls'], 'call')}?")
        result = rewind(ledger, choice, cwd)
    answer(result, lambda result: _show(result, is_done=not dry_run, only=paths))
    sys.exit(1 if result["left"] else 0)


def _show(result: Rewound, *, is_done: bool, only: tuple[str, ...] = ()) -> None:
    removed = set(result["removed"])
    back = [path for path in result["paths"] if path not in removed]
    show_list("Brought back:" if is_done else "To bring back:", named_refs(result["refs"]) + back)
    show_list("Removed:" if is_done else "To remove:", result["removed"])
    left = [f"{each['path']}: {each['reason']}" for each in result["left"]]
    show_list("Left alone:", left, "yellow")
    if any(each["reason"] == NEWER.reason for each in result["left"]):
        say("To reverse those by hand, `strata diff --path FILE` shows what the agent changed.")
    if not (result["paths"] or result["refs"] or left):
        where = f" at {', '.join(only)}: check the spelling" if only else ""
        say(f"There is nothing of those calls to take back{where}.")
    show_commits(result["commits"])
    if result["receipt"]:
        say(f"To take this back in turn: strata undo {result['receipt']}", "dim")
