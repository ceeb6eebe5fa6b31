"""Erase memories, with every frame that holds a piece of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from strata.errors import StrataError
from strata.index import Index, calls
from strata.kinds import PERMANENT
from strata.memory import aliases, lookup
from strata.memory.backfill import closure, derived_from
from strata.memory.commit import committing
from strata.memory.context import Context
from strata.memory.state import State, load
from strata.record import Entry, Json

_NOTE = "Backups and exports made before now still hold what is erased. Remove those yourself."


class _Plan(NamedTuple):
    erased: list[str]
    derived: list[str]
    frames: list[Entry]
    owners_deed: str | None


def forget(context: Context, ids: Sequence[str], *, cascade: bool, dry_run: bool) -> Json:
    if not ids:
        raise StrataError("bad_argument", "Give the id of a memory to forget.")
    index, receipt = context.index, None
    whole = list(dict.fromkeys(context.record(id_).id for id_ in ids))
    plan = _plan(index, whole, cascade)
    if plan.frames and not dry_run:
        with committing(context) as commit:
            plan = _plan(index, whole, cascade)
            if plan.owners_deed:
                context.author.must_be_owner(plan.owners_deed)
            if plan.frames:
                receipt = commit.transaction.erase(*plan.frames, note={"author": commit.author})
    if not dry_run:
        # The index drops its copy as it reads the forget frame, even one of an interrupted call.
        is_all_memory = all(index.memory.find(id_) for id_ in whole)
        index.catch_up(["memory"] if is_all_memory else None)
    return {
        "receipt": receipt,
        "erased": plan.erased,
        "derived": plan.derived,
        "dry_run": dry_run,
        "owner_only": plan.owners_deed is not None,
        "note": _NOTE,
    }


def _plan(index: Index, ids: list[str], cascade: bool) -> _Plan:
    named = [index.get(id_) for id_ in ids]
    for entry in named:
        _must_be_erasable(entry)
    reached = closure(ids, lambda id_: derived_from(index, id_))
    derived = [state.id for state in reached if state.id not in ids]
    chosen = [*named, *map(index.get, derived)] if cascade else named
    targets = [entry for entry in chosen if not entry.erased]
    states = [state for entry in targets if (state := load(index.memory, entry.id))]
    parts = [part for entry in targets for part in _parts_of(index, entry)]
    frames = [*targets, *parts, *_orphaned_aliases(index, states)]
    deeds = [f"erase {state.id}, which is or was pinned" for state in states if state.ever_pinned]
    deeds += [f"erase the record {e.id}" for e in targets if e.record.kind != "memory"]
    return _Plan([entry.id for entry in targets], derived, frames, next(iter(deeds), None))


def _parts_of(index: Index, entry: Entry) -> list[Entry]:
    """Return the later frames that repeat some of a record's words."""
    if entry.record.kind in calls.RAN:
        return calls.outcomes_of(index, entry)
    partition = index.memory
    return [*partition.linking_to(entry.id, "amends"), *partition.linking_to(entry.id, "adjusts")]


def _must_be_erasable(entry: Entry) -> None:
    kind = entry.record.kind
    is_part = kind in ("amend", "backfill") and aliases.ALIAS not in entry.record.handles
    if kind in PERMANENT or (is_part and not entry.erased):
        advice = "Undo it, or forget its memory." if is_part else "It holds no user text."
        raise StrataError(
            "not_erasable", f"{entry.id} is a record of kind {kind}, and stays. {advice}"
        )


def _orphaned_aliases(index: Index, states: list[State]) -> Iterator[Entry]:
    """Yield the aliases that name a handle which only these memories had."""
    going = {state.id for state in states}
    held = {key for state in states for key in (*state.handles, *state.ever_held)}
    for key in held.intersection(aliases.alias_keys(index)):
        holders = lookup.ranked(index, lookup.Query([[key]], None, lookup.EVER))
        if all(hit.id in going for hit in holders):
            yield from index.memory.linking_to(aliases.end(key), "joins")
