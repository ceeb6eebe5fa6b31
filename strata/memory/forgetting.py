"""Erase records, with every frame that holds a piece of them."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blake3 import blake3

from strata.encryption.stored import carried_in
from strata.errors import StrataError
from strata.index import Index, calls
from strata.index.index import MEMORY_KINDS
from strata.kinds import PERMANENT
from strata.memory import aliases, copies, lookup
from strata.memory.authors import Standing, standing_of
from strata.memory.commit import committing
from strata.memory.context import Context
from strata.memory.results import Copy, Forgotten
from strata.memory.state import State, load
from strata.record import Entry, Record

MOST_AT_ONCE = 5000
_NOTE = "Backups and exports made before now still hold what is erased. Remove those yourself."
_TEAM_NOTE = " A team's database drops its copy at the next `strata team push`."
_FORGOTTEN = " is:forgotten"


class _Plan(NamedTuple):
    targets: list[Entry]
    states: list[State]  # of the targets that are memories
    copies: list[tuple[Entry, str]]

    @property
    def owners_act(self) -> str | None:
        acts = [f"erase {s.id}, which is or was pinned" for s in self.states if s.ever_pinned]
        acts += [f"erase the record {e.id}" for e in self.targets if e.record.kind != "memory"]
        return next(iter(acts), None)


def forget(context: Context, ids: Sequence[str], *, cascade: bool, dry_run: bool) -> Forgotten:
    if not ids:
        raise StrataError("bad_argument", "Give the id of a memory to forget.")
    index, receipt = context.index, None
    whole = list(dict.fromkeys(context.record(id_).id for id_ in ids))
    plan = _plan(context, whole, cascade)
    if plan.targets and not dry_run:
        with committing(context) as commit:
            # Receipts do not change, and searching them again would keep the gate waiting.
            if all(entry.record.kind in MEMORY_KINDS for entry in plan.targets):
                plan = _plan(context, whole, cascade)
            if act := plan.owners_act:
                context.author.must_be_owner(act)
            if frames := _frames(index, plan):
                receipt = commit.transaction.erase(*frames, note={"author": commit.author})
            if declared := [state.text for state in plan.states if _may_be_declared(state)]:
                commit.add(_reminder(declared))
    if not dry_run:
        # The index drops its copy as it reads the forget frame, even one of an interrupted call.
        index.drop_erased({context.record(id_).record.kind for id_ in whole} <= MEMORY_KINDS)
    left = [] if cascade else plan.copies
    return {
        "receipt": receipt,
        "erased": [entry.id for entry in plan.targets],
        "derived": [entry.id for entry, why in plan.copies if why == copies.DERIVED],
        "remaining": [Copy(id=entry.id, kind=entry.record.kind, why=why) for entry, why in left],
        "dry_run": dry_run,
        "owner_only": plan.owners_act is not None,
        "note": _NOTE + _TEAM_NOTE * any(e.record.kind in copies.DECISIONS for e in plan.targets),
    }


def was_forgotten(index: Index, text: str) -> bool:
    """Say whether a memory with this text was erased after an agent's session had saved it."""
    reminders = (entry.record.data for entry in index.select(["amend"], [_FORGOTTEN]))
    return any(_mark(text, data["salt"]) in data["marks"] for data in reminders)


def _plan(context: Context, ids: list[str], cascade: bool) -> _Plan:
    index = context.index
    with index.steady():
        named = [*map(context.record, ids)]
        for entry in named:
            _must_be_erasable(entry)
        found = copies.copies_of(index, named)
        chosen = [*named, *(entry for entry, _ in found if cascade)]
        targets = [entry for entry in chosen if not entry.erased]
        states = [state for entry in targets if (state := load(index.memory, entry.id))]
    return _Plan(targets, states, found)


def _frames(index: Index, plan: _Plan) -> list[Entry]:
    parts = [part for entry in plan.targets for part in _parts_of(index, entry)]
    records = [*plan.targets, *parts, *_orphaned_aliases(index, plan.states)]
    return [frame for entry in records for frame in _frames_of(index, entry)]


def _frames_of(index: Index, entry: Entry) -> list[Entry]:
    """Return the frame that holds a record, and those that did before encryption was switched.

    The earlier ones are blank already. Naming them keeps an older backup from bringing them back.
    """
    frame = index.ledger.read(entry.position)
    carried = carried_in(frame.record)
    query = "SELECT id, segment, offset FROM frames WHERE id = ? AND carrier IS NULL"
    rows = [
        row
        for id_ in (carried["ids"] if carried else ())
        for row in index.memory.rows(query, [id_])
    ]
    return [frame, *(index.memory.entry(*row) for row in rows)]


def _parts_of(index: Index, entry: Entry) -> list[Entry]:
    """Return the later frames that are nothing without this record."""
    if entry.record.kind in calls.RAN:
        return calls.outcomes_of(index, entry)
    memory = index.memory
    return [*memory.linking_to(entry.id, "amends"), *memory.linking_to(entry.id, "adjusts")]


def _must_be_erasable(entry: Entry) -> None:
    kind = entry.record.kind
    is_part = kind in ("amend", "backfill") and aliases.ALIAS not in entry.record.handles
    if kind in (*PERMANENT, "encryption") or (is_part and not entry.erased):
        advice = "Undo it, or forget its memory." if is_part else "It holds no user text."
        raise StrataError(
            "not_erasable", f"{entry.id} is a record of kind {kind}, and stays. {advice}"
        )


def _orphaned_aliases(index: Index, states: list[State]) -> Iterator[Entry]:
    """Yield the aliases that name a handle which only these memories had."""
    going = {state.id for state in states}
    for key in {key for state in states for key in (*state.handles, *state.ever_held)}:
        if naming := aliases.naming(index, key):
            holders = lookup.ranked(index, lookup.Query([[key]], None, lookup.EVER))
            if all(hit.id in going for hit in holders):
                yield from naming


def _may_be_declared(state: State) -> bool:
    """Say whether a transcript may still have this text after "remember that"."""
    is_from_a_session = standing_of(state.author) is Standing.AGENT and not state.imported
    return is_from_a_session and state.kind == "fact" and "\n" not in state.text


def _reminder(texts: Sequence[str]) -> Record:
    salt = os.urandom(16).hex()
    data = {"action": "forgotten", "salt": salt, "marks": [_mark(text, salt) for text in texts]}
    return Record("amend", "Not to be saved from a transcript again", data, (_FORGOTTEN,))


def _mark(text: str, salt: str) -> str:
    """Three bytes know a line again, and are too few to find a text by trying many."""
    return blake3(f"{salt} {text}".encode(errors="replace")).hexdigest(3)
