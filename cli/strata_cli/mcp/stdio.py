"""MCP's stdio transport: one JSON-RPC message a line."""

import json
import os
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from strata_cli.mcp.server import INVALID_REQUEST, PARSE_ERROR, Server, encode, error_reply

MAX_LINE = 32 << 20


def serve_stdio() -> None:
    """Answer until stdin closes. Whatever else is printed meanwhile goes to stderr."""
    replies = open(os.dup(1), "wb")  # noqa: SIM115 (closed below, where a broken pipe is caught)
    os.dup2(2, 1)
    try:
        with replies:
            serve(Server(), sys.stdin.buffer, replies)
    except (BrokenPipeError, KeyboardInterrupt):
        pass  # the client has gone


def serve(server: Server, requests: BinaryIO, replies: BinaryIO) -> None:
    for line in _lines(requests):
        if reply := _reply(server, line):
            # Some clients drop a whole message for a lone surrogate, which a file's name may hold.
            replies.write(encode(reply).encode(errors="replace") + b"\n")
            replies.flush()


def _lines(requests: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line that is not blank, or None for one that is too long to keep."""
    while line := requests.readline(MAX_LINE):
        if len(line) == MAX_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = requests.readline(1 << 20)
            yield None
        elif not line.isspace():
            yield line


def _reply(server: Server, line: bytes | None) -> Any:
    if line is None:
        limit = MAX_LINE >> 20
        return error_reply(None, INVALID_REQUEST, f"A message holds {limit} MiB. Send less.")
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return error_reply(None, PARSE_ERROR, "That is not JSON in UTF-8. Send one message a line.")
    if isinstance(message, list) and message:  # protocol 2025-03-26 has batches
        return [reply for each in message if (reply := server.answer(each))]
    return server.answer(message)
