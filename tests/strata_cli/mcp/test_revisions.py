"""The official SDK, held to each revision of the protocol."""

import mcp.client.session
import pytest
from mcp import MCPError
from mcp.types import ListRootsResult, Root

from strata import Memory
from strata_cli.mcp.server import HANDSHAKE_VERSIONS, VERSIONS
from tests.support.agent import ask, make_project
from tests.support.mcp_client import connect

EVERYDAY = ("2026-07-28",)


@pytest.fixture(
    params=[pytest.param(v, marks=[pytest.mark.slow] * (v not in EVERYDAY)) for v in VERSIONS]
)
def mode(request, monkeypatch):
    if request.param not in HANDSHAKE_VERSIONS:
        return request.param
    monkeypatch.setattr(mcp.client.session, "LATEST_HANDSHAKE_VERSION", request.param)
    return "legacy"


def test_every_tool_and_prompt_works_in_the_clients_root(mode, request, home):
    project = make_project(home, "my shop")
    ask(project, "git push --force origin main", session="night")

    async def roots(_):
        return ListRootsResult(
            roots=[Root(uri=(home / "gone").as_uri()), Root(uri=project.as_uri())]
        )

    with connect(home, mode=mode, list_roots_callback=roots) as agent:
        assert agent.client.protocol_version == request.node.callspec.params["mode"]
        saved = agent.call("remember", text="Use cents.", kind="decision", tags=["money"])
        calls = {
            "remember": {"text": "Ship carts.", "key": "focus", "replace": True},
            "recall": {"kind": "decision", "since": "7d"},
            "amend": {"action": "tag", "id": saved["id"], "tags": ["prices"]},
            "backfill": {"action": "receipts"},
            "causal_walk": {"start": saved["id"]},
            "precedent": {"project": "."},
            "sessions": {"session": "last"},
            "gather": {"repo": "."},
            "forget": {"id": saved["id"], "dry_run": True},
        }
        assert {tool.name for tool in agent.tools()} == set(calls)
        results = {tool: agent.call(tool, **arguments) for tool, arguments in calls.items()}
        prompts = agent.portal.call(agent.client.list_prompts).prompts
        texts = {
            each.name: agent.portal.call(agent.client.get_prompt, each.name)
            .messages[0]
            .content.text
            for each in prompts
        }
        with pytest.raises(MCPError, match="takes period"):
            agent.portal.call(agent.client.get_prompt, "summarize", {"when": "week"})
        with pytest.raises(MCPError, match="Unknown tool"):
            agent.call("allow")
    assert [memory["id"] for memory in results["recall"]["memories"]] == [saved["id"]]
    assert (results["precedent"]["total"], results["gather"]["recorded"]) == (1, 1)
    assert results["sessions"]["id"] == "night"
    assert set(texts) == {"load", "save", "triage", "summarize", "health"}
    assert "Ship carts." in texts["load"]
    assert saved["scope"] == Memory(cwd=project).remember("Here.")["scope"] != "user"
