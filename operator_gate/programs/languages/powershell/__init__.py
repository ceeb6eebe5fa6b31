"""PowerShell: parse a script, and follow it without running it.

`syntax/` makes the tree. `interpreter.py` follows its statements and `commands.py` its pipelines,
handing each cmdlet to `cmdlets/` and each property or method to `members.py` and `dotnet/`.
"""

from operator_gate.programs.invocation import Follow, Invocation, Meaning, Prints
from operator_gate.programs.languages.powershell.interpreter import Interpreter
from operator_gate.programs.languages.powershell.values import Value, as_lines


def read(follow: Follow, call: Invocation) -> Meaning:
    printed: list[Value] = []
    Interpreter(follow, call).run_main(follow, printed if call.heard else None)
    return [Prints(as_lines(printed))]
