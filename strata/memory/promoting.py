"""Promotion makes an expiring memory lasting, unless it seems not to be worth keeping."""

from collections.abc import Sequence

from strata.errors import StrataError
from strata.memory import amending, searching
from strata.memory.commit import Commit
from strata.memory.context import Context
from strata.memory.handles import words_of
from strata.memory.results import Amended, HeldBack
from strata.memory.scopes import USER
from strata.memory.state import FOREVER, State, load
from strata.memory.words import stems_in
from strata.times import DAY, now

_FEWEST_WORDS = 4
_FEWEST_UNSPACED = 10  # letters
_FRESH_FOR = 7 * DAY
_ALIKE = 0.8  # the share of words that near-duplicates have in common
_COMPARED = 20


def promote(
    context: Context, ids: Sequence[str], reason: str | None, dry_run: bool, force: bool
) -> Amended:
    reason = reason or ("It was forced." if force else "It is whole, recent and no duplicate.")
    promoted: list[State] = []
    held: list[HeldBack] = []
    for state in {state.id: state for state in map(context.memory, ids)}.values():
        why = _cannot(state) or (None if force else _doubt(context, state, promoted))
        if why:
            held.append({"id": state.id, "why": why})
        else:
            promoted.append(state)

    def step(commit: Commit, state: State) -> None:
        commit.amend(state, "promote", reason=reason)

    chosen, receipt = [state.id for state in promoted], None
    if not dry_run and held and not chosen:
        whys = "; ".join(f"{each['id']}: {each['why']}" for each in held)
        advice = "Save a better memory, or use `force` for a fragment, a duplicate or an old note."
        raise StrataError("held_back", f"Nothing was promoted ({whys}). {advice}", held_back=held)
    if not dry_run:
        receipt = amending.each(context, "promote", chosen, step)["receipt"]
    return {"receipt": receipt, "action": "promote", "changed": chosen, "held_back": held}


def _cannot(state: State) -> str | None:
    if state.retired:
        return f"it is {state.retired}"
    return "it is lasting already" if state.expires is None else None


def _doubt(context: Context, state: State, promoted: Sequence[State]) -> str | None:
    words = words_of(state.text)
    # Some scripts have no spaces between words.
    is_unspaced = not state.text.isascii() and sum(map(len, words)) >= _FEWEST_UNSPACED
    if len(words) < _FEWEST_WORDS and not (is_unspaced and len(state.text.split()) == 1):
        return "it is a fragment"
    if now() - state.time > _FRESH_FOR:
        return "it is older than a week"
    for other in [*promoted, *_lasting_like(context, state)]:
        ours, theirs = ({*words_of(each.text.casefold())} for each in (state, other))
        if len(ours & theirs) >= _ALIKE * len(ours | theirs):
            return f"it nearly repeats {other.id}"
    return None


def _lasting_like(context: Context, state: State) -> list[State]:
    index, stems = context.index, sorted(stems_in(state.text))[:50]
    ids = searching.resembling(index, stems, {state.scope, USER}, FOREVER - 1, _COMPARED)
    return [other for id_ in ids if (other := load(index.memory, id_))]
