"""Conditionals and loops."""

from collections.abc import Callable
from typing import Any

from operator_gate.reading.conditions import run_condition
from operator_gate.reading.context import Context
from operator_gate.reading.expansion import Expander
from operator_gate.reading.flow import split
from operator_gate.reading.patterns import matches
from operator_gate.reading.state import State, merged
from operator_gate.shell import nodes
from operator_gate.values import UNKNOWN, is_known

LOOP_COMMANDS = 3_000  # once a call has run this many, each loop's other rounds are read as one
_UNSURE_ROUNDS = 2  # the second sees what the first assigned


def _branch(body: nodes.Node, states: list[State], context: Context, sure: bool) -> list[State]:
    mark = context.reading.world.mark()
    states = context.walk(body, states)
    if not sure:
        context.reading.world.doubt(mark)
    return states


def _if(node: nodes.If, states: list[State], context: Context) -> list[State]:
    ends: list[State] = []
    sure = True
    for condition, body in node.branches:
        tried = context._replace(tested=True).walk(condition, states)
        passed, states = split(tried)
        sure = sure and not (passed and states)
        ends += [*_branch(body, passed, context, sure), *(s for s in tried if s.leaving)]
    states = [state._replace(ok=True) for state in states]
    return ends + (_branch(node.otherwise, states, context, sure) if node.otherwise else states)


def _case(node: nodes.Case, states: list[State], context: Context) -> list[State]:
    return [end for state in states for end in _case_in(node, state, context)]


def _case_in(node: nodes.Case, state: State, context: Context) -> list[State]:
    expander = Expander(state, context)
    subject = expander.text(node.subject)
    ends: list[State] = []
    falling: list[State] = []
    sure, waiting = True, [state._replace(ok=True)]
    for words, body, ending in node.arms:
        answers = {_fits(subject, expander.pattern(word)) for word in words}
        sure = sure and (True in answers or None not in answers)
        entering = falling + (waiting if answers != {False} else [])
        after = _branch(body, entering, context, sure)
        if ending in (";;&", ";|"):
            waiting = merged(after + ([] if True in answers else waiting))
        elif True in answers:
            waiting = []
        falling = after if ending == ";&" else []
        ends += after if ending == ";;" else []
    return ends + falling + waiting


def _fits(subject: str, pattern: str) -> bool | None:
    if pattern == "*":
        return True
    return matches(subject, pattern) if is_known(subject + pattern) else None


def _after_round(states: list[State]) -> tuple[list[State], list[State]]:
    """Return the states that go round again, and those that have left the loop."""
    again = [s._replace(leaving="") for s in states if s.leaving in ("", "continue")]
    broken = [s._replace(leaving="") for s in states if s.leaving == "break"]
    return merged(again), broken + [s for s in states if s.leaving in ("return", "exit")]


def _for(node: nodes.For, states: list[State], context: Context) -> list[State]:
    groups: dict[tuple[str, ...], list[State]] = {}
    for state in states:
        groups.setdefault(tuple(Expander(state, context).fields(node.words)), []).append(state)
    ends: list[State] = []
    for items, going in groups.items():
        for index, item in enumerate(items, 1):
            hurried = context.reading.commands > LOOP_COMMANDS and index < len(items)
            entering = [state.assign(node.name, UNKNOWN if hurried else item) for state in going]
            going, left = _after_round(context.walk(node.body, entering))
            ends = merged(ends + left)
            if hurried or not going:
                break
        ends += going
    return ends


def _while(node: nodes.While, states: list[State], context: Context) -> list[State]:
    ends: list[State] = []
    unsure_rounds = 0
    while states and unsure_rounds < _UNSURE_ROUNDS:
        hurried = context.reading.commands > LOOP_COMMANDS
        if hurried:
            states = [state.reading_from(UNKNOWN) for state in states]
        tried = context._replace(tested=True).walk(node.condition, states)
        passed, failed = split(tried)
        unsure_rounds += _UNSURE_ROUNDS if hurried else bool(passed and failed)
        again, left = _after_round(_branch(node.body, passed, context, not failed))
        ends = merged(ends + failed + left + _after_round([s for s in tried if s.leaving])[1])
        repeats = [s._replace(ok=True) for s in again] == [s._replace(ok=True) for s in states]
        states = again
        if repeats:
            break
    return [state if state.leaving else state._replace(ok=None) for state in ends + states]


def _arithmetic(node: nodes.Arithmetic, states: list[State], context: Context) -> list[State]:
    context.reading.count_command()
    context.reading.questions += 1
    expanders = [Expander(state, context) for state in states]
    for expander in expanders:
        expander.text([node])
    return [expander.state.ended(None) for expander in expanders]


WALKERS: dict[type, Callable[[Any, list[State], Context], list[State]]] = {
    nodes.If: _if,
    nodes.Case: _case,
    nodes.For: _for,
    nodes.While: _while,
    nodes.Arithmetic: _arithmetic,
    nodes.Condition: run_condition,
}
