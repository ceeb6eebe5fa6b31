"""Count decisions over whole days. Unless text is searched for, no receipt is read."""

from collections.abc import Collection

from operator_gate.records.decisions import NOTABLE
from operator_gate.records.selection import DecisionFilter
from strata.index import Index
from strata.record import Json
from strata_cli.views.days import Days

VERDICTS = (*NOTABLE, "pass")
_MOST_NAMES = 100_000


def by_day(index: Index, days: Days, chosen: DecisionFilter) -> list[Json]:
    """Count, for each day and each of its verdicts, the decisions that a selection holds."""
    return [{"day": str(day), **_counted(index, Days.ending(day), chosen)} for day in days.dates()]


def _counted(index: Index, day: Days, chosen: DecisionFilter) -> dict[str, int]:
    if chosen.is_indexed and len(chosen.handles) < 2:
        return index.tally(chosen.kinds, *day, *chosen.handles)
    that_day = chosen._replace(since=day.since, until=day.until)
    return {kind: that_day._replace(kinds=[kind]).page(index, 0, 0)[0] for kind in chosen.kinds}


def names(index: Index, field: str, kinds: Collection[str] = NOTABLE) -> list[str]:
    """List every project, host or rule that a decision of these kinds ever had."""
    return [h.partition(":")[2] for h in index.handles(f"{field}:", kinds, _MOST_NAMES)]


def by_field(index: Index, field: str, days: Days) -> list[Json]:
    """Count for each project, host or rule; those with the most stops come first."""
    counted = {name: index.tally(NOTABLE, *days, f"{field}:{name}") for name in names(index, field)}
    rows = [{field: name, **counts} for name, counts in counted.items() if any(counts.values())]
    return sorted(rows, key=lambda row: [-row[kind] for kind in NOTABLE])
