"""`strata mcp` beside @modelcontextprotocol/server-memory, and beside itself at ten times the size.

Both are called through the same bare client, so that the times are the servers' own.
"""

import itertools
import json
import os
import random
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from bench.harness import (
    BIN,
    QUICK,
    in_turns,
    peak_megabytes,
    report_memory,
    report_ratio,
    scratch_home,
)
from bench.peers import peers_folder
from strata.memory import Memory
from strata.record import Json

SMALL, LARGE = (1_000, 3_000) if QUICK else (10_000, 100_000)
ROUNDS = 30 if QUICK else 150
BATCH = 100
OURS = [BIN / "strata", "mcp"]
HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "bench", "version": "1"},
}
TARGETS = {
    "A write": 0.2,
    "A recall by id": 0.1,
    "A recall by tag": 0.1,
    "Spawn to tools/list": 0.5,
}

Jobs = dict[str, Callable[[], object]]


class Client:
    def __init__(self, argv: Sequence[str | Path], **env: str) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._server = subprocess.Popen(argv, env=os.environ | env, bufsize=-1, **pipes)
        self.sent = b""
        self.ask("initialize", HELLO)
        self._send({"method": "notifications/initialized"})
        self.ask("tools/list", {})

    def ask(self, method: str, params: Json) -> Json:
        self._send({"id": len(self.sent), "method": method, "params": params})
        while "id" not in (reply := json.loads(self._server.stdout.readline())):
            pass
        return reply["result"]

    def call(self, tool: str, expected: str, **arguments: object) -> None:
        result = self.ask("tools/call", {"name": tool, "arguments": arguments})
        if result.get("isError") or expected not in result["content"][0]["text"]:
            raise RuntimeError(f"{tool} answered {result}")

    def close(self) -> None:
        self._server.communicate()

    def _send(self, message: Json) -> None:
        line = json.dumps({"jsonrpc": "2.0"} | message).encode() + b"\n"
        self.sent += line
        self._server.stdin.write(line)
        self._server.stdin.flush()


def text(number: int) -> str:
    return (
        f"Service {number} keeps {number % 97} connections open, as its owners decided in review."
    )


def tag(number: int) -> str:
    return f"topic{number // 10:06d}"  # ten memories have each


def our_jobs(store: Path, size: int, clients: list[Client]) -> Jobs:
    memory, ids = Memory(store), []
    for start in range(0, size, BATCH):
        batch = [{"text": text(n), "tags": [tag(n)]} for n in range(start, start + BATCH)]
        ids += [saved["id"] for saved in memory.remember_many(batch)["memories"]]
    memory.index.catch_up()
    client, new, pick = (
        Client(OURS, STRATA_HOME=str(store)),
        itertools.count(size),
        random.Random(1),
    )
    clients.append(client)
    return {
        "A write": lambda: client.call(
            "remember", "receipt", text=text(n := next(new)), tags=[tag(n)]
        ),
        "A recall by id": lambda: client.call("recall", "Service", handle=pick.choice(ids)),
        "A recall by tag": lambda: client.call(
            "recall", '"total":10', handle=tag(pick.randrange(size))
        ),
        "Spawn to tools/list": lambda: clients.append(Client(OURS, STRATA_HOME=str(store))),
    }


def peer_jobs(file: Path, size: int, clients: list[Client]) -> Jobs:
    def entity(number: int) -> Json:
        return {"name": f"m{number}", "entityType": tag(number), "observations": [text(number)]}

    file.write_text("\n".join(json.dumps({"type": "entity"} | entity(n)) for n in range(size)))
    package = "node_modules/@modelcontextprotocol/server-memory"
    argv = ["node", peers_folder() / package / "dist/index.js"]
    client, new, pick = (
        Client(argv, MEMORY_FILE_PATH=str(file)),
        itertools.count(size),
        random.Random(1),
    )
    clients.append(client)
    return {
        "A write": lambda: client.call("create_entities", "Service", entities=[entity(next(new))]),
        "A recall by id": lambda: client.call(
            "open_nodes", "Service", names=[f"m{pick.randrange(size)}"]
        ),
        "A recall by tag": lambda: client.call(
            "search_nodes", "Service", query=tag(pick.randrange(size))
        ),
        "Spawn to tools/list": lambda: clients.append(Client(argv, MEMORY_FILE_PATH=str(file))),
    }


def main() -> None:
    clients: list[Client] = []
    with scratch_home() as home:
        os.chdir(home)
        servers = {
            "large": our_jobs(home / "large", LARGE, clients),
            "small": our_jobs(home / "small", SMALL, clients),
            "peer": peer_jobs(home / "peer.jsonl", SMALL, clients),
        }
        for what, at_most in TARGETS.items():
            rounds = ROUNDS // 10 if what.startswith("Spawn") else ROUNDS
            taken = in_turns({name: jobs[what] for name, jobs in servers.items()}, rounds)
            beside_peer = f"{what} at {SMALL:,} memories, to server-memory"
            report_ratio(beside_peer, taken["small"], taken["peer"], at_most)
            report_ratio(f"{what} at {LARGE:,}, to {SMALL:,}", taken["large"], taken["small"], 2)
        for client in clients:
            client.close()
        env = os.environ | {"STRATA_HOME": str(home / "large")}
        peak = peak_megabytes(OURS, clients[0].sent, env=env)
        report_memory(f"The MCP server at {LARGE:,} memories", peak, 100)


if __name__ == "__main__":
    main()
