"""Judge whether a prompt calls for a memory. Nothing here reads the index.

Each stem that the two share adds its weight: how much the word says in general, times how few
memories have it. A memory is sent if the sum is enough, or if the prompt names one of its handles.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import filterfalse, pairwise
from typing import NamedTuple

from strata.memory import vocabulary
from strata.memory.handles import EXACT_TYPES, name_of, type_of
from strata.memory.state import State
from strata.memory.vocabulary import EVERYDAY, SUBJECT
from strata.memory.words import Token, run_together, stem, stems_in, tokens_of

_ENDS = 4000  # of a longer prompt, this many characters at each end are read; the rest was pasted
_MOST_WORDS = 6  # in one name
_SHORTEST_START = 4  # of a tag, for it to match the start of a word
_LINK = r"https?://(?P<host>[^\s/]+)(?P<path>[^\s?#]*)\S*"
_SHARED_HOSTS = ("github.com", "gitlab.com")

ENOUGH = 0.8
_IN_A_HANDLE = 1.6  # somebody chose that word to stand for the memory
_SIDE_BY_SIDE = 0.3  # for two words that are neighbours in both
_SEVERAL = 1.15  # for sharing more than one word
_WHOLE_HANDLE = 0.5
_OF_A_NAME = 0.6  # for a part of an identifier, whose whole counts in full
_CROWD = 10  # a word that this many other memories have counts half
_USUAL_LENGTH = 30  # stems. A longer memory shares more words with any prompt.
_USUAL_PROMPT = 15  # likewise
_NEAR_THE_BEST = 0.45


class Term(NamedTuple):
    said: str  # the word as it was typed
    weight: float


class Prompt(NamedTuple):
    terms: Mapping[str, Term]  # by stem
    joined: Mapping[str, Term]  # neighbours as one word: "type check" for `typecheck`
    pairs: frozenset[frozenset[str]]  # stems that are neighbours, filler aside
    names: Mapping[str, str]  # each run of words as a handle's name, and the run as it was typed
    starts: Mapping[str, str]  # the starts of its longer words as names, and those words


class Match(NamedTuple):
    state: State
    score: float
    words: tuple[str, ...]  # that brought it, the weightiest first
    is_named: bool


def read_prompt(text: str) -> Prompt:
    if len(text) > 2 * _ENDS:
        text = " ".join([*text[:_ENDS].split()[:-1], *text[-_ENDS:].split()[1:]])
    if "://" in text:
        text = re.sub(_LINK, _subject_of_link, text)
    tokens = tokens_of(text.encode(errors="replace").decode())
    terms: dict[str, Term] = {}
    for token in tokens:
        for word in filterfalse(vocabulary.is_filler, token.words):
            is_part = len(token.parts) > 1 and not token.is_unspaced and word in token.parts
            weight = vocabulary.weight_of(stem(word)) * (_OF_A_NAME if is_part else 1)
            if weight > terms.get(stem(word), Term("", 0)).weight:
                terms[stem(word)] = Term(word if token.is_unspaced else token.said, weight)
    plain = [token for token in tokens if len(token.parts) == 1]
    joined = {
        stem(one.parts[0] + other.parts[0]): Term(f"{one.said} {other.said}", SUBJECT)
        for one, other in pairwise(plain)
        if other.start == one.start + len(one.said) + 1 and stem(one.parts[0]) in terms
    }
    starts = {
        stem(word[:end]): token.said
        for token in tokens
        for word in token.parts
        if vocabulary.weight_of(stem(word)) == SUBJECT
        for end in range(_SHORTEST_START, len(word) - 1)
        if len(stem(word[:end])) >= _SHORTEST_START
    }
    joined = {
        name: term._replace(weight=vocabulary.weight_of(name))
        for name, term in joined.items()
        if name not in terms
    }
    return Prompt(terms, joined, _pairs(tokens), dict(_runs(tokens)), starts)


def _subject_of_link(link: re.Match[str]) -> str:
    """The steps between a link's host and its page, such as `pull` or `blob`, are the site's."""
    host = "" if link["host"] in _SHARED_HOSTS else link["host"]
    return f"{host} {link['path'].rstrip('/').rpartition('/')[2]}"


def judge(
    prompt: Prompt, state: State, holders: Mapping[str, int], named: Mapping[str, str]
) -> Match | None:
    """`holders` counts the memories with each stem. `named` is the keys that the prompt names."""
    tokens = tokens_of(state.text)
    in_text = {stem(word) for token in tokens for word in token.words}
    in_handles = set().union(
        *(_stems_of(key, held.spelling) for key, held in state.handles.items())
    )
    in_paths = stems_in(" ".join(map(name_of, state.handles))) - in_handles
    brevity = min(1.0, (_USUAL_LENGTH / max(len(in_text), 1)) ** 0.3)
    gains: dict[str, float] = {}  # by the word as it was typed
    shared = []
    for stemmed, term in (*prompt.terms.items(), *prompt.joined.items()):
        if stemmed in in_handles or stemmed in in_text or stemmed in in_paths:
            place = _IN_A_HANDLE if stemmed in in_handles else brevity
            gain = term.weight * place * rarity(holders.get(stemmed, 1))
            gains[term.said] = gains.get(term.said, 0) + gain
            shared.append(term.weight)
    phrases = _pairs(tokens).union(*(_pairs(tokens_of(h.spelling)) for h in state.handles.values()))
    pairs = len(phrases & prompt.pairs)
    score = (sum(gains.values()) + _SIDE_BY_SIDE * pairs) * _focus(prompt, shared)
    whole = [
        named[key]
        for key in state.handles
        if key in named and _stands_for(state, key, named[key], prompt)
    ]
    if not whole and score < ENOUGH:
        return None
    others = [word for word in gains if not any(word in name.split() for name in whole)]
    words = dict.fromkeys([*whole, *sorted(others, key=gains.__getitem__, reverse=True)])
    score = max(score, ENOUGH) + _WHOLE_HANDLE * len(whole) if whole else score
    return Match(state, score, tuple(words), bool(whole))


def best_of(matches: Iterable[Match]) -> list[Match]:
    """Return the matches in order, without those that the best one leaves far behind."""
    ranked = sorted(
        matches, key=lambda each: (each.score * each.state.salience**0.5, each.state.rank)
    )[::-1]
    floor = _NEAR_THE_BEST * max((each.score for each in ranked), default=0)
    return [each for each in ranked if each.is_named or each.score >= floor]


def rarity(holders: int) -> float:
    return 1 / (1 + max(holders - 1, 0) / _CROWD)


def _focus(prompt: Prompt, shared: Sequence[float]) -> float:
    """Weigh a match by how much of the prompt it explains. A long one shares words by chance."""
    coverage = min(1.0, sum(shared) / (sum(t.weight for t in prompt.terms.values()) + EVERYDAY))
    brevity = min(1.0, (_USUAL_PROMPT / max(len(prompt.terms), 1)) ** 0.5)
    if max(shared, default=0) <= EVERYDAY and len(shared) < 3:
        return 0.7 * brevity  # "look at this file" is all of its prompt, and still no subject
    return (0.7 + 0.8 * coverage) * brevity * (_SEVERAL if len(shared) > 1 else 1)


def _stands_for(state: State, key: str, said: str, prompt: Prompt) -> bool:
    """Say whether naming this handle is enough.

    A word that programmers use all day, such as `git` or `docs`, turns up in any long prompt, and
    in names such as `git-sync`. An everyday word must also be spelled as the tag is: "write" does
    not ask for `writing`. And it must have been chosen as a tag, which an imported heading was not.
    """
    if {"tags", "entities"}.isdisjoint(state.handles[key].roles) or type_of(key) == "note":
        return False
    name = run_together(name_of(key))
    weight = vocabulary.weight_of(stem(name))
    is_a_part = any(len(token.parts) > 1 and name in token.parts for token in tokens_of(said))
    if weight < SUBJECT and name.isascii() and (is_a_part or len(prompt.terms) > _USUAL_PROMPT):
        return False
    if weight > EVERYDAY:
        return True
    spoken = run_together(said)
    is_another_form = stem(spoken) == stem(name) and spoken.rstrip("s") != name.rstrip("s")
    return not (state.imported or is_another_form)


def _stems_of(key: str, spelling: str) -> set[str]:
    """Return the stems that a handle stresses. The folders of a path, and a note, stress none."""
    if type_of(key) in EXACT_TYPES:
        return stems_in(name_of(spelling).rpartition("/")[2].partition(".")[0])
    return set() if type_of(key) == "note" else stems_in(name_of(spelling))


def _pairs(tokens: Sequence[Token]) -> frozenset[frozenset[str]]:
    parts = (part for token in tokens for part in token.parts)
    telling = [stem(part) for part in parts if not vocabulary.is_filler(part)]
    return frozenset(frozenset(pair) for pair in pairwise(telling) if pair[0] != pair[1])


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    pieces = [
        (piece, token.said)
        for token in tokens
        for piece in (token.said if token.is_unspaced else token.parts)
    ]
    for start in range(len(pieces)):
        name, said = "", []
        for piece, token in pieces[start : start + _MOST_WORDS]:
            name += piece
            said.append(token)
            if not vocabulary.is_filler(name):
                yield stem(name), " ".join(dict.fromkeys(said)) if name.isascii() else name
