"""A few lines on the last session in a project, for the start of the next."""

from itertools import islice

from operator_gate.records.sessions import describe, files_of, sessions_in
from operator_gate.review.timeline import still_failing
from operator_gate.waiting import waiting
from strata.causes import handles
from strata.causes.failures import next_pass
from strata.index import Index
from strata.text import counted, shorten, visible
from strata.times import parse_time

_SESSIONS = 10  # that are looked at, in search of one that did something
_RUNS = 50
_NAMED = 5


def recap(index: Index, project_root: str, except_session: str) -> list[str]:
    """Say what the last session that did something here left behind. It reads no call."""
    with index.steady():
        others = (id_ for id_ in sessions_in(index, project_root) if id_ != except_session)
        for session in islice(others, _SESSIONS):
            row = describe(index, session)
            parts = {
                f"It changed {counted(row['files'], 'file')}": _files(index, session, project_root),
                "Still failing": _failing(index, project_root, parse_time(row["start"]), session),
                "Stopped, and waiting": [stop["excerpt"] for stop in waiting(index, session)],
            }
            if lines := [f"{lead}: {_first_few(names)}." for lead, names in parts.items() if names]:
                when = row["end"][:16].replace("T", " ")
                return [f"The last session here was {session} ({row['host']}, {when} UTC).", *lines]
    return []


def _files(index: Index, session: str, root: str) -> list[str]:
    return [path.removeprefix(f"{root}/") for path in files_of(index, session)]


def _failing(index: Index, root: str, since: int, session: str) -> list[str]:
    latest = index.select(["outcome"], [handles.failed(root)], since, limit=_RUNS)
    own = [entry for entry in latest if entry.record.data["session"] == session]
    failed = {entry.id: entry for entry in reversed(own)}
    checks = [c for c in still_failing([*failed.values()]) if not next_pass(index, failed[c["id"]])]
    return list(dict.fromkeys(name for c in checks for name in c["tests"] or [c["runner"]]))


def _first_few(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(shorten(visible(name), 80) for name in names[:_NAMED]) + more
