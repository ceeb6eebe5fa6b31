"""Follow PowerShell's statements and expressions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.powershell import members, operators
from operator_gate.programs.languages.powershell.pipelines import PipelineRunner, given_as_words
from operator_gate.programs.languages.powershell.session import Leaving, Output, nothing
from operator_gate.programs.languages.powershell.syntax import nodes
from operator_gate.programs.languages.powershell.syntax.nodes import Node
from operator_gate.programs.languages.powershell.values import (
    MAX_ITEMS,
    OneOf,
    Value,
    as_list,
    collected,
    for_each_choice,
    is_certain,
    is_list,
    is_typical,
    joined,
    lines,
    one_of,
    text,
    truth,
)
from operator_gate.programs.windows.shell import LOOP_STEPS
from operator_gate.values import MAYBE_EMPTY, UNKNOWN

_MAX_TURNS = 100  # of a `while` or `for`, after which one more stands for the rest


class Interpreter(PipelineRunner):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self._has_trap = False  # so the script may go on after a `throw`
        self.set("input", lines(call.stdin or ""))

    def run_main(self, follow: Follow, out: Output) -> None:
        with suppress(Leaving):
            if script := self.parsed(follow.code):
                self.run_block(script, out, given_as_words(follow.args[1:]), own_scope=False)

    def execute(self, node: Node, out: Output) -> None:
        self.count_step()
        if statement := _STATEMENTS.get(type(node)):
            statement(self, node, out)
            return
        value = self.evaluate(node)
        if out is not None:
            out += as_list(value) if len(out) < MAX_ITEMS else [UNKNOWN]

    def evaluate(self, node: Node) -> Value:
        self.count_step()
        if expression := _EXPRESSIONS.get(type(node)):
            return expression(self, node)
        out: list[Value] = []
        self.execute(node, out)
        return collected(out)

    # Statements

    def _block(self, node: nodes.Block, out: Output) -> None:
        for statement in node.statements:
            self.execute(statement, out)

    def _test(self, condition: Node) -> bool | None:
        answer = truth(self.evaluate(condition))
        if answer is None:
            self._trust_tested(condition)
        return answer

    def _trust_tested(self, node: Node) -> None:
        """A script that tests a variable has seen to the case in which it is empty, or unwanted."""
        if isinstance(node, nodes.Variable):
            value = self.get(node.name)
            if isinstance(value, OneOf) and (present := list(filter(None, value))):
                self.set(node.name, one_of(present))
            elif value == MAYBE_EMPTY or is_typical(value):
                self.set(node.name, UNKNOWN)
        elif isinstance(node, nodes.Group | nodes.Unary | nodes.Operation | nodes.Member):
            for inner in nodes.descendants(node, skipping=(nodes.Text,)):
                if isinstance(inner, nodes.Variable):
                    self._trust_tested(inner)
                elif isinstance(inner, nodes.Text) and len(inner.parts) == 1:  # only quoted
                    self._trust_tested(inner.parts[0])

    def _if(self, node: nodes.If, out: Output) -> None:
        ways = []
        for condition, body in node.branches:
            if (answer := self._test(condition)) is not False:
                ways.append(partial(self.execute, body))
            if answer:
                break
        else:
            ways.append(partial(self.execute, node.otherwise))
        self.either(ways, out)

    def _turn(self, body: Callable[[Output], object], out: Output, *, is_sure: bool) -> bool:
        """Run a loop's body once, and say whether the loop goes on."""
        try:
            self.either([body] if is_sure else [body, nothing], out)
        except Leaving as leaving:
            if leaving.keyword not in ("break", "continue"):
                raise
            return leaving.keyword == "continue"
        return True

    def _foreach(self, node: nodes.ForEach, out: Output) -> None:
        items = as_list(self.evaluate(node.items))
        is_sure = is_certain(items)
        for item in self.turns(items):
            self.set(node.variable, item)
            if not self._turn(
                partial(self._block, node.body), out, is_sure=is_sure or is_typical(item)
            ):
                break

    def _loop(self, node: nodes.Loop, out: Output) -> None:
        self.execute(node.start, None)
        body = partial(self._block, node.body)
        for turn in range(_MAX_TURNS):
            answer = (turn == 0 and node.runs_once) or self._test(node.condition)
            if answer is False or not self._turn(body, out, is_sure=bool(answer)):
                return
            self.execute(node.step, None)
            if (
                answer is None
                or self.steps > LOOP_STEPS
                or isinstance(node.condition, nodes.Constant)
            ):
                break
        self.forget_counters(nodes.Block((node.step, node.body)))
        self._turn(body, out, is_sure=False)

    def _switch(self, node: nodes.Switch, out: Output) -> None:
        for item in self.turns(as_list(self.evaluate(node.subject)) or [None]):
            self.set("_", item)
            if not self._turn(partial(self._cases, node, item), out, is_sure=True):
                break

    def _cases(self, node: nodes.Switch, item: Value, out: Output) -> None:
        has_matched, possible = False, []
        for label, body in node.cases:
            wanted = self.evaluate(label)
            is_block = isinstance(wanted, nodes.ScriptBlock)
            found = (
                self.answer(wanted, item) if is_block else self._apply(node.operator, item, wanted)
            )
            if answer := truth(found):
                has_matched = True
                self._block(body, out)
            elif answer is None:
                possible.append(partial(self._block, body))
        last = nothing if has_matched else partial(self._block, node.default)
        self.either([*possible, last], out)

    def _try(self, node: nodes.Try, out: Output) -> None:
        handlers = [partial(self._block, handler) for handler in node.handlers]
        self._has_trap |= not node.body.statements
        try:
            self._block(node.body, out)
        except Leaving as leaving:
            if leaving.keyword != "throw" or not handlers:
                raise
            self.either(handlers, out)
        else:
            self.either([*handlers, nothing], None)
        finally:
            self._block(node.cleanup, out)

    def _function(self, node: nodes.Function, out: Output) -> None:
        self.functions[node.name] = node.body

    def _leave(self, node: nodes.Leave, out: Output) -> None:
        self.execute(node.value, out if node.keyword == "return" else None)
        is_silenced = text(self.get("erroractionpreference")).lower().startswith(("si", "ig"))
        if node.keyword != "throw" or not (is_silenced or self._has_trap):
            raise Leaving(node.keyword)

    def _assign(self, node: nodes.Assign, out: Output = None) -> Value:
        value = self.evaluate(node.value)
        if node.operator:
            value = self._apply(node.operator, self.evaluate(node.target), value)
        self._store(node.target, value)
        return value

    def _store(self, target: Node, value: Value) -> None:
        if isinstance(target, nodes.Variable):
            self.set(target.name, value)
        elif isinstance(target, nodes.Cast):
            self._store(target.operand, value)
        elif isinstance(target, nodes.ListOf):
            values = as_list(value)
            filler = None if is_certain(value) else UNKNOWN
            for at, inner in enumerate(target.items):
                taken = values[at:] if at == len(target.items) - 1 else values[at : at + 1]
                self._store(inner, collected(taken) if taken else filler)
        elif isinstance(target, nodes.Member | nodes.Index):
            part = target.name if isinstance(target, nodes.Member) else target.position
            holder, key = self.evaluate(target.target), self.evaluate(part)
            members.store(self, holder, key, value)

    # Expressions

    def _text(self, node: nodes.Text) -> Value:
        parts = map(self.evaluate, node.parts)
        return for_each_choice(lambda *chosen: joined([*map(text, chosen)]), *parts)

    def _group(self, node: nodes.Group) -> Value:
        if node.opening == "(":
            return self.evaluate(node.body)
        out: list[Value] = []
        self.execute(node.body, out)
        return out if node.opening == "@(" else collected(out)

    def _table(self, node: nodes.Table) -> Value:
        return {text(self.evaluate(key)).lower(): self.evaluate(value) for key, value in node.pairs}

    def _cast(self, node: nodes.Cast) -> Value:
        if node.type == "ref":
            self._store(node.operand, UNKNOWN)
        return operators.cast(node.type, self.evaluate(node.operand))

    def _operation(self, node: nodes.Operation) -> Value:
        value = self.evaluate(node.first)
        for name, operand in node.rest:
            if name in ("and", "or") and truth(value) is (name == "or"):
                value = name == "or"
            else:
                value = self._apply(name, value, self.evaluate(operand))
        return value

    def _apply(self, name: str, left: Value, right: Value) -> Value:
        if name == "??":
            return right if left is None else left if is_certain(left) else one_of([UNKNOWN, right])
        self.count_step(len(left) // 100 if is_list(left) else 0)
        result = operators.binary(name, left, right)
        if name.endswith("match") and not is_list(left):
            self.set("matches", operators.groups(name, left, right) or self.get("matches"))
        return result

    def _member(self, node: nodes.Member) -> Value:
        target, name = self.evaluate(node.target), text(self.evaluate(node.name)).lower()
        if node.arguments is None:
            return members.property_of(self, target, name)
        arguments = [self.evaluate(argument) for argument in node.arguments]
        self.source = node.text
        return members.call(self, target, name, arguments)

    def _index(self, node: nodes.Index) -> Value:
        return for_each_choice(members.indexed, *map(self.evaluate, (node.target, node.position)))


_STATEMENTS: dict[type, Callable[[Any, Any, Output], object]] = {
    nodes.Block: Interpreter._block,
    nodes.Pipeline: Interpreter.run_pipeline,
    nodes.Chain: Interpreter.run_chain,
    nodes.Assign: Interpreter._assign,
    nodes.If: Interpreter._if,
    nodes.Switch: Interpreter._switch,
    nodes.ForEach: Interpreter._foreach,
    nodes.Loop: Interpreter._loop,
    nodes.Try: Interpreter._try,
    nodes.Function: Interpreter._function,
    nodes.Leave: Interpreter._leave,
}
_EXPRESSIONS: dict[type, Callable[[Interpreter, Any], Value]] = {
    nodes.Constant: lambda _, node: node.value,
    nodes.ScriptBlock: lambda _, node: node,
    nodes.TypeName: lambda _, node: node,
    nodes.Variable: lambda self, node: self.get(node.name),
    nodes.ListOf: lambda self, node: [self.evaluate(item) for item in node.items],
    nodes.Unary: lambda self, node: operators.unary(node.operator, self.evaluate(node.operand)),
    nodes.Assign: Interpreter._assign,
    nodes.Text: Interpreter._text,
    nodes.Group: Interpreter._group,
    nodes.Table: Interpreter._table,
    nodes.Cast: Interpreter._cast,
    nodes.Operation: Interpreter._operation,
    nodes.Member: Interpreter._member,
    nodes.Index: Interpreter._index,
}
