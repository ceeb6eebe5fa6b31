"""Check a call's arguments against its tool's schema, and say how a wrong call should read."""

import json
from typing import Any

from strata.errors import StrataError
from strata.record import Json
from strata.secrets import mask
from strata.text import shorten
from strata_cli.mcp.tools import Tool

# A schema's type: what it is in Python, and how to ask for it.
_TYPES = {
    "string": (str, "a string"),
    "boolean": (bool, "true or false"),
    "integer": (int, "a whole number"),
    "object": (dict, "an object"),
    "array": (list, "a JSON array"),
}
_LARGEST = 2**31


def checked_arguments(tool: Tool, arguments: Any) -> Json:
    """Return the arguments that were given. Some models send null or "" for all the others."""
    if not isinstance(arguments, dict | None):
        raise refusal(tool, "The arguments must be an object.")
    given = {name: value for name, value in (arguments or {}).items() if value not in (None, "")}
    for name in given:
        if name not in tool.properties:
            known = ", ".join(tool.properties)
            raise refusal(tool, f"There is no argument {quoted(name)}. There are: {known}.")
    for name in tool.required:
        if name not in given:
            raise refusal(tool, f"`{name}` is required.")
    return {name: _checked(tool, name, tool.properties[name], given[name]) for name in given}


def refusal(tool: Tool, problem: str) -> StrataError:
    return StrataError("bad_arguments", f"{problem} For example: {tool.name} {tool.example}")


def quoted(name: str) -> str:
    return repr(shorten(mask(name[:1000]), 60))


def _checked(tool: Tool, name: str, schema: Json, value: Any) -> Any:
    wanted, wording = _TYPES[schema["type"]]
    if isinstance(value, str) and wanted is not str:
        value = _decoded(value)
    if type(value) is not wanted:
        raise refusal(tool, f"`{name}` must be {wording}.")
    if "enum" in schema and value not in schema["enum"]:
        raise refusal(tool, f"`{name}` must be one of {', '.join(schema['enum'])}.")
    if isinstance(value, int) and not 0 <= value < _LARGEST:
        raise refusal(tool, f"`{name}` must be from 0 to {_LARGEST - 1:,}.")
    if isinstance(value, str) and value.encode(errors="replace").decode() != value:
        raise refusal(tool, f"`{name}` holds a lone surrogate, which is not text. Leave it out.")
    if isinstance(value, list):
        return [_checked(tool, f"{name}[{n}]", schema["items"], one) for n, one in enumerate(value)]
    return value


def _decoded(value: str) -> Any:
    """Models often send a list, a number or a boolean as a string of its JSON."""
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value
