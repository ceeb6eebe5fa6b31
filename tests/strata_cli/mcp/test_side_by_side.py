"""Requests that overlap: slow ones, cancelled ones, and ours to the client."""

import os
import signal

import pytest

from strata import Memory
from strata.system import is_running
from tests.support.agent import ask, make_project
from tests.support.mcp_server import McpServer, children, eventually
from tests.support.systems import posix_only

ISSUE = "https://github.com/acme/shop/issues/7"


@pytest.fixture
def server(home):
    """A server whose `gh` says its process id, and then never answers."""
    (home / "gh").write_text(
        f"#!/bin/sh\necho $$ >{home}/pid.new; mv {home}/pid.new {home}/pid\nexec sleep 100\n"
    )
    (home / "gh").chmod(0o755)
    with McpServer(home, PATH=f"{home}:{os.environ['PATH']}") as started:
        yield started


def stuck_gather(server, home):
    request = server.begin("gather", issue_url=ISSUE)
    eventually((home / "pid").exists)
    return request, int((home / "pid").read_text())


@posix_only
def test_a_long_gather_delays_nothing_and_cancelling_ends_it(server, home):
    request, gh = stuck_gather(server, home)
    assert not server.call("recall")["isError"]
    server.write(method="notifications/cancelled", params={"requestId": "unknown"})
    assert is_running(gh)
    server.write(method="notifications/cancelled", params={"requestId": request})
    assert server.process.communicate(timeout=60)[0] == b""
    eventually(lambda: not is_running(gh))


@pytest.mark.slow
def test_a_crash_in_one_request_ends_no_other(server, home):
    request, _ = stuck_gather(server, home)
    (gathering,) = children(server.process.pid)
    os.killpg(gathering, signal.SIGKILL)
    reply = server.read()
    assert (reply["id"], reply["result"]["structuredContent"]["error"]) == (request, "internal")
    assert not server.call("recall")["isError"]


@pytest.mark.slow
def test_a_read_sees_the_change_before_it_unless_that_is_stuck(server):
    server.call("remember", text="First.", tags=["note"])
    server.begin("remember", text="Second.", tags=["note"])
    server.begin("recall", handle="note")
    _, recalled = server.read(), server.read()
    assert recalled["result"]["structuredContent"]["total"] == 2
    with Memory().ledger.transaction():
        stuck = server.begin("remember", text="Third.", tags=["note"])
        assert server.call("recall", handle="note")["structuredContent"]["total"] == 2
    assert server.read()["id"] == stuck


def test_the_scope_follows_the_clients_roots(server, home):
    def scope_after(answer):
        asked = server.read()
        assert asked["method"] == "roots/list"
        server.begin("remember", text=str(answer))
        server.write(id=asked["id"], **answer)
        server.write(id="stray", result={"roots": []})
        scope = server.read()["result"]["structuredContent"]["scope"]
        server.write(method="notifications/roots/list_changed")
        return scope

    def roots(*uris):
        return {"result": {"roots": [{"uri": uri} for uri in uris]}}

    shop, blog = (make_project(home, name).as_uri() for name in ("shop", "blog"))
    server.write(id=0, method="initialize", params={"capabilities": {"roots": {}}})
    server.read()
    server.write(method="notifications/initialized")
    assert scope_after(roots(shop, blog)) == "shop"
    assert scope_after(roots("https://example.com/", "file://[", "file:///%00", 7, blog)) == "blog"
    assert scope_after(roots()) == "user"
    assert scope_after({"error": {"code": -32601, "message": "No."}}) == "user"


@pytest.mark.slow
def test_a_memory_carries_the_hosts_name_for_its_session(server, home):
    ask(home, tool="mcp__strata__remember", session="after-clear", call_id="toolu_1", text="One.")
    metas = {"after-clear": {"claudecode/toolUseId": "toolu_1"}, "thread": {"sessionId": "thread"}}
    for session, meta in metas.items():
        params = {"name": "remember", "arguments": {"text": session}, "_meta": meta}
        server.write(id=session, method="tools/call", params=params)
        server.read()
        assert [each["text"] for each in Memory(cwd=home).recall(session=session)["memories"]] == [
            session
        ]
