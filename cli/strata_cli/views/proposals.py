"""Where the owner keeps permitting the same thing, propose the exception that would end it."""

from collections import defaultdict
from contextlib import suppress

from operator_gate.policy.exceptions import Proposal, as_toml, proposal_for, standing
from operator_gate.rules import all_rules, traits
from strata.config import ConfigError
from strata.index import Index
from strata.record import Entry, Json
from strata.times import DAY
from strata_cli.views.days import Days

TIMES = 3
WEEKS = 4


def proposals(index: Index, week: Days) -> list[Json]:
    """List what was permitted often in the last weeks, this one included, and has no exception."""
    permits: dict[Proposal, list[tuple[int, Entry]]] = defaultdict(list)
    for permit in index.select(["permit"], since=week.until - WEEKS * 7 * DAY):
        stop = index.get(permit.record.data["stop"], ["stop"])
        if not stop.erased and not any(index.linking_to(permit.id, "permit", ["revoke"])):
            for proposal in _proposed(stop):
                permits[proposal].append((permit.time, stop))
    written: set[Proposal] = set()
    with suppress(ConfigError):  # the gate and `strata doctor` report it
        written = standing(index.ledger.path)
    return [
        _as_json(proposal, len(given), given[0][1])
        for proposal, given in sorted(permits.items(), key=lambda item: (-len(item[1]), item[0]))
        if len(given) >= TIMES and given[0][0] >= week.since and proposal not in written
    ]


def _proposed(stop: Entry) -> set[Proposal]:
    """Leave out the owner's own laws, which they can reword instead."""
    data = stop.record.data
    built_in = (finding for finding in data["findings"] if finding["rule"] in all_rules())
    reasons = (finding for finding in built_in if not traits(finding["rule"]).is_reminder)
    return set(filter(None, (proposal_for(finding, data["project"]) for finding in reasons)))


def _as_json(proposal: Proposal, permits: int, stop: Entry) -> Json:
    scopes = (each["scope"] for each in stop.record.data["findings"] if "scope" in each)
    return {
        "rule": proposal.rule,
        "project": proposal.project,
        "target": proposal.target,
        "program": next(each["program"] for each in scopes if each["command"] == proposal.command),
        "permits": permits,
        "command": stop.record.data["command"],
        "toml": as_toml([proposal]),
    }
