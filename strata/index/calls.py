"""Join a gate receipt and the outcomes of the same call.

A host that gives no call id may give two calls one handle, so they are joined by order too.
"""

from strata.index.index import Index
from strata.record import Entry

RAN = ("pass", "flag", "permitted")
_MAX_OUTCOMES = 20  # of one call


def receipt_of(index: Index, outcome: Entry) -> Entry | None:
    earlier = index.select(RAN, _call(outcome), until=outcome.time)
    # A loss that was noticed after the call is flagged under the same handle.
    return next((each for each in earlier if "noticed" not in each.record.handles), None)


def outcomes_of(index: Index, receipt: Entry) -> list[Entry]:
    later = index.select(
        ("outcome",), _call(receipt), since=receipt.time, limit=_MAX_OUTCOMES, oldest_first=True
    )
    own = (outcome for outcome in later if not outcome.record.data.get("outside"))
    return [outcome for outcome in own if receipt_of(index, outcome) == receipt]


def _call(entry: Entry) -> list[str]:
    named = (handle for handle in entry.record.handles if handle.startswith("call:"))
    return [next(named, "call:")]
