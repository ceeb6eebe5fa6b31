"""A decision as `precedent` lists it."""

from collections.abc import Mapping
from typing import Any, TypedDict, cast

from operator_gate.records.permits import Permit
from operator_gate.records.receipts import FindingJson
from operator_gate.rules import traits
from operator_gate.rules.machine import CANARY
from strata.record import Entry, Json
from strata.times import format_time

NOTABLE = ("stop", "flag", "permitted")
TEXTS = ("rule", "reason", "advice", "tool", "command", "cwd", "project", "host", "session")


class DecisionJson(TypedDict):
    """The texts are None in a decision that has been erased."""

    id: str
    time: str
    verdict: str
    rule: str | None
    reason: str | None
    advice: str | None
    tool: str | None
    command: str | None
    cwd: str | None
    project: str | None
    host: str | None
    session: str | None
    findings: list[FindingJson]
    shadowed: bool
    asked: bool  # it was put to the owner in the host's own prompt
    permit: str | None
    permit_state: str | None


def decision_json(entry: Entry, permit: Permit | None) -> DecisionJson:
    data = entry.record.data
    decision = {
        "id": entry.id,
        "time": format_time(entry.time),
        "verdict": entry.record.kind,
        **{field: data.get(field) for field in TEXTS},
        "findings": data.get("findings", []),
        "shadowed": data.get("shadowed", False),
        "asked": data.get("asked", False),
        "permit": permit.entry.id if permit else None,
        "permit_state": permit.state if permit else None,
    }
    return cast(DecisionJson, decision)


def mentions(decision: Entry, text: str) -> bool:
    """Say whether its command or its reason holds the text, in any letter case."""
    data = decision.record.data
    return text.casefold() in f"{data.get('command', '')}\n{data.get('reason') or ''}".casefold()


def is_permittable(decision: Entry) -> bool:
    data = decision.record.data
    rules = {finding["rule"] for finding in data.get("findings", ())}
    return "binding" in data and not any(traits(rule).owner_only for rule in rules)


def reasons_for(stop: Mapping[str, Any]) -> list[Json]:
    """Return the findings that stopped a call, less those that only recall an earlier stop."""
    stops = [finding for finding in stop["findings"] if finding["stops"]]
    return [finding for finding in stops if not traits(finding["rule"]).is_reminder] or stops


def is_only_a_test(rule: str | None) -> bool:
    """The canary's stop is the answer that was wanted, so nobody is asked or told."""
    return rule == CANARY.id
