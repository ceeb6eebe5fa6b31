"""printf."""

import re
from collections.abc import Sequence

from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints, Program
from operator_gate.shell import quote
from operator_gate.shell.escapes import unescape
from operator_gate.values import MAX_VALUE, UNKNOWN, joined


def formatted(args: Sequence[str]) -> str:
    """Fill in the format, as often as the arguments need. Only plain conversions are known."""
    form, *values = args[args[:1] == ("--",) :] or ("",)
    parts = re.split(r"(%[-+ #0-9.*]{0,20}[a-zA-Z%])", form)
    takes = sum(conversion != "%%" for conversion in parts[1::2])
    rounds = -(-len(values) // takes) if takes and values else 1
    if rounds * len(form) > MAX_VALUE:
        return UNKNOWN
    waiting, texts = iter(values), []
    for _ in range(rounds):
        for index, part in enumerate(parts):
            if index % 2 == 0:
                texts.append(unescape(part))
            else:
                texts.append("%" if part == "%%" else _converted(part, next(waiting, "")))
    return joined(texts)


def _converted(conversion: str, value: str) -> str:
    if conversion in ("%s", "%d", "%i"):
        return value
    if conversion == "%b":
        return unescape(value, echo=True)
    return {"%q": quote(value), "%c": value[:1]}.get(conversion, UNKNOWN)


def _printf(call: Invocation) -> Meaning:
    return [LOOKS, Prints(formatted(call.args))] if call.heard else [LOOKS]


PROGRAMS: dict[str, Program] = {"printf": _printf}
