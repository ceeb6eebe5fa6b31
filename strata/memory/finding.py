"""Finding is forgiving: it takes any words, and answers with handles and snippets to recall."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from strata.index import Index
from strata.index.tables import marks
from strata.memory import aliases, filing, labels, lookup, searching
from strata.memory.handles import fold, key_of, name_of
from strata.memory.results import Found, HandleCount, HandlePage, Match, ScopeCount
from strata.memory.vocabulary import is_filler
from strata.memory.words import run_together, stem, tokens_of
from strata.times import now

Scopes = Collection[str] | None
SUGGESTED = 8
_MAX_WORDS = 30
_SHORTEST_PART = 3  # of a word, for it to match
_BEST_TEXTS = 200  # whose handles are listed
_SNIPPET = 200  # characters
_NEIGHBOURS = 2000  # handles to compare with a misspelt one
_ALIKE = 0.75  # difflib's ratio


def listing(index: Index, prefix: str, scopes: Scopes, limit: int, offset: int) -> HandlePage:
    """Return a page of handles, the most used first."""
    found = _starting_with(index, key_of(prefix) if prefix else "", scopes)
    more = offset + limit < len(found)
    return {
        "total": len(found),
        "handles": [*found.values()][offset : offset + limit],
        "cursor": str(offset + limit) if more else None,
    }


def find(index: Index, text: str, scopes: Scopes, limit: int, also: Sequence[str] = ()) -> Found:
    """Return the memories that have the words, and handles named like them or held by those.

    `also` are further keys that the text stands for, such as a path's other spellings.
    """
    words = [word for token in tokens_of(name_of(text)) for word in token.parts][:_MAX_WORDS]
    words = [word for word in words if not is_filler(word)] or words
    seqs, total = searching.best_matches(index, words, scopes, max(limit, _BEST_TEXTS))
    names = {stem(run_together(name_of(text))), *map(stem, words)}
    named = _counted(index, [*also, *searching.keys_named(index, names)], scopes)
    held, bare = _handles_of(index, seqs)
    by_text = _counted(index, [*map(key_of, held)][: 4 * limit], scopes, keep_order=True)
    handles = [*(named | by_text | _containing(index, fold(text), scopes)).values()]
    # Half of the places are kept for ids, since no handle leads to those memories.
    handles = handles[: limit - min(len(bare), limit // 2)]
    handles += [{"handle": id_, "count": 1} for id_ in bare]
    ids = lookup.ids_of(index, seqs[:limit]) or _ids_holding(index, [*named], scopes, limit)
    matches = [
        Match(id=s.id, snippet=snippet(s.text, words)) for s in lookup.sound(index, ids, scopes)
    ]
    return {"handles": handles[:limit], "matches": matches, "total": max(total, len(matches))}


def snippet(text: str, words: Sequence[str]) -> str:
    """Return the text on one line, cut to the part around the first of the words."""
    line = " / ".join(" ".join(part.split()) for part in text.split("\n\n") if part.strip())
    if len(line) <= _SNIPPET:
        return line
    stems, starts = {*map(stem, words)}, tuple(w for w in words if len(w) >= _SHORTEST_PART)
    hits = (
        token.start + max(token.said.find(word), 0)
        for token in tokens_of(line)
        for word in token.words
        if stem(word) in stems or word.startswith(starts)
    )
    start = max(min(next(hits, 0) - _SNIPPET // 4, len(line) - _SNIPPET), 0)
    end = start + _SNIPPET
    return ("…" if start else "") + line[start:end].strip() + ("…" if end < len(line) else "")


def suggestions(index: Index, handle: str, scopes: Scopes) -> list[HandleCount]:
    """Return what a handle that nothing has may have been meant for, the likeliest first."""
    name = name_of(key_of(handle)).lower()
    named = _counted(index, searching.keys_named(index, filing.names_of(key_of(handle))), scopes)
    starts = {stem(name[:end]) for end in range(_SHORTEST_PART, len(name))}
    shorter = _counted(index, searching.keys_named(index, starts), scopes)
    by_name: dict[str, list[HandleCount]] = {}
    for key, each in _starting_with(index, "", scopes).items():
        if (other := name_of(key).lower())[:1] == name[:1] and len(by_name) < _NEIGHBOURS:
            by_name.setdefault(other, []).append(each)
    close = get_close_matches(name, by_name, SUGGESTED, _ALIKE)
    found = [
        *sorted(named.values(), key=lambda each: name_of(key_of(each["handle"])).lower() != name),
        *_aliases_named(index, handle, scopes),
        *(each for other in close for each in by_name[other]),
        *shorter.values(),
        *_containing(index, name, scopes).values(),
        *find(index, name_of(handle), scopes, SUGGESTED)["handles"],
    ]
    return [*{key_of(each["handle"]): each for each in found}.values()][:SUGGESTED]


def scopes_holding(index: Index, keys: Sequence[str]) -> list[ScopeCount]:
    query = (
        f"SELECT scope, sum(count) FROM holders WHERE label IN ({marks(keys)})"
        " AND live_until > ? GROUP BY scope ORDER BY 2 DESC, 1"
    )
    rows = index.memory.rows(query, [*lookup.stored(index, keys), now()])
    return [{"scope": scope, "count": count} for scope, count in rows]


def every_scope(index: Index) -> list[str]:
    query = "SELECT DISTINCT scope FROM holders WHERE label >= ' scope:' AND label < ' scope;'"
    return sorted(scope for (scope,) in index.memory.rows(query))


def whole(index: Index, scopes: Scopes, live_at: int) -> lookup.Query:
    """Return the query for every memory of these scopes."""
    names = every_scope(index) if scopes is None else scopes
    return lookup.Query([[*map(labels.of_scope, names)]], scopes, live_at)


def every_handle(index: Index) -> dict[str, HandleCount]:
    """Return the handles of live memories in every scope by key, the most used first."""
    return _starting_with(index, "", None)


def _aliases_named(index: Index, handle: str, scopes: Scopes) -> list[HandleCount]:
    counts = {
        key: lookup.count(index, lookup.Query([aliases.same_as(index, key)], scopes, now()))
        for key in searching.keys_named(index, filing.names_of(key_of(handle)))
        if aliases.naming(index, key)
    }
    return [{"handle": key, "count": count} for key, count in counts.items() if count]


def _handles_of(index: Index, seqs: Sequence[int]) -> tuple[list[str], list[str]]:
    """Return the spellings of these memories' handles, and the ids of those that have none."""
    own = "SELECT spelling FROM labels WHERE seq = ? AND spelling != '' AND live_until > 0"
    reveal = index.memory.cipher.reveal
    held = {
        seq: sorted((reveal(each) for (each,) in index.memory.rows(own, [seq])), key=key_of)
        for seq in seqs
    }
    every = dict.fromkeys(spelling for spellings in held.values() for spelling in spellings)
    return [*every], lookup.ids_of(index, [seq for seq in seqs if not held[seq]])


