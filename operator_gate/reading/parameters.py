"""`$name`, `${name...}` and `$((...))`."""

import os
from collections.abc import Callable

from operator_gate.reading.expansion import BARE, BREAK, LOOSE, QUOTED, Expander, Piece
from operator_gate.reading.state import KEYS, State, Values, joined, like
from operator_gate.shell.nodes import Arithmetic, Parameter
from operator_gate.values import FETCHED, MAYBE_EMPTY, UNKNOWN, is_known

_PROCESS_ID = "4194305"  # above any real one, so that a name made with $$ is new and stays known
_NEVER_EMPTY = ("?", "!", "-", "RANDOM", "SECONDS", "LINENO", "UID", "PPID", "PATH", "USER")
_MAX_TRIMMED = 1_000  # characters; trimming tries the pattern at every length
_CASES = {"^^": str.upper, ",,": str.lower, "^": str.capitalize}
_MODIFIERS: dict[str, Callable[[str, str], str]] = {  # zsh's, given a path and the working folder
    "h": lambda path, cwd: os.path.dirname(path),
    "t": lambda path, cwd: os.path.basename(path),
    "r": lambda path, cwd: os.path.splitext(path)[0],
    **dict.fromkeys("aAP", lambda path, cwd: os.path.normpath(os.path.join(cwd, path))),
}


def expand(part: Parameter | Arithmetic, expander: Expander) -> list[Piece]:
    if isinstance(part, Arithmetic):
        return [(_calculated(expander.text(part.expression, tilde=False), expander), QUOTED)]
    values, spread = _lookup(part, expander)
    kind = QUOTED if part.quoted else LOOSE
    if part.operator.lstrip(":") in ("-", "=", "+", "?"):
        return _defaulted(part, values, spread, expander)
    if part.operator or part.operand:
        values = _edited(part, values, spread, expander)
    if part.prefix == "#":
        size = len(values) if spread else len("".join(values))
        return [(str(size) if is_known("".join(values)) else UNKNOWN, kind)]
    if "nounset" in expander.state.options:  # the shell would stop rather than go on with nothing
        values = tuple(
            UNKNOWN if v == MAYBE_EMPTY else v for v in values or (UNKNOWN,) * (not spread)
        )
    if spread == "*" and part.quoted:
        return [(joined(values, expander.state.value("IFS")[:1]), QUOTED)]
    return _pieces(values, spread, kind)


def _pieces(values: Values, spread: str, kind: int) -> list[Piece]:
    if not spread:
        return [(joined(values), kind)]
    return [piece for value in values for piece in ((" ", BREAK), (value, kind))][1:]


def _calculated(expression: str, expander: Expander) -> str:
    if expression.isdecimal() and len(expression) < 19:
        return expression
    from operator_gate.reading.arithmetic import calculate

    result, expander.state = calculate(expression, expander.state)
    return result


def _lookup(part: Parameter, expander: Expander) -> tuple[Values, str]:
    """Return the values, and "@" or "*" if they are a whole list."""
    values = _values_of(part.name, expander.state)
    if part.name in ("@", "*"):
        return values, part.name
    index = "0" if part.index is None else expander.text(part.index)
    keys = expander.state.variables.get(part.name + KEYS)
    if part.prefix == "!" and index in ("@", "*"):
        return keys or tuple(map(str, range(len(values)))), index
    if part.prefix == "!":
        named = values[0] if values and part.index is None else UNKNOWN
        return _values_of(named, expander.state)[:1] if is_known(named) else (UNKNOWN,), ""
    if index in ("@", "*"):
        return values, index
    index = str(keys.index(index)) if keys and index in keys else _calculated(index, expander)
    if not is_known(index):
        return (UNKNOWN,), ""
    if index != "0" and not all(map(is_known, values)):  # one hole may stand for many elements
        return values[int(index) :][:1] or (UNKNOWN,), ""
    return values[int(index) :][:1], ""


