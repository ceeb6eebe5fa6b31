from functools import partial

import click

from strata.record import Json
from strata_cli.output import PATH, answer, json_option, say
from strata_cli.scoreboard import Sample, score, show_scoreboard
from strata_hooks.replay.scoreboard import DAYS, replay_sample


@click.command("replay")
@click.argument("paths", type=PATH, nargs=-1, metavar="[PATH]...")
@click.option("--days", type=click.IntRange(1), help=f"Look this far back.  [default: {DAYS}]")
@click.option("--all", "all_time", is_flag=True, help="Look at the whole history.")
@click.option("--sample", is_flag=True, help="Score a small made-up history instead.")
@click.option("--flags", is_flag=True, help="List every flagged call too.")
@json_option
def command(
    paths: tuple[str, ...], days: int | None, all_time: bool, sample: bool, flags: bool
) -> None:
    """Show which of your agents' past calls the gate would have stopped.

    Reads the transcripts on this machine, or the files and folders given. It runs nothing and
    records nothing.

    \b
    Example:
      strata replay --days 7
    """
    if days and all_time:
        raise click.UsageError("Give --days or --all, not both.")
    if sample and (paths or days):
        raise click.UsageError("--sample takes neither a PATH nor --days.")
    board = replay_sample() if sample else score(paths, None if all_time else days or DAYS)
    answer(board, partial(_show, sample=Sample.NONE if paths else Sample.WHOLE, every_flag=flags))


def _show(board: Json, *, sample: Sample, every_flag: bool) -> None:
    show_scoreboard(board, sample, every_flag=every_flag)
    say("`strata init --guard` sets the gate up.")
