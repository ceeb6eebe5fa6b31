"""The gate's decisions: a filtered list, and what became of one."""

from collections.abc import Iterator, Mapping
from itertools import islice

from operator_gate.decisions import decision_json
from operator_gate.permits import NEVER_PERMITTED
from operator_gate.precedent import permit_of
from operator_gate.trash.bundles import Trash
from strata.config import ConfigError
from strata.errors import StrataError
from strata.index import Index
from strata.record import Entry, Json
from strata.times import DAY, format_time, parse_time
from strata_cli.views.counts import NOTABLE, VERDICTS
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
    verdict, words = filters.get("verdict"), filters.get("contains", "").strip().casefold()
    if verdict and verdict not in VERDICTS:
        raise StrataError("bad_verdict", f"Choose a verdict from {', '.join(VERDICTS)}.")
    day = parse_time(filters["day"]) if filters.get("day") else None
    entries = index.select(
        [verdict] if verdict else NOTABLE,
        [f"{field}:{filters[field]}" for field in EXACT_FILTERS if filters.get(field)],
        since=day,
        until=None if day is None else day + DAY - 1,
    )
    return (entry for entry in entries if words in _searched(entry))


def _searched(entry: Entry) -> str:
    data = entry.record.data
    return f"{data.get('command', '')}\n{data.get('reason') or ''}".casefold()


def listed(
    index: ForgivingIndex, entries: Iterator[Entry], limit: int, offset: int = 0
) -> list[Json]:
    def describe(entry: Entry) -> Json:
        return decision_json(entry, index.attempt(lambda: permit_of(index, entry), None))

    return index.attempt(lambda: [*map(describe, islice(entries, offset, offset + limit))], [])


def aftermath(index: Index, decision: Entry) -> Json:
    """Return the permits, runs and undos that belong to a decision, and what can be done next."""
    permit = permit_of(index, decision)
    stop = index.find(permit.entry.record.data["stop"], ["stop"]) if permit else None
    first = stop or decision
    permits = list(index.linking_to(first.id, "stop", ["permit"]))
    ends = [e for p in permits for e in index.linking_to(p.id, "permit", ["revoke", "permitted"])]
    undos = [e for run in (first, *ends) for e in index.linking_to(run.id, "undoes", ["undo"])]
    events = sorted([*filter(None, [stop]), *permits, *ends, *undos], key=lambda entry: entry.seq)
    data = decision.record.data
    barred = any(finding["rule"] in NEVER_PERMITTED for finding in data.get("findings", ()))
    is_open = permit is not None and permit.state == "open"
    return {
        "events": [
            {"id": e.id, "time": format_time(e.time), "what": _EVENTS[e.record.kind]}
            for e in events
        ],
        "can_permit": "binding" in data and not barred and not is_open,
        "can_undo": _is_in_trash(index.ledger.path, decision.id),
    }


def _is_in_trash(store: str, receipt: str) -> bool:
    try:
        bundles = Trash(store).bundles()
    except ConfigError:
        return False  # `strata undo` would refuse too
    return any(receipt in bundle.receipts() and not bundle.is_undone() for bundle in bundles)
