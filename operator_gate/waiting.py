"""The stops that wait for the owner: those that a permit would still do something for."""

import os
import time
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import takewhile
from typing import Any

from operator_gate.call import Shell, ToolCall
from operator_gate.gate import assess
from operator_gate.records.binding import Scopes, is_covered
from operator_gate.records.decisions import (
    DecisionJson,
    decision_json,
    is_only_a_test,
    is_permittable,
)
from operator_gate.records.permits import granted_scopes, recent_permits
from operator_gate.records.precedent import permit_of
from operator_gate.records.redaction import both_ends
from operator_gate.rules import traits
from strata.index import Index
from strata.index.calls import RAN
from strata.record import Entry
from strata.system import paths
from strata.times import DAY, now

Data = Mapping[str, Any]

_EXCERPT = 160
_NEXT_CALLS = 50  # in which an agent is seen to take another way
# Past either of these, older stops stay on the list without a second look.
_MOST_EXAMINED = 20  # that turn out to be waiting still
_SECONDS_TO_EXAMINE = 2


class WaitingStop(DecisionJson):
    answer: str  # the command that permits it
    repeats: int  # how often this call has been stopped since it was last answered
    excerpt: str  # the part of the command that has the finding


def waiting(index: Index, session: str | None = None) -> list[WaitingStop]:
    """List the last day's, newest first, with the stops of one call as one row."""
    until = time.monotonic() + _SECONDS_TO_EXAMINE
    rows: list[WaitingStop] = []
    granted = cache(partial(_granted, index))
    for stops in _unanswered(index, session):
        newest = stops[0]
        data = newest.record.data
        scopes = data["binding"].get("scopes")
        if scopes and is_covered(scopes, granted(data["session"])):
            continue
        may_examine = len(rows) < _MOST_EXAMINED and time.monotonic() < until
        if may_examine and (_took_another_way(index, newest) or _is_moot(index, data)):
            continue
        rows.append(
            {
                **decision_json(newest, permit_of(index, newest)),
                "answer": f"strata allow {newest.id}",
                "repeats": len(stops),
                "excerpt": excerpt(data),
            }
        )
    return rows


def excerpt(stop: Data) -> str:
    """Return the whole of a short command, and of a long one the part that was stopped."""
    command = " ".join(stop["command"].split())
    source = " ".join(stop["findings"][0].get("source", "").split())
    if len(command) <= _EXCERPT // 2 or not source:
        return both_ends(command, _EXCERPT)
    return both_ends(source if command[:20] == source[:20] else f"… {source}", _EXCERPT)


def _unanswered(index: Index, session: str | None) -> Iterator[list[Entry]]:
    """Yield each call's stops since the owner last answered any stop of that call."""
    since, calls = now() - DAY, dict[Hashable, list[Entry]]()
    for stop in index.select(["stop"], since=since):
        if is_permittable(stop) and not is_only_a_test(stop.record.data["rule"]):
            calls.setdefault(_identity(stop.record.data), []).append(stop)
    answers = index.select(["permit", "revoke"], since=since)
    answered = {
        link.target for each in answers for link in each.record.links if link.type == "stop"
    }
    for stops in calls.values():
        last = max((_answered_at(index, each) for each in stops if each.id in answered), default=-1)
        asked_for = (each for each in stops if session in (None, each.record.data["session"]))
        if open_stops := [each for each in asked_for if each.seq > last]:
            yield open_stops


def _identity(stop: Data) -> Hashable:
    """Stops by earlier versions have a salted binding, so only their text tells them apart."""
    binding = stop["binding"]
    return (stop["tool"], stop["command"], stop["cwd"]) if binding["salt"] else binding["call"]


def _answered_at(index: Index, stop: Entry) -> float:
    """Return the place in the log up to which the answer to this stop also answers its twins."""
    permit = permit_of(index, stop)
    if permit is None:  # it was asked about, and the owner said no
        return stop.seq
    if permit.ending:
        return permit.ending.seq
    # A stop that comes while a permit is open has other findings, and so is a new question.
    return permit.entry.seq if permit.state == "open" else -1


def _granted(index: Index, session: str) -> list[Scopes]:
    permits = recent_permits(index.ledger, session)
    return [scopes for _, scopes in granted_scopes(index.ledger, permits)]


def _took_another_way(index: Index, stop: Entry) -> bool:
    """Say whether the session then ran the call itself, or a milder form of its subcommand."""
    data = stop.record.data
    if not data["session"]:
        return False
    handles, starts = [f"session:{data['session']}"], _subcommands(data)
    for later in index.select(RAN, handles, stop.time, limit=_NEXT_CALLS, oldest_first=True):
        ran = later.record.data
        if later.seq > stop.seq and ran["cwd"] == data["cwd"] and not ran["read_only"]:
            words = f" {' '.join(ran['command'].split())} "
            is_milder = later.record.kind == "pass" and starts and all(s in words for s in starts)
            if is_milder or (ran["command"] == data["command"] and not data.get("abridged")):
                return True
    return False


def _subcommands(stop: Data) -> list[str]:
    """Return how each stopped command starts, as ` docker compose down `, if all have a verb."""
    starts = []
    for finding in _reasons(stop):
        scope = finding.get("scope")
        words = scope["command"].split() if scope and scope["does"] else []
        start = list(takewhile(lambda word: not word.startswith("-"), words))
        if not 2 <= len(start) < len(words):
            return []
        starts.append(f" {' '.join(start)} ")
    return starts


def _reasons(stop: Data) -> Sequence[Data]:
    stops = [finding for finding in stop["findings"] if finding["stops"]]
    return [finding for finding in stops if not traits(finding["rule"]).is_reminder] or stops


def _is_gone(finding: Data) -> bool:
    target = finding["target"]
    is_exact = paths.isabs(target) and bool(finding["paths"]) and "[masked" not in target
    return is_exact and not os.path.lexists(target)


def _is_moot(index: Index, stop: Data) -> bool:
    """Say whether the work at risk has since been saved or removed, or an exception written."""
    reasons = _reasons(stop)
    is_local = all(traits(finding["rule"]).is_about_loss for finding in reasons)
    if is_local and all(map(_is_gone, reasons)):
        return True
    # The command must be whole, and must not depend on the agent's variables.
    if "language" not in stop or stop.get("abridged") or "$" in stop["command"]:
        return False
    action = Shell(stop["command"], stop["language"])
    call = ToolCall(action, stop["cwd"], stop["tool"], session=stop["session"])
    verdict = assess(call, index.ledger).verdict
    return verdict.verdict != "stop" and (is_local or bool(verdict.exceptions))
