"""However an event arrives, and whatever a worker did before, the answer is the same."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bench.warm import differences, some_cases
from operator_gate.evaluation.corpus import staged
from strata_hooks.hosts import load_host
from strata_hooks.warm.relay import payload_from, relayed_entry
from tests.support.mcp_server import McpServer, filled

ROOT = Path(__file__).parents[3]
PAYLOADS = Path(__file__).parents[1] / "payloads"
CAPTURED = sorted(
    path for host in ("claude", "codex") for path in PAYLOADS.glob(f"{host}/P*ToolUse*")
)


@pytest.mark.slow
def test_a_sample_of_the_corpus_over_the_socket_and_cold():
    with staged() as home:
        (home / ".strata").mkdir(mode=0o700, exist_ok=True)
        with McpServer() as server:
            server.warm()
            assert list(differences(some_cases(80), home, server)) == []


@pytest.mark.parametrize("path", CAPTURED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_mcp_hook_carries_all_that_the_adapter_reads(path):
    host, sent = load_host(path.parent.name), json.loads(path.read_text())
    sent.pop("parent_tool_use_id", None)  # Codex would fail the hook of every call that lacks it
    entry = relayed_entry(host.name, host.events[sent["hook_event_name"]], 30)
    _, arrived = payload_from(filled(entry, sent))
    for read in (host.sender, host.call, host.result, host.duration, host.ran, host.subagent):
        assert read(arrived) == read(sent)


def test_what_a_worker_loads_keeps_no_state_in_a_module():
    """A worker empties the caches of `functools` between events, and could not find any other."""
    empty = r"\{\}|\[\]|set\(\)|defaultdict\(|Counter\("
    state = re.compile(rf"^ +global [\w, ]+$|^[_a-z]\w*(?::.*)? = (?:{empty})", re.MULTILINE)
    assert len(state.findall("_seen: dict = {}\nTABLE = {}\ndef f():\n    global n")) == 2
    packages = ("strata", "operator_gate", "hooks/strata_hooks")
    files = (file for package in packages for file in (ROOT / package).rglob("*.py"))
    assert [file for file in files if state.search(file.read_text(encoding="utf-8"))] == []


def test_packed_bytecode_is_used_only_while_it_is_current(tmp_path):
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "bytecode.py").write_text((ROOT / "hooks/strata_hooks/bytecode.py").read_text())
    (tmp_path / "start.py").write_text(
        "import bytecode\npack = bytecode.Pack()\npack.install()\nimport rule\n"
        "pack.update()\nprint(rule.SAYS, rule.__spec__.cached.endswith('.pack'))"
    )

    def start():
        return subprocess.check_output([sys.executable, tmp_path / "start.py"], text=True).split()

    for says in ("old", "newer"):
        (tmp_path / "rule.py").write_text(
            f"from collections import namedtuple\nSAYS = namedtuple('T', '{says}')('{says}').{says}"
        )
        assert (start(), start()) == ([says, "False"], [says, "True"])
    (pack,) = tmp_path.glob("__pycache__/*.pack")
    for size in (pack.stat().st_size - 9, 7):
        os.truncate(pack, size)
        assert start()[0] == "newer"
