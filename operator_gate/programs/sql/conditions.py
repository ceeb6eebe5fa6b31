"""Tell a WHERE clause that chooses rows from one that takes them all."""

import operator
from collections.abc import Callable
from typing import Any

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "==": operator.eq,
    "<>": operator.ne,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TRUTHS = ("'T'", "'TRUE'", "NULL IS NULL", "TRUE IS TRUE")
_EVERY_KEY = ("ID IS NOT NULL", "ID > 0", "ID >= 0", "ID > -1")
_DEEPEST = 20


def truth(words: list[str], depth: int = 0) -> bool | None:
    """Return what upper-case tokens come to for every row, or None if that depends on the row."""
    if depth > _DEEPEST or not words:
        return None
    for joiner, deciding in (("OR", True), ("AND", False)):
        if len(parts := _split(words, joiner)) > 1:
            truths = {truth(part, depth + 1) for part in parts}
            return deciding if deciding in truths else None if None in truths else not deciding
    if words[0] == "NOT":
        inner = truth(words[1:], depth + 1)
        return None if inner is None else not inner
    if words[0] == "(" and words[-1] == ")":
        return truth(words[1:-1], depth + 1)
    return _predicate(words)


def _predicate(words: list[str]) -> bool | None:
    if " ".join(words) in _TRUTHS + _EVERY_KEY:
        return True
    constant = _constant(words[0])
    match words[1:]:
        case [] if isinstance(constant, float):
            return bool(constant)
        case ["LIKE" | "ILIKE", "'%'"]:
            return True
        case ["IS", "NOT", "NULL"] if constant is not None:
            return True
        case ["IN", "(", *choices, ")"] if constant is not None and words[0] in choices:
            return True
        case [sign, right] if sign in _COMPARISONS:
            return _compare(words[0], sign, right)
    return None


def _compare(left: str, sign: str, right: str) -> bool | None:
    if not (left + right).isascii() or "?" in (left, right):
        return None  # a placeholder or an unknown part differs from its twin
    first, second = _constant(left), _constant(right)
    if first is not None and type(first) is type(second):
        return _COMPARISONS[sign](first, second)
    return _COMPARISONS[sign](left, right) if left == right else None


def _constant(word: str) -> float | str | None:
    if word in ("TRUE", "FALSE"):
        return float(word == "TRUE")
    if word.removeprefix("-").replace(".", "", 1).isdecimal():
        return float(word)
    return word if word.startswith("'") else None


def _split(words: list[str], joiner: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        if word == joiner and depth == 0:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts
