"""Answer MCP's messages. A tool's code is imported by its first call, so that start-up is quick.

Up to revision 2025-11-25, a client says who it is once, in `initialize`. From 2026-07-28 there is
no handshake, and every request says so in its `_meta`.
"""

import os
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from strata import __version__
from strata.errors import StrataError
from strata.record import Json
from strata.store import store_path
from strata_cli.mcp import wire
from strata_cli.mcp.arguments import checked_arguments, quoted
from strata_cli.mcp.requests import Request, Running
from strata_cli.mcp.roots import AskedRoots, folder_among
from strata_cli.mcp.tools import INSTRUCTIONS, OTHER_NAMES, TOOLS, Caller
from strata_cli.mcp.wire import ProtocolError
from strata_hooks.payload import part, text
from strata_hooks.warm.relay import HOOK_TOOL, relay

HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
STATELESS_VERSIONS = ("2026-07-28",)
VERSIONS = (*HANDSHAKE_VERSIONS, *STATELESS_VERSIONS)

_META = "io.modelcontextprotocol/"
_SERVER = {"name": "strata", "version": __version__}
_ABOUT = {"capabilities": {"tools": {}, "prompts": {}}, "instructions": INSTRUCTIONS}
_CACHEABLE = ("server/discover", "tools/list", "prompts/list")
_ASK_FOR_ROOTS = {
    "resultType": "input_required",
    "inputRequests": {"roots": {"method": "roots/list"}},
}

Reply = Callable[[Json | None], None]


class Client(NamedTuple):
    name: str = ""
    has_roots: bool = False
    is_stateless: bool = False


class Later(NamedTuple):
    """A result that takes time, and what working it out does with the memory."""

    work: Callable[[Request], Json]
    reads: bool = False
    changes: bool = False


