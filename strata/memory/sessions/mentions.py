"""Find the handles that a text names as whole words."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from strata.index import Index
from strata.index.tables import NAME, marks
from strata.memory import aliases, lookup
from strata.memory.handles import fold, key_of, name_of, words_of
from strata.memory.state import ROLES
from strata.times import now

_MOST_WORDS = 4  # in one name
_ENDS = 4000  # of a longer prompt, this many characters at each end are read; the rest was pasted
_AROUND = "\"'`()[]{}<>.,;:!?*@\u2018\u2019\u201c\u201d\u00ab\u00bb"
_AT_ONCE = 500


def names_in(text: str) -> set[str]:
    """Return every run of whole words in the text, as a handle's name would be spelled."""
    if len(text) > 2 * _ENDS:
        text = " ".join([*text[:_ENDS].split()[:-1], *text[-_ENDS:].split()[1:]])
    text = text.encode(errors="replace").decode().replace("\u2019", "'")
    tokens = [token.strip(_AROUND).removesuffix("'s") for token in text.split()]
    names = {*tokens, *(token.lstrip("#") for token in tokens)}
    names |= {token.partition(":")[0] for token in tokens}  # src/app.py:12
    names |= {"." + token for token in tokens if f".{token}" in text}  # .env
    for words in (words_of(text), tokens):
        folded = [fold(word) for word in words]
        for start in range(len(folded)):
            name = ""
            for word in folded[start : start + _MOST_WORDS]:
                name += "-" + word if name[-1:].isdecimal() and word[:1].isdecimal() else word
                names.add(name)
    return names - {""}


def mentioned(index: Index, names: set[str], scopes: Collection[str] | None) -> set[str]:
    """Return the keys that live memories hold under one of the names, or under an alias of one."""
    scoped, values = lookup.in_scopes(scopes)
    every, keys = sorted(names), set()
    for start in range(0, len(every), _AT_ONCE):
        some = every[start : start + _AT_ONCE]
        query = (
            f"SELECT DISTINCT label FROM holders WHERE {NAME} IN ({marks(some)})"
            f" AND spelling != '' AND live_until > ? AND {scoped}"
        )
        keys |= {key for (key,) in index.memory.rows(query, [*some, now(), *values])}
    for key in aliases.alias_keys(index):
        if name_of(key) in names:
            keys.update(aliases.same_as(index, key))
    return keys


def known_subjects(
    index: Index, text: str, scopes: Collection[str] | None
) -> tuple[list[str], list[str]]:
    """Return the tags and the entities of other memories that the text names."""
    index.catch_up(["memory"])
    held = [
        state.handles[key]
        for key in sorted(mentioned(index, names_in(text), scopes))
        for state in islice(lookup.memories(index, lookup.Query([[key]], scopes, now()), 1), 1)
    ]
    tags, entities = ([h.spelling for h in held if role in h.roles] for role in ROLES[:2])
    return tags, entities


def triggered(index: Index, prompt: str, triggers: Mapping[str, Sequence[str]]) -> set[str]:
    """Return the keys that the owner's trigger phrases select."""
    said = _spaced(prompt) if triggers else ""
    return {
        key
        for phrase, handles in triggers.items()
        if words_of(phrase) and _spaced(phrase) in said
        for handle in handles
        for key in aliases.same_as(index, key_of(handle))
    }


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text.casefold()))} "
