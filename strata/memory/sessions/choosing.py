"""Which memories a session's start, a prompt or a file calls for."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from strata.index import Index
from strata.memory import aliases, labels, lookup, searching
from strata.memory.handles import key_of, type_of, words_of
from strata.memory.lookup import Query
from strata.memory.sessions import matching
from strata.memory.state import FOREVER, ROLES, State
from strata.memory.vocabulary import EVERYDAY, weight_of
from strata.times import DAY, now

STANDING_KEYS = ("focus", "state")
_MOST_READ = 1000  # far more than fit; the rest are only counted
_FOR_A_PROMPT = 3
_FOR_A_TRIGGER = _FOR_A_FILE = 10
_MOST_TODOS = 5  # beyond those that are due
_MOST_TERMS = 60  # of a prompt, the weightiest first
_MOST_KEYS = 50
_MOST_HOLDERS = 60  # of one stem. With more, it says next to nothing alone.
_MOST_CROWDED = 5  # such stems that are also tried in pairs
_CANDIDATES = 20
_KIND_ORDER = {"correction": 0, "decision": 1}  # the other kinds follow


class Chosen(NamedTuple):
    state: State
    why: str = ""  # as the memory's heading says it


def pinned(index: Index, scopes: Collection[str]) -> tuple[list[State], int]:
    """Return pinned memories, corrections first and then decisions, and how many more there are."""
    query = Query([[labels.PINNED]], scopes, now())
    states = list(islice(lookup.memories(index, query), _MOST_READ))
    unread = lookup.count(index, query) - _MOST_READ if len(states) == _MOST_READ else 0
    return sorted(states, key=_by_kind), unread


def todos(index: Index, scopes: Collection[str]) -> tuple[list[State], int]:
    """Return the to-dos that are due within a day and a few others, and how many more are open."""
    every = Query([[labels.TODO]], scopes, now())
    dated = islice(lookup.memories(index, Query([[labels.DUE]], scopes, now())), _MOST_READ)
    some = {state.id: state for state in (*dated, *_top(index, every, _MOST_TODOS))}.values()
    by_date = sorted(some, key=lambda state: FOREVER if state.due is None else state.due)
    pressing = sum(state.due is not None and state.due <= now() + DAY for state in by_date)
    shown = by_date[: pressing + _MOST_TODOS]
    return shown, lookup.count(index, every) - len(shown)


def standing_notes(index: Index, scope: str) -> list[Chosen]:
    """Return the project's focus and state, each with its age."""
    found = []
    for key in STANDING_KEYS:
        holders = _top(index, Query([[labels.of_key(key)]], {scope}, now()), _CANDIDATES)
        if state := max(holders, key=lambda each: each.time, default=None):
            days = max(now() - state.time, 0) // DAY
            age = {0: "less than a day", 1: "a day"}.get(days, f"{days} days")
            found.append(Chosen(state, f"the project's {key}, {age} old"))
    return found


def for_prompt(
    index: Index,
    text: str,
    scopes: Collection[str],
    triggers: Mapping[str, Sequence[str]],
    given: Collection[str],
) -> list[Chosen]:
    chosen = {each.state.id: each for each in _triggered(index, text, scopes, triggers, given)}
    prompt = matching.read_prompt(text)
    named = _named_keys(index, prompt)
    holders, states = _candidates(index, prompt, scopes)
    for key in sorted(named, key=len, reverse=True)[:_MOST_KEYS]:
        states += _top(index, Query([[key]], scopes, now()), _FOR_A_PROMPT + 1, given)
    unique = {state.id: state for state in states}.values()
    matches = filter(None, (matching.judge(prompt, state, holders, named) for state in unique))
    fresh = [each for each in matching.best_of(matches) if each.state.id not in given]
    for match in fresh[:_FOR_A_PROMPT]:
        chosen.setdefault(match.state.id, Chosen(match.state, _brought_by(match.words[:3])))
    return [*chosen.values()]


def for_files(
    index: Index,
    files: Mapping[str, Sequence[str]],
    scopes: Collection[str],
    given: Collection[str],
) -> list[Chosen]:
    """`files` has the names of each file and its folders, nearest first: see `places.names_for`."""
    nearness = {
        labels.of_place(name): (rank, name)
        for names in files.values()
        for rank, name in enumerate(names)
    }
    found: dict[str, tuple[tuple[bool, int, int], Chosen]] = {}
    for label in sorted(lookup.in_use(index, nearness), key=nearness.__getitem__):
        rank, name = nearness[label]
        for state in _top(index, Query([[label]], scopes, now()), _FOR_A_FILE, given):
            order = not labels.places_held(state), rank, _by_kind(state)
            found.setdefault(state.id, (order, Chosen(state, _brought_by([name]))))
    return [chosen for _, chosen in sorted(found.values(), key=lambda each: each[0])][:_FOR_A_FILE]


