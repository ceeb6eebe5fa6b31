"""Whatever a client sends, the server answers in JSON-RPC, never faults, and goes on."""

import io
import json
import os
import tempfile
from unittest.mock import patch

from strata_cli.mcp.stdio import serve

_CALLS = [
    ("remember", {"text": "The pool holds 20", "tags": ["db-pool"], "expires": "7d"}),
    ("remember", {"memories": [{"text": "One", "entities": ["file:a.py"]}]}),
    ("recall", {"handles": ["db-pool"], "limit": 3, "cursor": "x", "as_of": "2026-01-01"}),
    ("recall", {"find": 'pool" OR *'}),
    ("amend", {"action": "link", "id": "0123456789abcdef", "type": "related", "target": "x"}),
    ("forget", {"ids": ["01234567"], "dry_run": True}),
    ("backfill", {"action": "receipts"}),
    ("causal_walk", {"start": 'File "a.py", line 3', "depth": 2}),
    ("precedent", {"verdict": "stop", "since": "7d", "project": "./x"}),
]
_MESSAGES = [
    {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "x"}}},
    [{"id": "a", "method": "tools/list"}, {"method": "notifications/initialized"}],
    *({"id": 2, "method": "tools/call", "params": {"name": n, "arguments": a}} for n, a in _CALLS),
]
SEEDS = [json.dumps(message).encode() for message in _MESSAGES]


def check(data: bytes) -> None:
    replies = io.BytesIO()
    # With no PATH neither gh nor git can start, whatever the input names.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty,
        patch.dict(os.environ, STRATA_HOME=f"{empty}/store", PATH=empty),
    ):
        serve(io.BytesIO(data + b'\n{"id": "last", "method": "ping"}'), replies)
    lines = list(map(json.loads, replies.getvalue().splitlines()))
    assert {"jsonrpc": "2.0", "id": "last", "result": {}} in lines
    for line in lines:
        for reply in line if isinstance(line, list) else [line]:
            assert sum(part in reply for part in ("result", "error", "method")) == 1
            assert reply.get("result", {}).get("structuredContent", {}).get("error") != "internal"
