"""Lists, pipelines and subshells."""

from collections.abc import Callable
from typing import Any

from operator_gate.effects import Run, Step
from operator_gate.effects.files import MakeFolder
from operator_gate.effects.git import Keep
from operator_gate.reading.commands import run_redirected, run_simple
from operator_gate.reading.context import Context
from operator_gate.reading.following import run_subshell
from operator_gate.reading.state import State, by_success, merged
from operator_gate.shell import nodes
from operator_gate.shell.nodes import Node, plain_text

# What these read matters only if what they print does.
_FILTERS = frozenset(
    ("head", "tail", "grep", "egrep", "rg", "wc", "sort", "uniq", "cut", "tr", "cat", "jq", "ls")
)


def walk(node: Node, states: list[State], context: Context) -> list[State]:
    """Return the states that `node` may leave. Those that are on their way out pass it by."""
    going = [state for state in states if not state.leaving]
    if not going:
        return states
    walker = _WALKERS.get(type(node))
    if walker is None:
        from operator_gate.reading.control import WALKERS  # most commands need none of them

        walker = WALKERS[type(node)]
    return merged([*walker(node, going, context), *(state for state in states if state.leaving)])


def _block(node: nodes.Block, states: list[State], context: Context) -> list[State]:
    for command in node.commands:
        states = walk(command, states, context)
        if isinstance(command, nodes.Simple) and not context.tested:
            states = [_obeying_errexit(state) for state in states]
    return states


def _obeying_errexit(state: State) -> State:
    exits = state.ok is False and "errexit" in state.options and not state.leaving
    return state._replace(leaving="exit") if exits else state


def _and_or(node: nodes.AndOr, states: list[State], context: Context) -> list[State]:
    reading, tested = context.reading, context._replace(tested=True)
    start, questions = reading.world.mark(), reading.questions
    first_step, unsure_since = len(context.command.steps), None
    is_plain = not context.tested and all(operator == "&&" for operator, _ in node.rest)
    states = walk(node.first, states, tested)
    for operator, command in node.rest:
        passed, failed = by_success(states)
        taking, skipping = (passed, failed) if operator == "&&" else (failed, passed)
        # `git add -A && git commit` is taken to work, but what follows a test may be skipped.
        if taking and skipping and (operator == "||" or reading.questions > questions):
            unsure_since = unsure_since or reading.world.mark()
        undone = operator == "||" and reading.world.mark() != start
        inner = tested._replace(failed_since=start) if undone else tested
        left = [state for state in states if state.leaving]
        is_sure = is_plain and reading.questions == questions
        is_sure = is_sure and _only_makes_folders(context.command.steps[first_step:])
        taken = walk(command, merged(taking), inner)
        if operator == "&&" and _only_echoes(command):  # so `A && echo yes || B` is a plain choice
            taken = [state._replace(ok=True) for state in taken]
        if is_sure and any(not state.leaving for state in taken):
            # In `mkdir x && cd x; ...` the folder was made earlier, so the shell is in it.
            taken, skipping = [s._replace(ok=s.ok and None) for s in taken], []
        states = [*taken, *merged(skipping), *left]
    if unsure_since:
        reading.world.doubt(unsure_since)
    return states


def _only_echoes(command: Node) -> bool:
    if not isinstance(command, nodes.Simple) or command.redirects:
        return False
    return [plain_text(word) for word in command.words[:1]] == ["echo"]


def _only_makes_folders(steps: list[Step]) -> bool:
    return {type(step.effect) for step in steps} - {Run, Keep} == {MakeFolder}


def _not(node: nodes.Not, states: list[State], context: Context) -> list[State]:
    states = walk(node.body, states, context._replace(tested=True))
    return [s if s.ok is None or s.leaving else s._replace(ok=not s.ok) for s in states]


def _subshell(node: nodes.Subshell, states: list[State], context: Context) -> list[State]:
    inner = context.for_command(context.source)._replace(forks=context.forks + node.background)
    inner.command.is_detached = node.background
    ok, printed = run_subshell(node.body, states, inner)
    return [state.ended(node.background or ok, printed) for state in states]


def _pipeline(node: nodes.Pipeline, states: list[State], context: Context) -> list[State]:
    heard = [context.heard]
    for command in reversed(node.commands[1:]):
        heard.append(heard[-1] or not _only_filters(command))
    ok, printed = None, None
    for command in node.commands:
        stage = context._replace(heard=heard.pop(), forks=context.forks + 1)
        ok, printed = run_subshell(command, [s.reading_from(printed) for s in states], stage)
    return [state.ended(ok, printed or "") for state in states]


def _only_filters(command: Node) -> bool:
    if not isinstance(command, nodes.Simple) or not command.words:
        return False
    if any(redirect.descriptor != "2" for redirect in command.redirects):
        return False
    names = [plain_text(word) for word in command.words[:3]]
    if names[0] == "xargs":
        names = [name for name in names[1:] if name not in ("-0", "-r")]
    return bool(names) and names[0] in _FILTERS


def _function(node: nodes.Function, states: list[State], context: Context) -> list[State]:
    return [s._replace(functions={**s.functions, node.name: node.body}, ok=True) for s in states]


_WALKERS: dict[type, Callable[[Any, list[State], Context], list[State]]] = {
    nodes.Simple: run_simple,
    nodes.Redirected: run_redirected,
    nodes.Block: _block,
    nodes.AndOr: _and_or,
    nodes.Not: _not,
    nodes.Subshell: _subshell,
    nodes.Pipeline: _pipeline,
    nodes.Function: _function,
}
