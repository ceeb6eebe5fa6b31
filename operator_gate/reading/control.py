"""Conditionals and loops."""

from collections.abc import Callable
from typing import Any

from operator_gate.reading.conditions import run_condition
from operator_gate.reading.context import Context
from operator_gate.reading.expansion import Expander
from operator_gate.reading.state import State, by_success, merged
from operator_gate.shell import nodes
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, is_known
from operator_gate.world.globs import matches

LOOP_COMMANDS = 2_000  # once a loop has run this many, its other rounds are read as one
_COUNTED_ROUNDS = 16  # of a `while` that takes no input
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
        passed, states = by_success(tried)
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
    left = [s for s in states if s.leaving not in ("", "continue")]
    return merged(again), [
        s._replace(leaving=s.leaving.removeprefix("break").strip()) for s in left
    ]


def _in_loop(context: Context) -> Context:
    end = context.loops_end or context.reading.commands + LOOP_COMMANDS
    return context._replace(loops=context.loops + 1, loops_end=end)


def _for(node: nodes.For, states: list[State], context: Context) -> list[State]:
    groups: dict[tuple[str, ...], list[State]] = {}
    for state in states:
        groups.setdefault(tuple(Expander(state, context).fields(node.words)), []).append(state)
    context = _in_loop(context)
    ends: list[State] = []
    for items, going in groups.items():
        for index, item in enumerate(items, 1):
            hurried = context.reading.commands > context.loops_end and index < len(items)
            # With an empty list there is no round, so an item is never the empty one.
            value = UNKNOWN if hurried or item == MAYBE_EMPTY else item
            entering = [state.assign(node.name, value) for state in going]
            going, left = _after_round(context.walk(node.body, entering))
            ends = merged(ends + left)
            if hurried or not going:
                break
        ends += going
    return ends


def _while(node: nodes.While, states: list[State], context: Context) -> list[State]:
    context, first = _in_loop(context), states[0]
    ends: list[State] = []
    rounds = unsure_rounds = 0
    while states and unsure_rounds < _UNSURE_ROUNDS:
        rounds += 1
        counting = rounds > _COUNTED_ROUNDS and states[0].inputs == first.inputs
        hurried = counting or context.reading.commands > context.loops_end
        if hurried:
            states = [_much_later(state, first) for state in states]
        tried = context._replace(tested=True).walk(node.condition, states)
        passed, failed = by_success(tried)
        unsure_rounds += _UNSURE_ROUNDS if hurried else bool(passed and failed)
        again, left = _after_round(_branch(node.body, passed, context, not failed))
        again = context.walk(node.step, again) if node.step else again
        ends = merged(ends + failed + left + _after_round([s for s in tried if s.leaving])[1])
        repeats = [s._replace(ok=True) for s in again] == [s._replace(ok=True) for s in states]
        states = again
        if repeats:
            break
    return [state if state.leaving else state._replace(ok=None) for state in ends + states]


def _much_later(state: State, first: State) -> State:
    """Return the state after any number of rounds: what they have been changing is unknown."""
    changed = [name for name, now in state.variables.items() if first.variables.get(name) != now]
    state = state.restore(dict.fromkeys(changed, (UNKNOWN,)))
    return state._replace(inputs=dict.fromkeys(state.inputs, UNKNOWN))


def _arithmetic(node: nodes.Arithmetic, states: list[State], context: Context) -> list[State]:
    context.reading.questions += 1
    ends = []
    for state in states:
        context.reading.count_command()
        expander = Expander(state, context)
        result = expander.text([node])
        ends.append(expander.state.ended(result != "0" if is_known(result) else None))
    return ends


WALKERS: dict[type, Callable[[Any, list[State], Context], list[State]]] = {
    nodes.If: _if,
    nodes.Case: _case,
    nodes.For: _for,
    nodes.While: _while,
    nodes.Arithmetic: _arithmetic,
    nodes.Condition: run_condition,
}
