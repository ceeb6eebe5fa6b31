"""Backslash escapes, as in `$'...'`, `printf` and `echo -e`."""

import re

from operator_gate.values import literal

_LETTERS = dict(zip("abeEfnrtv\\'\"?", "\a\b\x1b\x1b\f\n\r\t\v\\'\"?", strict=True))
_OTHERS = r"|x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U[0-9a-fA-F]{1,8}|.)"


def unescape(text: str, *, echo: bool = False) -> str:
    """With `echo`, an octal escape may have a leading zero besides its three digits."""
    if "\\" not in text:
        return text
    octal = "0?[0-7]{1,3}" if echo else "[0-7]{1,3}"
    return re.sub(rf"\\({octal}{_OTHERS}", _character, text)


def _character(match: re.Match[str]) -> str:
    escape = match[1]
    if escape[0] in "01234567":
        return chr(int(escape, 8) % 256)
    if len(escape) > 1:
        return literal(chr(min(int(escape[1:], 16), 0x10FFFF)))
    return _LETTERS.get(escape, match[0])
