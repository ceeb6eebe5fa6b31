"""A host's payload: read within limits, and taken apart without trusting its shape."""

import json
import sys
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from strata.errors import StrataError
from strata.record import Json
from strata_hooks.warm.client import MAX_BYTES

MAX_DEPTH = 100


class Delivery(NamedTuple):
    """How an event arrived: the only thing in which a warm call differs from a cold one."""

    payload: bytes | None = None  # None while it is still on stdin
    attempt: str = ""  # its name, if this process is a warm worker
    lost: str = ""  # the attempt of a worker that was given this event, and never answered
    relayed: bool = False  # it came as an MCP call, which does not carry the caller's environment


ON_STDIN = Delivery()


def unreadable(cause: str) -> StrataError:
    return StrataError(
        "bad_payload",
        f"The hook's input {cause}. Send the call again, smaller or simpler if it was large; "
        "if every call fails, the owner should run `strata doctor`.",
    )


def read_payload(delivery: Delivery) -> Json:
    raw = sys.stdin.buffer.read(MAX_BYTES + 1) if delivery.payload is None else delivery.payload
    if len(raw) > MAX_BYTES:
        raise unreadable(f"is larger than {MAX_BYTES >> 20} MB")
    if not raw.strip():
        raise unreadable("is empty")
    return as_object(raw)


def as_object(value: object) -> Json:
    """Return a JSON object that may have come as text, as some hosts send a tool's input."""
    if isinstance(value, str | bytes):
        try:
            value = json.loads(value)
        except RecursionError:
            raise unreadable(f"nests more than {MAX_DEPTH} deep") from None
        except ValueError as error:
            raise unreadable(f"is not JSON ({error})") from None
        _check_depth(value)
    if not isinstance(value, dict):
        raise unreadable("is not a JSON object")
    return value


def tool_input(sent: object) -> Json:
    """Return a tool's fields. Some hosts send a patch as bare text."""
    is_patch = isinstance(sent, str) and sent.lstrip().startswith("*** Begin Patch")
    return {"input": sent} if is_patch else as_object(sent)


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        holders = [node for node in level if isinstance(node, dict | list)]
        if not holders:
            return
        level = [
            child
            for node in holders
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    raise unreadable(f"nests more than {MAX_DEPTH} deep")


def need(fields: Mapping[str, Any], *keys: str) -> str:
    """Return the text under the first of `keys` that is present."""
    for key in keys:
        value = fields.get(key)
        if isinstance(value, str):
            return value
        if value is not None:
            raise unreadable(f"has a `{key}` that is not text")
    raise unreadable(f"has no `{keys[0]}`")


def text(fields: Mapping[str, Any], *keys: str) -> str:
    """Return the first text under `keys`, or nothing."""
    return next((value for key in keys if isinstance(value := fields.get(key), str) and value), "")


def part(fields: Mapping[str, Any], *path: str) -> Json:
    """Return the object at `path`, or an empty one."""
    node: object = fields
    for key in path:
        node = node.get(key) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else {}


def objects(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def prose(content: object) -> str:
    """Return the text of a message's content: a string, or a list of blocks."""
    if isinstance(content, str):
        return content
    return "\n".join(filter(None, (text(block, "text") for block in objects(content))))


def number_after(label: str, output: str) -> int | None:
    """Return the number that follows the last `label`: hosts put exit codes in prose."""
    _, found, rest = output.rpartition(label)
    digits = "".join(takewhile(str.isdecimal, rest[:5].lstrip()))
    return int(digits) if found and digits else None
