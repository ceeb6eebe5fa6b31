"""Permits: the owner's leave for one run of a stopped call, or for its findings in its session."""

import json
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypedDict

from blake3 import blake3

from operator_gate.call import ToolCall
from operator_gate.records.binding import (
    Binding,
    Scopes,
    is_same_call,
)
from operator_gate.rules import traits
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Json, Link, Position, Record
from strata.replacing import replace_file
from strata.system import paths
from strata.times import DAY, MINUTE, format_time, now

LIFETIME = 15 * MINUTE
SESSION_LIFETIME = 7 * DAY  # a session can be resumed, so it has no certain end

PermitScope = Literal["once", "session", "prompt"]
_SUMMARIES = {
    "once": "Permit for one run",
    "session": "Permit for the rest of a session",
    "prompt": "Permit for one run, given at the host's prompt",
}
_ENDINGS = {"spend": "spent", "revoke": "revoked"}


class Permit(NamedTuple):
    entry: Entry
    state: str  # open, spent, revoked, expired or void
    ending: Entry | None = None  # the spend or revocation

    @property
    def is_for_session(self) -> bool:
        return self.entry.record.data.get("scope") == "session"

    @property
    def promised_undo(self) -> bool:
        return bool(self.entry.record.data["undo"])


class Allowed(TypedDict):
    permit: str
    stop: str
    expires: str
    scope: str


class Revoked(TypedDict):
    revoked: list[str]
    receipt: str


def permit_from(entry: Entry, later: Iterable[Entry], moment: int) -> Permit:
    """Work out a permit's state from the entries that may bear on it."""
    for event in sorted(later, key=lambda event: event.seq):
        if Link("permit", entry.id) in event.record.links and event.record.kind in _ENDINGS:
            return Permit(entry, _ENDINGS[event.record.kind], event)
        if event.record.kind == "recovery" and event.seq > entry.seq:
            return Permit(entry, "void" if event.time < _expiry(entry) else "expired")
    if moment < entry.time:
        return Permit(entry, "void")
    return Permit(entry, "open" if moment < _expiry(entry) else "expired")


def _expiry(permit: Entry) -> int:
    is_for_session = permit.record.data.get("scope") == "session"
    return permit.time + (SESSION_LIFETIME if is_for_session else LIFETIME)


def recent_permits(ledger: Ledger, session: str | None = None) -> list[Permit]:
    """List the permits that may still be open, with those for `session` or else for any."""
    moment = now()
    lately = ledger.entries(["permit"], since=moment - LIFETIME)
    issued = [entry for entry in lately if entry.record.data.get("scope") != "session"]
    for entry in _session_permits(ledger):
        if session is None or entry.record.data["session"] == _name_digest(session):
            issued.append(entry)
    issued.sort(key=lambda entry: entry.seq)
    later = list(ledger.entries([*_ENDINGS, "recovery"], after=issued[0])) if issued else []
    return [permit_from(entry, later, moment) for entry in issued]


def _session_permits(ledger: Ledger) -> Iterator[Entry]:
    """A small file says where they are, so that a stop need not search a week of the log."""
    try:
        with open(_session_permits_path(ledger), "rb") as file:
            places = [(Position(*place), frame_hash) for place, frame_hash in json.load(file)]
    except (OSError, ValueError, TypeError):
        return  # without it they cover nothing
    for position, frame_hash in places:
        if ledger.holds(position, frame_hash) and now() < _expiry(entry := ledger.read(position)):
            yield entry


def _list_session_permit(ledger: Ledger, permit: Entry) -> None:
    with ledger.transaction():  # two owners' commands must not lose each other's line
        places = [[entry.position, entry.hash] for entry in (*_session_permits(ledger), permit)]
        replace_file(_session_permits_path(ledger), json.dumps(places).encode())


def _session_permits_path(ledger: Ledger) -> str:
    return paths.join(ledger.path, "session-permits.json")


def _name_digest(*names: object) -> str:
    """Permits and spends are never erased, so they hold no name that a host or an agent chose."""
    return blake3(json.dumps(names).encode()).hexdigest(16)


