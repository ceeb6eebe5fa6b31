"""Python's functions and methods that only compute, worked out where their input is known."""

import os
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from operator_gate.programs.languages.python.objects import Ref, Scope, is_plain, text_of, truth
from operator_gate.programs.languages.recorder import MAX_TEXT
from operator_gate.values import FETCHED, UNKNOWN, is_known, joined, like
from operator_gate.world.globs import regular_expression

_MAX_GIVEN = 1_000  # characters
_MAX_JOINED = 1_000  # items
_TEXT_METHODS = frozenset((
    "lower", "upper", "strip", "lstrip", "rstrip", "split", "rsplit", "splitlines", "partition",
    "rpartition", "replace", "removeprefix", "removesuffix", "isdigit", "count", "find",
))  # fmt: skip


def _computed(function: Callable[..., Any], values: list[Any]) -> Any:
    """What is cut from a matched path stays matched."""
    if not is_plain(values) or sum(len(str(value)) for value in values[1:]) > _MAX_GIVEN:
        return UNKNOWN
    try:
        result = function(*values)
    except (TypeError, ValueError):
        return UNKNOWN
    model = joined([value for value in values if isinstance(value, str)])
    if isinstance(result, list | tuple):
        return [like(model, item) for item in result]
    return like(model, result) if isinstance(result, str) else result


def filled(mark: str, template: str, values: list[Any]) -> str:
    """Put the values, in turn, wherever the pattern `mark` matches."""
    rest = iter(values)
    return re.sub(mark, lambda _: text_of(next(rest, UNKNOWN)), template)


def text_method(owner: str, name: str, values: list[Any], named: Scope) -> Any:
    if owner == FETCHED or name in ("encode", "decode"):
        return owner
    if name == "strip" and not is_known(owner):
        return owner
    if name in ("startswith", "endswith") and len(values) == 1 and is_known(owner):
        ends = values[0] if isinstance(values[0], list) else values
        return getattr(owner, name)(tuple(map(text_of, ends))) if is_plain(ends) else UNKNOWN
    if name == "format":
        owner = re.sub(r"\{([a-zA-Z_]\w*)\}", lambda field: text_of(named.get(field[1])), owner)
        return filled(r"\{\d*\}", owner, values)
    if name == "join" and values and isinstance(values[0], list):
        return owner.join(map(text_of, values[0][:_MAX_JOINED]))
    could_explode = name == "replace" and len(owner) > _MAX_GIVEN
    if name not in _TEXT_METHODS or could_explode:
        return UNKNOWN
    return _computed(getattr(str, name), [owner, *values])


def list_method(owner: list[Any], name: str, values: list[Any]) -> Any:
    if name == "pop" and owner and values in ([], [0]):
        return owner.pop(*values)
    if name in ("append", "extend", "add") and values and len(owner) < MAX_TEXT:
        owner += values[0] if name == "extend" and isinstance(values[0], list) else values
    return UNKNOWN


def table_method(owner: dict[str, Any], name: str, values: list[Any]) -> Any:
    if name == "get" and values and isinstance(values[0], str) and values[0] in owner:
        return owner[values[0]]
    pairs = [[key, value] for key, value in owner.items()]
    return {"items": pairs, "keys": list(owner), "values": list(owner.values())}.get(name, UNKNOWN)


def _searcher(method: str) -> Callable[[str, str], Any]:
    def search(pattern: str, text: str) -> Any:
        regex: re.Pattern[str] | None = regular_expression(pattern, [text])
        return UNKNOWN if regex is None else getattr(regex, method)(text) is not None

    return search


_OF_TEXT: dict[str, Callable[..., Any]] = {
    "os.path.splitext": os.path.splitext,
    "os.path.split": os.path.split,
    "os.path.basename": os.path.basename,
    "fnmatch.fnmatch": fnmatchcase,
    "fnmatch.fnmatchcase": fnmatchcase,
    **{f"re.{method}": _searcher(method) for method in ("search", "match", "fullmatch")},
}


def computed(name: str, values: list[Any]) -> Any:
    """Return what a function gives, or None if it is not one of these."""
    match name, values:
        case "re.compile", [str(pattern)]:
            return Ref("re", pattern)  # its methods are the module's functions
        case (("any" | "all"), [list(items)]):
            truths, deciding = set(map(truth, items)), name == "any"
            if deciding in truths:
                return deciding
            return UNKNOWN if None in truths else not deciding
        case "enumerate", [list(items), *_]:
            return [[UNKNOWN, item] for item in items]
        case "zip", [list(first), list(second)]:
            return [list(pair) for pair in zip(first, second, strict=False)]
        case "fnmatch.filter", [list(items), str(pattern)] if is_plain([*items, pattern]):
            return [item for item in items if fnmatchcase(str(item), pattern)]
    return _computed(_OF_TEXT[name], values) if name in _OF_TEXT else None
