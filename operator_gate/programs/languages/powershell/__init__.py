"""PowerShell: parse a script, and follow it without running it.

`syntax/` makes the tree. Each class that follows it adds a level to the one before: `session.py`
has the variables, `blocks.py` the calls, `pipelines.py` the commands, and `interpreter.py` the
statements and expressions. A cmdlet goes to `cmdlets/`, and a property or a method to `members.py`
and `dotnet/`.
"""

from operator_gate.programs.invocation import Follow, Invocation, Meaning, Prints
from operator_gate.programs.languages.powershell.interpreter import Interpreter
from operator_gate.programs.languages.powershell.values import Value, as_lines


def read(follow: Follow, call: Invocation) -> Meaning:
    printed: list[Value] = []
    interpreter, out = Interpreter(follow, call), printed if call.heard else None
    interpreter.run_outermost(lambda: interpreter.run_main(follow, out))
    return [Prints(as_lines(printed))]
