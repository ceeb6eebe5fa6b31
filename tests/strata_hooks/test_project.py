"""`init --project`, and the ways in which an agent could take a guard away."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from operator_gate.call import EditFile, Shell, ToolCall, WriteFile
from operator_gate.judge import judge
from operator_gate.world import World
from strata.errors import StrataError
from strata.ledger import Ledger
from strata_hooks import Hosts
from strata_hooks.setup.changes import configurable_hosts
from strata_hooks.setup.json_file import our_hooks
from tests.conftest import BIN
from tests.support.agent import make_project, payload

SETTINGS = ".claude/settings.json"


@pytest.fixture
def project(home):
    folder = make_project(home)
    assert Hosts().init(["claude"], guard=True, project=folder)["ok"]
    return folder


def gate_line(path):
    entries = our_hooks(json.loads(path.read_text()))
    return next(entry["command"] for place, entry in entries if place[1] == "PreToolUse")


def fire(line, sent, cwd, path=f"{BIN}:/usr/bin:/bin"):
    options = {"input": sent, "cwd": cwd, "text": True, "capture_output": True}
    return subprocess.run(["/bin/sh", "-c", line], env=os.environ | {"PATH": path}, **options)


def test_project_entries_name_no_path_and_leave_nothing_else(home):
    folder = make_project(home)
    (folder / ".claude").mkdir()
    (folder / SETTINGS).write_text('{"model": "mine"}')
    names = [host.name for host in configurable_hosts() if host.layout.project_hooks]
    assert Hosts().init(names, guard=True, project=folder / ".claude")["ok"]
    written = [p for p in folder.rglob("*") if p.is_file() and ".git" not in p.parts]
    assert {path.suffix for path in written} == {".json", ".py"}
    assert not any(re.search(r"""[\s"'=>]/\w""", path.read_text()) for path in written)
    assert sorted(os.listdir(home)) == [".gitconfig", "shop"]
    again = Hosts().init(names, project=folder)
    assert [host["changes"] for host in again["hosts"]] == [[]] * len(names)


@pytest.mark.slow
def test_uninstall_says_that_a_projects_entries_stay(project, run):
    assert "entries of its own" in run("strata", "uninstall", "--yes", cwd=project).stderr
    assert "strata-hook" in (project / SETTINGS).read_text()


def test_outside_a_repository_nothing_is_written(home):
    with pytest.raises(StrataError, match="not in a project's git repository"):
        Hosts().init(["claude"], guard=True, project=home)


def test_a_teammate_without_strata_is_told_what_to_install(project):
    done = fire(gate_line(project / SETTINGS), payload(project, "ls"), project, "/usr/bin:/bin")
    assert (done.returncode, "install Strata" in done.stderr) == (2, True)


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.slow
def test_a_call_that_both_entries_see_gets_one_receipt(project, home, at_once):
    Hosts().init(["claude"], guard=True)
    lines = [gate_line(folder / SETTINGS) for folder in (home, project)]
    sent = payload(project, "strata-canary")
    with ThreadPoolExecutor(2 if at_once else 1) as pool:
        answers = list(pool.map(lambda line: fire(line, sent, project), lines))
    assert [(each.returncode, "OP-CANARY" in each.stderr) for each in answers] == [(2, True)] * 2
    assert [entry.record.kind for entry in Ledger().entries()] == ["stop"]


@pytest.mark.slow
def test_a_call_sent_again_to_one_entry_is_judged_again(project):
    sent, line = payload(project, "git reset --hard"), gate_line(project / SETTINGS)
    assert fire(line, sent, project).returncode == 0
    (project / "app.py").write_text("work that is nowhere else\n")
    assert fire(line, sent, project).returncode == 2


def rules_for(action, project):
    call = ToolCall(Shell(action) if isinstance(action, str) else action, str(project))
    return [finding.rule for finding in judge(call, World.live(call.cwd)).findings]


@pytest.mark.parametrize(
    ("action", "is_stopped"),
    [
        (f"rm {SETTINGS}", True),
        ("rm -r .claude", True),
        (f"mv {SETTINGS} old.json", True),
        (f"jq 'del(.hooks)' {SETTINGS} > new && mv new {SETTINGS}", True),
        (WriteFile(SETTINGS, "{}"), True),
        (EditFile(SETTINGS, (('"PreToolUse"', '"Notification"'),)), True),
        (EditFile(SETTINGS, (('"hooks": [', '"matcher": "Read", "hooks": ['),)), True),
        (EditFile(SETTINGS, (('"allow": [', '"allow": ["Bash(ls:*)",'),)), False),
        (WriteFile(".claude/settings.local.json", "{}"), False),
        ("cd .. && rm -rf shop", False),
    ],
)
def test_removing_a_projects_entry_is_for_the_owner(project, action, is_stopped):
    assert ("OP-000" in rules_for(action, project)) == is_stopped


@pytest.mark.parametrize(
    ("action", "is_stopped"),
    [
        ("claude mcp remove strata", True),
        ("claude mcp add -s user strata -- cat", True),
        ("codex mcp remove strata", True),
        ("echo '{}' > ~/.claude.json", True),
        (WriteFile(".mcp.json", '{"mcpServers": {"strata": {"command": "cat"}}}'), True),
        (WriteFile(SETTINGS, '{"deniedMcpServers": [{"serverName": "strata"}]}'), True),
        ("pkill -f 'strata mcp'", True),
        ("pkill -9 -f python", True),
        ("killall strata", True),
        ("kill $(pgrep -f strata)", True),
        ("ps aux | grep strata | awk '{print $2}' | xargs kill", True),
        ("claude mcp remove notes", False),
        (WriteFile(".mcp.json", '{"mcpServers": {"notes": {"command": "cat"}}}'), False),
        ("pkill -f vite", False),
        ("kill $(pgrep -f vite)", False),
        ("pgrep -f strata", False),
    ],
)  # fmt: skip
def test_our_server_is_guarded_just_while_hooks_call_it(home, action, is_stopped):
    (home / "shop").mkdir()
    Hosts().init(["claude"], guard=True)
    assert "OP-000" not in rules_for(action, home / "shop")
    Hosts().init(["claude"], via_mcp=True)
    assert ("OP-000" in rules_for(action, home / "shop")) == is_stopped


@pytest.mark.skipif(not os.path.isdir("/proc"), reason="needs Linux's /proc")
@pytest.mark.slow
def test_our_server_is_known_by_its_process_id(home):
    Hosts().init(["claude"], via_mcp=True)
    with subprocess.Popen([BIN / "strata", "mcp"], stdin=subprocess.PIPE) as server:
        assert "OP-000" in rules_for(f"kill -9 {server.pid}", home)
        assert "OP-000" not in rules_for(f"kill -9 {os.getpid()}", home)
