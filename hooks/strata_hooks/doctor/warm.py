"""Whether hooks are answered by a warm gate, and what hooks that call MCP depend on."""

import os
from collections.abc import Iterator

from strata.index import Index
from strata_hooks.doctor.check import Check, good, note, problem
from strata_hooks.host import Host
from strata_hooks.setup.via_mcp import COST, WAY_BACK, is_in_use, replacing_server
from strata_hooks.warm.client import SOCKETS, find_worker, is_private


def warm_gate(index: Index, project: str) -> Iterator[Check]:
    """With no agent running there is no warm gate, and nothing to say."""
    folder = f"{index.ledger.path}/{SOCKETS}"
    if worker := find_worker(index.ledger.path):
        worker.dismiss()
        yield good("warm", "A running `strata mcp` answers hooks, so they need not load the gate.")
    elif os.path.lexists(folder) and not is_private(folder):
        wrong = f"{folder} is not yours alone, so every hook loads the gate by itself."
        yield note("warm", wrong, "Remove that folder, and restart your agent.")


def via_mcp(host: Host, project: str) -> Iterator[Check]:
    if not is_in_use(host):
        return
    yield note("via-mcp", COST, WAY_BACK)
    if path := replacing_server(host, project):
        wrong = f"{path} names another server strata, which answers the hooks in the gate's place."
        yield problem("server", wrong, f"Remove that server. Or {WAY_BACK}")
