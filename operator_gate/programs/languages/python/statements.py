"""Walk Python code as it would run, leaving out what cannot be reached."""

import ast
import copy
import os
import sys
import warnings
from typing import Any

from operator_gate.effects.outside import Act
from operator_gate.programs.languages.python.expressions import (
    UNKNOWN_NAME,
    Evaluator,
    TooLongError,
)
from operator_gate.programs.languages.python.library import OWN_PACKAGES
from operator_gate.programs.languages.python.objects import (
    Arguments,
    Module,
    Ref,
    Scope,
    text_of,
    truth,
)
from operator_gate.programs.languages.recorder import Recorder
from operator_gate.values import UNKNOWN, UNKNOWN_MARKS
from strata import system

MAX_SOURCE = 500_000
MAX_MODULES = 8  # local modules that are read for one piece of code
_EXITS = (Ref("sys.exit"), Ref("exit"), Ref("quit"))


class Walker:
    def __init__(self, recorder: Recorder, argv: list[str], file: str) -> None:
        """Local modules are looked for beside `file` first, if the code has one."""
        self.recorder = recorder
        self._eval = Evaluator(recorder, argv, self.call_function)
        self._eval.scope = {"__name__": "__main__", "__file__": file or UNKNOWN}
        folder = os.path.dirname(file) or recorder.cwd
        self._folders = [folder, *map(recorder.path, recorder.env.get("PYTHONPATH", "").split(":"))]
        self._modules: dict[str, Module] = {}
        self._globals: dict[ast.AST, Scope] = {}  # of the functions in those modules
        self._calling: list[ast.AST] = []
        self._returned: list[Any] = []

    def call_function(self, function: Any, args: Arguments) -> Any:
        if isinstance(function, ast.ClassDef):
            instance = copy.copy(function)
            given = args._replace(values=[instance, *args.values])
            self.call_function(self._eval.member(function, "__init__"), given)
            return instance
        kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
        if not isinstance(function, kinds) or function in self._calling:
            return UNKNOWN
        outer = self._eval.scope, self._returned
        self._eval.scope = self._globals.get(function, self._eval.scope)
        self._eval.scope, self._returned = (
            self._eval.scope | self._parameters(function.args, args),
            [],
        )
        self._calling.append(function)
        if isinstance(function, ast.Lambda):
            self._returned.append(self._eval.value(function.body))
        else:
            self.block(function.body)
        self._calling.pop()
        returned = self._returned
        self._eval.scope, self._returned = outer
        return returned[0] if len(returned) == 1 else UNKNOWN

    def _parameters(self, declared: ast.arguments, args: Arguments) -> Scope:
        names = [parameter.arg for parameter in declared.posonlyargs + declared.args]
        scope: Scope = dict.fromkeys([*names, *(p.arg for p in declared.kwonlyargs)], UNKNOWN)
        scope.update(zip(names[::-1], map(self._eval.value, declared.defaults[::-1]), strict=False))
        scope.update(zip(names, args.values, strict=False))
        if declared.vararg:
            scope[declared.vararg.arg] = args.values[len(names) :]
        return scope | args.named

    def block(self, body: list[ast.stmt]) -> bool:
        """Run statements, and tell whether what follows them can be reached."""
        return all(self._statement(node) for node in body)

    def _either(self, *bodies: list[ast.stmt]) -> bool:
        before, ends = self._eval.scope, []
        for body in bodies:
            self._eval.scope = dict(before)
            if self.block(body):
                ends.append(self._eval.scope)
        self._eval.scope = before
        for end in ends:
            for name, value in end.items():
                agreed = all(other.get(name, value) is value for other in ends)
                before[name] = value if agreed else UNKNOWN
        return bool(ends)

    def _import(self, node: ast.Import) -> None:
        for alias in node.names:
            top, *inner = alias.name.split(".")
            module = self._local(alias.name, self._folders)
            if module is None:
                self._eval.scope[alias.asname or top] = Ref(alias.name if alias.asname else top)
                continue
            for name in () if alias.asname else reversed(inner):
                module = Module({name: module})
            self._eval.scope[alias.asname or top] = module

    def _import_from(self, node: ast.ImportFrom) -> None:
        name, folders = node.module or "", self._folders
        if node.level:
            here = os.path.dirname(text_of(self._eval.scope.get("__file__")))
            folders = [system.paths.join(here, *[".."] * (node.level - 1))]
        module = self._local(name, folders)
        for alias in node.names:
            if alias.name != "*":
                inner = self._local(f"{name}.{alias.name}".lstrip("."), folders)
                found = inner or self._eval.member(module or Ref(name), alias.name)
                self._eval.scope[alias.asname or alias.name] = found
            elif module:
                self._eval.scope |= {
                    key: item for key, item in module.scope.items() if key[0] != "_"
                }
            else:
                self._eval.starred.append(name)

    def _local(self, name: str, folders: list[str]) -> Module | None:
        """Run a module of the project's own, once. Libraries are known by name instead."""
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or top in OWN_PACKAGES:
            return None
        world, stem = self.recorder.world, name.replace(".", "/")
        ends = (f"{stem}.py", f"{stem}/__init__.py")
        paths = (system.paths.join(folder, end) for folder in folders for end in ends)
        path = next((path for path in paths if world.kind(path) == "file"), None)
        if path is None or path in self._modules or len(self._modules) >= MAX_MODULES:
            return self._modules.get(path or "")
        module = self._modules[path] = Module({"__name__": name, "__file__": path})
        try:
            tree = parsed(world.read_text(path) or "")
        except (SyntaxError, ValueError, TooLongError):
            return module
        self._globals.update(dict.fromkeys(_functions_in(tree), module.scope))
        outer, self._eval.scope = self._eval.scope, module.scope
        self.block(tree.body)
        self._eval.scope = outer
        return module

    def _statement(self, node: ast.stmt) -> bool:
        self._eval.step()
        match node:
            case ast.Import():
                self._import(node)
            case ast.ImportFrom():
                self._import_from(node)
            case ast.Expr(ast.Call(ast.Attribute(ast.Attribute(ast.Name("sys"), "path")), args)):
                self._folders += (
                    self.recorder.path(text_of(self._eval.value(arg))) for arg in args[-1:]
                )
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._eval.scope[node.name] = node
            case ast.Assign():
                value = self._eval.value(node.value)
                for target in node.targets:
                    self._eval.bind(target, value)
            case ast.AnnAssign() if node.value:
                self._eval.bind(node.target, self._eval.value(node.value))
            case ast.AugAssign():
                self._eval.bind(
                    node.target, self._eval.value(ast.BinOp(node.target, node.op, node.value))
                )
            case ast.Return():
                self._returned.append(self._eval.value(node.value) if node.value else None)
                return False
            case ast.Expr(value=ast.Call(func=ast.Name() | ast.Attribute(ast.Name()) as callee)):
                self._eval.value(node.value)
                return self._eval.value(callee) not in _EXITS
            case ast.Expr() | ast.Assert() | ast.Raise() | ast.Break() | ast.Continue():
                self._eval.value(node)
                return isinstance(node, ast.Expr | ast.Assert)
            case _:
                return self._compound(node)
        return True

    def _only_multiplies(self, body: list[ast.stmt]) -> bool:
        """Tell whether a loop forks, and parent and child both go round again."""
        values = [node.value for node in body if isinstance(node, ast.Expr | ast.Assign)]
        names = [ast.unparse(value.func) for value in values if isinstance(value, ast.Call)]
        is_straight = len(names) == len(body) and not any("exit" in name for name in names)
        return is_straight and not {"fork", "os.fork"}.isdisjoint(names)

    def _compound(self, node: ast.stmt) -> bool:
        match node:
            case ast.If():
                if (holds := truth(self._eval.value(node.test))) is None:
                    return self._either(node.body, node.orelse)
                return self.block(node.body if holds else node.orelse)
            case ast.For() | ast.AsyncFor():
                for item in self._eval.items(node.iter):
                    self._eval.bind(node.target, item)
                    self._either(node.body, [])
                self.block(node.orelse)
            case ast.While() if (holds := truth(self._eval.value(node.test))) is not False:
                if holds and self._only_multiplies(node.body):
                    self.recorder.found.append(
                        Act("machine", "is a fork bomb: it forks without end")
                    )
                self._either(node.body, [])
            case ast.With() | ast.AsyncWith():
                for entry in node.items:
                    self._eval.bind(
                        entry.optional_vars or entry, self._eval.value(entry.context_expr)
                    )
                return self.block(node.body)
            case ast.Try() | ast.TryStar():
                goes_on = self.block(node.body + node.orelse)
                self._either([], *(handler.body for handler in node.handlers))
                return self.block(node.finalbody) and (goes_on or bool(node.handlers))
            case ast.Match():
                self._either([], *(case.body for case in node.cases))
        return True


def parsed(code: str) -> ast.Module:
    if len(code) > MAX_SOURCE:
        raise TooLongError
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code.translate(dict.fromkeys(map(ord, UNKNOWN_MARKS), UNKNOWN_NAME)))


def _functions_in(tree: ast.Module) -> list[ast.stmt]:
    methods = (one for node in tree.body if isinstance(node, ast.ClassDef) for one in node.body)
    return [*tree.body, *methods]
