"""Recognise PowerShell or cmd that a host has sent as a bash command."""

import re

from operator_gate import shell
from operator_gate.programs.languages.powershell.binding import signature_of
from operator_gate.programs.languages.powershell.syntax import PowerShellSyntaxError, nodes, parse

_CMDLET = (
    r"[A-Z][a-z]+(?:Each|To|From)?-[A-Z]\w+|(?i:gci|ri|iex|iwr|irm|(?:remove|format|clear)-[a-z]+)"
)
_ALIASES = ("rm", "rd", "rmdir", "del", "erase", "ls", "dir", "cp", "copy", "mv", "move")
_PARAMETERS = ("recurse", "force", "path", "literalpath", "destination", "fo", "whatif")
_WINDOWS_PATH = r"(?:\.\.?|~)\\\w"
_HABITS = (
    r"""(?m)(?:^|;)\s*& |@['"]\r?$|\b[A-Za-z]:\\|\w\\"|`[nrt"]\w*[^`]*"|\)\.[A-Z]|\$_\b|\$env:"""
    r"|\b(?:foreach|if|while|for|switch) ?\(|\| *(?:select|sort|where|%|\?) "
)
_CMD = (
    r"(?im)(?:^|[&|(])\s*@?(?:(?:rd|rmdir|del|erase|copy|move)\s(?:[^&|\n]*\s)?/[sqfy](?![\w.-])"
    r"|(?:robocopy|xcopy|reg|cmd)(?:\.exe)?\s[^&|\n]*\\\w"  # bash would drop the backslash
    r"|(?:del|erase)\s+[^\s-]|if\s+(?:not\s+)?exist\s|for\s+(?:/[dfrl]\s.*)?%%?\w\s+in\s*\()"
)


def is_only_valid_as_powershell(command: str) -> bool:
    """Tell a command that was meant for PowerShell from one that is merely broken bash."""
    try:
        shell.parse(command)
    except shell.ShellSyntaxError:
        return bool(re.search(_HABITS, command)) and _parsed(command) is not None
    return False


def other_language(command: str) -> str | None:
    if _is_powershell(command):
        return "powershell"
    return "cmd" if "<<" not in command and re.search(_CMD, _outside_quotes(command)) else None


def _outside_quotes(command: str) -> str:
    return re.sub(r"""'[^']*'|"[^"]*\"""", "x", command)


def _is_powershell(command: str) -> bool:
    script = _parsed(command)
    return script is not None and any(map(_is_only_powershell, nodes.descendants(script)))


def _parsed(command: str) -> nodes.ScriptBlock | None:
    try:
        return parse(command)
    except (PowerShellSyntaxError, RecursionError):
        return None


def _is_only_powershell(node: object) -> bool:
    if isinstance(node, nodes.Member):
        if isinstance(node.target, nodes.Group):
            return node.target.opening == "("
        return isinstance(node.target, nodes.TypeName) and node.arguments is not None
    if isinstance(node, nodes.Assign):
        return isinstance(node.target, nodes.Variable)
    if not (isinstance(node, nodes.Command) and isinstance(node.name, nodes.Constant)):
        return False
    name = str(node.name.value)
    if name.lower() in ("del", "rd") and not node.arguments:  # its paths are piped in
        return True
    if name in ("%", "?"):
        return any(isinstance(argument.value, nodes.ScriptBlock) for argument in node.arguments)
    if name.lower() in _ALIASES:
        return "$env:" in node.text or any(
            argument.parameter.lower() in _PARAMETERS or re.match(_WINDOWS_PATH, argument.text)
            for argument in node.arguments
        )
    return bool(re.fullmatch(_CMDLET, name) or ("-" in name and signature_of(name.lower())))
