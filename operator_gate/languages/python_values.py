"""Evaluate Python expressions as far as they can be known."""

import ast
import os
import re
from collections.abc import Callable
from typing import Any

from operator_gate.languages.deeds import MAX_TEXT, Deeds
from operator_gate.languages.python_arguments import Namespace, Parser
from operator_gate.languages.python_builtins import (
    computed,
    is_plain,
    table_method,
    text_method,
    truth,
)
from operator_gate.languages.python_library import CALLS, Arguments, Ref, call_library, text_of
from operator_gate.reading.state import joined, like
from operator_gate.values import FETCHED, UNKNOWN, is_known

MAX_STEPS = 100_000
Scope = dict[str, Any]
_PATH_PARTS: dict[str, Callable[[str], Any]] = {
    "path": lambda path: path,  # of what os.scandir lists
    "name": lambda path: like(path, os.path.basename(path)),
    "stem": lambda path: os.path.splitext(os.path.basename(path))[0],
    "suffix": lambda path: os.path.splitext(path)[1],
    "parts": lambda path: [part for part in path.split("/") if part not in ("", ".")],
}


class TooLongError(Exception):
    """The code takes more steps than the gate will follow."""


class Module:
    """One of the project's own modules, as importing it left it."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope


class Expressions:
    def __init__(self, deeds: Deeds, argv: list[str]) -> None:
        self.deeds = deeds
        self.scope: Scope = {}
        self.starred: list[str] = []  # modules imported with *
        self._constants = {"sys.argv": argv, "sys.executable": "python", "os.sep": "/"}
        self._argv = argv
        self._attributes: dict[
            tuple[ast.ClassDef, str], Any
        ] = {}  # an object is a copy of its class
        self._steps = 0

    def call_function(self, function: Any, args: Arguments) -> Any:
        """Call what the code itself defines; running statements is the subclass's work."""
        return UNKNOWN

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
            items = text_method(self.deeds.stdin, "splitlines", [])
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
            values += (
                self.items(node.value) if isinstance(node, ast.Starred) else [self.value(node)]
            )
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
        self.bind(node.target, value := self.value(node.value))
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
            return call_library(self.deeds, Arguments("pathlib.Path", [left, right], {}))
        if isinstance(node.op, ast.Add) and isinstance(left, list):
            return left + (right if isinstance(right, list) else [UNKNOWN])
        if isinstance(node.op, ast.Add) and isinstance(left, str):
            return joined([left, text_of(right)])
        if isinstance(node.op, ast.Sub) and isinstance(left, list) and isinstance(right, list):
            return [item for item in left if item not in right] if is_plain(right) else UNKNOWN
        if isinstance(node.op, ast.Mod) and isinstance(left, str):
            return _fill(r"%[sdr]", left, right if isinstance(right, list) else [right])
        return UNKNOWN

    def _unaryop(self, node: ast.UnaryOp) -> Any:
        operand = self.value(node.operand)
        if isinstance(node.op, ast.USub) and isinstance(operand, int):
            return -operand
        holds = truth(operand)
        return not holds if isinstance(node.op, ast.Not) and holds is not None else UNKNOWN

    def _boolop(self, node: ast.BoolOp) -> Any:
        certain = True
        for part in node.values:
            holds = truth(value := self.value(part))
            if holds is isinstance(node.op, ast.Or):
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
        if more or not (is_plain(left) and is_plain(right)):
            return UNKNOWN
        match node.ops[0]:
            case ast.Lt() | ast.GtE() as test if isinstance(left, int) and isinstance(right, int):
                return (left < right) == isinstance(test, ast.Lt)
            case ast.Gt() | ast.LtE() as test if isinstance(left, int) and isinstance(right, int):
                return (left > right) == isinstance(test, ast.Gt)
            case ast.Eq() | ast.NotEq() | ast.Is() | ast.IsNot() as test:
                return (left == right) == isinstance(test, ast.Eq | ast.Is)
            case ast.In() | ast.NotIn() as test if isinstance(right, list) and right:
                return (left in right) == isinstance(test, ast.In)
            case ast.In() | ast.NotIn() as test if isinstance(right, str):
                return (text_of(left) in right) == isinstance(test, ast.In)
        return UNKNOWN

    def _subscript(self, node: ast.Subscript) -> Any:
        owner = self.value(node.value)
        if isinstance(part := node.slice, ast.Slice):
            start, end = (self.value(one) if one else None for one in (part.lower, part.upper))
            if part.step or not isinstance(start, int | None) or not isinstance(end, int | None):
                return UNKNOWN
            if isinstance(owner, str) and is_known(owner):
                return like(owner, owner[start:end])
            return owner[start:end] if isinstance(owner, list) else UNKNOWN
        key = self.value(node.slice)
        if isinstance(owner, list) and isinstance(key, int) and -len(owner) <= key < len(owner):
            return owner[key]
        if isinstance(owner, dict) and isinstance(key, str):
            return owner.get(key, UNKNOWN)
        return self.deeds.env.get(text_of(key), UNKNOWN) if owner == Ref("os.environ") else UNKNOWN

    def _attribute(self, node: ast.Attribute) -> Any:
        return self._member(self.value(node.value), node.attr)

    def _member(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Module):
            return owner.scope.get(name, UNKNOWN)
        if isinstance(owner, Namespace):
            return owner.get(name, UNKNOWN)
        if isinstance(owner, ast.ClassDef):
            methods = (node for node in owner.body if getattr(node, "name", "") == name)
            return self._attributes.get((owner, name), next(methods, UNKNOWN))
        if not isinstance(owner, Ref):
            return FETCHED if owner == FETCHED else UNKNOWN
        if owner.name == "Path" and name in _PATH_PARTS and is_known(owner.subject):
            return _PATH_PARTS[name](owner.subject)
        if (owner.name, name) == ("stat", "st_size"):
            return call_library(self.deeds, Arguments("os.path.getsize", [owner.subject], {}))
        if owner.name == "temporary":
            return owner.subject
        if owner.name == "Path" and name in ("parent", "parents") and is_known(owner.subject):
            folders = [os.path.dirname(os.path.normpath(self.deeds.path(owner.subject)))]
            while len(folders[-1].strip("/")) > 0:
                folders.append(os.path.dirname(folders[-1]))
            parents = [Ref("Path", folder) for folder in folders]
            return parents if name == "parents" else parents[0]
        return self._constants.get(
            f"{owner.name}.{name}", Ref(f"{owner.name}.{name}", owner.subject)
        )

    def _call(self, node: ast.Call) -> Any:
        method = node.func if isinstance(node.func, ast.Attribute) else None
        owner = self.value(method.value) if method else None
        function = self._member(owner, method.attr) if method else self.value(node.func)
        values = self._spread(node.args)
        named = {word.arg or "": self.value(word.value) for word in node.keywords}
        if function == Ref("argparse.ArgumentParser"):
            return Parser(self._argv[1:])
        if method and isinstance(owner, Parser):
            return owner.call(Arguments(method.attr, values, named))
        if method and method.attr == "unlink" and owner == UNKNOWN:
            self.deeds.delete(UNKNOWN)
        if method and type(owner) is dict:
            return table_method(owner, method.attr, values)
        if method and isinstance(owner, str | list):
            return _built_in_method(owner, method.attr, values, named)
        if not isinstance(function, Ref):
            is_bound = method and not isinstance(owner, Module)
            args = Arguments("", [owner, *values] if is_bound else values, named)
            return self.call_function(function, args)
        if isinstance(owner, Ref) and (
            owner.name in ("Path", "file", "sql") or owner.subject != UNKNOWN
        ):
            values.insert(0, owner.subject)
        return self._apply(function, values, named)

    def _apply(self, function: Any, values: list[Any], named: dict[str, Any]) -> Any:
        if not isinstance(function, Ref):
            return self.call_function(function, Arguments("", values, named))
        match function.name, values:
            case "getattr", [owner, str(name), *_]:
                return self._member(owner, name)
            case "map", [mapped, list(items)]:
                return [self._apply(mapped, [item], {}) for item in items]
            case (("atexit.register" | "asyncio.to_thread"), [later, *given]):
                return self._apply(later, given, named)
        if not named and (result := computed(function.name, values)) is not None:
            return result
        if function.name not in CALLS:
            for value in (*values, *named.values()):  # a function handed over is likely called
                if isinstance(value, ast.FunctionDef):
                    self.call_function(value, Arguments("", [], {}))
        return call_library(self.deeds, Arguments(function.name, values, named))


