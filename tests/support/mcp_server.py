"""A real `strata mcp` that is spoken to line by line, and its warm gate's processes."""

import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from strata.store import store_path
from strata_hooks.warm.client import SOCKETS
from strata_hooks.warm.relay import relayed_entry

STRATA = Path(sys.executable).with_name("strata")


def eventually(condition, seconds=60):
    """Return the condition's first true value."""
    until = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < until, "it never happened"
        time.sleep(0.01)
    return value


def children(pid):
    listed = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout
    return list(map(int, listed.split()))


def filled(entry, payload):
    """Fill the placeholders of an `mcp_tool` hook, as its host does."""
    if entry["input"]["host"] == "claude":
        payload = {k: v if isinstance(v, str) else json.dumps(v) for k, v in payload.items()}
    return {k: payload.get(k, "") if v[0] == "$" else v for k, v in entry["input"].items()}


class McpServer:
    def __init__(self, cwd=None, argv=(STRATA, "mcp"), **variables):
        self.store = Path(store_path(variables.get("STRATA_HOME")))
        self.process = subprocess.Popen(
            argv, cwd=cwd, env=os.environ | variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._ids = itertools.count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.communicate()

    def write(self, **message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def read(self):
        return json.loads(self.process.stdout.readline())

    def begin(self, tool, /, **arguments):
        params = {"name": tool, "arguments": arguments}
        self.write(id=(id_ := next(self._ids)), method="tools/call", params=params)
        return id_

    def call(self, tool, /, **arguments):
        id_, reply = self.begin(tool, **arguments), self.read()
        assert reply["id"] == id_, reply
        return reply["result"]

    def hook(self, event, payload):
        entry = relayed_entry("claude", event, 30)
        return self.call(entry["tool"], **filled(entry, payload))["content"][0]["text"]

    def warm(self):
        """Wait until its warm gate listens, and return the id of that process."""

        def listening():
            ours = children(self.process.pid)
            return [pid for pid in ours if any((self.store / SOCKETS).glob(f"*-{pid}"))]

        return eventually(listening)[0]
