"""A decision as `precedent` lists it."""

from operator_gate.permits import Permit
from strata.record import Entry, Json
from strata.times import format_time

TEXTS = ("rule", "reason", "advice", "tool", "command", "cwd", "project", "host", "session")


def decision_json(entry: Entry, permit: Permit | None) -> Json:
    data = entry.record.data
    return {
        "id": entry.id,
        "time": format_time(entry.time),
        "verdict": entry.record.kind,
        **{field: data.get(field) for field in TEXTS},
        "findings": data.get("findings", []),
        "shadowed": data.get("shadowed", False),
        "permit": permit.entry.id if permit else None,
        "permit_state": permit.state if permit else None,
    }
