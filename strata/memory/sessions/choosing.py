"""Which memories a session's start, or a prompt, calls for."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from strata.index import Index
from strata.memory import labels, lookup
from strata.memory.lookup import Query
from strata.memory.sessions.mentions import mentioned, names_in, triggered
from strata.memory.state import State
from strata.times import DAY, now

_MOST_READ = 1000  # far more than fit; the rest are only counted
_MOST_FOR_A_PROMPT = 10
_WITH_NO_MATCH = 3
_MOST_KEYS = 200
_PLACES = {"correction": 0, "decision": 1}  # the other kinds follow


def pinned(index: Index, scopes: Collection[str]) -> tuple[list[State], int]:
    """Return pinned memories, corrections first and then decisions, and how many more there are."""
    query = Query([[labels.PINNED]], scopes, now())
    states = list(islice(lookup.memories(index, query), _MOST_READ))
    unread = lookup.count(index, query) - _MOST_READ if len(states) == _MOST_READ else 0
    states.sort(key=lambda state: _PLACES.get(state.kind, len(_PLACES)))
    return states, unread


def due(index: Index, scopes: Collection[str]) -> list[State]:
    """Return the to-dos that are overdue, or due within a day, the most pressing first."""
    states = islice(lookup.memories(index, Query([[labels.DUE]], scopes, now())), _MOST_READ)
    soon = [state for state in states if (state.due or 0) <= now() + DAY]
    return sorted(soon, key=lambda state: state.due or 0)


def for_prompt(
    index: Index,
    prompt: str,
    scopes: Collection[str],
    triggers: Mapping[str, Sequence[str]],
    given: Collection[str],
) -> list[State]:
    selected = triggered(index, prompt, triggers)
    named = mentioned(index, names_in(prompt), scopes)

    def is_called_for(state: State) -> bool:
        names = {*state.having("tags"), *state.entities}
        return not (named.isdisjoint(names) and selected.isdisjoint(state.handles))

    if keys := sorted(selected | named, key=lambda key: (-len(key), key))[:_MOST_KEYS]:
        query = Query([keys], scopes, now())
        read = islice(lookup.memories(index, query, skip=given), 10 * _MOST_FOR_A_PROMPT)
        if fresh := list(islice(filter(is_called_for, read), _MOST_FOR_A_PROMPT)):
            return fresh
        if any(hit.id in given for hit in islice(lookup.ranked(index, query), _MOST_READ)):
            return []  # it matched, and the session has all that already
    everything = Query([[*map(labels.of_scope, scopes)]], scopes, now())
    top = islice(lookup.memories(index, everything, _WITH_NO_MATCH), _WITH_NO_MATCH)
    return [state for state in top if state.id not in given]
