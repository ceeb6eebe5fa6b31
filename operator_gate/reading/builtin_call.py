"""What the reader of a shell builtin is given."""

from collections.abc import Callable
from typing import NamedTuple

from operator_gate.reading.context import Context
from operator_gate.reading.state import State, Values
from operator_gate.shell.nodes import Simple


class Builtin(NamedTuple):
    name: str
    args: Values
    state: State
    context: Context
    node: Simple  # the command as it was written
    call_past_functions: Callable[[Values, State, Context], list[State]]

    def operands(self) -> Values:
        args = self.args
        while args and args[0].startswith("-") and args[0] != "-":
            option, args = args[0], args[1:]
            if option == "--":
                break
        return args
