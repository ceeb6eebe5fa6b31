"""The methods that only work out text: of strings, encodings, dates and regular expressions."""

import base64
import re
import time
from collections.abc import Callable

from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.dotnet import Method, by_name
from operator_gate.programs.languages.powershell.operators import with_slashes_as_in
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Value,
    is_certain,
    joined,
    text,
    unknown,
)
from operator_gate.values import UNKNOWN, like

_ENCODINGS = {"unicode": "utf-16-le", "utf8": "utf-8", "ascii": "ascii"}
_DATE_FIELDS = {
    "yyyy": "%Y",
    "yy": "%y",
    "MM": "%m",
    "dd": "%d",
    "HH": "%H",
    "mm": "%M",
    "ss": "%S",
}
_NEED_NO_CERTAINTY = ("trim", "trimend", "trimstart", "tostring")


def call(target: str, name: str, arguments: list[Value]) -> Value:
    """Call one of `OF_STRINGS`."""
    if name in _NEED_NO_CERTAINTY or is_certain([target, *arguments]):
        return OF_STRINGS[name](target, *map(text, arguments))
    return unknown(target)


def _substring(value: str, start: str, length: str, *_: str) -> Value:
    if not (start.isdecimal() and (length or "0").isdecimal()) or len(start + length) > 12:
        return UNKNOWN
    return like(value, value[int(start) :][: int(length) if length else None])


def _replaced(value: str, old: str, new: str, *_: str) -> str:
    return joined(with_slashes_as_in(old, value).split(old or "\0"), new)


def _split(value: str, marks: str, *_: str) -> list[str]:
    """It cuts at the whole of `marks` or at each of them, depending on PowerShell's version."""
    whole = with_slashes_as_in(marks, value)
    if marks and marks not in whole:
        parts = re.split(f"[{re.escape(marks)}]", whole)
    else:
        parts = whole.split(marks or None)
    return [like(value, part) for part in parts]


def _same_kind(change: Callable[..., str]) -> Method:
    return lambda value, *given: type(value)(change(value, *given))


def _comparing(compare: Callable[[str, str], Value]) -> Method:
    def method(value: str, part: str, how: str, *_: str) -> Value:
        if how[:1].isdigit():  # a position to start from, or a comparison given by its number
            return UNKNOWN
        value, part = value.replace("\\", "/"), part.replace("\\", "/")
        is_folded = how.lower().endswith(("ignorecase", "true"))
        return compare(value.lower(), part.lower()) if is_folded else compare(value, part)

    return method


def formatted_now(session: Session, form: str) -> str:
    """A dated backup is a backup only if its name is known."""
    pieces = re.split(f"({'|'.join(_DATE_FIELDS)})", form)
    if not (
        session.world.is_live and pieces[1:] and re.fullmatch(r"[-_.T]*", "".join(pieces[::2]))
    ):
        return UNKNOWN
    return time.strftime("".join(_DATE_FIELDS.get(piece, piece) for piece in pieces))


def new_guid(session: Session, *_: Value) -> str:
    """Any name will do that is new each time, so that what is made under it stays known."""
    return f"{session.steps:08x}-0000-4000-8000-000000000000"


def _from_base64(session: Session, encoded: Value, *_: Value) -> Value:
    try:
        return base64.b64decode(text(encoded), validate=True)
    except ValueError:
        return unknown(encoded)


def _to_base64(session: Session, data: Value, *_: Value) -> Value:
    return base64.b64encode(data).decode() if isinstance(data, bytes) else unknown(data)


def _recoded(session: Session, encoding: Instance, value: Value, *_: Value) -> Value:
    """Turn bytes into text, or text into bytes."""
    if not (codec := _ENCODINGS.get(encoding.type)) or not is_certain(value):
        return unknown(value)
    if isinstance(value, bytes):
        return value.decode(codec, "replace")
    return value.encode(codec, "replace") if isinstance(value, str) else UNKNOWN


def _is_match(session: Session, subject: Value, pattern: Value, options: Value, *_: Value) -> Value:
    name = {"": "cmatch", "ignorecase": "match"}.get(text(options).lower())
    return operators.binary(name, text(subject), pattern) if name else UNKNOWN


OF_STRINGS = by_name({
    "trim": _same_kind(lambda value, marks, *_: value.strip(marks or None)),
    "trimend": _same_kind(lambda value, marks, *_: value.rstrip(marks or None)),
    "trimstart": _same_kind(lambda value, marks, *_: value.lstrip(marks or None)),
    "replace": _same_kind(_replaced),
    "tolower tolowerinvariant": _same_kind(lambda value, *_: value.lower()),
    "toupper toupperinvariant": _same_kind(lambda value, *_: value.upper()),
    "tostring": lambda value, *_: value,
    "substring": _substring,
    "split": _split,
    "startswith": _comparing(str.startswith),
    "endswith": _comparing(str.endswith),
    "contains": _comparing(str.__contains__),
    "equals": _comparing(str.__eq__),
    "indexof": _comparing(str.find),
    "lastindexof": _comparing(str.rfind),
    "hasflag": lambda flags, flag, *_: operators.binary("band", flags, flag),
})  # fmt: skip
OF_INSTANCES = by_name({"getbytes getstring": _recoded})
STATIC = by_name({
    "string::isnullorempty string::isnullorwhitespace": lambda _, v, *__: operators.unary("not", v),
    "string::format": lambda _, template, *values: operators.formatted(template, list(values)),
    "string::join": lambda _, mark, values, *__: operators.binary("join", values, mark),
    "string::equals": lambda _, value, *rest: call(text(value), "equals", list(rest)),
    "convert::frombase64string": _from_base64,
    "convert::tobase64string": _to_base64,
    "regex::escape": lambda _, value, *__: re.escape(text(value)),
    "regex::ismatch": _is_match,
    "now::tostring": lambda session, form, *_: formatted_now(session, text(form)),
    "guid::newguid path::getrandomfilename": new_guid,
})  # fmt: skip
