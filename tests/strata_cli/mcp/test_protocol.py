"""The wire: what a real server process answers to lines written by hand."""

import io
import json
import subprocess

import pytest

from strata_cli.mcp import stdio
from tests.conftest import BIN


def request(method, params=None, id_=1):
    return json.dumps({"jsonrpc": "2.0", "id": id_, "method": method, "params": params}).encode()


def exchange(*lines):
    done = subprocess.run([BIN / "strata", "mcp"], input=b"\n".join(lines), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_versions_are_negotiated():
    known = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
    asked = [*known, "2026-07-28", None, ["x"]]
    probe, *replies = exchange(
        request("server/discover"), *(request("initialize", {"protocolVersion": v}) for v in asked)
    )
    assert probe["result"]["supportedVersions"] == [*known, "2026-07-28"]
    assert [reply["result"]["protocolVersion"] for reply in replies] == known + known[-1:] * 3


def test_broken_lines_are_answered_and_the_server_goes_on():
    broken = {
        b'{"jsonrpc": "2.0", "id": 1, "meth': -32700,
        b"\xff\xfe": -32700,
        b"[" * 200_000: -32700,
        b"7": -32600,
        b"[]": -32600,
        b'{"id": 1}': -32600,
        request("ping", id_=None): -32600,
        request(["ping"]): -32600,
        request("resources/list"): -32601,
        request("tools/call", [1]): -32602,
        request("tools/call", {"name": "\ud800"}): -32602,
        request("tools/call", {"name": ["recall"]}): -32602,
        request("tools/list", {"_meta": {"io.modelcontextprotocol/protocolVersion": "3"}}): -32022,
    }
    *errors, last = exchange(*broken, request("ping", id_="last"))
    assert [reply["error"]["code"] for reply in errors] == list(broken.values())
    assert last == {"jsonrpc": "2.0", "id": "last", "result": {}}


def test_notices_replies_and_blank_lines_get_no_answer():
    notice = b'{"jsonrpc": "2.0", "method": "notifications/initialized"}'
    batch = b"[%s, %s]" % (notice, request("ping", id_=2))
    marked = b"\xef\xbb\xbf" + request("ping", id_=0) + b"\r"
    single, [in_batch] = exchange(marked, notice, b"", b'{"id": 5, "result": {}}', batch)
    assert (single["id"], in_batch["id"]) == (0, 2)


def test_an_overlong_line_is_refused_whole(monkeypatch):
    monkeypatch.setattr(stdio, "MAX_LINE", 100)
    replies = io.BytesIO()
    stdio.serve(io.BytesIO(b"x" * 3_000_000 + b"\n" + request("ping")), replies)
    refusal, pong = map(json.loads, replies.getvalue().splitlines())
    assert refusal["error"]["code"] == -32600 and pong["result"] == {}


def test_a_lone_surrogate_is_refused_and_never_sent_back():
    calls = [("remember", {"text": "a\ud800"}), ("recall", {"handles": ["\udfff"]})]
    calls += [("recall", {"\ud800": 1}), ("recall", [1])]
    replies = exchange(*(request("tools/call", {"name": n, "arguments": a}) for n, a in calls))
    assert all(reply["result"]["isError"] for reply in replies)
    assert "lone surrogate" in replies[0]["result"]["structuredContent"]["message"]
    json.dumps(replies, ensure_ascii=False).encode()


def test_the_listing_is_small_and_loads_no_tool(run, home):
    done = run("strata", "mcp", stdin=request("tools/list").decode(), env={"PYTHONVERBOSE": "1"})
    assert len(json.dumps(json.loads(done.stdout), indent=None)) <= 7500
    assert "import 'click'" in done.stderr and "import 'sqlite3'" not in done.stderr
    assert not (home / ".strata").exists()


@pytest.mark.parametrize("closed", ["stdin", "stdout"])
def test_it_ends_quietly_when_the_client_goes(closed):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([BIN / "strata", "mcp"], bufsize=0, **pipes) as server:
        getattr(server, closed).close()
        if closed == "stdout":
            server.stdin.write(request("ping") + b"\n")
        assert (server.wait(60), server.stderr.read()) == (0, b"")
