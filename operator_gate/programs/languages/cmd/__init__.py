"""The Windows command prompt and its batch files: parse a line, and follow it unrun."""

from operator_gate.programs.invocation import Follow, Invocation, Meaning, Prints
from operator_gate.programs.languages.cmd.interpreter import Interpreter
from operator_gate.values import joined


def read(follow: Follow, call: Invocation) -> Meaning:
    interpreter = Interpreter(follow, call)
    interpreter.run_outermost(lambda: interpreter.run_script(follow.code, follow.args))
    return [Prints(joined(interpreter.printed or []))]
