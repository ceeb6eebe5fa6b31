"""Say why a recall found nothing, and what to try next."""

from collections.abc import Sequence

from strata.errors import StrataError
from strata.ledger import LedgerDamaged
from strata.memory import finding, lookup
from strata.memory.context import Context
from strata.memory.handles import key_of, name_of, type_of
from strata.memory.lookup import Query
from strata.memory.results import HandleCount
from strata.secrets import mask
from strata.text import shorten

_MOST_MISSES = 2  # more unknown handles than this are a sentence without its quotes


def miss(context: Context, names: Sequence[str], query: Query) -> str:
    """Refuse a handle that no memory here has ever had. If all are known, return a hint."""
    index = context.index
    if damage := index.memory.damage():
        raise LedgerDamaged(f"{damage[0]}, and it may hold what was asked for")
    unknown = [
        (name, group)
        for name, group in zip(names, query.groups, strict=True)
        if not lookup.count(index, Query([group], query.scopes, lookup.EVER))
    ]
    if not unknown:
        if lookup.count(index, query._replace(live_at=lookup.HISTORY)):
            return "No live memory matches. Recall with `history` to see retired and expired ones."
        return "Each handle is known, but no memory has them all. Recall with fewer."
    name, group = unknown[0]
    elsewhere = finding.scopes_holding(index, [*group])
    near = finding.suggestions(index, name, query.scopes)
    is_a_name = any(name_of(key_of(each["handle"])) == key_of(name) for each in near)
    if not elsewhere and (len(unknown) > _MOST_MISSES or (_is_prose(name) and not is_a_name)):
        if len(names) > 1:
            near = finding.find(index, " ".join(names), query.scopes, finding.SUGGESTED)["handles"]
        raise StrataError(
            "similarity_disabled",
            "Recall is exact: it takes handles, such as a tag or person:Maya, and not free text. "
            + _next_step(near),
            suggestions=near,
        )
    advice = _next_step(near)
    if elsewhere:
        scopes = ", ".join(each["scope"] for each in elsewhere)
        advice = f"These scopes have it: {scopes}. Recall with one as `scope`, or with `all`."
    raise StrataError(
        "unknown_handle",
        f"No memory here has the handle {shorten(mask(name), 80)!r}. {advice}",
        suggestions=near,
        scopes=elsewhere,
    )


def _is_prose(text: str) -> bool:
    type_ = text.partition(":")[0] if type_of(key_of(text)) else text
    return len(type_.split()) > 1 or text.endswith("?")


def _next_step(found: list[HandleCount]) -> str:
    if not found:
        return "Recall with no handle to list them, or use `find` with some words."
    return "Try: " + ", ".join(f"{each['handle']} ({each['count']})" for each in found) + "."