def _fill(mark: str, template: str, values: list[Any]) -> str:
    rest = iter(values)
    return re.sub(mark, lambda _: text_of(next(rest, UNKNOWN)), template)


def _built_in_method(owner: str | list[Any], name: str, values: list[Any], named: Scope) -> Any:
    if isinstance(owner, list):
        if name == "pop" and owner and values in ([], [0]):
            return owner.pop(*values)
        if name in ("append", "extend", "add") and values and len(owner) < MAX_TEXT:
            owner += values[0] if name == "extend" and isinstance(values[0], list) else values
        return UNKNOWN
    if (
        owner == FETCHED
        or name in ("encode", "decode")
        or (name, is_known(owner)) == ("strip", False)
    ):
        return owner
    if name in ("startswith", "endswith") and len(values) == 1 and is_known(owner):
        ends = values[0] if isinstance(values[0], list) else values
        return getattr(owner, name)(tuple(map(text_of, ends))) if is_plain(ends) else UNKNOWN
    if name == "format":
        owner = re.sub(r"\{([a-zA-Z_]\w*)\}", lambda m: text_of(named.get(m[1])), owner)
        return _fill(r"\{\d*\}", owner, values)
    if name == "join" and values and isinstance(values[0], list):
        return owner.join(map(text_of, values[0][:1000]))
    return text_method(owner, name, values)
