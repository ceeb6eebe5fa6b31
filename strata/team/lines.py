"""A member's line of history as the database has it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from strata.errors import StrataError
from strata.ledger.format.merkle import EMPTY_ROOT
from strata.ledger.format.signed_notes import Checkpoint, VerifierKey, parse_note
from strata.team.database import Connection
from strata.team.keyring import Keyring, roster_statement
from strata.times import SECOND, format_time

_LINES = """
SELECT l.line, l.log, g.name, l.origin, g.key,
       ARRAY(SELECT seal FROM strata.handovers WHERE log = l.log),
       g.owner, pg_has_role((SELECT relowner FROM pg_class WHERE oid = 'strata.logs'::regclass),
                            'USAGE') OR g.owner = current_user,
       coalesce(r.machine, ''), coalesce(r.present, false), coalesce(r.micros, 0),
       coalesce(r.signature, ''), coalesce(c.size, 0), coalesce(c.root, %(empty)s), c.note, c.pushed
FROM strata.lines l JOIN strata.logs g USING (log)
LEFT JOIN LATERAL (
    SELECT * FROM strata.roster WHERE line = l.line ORDER BY micros DESC LIMIT 1) r ON true
LEFT JOIN LATERAL (
    SELECT * FROM strata.checkpoints WHERE line = l.line ORDER BY size DESC LIMIT 1) c ON true
WHERE (%(name)s::text IS NULL OR g.name = %(name)s)
  AND (%(numbers)s::integer[] IS NULL OR l.line = ANY(%(numbers)s))
ORDER BY l.line
"""


@dataclass
class Line:
    """With its log, its latest roster row and its last checkpoint. Nothing is checked yet."""

    number: int
    log: int
    name: str  # the log's
    origin: str
    first_key: bytes
    seals: list[bytes]
    owner: str
    is_writable: bool  # by this login
    machine: str
    present: bool
    named: int
    signature: bytes
    size: int
    root: bytes
    note: bytes | None
    pushed: datetime | None

    @cached_property
    def keyring(self) -> Keyring:
        return Keyring(VerifierKey(self.name, self.first_key), self.seals)

    @cached_property
    def namer(self) -> VerifierKey | None:
        """The key that signed the machine's name."""
        statement = roster_statement(self.origin, self.named, self.machine, self.present)
        return self.keyring.signer(statement, self.signature)

    @cached_property
    def key(self) -> VerifierKey | None:
        """The key that signed the last checkpoint, or before any push the name."""
        return self.namer if self.note is None else self.signer(self.size, self.root, self.note)

    @property
    def title(self) -> str:
        return title(self.machine, self.origin)

    def signer(self, size: int, root: bytes, raw_note: bytes) -> VerifierKey | None:
        """Return the key that signed exactly this checkpoint of the line."""
        try:
            note = parse_note(raw_note)
            is_same = note.checkpoint == Checkpoint(self.origin, size, root)
            return note.signer(self.keyring.keys) if is_same else None
        except StrataError:
            return None


def load_lines(
    connection: Connection, *, name: str | None = None, numbers: list[int] | None = None
) -> list[Line]:
    """Return the lines of one log, or those with these numbers, or all; the oldest first."""
    given: dict[str, Any] = {"name": name, "numbers": numbers, "empty": EMPTY_ROOT}
    return [Line(*row) for row in connection.execute(_LINES, given)]


def title(machine: str, origin: str) -> str:
    """Names need not be unique, so the start of the log's id goes with one."""
    return f"{machine or 'unnamed'} ({origin.removeprefix('strata/')[:8]})"


def push_time(pushed: datetime | None) -> str | None:
    return format_time(round(pushed.timestamp() * SECOND)) if pushed else None
