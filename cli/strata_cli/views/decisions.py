"""The gate's decisions: a filtered list, and what became of one."""

from collections.abc import Iterator, Mapping
from itertools import islice

from operator_gate.records.decisions import NOTABLE, decision_json, is_permittable, mentions
from operator_gate.records.precedent import permit_of, waiting
from operator_gate.trash.bundles import Trash
from strata.config import ConfigError
from strata.errors import StrataError
from strata.index import Index
from strata.record import Entry, Json
from strata.times import format_time
from strata_cli.views.counts import VERDICTS
from strata_cli.views.days import Days
from strata_cli.views.reading import ForgivingIndex

EXACT_FILTERS = ("rule", "project", "host", "session")
_EVENTS = {
    "stop": "The gate stopped the call.",
    "permit": "The owner permitted one run.",
    "revoke": "The owner revoked the permit.",
    "permitted": "The call ran under the permit.",
    "undo": "What it took was brought back.",
}


def matching(index: Index, filters: Mapping[str, str]) -> Iterator[Entry]:
    """Return the decisions that fit, newest first. A bad filter is refused at once."""
    verdict, words = filters.get("verdict"), filters.get("contains", "").strip()
    if verdict and verdict not in VERDICTS:
        raise StrataError("bad_verdict", f"Choose a verdict from {', '.join(VERDICTS)}.")
    handles = [f"{field}:{filters[field]}" for field in EXACT_FILTERS if filters.get(field)]
    since, until = Days.parse(filters["day"]) if filters.get("day") else (None, None)
    entries = index.select([verdict] if verdict else NOTABLE, handles, since, until)
    return (entry for entry in entries if mentions(entry, words))


def listed(
    index: ForgivingIndex, entries: Iterator[Entry], limit: int, offset: int = 0
) -> list[Json]:
    def describe(entry: Entry) -> Json:
        return decision_json(entry, index.attempt(lambda: permit_of(index, entry), None))

    return index.attempt(lambda: [*map(describe, islice(entries, offset, offset + limit))], [])


def answerable(index: ForgivingIndex, limit: int) -> list[Json]:
    """List the stops that wait for the owner. A log without its head can take no permit."""
    stops = [] if index.is_headless else index.attempt(lambda: waiting(index, limit), [])
    return [stop | {"answer": f"strata allow {stop['id']}"} for stop in stops]


def aftermath(index: Index, decision: Entry) -> Json:
    """Return the permits, runs and undos that belong to a decision, and what can be done next."""
    permit = permit_of(index, decision)
    stop = index.find(permit.entry.record.data["stop"], ["stop"]) if permit else None
    first = stop or decision
    permits = list(index.linking_to(first.id, "stop", ["permit"]))
    ends = [e for p in permits for e in index.linking_to(p.id, "permit", ["revoke", "permitted"])]
    undos = [e for run in (first, *ends) for e in index.linking_to(run.id, "undoes", ["undo"])]
    events = sorted([*filter(None, [stop]), *permits, *ends, *undos], key=lambda entry: entry.seq)
    is_open = permit is not None and permit.state == "open"
    return {
        "events": [
            {"id": e.id, "time": format_time(e.time), "what": _EVENTS[e.record.kind]}
            for e in events
        ],
        "can_permit": is_permittable(decision) and not is_open,
        "can_undo": _is_in_trash(index.ledger.path, decision.id),
    }


def _is_in_trash(store: str, receipt: str) -> bool:
    try:
        bundles = Trash(store).bundles()
    except ConfigError:
        return False  # `strata undo` would refuse too
    return any(receipt in bundle.receipts() and not bundle.is_undone() for bundle in bundles)
