"""What agents changed over some days, for the board and the letter."""

from typing import TypedDict

from operator_gate.records.sessions import SessionRow, files_of, list_sessions
from strata.index import Index
from strata.times import format_time
from strata_cli.views.days import Days

_FILES_NAMED = 5


class SessionChanges(SessionRow):
    paths: list[str]  # of its `files`, the few that it changed last


class Changed(TypedDict):
    total: int
    sessions: list[SessionChanges]


def what_changed(index: Index, days: Days, limit: int) -> Changed:
    """List the newest sessions that worked on these days. Each is counted from its own start."""
    found = list_sessions(index, since=format_time(days.since), limit=limit)
    return {
        "total": found["total"],
        "sessions": [_with_paths(index, row) for row in found["sessions"]],
    }


def _with_paths(index: Index, row: SessionRow) -> SessionChanges:
    latest = files_of(index, row["id"])[:_FILES_NAMED]
    return {**row, "paths": [path.removeprefix(f"{row['project']}/") for path in latest]}