def _values_of(name: str, state: State) -> Values:
    args = state.args
    countable = UNKNOWN not in args
    if name.isdecimal() and len(name) < 9:
        return args[int(name) :][:1] or (UNKNOWN,) * (not countable)
    special = {
        "@": args[1:],
        "*": args[1:],
        "#": (str(len(args) - 1) if countable else UNKNOWN,),
        "$": (_PROCESS_ID,),
        "PWD": (state.cwd,),
        "SHELL": ("/bin/sh",),
        "BASH": ("/bin/bash",),
    }
    unset = (UNKNOWN if name in _NEVER_EMPTY or not name else MAYBE_EMPTY,)
    return state.variables.get(name, special.get(name, unset))


def _defaulted(part: Parameter, values: Values, spread: str, expander: Expander) -> list[Piece]:
    """A variable that nothing here has set takes its default."""
    sign, kind = part.operator[-1], QUOTED if part.quoted else LOOSE
    text = "".join(values)
    missing = text == MAYBE_EMPTY or not (text if part.operator[0] == ":" else values)
    if sign == "?":
        expander.text(part.operand or [])
        if missing and text != MAYBE_EMPTY and expander.context.in_file:
            expander.state = expander.state._replace(leaving="exit", ok=False)
        elif missing and part.name.isidentifier():
            expander.state = expander.state.assign(part.name, UNKNOWN)
        return [(UNKNOWN, kind)] if missing else _pieces(values, spread, kind)
    if missing == (sign == "+") and text != MAYBE_EMPTY:
        return _pieces(() if missing else values, spread, kind)
    pieces = [(t, kind if k == BARE else k) for t, k in expander.pieces(part.operand or [])]
    if sign == "=":
        expander.state = expander.state.assign(part.name, joined([t for t, _ in pieces]))
    if text == MAYBE_EMPTY and (sign == "+" or not any(t for t, _ in pieces)):
        return [(MAYBE_EMPTY, kind)]
    return pieces or [("", kind)]


def _edited(part: Parameter, values: Values, spread: str, expander: Expander) -> Values:
    sign = part.operator
    operand = (expander.text if sign == ":" else expander.pattern)(part.operand or [])
    replacement = expander.text(part.replacement or [])
    if sign == ":" and spread:
        whole = (*expander.state.args[:1] * (part.name in "@*"), *values)
        bounds = _bounds(operand)
        return whole[bounds[0] :][: bounds[1]] if bounds else (UNKNOWN,)
    if sign == ":" and set(operand.split(":")) <= _MODIFIERS.keys() and is_known("".join(values)):
        for letter in operand.split(":"):
            values = tuple(like(v, _MODIFIERS[letter](v, expander.state.cwd)) for v in values)
        return values
    return tuple(like(value, _edit(value, sign, operand, replacement)) for value in values)


def _bounds(operand: str) -> tuple[int, int | None] | None:
    start, colon, length = operand.partition(":")
    try:
        return int(start or "0"), int(length) if colon else None
    except ValueError:
        return None


def _edit(value: str, sign: str, operand: str, replacement: str) -> str:
    if value == MAYBE_EMPTY:
        return value
    if not is_known(value + operand) or len(value) > _MAX_TRIMMED:
        return FETCHED if FETCHED in value else UNKNOWN
    if sign in _CASES:
        return _CASES[sign](value)
    if sign == ":" and (bounds := _bounds(operand)):
        return value[bounds[0] :][: bounds[1]]
    if not sign.startswith(("#", "%", "/")):
        return UNKNOWN
    from operator_gate.reading.patterns import replaced, trimmed

    if sign in ("/", "//"):
        return replaced(value, operand, replacement, every=sign == "//")
    rest = trimmed(value, operand, start="#" in sign, longest=len(sign) == 2)
    if rest is None:
        return value
    return replacement + rest if "#" in sign else rest + replacement
