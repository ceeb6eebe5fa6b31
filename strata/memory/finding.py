"""Finding a handle is forgiving. It answers with names and counts, never with memories."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from strata.index import Index
from strata.index.tables import NAME, marks
from strata.memory import aliases, labels, lookup
from strata.memory.handles import fold, key_of, name_of, words_of
from strata.record import Json
from strata.times import now

Scopes = Collection[str] | None
_MAX_WORDS = 30
_SHORTEST_PART = 3  # of a word, for it to match
_BEST_TEXTS = 200
_NEIGHBOURS = 2000  # handles to compare with a misspelt one
SUGGESTED = 8
_ALIKE = 0.75  # difflib's ratio
_HANDLES = "label >= '!'"  # facts start with a space


class _Counted(NamedTuple):
    key: str
    spelling: str
    memories: int  # live ones
    total: int  # rows, had there been no limit


def listing(index: Index, prefix: str, scopes: Scopes, limit: int, offset: int) -> Json:
    """Return a page of handles, the most used first."""
    start = key_of(prefix) if prefix else "!"
    span = [start, (start if prefix else "") + "\U0010ffff"]
    found = _counted(index, "label BETWEEN ? AND ?", span, scopes, limit, offset)
    total = found[0].total if found else 0
    more = offset + limit < total
    return {
        "total": total,
        "handles": _shown(found),
        "cursor": str(offset + limit) if more else None,
    }


def find(index: Index, text: str, scopes: Scopes, limit: int) -> list[Json]:
    """Return handles named like the words, then those of the memories whose text has them."""
    words = words_of(text)[:_MAX_WORDS]
    names = [text, fold(text), *map(fold, words)]
    named = _counted(index, f"{NAME} IN ({marks(names)})", names, scopes, limit)
    held, bare = _holding(index, words, scopes)
    keys = list(dict.fromkeys(held))[:limit]
    by_text = _counted(index, f"label IN ({marks(keys)})", keys, scopes, limit)
    by_text.sort(key=lambda row: keys.index(row.key))
    part, within = fold(text), f"{_HANDLES} AND instr(lower(label), ?)"
    partly = _counted(index, within, [part], scopes, limit) if len(part) >= _SHORTEST_PART else []
    # Half of the places are kept for ids, since nothing else leads to those memories.
    handles = _shown(list({row.key: row for row in named + by_text + partly}.values()))
    handles = handles[: limit - min(len(bare), limit // 2)]
    return (handles + [{"handle": id_, "count": 1} for id_ in bare])[:limit]


def suggestions(index: Index, handle: str, scopes: Scopes) -> list[Json]:
    """Return what a handle that nothing has may have been meant for."""
    name = name_of(key_of(handle))
    query = f"SELECT DISTINCT {NAME} FROM holders WHERE {NAME} BETWEEN ? AND ? LIMIT {_NEIGHBOURS}"
    neighbours = [row[0] for row in index.memory.rows(query, [name[:1], name[:1] + "\U0010ffff"])]
    names = [name, name_of(handle), *get_close_matches(name, neighbours, SUGGESTED, _ALIKE)]
    near = _counted(index, f"{NAME} IN ({marks(names)})", names, scopes, SUGGESTED)
    near.sort(key=lambda row: name_of(row.key) != name)
    found = _shown(near) + _aliases_named(index, name, scopes)
    found += find(index, name_of(handle), scopes, SUGGESTED)
    unique: dict[str, Json] = {}
    for each in found:
        unique.setdefault(key_of(each["handle"]), each)
    return list(unique.values())[:SUGGESTED]


def _aliases_named(index: Index, name: str, scopes: Scopes) -> list[Json]:
    counts = {
        key: lookup.count(index, lookup.Query([aliases.same_as(index, key)], scopes, now()))
        for key in aliases.alias_keys(index)
        if name_of(key) == name
    }
    return [{"handle": key, "count": count} for key, count in counts.items() if count]


def scopes_holding(index: Index, keys: Sequence[str]) -> list[Json]:
    query = (
        f"SELECT scope, sum(count) FROM holders WHERE label IN ({marks(keys)})"
        " AND live_until > ? GROUP BY scope ORDER BY 2 DESC, 1"
    )
    return [{"scope": s, "count": n} for s, n in index.memory.rows(query, [*keys, now()])]


def every_scope(index: Index) -> list[str]:
    query = "SELECT DISTINCT scope FROM holders WHERE label >= ' scope:' AND label < ' scope;'"
    return sorted(scope for (scope,) in index.memory.rows(query))


def whole(index: Index, scopes: Scopes, live_at: int) -> lookup.Query:
    """Return the query for every memory of these scopes."""
    names = every_scope(index) if scopes is None else scopes
    return lookup.Query([[*map(labels.of_scope, names)]], scopes, live_at)


def _holding(index: Index, words: list[str], scopes: Scopes) -> tuple[list[str], list[str]]:
    """Return the handles of the matches, best first, and the ids of those that have none."""
    held: list[str] = []
    bare = []
    for seq in _matching(index, words, scopes):
        own = f"SELECT label FROM labels WHERE seq = ? AND {_HANDLES} AND live_until > 0 ORDER BY 1"
        keys = [label for (label,) in index.memory.rows(own, [seq])]
        held += keys
        if not keys:
            bare += index.memory.rows("SELECT id FROM frames WHERE seq = ?", [seq])[0]
    return held, bare


def _matching(index: Index, words: list[str], scopes: Scopes) -> list[int]:
    """Return the live memories that match the strictest reading of the words which any does."""
    # Quoted, a word such as NOT or NEAR is only a word.
    quoted = [f'"{word}"' for word in words]
    starts = [f'"{word}"*' for word in words if len(word) >= _SHORTEST_PART]
    searches = " ".join(quoted), " OR ".join(quoted), " OR ".join(starts)
    attempts = [("words MATCH ?", search) for search in searches if search]
    # In a script without spaces, FTS5 takes a whole run for one word.
    attempts += [("instr(text, ?)", word) for word in words if not word.isascii()][:1]
    scoped, names = lookup.in_scopes(scopes)
    for condition, value in attempts:
        query = (
            f"SELECT rowid FROM words WHERE {condition} AND EXISTS (SELECT 1 FROM labels"
            f" WHERE seq = words.rowid AND live_until > ? AND {scoped})"
            f" ORDER BY rank, rowid LIMIT {_BEST_TEXTS}"
        )
        if rows := index.memory.rows(query, [value, now(), *names]):
            return [seq for (seq,) in rows]
    return []


def _counted(
    index: Index, where: str, values: Sequence[str], scopes: Scopes, limit: int, offset: int = 0
) -> list[_Counted]:
    scoped, names = lookup.in_scopes(scopes)
    query = (
        f"SELECT label, min(spelling), sum(count), count(*) OVER () FROM holders WHERE {where}"
        f" AND spelling != '' AND live_until > ? AND {scoped}"
        " GROUP BY label ORDER BY 3 DESC, 1 LIMIT ? OFFSET ?"
    )
    return [*map(_Counted._make, index.memory.rows(query, [*values, now(), *names, limit, offset]))]


def _shown(rows: list[_Counted]) -> list[Json]:
    return [{"handle": row.spelling, "count": row.memories} for row in rows]
