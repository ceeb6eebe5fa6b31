"""PowerShell's operators on values that may be only partly known. Nothing here has an effect."""

import operator
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from operator_gate.programs.languages.powershell.syntax.nodes import TypeName
from operator_gate.programs.languages.powershell.values import (
    MAX_ITEMS,
    Item,
    Unset,
    Value,
    as_list,
    collected,
    decided,
    for_each_choice,
    is_certain,
    is_list,
    joined,
    kept,
    number,
    text,
    truth,
    unknown,
)
from operator_gate.programs.text.regexes import compiled
from operator_gate.values import UNKNOWN, Matched, is_known, like

_LONGEST_RANGE = 20  # the rest of a longer one is a single unknown item
_ORDER = {name: getattr(operator, name) for name in ("eq", "ne", "gt", "ge", "lt", "le")}
_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
}
_KNOWN_FLAGS = ("directory", "reparsepoint")
_KEEPING_CASTS = ("object", "psobject", "scriptblock", "uri")
_WITH_CASE = r"([ci]?)(not)?(eq|ne|gt|ge|lt|le|like|match|contains|in|replace|split)"


def regex(pattern: str, subject: str, *, any_case: bool = True) -> re.Pattern[str] | None:
    """Compile one of .NET's expressions, if both are known and matching cannot take long."""
    if not (is_known(pattern) and is_certain(subject)):
        return None
    try:
        pattern = re.sub(r"\(\?<(?=\w)", "(?P<", pattern)
        return compiled(pattern, [subject], extended=True, any_case=any_case)
    except ValueError:
        return None


def with_slashes_as_in(pattern: str, subject: str) -> str:
    """Give a whole path, which the gate spells with `/`, the backslashes that a script seeks."""
    is_sought = "\\" in pattern and re.match("(?:[A-Z]:)?/", subject)
    return like(subject, subject.replace("/", "\\")) if is_sought else subject


def _search(pattern: re.Pattern[str], subject: str) -> re.Match[str] | None:
    """A path is spelled here with the other slash than the script expects, and may lack a drive."""
    drive = "C:" if subject[:1] == "/" and ":\\" in pattern.pattern else ""
    return pattern.search(subject) or pattern.search(drive + subject.replace("/", "\\"))


def groups(name: str, subject: Value, pattern: Value) -> Value:
    """Return what the operator `name` puts into `$Matches`, which is None if nothing matches."""
    whole = text(subject)
    if not (expression := regex(text(pattern), whole, any_case=name[0] != "c")):
        return unknown(subject)
    found = _search(expression, whole)
    return found and {key: like(whole, part) for key, part in _groups(found).items()}


def _groups(found: re.Match[str]) -> dict[str, str]:
    numbered = {str(at): part for at, part in enumerate([found[0], *found.groups("")])}
    return numbered | {name.lower(): part for name, part in found.groupdict("").items()}


def _compare(name: str, left: Value, right: Value, any_case: bool) -> bool | None:
    if not (is_certain(left) and is_certain(right)):
        return None
    if name == "match":
        found = regex(text(right), text(left), any_case=any_case)
        return found and bool(_search(found, text(left)))
    if name in _ORDER and (left is None or right is None):
        return _ORDER[name](left is not None, right is not None) is True
    if name in _ORDER and isinstance(left, int | float):
        other = truth(right) if isinstance(left, bool) else number(right)
        return None if other is None else _ORDER[name](left, other) is True
    ours, theirs = (text(side).replace("\\", "/") for side in (left, right))
    if any_case:
        ours, theirs = ours.lower(), theirs.lower()
    if name == "like":
        return fnmatchcase(ours, re.sub(r"`(.)", r"[\1]", theirs))
    return _ORDER[name](ours, theirs) is True


def _contains(values: Value, wanted: Value, any_case: bool) -> bool | None:
    answers = {_compare("eq", value, wanted, any_case) for value in as_list(values)}
    return True if True in answers else None if None in answers else False


def _replace(subject: Value, how: Value, any_case: bool) -> Value:
    pattern, new = [*map(text, as_list(how)), "", ""][:2]
    found = regex(pattern, original := text(subject), any_case=any_case)
    if (
        not found
        or re.search(r"\$[^\d{]", new)
        or not is_known(new)
        or len(new) * len(original) > MAX_ITEMS * 50
    ):
        return unknown(subject, how)

    def filled(match: re.Match[str]) -> str:
        parts = _groups(match)
        return re.sub(r"\$(\d+|\{\w+\})", lambda n: parts.get(n[1].strip("{}").lower(), n[0]), new)

    return like(original, found.sub(filled, original))


