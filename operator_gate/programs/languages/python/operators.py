"""Python's operators, worked out where their operands are known."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from operator_gate.programs.languages.python.builtins import filled
from operator_gate.programs.languages.python.objects import is_plain, text_of, truth
from operator_gate.values import UNKNOWN, is_known, joined, like

_Tests = dict[type, Callable[[Any, Any], Any]]
_EQUALITIES: _Tests = {
    ast.Eq: operator.eq,
    ast.Is: operator.eq,
    ast.NotEq: operator.ne,
    ast.IsNot: operator.ne,
}
_ORDERS: _Tests = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def binary(sign: ast.operator, left: Any, right: Any) -> Any:
    match sign, left, right:
        case ast.Add(), list(), list():
            return left + right
        case ast.Add(), list(), _:
            return [*left, UNKNOWN]
        case ast.Add(), str(), _:
            return joined([left, text_of(right)])
        case ast.Sub(), list(), list() if is_plain(right):
            return [item for item in left if item not in right]
        case ast.Mod(), str(), _:
            return filled(r"%[sdr]", left, right if isinstance(right, list) else [right])
    return UNKNOWN


def unary(sign: ast.unaryop, operand: Any) -> Any:
    if isinstance(sign, ast.USub) and isinstance(operand, int):
        return -operand
    if isinstance(sign, ast.Not) and truth(operand) is not None:
        return not operand
    return UNKNOWN


def compared(sign: ast.cmpop, left: Any, right: Any) -> Any:
    if not (is_plain(left) and is_plain(right)):
        return UNKNOWN
    if type(sign) in _EQUALITIES:
        return _EQUALITIES[type(sign)](left, right)
    if type(sign) in _ORDERS:
        are_numbers = isinstance(left, int) and isinstance(right, int)
        return _ORDERS[type(sign)](left, right) if are_numbers else UNKNOWN
    if isinstance(right, str):
        is_inside = text_of(left) in right
    elif isinstance(right, list) and right:
        is_inside = left in right
    else:
        return UNKNOWN
    return is_inside if isinstance(sign, ast.In) else not is_inside


def sliced(owner: Any, start: Any, end: Any) -> Any:
    if not (isinstance(start, int | None) and isinstance(end, int | None)):
        return UNKNOWN
    if isinstance(owner, str) and is_known(owner):
        return like(owner, owner[start:end])
    return owner[start:end] if isinstance(owner, list) else UNKNOWN


def indexed(owner: Any, key: Any) -> Any:
    match owner, key:
        case list(), int() if -len(owner) <= key < len(owner):
            return owner[key]
        case dict(), str():
            return owner.get(key, UNKNOWN)
    return UNKNOWN
