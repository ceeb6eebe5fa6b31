"""JSON-RPC's errors, and the shapes of MCP's results."""

import json
from collections.abc import Mapping
from typing import Any

from strata.record import Json

PARSE_ERROR, INVALID_REQUEST, UNKNOWN_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
INTERNAL_ERROR, UNSUPPORTED_VERSION = -32603, -32022

Id = str | int

encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class ProtocolError(Exception):
    """A request that the client got wrong. A call that the model got wrong is a tool's result."""

    def __init__(self, code: int, message: str, **data: Any) -> None:
        super().__init__(message)
        self.error = {"code": code, "message": message} | ({"data": data} if data else {})

    def reply(self, id_: Id | None) -> Json:
        return {"jsonrpc": "2.0", "id": id_, "error": self.error}


def id_in(fields: Json, key: str) -> Id | None:
    value = fields.get(key)
    return value if type(value) in (str, int) else None


def tool_result(data: Mapping[str, Any], is_error: bool = False) -> Json:
    return text_result(encode(data), is_error) | {"structuredContent": data}


def text_result(text: str, is_error: bool = False) -> Json:
    return {"content": [{"type": "text", "text": text}], "isError": is_error}
