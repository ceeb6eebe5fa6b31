"""What a shell remembers between commands.

A state is never changed in place. Where a command may go either way the reader goes on with
several states, which is how a variable or the working folder can be one of several values.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from operator_gate.reading.tables import updated
from operator_gate.shell.nodes import Node
from operator_gate.values import FETCHED, MAYBE_EMPTY, UNKNOWN, joined
from operator_gate.world.drives import drive_of, windows_folders_in, windows_variables
from strata.system import IS_WINDOWS

MAX_STATES = 8
KEYS = "[keys]"  # after an array's name, names the list of its subscripts that are not numbers
Values = tuple[str, ...]  # an array's elements; a plain variable has one, and an unset one none


class State(NamedTuple):
    cwd: str
    variables: Mapping[str, Values]
    exported: Mapping[str, None] = {}
    args: Values = ("sh",)  # from $0
    functions: Mapping[str, Node] = {}
    shadowed: Mapping[str, Values | None] = {}  # what the running function's locals hide
    traps: Mapping[str, str] = {}
    options: frozenset[str] = frozenset()
    folders: Values = ()  # pushd's stack
    inputs: Mapping[str, str] = {}  # the text waiting on each descriptor
    output: str = ""  # printed so far, if anything listens
    ok: bool | None = True  # whether the last command succeeded
    leaving: str = ""  # "break", "continue", "return" or "exit"; `continue 2` is "break continue"

    def value(self, name: str) -> str:
        return next(iter(self.variables.get(name, (MAYBE_EMPTY,))), "")

    def assign(self, name: str, *values: str) -> "State":
        variables = updated(self.variables, {name: values})
        return self._replace(variables=variables)

    def restore(self, earlier: Mapping[str, Values | None]) -> "State":
        merged = {**self.variables, **earlier}
        return self._replace(variables={name: v for name, v in merged.items() if v is not None})

    def export(self, values: Mapping[str, str]) -> "State":
        variables = updated(self.variables, {name: (value,) for name, value in values.items()})
        return self._replace(variables=variables).exporting(values)

    def exporting(self, names: Iterable[str]) -> "State":
        return self._replace(exported=updated(self.exported, dict.fromkeys(names)))

    def environment(self) -> dict[str, str]:
        return {name: self.value(name) for name in self.exported if self.variables.get(name)}

    def reading_from(self, stdin: str | None) -> "State":
        return self if stdin is None else self._replace(inputs={**self.inputs, "0": stdin})

    def returned(self, args: Values) -> "State":
        """Come back to the caller's arguments. Only `exit` outlasts a function or sourced file."""
        return self._replace(args=args, leaving="exit" if self.leaving == "exit" else "")

    def ended(self, ok: bool | None, printed: str = "") -> "State":
        return self._replace(ok=ok, output=joined((self.output, printed)))


def new_shell(cwd: str, home: str, script: str = "") -> State:
    variables: dict[str, Values] = {"HOME": (home,), "IFS": (" \t\n",)}
    if os.path.dirname(home) in ("/home", "/Users"):
        variables["USER"] = variables["LOGNAME"] = (os.path.basename(home),)
    if drive_of(cwd) and (IS_WINDOWS or drive_of(home)):  # Git Bash has Windows' variables
        variables |= {name: (value,) for name, value in windows_variables(home, {}).items()}
    else:
        variables |= {name: (value,) for name, value in windows_folders_in(script, home).items()}
    return State(cwd, variables, {"HOME": None})


def agreed(texts: Iterable[str]) -> str:
    """Return the one value that they all are, or else an unknown value."""
    distinct = set(texts)
    if len(distinct) == 1:
        return distinct.pop()
    return FETCHED if any(FETCHED in text for text in distinct) else UNKNOWN


def outcome(states: Sequence[State]) -> tuple[bool | None, str]:
    """Return whether a finished shell succeeded, and what it printed if all went well."""
    results = {state.ok for state in states}
    well = [state for state in states if state.ok is not False] or states
    return results.pop() if len(results) == 1 else None, agreed(state.output for state in well)


def merged(states: list[State]) -> list[State]:
    """Drop repeats. Past MAX_STATES, what the states disagree on becomes unknown."""
    if len(states) < 2:
        return states
    distinct: list[State] = []
    for state in states:
        for index, other in enumerate(distinct):
            if state._replace(ok=other.ok) == other:
                distinct[index] = other if state.ok == other.ok else other._replace(ok=None)
                break
        else:
            distinct.append(state)
    for keeps_folder in (True, False):
        if len(distinct) > MAX_STATES:
            groups: dict[object, list[State]] = {}
            for state in distinct:
                groups.setdefault((state.leaving, keeps_folder and state.cwd), []).append(state)
            distinct = [_blurred(group) for group in groups.values()]
    return distinct


def _blurred(states: list[State]) -> State:
    first = states[0]
    variables = dict(first.variables)
    for other in states[1:]:
        for name, values in other.variables.items():
            if variables.setdefault(name, values) != values:
                variables[name] = (UNKNOWN,)
    ok, output = outcome(states)
    return first._replace(
        cwd=agreed(state.cwd for state in states),
        variables=variables,
        functions={name: body for state in states for name, body in state.functions.items()},
        traps={signal: code for state in states for signal, code in state.traps.items()},
        ok=ok,
        output=output,
    )


def by_success(states: list[State]) -> tuple[list[State], list[State]]:
    """Return the states in which the last command succeeded, and those in which it failed."""
    return (
        [s._replace(ok=True) for s in states if s.ok is not False and not s.leaving],
        [s._replace(ok=False) for s in states if s.ok is not True and not s.leaving],
    )
