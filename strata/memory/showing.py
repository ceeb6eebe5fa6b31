"""A memory as JSON, with what the ledger says about it."""

from itertools import islice
from typing import cast

from strata.memory import labels, lookup
from strata.memory.context import Context
from strata.memory.results import LinkFrom, Recalled, Rival
from strata.memory.scopes import ALL, USER
from strata.memory.state import ROLES, State
from strata.record import Json
from strata.times import format_time, now

_NEIGHBOURS = 10  # conflicts, or memories that link here


def described(state: State, at: int) -> Recalled:
    """Return what the memory's own frames say. Fields that are not set are left out."""
    by_role: Json = {role: [] for role in ROLES}
    for held in state.handles.values():
        for role in dict.fromkeys(held.roles):
            by_role[role].append(held.spelling)
    optional = {
        "keys": by_role.pop("keys"),
        "pinned": state.pinned,
        "expires": state.expires is not None and format_time(state.expires),
        "due": state.due is not None and format_time(state.due),
        "overdue": state.due is not None and state.due <= at < state.live_until,
        "superseded_by": state.superseded_by,
        "promotion": state.promotion,
        "retraction": state.retraction,
        "imported": state.imported,
        "links": [link._asdict() for link in state.links],
    }
    fields = {
        "id": state.id,
        "text": state.text,
        "kind": state.kind,
        "salience": state.salience,
        "time": format_time(state.time),
        "scope": state.scope,
        "author": state.author,
        "status": state.status(at),
        **by_role,
        **{name: value for name, value in optional.items() if value},
    }
    return cast("Recalled", fields)


def shown(context: Context, states: list[State], scope: str | None = None) -> list[Recalled]:
    """Describe the memories as they are now, with their conflicts and the links to them."""
    moment = now()
    linked = lookup.in_use(context.index, [labels.of_link(state.id) for state in states])
    results = []
    for state in states:
        result = described(state, moment)
        if conflicts := conflicts_of(context, state, scope):
            result["conflicts"] = conflicts
        if labels.of_link(state.id) in linked and (sources := _linked_from(context, state)):
            result["linked_from"] = sources
        results.append(result)
    return results


def conflicts_of(context: Context, state: State, scope: str | None = None) -> list[Rival]:
    """Return the other live memories that have one of its keys, as seen from `scope`."""
    keys = [*map(labels.of_key, state.having("keys"))]
    if not keys or state.status(now()) != "live":
        return []
    scopes = (
        context.scopes(scope if scope == ALL else None)
        if state.scope == USER
        else {state.scope, USER}
    )
    holders = lookup.memories(context.index, lookup.Query([keys], scopes, now()))
    others = (other for other in holders if other.id != state.id)
    return [{"id": other.id, "text": other.text} for other in islice(others, _NEIGHBOURS)]


def _linked_from(context: Context, state: State) -> list[LinkFrom]:
    query = lookup.Query([[labels.of_link(state.id)]], None, now())
    return [
        {"type": link.type, "id": other.id}
        for other in islice(lookup.memories(context.index, query), _NEIGHBOURS)
        for link in other.links
        if link.target == state.id
    ]
