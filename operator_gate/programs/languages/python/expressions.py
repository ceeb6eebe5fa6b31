"""Evaluate Python expressions as far as they can be known."""

import ast
from typing import Any

from operator_gate.programs.languages.python import operators
from operator_gate.programs.languages.python.builtins import text_method
from operator_gate.programs.languages.python.library import CALLS, call_library
from operator_gate.programs.languages.python.objects import Arguments, Ref, Scope, text_of, truth
from operator_gate.programs.languages.recorder import MAX_TEXT, Recorder
from operator_gate.reading.state import joined
from operator_gate.values import UNKNOWN

MAX_STEPS = 100_000


class TooLongError(Exception):
    """The code takes more steps than the gate will follow."""


class Expressions:
    """A node of type `ast.Name` is evaluated by the method `_name`, and so on."""

    def __init__(self, recorder: Recorder, argv: list[str]) -> None:
        self.recorder = recorder
        self.scope: Scope = {}
        self.starred: list[str] = []  # modules imported with *
        self._constants = {"sys.argv": argv, "sys.executable": "python", "os.sep": "/"}
        self._argv = argv
        self._attributes: dict[tuple[ast.ClassDef, str], Any] = {}  # an object is a class's copy
        self._steps = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooLongError

    def value(self, node: ast.AST) -> Any:
        self.step()
        if method := getattr(self, f"_{type(node).__name__.lower()}", None):
            result = method(node)
            return UNKNOWN if isinstance(result, str | list) and len(result) > MAX_TEXT else result
        for child in ast.iter_child_nodes(node):
            self.value(child)
        return UNKNOWN

    def bind(self, target: ast.AST, value: Any) -> None:
        if isinstance(target, ast.Name):
            self.scope[target.id] = value
        elif isinstance(target, ast.Subscript):
            if isinstance(table := self.value(target.value), dict):
                table[text_of(self.value(target.slice))] = value
        elif isinstance(target, ast.Attribute):
            if isinstance(owner := self.value(target.value), ast.ClassDef):
                self._attributes[owner, target.attr] = value
        elif isinstance(target, ast.Tuple | ast.List):
            fits = isinstance(value, list) and len(value) == len(target.elts)
            for index, part in enumerate(target.elts):
                self.bind(part, value[index] if fits else UNKNOWN)

    def items(self, node: ast.AST) -> list[Any]:
        items = self.value(node)
        if items == Ref("sys.stdin"):
            items = text_method(self.recorder.stdin, "splitlines", [], {})
        return list(items) if isinstance(items, list | dict) else [UNKNOWN]

    def _constant(self, node: ast.Constant) -> Any:
        return node.value.decode("latin-1") if isinstance(node.value, bytes) else node.value

    def _name(self, node: ast.Name) -> Any:
        if node.id in self.scope:
            return self.scope[node.id]
        names = (f"{module}.{node.id}" for module in self.starred)
        name = next((name for name in names if name in CALLS), node.id)
        return self._constants.get(name, Ref(name))

    def _list(self, node: ast.List) -> list[Any]:
        return self._spread(node.elts)

    _tuple = _set = _list

    def _dict(self, node: ast.Dict) -> dict[str, Any]:
        pairs = zip(node.keys, node.values, strict=True)
        return {text_of(self.value(k)) if k else UNKNOWN: self.value(v) for k, v in pairs}

    def _spread(self, nodes: list[ast.expr]) -> list[Any]:
        values = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                values += self.items(node.value)
            else:
                values.append(self.value(node))
        return values

    def _listcomp(self, node: ast.ListComp) -> list[Any]:
        first, *inner = node.generators
        results = []
        for item in self.items(first.iter):
            self.bind(first.target, item)
            for loop in inner:
                self.bind(loop.target, self.items(loop.iter)[0])
            if all(truth(self.value(test)) is not False for test in first.ifs):
                results.append(self.value(node.elt))
        return results

    _generatorexp = _setcomp = _listcomp

    def _namedexpr(self, node: ast.NamedExpr) -> Any:
        value = self.value(node.value)
        self.bind(node.target, value)
        return value

    def _lambda(self, node: ast.Lambda) -> ast.Lambda:
        return node

    def _await(self, node: ast.Await) -> Any:
        return self.value(node.value)

    _formattedvalue = _await

    def _joinedstr(self, node: ast.JoinedStr) -> str:
        return joined([text_of(self.value(part)) for part in node.values])

    def _binop(self, node: ast.BinOp) -> Any:
        left, right = self.value(node.left), self.value(node.right)
        if isinstance(node.op, ast.Div) and isinstance(left, Ref):
            return call_library(self.recorder, Arguments("pathlib.Path", [left, right], {}))
        return operators.binary(node.op, left, right)

    def _unaryop(self, node: ast.UnaryOp) -> Any:
        return operators.unary(node.op, self.value(node.operand))

    def _boolop(self, node: ast.BoolOp) -> Any:
        deciding, certain = isinstance(node.op, ast.Or), True
        for part in node.values:
            value = self.value(part)
            holds = truth(value)
            if holds is deciding:
                break
            certain = certain and holds is not None
        return value if certain else UNKNOWN

    def _ifexp(self, node: ast.IfExp) -> Any:
        if (holds := truth(self.value(node.test))) is not None:
            return self.value(node.body if holds else node.orelse)
        first, second = self.value(node.body), self.value(node.orelse)
        return first if first is second else UNKNOWN

    def _compare(self, node: ast.Compare) -> Any:
        left, right, *more = self._spread([node.left, *node.comparators])
        return UNKNOWN if more else operators.compared(node.ops[0], left, right)

    def _subscript(self, node: ast.Subscript) -> Any:
        owner, part = self.value(node.value), node.slice
        if isinstance(part, ast.Slice):
            start, end = (self.value(one) if one else None for one in (part.lower, part.upper))
            return UNKNOWN if part.step else operators.sliced(owner, start, end)
        key = self.value(part)
        return operators.indexed(self.recorder.env if owner == Ref("os.environ") else owner, key)
