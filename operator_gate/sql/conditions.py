"""Tell a WHERE clause that chooses rows from one that takes them all."""

import operator
from collections.abc import Sequence

_COMPARISONS = {
    "=": operator.eq,
    "==": operator.eq,
    "<>": operator.ne,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TRUTHS = ("TRUE", "'T'", "'TRUE'", "NOT FALSE", "NOT 0", "NULL IS NULL", "TRUE IS TRUE")
_EVERY_KEY = ("ID IS NOT NULL", "ID > 0", "ID >= 0", "ID > -1")
_DEEPEST = 20


def is_always_true(words: Sequence[str], depth: int = 0) -> bool:
    """`words` are upper-case tokens. What is not plainly true is taken to choose rows."""
    if depth > _DEEPEST or not words:
        return False
    for joiner, combine in (("OR", any), ("AND", all)):
        parts = _split(words, joiner)
        if len(parts) > 1:
            return combine(is_always_true(part, depth + 1) for part in parts)
    if words[0] == "(" and words[-1] == ")":
        return is_always_true(words[1:-1], depth + 1)
    if " ".join(words) in _TRUTHS + _EVERY_KEY or words[1:] in (["LIKE", "'%'"], ["ILIKE", "'%'"]):
        return True
    if len(words) == 1:
        return bool(_number(words[0]))
    return len(words) == 3 and _compares_true(*words)


def _compares_true(left: str, sign: str, right: str) -> bool:
    compare = _COMPARISONS.get(sign)
    if compare is None or not (left + right).isascii() or "?" in (left, right):
        return False  # a placeholder or an unknown part differs from its twin
    numbers = _number(left), _number(right)
    if None not in numbers:
        return bool(compare(*numbers))
    are_strings = left[0] == right[0] == "'"
    return (left == right or are_strings) and bool(compare(left, right))


def _number(word: str) -> float | None:
    return float(word) if word.removeprefix("-").replace(".", "", 1).isdecimal() else None


def _split(words: Sequence[str], joiner: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word == "(") - (word == ")")
        if word == joiner and depth == 0:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts
