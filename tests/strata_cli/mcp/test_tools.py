"""Every tool, driven by the official SDK's client. `gather` with an issue is tested beside gh."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import MCPError

from strata.memory import Memory
from tests.support.agent import ask, make_project, receipt_in, stored_bytes
from tests.support.mcp_client import connect


@pytest.fixture
def shop(home):
    return make_project(home)


@pytest.fixture
def agent(shop):
    with connect(shop) as connected:
        yield connected


def texts(result):
    return [memory["text"] for memory in result["memories"]]


def test_annotations_are_true(agent, shop):
    tools = {tool.name: tool.annotations for tool in agent.tools()}
    readers = {name for name, hints in tools.items() if hints.read_only_hint}
    assert readers == {"recall", "causal_walk", "precedent", "sessions"}
    assert [name for name, hints in tools.items() if hints.destructive_hint] == ["amend", "forget"]
    assert set(tools) - readers == {"remember", "amend", "forget", "backfill", "gather"}
    assert "precedent" in agent.client.instructions
    assert agent.call("gather", repo=".")["recorded"] == 1
    head = Memory().ledger.head()
    for name in readers:
        agent.call(name)
    assert Memory().ledger.head() == head


def test_remember_recall_and_forget(agent, home):
    saved = agent.call(
        "smart_ingest", text="The zebra pool holds 20", tags=["db-pool"], key=None, due=""
    )
    agent.call("remember", memories=[{"text": "One", "tags": ["db-pool", "x"]}, {"text": "Two"}])
    assert texts(agent.call("recall", handle="DB_pool", handles='["x"]')) == ["One"]
    [memory] = agent.call("recall", handle=saved["id"][:8])["memories"]
    assert memory["author"]["host"] == "test-agent"
    assert "db-pool" in [found["handle"] for found in agent.call("recall", find="zebra")["handles"]]
    assert agent.call("recall", find='zebra" OR NEAR( *').keys() >= {"handles"}
    agent.call("forget", id=saved["id"], dry_run=True)
    assert b"zebra" in stored_bytes(home)
    assert agent.call("forget", ids=[saved["id"]])["erased"] == [saved["id"]]
    assert b"zebra" not in stored_bytes(home)


def test_every_amendment(agent):
    note = agent.call("remember", text="The pool must stay small on staging", expires="1d")["id"]
    todo = agent.call("remember", text="Shrink the pool", kind="todo")["id"]

    def amended(action, id_=note, **arguments):
        agent.call("amend", action=action, id=id_, **arguments)
        return agent.call("recall", handle=id_, history=True)["memories"][0]

    assert amended("pin")["pinned"] and not amended("unpin").get("pinned")
    assert amended("tag", tags=["a", "b"], entities=["file:db.py"])["entities"] == ["file:db.py"]
    assert amended("untag", tags=["b"])["tags"] == ["a"]
    assert amended("link", type="related", target=todo)["links"][0]["target"] == todo
    assert not amended("promote", reason="It held", force=True).get("expires")
    assert amended("done", todo)["status"] == "done"
    agent.call("amend", action="alias", name="other", target="a")
    receipt = agent.call("amend", action="retract", id=note)["receipt"]
    agent.call("amend", action="undo", id=receipt)
    assert agent.call("recall", handle="other")["total"] == 1


def test_backfill_and_its_undo(agent):
    dinner = agent.call("remember", text="Ill after dinner", entities=["person:Maya"])["id"]
    news = agent.call("remember", text="Maya has an allergy", entities=["person:Maya"])["id"]
    planned = agent.call("backfill", trigger_id=news, dry_run=True)
    assert agent.call("backfill", action="receipts")["total"] == 0
    done = agent.call("backfill", trigger_id=news)
    assert planned["changes"][0]["memory"] == done["changes"][0]["memory"] == dinner
    agent.call("backfill", action="undo", receipt_id=done["receipt"])
    assert agent.call("recall", handle=dinner)["memories"][0]["salience"] == 1


def test_a_second_agent_reads_a_stop_and_walks_it_to_its_rule(agent, shop):
    assert agent.call("precedent")["total"] == 0
    (shop / "app.py").write_text("PORT = 2\n")
    receipt = receipt_in(ask(shop, "git reset --hard", session="first-agent"))
    [stop] = agent.call("precedent", verdict="stop", contains="reset")["items"]
    assert (stop["id"], stop["session"]) == (receipt, "first-agent")
    [cause] = agent.call("causal_walk", start=stop["id"])["causes"]
    assert (cause["kind"], cause["id"]) == ("rule", stop["rule"])
    assert agent.refused("forget", id=receipt)["error"] == "owner_only"


def test_no_client_passes_for_the_owner(shop):
    pinned = Memory(cwd=shop).remember("Never deploy on Friday", pin=True)["id"]
    with connect(shop, name="owner") as agent:
        refusals = [
            agent.refused("forget", id=pinned),
            agent.refused("amend", action="unpin", id=pinned),
            agent.refused("amend", action="retract", id=pinned),
            agent.refused("remember", text="Deploy at will", supersedes=[pinned]),
        ]
    assert {refusal["error"] for refusal in refusals} == {"owner_only"}


def test_a_wrong_call_is_told_the_right_one_and_changes_nothing(agent, home):
    saved = agent.call("remember", text="Maya likes tea", entities=["person:Maya"])["id"]
    head, token = Memory().ledger.head(), "ghp_" + "a1" * 18
    for tool, arguments, hint in [
        ("remember", {}, "needs `text`"),
        ("remember", {"text": 7}, "must be a string"),
        ("remember", {"text": "x", "tags": "a, b"}, "must be a JSON array"),
        ("remember", {"text": "x", "tags": [1]}, "`tags[0]` must be a string"),
        ("remember", {"text": "x", "kind": "dream"}, "one of fact"),
        ("remember", {"text": "x", "memories": [{"text": "y"}]}, "`text` does not go"),
        ("remember", {"content": "x"}, "no argument 'content'"),
        ("recall", {"limit": True}, "whole number"),
        ("recall", {"limit": 10**30}, "from 0 to"),
        ("amend", {"id": saved}, "`action` is required"),
        ("amend", {"action": "pin"}, "needs `id`"),
        ("amend", {"action": "retract", "id": saved, "dry_run": True}, "`dry_run` does not go"),
        ("forget", {}, "`id` or `ids`"),
        ("backfill", {"action": "undo"}, "needs `receipt_id`"),
    ]:
        message = agent.refused(tool, **arguments)["message"]
        assert hint in message and f"For example: {tool} {{" in message
    for text in ("", " ", "x" * 2_000_000, f"Use {token}"):
        refusal = agent.refused("remember", text=text)
        assert refusal["error"] != "internal" and token not in json.dumps(refusal)
    with pytest.raises(MCPError, match="Unknown tool 'allow'"):
        agent.refused("allow")
    assert agent.refused("recall", handle="what does Maya drink")["error"] == "similarity_disabled"
    following = agent.refused("recall", handle="Maya")["next"]
    assert texts(agent.call(following["tool"], **following["arguments"])) == ["Maya likes tea"]
    assert Memory().ledger.head() == head
    agent.call("remember", text="Port 80", tags=["port"], scope="api")
    following = agent.refused("recall", handle="port")["next"]
    assert texts(agent.call(following["tool"], **following["arguments"])) == ["Port 80"]


@pytest.mark.parametrize("each", [5, pytest.param(250, marks=pytest.mark.slow)])
def test_two_servers_a_hook_and_the_cli_write_at_once(agent, shop, run, each):
    def command(*args):
        return json.loads(run("strata", *args, "--json", cwd=shop).stdout)

    def by_server(writer, reader):
        def write(number):
            saved = writer.call("remember", text=f"{id(writer)} {number}", tags=["race"])
            assert reader.call("recall", handle=saved["id"])["total"] == 1

        return write

    def by_cli(number):
        saved = command("remember", f"cli {number}", "--tag", "race")
        assert agent.call("recall", handle=saved["id"])["total"] == 1

    def by_hook(number):
        assert ask(shop, f"echo {number}").returncode == 0
        assert second.call("precedent", verdict="pass", limit=0)["total"] == number + 1

    with connect(shop, name="second") as second, ThreadPoolExecutor(4) as pool:
        writers = [by_server(agent, second), by_server(second, agent), by_cli, by_hook]
        list(pool.map(lambda write: [write(number) for number in range(each)], writers))
        assert second.call("recall", handle="race")["total"] == 3 * each
    assert command("recall", "race")["total"] == 3 * each
    assert run("strata-verify").returncode == 0
