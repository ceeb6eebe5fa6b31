"""PowerShell's grammar: from text to the tree in `nodes.py`.

PowerShell reads a token differently in an expression and in a command's arguments, so there is no
separate tokenizer. Each class adds a level to the one before: scanner, expressions, commands,
statements.
"""

from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.syntax.scanner import PowerShellSyntaxError
from operator_gate.programs.languages.powershell.syntax.statements import StatementParser

__all__ = ["PowerShellSyntaxError", "parse"]


def parse(code: str) -> ScriptBlock:
    parser = StatementParser(code.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    script = parser.script_body()
    if not parser.at_end():
        parser.fail("a statement")
    return script
