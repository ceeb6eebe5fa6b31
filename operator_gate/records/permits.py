"""Permits: the owner's leave for one run of exactly the call that they were shown."""

import json
import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blake3 import blake3

from operator_gate.call import Mcp, ToolCall
from operator_gate.records.binding_key import find_binding_key
from operator_gate.rules import traits
from operator_gate.rules.rule import Finding
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Json, Link, Position, Record
from strata.times import MINUTE, format_time, now

LIFETIME = 15 * MINUTE

# Fields of a host's own tools that do not change what runs, and that a retry rewords.
_COSMETIC = ("description", "justification", "explanation", "instruction", "yield_time_ms")
_ENDINGS = {"spend": "spent", "revoke": "revoked"}


class Permit(NamedTuple):
    entry: Entry
    state: str  # open, spent, revoked, expired or void
    ending: Entry | None = None  # the spend or revocation


def permit_from(entry: Entry, later: Iterable[Entry], moment: int) -> Permit:
    """Work out a permit's state from the entries that may bear on it."""
    for event in sorted(later, key=lambda event: event.seq):
        if Link("permit", entry.id) in event.record.links and event.record.kind in _ENDINGS:
            return Permit(entry, _ENDINGS[event.record.kind], event)
        if event.record.kind == "recovery" and event.seq > entry.seq:
            return Permit(entry, "void" if event.time < entry.time + LIFETIME else "expired")
    if moment < entry.time:
        return Permit(entry, "void")
    return Permit(entry, "open" if moment < entry.time + LIFETIME else "expired")


def recent_permits(ledger: Ledger) -> list[Permit]:
    moment = now()
    issued = list(ledger.entries(["permit"], since=moment - LIFETIME))
    later = list(ledger.entries([*_ENDINGS, "recovery"], after=issued[0])) if issued else []
    return [permit_from(entry, later, moment) for entry in issued]


def bind(call: ToolCall, findings: Sequence[Finding], key: bytes, salt: str = "") -> Json:
    """Commit to the call and its findings. It is kept in the stop, and so is erased with it."""
    salt = salt or os.urandom(16).hex()
    fields = dict(call.input or {})
    if not isinstance(call.action, Mcp):
        fields = {name: value for name, value in fields.items() if not _is_cosmetic(name)}
    # OP-020 only recalls the earlier stop, so it is new on every retry.
    shown = sorted((f.rule, f.target, f.reason, f.paths) for f in findings if _is_bound(f))

    def digest(*parts: object) -> str:
        text = json.dumps([salt, *parts], sort_keys=True, default=str)
        return blake3(text.encode(), key=key).hexdigest()

    return {
        "salt": salt,
        "call": digest(call.tool, call.action, fields, call.cwd),
        "findings": digest(shown),
    }


def _is_cosmetic(field: str) -> bool:
    return field in _COSMETIC or "timeout" in field.lower()


def _is_bound(finding: Finding) -> bool:
    return finding.stops and not traits(finding.rule).is_reminder


def find_permit(ledger: Ledger, call: ToolCall, findings: Sequence[Finding]) -> Permit | None:
    """Return the permit under which this call may run: one spent on it, else an open one."""
    key = find_binding_key(ledger)
    if key is None or any(traits(finding.rule).owner_only for finding in findings):
        return None
    permits = recent_permits(ledger)
    spent_on_it = [permit for permit in permits if _was_spent_on(permit, call)]
    unspent = [permit for permit in permits if permit.state == "open"]
    for permit in (*spent_on_it, *unspent):
        stop = ledger.read(Position(*permit.entry.record.data["stop_position"])).record.data
        if "binding" not in stop:
            continue  # erased
        shown, bound = stop["binding"], bind(call, findings, key, stop["binding"]["salt"])
        # Codex fires for a shell command, and again as another tool for the patch inside it.
        is_inner_tool = permit.state == "spent" and call.tool != stop["tool"]
        is_same_call = is_inner_tool or bound["call"] == shown["call"]
        if is_same_call and bound["findings"] == shown["findings"]:
            return permit
    return None


def _was_spent_on(permit: Permit, call: ToolCall) -> bool:
    if not call.call_id or permit.ending is None:
        return False
    return permit.ending.record.data.get("firing") == _firing(call)


def _firing(call: ToolCall) -> str:
    return blake3(json.dumps([call.session, call.call_id]).encode()).hexdigest(16)


def spend_record(permit: Permit, call: ToolCall) -> Record:
    links = (Link("permit", permit.entry.id),)
    return Record("spend", "Permit spent", {"firing": _firing(call)}, links=links)


def check_permittable(stop: Entry) -> None:
    data = stop.record.data
    if stop.record.kind != "stop" or "binding" not in data:
        raise StrataError(
            "not_a_stop",
            f"{stop.id} is not a stopped call that can run. `strata allow` lists those that wait.",
        )
    if barred := [f["rule"] for f in data["findings"] if traits(f["rule"]).owner_only]:
        raise StrataError(
            "not_permittable",
            f"{barred[0]} guards Strata itself and has no permit. Do it yourself if you want it.",
        )


def allow(ledger: Ledger, stop: Entry) -> Json:
    """Issue a permit, unless one is open. If the stop promised undo, so does the permit."""
    check_permittable(stop)
    undo = (stop.record.data.get("undo") or {}).get("possible", False)
    with ledger.transaction() as txn:
        if not (standing := _open_permits(ledger, stop.id)):
            data = {"stop": stop.id, "stop_position": stop.position, "undo": undo}
            txn.add(Record("permit", "Permit for one run", data, links=(Link("stop", stop.id),)))
    entry = standing[0] if standing else txn.entries[0]
    return {"permit": entry.id, "stop": stop.id, "expires": format_time(entry.time + LIFETIME)}


def revoke(ledger: Ledger, target: str | None = None) -> Json:
    """Cancel the open permit with this id or for this stop; with no target, every open one."""
    _revocable(ledger, target)  # refuses, before the lock would make a store
    with ledger.transaction() as txn:
        permits = _revocable(ledger, target)
        for permit in permits:
            txn.add(Record("revoke", "Permit revoked", {}, links=(Link("permit", permit.id),)))
    return {"revoked": [permit.id for permit in permits], "receipt": txn.entries[-1].id}


def _revocable(ledger: Ledger, target: str | None) -> list[Entry]:
    if permits := _open_permits(ledger, target):
        return permits
    why = "No such permit is open. `strata precedent` shows each one's state."
    raise StrataError("no_open_permit", why)


def _open_permits(ledger: Ledger, target: str | None) -> list[Entry]:
    entries = (permit.entry for permit in recent_permits(ledger) if permit.state == "open")
    return [entry for entry in entries if target in (None, entry.id, entry.record.data["stop"])]
