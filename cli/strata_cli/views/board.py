"""Today at a glance, at a cost that does not grow with the ledger."""

from contextlib import closing

from operator_gate.mode import current_mode
from operator_gate.precedent import waiting
from strata.ledger import Ledger
from strata.record import Json
from strata_cli.views.counts import VERDICTS, Days, by_field, date_of, totals
from strata_cli.views.decisions import listed
from strata_cli.views.reading import ForgivingIndex

_LATEST = 20


def board(ledger: Ledger) -> Json:
    """Return this machine's UTC day so far."""
    today, kinds = Days.ending_today(1), (*VERDICTS, "permit")
    with closing(ForgivingIndex(ledger)) as index, index.steady():
        result = {
            "day": date_of(today.since),
            "mode": current_mode(ledger.path),
            "totals": index.attempt(lambda: totals(index, kinds, today), None),
            "projects": index.attempt(lambda: by_field(index, "project", today), []),
            "hosts": index.attempt(lambda: by_field(index, "host", today), []),
            "rules": index.attempt(lambda: by_field(index, "rule", today), []),
            "stops": listed(index, index.select(["stop"], (), *today), _LATEST),
            "flags": listed(index, index.select(["flag"], (), *today), _LATEST),
            "waiting": [
                stop | {"answer": f"strata allow {stop['id']}"}
                for stop in index.attempt(lambda: waiting(index), [])
            ],
        }
        return result | index.health()
