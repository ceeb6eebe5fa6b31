"""Import aliases, and what identifies the repository of each scope."""

from collections.abc import Iterable

from strata.errors import StrataError
from strata.index import Index
from strata.memory import amending, arguments
from strata.memory.commit import committing
from strata.memory.context import Context
from strata.memory.drafts import scope_to_save_in
from strata.memory.scopes import free_name, registered, scope_for, scope_record
from strata.memory.transfer.items import Names
from strata.record import Json

_MARKS = ("remote", "path", "first_commit")


def save(context: Context, names: Names, *, dry_run: bool) -> dict[str, str]:
    """Return this store's name for each scope. It may know the repository by another."""
    pairs = [arguments.handles("aliases", pair) for pair in _listed(names.aliases)]
    scopes = {scope["scope"]: scope for scope in map(_scope, _listed(names.scopes))}
    index, new = context.index, []
    ours: dict[str, str] = {}
    for name, scope in scopes.items():
        known = _known_as(index, scope)
        ours[name] = known or free_name(index, name, {*scopes, *ours.values()} - {name})
        if not known:
            new.append(scope_record(scope | {"scope": ours[name]}))
    if dry_run:
        return ours
    for pair in pairs:
        if len(pair) == 2:
            amending.alias(context, *pair)
    if new:
        with committing(context) as commit:
            for record in new:
                commit.transaction.add(record)
    return ours


def scopes_for(context: Context, folders: Iterable[str], *, dry_run: bool) -> dict[str, str]:
    """Return each project's scope, recording those that are new."""
    scopes: dict[str, str] = {}
    for folder in folders:
        scopes[folder], records = scope_for(context.index, folder)
        if records and not dry_run:
            context.index.ledger.append(*records)
    return scopes


def _known_as(index: Index, scope: Json) -> str | None:
    namesake = registered(index, "scope", scope["scope"])
    if namesake and any(scope[mark] and scope[mark] == namesake[mark] for mark in _MARKS):
        return str(scope["scope"])
    found = (registered(index, mark, scope[mark]) for mark in _MARKS)
    return next((known["scope"] for known in found if known), None)


def _listed(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise StrataError("bad_note", "Its aliases and scopes must be lists. Export it again.")
    return list(value)


def _scope(given: object) -> Json:
    if not isinstance(given, dict):
        raise arguments.wrong("strata_scopes", "a list of scopes", given)
    marks = {m: arguments.to_keep(m, given[m], arguments.MAX_PATH) for m in _MARKS if m in given}
    return {"scope": scope_to_save_in(given.get("scope")), **dict.fromkeys(_MARKS), **marks}
