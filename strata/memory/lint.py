"""What in memory wants the owner's attention."""

from collections.abc import Iterator
from itertools import islice
from shlex import join

from strata.index import Index
from strata.memory import aliases, labels, lookup
from strata.memory.handles import EXACT_TYPES, name_of, type_of
from strata.memory.scopes import USER
from strata.record import Json
from strata.times import format_time, now

_MOST_OF_A_SORT = 20
_SHORTEST_MISSPELLING = 6  # shorter names differ by a letter on purpose


def lint(index: Index) -> list[Json]:
    checks = {"conflict": _conflicts, "near_duplicate": _near_duplicates, "overdue": _overdue}
    return [
        {"problem": problem, "message": message, "mend": mend}
        for problem, check in checks.items()
        for message, mend in islice(check(index), _MOST_OF_A_SORT)
    ]


def _conflicts(index: Index) -> Iterator[tuple[str, str]]:
    query = (
        "SELECT label FROM holders WHERE label >= ' key:' AND label < ' key;' AND live_until > ?"
        " GROUP BY label HAVING sum(count) > 1"
    )
    for (label,) in index.memory.rows(query, [now()]):
        states = list(lookup.memories(index, lookup.Query([[label]], None, now())))
        for scope in sorted({state.scope for state in states} - {USER}) or [USER]:
            rivals = [state for state in states if state.scope in (scope, USER)]
            if len(rivals) > 1:
                key = rivals[0].handles[label.removeprefix(labels.of_key(""))].spelling
                ids = [state.id for state in rivals]
                yield (
                    f"In scope {scope}, {', '.join(ids[:5])} all have the key {key}.",
                    f"Keep one, as with `strata amend link {ids[0]} supersedes {ids[1]}`.",
                )


def _near_duplicates(index: Index) -> Iterator[tuple[str, str]]:
    query = (
        "SELECT label, min(spelling) FROM holders WHERE spelling != '' AND live_until > ?"
        " GROUP BY label ORDER BY sum(count) DESC, label"
    )
    spellings: dict[str, str] = dict(index.memory.rows(query, [now()]))
    first_with: dict[str, str] = {}
    for key in spellings:
        if type_of(key) in EXACT_TYPES:
            continue
        like = {first_with.setdefault(form, key) for form in _forms(key)} - {key}
        if like:
            like.difference_update(aliases.same_as(index, key))
        if like:
            pair = spellings[key], spellings[min(like)]
            yield (
                f"The handles {pair[0]} and {pair[1]} may mean the same.",
                f"If so, run `strata amend alias {join(pair)}`.",
            )


def _forms(key: str) -> set[str]:
    """Return forms that a key shares with its plural, and with a slip of one letter."""
    name = name_of(key)
    stem = key.removesuffix("s") if len(name) > 3 else key
    forms = {key, stem, stem.replace(".", "").replace("/", "")}
    if len(name) >= _SHORTEST_MISSPELLING:
        start = len(key) - len(name) + 1
        forms |= {key[:at] + key[at + 1 :] for at in range(start, len(key)) if key[at].isalpha()}
    return forms


def _overdue(index: Index) -> Iterator[tuple[str, str]]:
    for state in lookup.memories(index, lookup.Query([[labels.DUE]], None, now())):
        if state.due is not None and state.due <= now():
            day = format_time(state.due)[:10]
            yield (
                f"The to-do {state.id} in scope {state.scope} was due {day}.",
                f"Do it, then run `strata amend done {state.id}`.",
            )
