"""Making a log, its keys and its machine's name known to the database."""

from strata.errors import StrataError
from strata.ledger import Head, Ledger
from strata.ledger.format.segments import Seal, format_seal
from strata.ledger.format.signed_notes import VerifierKey
from strata.ledger.keys import load_key
from strata.ledger.verification.succession import handovers
from strata.team.database import Connection, writing
from strata.team.keyring import Keyring, roster_statement
from strata.team.lines import Line, load_lines
from strata.team.membership import Membership
from strata.times import now

_ADD_LOG = "INSERT INTO strata.logs (name, key) VALUES (%s, %s) ON CONFLICT DO NOTHING"
_ADD_LINE = """
INSERT INTO strata.lines (log, origin) SELECT log, %s FROM strata.logs WHERE name = %s
ON CONFLICT DO NOTHING
"""
_ADD_SEAL = "INSERT INTO strata.handovers VALUES (%s, %s) ON CONFLICT DO NOTHING"
_ADD_NAME = "INSERT INTO strata.roster VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"


def first_key(ledger: Ledger, head: Head) -> bytes:
    seals = handovers(ledger, head)
    return Seal(seals[0]).key if seals else head.key


def register(
    connection: Connection, ledger: Ledger, head: Head, joined: Membership, present: bool = True
) -> Line:
    """Add whatever the database lacks of this machine, and return its line."""
    with writing(connection):
        known = load_lines(connection, name=head.name)
        if known:
            _require_ours(known[0], joined)
        else:
            connection.execute(_ADD_LOG, [head.name, bytes.fromhex(joined.key)])
        if not any(line.origin == head.origin for line in known):
            connection.execute(_ADD_LINE, [head.origin, head.name])
            known = load_lines(connection, name=head.name)
        [line] = (each for each in known if each.origin == head.origin)
        for seal in _missing_seals(ledger, head, line):
            connection.execute(_ADD_SEAL, [line.log, seal])
        if (line.machine, line.present) != (joined.machine, present):
            named = max(now(), line.named + 1), joined.machine, present
            signature = load_key(ledger.path, head.key).sign(roster_statement(head.origin, *named))
            connection.execute(_ADD_NAME, [line.number, *named, signature])
    return line


def _require_ours(line: Line, joined: Membership) -> None:
    if not line.is_writable:
        raise StrataError(
            "team_not_yours",
            f"This log belongs to the login {line.owner!r}, as the machine {line.title}. Join with "
            "that login. If this store is a copy of that machine's, move it aside and start anew.",
        )
    if line.first_key.hex() != joined.key:
        raise StrataError(
            "team_key_changed",
            "The database holds another key for this log than the one that joined, so it was "
            "edited. Nothing was sent. Run `strata team verify`, and tell its administrator.",
        )


def _missing_seals(ledger: Ledger, head: Head, line: Line) -> list[bytes]:
    seals = [seal for seal in handovers(ledger, head) if seal not in line.seals]
    keyring = Keyring(line.keyring.first, [*line.seals, *seals])
    if VerifierKey(head.name, head.key) not in keyring.keys:
        # A repair lost the handovers, so all that can be shown is a takeover.
        key = load_key(ledger.path, head.key)
        seals.append(format_seal(head._replace(key=line.first_key), key, head.key))
    return seals
