"""The official MCP SDK's client, joined to a real `strata mcp`, for tests that do not await."""

import json
import os
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.types import Implementation

from tests.conftest import BIN


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def call(self, tool, /, **arguments):
        return self._answer(tool, arguments, refused=False)

    def refused(self, tool, /, **arguments):
        return self._answer(tool, arguments, refused=True)

    def tools(self):
        return self.portal.call(self.client.list_tools).tools

    def _answer(self, tool, arguments, refused):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error == refused, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content


@contextmanager
def connect(cwd, name="test-agent", **options):
    server = StdioServerParameters(
        command=str(BIN / "strata"), args=["mcp"], cwd=cwd, env=dict(os.environ)
    )
    client = Client(server, client_info=Implementation(name=name, version="1"), **options)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Agent(portal, client)
