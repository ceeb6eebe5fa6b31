"""The real programs, against a scripted model, in a network namespace that has only loopback."""

import json
import os
import re
import subprocess

import pytest

from strata.memory import Memory
from strata_cli.mcp.tools import TOOLS
from strata_hooks.hosts import load_host
from tests.conftest import BIN
from tests.support.agent import at_terminal
from tests.support.codex_trust import trust_hooks
from tests.support.host_commands import REAL_HOSTS
from tests.support.real_hosts import Machine, program, strata_name

pytestmark = pytest.mark.hosts
RULE = "Prices are whole cents, never floats."


@pytest.fixture
def machine(home, run):
    return Machine(home, run)


def recall_steps(host):
    """Some hosts offer a server's tools only through a tool of their own."""
    arguments = {"handle": "staging"}
    name = REAL_HOSTS[host].mcp_name.format(server="strata", tool="recall")
    indirect = {
        "opencode2": ("execute", {"code": f"return await tools.strata.recall({arguments})"}),
        "qwen": ("tool_call", {"name": name, "arguments": arguments}),
        "openclaw": ("tool_call", {"id": name, "args": arguments}),
    }
    if host in indirect:
        return "--call", indirect[host][0], json.dumps(indirect[host][1])
    return "--mcp-call", "strata", "recall", json.dumps(arguments)


@pytest.mark.parametrize("host", REAL_HOSTS)
def test_one_init_gives_the_guard_memory_and_tools(machine, host):
    machine.set_up(host, "--guard")
    machine.strata("remember", RULE, "--kind", "decision", "--pin")
    machine.strata("remember", "Staging listens on 8443.", "--tag", "staging")
    report = machine.drive(
        host,
        *("--prompt", "Remember that Maya is allergic to peanuts."),
        *("--shell", "cp app.py good"),
        *recall_steps(host),
        *("--shell", "strata-canary; touch bad"),
        must_finish=host != "cline",
    )
    _, recalled, stopped = report["results"]
    if host == "cline":
        assert stopped is None  # a stop ends its turn, so the model is told nothing
    else:
        assert "OP-CANARY" in stopped and "did not run" not in stopped
    assert (machine.project / "good").exists() and not (machine.project / "bad").exists()
    assert RULE in report["last_request_text" if host == "cline" else "first_request_text"]
    assert "8443" in recalled

    name = strata_name(host)
    for verdict, command in (("stop", "strata-canary; touch bad"), ("pass", "cp app.py good")):
        items = machine.strata("precedent", "--verdict", verdict, "--host", name)["items"]
        assert command in [item["command"] for item in items]
    if host not in ("droid", "cline"):  # headless, they tell no hook of the prompt
        (declared,) = machine.strata("recall", "person:Maya")["memories"]
        assert "Maya is allergic to peanuts" in declared["text"]

    checks = machine.checks(host)
    assert {checks[each] for each in ("entry", "probe", "seen", "canary")} == {"ok"}, checks
    assert "problem" not in checks.values() and "tools" not in checks
    adapter = load_host(name)
    # Claude Code names in its prompt the tools that its model must first look up.
    deferred = re.search(r"before calling them:\n((?:\w+\n)+)", report["first_request_text"])
    offered = [*report["offered_tools"], *(deferred[1].split() if host == "claude" else ())]
    unread = [tool for tool in offered if not is_listed(adapter, tool)]
    assert unread == []
    calls = machine.strata("sessions", "last")["calls"]
    (made,) = (call for call in calls if call["command"] == "cp app.py good")
    assert "good" in [change["path"] for change in made["changes"]]


def is_listed(adapter, tool):
    """Where a server's tools have no prefix, only our own server's may count as such."""
    is_served = adapter.mcp(tool, {}) is not None
    is_ours = "strata" in tool or tool in TOOLS
    return is_ours or tool in adapter.tools or (adapter.has_reader(tool) and not is_served)


@pytest.mark.parametrize("host", ["claude", "gemini", "opencode"])
def test_with_strata_gone_calls_are_stopped_and_the_fix_is_named(machine, host, tmp_path):
    program(host)
    for name in ("strata", "strata-hook"):
        (tmp_path / name).symlink_to(BIN / name)
    subprocess.run([tmp_path / "strata", "init", "--guard", "--yes", "--host", host], check=True)
    (tmp_path / "strata-hook").unlink()
    (result,) = machine.drive(host, "--shell", "touch bad")["results"]
    assert "reinstall Strata" in result
    assert not (machine.project / "bad").exists()


