"""Import aliases, and what identifies the repository of each scope."""

from strata.errors import StrataError
from strata.memory import amending, arguments
from strata.memory.commit import committing
from strata.memory.context import Context
from strata.memory.drafts import scope_to_save_in
from strata.memory.scopes import registered, scope_record
from strata.memory.transfer.items import Names
from strata.record import Json

_MARKS = ("path", "remote", "first_commit")


def save(context: Context, names: Names, *, dry_run: bool) -> None:
    pairs = [arguments.handles("aliases", pair) for pair in _listed(names.aliases)]
    scopes = [_scope(each) for each in _listed(names.scopes)]
    if dry_run:
        return
    for pair in pairs:
        if len(pair) == 2:
            amending.alias(context, *pair)
    for scope in scopes:
        with committing(context) as commit:
            # This store's own record of a repository stands.
            if not any(registered(context.index, mark, scope[mark]) for mark in scope):
                commit.add(scope_record(scope))


def _listed(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise StrataError("bad_note", "Its aliases and scopes must be lists. Export it again.")
    return list(value)


def _scope(given: object) -> Json:
    if not isinstance(given, dict):
        raise arguments.wrong("strata_scopes", "a list of scopes", given)
    marks = {m: arguments.to_keep(m, given[m], 5000) if m in given else None for m in _MARKS}
    return {"scope": scope_to_save_in(given.get("scope")), **marks}
