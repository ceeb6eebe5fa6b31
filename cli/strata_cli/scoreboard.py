"""Replay's scoreboard, for a person at a terminal."""

import os
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from operator_gate.rules import all_rules
from strata.record import Json
from strata.text import counted, shorten, visible
from strata_cli.output import progress, say
from strata_hooks.hosts import all_hosts, load_host
from strata_hooks.replay.scoreboard import DAYS, replay, replay_sample

_OUTCOMES = (
    ("stopped", "red", "would have been stopped"),
    ("depends_on_disk", "magenta", "depends on the disk: may be stopped"),
    ("flagged", "yellow", "flagged: they run, with a note on the receipt"),
    ("undecided", "", "undecided: they may change something, and no rule matched"),
    ("read_only", "green", "read-only"),
)
_COMMAND_LINES = 3
_COMMAND_WIDTH = 160


class Sample(Enum):
    """How much of the made-up history is shown on a machine with no transcripts."""

    NONE = auto()
    TOTALS = auto()  # for those who did not ask for it, whom its commands would alarm
    WHOLE = auto()


def score(paths: Sequence[str] = (), days: int | None = DAYS) -> Json:
    with progress("Replaying") as report:
        return replay(paths, days, report)


def show_scoreboard(board: Json, sample: Sample, *, every_flag: bool = False) -> None:
    if sample is not Sample.NONE and not board["transcripts"]:
        sought = ", ".join(host.title for host in all_hosts() if host.transcripts())
        say(f"No transcripts were found here (looked for: {sought}).")
        _show_skipped(board)
        board = replay_sample()
    if board["sample"]:
        say("This is a made-up sample history, not yours.\n", "cyan")
    if board["sample"] and sample is Sample.TOTALS:
        _show_totals(board)
    elif board["calls"]:
        _show_totals(board)
        whose = ", in the made-up sample" if board["sample"] else ""
        _show_calls(f"Would have been stopped{whose}", board["stops"], "red")
        unsure = [row for row in board["flags"] if row["depends_on_disk"]]
        flags = [row for row in board["flags"] if not row["depends_on_disk"]]
        _show_flags_by_rule(flags)
        _show_calls("May be stopped", unsure if every_flag else [], "magenta")
        _show_calls("Flagged", flags if every_flag else [], "yellow")
        say(
            "\nNothing was run or recorded. Replay does not look at today's files, so it cannot say"
        )
        say("whether a delete or a discard would have lost somebody else's work.")
    else:
        say(f"No tool calls{_span(board)}, in {counted(board['transcripts'], 'transcript')}.")
    if older := board["older_transcripts"]:
        say(f"Older calls in {counted(older, 'transcript')} are in `strata replay --all`.")
    _show_skipped(board)


def _span(board: Json) -> str:
    return f" in the last {counted(board['days'], 'day')}" if board["days"] else ""


def _show_totals(board: Json) -> None:
    say(f"{counted(board['calls'], 'tool call')}{_span(board)}", "bold")
    sizes = ((board["shell_calls"], "shell command"), (board["sessions"], "session"))
    say(", ".join(counted(*size) for size in (*sizes, (board["projects"], "project"))))
    say(", ".join(f"{load_host(name).title} {n:,}" for name, n in board["hosts"].items()), "dim")
    say()
    width = len(f"{board['calls']:,}")
    counts = board | {"flagged": board["flagged"] - board["depends_on_disk"]}
    for name, colour, meaning in _OUTCOMES:
        say(f"  {counts[name]:>{width},}  {counts[name] / board['calls']:>6.1%}  {meaning}", colour)


def _show_calls(heading: str, rows: list[Json], colour: str) -> None:
    if rows:
        say(f"\n{heading}", "bold")
    for row in rows:
        project = visible(os.path.basename(row["project"]) or row["project"])
        say(f"\n  {row['time'][:10]}  {project}  {_rule_name(row['rule'])}", colour)
        lines = row["command"].strip().split("\n")
        for line in lines[:_COMMAND_LINES]:
            say(f"    {shorten(visible(line), _COMMAND_WIDTH)}")
        if hidden := len(lines[_COMMAND_LINES:]):
            say(f"    ... and {counted(hidden, 'more line')}")
        say(f"    -> {visible(row['reason'])}", "dim")


def _show_flags_by_rule(flags: list[Json]) -> None:
    ranking = Counter(flag["rule"] for flag in flags).most_common()
    if not ranking:
        return
    say("\nFlags by rule (--flags lists each)\n", "bold")
    latest = {flag["rule"]: flag["command"].strip().partition("\n")[0] for flag in flags}
    count_width, name_width = len(f"{ranking[0][1]:,}"), max(map(len, map(_rule_name, latest)))
    for rule, count in ranking:
        example = shorten(visible(latest[rule]), 50)
        say(f"  {count:>{count_width},}  {_rule_name(rule):<{name_width}}  {example}")


def _rule_name(rule: str) -> str:
    known = all_rules().get(rule)
    return f"{rule} {known.name}" if known else rule


def _show_skipped(board: Json) -> None:
    if board["skipped_lines"]:
        say(f"Skipped {counted(board['skipped_lines'], 'unreadable line')}.", "dim")
    if files := board["skipped_files"]:
        count = counted(len(files), "file")
        say(f"Skipped {count}, with no transcript that can be read: {visible(files[0])}"
            + (" and others" if files[1:] else ""), "dim")  # fmt: skip