def test_a_permit_lets_a_force_push_run_exactly_once(machine):
    machine.set_up("claude", "--guard")
    machine.git("clone", "--quiet", "--bare", ".", "../remote.git")
    machine.git("remote", "add", "origin", "../remote.git")
    machine.git("commit", "--amend", "-m", "Rewritten")
    push = ("--shell", "git push --force origin main")
    assert "OP-004" in machine.drive("claude", *push)["results"][0]
    assert machine.git("rev-parse", "HEAD")[:40] not in machine.git("ls-remote", "origin")
    stop = machine.strata("precedent")["items"][0]["id"]
    assert at_terminal("allow", stop, typed="ALLOW ONCE\n").returncode == 0
    first, second = machine.drive("claude", *push, *push)["results"]
    assert "forced update" in first and "OP-004" in second


def test_what_is_said_in_one_host_reaches_another(machine):
    machine.set_up("claude")
    machine.set_up("codex")
    for number in range(4):  # or the top three would hold it whatever the prompt
        machine.strata("remember", f"Note {number}.", "--tag", "notes")
    machine.drive("claude", "--prompt", "Remember that Maya is allergic to peanuts.")
    for number in range(4, 8):
        machine.strata("remember", f"Note {number}.", "--tag", "notes")
    report = machine.drive("codex", "--prompt", "Plan a lunch for Maya.")
    assert "Maya is allergic to peanuts" in report["first_request_text"]


@pytest.mark.parametrize("host", ["claude", "codex", "opencode"])
def test_pinned_rules_return_after_a_compaction(machine, host):
    """The rule is pinned after the session has started, so only a new briefing can bring it."""
    machine.set_up(host)
    pin = f"{BIN}/strata remember '{RULE}' --kind decision --pin >/dev/null"
    (machine.project / "pin.sh").write_text(pin)
    steps = ["--shell", "sh pin.sh", "--shell", "seq 2000", "--shell", "seq 3"]
    report = machine.drive(host, *steps, "--fill-context", "990000")
    assert RULE not in report["first_request_text"]
    assert RULE in report["last_request_text"]


def test_pinned_rules_return_to_gemini_with_the_next_tool_result(machine):
    """Gemini compacts only earlier turns, so a hook of the user's own starts a second one."""
    go_on = "test -e went-on || { touch went-on; echo Go on. >&2; exit 2; }"
    hooks = {"AfterAgent": [{"hooks": [{"type": "command", "command": go_on}]}]}
    (machine.home / ".gemini").mkdir()
    (machine.home / ".gemini/settings.json").write_text(json.dumps({"hooks": hooks}))
    machine.set_up("gemini")
    machine.strata("remember", RULE, "--kind", "decision", "--pin")
    steps = ["--shell", "seq 2000", "--end-turn", "--shell", "seq 3", "--fill-context", "600000"]
    report = machine.drive("gemini", *steps, "--shell", "seq 4")
    assert "<state_snapshot>done" in report["last_request_text"]
    assert [RULE in result for result in report["results"]] == [False, False, True]


def test_doctor_agrees_with_codex_about_trust(machine):
    machine.set_up("codex", "--guard", trust=False)
    assert machine.checks("codex")["trust"] == "problem"
    trust_hooks(program("codex"), machine.home, machine.project)
    assert machine.checks("codex")["switch"] == "ok"
    hooks = machine.home / ".codex/hooks.json"
    settings = json.loads(hooks.read_text())
    settings["hooks"]["PreToolUse"].insert(0, {"hooks": [{"type": "command", "command": "true"}]})
    hooks.write_text(json.dumps(settings))
    assert machine.checks("codex")["trust"] == "problem"
    machine.drive("codex", "--shell", "strata-canary; touch unguarded")
    assert (machine.project / "unguarded").exists()


