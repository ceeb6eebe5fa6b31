"""Memories that arrive while an agent works, through the real hooks."""

import json
import subprocess
import sys

import pytest

from strata.memory import Memory
from tests.support.agent import make_project
from tests.support.coder import Coder

WARNING = "PORT is read by the load balancer."
FAILURE = "FAILED tests/test_app.py::test_port - assert 1 == 2\n===== 1 failed in 0.01s ====="


@pytest.fixture
def memory(home):
    with Memory(cwd=make_project(home)) as opened:
        opened.remember(WARNING, kind="correction", entities="file:app.py")
        yield opened


@pytest.fixture
def fire(run, memory):
    def send(event, session="s", **fields):
        sent = {"session_id": session, "cwd": str(memory.cwd), **fields}
        done = run("strata-hook", "claude", event, stdin=json.dumps(sent))
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return send


def call(tool, **fields):
    return {"tool_name": tool, "tool_input": fields, "hook_event_name": "PostToolUse"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "touch",
    [
        call("Read", file_path="app.py"),
        call("Edit", file_path="./app.py", old_string="1", new_string="2"),
        call("Bash", command="cd .. && sed -n 1,9p shop/app.py"),
        call("Bash", command="git show HEAD:app.py"),
        call("Bash", command="echo x >> app.py"),
    ],
)
def test_a_files_memory_comes_once(fire, touch):
    assert WARNING in fire("post-tool", **touch)
    assert fire("post-tool", **touch) == ""


def test_a_file_with_no_memory_opens_no_index(memory):
    code = (
        "import sys, time; from strata_hooks.memory_duties import recall_at_files;"
        "from strata_hooks.event import Event; from strata_hooks.hosts import load_host;"
        f"sent = {call('Read', file_path='other.py')}; store = {memory.ledger.path!r};"
        "event = Event('post-tool', load_host('claude'), sent, store, {'hooks.prompt': True}, 0);"
        "print(recall_at_files(event), 'sqlite3' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=memory.cwd, capture_output=True)
    assert done.stdout.split() == [b"None", b"False"], done.stderr


@pytest.mark.slow
def test_a_subagent_gets_the_pins_and_files_that_its_parent_had(fire, memory):
    memory.remember("A rule.", pin=True)
    read = call("Read", file_path="app.py")
    assert "A rule." in fire("session-start") and WARNING in fire("post-tool", **read)
    first = fire("post-tool", agent_id="a1", **read)
    assert "A rule." in first and WARNING in first
    assert fire("post-tool", agent_id="a1", **read) == ""


@pytest.mark.slow
def test_a_repeated_failure_brings_its_fix_and_the_next_session_hears_of_it(fire, memory):
    coder = Coder(memory.cwd, session="earlier")
    coder.report("pytest", FAILURE, 1)
    coder.write("ports.py")
    coder.report("pytest", "===== 1 passed in 0.01s =====")
    coder.write("config.py")
    memory.remember("It needs a free port.", entities="test:test_port")
    failing = call("Bash", command="pytest") | {"hook_event_name": "PostToolUseFailure"}
    failing |= {"error": f"Exit code 1\n{FAILURE}"}
    told = fire("post-tool", "earlier", **failing)
    assert "ports.py" in told and "free port" in told and "config.py" not in told
    assert fire("post-tool", "earlier", **failing) == ""
    briefing = fire("session-start")
    assert "config.py" in briefing and "tests/test_app.py::test_port" in briefing


@pytest.mark.slow
def test_a_resumed_session_does_not_save_a_forgotten_line_again(fire, memory, home):
    line = "Remember that Maya is allergic to peanuts."
    for name in ("first", "resumed"):
        (home / name).write_text(json.dumps({"type": "user", "message": {"content": line}}) + "\n")
    fire("turn-end", transcript_path=str(home / "first"))
    memory.forget(memory.recall("person:Maya")["memories"][0]["id"])
    fire("turn-end", "resumed", transcript_path=str(home / "resumed"))
    assert "erased earlier" in fire("prompt", prompt=line)
    assert memory.find("peanuts")["matches"] == []
    assert not memory.remember("Maya is allergic to peanuts.")["repeat"]
