"""The last seven days, today included, against the seven before."""

from contextlib import closing

from operator_gate.mode import current_mode
from operator_gate.records.selection import DecisionFilter
from operator_gate.rules import all_rules
from strata.config import config_path
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.ledger.verification.audit import Progress
from strata.ledger.verification.checkpoints import checkpoint
from strata.maintenance.status import verify_and_note
from strata.memory import Memory
from strata.record import Entry, Json
from strata.times import format_time
from strata_cli.views.changed import what_changed
from strata_cli.views.counts import VERDICTS, by_field
from strata_cli.views.days import Days
from strata_cli.views.decisions import listed, undo_result
from strata_cli.views.proposals import proposals
from strata_cli.views.reading import ForgivingIndex
from strata_cli.views.team import team_view

_COUNTED = (*VERDICTS, "permit", "undo", "memory")
_LISTED = {
    "stop": 50,
    "flag": 10,
    "permitted": 20,
    "undo": 20,
    "memory": 20,
    "team": 10,
    "session": 10,
}


def letter(ledger: Ledger, progress: Progress | None = None) -> Json:
    """Return the week. The whole log is verified first: a damaged one gets no checkpoint."""
    week, verification = Days.ending_today(7), verify_and_note(ledger, progress)
    with closing(ForgivingIndex(ledger)) as index, index.steady():

        def decisions(kind: str) -> list[Json]:
            return listed(index, index.select([kind], (), *week), _LISTED[kind])

        result = {
            "first_day": str(week.dates()[0]),
            "last_day": str(week.dates()[-1]),
            "since": format_time(week.since),
            "mode": current_mode(ledger.path),
            "totals": index.attempt(lambda: _totals(index, week), None),
            "week_before": index.attempt(lambda: _totals(index, week.earlier()), None),
            "projects": index.attempt(lambda: by_field(index, "project", week), []),
            "hosts": index.attempt(lambda: by_field(index, "host", week), []),
            "rules": index.attempt(lambda: _rules(index, week), []),
            "changed": index.attempt(lambda: what_changed(index, week, _LISTED["session"]), None),
            "stops": decisions("stop"),
            "flags": decisions("flag"),
            "permitted": decisions("permitted"),
            "undone": index.attempt(lambda: _undone(index, week), []),
            "learned": index.attempt(lambda: _learned(index, week), []),
            "proposals": index.attempt(lambda: proposals(index, week), []),
            "config": config_path(ledger.path),
            "team": team_view(ledger, DecisionFilter(["stop"], (), *week), _LISTED["team"]),
        }
        sound = verification["ok"] and verification["frames"]
        note = index.attempt(lambda: checkpoint(ledger).decode(), None) if sound else None
        return result | index.health(verification) | {"checkpoint": note}


def _totals(index: ForgivingIndex, days: Days) -> Json:
    counts = index.tally(_COUNTED, *days)
    return {"calls": sum(counts[kind] for kind in VERDICTS), **counts}


def _rules(index: ForgivingIndex, week: Days) -> list[Json]:
    names = {id_: rule.name for id_, rule in all_rules().items()}
    rows = by_field(index, "rule", week)
    return [row | {"name": names.get(row["rule"], "your own law")} for row in rows]


def _undone(index: ForgivingIndex, week: Days) -> list[Json]:
    def describe(undo: Entry) -> Json:
        return {
            "id": undo.id,
            "time": format_time(undo.time),
            **{name: undo.record.data[name] for name in ("undone", "paths", "count")},
            "result": undo_result(undo),
        }

    return [*map(describe, index.select(["undo"], (), *week, limit=_LISTED["undo"]))]


def _learned(index: ForgivingIndex, week: Days) -> list[Json]:
    memory = Memory(index)
    saved = list(index.select(["memory"], (), *week, limit=_LISTED["memory"]))
    try:
        return [dict(memory.recall(entry.id)["memories"][0]) for entry in saved]
    except StrataError as error:
        if error.code != "memory_locked":
            raise
        return []
