"""Join a gate receipt and the outcomes of the same call.

A host that gives no call id may give two calls one handle, so they are joined by order too.
"""

from strata.index.index import Index
from strata.record import Entry

RAN = ("pass", "flag", "permitted")
_MAX_OUTCOMES = 20  # of one call


def receipt_of(index: Index, outcome: Entry) -> Entry | None:
    return next(index.select(RAN, _call(outcome), until=outcome.time, limit=1), None)


def outcomes_of(index: Index, receipt: Entry) -> list[Entry]:
    later = index.select(
        ("outcome",), _call(receipt), since=receipt.time, limit=_MAX_OUTCOMES, oldest_first=True
    )
    return [outcome for outcome in later if receipt_of(index, outcome) == receipt]


def _call(entry: Entry) -> list[str]:
    named = (handle for handle in entry.record.handles if handle.startswith("call:"))
    return [next(named, "call:")]
