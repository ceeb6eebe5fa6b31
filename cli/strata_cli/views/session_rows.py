"""A session's calls as a person reads them: subagents nested, and runs of reads folded."""

import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from operator_gate.review.timeline import FileChange, Note, SessionCall, Timeline


class Row(NamedTuple):
    kind: Literal["call", "reads", "subagent", "memory", "outside"]
    time: str
    calls: Sequence[SessionCall] = ()
    note: Note | None = None
    rows: Sequence["Row"] = ()  # a subagent's


def rows_of(session: Timeline, since: str = "", before: str | None = None) -> list[Row]:
    """Arrange the calls that `session` lists, and what happened in a span of time among them.

    A subagent's calls stand together where its first was made, since several may work at once.
    """
    by_agent: dict[str | None, list[Row]] = {None: []}
    for call in session["calls"]:
        by_agent.setdefault(call["agent"], []).append(Row("call", call["time"], [call]))
    rows = by_agent.pop(None)
    for own in by_agent.values():
        calls = [row.calls[0] for row in own]
        rows.append(Row("subagent", own[0].time, calls, rows=list(_folded(own))))
    notes = [Row("memory", note["time"], note=note) for note in session["memories"]]
    notes += [Row("outside", note["time"], note=note) for note in session["outside"]]
    rows += [row for row in notes if since <= row.time and (before is None or row.time < before)]
    return list(_folded(sorted(rows, key=lambda row: row.time)))


def _folded(rows: list[Row]) -> Iterator[Row]:
    for are_reads, group in groupby(rows, _is_plain_read):
        run = list(group)
        if are_reads and len(run) > 1:
            yield Row("reads", run[0].time, [row.calls[0] for row in run])
        else:
            yield from run


def _is_plain_read(row: Row) -> bool:
    return row.kind == "call" and all(
        call["read_only"] and call["verdict"] == "pass" and not (call["changes"] or call["checks"])
        for call in row.calls
    )


def line_counts(change: FileChange) -> str:
    return "" if change["added"] is None else f"+{change['added']:,} -{change['removed']:,}"


def rewind_command(session: Timeline) -> str:
    return shlex.join(["strata", "rewind", "--session", session["id"]])
