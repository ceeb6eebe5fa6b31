"""Save drafts: check their links, notice repeats, and retire what they supersede."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from strata.errors import StrataError
from strata.memory import backfill, labels, lookup
from strata.memory.arguments import MAX_ITEMS
from strata.memory.commit import Commit, committing
from strata.memory.context import Context
from strata.memory.drafts import Draft
from strata.memory.handles import key_of
from strata.memory.results import Saved
from strata.memory.scopes import Here, locate
from strata.memory.showing import conflicts_of
from strata.memory.state import State
from strata.record import Json, Link
from strata.times import now

MAX_BATCH = 5000


class _Saved(NamedTuple):
    state: State
    receipt: str
    is_repeat: bool
    is_changed: bool
    replaced: list[str]


def save(context: Context, drafts: Sequence[Draft]) -> list[Saved]:
    """Save all the drafts as one commit, or none of them."""
    here = locate(context.index, context.cwd, for_writing=True)
    drafts = [
        draft._replace(links=tuple(dict.fromkeys(resolved(context, link) for link in draft.links)))
        for draft in drafts
    ]
    with committing(context) as commit:
        if any(draft.scope_from(here.scope) == here.scope for draft in drafts):
            here = register(commit, here)
        earlier: dict[str, list[str]] = {}  # this commit's memories, by text
        saved = [_save(commit, draft, here, earlier.setdefault(draft.text, [])) for draft in drafts]
    return [_answer(commit, each) for each in saved]


def register(commit: Commit, here: Here) -> Here:
    """Record the repository if it is new. Another may have taken its name in the meantime."""
    if here.unrecorded_root:
        here = locate(commit.context.index, commit.context.cwd, for_writing=True)
        for record in here.registration():
            commit.transaction.add(record)
    return here


def resolved(context: Context, link: Link) -> Link:
    """Return the link with its target's whole id. Any record can be a cause or evidence."""
    entry = context.record(link.target)
    if entry.erased or link.type in ("supersedes", "contradicts"):
        context.memory(entry.id)  # refuses it, unless it is a memory
    return Link(link.type, entry.id)


def supersede(commit: Commit, old_id: str, new: State) -> None:
    old = commit.memory(old_id)
    current = _last_successor(commit, old).id
    if current != old.id:
        raise StrataError(
            "already_superseded",
            f"{old.id} is already superseded. The current memory is {current}: supersede that one.",
            current=current,
        )
    commit.amend(old, "supersede", by=new.id)


def _last_successor(commit: Commit, state: State) -> State:
    """Follow supersessions as far as a memory exists: a successor may have been erased."""
    seen = {state.id}
    while state.superseded_by and state.superseded_by not in seen:
        seen.add(state.superseded_by)
        state = commit.find(state.superseded_by) or state
    return state


def link(commit: Commit, state: State, new: Link) -> State:
    if new in state.links:
        return state
    if new.target == state.id:
        raise StrataError("bad_link", f"{state.id} cannot link to itself. Name another record.")
    state = commit.amend(state, "link", type=new.type, target=new.target)
    if new.type == "supersedes":
        supersede(commit, new.target, state)
    return state


def pin(commit: Commit, state: State) -> State:
    is_news = not state.pinned or commit.standing > state.keeper
    return commit.amend(state, "pin") if is_news else state


def add_handles(commit: Commit, state: State, handles: Json) -> State:
    fresh = {
        role: [each for each in spellings if key_of(each) not in state.having(role)]
        for role, spellings in handles.items()
    }
    fresh = {role: spellings for role, spellings in fresh.items() if spellings}
    for role, spellings in fresh.items():
        if len(state.having(role)) + len(spellings) > MAX_ITEMS:
            raise StrataError(
                "too_large", f"{state.id} may have {MAX_ITEMS} {role}. Untag some of them first."
            )
    return commit.amend(state, "tag", **fresh) if fresh else state


def _save(commit: Commit, draft: Draft, here: Here, earlier: list[str]) -> _Saved:
    commit.start_act()
    scope = draft.scope_from(here.scope)
    twin = _twin(commit, draft, {scope} if draft.scope or draft.replace else here.visible, earlier)
    replaced = [id_ for id_ in _answering(commit, draft, scope) if not twin or id_ != twin.id]
    links = (*draft.links, *(Link("supersedes", id_) for id_ in replaced))
    draft = draft._replace(links=tuple(dict.fromkeys(links)))
    if twin:
        state = _merge(commit, twin, draft)
        return _Saved(state, commit.receipt or state.id, True, commit.receipt is not None, replaced)
    state = commit.save(draft.record(scope, commit.author, {}))
    earlier.append(state.id)
    for target in state.linked("supersedes"):
        supersede(commit, target, state)
    return _Saved(state, state.id, False, True, replaced)


def _answering(commit: Commit, draft: Draft, scope: str) -> list[str]:
    """Return the live memories that a draft with `replace` takes the place of."""
    if not draft.replace:
        return []
    query = lookup.Query(
        [[labels.of_key(key_of(key)) for key in draft.handles["keys"]]], {scope}, now()
    )
    stored = (commit.memory(state.id) for state in lookup.memories(commit.context.index, query))
    return list({state.id: None for state in (*stored, *commit.changed) if query.admits(state)})


def _twin(commit: Commit, draft: Draft, scopes: Collection[str], ours: list[str]) -> State | None:
    query = lookup.Query([[labels.of_text(draft.text)]], scopes, now())
    stored = [state.id for state in lookup.memories(commit.context.index, query)]
    for state in map(commit.memory, stored + ours):
        is_alike = (state.text, state.kind) == (draft.text, draft.kind) and query.admits(state)
        if is_alike and Link("supersedes", state.id) not in draft.links:
            return state
    return None


def _merge(commit: Commit, state: State, draft: Draft) -> State:
    state = add_handles(commit, state, dict(draft.handles))
    for each in draft.links:
        state = link(commit, state, each)
    if draft.pin:
        state = pin(commit, state)
    if any(getattr(state, name) != moment for name, moment in draft.dates.items()):
        state = commit.amend(state, "reschedule", (), **draft.dates)
    return state


def _answer(commit: Commit, saved: _Saved) -> Saved:
    context, state = commit.context, saved.state
    frame = commit.entries.get(saved.receipt) or context.index.get(saved.receipt)
    conflicts = context.read(lambda: conflicts_of(context, state)) if state.having("keys") else []
    return {
        "id": state.id,
        "receipt": frame.id,
        "hash": frame.hash,
        "scope": state.scope,
        "repeat": saved.is_repeat,
        "replaced": saved.replaced,
        "conflicts": conflicts,
        "backfill": backfill.after_save(context, state, saved.is_changed),
    }
