"""Fetches and MCP calls, read into the same effects as the programs that do the same."""

from operator_gate.call import Fetch, Mcp
from operator_gate.effects.outside import Request
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning
from operator_gate.values import literal


def read_net_tool(action: Fetch | Mcp, call: Invocation) -> Meaning:
    if isinstance(action, Fetch):
        return [Request(literal(action.url)), LOOKS]
    from operator_gate.programs.services.mcp import read_mcp

    return read_mcp(action, call)
