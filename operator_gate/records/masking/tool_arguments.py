"""Find the secrets in a tool's arguments, and what a browser types into a password field."""

import re
from collections.abc import Mapping

from operator_gate.call import Mcp
from operator_gate.programs.credentials import names_a_program
from operator_gate.records.masking.bash import trace_bash
from operator_gate.records.masking.tracing import LONGEST_COMMAND, Trace, under_name
from strata.secret_names import secrecy

_TYPING = ("type", "fill", "input", "keys", "form", "login", "computer")
_KEEPING = ("secret", "password", "credential", "vault")
_TYPED = ("text", "value", "keys", "input", "plaintext", "data")
_LABELS = (
    "passw", "card number", "cvv", "cvc", "kennwort", "mot de passe", "contraseña", "senha",
    "wachtwoord", "hasło", "пароль", "密码", "パスワード", "비밀번호",
)  # fmt: skip
_DESCRIBING = ("element", "name", "selector", "label", "field", "placeholder", "description")


def trace_tool(action: Mcp, trace: Trace) -> None:
    _walk(action.arguments, action.tool.lower(), trace)


def _walk(arguments: object, tool: str, trace: Trace) -> None:
    if isinstance(arguments, list):
        if arguments and all(isinstance(word, str) for word in arguments):
            trace.run(arguments)  # it may be a command
        for inner in arguments:
            _walk(inner, tool, trace)
    if not isinstance(arguments, Mapping):
        return
    holds_secret = _holds_a_secret(arguments, tool)
    for name, value in arguments.items():
        if not isinstance(value, str):
            _walk(value, tool, trace)
        elif holds_secret and name in _TYPED:
            trace.add([value])
        else:
            trace.add(under_name(name, value))
            trace.search(value[:LONGEST_COMMAND])
            if " " in value and names_a_program(value):
                trace_bash(value[:LONGEST_COMMAND], trace, depth=1)


def _holds_a_secret(arguments: Mapping[str, object], tool: str) -> bool:
    labels = [str(arguments[name]) for name in (*_DESCRIBING, "key", "type") if name in arguments]
    # A field that is named only by a number or by its place may be a password field.
    is_unnamed = not any(name in arguments for name in _DESCRIBING)
    return (
        any(word in tool for word in _KEEPING)
        or (is_unnamed and any(word in tool for word in _TYPING))
        or any(map(_labels_a_secret, labels))
    )


def _labels_a_secret(label: str) -> bool:
    label = label[:200]
    return any(map(secrecy, re.findall(r"\w+", label))) or any(w in label.lower() for w in _LABELS)