class Server:
    def __init__(self, send: Callable[[Json], None]) -> None:
        self._client = Client()
        # Where a host does not name its session, this server's life stands for one.
        self._session = f"mcp-{os.urandom(4).hex()}"
        self._roots = AskedRoots(send)
        self._running = Running()
        self._methods: dict[str, Callable[[Json, Client], Json | Later]] = {
            "initialize": self._initialize,
            "server/discover": lambda *_: {"supportedVersions": VERSIONS, **_ABOUT},
            "ping": lambda *_: {},
            "tools/list": lambda *_: {"tools": [tool.listing() for tool in TOOLS.values()]},
            "tools/call": self._call,
            "prompts/list": lambda *_: Later(lambda _: {"prompts": _prompts()}),
            "prompts/get": self._prompt,
        }

    def take(self, message: Any, reply: Reply) -> None:
        """Call `reply` once, now or later, with the answer or with None if none is wanted."""
        fields = message if isinstance(message, dict) else {}
        method, id_ = fields.get("method"), wire.id_in(fields, "id")
        if isinstance(method, str) and "id" not in fields:
            self._notice(method, part(fields, "params"))
            reply(None)
        elif method is None and ("result" in fields or "error" in fields):
            self._roots.take(fields)
            reply(None)
        elif id_ is None or not isinstance(method, str):
            advice = "Send an object with a method, and an id that is a string or an integer."
            reply(ProtocolError(wire.INVALID_REQUEST, advice).reply(id_))
        else:
            try:
                self._answer(id_, method, fields.get("params"), reply)
            except ProtocolError as error:
                reply(error.reply(id_))

    def finish(self) -> None:
        """Answer what is still running. The client will send nothing more."""
        self._roots.stop_waiting()
        self._running.finish()

    def _notice(self, method: str, params: Json) -> None:
        if method == "notifications/cancelled":
            self._running.cancel(wire.id_in(params, "requestId"))
        elif self._client.has_roots and method == "notifications/initialized":
            self._roots.ask_once()
        elif self._client.has_roots and method == "notifications/roots/list_changed":
            self._roots.ask()

    def _answer(self, id_: wire.Id, method: str, params: object, reply: Reply) -> None:
        if method not in self._methods:
            advice = f"Unknown method {quoted(method)}. Use {', '.join(self._methods)}."
            raise ProtocolError(wire.UNKNOWN_METHOD, advice)
        if not isinstance(params, dict | None):
            raise ProtocolError(wire.INVALID_PARAMS, "Send params as an object.")
        client = _client_in(part(params or {}, "_meta")) or self._client
        stamp = _stamp(method) if client.is_stateless or method == "server/discover" else {}
        result = self._methods[method](params or {}, client)
        if not isinstance(result, Later):
            reply({"jsonrpc": "2.0", "id": id_, "result": stamp | result})
            return

        def work() -> Json:
            try:
                return {"jsonrpc": "2.0", "id": id_, "result": stamp | result.work(request)}
            except ProtocolError as error:
                return error.reply(id_)
            except Exception as error:  # one request's fault must not end the session's others
                sys.excepthook(type(error), error, error.__traceback__)  # for the host's log
                why = f"Strata failed ({type(error).__name__}). Run `strata doctor`."
                return ProtocolError(wire.INTERNAL_ERROR, why).reply(id_)

        request = Request(id_)
        self._running.start(request, work, reply, reads=result.reads, changes=result.changes)

    def _initialize(self, params: Json, _: Client) -> Json:
        asked, has_roots = params.get("protocolVersion"), "roots" in part(params, "capabilities")
        self._client = Client(text(part(params, "clientInfo"), "name"), has_roots)
        version = asked if asked in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[-1]
        return {"protocolVersion": version, "serverInfo": _SERVER, **_ABOUT}

    def _call(self, params: Json, client: Client) -> Json | Later:
        name = text(params, "name")
        if name == HOOK_TOOL:
            return Later(lambda _: wire.text_result(relay(part(params, "arguments"), store_path())))
        if not (tool := TOOLS.get(OTHER_NAMES.get(name, name))):
            advice = f"Unknown tool {quoted(name)}. Call one of {', '.join(TOOLS)}."
            raise ProtocolError(wire.INVALID_PARAMS, advice)
        try:
            arguments = checked_arguments(tool, params.get("arguments"))
        except StrataError as error:
            return wire.tool_result(error.to_json(), is_error=True)
        if not (caller := self._caller(params, client)):
            return _ASK_FOR_ROOTS

        def work(request: Request) -> Json:
            from strata_cli.mcp.handlers import call, call_apart

            if tool.open_world:
                return call_apart(tool.name, arguments, caller(), request)
            return call(tool.name, arguments, caller())

        return Later(work, reads=True, changes=tool.effect != "reads" and not tool.open_world)

    def _prompt(self, params: Json, client: Client) -> Json | Later:
        if not (caller := self._caller(params, client)):
            return _ASK_FOR_ROOTS

        def work(_: Request) -> Json:
            from strata_cli.mcp.handlers import prompt

            return prompt(text(params, "name"), part(params, "arguments"), caller())

        return Later(work, reads=True)

    def _caller(self, params: Json, client: Client) -> Callable[[], Caller] | None:
        """Return what tells who calls and from where, or None if the roots must be asked for."""
        meta = part(params, "_meta")
        inherited = client.name == "claude-code" and os.environ.get("CLAUDE_CODE_SESSION_ID")
        session = text(meta, "sessionId") or inherited or self._session
        caller = Caller(client.name, session, None, text(meta, "claudecode/toolUseId"))
        if not client.has_roots:
            return lambda: caller
        if not client.is_stateless:
            self._roots.ask_once()
            return lambda: caller._replace(folder=self._roots.folder())
        if "inputResponses" not in params:
            return None
        return lambda: caller._replace(folder=folder_among(part(params, "inputResponses", "roots")))


def _client_in(meta: Json) -> Client | None:
    version = meta.get(f"{_META}protocolVersion")
    if version is None or version in HANDSHAKE_VERSIONS:
        return None
    if version not in STATELESS_VERSIONS:
        why = f"Unsupported protocol version. Use one of {', '.join(VERSIONS)}."
        raise ProtocolError(wire.UNSUPPORTED_VERSION, why, supported=VERSIONS, requested=version)
    name = text(part(meta, f"{_META}clientInfo"), "name")
    return Client(name, "roots" in part(meta, f"{_META}clientCapabilities"), is_stateless=True)


def _stamp(method: str) -> Json:
    """Return the fields that revision 2026-07-28 adds to a result."""
    # An upgrade may change the lists, and asking again costs nothing.
    caching = {"ttlMs": 0, "cacheScope": "public"} if method in _CACHEABLE else {}
    return {"resultType": "complete", "_meta": {f"{_META}serverInfo": _SERVER}, **caching}


def _prompts() -> list[Json]:
    from strata_cli.mcp.prompts import COMMANDS

    return [
        {
            "name": name,
            "description": command.description,
            "arguments": [
                {"name": argument, "description": use, "required": False}
                for argument, use in command.arguments.items()
            ],
        }
        for name, command in COMMANDS.items()
    ]
