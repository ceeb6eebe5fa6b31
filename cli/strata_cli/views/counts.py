"""Count decisions over whole UTC days, from the index's daily tallies: no receipt is read."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from strata.index import Index
from strata.record import Json
from strata.times import DAY, format_time, now

NOTABLE = ("stop", "flag", "permitted")
VERDICTS = (*NOTABLE, "pass")
_MOST_NAMES = 100_000


class Days(NamedTuple):
    since: int
    until: int  # the last microsecond of the last day

    @classmethod
    def ending_today(cls, count: int) -> "Days":
        tomorrow = (now() // DAY + 1) * DAY
        return cls(tomorrow - count * DAY, tomorrow - 1)

    def earlier(self) -> "Days":
        """Return as many days again, just before these."""
        length = self.until + 1 - self.since
        return Days(self.since - length, self.until - length)


def date_of(moment: int) -> str:
    return format_time(moment)[:10]


def totals(index: Index, kinds: Collection[str], days: Days, handle: str | None = None) -> Json:
    counts = Counter[str]()
    for day in index.count_by_day(kinds, handle, *days).values():
        counts.update(day)
    return {kind: counts[kind] for kind in kinds}


def by_day(index: Index, days: Days) -> list[Json]:
    counts = index.count_by_day(VERDICTS, None, *days)
    return [
        {"day": date_of(start), **dict.fromkeys(VERDICTS, 0), **counts.get(start, {})}
        for start in range(days.since, days.until, DAY)
    ]


def names(index: Index, field: str, kinds: Collection[str] = NOTABLE) -> list[str]:
    """List every project, host or rule that a decision of these kinds ever had."""
    return [h.partition(":")[2] for h in index.handles(f"{field}:", kinds, _MOST_NAMES)]


def by_field(index: Index, field: str, days: Days) -> list[Json]:
    """Count for each project, host or rule; those with the most stops come first."""
    counted = {
        name: totals(index, NOTABLE, days, f"{field}:{name}") for name in names(index, field)
    }
    rows = [{field: name, **counts} for name, counts in counted.items() if any(counts.values())]
    return sorted(rows, key=lambda row: [-row[kind] for kind in NOTABLE])