def _split(subject: Value, how: Value, any_case: bool) -> list[Value]:
    whole = with_slashes_as_in("\\" * ("\\\\" in text(how)), text(subject))
    found = None if is_list(how) else regex(text(how), whole, any_case=any_case)
    return found.split(whole) if found else [unknown(subject)]


def _with_case(name: str, negated: bool, any_case: bool, left: Value, right: Value) -> Value:
    def answer(found: bool | None) -> bool | None:
        return None if found is None else found != negated

    if name == "replace":
        return collected([_replace(subject, right, any_case) for subject in as_list(left)])
    if name == "split":
        return [part for subject in as_list(left) for part in _split(subject, right, any_case)]
    if name in ("contains", "in"):
        values, wanted = (left, right) if name == "contains" else (right, left)
        return decided(answer(_contains(values, wanted, any_case)))
    if is_list(left):  # a comparison filters a list
        return kept(left, lambda value: answer(_compare(name, value, right, any_case)))
    return decided(answer(_compare(name, left, right, any_case)))


def _calculate(name: str, left: Value, right: Value) -> Value:
    if name == "+":
        if is_list(left):
            return [*left, *as_list(right)] if len(left) < MAX_ITEMS else [unknown(left, right)]
        if left is None or isinstance(left, Unset):
            return right
        if isinstance(left, str | Item):
            return joined([text(left), text(right)])
        if isinstance(left, dict) and isinstance(right, dict):
            return left | right
    first, second = number(left), number(right)
    if first is None or second is None or isinstance(left, str) or (name in "/%" and not second):
        return unknown(left, right)
    result = _ARITHMETIC[name](first, second)
    return UNKNOWN if not abs(result) < 2**63 else int(result) if result % 1 == 0 else result


def _range(left: Value, right: Value) -> Value:
    first, last = number(left), number(right)
    if not (isinstance(first, int) and isinstance(last, int)):
        return [UNKNOWN]
    step = 1 if first <= last else -1
    whole = range(first, last + step, step)
    return [*whole[:_LONGEST_RANGE], *([UNKNOWN] if whole[_LONGEST_RANGE:] else [])]


def formatted(template: Value, values: Value) -> str:
    given = dict(enumerate(map(text, as_list(values))))
    pieces = re.split(r"\{(\d{1,3}(?:[,:][^{}]*)?)\}", text(template))
    pieces[1::2] = (given.get(int(at), UNKNOWN) if at.isdigit() else UNKNOWN for at in pieces[1::2])
    return joined(pieces)


def _logical(name: str, left: Value, right: Value) -> Value:
    answers = [truth(left), truth(right)]
    if name != "xor" and (name == "or") in answers:
        return name == "or"
    return UNKNOWN if None in answers else name == "and" or len(set(answers)) == 2


def _has_flag(flags: Value, flag: Value) -> Value:
    """Flags are known only by name, as a file's `Attributes` are."""
    if not (isinstance(flags, str) and is_known(flags) and text(flag).lower() in _KNOWN_FLAGS):
        return UNKNOWN
    return int(text(flag).lower() in flags.lower().split(", "))


_OTHERS: dict[str, Callable[[Value, Value], Value]] = {
    "..": _range,
    "f": formatted,
    "band": _has_flag,
    "join": lambda left, right: joined([*map(text, as_list(left))], text(right)),
    "as": lambda left, right: cast(right.name, left) if isinstance(right, TypeName) else UNKNOWN,
}


def binary(name: str, left: Value, right: Value) -> Value:
    def apply(left: Value, right: Value) -> Value:
        if name in _ARITHMETIC:
            return _calculate(name, left, right)
        if name in ("and", "or", "xor"):
            return _logical(name, left, right)
        if found := re.fullmatch(_WITH_CASE, name):
            return _with_case(found[3], bool(found[2]), found[1] != "c", left, right)
        return _OTHERS.get(name, unknown)(left, right)

    return for_each_choice(apply, left, right)


def unary(name: str, value: Value) -> Value:
    if name == "not":
        return UNKNOWN if (answer := truth(value)) is None else not answer
    if name == "join":
        return binary("join", value, "")
    return binary(name, 0, value) if name in "+-" else unknown(value)


def cast(name: str, value: Value) -> Value:
    if name in ("io.fileinfo", "io.directoryinfo"):
        return Item(text(value))
    if name == "char" and isinstance(value, int) and 0 <= value < 0xD800:
        return chr(value)
    if name in ("int", "long", "int32", "int64", "double"):
        return unknown(value) if (found := number(value)) is None else found
    if name in ("bool", "switch"):
        return decided(truth(value))
    if name == "string":
        return for_each_choice(text, value)
    if name.endswith(("[]", "array", "list")):
        return list(as_list(value))
    if name == "void":
        return None
    return value if isinstance(value, dict | Matched) or name in _KEEPING_CASTS else unknown(value)
