"""What in memory wants the owner's attention."""

from collections.abc import Iterator
from itertools import islice
from shlex import join, quote
from typing import NamedTuple

from strata.index import Index
from strata.memory import aliases, filing, finding, labels, lookup
from strata.memory.handles import EXACT_TYPES, name_of, type_of
from strata.memory.results import Problem
from strata.memory.scopes import USER
from strata.memory.sessions import pointer
from strata.memory.state import FOREVER, State, due_day
from strata.text import counted
from strata.times import DAY, now

_MOST_OF_A_SORT = 20
_INBOX_DAYS, _IDLE_DAYS = 7, 30
_SHORTEST_MISSPELLING = 6  # shorter names differ by a letter on purpose


class Conflict(NamedTuple):
    key: str  # as it was spelled
    scope: str
    states: list[State]


def lint(index: Index) -> list[Problem]:
    checks = {
        "conflict": _conflicts,
        "near_duplicate": _near_duplicates,
        "overdue": _overdue,
        "inbox": _old_inbox,
        "idle": _idle_projects,
    }
    problems: list[Problem] = []
    for name, check in checks.items():
        found = check(index)
        shown = list(islice(found, _MOST_OF_A_SORT))
        if more := sum(1 for _ in found):
            shown.append((f"There are {more:,} more of this sort.", "Fix these, then look again."))
        problems += [{"problem": name, "message": message, "mend": fix} for message, fix in shown]
    return problems


def conflicts(index: Index) -> Iterator[Conflict]:
    """Yield each set of live memories that have one key and are seen together."""
    filing.attach(index)
    index.catch_up(["memory"])
    query = (
        "SELECT label FROM holders WHERE label >= ' key:' AND label < ' key;' AND live_until > ?"
        " GROUP BY label HAVING sum(count) > 1"
    )
    shared = {label for (label,) in index.memory.rows(query, [now()])}
    for key in sorted(finding.every_handle(index)) if shared else ():
        if shared.isdisjoint(lookup.stored(index, [labels.of_key(key)])):
            continue
        states = list(lookup.memories(index, lookup.Query([[labels.of_key(key)]], None, now())))
        for scope in sorted({state.scope for state in states} - {USER}) or [USER]:
            rivals = [state for state in states if state.scope in (scope, USER)]
            if len(rivals) > 1:
                yield Conflict(rivals[0].handles[key].spelling, scope, rivals)


def _conflicts(index: Index) -> Iterator[tuple[str, str]]:
    for key, scope, rivals in conflicts(index):
        ids = [state.id for state in rivals]
        yield (
            f"In scope {scope}, {', '.join(ids[:5])} all have the key {key}.",
            f"Keep one, as with `strata amend link {ids[0]} supersedes {ids[1]}`.",
        )


def _old_inbox(index: Index) -> Iterator[tuple[str, str]]:
    for scope in finding.every_scope(index):
        old = lookup.Query([[labels.INBOX]], {scope}, now(), saved=(0, now() - _INBOX_DAYS * DAY))
        # Pins and to-dos reach every session without a handle.
        delivered = old._replace(groups=[*old.groups, [labels.PINNED, labels.TODO]])
        if count := lookup.count(index, old) - lookup.count(index, delivered):
            yield (
                f"In scope {scope}, {counted(count, 'memory has', 'memories have')} had no handle "
                f"for over {_INBOX_DAYS} days.",
                f"See the inbox with `strata recall --inbox --scope {quote(scope)}`, and add "
                "handles with `strata amend tag`.",
            )


def _idle_projects(index: Index) -> Iterator[tuple[str, str]]:
    """A project counts as active for as long as it has a focus."""
    focuses = lookup.memories(index, lookup.Query([[labels.of_key("focus")]], None, now()))
    since = now() - _IDLE_DAYS * DAY
    for scope, focus in {state.scope: state for state in focuses if state.scope != USER}.items():
        saves = lookup.Query(
            [[labels.of_scope(scope)]], None, lookup.HISTORY, saved=(since, FOREVER)
        )
        if not lookup.count(index, saves) and pointer.last_active(index, scope) < since:
            yield (
                f"The project {scope} has a focus, but has been idle for {_IDLE_DAYS} days.",
                f"If it is finished or on hold, run `strata amend retract {focus.id}`.",
            )


def _near_duplicates(index: Index) -> Iterator[tuple[str, str]]:
    spellings = {key: each["handle"] for key, each in finding.every_handle(index).items()}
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
            day = due_day(state.due)
            yield (
                f"The to-do {state.id} in scope {state.scope} was due {day}.",
                f"Do it, then run `strata amend done {state.id}`.",
            )