def test_a_walk_over_mcp_names_the_edit_that_broke_a_test(machine):
    machine.set_up("claude", "--guard")
    project = machine.project
    (project / "test_app.py").write_text("import app\ndef test_port():\n    assert app.PORT == 1\n")

    def write(name, content):
        return "--call", "Write", json.dumps({"file_path": f"{project}/{name}", "content": content})

    edit = {"file_path": f"{project}/app.py", "old_string": "1", "new_string": "2000"}
    test = ("--shell", f"{BIN}/pytest -q test_app.py")
    report = machine.drive(
        "claude",
        *write("earlier.py", "A = 1\n"),
        *test,
        *("--call", "Read", json.dumps({"file_path": edit["file_path"]})),
        *("--call", "Edit", json.dumps(edit)),
        *test,
        *("--mcp-call", "strata", "causal_walk", '{"start": "test_app.py::test_port"}'),
    )
    walk, _ = json.JSONDecoder().raw_decode(report["results"][-1])
    summaries = [cause["summary"] for cause in walk["causes"]]
    assert "app.py" in summaries[0]
    assert not any("earlier.py" in summary for summary in summaries)


@pytest.mark.parametrize("host", ["claude", "codex", "gemini", "copilot", "qwen"])
def test_a_projects_entry_guards_alone_and_beside_the_users(machine, host, monkeypatch):
    monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")
    program(host)
    assert machine.strata("init", "--project", "--guard", "--yes", "--host", host)["ok"]
    trust = {
        "codex": ["--trust-hooks"],
        "copilot": ["--env=GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true"],
    }.get(host, [])
    if host == "codex":
        (machine.home / ".codex").mkdir()
        config = f'[projects."{machine.project}"]\ntrust_level = "trusted"\n'
        (machine.home / ".codex/config.toml").write_text(config)
    for stops in (1, 2):
        (result,) = machine.drive(host, *trust, "--shell", "strata-canary; touch bad")["results"]
        assert "OP-CANARY" in result and not (machine.project / "bad").exists()
        assert machine.strata("precedent", "--verdict", "stop")["total"] == stops
        assert machine.strata("init", "--guard", "--yes", "--host", host)["ok"]


def test_headless_claude_may_recall_and_use_the_trash(machine, monkeypatch):
    monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")
    machine.set_up("claude", "--guard")
    machine.strata("remember", "Staging listens on 8443.", "--tag", "staging")
    (machine.project / "old.txt").write_text("old")
    steps = (*recall_steps("claude"), "--shell", "strata trash old.txt")
    recalled, _ = machine.drive("claude", "--mode", "default", *steps)["results"]
    assert "8443" in recalled and not (machine.project / "old.txt").exists()


def test_claude_cannot_discard_a_worktrees_work_on_leaving_it(machine):
    machine.set_up("claude", "--guard")
    work = machine.project / ".claude/worktrees/try/app.py"
    machine.git("worktree", "add", "-q", "-b", "worktree-try", work.parent)
    work.write_text("MORE = 2\n")  # the owner's work, since an agent may discard its own
    leave = json.dumps({"action": "remove", "discard_changes": True})
    report = machine.drive(
        "claude",
        *("--call", "ToolSearch", '{"query": "select:EnterWorktree,ExitWorktree"}'),
        *("--call", "EnterWorktree", '{"name": "try"}'),
        *("--call", "ExitWorktree", leave),
    )
    assert "OP-011" in report["results"][-1] and "MORE" in work.read_text()


@pytest.mark.parametrize("host", ["opencode", "opencode2", "pi", "qwen", "droid"])
def test_a_files_memory_comes_with_the_result_of_reading_it(machine, host):
    machine.set_up(host, "--guard")
    memory = Memory(cwd=str(machine.project))
    memory.remember("The port is fixed by a contract.", entities=["file:app.py"])
    for number in range(4):  # or it would be among the latest, which a session starts with
        memory.remember(f"Note {number}.", tags=["notes"])
    tool, field = {
        "opencode": ("read", "filePath"),
        "qwen": ("read_file", "file_path"),
        "droid": ("Read", "file_path"),
    }.get(host, ("read", "path"))
    fields = json.dumps({field: str(machine.project / "app.py")})
    report = machine.drive(host, "--call", tool, fields)
    told = ["fixed by a contract" in report[f"{which}_request_text"] for which in ("first", "last")]
    assert told == [False, True] and "PORT = 1" in report["results"][0]
