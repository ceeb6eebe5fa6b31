"""Turn a text into the terms by which it is searched. Memories and prompts go through the same.

The index holds these terms, so a change here needs a new name for the projection in `filing.py`.
"""

# ruff: noqa: RUF001 (the Cyrillic letters are meant)

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

# Thai, kana, Han and Hangul: a word's end is not marked by a space, or takes particles.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTERS = f"[^\\W_{_UNSPACED}]+"
_SIGNED = {"c++": "cpp", "c#": "csharp", "f#": "fsharp"}
_NAME = f"[cC]\\+\\+|[cCfF]#|{_LETTERS}(?:[-_.]{{1,2}}{_LETTERS})*"
# What follows an apostrophe is dropped in "it's", but is the word itself in "l'image".
_TOKEN = f"({_NAME})(?:['\u2019](?:[stdm]|ll|re|ve)\\b)?|([{_UNSPACED}]+)"
# Compiling those ranges takes several milliseconds, which most prompts need not wait for.
_ASCII_TOKEN = _TOKEN.replace(_UNSPACED, "\x80")
_BOUNDARY = re.compile(r"[-_.]+|(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_LONGEST = 80  # characters. A longer token is data, such as a digest.

_SLAVIC_ENDINGS = """
    иями иях иям ами ями ого его ому ему ыми ими ать ять ить еть ует уют ии ия ию ие ах ях ам ям ов
    ев ом ем ои еи ую ая ое ые ыи ых их а я о е ы и у ю ь
"""
# An ending, what replaces it, and how many letters must stand before it. In each group the first
# that fits is applied. Porter's stemmer would keep "deployment" apart from "deploy".
_ENDINGS = (
    (("sses", "ss", 1), ("ies", "y", 2), ("ss", "ss", 0), ("us", "us", 0), ("sis", "sis", 0),
     ("ias", "ias", 0), ("s", "", 2)),
    (("ied", "y", 2), ("eed", "eed", 0), ("ing", "", 3), ("ed", "", 3), ("ally", "al", 3),
     ("ly", "", 5), ("ness", "", 4), ("ment", "", 5)),
    (("ication", "y", 5), ("tion", "t", 3), ("ssion", "ss", 4), ("e", "", 3)),
    (("at", "", 5),),
    (("ur", "", 5), ("is", "iz", 4), ("y", "i", 3)),
    # Long words of other languages: "Rechnungen", "spedizioni", "cancelada", "миграцию".
    (("en", "", 7), *((vowel, "", 7) for vowel in "aio")),
    tuple((ending, "", 4) for ending in _SLAVIC_ENDINGS.split()),
)  # fmt: skip
_GROUPS = [(tuple(rule[0] for rule in group), group) for group in _ENDINGS]
# Words that programmers use for one another, after the one under which they are filed.
_SAME = """
    auth authenticate authentication authn; doc documentation document; db database;
    config configure cfg; dep dependency; repo repository; env environment; dir directory folder;
    pr pullrequest; js javascript; ts typescript; postgres postgresql psql; k8s kubernetes;
    lint linter; format formatter fmt; compile compiler; profile profiler; debug debugger;
    log logger; parse parser; review reviewer; license licence; color colour; perf performance;
    temp temporary tmp; prod production; e2e endtoend; spec specification; lib library;
    venv virtualenv; bench benchmark; mac macos; flaky flake; async asynchronous; app application;
    i18n internationalization; a11y accessibility; regex regexp; build built; write wrote written;
    index indices; matrix matrices; vertex vertices; fail failure; child children
"""


class Token(NamedTuple):
    """A word, or a name made of several such as `db-pool`, `setTimeout` or `app.py`."""

    said: str
    start: int
    parts: tuple[str, ...]  # in lower case, without accents
    is_unspaced: bool = False  # then its parts are every pair of neighbouring letters

    @property
    def words(self) -> tuple[str, ...]:
        """Its parts, and then the whole if there are several."""
        is_compound = len(self.parts) > 1 and not self.is_unspaced
        return (*self.parts, "".join(self.parts)) if is_compound else self.parts


def tokens_of(text: str) -> list[Token]:
    tokens = []
    for match in re.finditer(_ASCII_TOKEN if text.isascii() else _TOKEN, normalize("NFC", text)):
        if run := match[2]:
            pairs = tuple(run[at : at + 2] for at in range(max(len(run) - 1, 1)))
            tokens.append(Token(run, match.start(), pairs, is_unspaced=True))
        elif len(match[1]) <= _LONGEST:
            tokens.append(Token(match[1], match.start(), _parts(match[1])))
    return tokens


def words_in(text: str) -> set[str]:
    return {word for token in tokens_of(text) for word in token.words}


def stems_in(text: str) -> set[str]:
    return set(map(stem, words_in(text)))


def run_together(text: str) -> str:
    """Return a name as one word, so that `DB pool`, `db-pool` and `dbPool` are equal."""
    return "".join(t.said if t.is_unspaced else "".join(t.parts) for t in tokens_of(text))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Return what the forms of a word share. It need not be a word itself."""
    stripped = _stripped(word)
    return _FILED_UNDER.get(stripped, stripped)


def _stripped(word: str) -> str:
    for endings, group in _GROUPS:
        for ending, replacement, before in group if word.endswith(endings) else ():
            if word.endswith(ending) and len(word) - len(ending) >= before:
                word = word[: -len(ending)] + replacement
                break
    is_doubled = len(word) > 3 and word[-1] == word[-2] and word[-1] in "bdglmnprt"
    return word[:-1] if is_doubled else word


@lru_cache(maxsize=1 << 16)
def _parts(token: str) -> tuple[str, ...]:
    if token.lower() in _SIGNED:
        return (_SIGNED[token.lower()],)
    parts = (part.casefold() for part in _BOUNDARY.split(token))
    if token.isascii():
        return tuple(parts)
    return tuple("".join(c for c in normalize("NFD", part) if not combining(c)) for part in parts)


_FILED_UNDER = {
    _stripped(other): _stripped(first)
    for first, *others in map(str.split, _SAME.split(";"))
    for other in others
}
