"""Evaluate Python's attributes and calls: find what is called, and hand it its arguments."""

import ast
from typing import Any

from operator_gate.programs.languages.python.arguments import Namespace, Parser
from operator_gate.programs.languages.python.builtins import (
    computed,
    list_method,
    table_method,
    text_method,
)
from operator_gate.programs.languages.python.expressions import Expressions
from operator_gate.programs.languages.python.files import PATH_ATTRIBUTES
from operator_gate.programs.languages.python.library import CALLS, call_library
from operator_gate.programs.languages.python.objects import Arguments, Module, Ref, Scope
from operator_gate.values import FETCHED, UNKNOWN, is_known


class Calls(Expressions):
    def call_function(self, function: Any, args: Arguments) -> Any:
        """Call what the code itself defines; running statements is the subclass's work."""
        raise NotImplementedError

    def _attribute(self, node: ast.Attribute) -> Any:
        return self._member(self.value(node.value), node.attr)

    def _member(self, owner: Any, name: str) -> Any:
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
        function = self._member(owner, name)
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
            return self.call_function(function, Arguments("", values, named))
        match function.name, values:
            case "argparse.ArgumentParser", _:
                return Parser(self._argv[1:])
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
        return call_library(self.recorder, Arguments(function.name, values, named))


def _subject(owner: Any, function: Any) -> list[Any]:
    """Return what a method is given ahead of its arguments. A module's function gets nothing."""
    if not isinstance(function, Ref):
        return [] if isinstance(owner, Module) else [owner]
    if not isinstance(owner, Ref):
        return []
    is_object = owner.name in ("Path", "file", "sql") or owner.subject != UNKNOWN
    return [owner.subject] if is_object else []
