"""Setting a database up for a team, and joining it."""

import socket

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.ledger.ledger import Writing
from strata.ledger.verification.succession import verifier_key
from strata.record import Record
from strata.team import schema
from strata.team.database import PASSWORD_ADVICE, Connection, NotAllowed, connect, without_password
from strata.team.lines import load_lines
from strata.team.membership import Membership, membership, save
from strata.team.registering import first_key, register
from strata.team.results import Joined, SetUp
from strata.team.witness import require_extension

MAX_NAME = 255
SHARES = (
    "the header of every frame: its number, time, kind, size and hashes",
    "a signed checkpoint",
    "stops, flags and permitted calls, with their commands, folders and reasons",
    "permits, their use, and changes of mode",
    "erasures, restores, repairs and changes of key",
)
KEEPS = "Memories, passed calls and all other bodies stay on this machine."

_POWERS = """
SELECT has_table_privilege('strata.frames', 'INSERT'), row_security_active('strata.frames')
"""
_NO_ROLES = (
    "This login may not create roles, so strata_member and strata_auditor are not set up. "
    "Have a login with CREATEROLE create both, then run `strata team setup URL`."
)
_UNBOUND = (
    "This login owns the tables or bypasses row-level security, so it can change any member's "
    "rows. For daily use, join with a login that has only the strata_member role."
)


def setup(url: str) -> SetUp:
    """Create or upgrade the schema and the roles, registering no machine."""
    with connect(url) as connection:
        changed = schema.migrate(connection)
        warnings = _grant_roles(connection)
    return {"ok": True, "version": schema.VERSION, "changed": changed, "warnings": warnings}


def join(ledger: Ledger, url: str, machine: str | None = None) -> Joined:
    """Register this machine, sharing no frame. A login that may only read joins as an auditor."""
    kept_url, had_password = without_password(url)
    before = membership(ledger.path)
    machine = _checked_name(before.machine if before and machine is None else machine)
    warnings = [f"The URL's password was not kept. {PASSWORD_ADVICE}."] if had_password else []
    with connect(url) as connection:
        if schema.migrate(connection):
            warnings += _grant_roles(connection)
        team = schema.team_id(connection)
        if before and before.team != team and before.url != kept_url:
            raise StrataError(
                "already_joined", "This machine is in another team. Run `strata team leave` first."
            )
        [(may_write, is_bound)] = connection.execute(_POWERS)
        joined = Membership(kept_url, team, machine, "", "", auditor=not may_write)
        if may_write:
            joined = _register(connection, ledger, joined, before)
    if joined != before:
        if may_write:
            ledger.append(Record("team", "Joined a team", {"action": "join", "machine": machine}))
        save(ledger.path, "membership", joined._asdict())
    return {
        "ok": True,
        "machine": machine,
        "url": kept_url,
        "auditor": joined.auditor,
        "log": joined.log or None,
        "key": str(verifier_key(ledger.require_head())) if may_write else None,
        "shares": list(SHARES) if may_write else [],
        "warnings": warnings + ([] if is_bound else [_UNBOUND]),
    }


def _register(
    connection: Connection, ledger: Ledger, joined: Membership, before: Membership | None
) -> Membership:
    with Writing(ledger) as writer:  # creates the log, if this is the store's first use
        head = writer.head
    if before and before.log == head.name:
        key = before.key
    else:
        known = load_lines(connection, name=head.name)
        key = (known[0].first_key if known else first_key(ledger, head)).hex()
    joined = joined._replace(log=head.name, key=key)
    head, _ = require_extension(connection, ledger, joined)
    register(connection, ledger, head, joined)
    return joined


def _checked_name(machine: str | None) -> str:
    name = (socket.gethostname() if machine is None else machine).strip()
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise StrataError(
            "bad_name", f"A machine's name is 1 to {MAX_NAME} printable characters. Use --name."
        )
    return name


def _grant_roles(connection: Connection) -> list[str]:
    try:
        schema.grant_roles(connection)
    except NotAllowed:
        return [_NO_ROLES]
    return []
