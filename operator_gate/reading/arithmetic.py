"""Shell arithmetic, on whole numbers that are known. Python's parser reads the expressions."""

import ast
import operator
import re
import warnings
from collections.abc import Callable

from operator_gate.reading.state import State
from operator_gate.values import UNKNOWN

_MAX_LENGTH = 200
_STEP = r"(?:(\+\+|--) *)?([A-Za-z_]\w*) *(\+\+|--)?"
_ASSIGNMENT = r"(?s)([A-Za-z_]\w*) *([-+*]?)=(?!=)(.*)"
_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def calculate(expression: str, state: State) -> tuple[str, State]:
    """Return the result, which may be unknown, and the state with what it assigns."""
    expression = expression.strip()
    if len(expression) <= _MAX_LENGTH and "," not in expression:
        if (step := re.fullmatch(_STEP, expression)) and (sign := step[1] or step[3]):
            after = _result(f"{step[2]} {sign[0]} 1", state)
            return after if step[1] else _result(step[2], state), state.assign(step[2], after)
        if assignment := re.fullmatch(_ASSIGNMENT, expression):
            name, sign, value = assignment.groups()
            result = _result(f"{name} {sign} ({value})" if sign else value.strip(), state)
            return result, state.assign(name, result)
        if not re.search(r"\+\+|--|(?<![=!<>])=(?!=)", expression):
            return _result(expression or "1", state), state
    for name in re.findall(r"[A-Za-z_]\w*", expression[:_MAX_LENGTH]):
        state = state.assign(name, UNKNOWN)
    return UNKNOWN, state


def _result(expression: str, state: State) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            number = _number(ast.parse(expression, mode="eval").body, state)
    except (SyntaxError, ValueError, KeyError):
        return UNKNOWN
    return str(number) if abs(number) < 1 << 63 else UNKNOWN


def _number(node: ast.expr, state: State) -> int:
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.Name(name):
            return int(state.value(name) or "0")
        case ast.UnaryOp(ast.USub(), operand):
            return -_number(operand, state)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return int(_OPERATORS[type(sign)](_number(left, state), _number(right, state)))
    raise ValueError(node)