def stop_of(ledger: Ledger, permit: Permit) -> Json:
    """Return the data of the stop that the permit answers, which is empty once that is erased."""
    return dict(ledger.read(Position(*permit.entry.record.data["stop_position"])).record.data)


def granted_scopes(ledger: Ledger, permits: Iterable[Permit]) -> list[tuple[Permit, Scopes]]:
    standing = (permit for permit in permits if permit.state == "open" and permit.is_for_session)
    stops = ((permit, stop_of(ledger, permit)) for permit in standing)
    return [(permit, stop["binding"]["scopes"]) for permit, stop in stops if "binding" in stop]


def permit_record(stop: Entry, scope: PermitScope) -> Record:
    """If the stop promised undo, so does the permit."""
    shown = stop.record.data
    data: Json = {"stop": stop.id, "stop_position": stop.position, "scope": scope}
    data["undo"] = (shown.get("undo") or {}).get("possible", False)
    if scope == "session":
        data["session"] = _name_digest(shown["session"])
    return Record("permit", _SUMMARIES[scope], data, links=(Link("stop", stop.id),))


def spend_record(permit_id: str, call: ToolCall) -> Record:
    data = {"firing": _name_digest(call.session, call.call_id)}
    return Record("spend", "Permit spent", data, links=(Link("permit", permit_id),))


def was_spent_on(permit: Permit, call: ToolCall) -> bool:
    if not call.call_id or permit.ending is None:
        return False
    return permit.ending.record.data.get("firing") == _name_digest(call.session, call.call_id)


def check_permittable(stop: Entry, *, session: bool = False) -> None:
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
    if session and not (data["session"] and "scopes" in data["binding"]):
        cause = "what it acts on is not fully known" if data["session"] else "it names no session"
        raise StrataError(
            "no_scope",
            f"{stop.id} cannot be permitted for a session, because {cause}. "
            f"Permit one run with `strata allow {stop.id}`.",
        )


def allow(ledger: Ledger, stop: Entry, *, session: bool = False) -> Allowed:
    """Issue a permit, unless one like it is open for this stop or another of the same call."""
    check_permittable(stop, session=session)
    scope: PermitScope = "session" if session else "once"
    with ledger.transaction() as txn:
        standing = open_permit_for(ledger, stop, session=session)
        if not standing:
            txn.add(permit_record(stop, scope))
    entry = standing or txn.entries[0]
    if session and not standing:
        _list_session_permit(ledger, entry)
    expires = format_time(_expiry(entry))
    return {"permit": entry.id, "stop": stop.id, "expires": expires, "scope": scope}


def open_permit_for(ledger: Ledger, stop: Entry, *, session: bool = False) -> Entry | None:
    for permit in recent_permits(ledger, stop.record.data["session"]):
        is_alike = permit.state == "open" and permit.is_for_session == session
        if is_alike and _answers_same_call(stop_of(ledger, permit).get("binding"), stop):
            return permit.entry
    return None


def _answers_same_call(binding: Binding | None, stop: Entry) -> bool:
    shown = stop.record.data.get("binding")
    return bool(binding and shown and is_same_call(binding, shown))


def revoke(ledger: Ledger, target: str | None = None) -> Revoked:
    """Cancel the open permits with this id or for this stop; with no target, every open one."""
    _revocable(ledger, target)  # refuses, before the lock would make a store
    with ledger.transaction() as txn:
        permits = _revocable(ledger, target)
        for permit in permits:
            txn.add(Record("revoke", "Permit revoked", {}, links=(Link("permit", permit.id),)))
    return {"revoked": [permit.id for permit in permits], "receipt": txn.entries[-1].id}


def _revocable(ledger: Ledger, target: str | None) -> list[Entry]:
    entries = (permit.entry for permit in recent_permits(ledger) if permit.state == "open")
    if permits := [each for each in entries if target in (None, each.id, each.record.data["stop"])]:
        return permits
    why = "No such permit is open. `strata precedent` shows each one's state."
    raise StrataError("no_open_permit", why)
