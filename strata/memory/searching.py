"""Ask the index which live memories have some words, and which handles go by some names."""

from collections.abc import Collection, Iterable, Sequence

from strata.index import Index
from strata.index.tables import marks
from strata.memory.filing import scope_term
from strata.memory.words import stem
from strata.times import now

Scopes = Collection[str] | None
_SHORTEST_START = 3  # of a word, for it to match longer ones
_AT_ONCE = 500  # values in one query
_MATCHING = (
    "FROM words WHERE words MATCH ?"
    " AND EXISTS (SELECT 1 FROM labels WHERE seq = words.rowid AND live_until > ?)"
)


def best_matches(
    index: Index, words: Sequence[str], scopes: Scopes, limit: int
) -> tuple[list[int], int]:
    """Return the best memories with all the words, or else with any, and how many there are."""
    either = [_stem_or_start(index, word) for word in dict.fromkeys(words)]
    for joiner in (" AND ", " OR ") if either else ():
        search = _within(joiner.join(either), scopes)
        query = f"SELECT rowid {_MATCHING} ORDER BY rank, rowid LIMIT ?"
        if seqs := [seq for (seq,) in index.memory.rows(query, [search, now(), limit])]:
            counting = f"SELECT count(*) {_MATCHING}", [search, now()]
            return seqs, len(seqs) if len(seqs) < limit else index.memory.rows(*counting)[0][0]
    return [], 0


def holding(index: Index, stems: Iterable[str], scopes: Scopes, limit: int) -> list[int]:
    """Return the newest memories that have every one of the stems."""
    search = _within(" AND ".join(_stem(index, each) for each in stems), scopes)
    query = f"SELECT rowid {_MATCHING} ORDER BY rowid DESC LIMIT ?"
    return [seq for (seq,) in index.memory.rows(query, [search, now(), limit])]


def resembling(
    index: Index, stems: Collection[str], scopes: Scopes, live_at: int, limit: int
) -> list[str]:
    """Return the ids of the memories that share the most of these stems."""
    search = _within(" OR ".join(_stem(index, each) for each in stems), scopes)
    query = f"SELECT (SELECT id FROM frames WHERE seq = words.rowid) {_MATCHING} ORDER BY rank"
    rows = index.memory.rows(f"{query} LIMIT ?", [search, live_at, limit]) if stems else []
    return [id_ for (id_,) in rows]


def keys_named(index: Index, names: Iterable[str]) -> dict[str, str]:
    """Return the keys that go by one of the names, each with that name. See `filing.names_of`."""
    cipher = index.memory.cipher
    by_term = {cipher.term(name): name for name in names}
    terms = sorted(by_term)
    found: dict[str, str] = {}
    for start in range(0, len(terms), _AT_ONCE):
        some = terms[start : start + _AT_ONCE]
        query = f"SELECT name, key FROM names WHERE name IN ({marks(some)})"
        found |= {cipher.reveal(key): by_term[term] for term, key in index.memory.rows(query, some)}
    return dict(sorted(found.items()))


def _stem(index: Index, stemmed: str) -> str:
    # Quoted, a word such as NOT or NEAR is only a word.
    return f'stems:"{index.memory.cipher.term(stemmed)}"'


def _stem_or_start(index: Index, word: str) -> str:
    whole = _stem(index, stem(word))
    has_starts = not index.memory.cipher.name and (
        len(word) >= _SHORTEST_START or not word.isascii()
    )
    return f'({whole} OR whole:"{word}"*)' if has_starts else whole


def _within(search: str, scopes: Scopes) -> str:
    if scopes is None:
        return search
    names = " OR ".join(f'"{scope_term(scope)}"' for scope in scopes)
    return f"({search}) AND scope:({names})"
