"""Claude Code and Codex, with the warm gate and with hooks that call MCP."""

import pytest

from operator_gate.world.past import RECEIPT_KINDS
from strata.ledger import Ledger
from tests.support.real_hosts import Machine

pytestmark = pytest.mark.hosts
STEPS = ("--shell", "strata-canary; touch bad", "--shell", "sleep 2; touch good", "--shell", "ls x")


@pytest.fixture
def machine(home, run):
    return Machine(home, run)


@pytest.mark.parametrize("flags", [[], ["--via-mcp"]], ids=["warm", "via-mcp"])
@pytest.mark.parametrize("host", ["claude", "codex"])
def test_the_hosts_own_server_judges_its_calls(machine, host, flags):
    machine.set_up(host, "--guard", *flags)
    report = machine.drive(host, *STEPS)
    assert "OP-CANARY" in report["results"][0]
    assert [(machine.project / name).exists() for name in ("bad", "good")] == [False, True]
    assert "strata_hook" not in report["last_request_text"] + str(report["offered_tools"])
    receipts = [entry.record for entry in Ledger().entries(RECEIPT_KINDS)]
    assert [receipt.kind for receipt in receipts] == ["stop", "pass", "pass"]
    assert any("attempt" in receipt.data for receipt in receipts)
    assert {entry.record.data["exit_code"] for entry in Ledger().entries(["outcome"])} == {0, 2}
    assert ("via-mcp" in machine.checks(host)) == bool(flags)


def test_a_run_without_the_server_is_blocked_until_init_goes_back(machine):
    steps = ("--shell", "touch ran", "--host-arg=--strict-mcp-config")
    machine.set_up("claude", "--guard", "--via-mcp")
    machine.drive("claude", *steps)
    assert not (machine.project / "ran").exists()
    machine.set_up("claude", "--guard")
    machine.drive("claude", *steps)
    assert (machine.project / "ran").exists()


def test_a_prompt_is_a_slash_command(machine):
    machine.set_up("claude")
    machine.strata("remember", "Staging listens on 8443.")
    report = machine.drive("claude", "--prompt", "/mcp__strata__triage")
    assert "Staging listens on 8443." in report["first_request_text"]
