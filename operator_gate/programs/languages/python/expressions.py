"""Evaluate Python expressions, calls included, as far as they can be known."""

import ast
from collections.abc import Callable
from typing import Any

from operator_gate.programs.languages.python import operators
from operator_gate.programs.languages.python.arguments import Namespace, Parser
from operator_gate.programs.languages.python.builtins import (
    computed,
    list_method,
    table_method,
    text_method,
)
from operator_gate.programs.languages.python.file_library import PATH_ATTRIBUTES
from operator_gate.programs.languages.python.library import CALLS, call_library
from operator_gate.programs.languages.python.objects import (
    Arguments,
    Module,
    Ref,
    Scope,
    text_of,
    truth,
)
from operator_gate.programs.languages.recorder import MAX_TEXT, Recorder
from operator_gate.values import FETCHED, UNKNOWN, is_known, joined

MAX_STEPS = 100_000
UNKNOWN_NAME = "__strata_unknown__"  # a name to the parser, wherever the shell left an unknown part


class TooLongError(Exception):
    """The code takes more steps than the gate will follow."""


class Evaluator:
    """A node of type `ast.Name` is evaluated by the method `_name`, and so on.

    `call_function` runs what the code itself defines, which takes statements.
    """

    def __init__(
        self, recorder: Recorder, argv: list[str], call_function: Callable[[Any, Arguments], Any]
    ) -> None:
        self._call_function = call_function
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
        value = node.value.decode("latin-1") if isinstance(node.value, bytes) else node.value
        return value.replace(UNKNOWN_NAME, UNKNOWN) if isinstance(value, str) else value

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

    def _attribute(self, node: ast.Attribute) -> Any:
        return self.member(self.value(node.value), node.attr)

    def member(self, owner: Any, name: str) -> Any:
        match owner:
            case Module():
                return owner.scope.get(name, UNKNOWN)
            case Namespace():
                return owner.get(name, UNKNOWN)
            case ast.ClassDef():
                methods = (node for node in owner.body if getattr(node, "name", "") == name)
                return self._attributes.get((owner, name), next(methods, UNKNOWN))
            case Ref("Path", path) if name in PATH_ATTRIBUTES and is_known(path):
                return PATH_ATTRIBUTES[name](self.recorder, path)
            case Ref("stat", path) if name == "st_size":
                return call_library(self.recorder, Arguments("os.path.getsize", [path], {}))
            case Ref("temporary", path):
                return path
            case Ref():
                dotted = f"{owner.name}.{name}"
                return self._constants.get(dotted, Ref(dotted, owner.subject))
        return FETCHED if owner == FETCHED else UNKNOWN

    def _call(self, node: ast.Call) -> Any:
        if not isinstance(node.func, ast.Attribute):
            return self._apply(self.value(node.func), *self._given(node))
        owner, name = self.value(node.func.value), node.func.attr
        function = self.member(owner, name)
        values, named = self._given(node)
        if name == "unlink" and owner == UNKNOWN:
            self.recorder.delete(UNKNOWN)
        if isinstance(owner, Parser):
            return owner.call(Arguments(name, values, named))
        if type(owner) is dict:  # a Namespace has attributes instead
            return table_method(owner, name, values)
        if isinstance(owner, list):
            return list_method(owner, name, values)
        if isinstance(owner, str):
            return text_method(owner, name, values, named)
        return self._apply(function, [*_subject(owner, function), *values], named)

    def _given(self, node: ast.Call) -> tuple[list[Any], Scope]:
        values = self._spread(node.args)
        return values, {word.arg or "": self.value(word.value) for word in node.keywords}

    def _apply(self, function: Any, values: list[Any], named: Scope) -> Any:
        if not isinstance(function, Ref):
            return self._call_function(function, Arguments("", values, named))
        match function.name, values:
            case "argparse.ArgumentParser", _:
                return Parser(self._argv[1:])
            case "getattr", [owner, str(name), *_]:
                return self.member(owner, name)
            case "map", [mapped, list(items)]:
                return [self._apply(mapped, [item], {}) for item in items]
            case (("atexit.register" | "asyncio.to_thread"), [later, *given]):
                return self._apply(later, given, named)
        if not named and (result := computed(function.name, values)) is not None:
            return result
        if function.name not in CALLS:
            for value in (*values, *named.values()):  # a function handed over is likely called
                if isinstance(value, ast.FunctionDef):
                    self._call_function(value, Arguments("", [], {}))
        return call_library(self.recorder, Arguments(function.name, values, named))


def _subject(owner: Any, function: Any) -> list[Any]:
    """Return what a method is given ahead of its arguments. A module's function gets nothing."""
    if not isinstance(function, Ref):
        return [] if isinstance(owner, Module) else [owner]
    if not isinstance(owner, Ref):
        return []
    is_object = owner.name in ("Path", "file", "sql") or owner.subject != UNKNOWN
    return [owner.subject] if is_object else []
