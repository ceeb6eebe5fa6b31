"""Finding the team's records. The database finds them; this machine checks each one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.team.database import Connection, connect, fetch_rows, snapshot
from strata.team.lines import Line, load_lines
from strata.team.membership import Membership, require_membership
from strata.team.records import Shared, check, label, storable
from strata.team.schema import require_current
from strata.team.seen import sightings

_MAX_BIGINT = 2**63 - 1
_OF_MACHINE = """
line IN (
    SELECT l.line FROM strata.lines l JOIN strata.logs g USING (log)
    WHERE (length(%(machine)s) >= 8 AND starts_with(g.name, 'strata/' || %(machine)s))
       OR g.name = %(machine)s
       OR lower(%(machine)s) = (
           SELECT lower(machine) FROM strata.roster WHERE line = l.line
           ORDER BY micros DESC LIMIT 1))
"""
_CONDITIONS = {
    "kinds": "kind = ANY(%(kinds)s)",
    "labels": "labels @> %(labels)s::text[]",
    "any_label": "labels && %(any_label)s::text[]",
    "ids": "id = ANY(%(ids)s)",
    "logs": "log = ANY(%(logs)s)",
    "since": "micros >= %(since)s",
    "until": "micros <= %(until)s",
    "contains": "strpos(folded, %(contains)s) > 0",
    "machine": _OF_MACHINE,
}


@dataclass(frozen=True)
class Search:
    """A label is a handle, or a link as `type:target`. None leaves a field open."""

    kinds: Sequence[str]
    labels: Sequence[str] | None = None
    any_label: Sequence[str] | None = None
    ids: Sequence[str] | None = None
    logs: Sequence[int] | None = None
    since: int | None = None
    until: int | None = None
    contains: str | None = None
    machine: str | None = None  # its name, or its log's id

    def where(self) -> tuple[str, dict[str, Any]]:
        """Return a condition made only of the constants above, and its parameters."""
        given = {name: value for name, value in vars(self).items() if value is not None}
        if self.contains:
            given["contains"] = self.contains.casefold()
        condition = " AND ".join(_CONDITIONS[name] for name in given)
        return condition, {name: _parameter(value) for name, value in given.items()}


def _parameter(value: str | int | Sequence[str | int]) -> object:
    if isinstance(value, str | int):
        return storable(value) if isinstance(value, str) else value
    return [label(each) if isinstance(each, str) else each for each in value]


class Snapshot:
    """One state of the database."""

    def __init__(self, connection: Connection, store: str, joined: Membership) -> None:
        self.connection, self.joined = connection, joined
        self._first_keys = {seen.log: seen.key for seen in sightings(store).values()}
        self._first_keys[joined.log] = joined.key

    def count(self, search: Search) -> int:
        condition, given = search.where()
        query = f"SELECT count(*) FROM strata.records WHERE {condition}"
        [(count,)] = self.connection.execute(query, given)
        return int(count)

    def select(
        self, search: Search, limit: int | None = None, offset: int = 0
    ) -> tuple[list[Shared], int]:
        """Return the sound records, newest first, and how many were withheld from among them."""
        condition, given = search.where()
        query = f"""
            SELECT * FROM strata.records WHERE {condition}
            ORDER BY micros DESC, seq DESC, id LIMIT %(limit)s OFFSET %(offset)s"""
        page = {"limit": limit and min(limit, _MAX_BIGINT), "offset": min(offset, _MAX_BIGINT)}
        rows = fetch_rows(self.connection, query, given | page)
        sound = self.checked(rows)
        return sound, len(rows) - len(sound)

    def logs_of(self, machine: str) -> set[str]:
        query = f"SELECT name FROM strata.lines JOIN strata.logs USING (log) WHERE {_OF_MACHINE}"
        found = {name for (name,) in self.connection.execute(query, {"machine": storable(machine)})}
        if not found:
            raise StrataError(
                "unknown_machine", "The team has no such machine. `strata team verify` lists them."
            )
        return found

    def checked(self, rows: list[Json]) -> list[Shared]:
        numbers = list({row["line"] for row in rows})
        found = load_lines(self.connection, numbers=numbers) if rows else []
        lines = {line.number: line for line in found if self.is_genuine(line)}
        shared = (check(row, lines[row["line"]]) for row in rows if row["line"] in lines)
        return [each for each in shared if each]

    def is_genuine(self, line: Line) -> bool:
        """Say whether the machine's name is signed by a key that can be believed."""
        return self.has_known_key(line) and line.namer is not None

    def has_known_key(self, line: Line) -> bool:
        """A log's first key is trusted when it is first seen, and may never change."""
        return self._first_keys.get(line.name) in (None, line.first_key.hex())


@contextmanager
def open_team(ledger: Ledger) -> Iterator[Snapshot]:
    joined = require_membership(ledger.path)
    with connect(joined.url) as connection:
        team = Snapshot(connection, ledger.path, joined)
        with snapshot(connection):
            require_current(connection)
            yield team
