"""Leaving a team, which must work with no server, no psycopg and a broken ledger."""

import shutil

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.ledger.erasure import forgets
from strata.record import Record
from strata.team.membership import Membership, folder, last_pushed, require_membership
from strata.team.results import Left


def leave(ledger: Ledger) -> Left:
    """Stop sharing, and forget what was seen. What was pushed stays in the database."""
    if not folder(ledger.path).exists():
        return {"ok": True, "left": False, "warnings": []}
    warnings = []
    try:
        joined = require_membership(ledger.path)
        if not joined.auditor:
            warnings += _unsent_erasures(ledger)
            ledger.append(Record("team", "Left the team", {"action": "leave"}))
            _tell(ledger, joined)
    except StrataError as error:
        warnings.append(f"The team was not told ({error.code}), so it sees a silent machine.")
    shutil.rmtree(folder(ledger.path))
    return {"ok": True, "left": True, "warnings": warnings}


def _unsent_erasures(ledger: Ledger) -> list[str]:
    head, pushed = ledger.require_head(), last_pushed(ledger.path)
    if pushed and any(seq >= pushed.size for seq, _ in forgets(ledger.files, head)):
        return ["An erasure was not pushed. If it was of a shared body, join again and push."]
    return []


def _tell(ledger: Ledger, joined: Membership) -> None:
    from strata.team.database import connect
    from strata.team.registering import register
    from strata.team.schema import require_current
    from strata.team.witness import require_extension

    with connect(joined.url) as connection:
        require_current(connection)
        head, _ = require_extension(connection, ledger, joined)
        register(connection, ledger, head, joined, present=False)