def for_tests(
    index: Index, tests: Sequence[str], scopes: Collection[str], given: Collection[str]
) -> list[Chosen]:
    """Return the memories that have a failing test as a handle, by its whole id or its name."""
    names = {name for test in tests for name in (test, test.partition("[")[0].rpartition("::")[2])}
    found = {
        state.id: Chosen(state, _brought_by([name]))
        for name in sorted(names)
        for state in _top(index, Query([[key_of(f"test:{name}")]], scopes, now()), 3, given)
    }
    return [*found.values()][:_FOR_A_FILE]


def known_subjects(
    index: Index, text: str, scopes: Collection[str] | None
) -> tuple[list[str], list[str]]:
    """Return the tags and the entities of other memories that the text names."""
    index.catch_up(["memory"])
    held = [
        state.handles[key]
        for key in searching.keys_named(index, matching.read_prompt(text).names)
        for state in _top(index, Query([[key]], scopes, now()), 1)
        if type_of(key) != "note"
    ]
    tags, entities = ([h.spelling for h in held if role in h.roles] for role in ROLES[:2])
    return tags, entities


def _named_keys(index: Index, prompt: matching.Prompt) -> dict[str, str]:
    """Return the keys that the prompt names, or an alias of which it names, each with its words."""
    named = {
        key: prompt.starts[name]
        for key, name in searching.keys_named(index, prompt.starts).items()
        if not type_of(key) and weight_of(name) > EVERYDAY  # a tag, and not a person's name
    }
    whole = searching.keys_named(index, prompt.names)
    named |= {key: prompt.names[name] for key, name in whole.items()}
    return {
        same: said for key, said in named.items() for same in aliases.same_as(index, key)
    } | named


def _candidates(
    index: Index, prompt: matching.Prompt, scopes: Collection[str]
) -> tuple[dict[str, int], list[State]]:
    """Return how many memories have each stem, and those that have the most of the rare ones."""
    terms = {**prompt.joined, **prompt.terms}
    weightiest = sorted(prompt.terms, key=lambda each: -terms[each].weight)[:_MOST_TERMS]
    stems = [*weightiest, *islice(prompt.joined, _MOST_TERMS)]
    having = {each: searching.holding(index, [each], scopes, _MOST_HOLDERS) for each in stems}
    promise: Counter[int] = Counter()
    for each, seqs in having.items():
        gain = round(1000 * terms[each].weight * matching.rarity(len(seqs)))
        promise.update(dict.fromkeys(seqs, gain))
    crowded = [each for each in stems if len(having[each]) == _MOST_HOLDERS][:_MOST_CROWDED]
    for pair in combinations(crowded, 2):
        promise.update(dict.fromkeys(searching.holding(index, pair, scopes, _CANDIDATES), 200))
    holders = dict.fromkeys(terms, _MOST_HOLDERS) | {s: len(seqs) for s, seqs in having.items()}
    best = [seq for seq, _ in promise.most_common(_CANDIDATES)]
    return holders, [*lookup.sound(index, lookup.ids_of(index, best), scopes)]


def _triggered(
    index: Index,
    text: str,
    scopes: Collection[str],
    triggers: Mapping[str, Sequence[str]],
    given: Collection[str],
) -> list[Chosen]:
    """Return what the owner's trigger phrases select."""
    said, found = _spaced(text) if triggers else "", []
    for phrase, handles in triggers.items():
        if handles and words_of(phrase) and _spaced(phrase) in said:
            keys = [key for handle in handles for key in aliases.same_as(index, key_of(handle))]
            states = _top(index, Query([keys], scopes, now()), _FOR_A_TRIGGER, given)
            found += [Chosen(state, _brought_by([phrase])) for state in states]
    return found[:_FOR_A_TRIGGER]


def _top(index: Index, query: Query, count: int, skip: Collection[str] = ()) -> list[State]:
    return list(islice(lookup.memories(index, query, count, skip), count))


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text.casefold()))} "


def _brought_by(words: Sequence[str]) -> str:
    return "brought by " + ", ".join(f'"{word}"' for word in words)


def _by_kind(state: State) -> int:
    return _KIND_ORDER.get(state.kind, len(_KIND_ORDER))
