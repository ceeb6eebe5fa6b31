"""What `strata diff`, `strata undo` and `strata rewind` share."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from operator_gate.snapshots.git_undo import Commits
from strata_cli.output import PATH, say

_LISTED = 20

path_option: Callable[[Any], Any] = click.option(
    "--path", "paths", type=PATH, multiple=True, help="Only this file or folder. May be repeated."
)


def show_list(heading: str, names: Sequence[str], style: str = "") -> None:
    if names:
        say(heading, style)
    for name in names[:_LISTED]:
        say("  " + name.replace("\n", "\\n"))
    if len(names) > _LISTED:
        say(f"  and {len(names) - _LISTED:,} more")


def show_commits(moves: Sequence[Commits]) -> None:
    for move in moves:
        show_list("These commits stay, since no branch is moved:", move["commits"])
        say(f"To take HEAD back as well: {move['command']}")
