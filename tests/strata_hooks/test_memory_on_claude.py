"""What the model of a real Claude Code is sent of memory."""

import json

import pytest

from tests.support.real_hosts import Machine

pytestmark = pytest.mark.hosts
WARNING = "The load balancer reads PORT from here."


@pytest.fixture
def machine(home, run):
    machine = Machine(home, run)
    machine.set_up("claude", "--guard")
    return machine


def test_a_files_memory_reaches_the_model_when_it_reads_the_file(machine):
    machine.strata("remember", WARNING, "--kind", "correction", "--entity", "file:app.py")
    read = json.dumps({"file_path": str(machine.project / "app.py")})
    report = machine.drive("claude", "--prompt", "Go.", "--call", "Read", read)
    assert WARNING not in report["first_request_text"]
    assert report["last_request_text"].count(WARNING) == 1


def test_a_prompt_works_as_a_slash_command(machine):
    machine.strata("remember", WARNING)
    report = machine.drive("claude", "--prompt", "/mcp__strata__summarize month")
    assert WARNING in report["first_request_text"]
    assert "from the last month" in report["first_request_text"]
