"""Answer MCP's messages. A tool's code is imported by its first call, so that start-up is quick."""

import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from strata.errors import StrataError
from strata.record import Json
from strata_cli.mcp.arguments import checked_arguments, quoted
from strata_cli.mcp.tools import INSTRUCTIONS, OTHER_NAMES, TOOLS, Tool

if TYPE_CHECKING:
    from strata_cli.mcp.handlers import Handlers

VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
PARSE_ERROR, INVALID_REQUEST, UNKNOWN_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602

encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Server:
    def __init__(self) -> None:
        self._client = ""
        self._handlers: Handlers | None = None
        self._methods: dict[str, Callable[[Json], Json]] = {
            "initialize": self._initialize,
            "ping": lambda _: {},
            "tools/list": lambda _: {"tools": [tool.listing() for tool in TOOLS.values()]},
            "tools/call": self._call,
        }

    def answer(self, message: Any) -> Json | None:
        """Return the reply to a message, or None if it wants none."""
        fields = message if isinstance(message, dict) else {}
        method, params = fields.get("method"), fields.get("params")
        id_ = fields.get("id") if type(fields.get("id")) in (str, int) else None
        is_notice = isinstance(method, str) and "id" not in fields
        if is_notice or (method is None and ("result" in fields or "error" in fields)):
            return None
        if id_ is None or not isinstance(method, str):
            advice = "Send an object with a method, and an id that is a string or an integer."
            return error_reply(id_, INVALID_REQUEST, advice)
        # This is also how a client that opens with server/discover learns to send initialize.
        if method not in self._methods:
            advice = f"Unknown method {quoted(method)}. Use {', '.join(self._methods)}."
            return error_reply(id_, UNKNOWN_METHOD, advice)
        if not isinstance(params, dict | None):
            return error_reply(id_, INVALID_PARAMS, "Send params as an object.")
        return {"jsonrpc": "2.0", "id": id_, "result": self._methods[method](params or {})}

    def _initialize(self, params: Json) -> Json:
        from strata import __version__

        client, asked = params.get("clientInfo"), params.get("protocolVersion")
        self._client = str(client.get("name", "")) if isinstance(client, dict) else ""
        return {
            "protocolVersion": asked if asked in VERSIONS else VERSIONS[-1],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "strata", "version": __version__},
            "instructions": INSTRUCTIONS,
        }

    def _call(self, params: Json) -> Json:
        try:
            tool = _tool(params.get("name"))
            return _result(self._run(tool, checked_arguments(tool, params.get("arguments"))))
        except StrataError as error:
            refusal = error
        except OSError as error:
            advice = "Ask the owner to run `strata doctor`, then call again."
            refusal = StrataError("os_error", f"{error.strerror or error}. {advice}")
        except Exception as error:  # one call's fault must not end the session's other tools
            sys.excepthook(type(error), error, error.__traceback__)  # for the host's log
            advice = "Try other arguments, or ask the owner to run `strata doctor`."
            refusal = StrataError("internal", f"Strata failed ({type(error).__name__}). {advice}")
        return _result(refusal.to_json(), is_error=True)

    def _run(self, tool: Tool, arguments: Json) -> Json:
        if self._handlers is None:
            from strata_cli.mcp.handlers import Handlers

            self._handlers = Handlers(self._client)
        return self._handlers.run(tool.name, arguments)


def _tool(name: object) -> Tool:
    if isinstance(name, str) and (tool := TOOLS.get(OTHER_NAMES.get(name, name))):
        return tool
    raise StrataError("unknown_tool", f"There is no such tool. Call one of {', '.join(TOOLS)}.")


def _result(data: Json, is_error: bool = False) -> Json:
    content = [{"type": "text", "text": encode(data)}]
    return {"content": content, "structuredContent": data, "isError": is_error}


def error_reply(id_: str | int | None, code: int, message: str) -> Json:
    return {"jsonrpc": "2.0", "id": id_, "error": {"code": code, "message": message}}