def _ids_holding(index: Index, keys: Sequence[str], scopes: Scopes, limit: int) -> list[str]:
    hits = lookup.ranked(index, lookup.Query([keys], scopes, now()), page=limit) if keys else ()
    return [hit.id for hit, _ in zip(hits, range(limit), strict=False)]


def _starting_with(index: Index, start: str, scopes: Scopes) -> dict[str, HandleCount]:
    found = _tally(index, "label BETWEEN ? AND ?", [start, start + "\U0010ffff"], scopes, scan=True)
    return {key: each for key, each in found.items() if key.startswith(start)}


def _containing(index: Index, part: str, scopes: Scopes) -> dict[str, HandleCount]:
    if len(part) < _SHORTEST_PART:
        return {}
    found = _tally(index, "instr(lower(label), ?)", [part], scopes, scan=True)
    return {key: each for key, each in found.items() if part in key.lower()}


def _counted(
    index: Index, keys: Collection[str], scopes: Scopes, *, keep_order: bool = False
) -> dict[str, HandleCount]:
    found = _tally(index, f"label IN ({marks(keys)})", lookup.stored(index, keys), scopes)
    return {key: found[key] for key in keys if key in found} if keep_order else found


def _tally(
    index: Index, where: str, values: Sequence[str], scopes: Scopes, *, scan: bool = False
) -> dict[str, HandleCount]:
    """Return handles by key, the most used first.

    With `scan`, `where` looks inside labels. Keyed ones have no inside, so all of them are
    returned, and the caller picks.
    """
    cipher = index.memory.cipher
    if scan and cipher.name:
        where, values = "1", []
    scoped, names = lookup.in_scopes(scopes)
    query = (
        f"SELECT spelling, sum(count) FROM holders WHERE {where}"
        f" AND spelling != '' AND live_until > ? AND {scoped} GROUP BY label, spelling"
    )
    rows = index.memory.rows(query, [*values, now(), *names])
    found: dict[str, HandleCount] = {}
    for spelling, count in sorted((cipher.reveal(hidden), count) for hidden, count in rows):
        found.setdefault(key_of(spelling), {"handle": spelling, "count": 0})["count"] += count
    return dict(sorted(found.items(), key=lambda pair: (-pair[1]["count"], pair[0])))
