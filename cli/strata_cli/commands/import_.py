from collections import defaultdict

import click

from strata.memory.results import Imported
from strata.text import counted, visible
from strata_cli.commands._memory import opened
from strata_cli.output import PATH, answer, json_option, progress, say

_PLACES_SHOWN = 5


@click.command("import")
@click.argument("paths", type=PATH, metavar="FILE...", nargs=-1, required=True)
@click.option("--scope", help="Save all of it in this scope.")
@click.option("--dry-run", is_flag=True, help="Only say what would be imported.")
@json_option
def command(paths: tuple[str, ...], scope: str | None, dry_run: bool) -> None:
    """Import Markdown notes, a vault, Claude Code's memory, server-memory's JSONL, or an export.

    Each of Claude Code's notes goes to the scope of its own project. What is in memory
    already is skipped, so it is safe to repeat.

    \b
    Example:
      strata import CLAUDE.md ~/.claude/projects --dry-run
    """
    with opened() as memory, progress("Importing") as report:
        result = memory.import_files(*paths, scope=scope, dry_run=dry_run, progress=report)
    answer(result, show_imported)


def show_imported(result: Imported) -> None:
    verb = "It would import" if result["dry_run"] else "Imported"
    say(f"{verb} {counted(result['imported'], 'memory', 'memories')}.")
    for each in result.get("scopes", ()):
        say(f"  {each['count']:,} in scope {each['scope']}")
    places = defaultdict(list)
    for skip in result["skips"]:
        places[skip["reason"]].append(skip["where"])
    for reason, where in places.items():
        say(f"Skipped {len(where):,}: {reason}", "yellow")
        for place in where[:_PLACES_SHOWN]:
            say(f"  {visible(place)}")
        if where[_PLACES_SHOWN:]:
            say(f"  and {len(where) - _PLACES_SHOWN:,} more, which --json lists")
