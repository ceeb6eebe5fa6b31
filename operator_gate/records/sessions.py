"""Find and list the agents' sessions. This asks the index, and reads no receipt."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby, islice
from typing import Any, Literal, TypedDict

from operator_gate.records.selection import project_folder, project_name
from strata.errors import StrataError
from strata.index import Index
from strata.index.partition import Partition
from strata.index.sessions import KINDS, RECEIPTS
from strata.index.tables import LAST
from strata.repository import main_root
from strata.secrets import mask
from strata.system import paths
from strata.text import storable
from strata.times import format_time, parse_time

LIMIT = 20
NOTICED = "noticed"  # the handle of a flag that follows a call, and is no call itself
_SUGGESTED = 10
_PAGE = 100
_FILES = """
SELECT count(DISTINCT path) + coalesce(max(unlisted), 0) FROM session_files WHERE session = ?
"""
_FIRST_TIMES = f"""
SELECT (SELECT min(time) FROM handles h WHERE (h.handle, h.kind) = (t.handle, t.kind))
FROM tallies t WHERE handle = ? AND kind IN {KINDS}
"""


class SessionRow(TypedDict):
    id: str
    host: str
    project: str  # where its newest call ran
    start: str
    end: str
    calls: int
    stops: int
    files: int


class SessionList(TypedDict):
    total: int
    sessions: list[SessionRow]


class _Filter:
    """A condition on the index's table of sessions."""

    def __init__(
        self, since: int | None = None, project: str | None = None, host: str | None = None
    ) -> None:
        name = project and project_name(project)
        conditions = {
            "latest >= ?": since,
            "host = ?": host and f"host:{host.strip().lower()}",
            "project = ?": project and not name and f"project:{project_folder(project)}",
            f"substr(project, -{len(name or '') + 1}) = ?": name and f"/{name}",
        }
        given = {condition: value for condition, value in conditions.items() if value}
        self._where = " AND ".join(given) or "1"
        self._values = [storable(v) if isinstance(v, str) else v for v in given.values()]

    def count(self, index: Index) -> int:
        query = f"SELECT DISTINCT session FROM sessions WHERE {self._where}"
        return len(set(_rows(index, query, *self._values)))

    def newest_first(self, index: Index) -> Iterator[str]:
        """Yield the ids of the sessions that fit, by the time of their newest call."""
        seen = set()
        streams = [self._pages(partition) for partition in index.partitions(RECEIPTS)]
        for _, handle in merge(*streams, reverse=True):
            if handle not in seen:
                seen.add(handle)
                yield handle.removeprefix("session:")

    def _pages(self, partition: Partition) -> Iterator[tuple[int, str]]:
        query = (
            f"SELECT latest, session FROM sessions WHERE {self._where}"
            f" AND (latest, session) < (?, ?) ORDER BY latest DESC, session DESC LIMIT {_PAGE}"
        )
        rows = [(LAST, "")]
        while rows := partition.rows(query, [*self._values, *rows[-1]]):
            yield from rows


def list_sessions(
    index: Index,
    *,
    since: str | None = None,
    project: str | None = None,
    host: str | None = None,
    limit: int = LIMIT,
    offset: int = 0,
) -> SessionList:
    """List the sessions that made a call since then, in that project, the last to work first.

    `project` is a folder, or a project's bare name.
    """
    chosen = _Filter(parse_time(since) if since else None, project, host)
    with index.steady():
        ids = islice(chosen.newest_first(index), offset, offset + limit)
        return {"total": chosen.count(index), "sessions": [describe(index, id_) for id_ in ids]}


def session_choices(index: Index, field: Literal["project", "host"]) -> list[str]:
    """List every project, or every host, by which the sessions can be filtered."""
    handles = {handle for (handle,) in _rows(index, f"SELECT DISTINCT {field} FROM sessions")}
    return sorted(handle.partition(":")[2] for handle in handles if handle)


def sessions_in(index: Index, project: str | None) -> Iterator[str]:
    """Yield the ids of a project's sessions, or of all, the last to work first."""
    return _Filter(project=project).newest_first(index)


def find_session(index: Index, name: str, cwd: str) -> str:
    """Return the id that `name` is or starts.

    `last` is the newest session of the project around `cwd`. In a folder that is no checkout and
    has had no session, it is the newest of all.
    """
    name = name.strip()
    if name == "last":
        return _last(index, paths.abspath(cwd))
    found = index.handles(f"session:{name}", KINDS, _SUGGESTED) if name else []
    ids = [handle.removeprefix("session:") for handle in found]
    if name in ids or len(ids) == 1:
        return ids[0]
    shown = mask(name[:1000])[:60]
    if ids:
        raise StrataError(
            "ambiguous",
            f"Several sessions start with {shown!r}: {', '.join(ids)}. Give more of the id.",
            suggestions=[{"handle": id_, "count": 1} for id_ in ids],
        )
    raise StrataError(
        "unknown_session", f"No session's id starts with {shown!r}. `strata sessions` lists them."
    )


def _last(index: Index, cwd: str) -> str:
    checkout = main_root(cwd)
    for project in (checkout,) if checkout else (cwd, None):
        if id_ := next(sessions_in(index, project), None):
            return id_
    where = f" in {checkout}" if checkout else ""
    raise StrataError(
        "unknown_session", f"No session is recorded{where}. `strata sessions` lists all there are."
    )


def describe(index: Index, id_: str) -> SessionRow:
    handle = storable(f"session:{id_}")
    rows = _rows(
        index, "SELECT guarded, latest, host, project FROM sessions WHERE session = ?", handle
    )
    guarded, _, host, project = max(rows)
    return {
        "id": id_,
        "host": host.removeprefix("host:"),
        "project": project.removeprefix("project:"),
        "start": format_time(min(first for (first,) in _rows(index, _FIRST_TIMES, handle))),
        "end": format_time(max(latest for _, latest, _, _ in rows)),
        "calls": _guarded_calls(index, handle) if guarded else _unguarded_calls(index, handle),
        "stops": index.count(["stop"], [handle]),
        "files": sum(count for (count,) in _rows(index, _FILES, handle)),
    }


def _guarded_calls(index: Index, handle: str) -> int:
    return index.count(RECEIPTS, [handle]) - index.count(["flag"], [handle, NOTICED])


def _unguarded_calls(index: Index, handle: str) -> int:
    """With no receipts to count, the outcomes are read. Those of one call stand together."""
    outcomes = index.select(["outcome"], [handle])
    return sum(1 for _ in groupby(outcomes, lambda outcome: outcome.record.links))


def files_of(index: Index, id_: str) -> list[str]:
    """Return the absolute paths that a session changed, the one changed last first."""
    query = "SELECT path FROM session_files WHERE session = ? GROUP BY path ORDER BY max(seq) DESC"
    return [path for (path,) in _rows(index, query, storable(f"session:{id_}"))]


def _rows(index: Index, query: str, *values: object) -> list[Any]:
    """Ask each file of the index that holds receipts."""
    return [row for part in index.partitions(RECEIPTS) for row in part.rows(query, values)]
