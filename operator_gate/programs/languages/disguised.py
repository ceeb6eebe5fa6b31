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
_HERE_STRING = r"""\s*@['"]\r?\n"""
_RELATIVE_PATH = r"(?:\.\.?|~)\\[\w.]"  # as in `.\notes`, where bash would drop the backslash
# What PowerShell's users write that may be a syntax error to bash.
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
    if not (script := _parsed(command)):
        return False
    found = list(nodes.descendants(script))
    if any(map(_is_only_powershell, found)) or re.match(_HERE_STRING, command):
        return True
    # Whoever escapes with a backslash writes for bash, perhaps to hand PowerShell a script.
    return not re.search(r'\\["$]', command) and any(map(_is_spelled_for_windows, found))


def _is_spelled_for_windows(node: object) -> bool:
    if isinstance(node, nodes.Command | nodes.Argument):
        return bool(re.match(_RELATIVE_PATH, node.text))
    return isinstance(node, nodes.Variable) and node.name.startswith("env:")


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
        parameters = (argument.parameter.lower() for argument in node.arguments)
        return "$env:" in node.text or any(parameter in _PARAMETERS for parameter in parameters)
    return bool(re.fullmatch(_CMDLET, name) or ("-" in name and signature_of(name.lower())))
