"""A decision as `precedent` lists it."""

from operator_gate.records.permits import Permit
from operator_gate.rules import traits
from operator_gate.rules.machine import CANARY
from strata.record import Entry, Json
from strata.times import format_time

NOTABLE = ("stop", "flag", "permitted")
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


def mentions(decision: Entry, text: str) -> bool:
    """Say whether its command or its reason holds the text, in any letter case."""
    data = decision.record.data
    return text.casefold() in f"{data.get('command', '')}\n{data.get('reason') or ''}".casefold()


def is_permittable(decision: Entry) -> bool:
    data = decision.record.data
    rules = {finding["rule"] for finding in data.get("findings", ())}
    return "binding" in data and not any(traits(rule).owner_only for rule in rules)


def is_only_a_test(rule: str | None) -> bool:
    """The canary's stop is the answer that was wanted, so nobody is asked or told."""
    return rule == CANARY.id
