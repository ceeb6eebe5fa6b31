"""Backfill: news raises the salience of the earlier memories that it sheds light on.

A run is one frame, its receipt, and a frame for each change. A change is erased with its memory, so
it may name that memory's entity, and holds nothing of the trigger but its id.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from strata.config import settings
from strata.errors import StrataError
from strata.index import Index
from strata.memory import labels, lookup
from strata.memory.commit import Commit, committing
from strata.memory.context import Context
from strata.memory.results import Backfilled, SalienceChange
from strata.memory.scopes import USER
from strata.memory.state import State, load, receipt_of
from strata.record import Entry, Link, Record
from strata.text import counted
from strata.times import format_time, now

RUN = " is:backfill"
FAILED = "It could not run:"
_SHOWN_ON_SAVE = 20


class Change(NamedTuple):
    memory: str
    old: float
    new: float
    trigger: str
    entity: str | None
    reason: str

    def shown(self, time: int) -> SalienceChange:
        return cast("SalienceChange", self._asdict() | {"time": format_time(time)})


class _Candidate(NamedTuple):
    state: State
    move: Callable[[float], float]
    reason: str
    entity: str | None = None


def raised(salience: float) -> float:
    return min(salience * 1.5, salience + 365)


def lowered(salience: float) -> float:
    return max(salience / 1.5, salience - 365, 0.01)


def after_save(context: Context, state: State, is_changed: bool) -> Backfilled:
    """Run if the memory brings news. It is saved already, so a failure here is only reported."""
    if not is_changed:
        return _nothing("The memory was there already.")
    if not state.having("attributes") and state.kind not in ("failure", "correction"):
        return _nothing("It brings no news: it has no attribute, and is no failure or correction.")
    try:
        if not settings(context.index.ledger.path)["backfill.automatic"]:
            return _nothing("Automatic backfill is turned off.")
        done = run(context, state.id, dry_run=False)
    except StrataError as error:
        return _nothing(f"{FAILED} {error.message}")
    return done | {"changes": done["changes"][:_SHOWN_ON_SAVE]}


def run(context: Context, trigger_id: str, *, dry_run: bool) -> Backfilled:
    trigger = context.memory(trigger_id)
    index = context.index
    planned_at, changes = context.read(lambda: (_latest(index), plan(index, trigger)))
    receipt = None
    if changes and not dry_run:
        with committing(context) as commit:
            if _latest(index) != planned_at:  # else spare other writers the wait
                changes = plan(index, commit.memory(trigger.id))
            receipt = write(commit, trigger.id, changes) if changes else None
    if not changes:
        return _nothing(_why_not(trigger))
    time = commit.entries[receipt].time if receipt else now()
    shown = [change.shown(time) for change in changes]
    return {"receipt": receipt, "total": len(shown), "changes": shown}


def plan(index: Index, trigger: State) -> list[Change]:
    if trigger.status(now()) != "live":
        return []
    proposed: dict[str, Change] = {}
    for state, move, reason, entity in _candidates(index, trigger):
        if state.id not in proposed and _may_change(index, trigger, state):
            old = state.salience
            proposed[state.id] = Change(state.id, old, move(old), trigger.id, entity, reason)
    return [change for change in proposed.values() if change.new != change.old]


def _may_change(index: Index, trigger: State, state: State) -> bool:
    is_earlier = (state.time, state.seq) < (trigger.time, trigger.seq)
    if not is_earlier or state.status(now()) != "live":
        return False
    return {trigger.id, *trigger.origins}.isdisjoint(triggers_of(index, state))


def triggers_of(index: Index, state: State) -> list[str]:
    """Return the triggers whose changes to a memory stand, here or where it was exported from."""
    changes = reversed(standing(index, state.id))
    return [*state.backfilled_by, *(change.record.data["trigger"] for change in changes)]


def standing(index: Index, memory: str) -> list[Entry]:
    """Return the changes to a memory that have not been undone, newest first."""
    entries = list(index.memory.linking_to(memory, "adjusts"))
    undone = {entry.record.data.get("undoes") for entry in entries}
    return [e for e in entries if "undoes" not in e.record.data and receipt_of(e) not in undone]


def write(commit: Commit, trigger: str, changes: Sequence[Change], undoes: str = "") -> str:
    undoing = {"undoes": undoes} if undoes else {}
    summary = f"{'Undo of backfill' if undoes else 'Backfill'}: {counted(len(changes), 'change')}"
    data = {"trigger": trigger, "author": commit.author, **undoing}
    cause = Link("undoes", undoes) if undoes else Link("trigger", trigger)
    receipt = commit.add(Record("backfill", summary, data, (RUN,), (cause,)))
    for change in changes:
        summary = f"Salience of {change.memory}: {change.old:g} to {change.new:g}"
        links = (Link("adjusts", change.memory),)
        commit.add(Record("backfill", summary, change._asdict() | undoing, links=links))
    return receipt


def derived_from(index: Index, id_: str) -> Iterator[State]:
    """Yield the memories that give this record as their evidence."""
    query = lookup.Query([[labels.of_link(id_)]], None, lookup.HISTORY)
    return (s for s in lookup.memories(index, query) if id_ in s.linked("derived_from"))


def _closure(starts: Iterable[str], step: Callable[[str], Iterable[State]]) -> list[State]:
    """Return every memory that steps reach from `starts`, once each, cycles or not."""
    waiting, reached = list(starts), {}
    while waiting:
        for state in step(waiting.pop()):
            if state.id not in reached:
                reached[state.id] = state
                waiting.append(state.id)
    return list(reached.values())


def _candidates(index: Index, trigger: State) -> Iterator[_Candidate]:
    """Yield the memories that the trigger reaches. The first reason for a memory holds."""

    def targets(id_: str, type_: str) -> Iterator[State]:
        state = load(index.memory, id_)
        return filter(None, (load(index.memory, t) for t in (state.linked(type_) if state else ())))

    for state in targets(trigger.id, "contradicts"):
        yield _Candidate(state, lowered, "the trigger contradicts it")
    doubted = trigger.linked("contradicts", "supersedes")
    for state in _closure(doubted, lambda id_: derived_from(index, id_)):
        reason = "it was derived from what the trigger contradicts or supersedes"
        yield _Candidate(state, lowered, reason)
    scopes = None if trigger.scope == USER else {trigger.scope, USER}
    for key in trigger.entities:
        for state in lookup.memories(index, lookup.Query([[key]], scopes, now())):
            if key in state.entities:
                reason = "it shares an entity with the trigger"
                yield _Candidate(state, raised, reason, state.entities[key])
    for state in _closure([trigger.id], lambda id_: targets(id_, "caused_by")):
        yield _Candidate(state, raised, "the trigger's recorded causes lead back to it")
    for state in _proven_causes(index, trigger, scopes):
        yield _Candidate(state, raised, "a bisection proved it to be about the failure's cause")


def _proven_causes(index: Index, trigger: State, scopes: Collection[str] | None) -> Iterator[State]:
    """Yield the memories about the change that a bisection blamed for a linked failure."""
    failures = [
        id_ for id_ in trigger.linked("caused_by", "derived_from") if not index.memory.find(id_)
    ]
    for failure in failures:
        for outcome in index.linking_to(failure, "explains", ["outcome"]):
            proof = outcome.record.data["proof"]
            about = [f"file:{path}" for path in proof["paths"]]
            about += [labels.of_link(proof["receipt"])] if proof["receipt"] else []
            yield from lookup.memories(index, lookup.Query([about], scopes, now()))


def _latest(index: Index) -> object:
    """Return a value that changes with every memory frame and every erasure."""
    head = index.ledger.head()
    last_erasure = head and (head.forget_segment, head.forget_offset)
    return index.memory.rows("SELECT max(seq) FROM frames"), last_erasure


def _why_not(trigger: State) -> str:
    if (status := trigger.status(now())) != "live":
        return f"The trigger is {status}."
    if not trigger.entities and not trigger.links:
        return "The trigger has no entity or link by which to reach an earlier memory."
    return "It reaches no earlier live memory that it has not changed already."


def _nothing(why: str) -> Backfilled:
    return {"receipt": None, "total": 0, "changes": [], "why": why}
