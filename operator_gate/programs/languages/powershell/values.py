"""PowerShell's values, as far as they can be known without running anything.

What is not known is a string with a mark in it (see `operator_gate.values`). A question about such
a value is answered with None, and then every way that the script could go is followed.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock, TypeName
from operator_gate.programs.windows.shell import MAX_TEXT
from operator_gate.values import FETCHED, MAYBE_EMPTY, UNKNOWN, Matched, is_known, like
from operator_gate.values import joined as joined_values
from operator_gate.world.drives import for_script

MAX_ALTERNATIVES = 16
MAX_ITEMS = 20_000  # a longer computed list counts as unknown

# None, bool, int, float, str, list, dict (with lower-case keys), or one of the classes named here.
Value = Any


class Item(NamedTuple):
    """A file or a folder, or a pattern that stands for those that could not be listed."""

    path: str


class Instance(NamedTuple):
    """An object of which only the type is known, and the properties that the script has set."""

    type: str
    properties: dict[str, Value]
    # Made up, as one of many that cannot be listed, such as processes. A filter that surely keeps
    # it chooses nothing in particular. An unknown value beside it stands for the others.
    is_typical: bool = False


class OneOf(list[Value]):
    """A value that may be any of these. With None among them, it may also be missing."""


class Unset(str):
    """A variable that was never set: empty in a string, but not to be relied on as a target."""

    __slots__ = ()


UNSET = Unset(MAYBE_EMPTY)


def one_of(values: Iterable[Value]) -> Value:
    distinct: list[Value] = []
    for value in values:
        for each in value if isinstance(value, OneOf) else [value]:
            if not any(each is other or each == other for other in distinct):
                distinct.append(each)
        if len(distinct) > MAX_ALTERNATIVES:
            return unknown(distinct)
    return distinct[0] if len(distinct) == 1 else OneOf(distinct)


def for_each_choice(function: Callable[..., Value], *values: Value) -> Value:
    """Apply a function to every combination of what the values may be."""
    if not any(isinstance(value, OneOf) for value in values):
        return function(*values)
    choices = product(*(value if isinstance(value, OneOf) else [value] for value in values))
    return one_of(function(*chosen) for chosen in islice(choices, MAX_ALTERNATIVES**2))


def is_list(value: Value) -> bool:
    return type(value) is list


def as_list(value: Value) -> list[Value]:
    return value if is_list(value) else [] if value is None else [value]


def collected(output: list[Value]) -> Value:
    """Return what a pipeline's output is as a value: nothing, one thing, or a list."""
    return output if len(output) > 1 else output[0] if output else None


def each(value: Value) -> Iterator[Value]:
    """Yield everything that a value holds or may be."""
    pending, seen = [value], set()
    while pending:
        if not isinstance(current := pending.pop(), list):
            yield from () if current is None else (current,)
        elif id(current) not in seen:  # a list may hold itself, or one list many times
            seen.add(id(current))
            pending += reversed(current)


def unknown(*sources: Value) -> str:
    """Return an unknown value, which is a download if one went into it."""
    is_fetched = any(isinstance(part, str) and FETCHED in part for part in each(list(sources)))
    return FETCHED if is_fetched else UNKNOWN


def is_certain(value: Value) -> bool:
    if isinstance(value, str):
        return is_known(value) and not (isinstance(value, Matched) and "*" in value)
    if isinstance(value, Item):
        return is_certain(value.path)
    if is_list(value):
        return all(is_list(part) or is_certain(part) for part in value)
    return not isinstance(value, OneOf | Instance)


def text(value: Value) -> str:
    if value is None or isinstance(value, Unset):
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, Item):
        return for_script(value.path)
    if isinstance(value, ScriptBlock):
        return value.text
    if isinstance(value, OneOf | Instance | TypeName | dict):
        return unknown(value)
    if is_list(value):
        return joined([UNKNOWN if is_list(part) else text(part) for part in value], " ")
    return str(value)


def joined(parts: list[str], separator: str = "") -> str:
    is_short = sum(map(len, parts)) + len(separator) * len(parts) <= MAX_TEXT
    return joined_values(parts, separator) if is_short else unknown(parts)


def lines(printed: str) -> list[Value]:
    return [like(printed, line) for line in printed.splitlines()]


def as_lines(values: list[Value]) -> str:
    return joined([joined([text(value), "\n"]) for value in values])


def number(value: Value) -> int | float | None:
    if value is None or isinstance(value, int | float):
        return value or 0
    try:
        return int(value) if isinstance(value, str) else None
    except ValueError:
        return None


def truth(value: Value) -> bool | None:
    if isinstance(value, OneOf):
        answers = set(map(truth, value))
        return answers.pop() if len(answers) == 1 else None
    if is_list(value):
        if len(value) == 1 and not is_list(value[0]):
            return truth(value[0])
        return bool(value) if is_certain(value) else None
    return bool(value) if is_certain(value) else None


def decided(answer: bool | None) -> Value:
    return UNKNOWN if answer is None else answer


def is_typical(value: Value) -> bool:
    return isinstance(value, Instance) and value.is_typical


def maybe(value: Value) -> Value:
    """Mark a value as perhaps missing. An unknown one already stands for none, one or many."""
    if value == UNKNOWN:
        return value
    if is_typical(value):
        return OneOf([None])
    return OneOf([*(value if isinstance(value, OneOf) else [value]), None])


def kept(values: list[Value], test: Callable[[Value], bool | None]) -> list[Value]:
    """Filter a list. What the test cannot decide stays, marked as perhaps missing."""
    found = []
    for value in values:
        choices = [c for c in value if c is not None] if isinstance(value, OneOf) else [value]
        answers = set(map(test, choices))
        if answers - {False}:
            found.append(value if answers == {True} else maybe(value))
    return found
