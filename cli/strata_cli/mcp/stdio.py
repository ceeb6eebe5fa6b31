"""MCP's stdio transport: one JSON-RPC message a line."""

import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from strata.record import Json
from strata.store import store_path
from strata.system import is_closed_pipe
from strata_cli.mcp.server import Reply, Server
from strata_cli.mcp.wire import INVALID_REQUEST, PARSE_ERROR, ProtocolError, encode
from strata_hooks.warm.keeper import Keeper

MAX_LINE = 32 << 20


def serve_stdio() -> None:
    """Answer until stdin closes. Whatever else is printed meanwhile goes to stderr."""
    replies = open(os.dup(1), "wb")  # noqa: SIM115 (closed below, where a broken pipe is caught)
    os.dup2(2, 1)
    warm_gate = Keeper(store_path())
    try:
        with replies:
            warm_gate.start()
            serve(sys.stdin.buffer, replies, warm_gate)
    except KeyboardInterrupt:
        pass
    except OSError as error:
        if not is_closed_pipe(error):  # else the client has gone
            raise
    finally:
        warm_gate.close()


def serve(requests: BinaryIO, replies: BinaryIO, warm_gate: Keeper | None = None) -> None:
    writing = threading.Lock()

    def send(message: Json | list[Json] | None) -> None:
        if message:
            # Some clients drop a whole message for a lone surrogate, which a file's name may hold.
            line = encode(message).encode(errors="replace") + b"\n"
            with writing:
                replies.write(line)
                replies.flush()
            if warm_gate:
                warm_gate.start()  # this call may have made the store

    server = Server(send)
    for line in _lines(requests):
        try:
            message = _parsed(line)
        except ProtocolError as error:
            send(error.reply(None))
            continue
        if isinstance(message, list) and message:  # revision 2025-03-26 has batches
            reply = _as_one(len(message), send)
            for each in message:
                server.take(each, reply)
        else:
            server.take(message, send)
    server.finish()


def _as_one(count: int, send: Callable[[list[Json]], None]) -> Reply:
    """Return what collects a batch's answers, and sends them when the last has come."""
    answers: list[Json | None] = []
    adding = threading.Lock()

    def reply(answer: Json | None) -> None:
        with adding:
            answers.append(answer)
            if len(answers) == count:
                send([each for each in answers if each])

    return reply


def _lines(requests: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line that is not blank, or None for one that is too long to keep."""
    while line := requests.readline(MAX_LINE):
        if len(line) == MAX_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = requests.readline(1 << 20)
            yield None
        elif not line.isspace():
            yield line


def _parsed(line: bytes | None) -> Any:
    if line is None:
        raise ProtocolError(INVALID_REQUEST, f"A message holds {MAX_LINE >> 20} MiB. Send less.")
    try:
        return json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        why = "That is not JSON in UTF-8. Send one message a line."
        raise ProtocolError(PARSE_ERROR, why) from None
