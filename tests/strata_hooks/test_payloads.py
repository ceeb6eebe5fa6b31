"""Every payload captured from a real host, and the same call in each host's spelling."""

import io
import json
import sys
from pathlib import Path

import pytest

from operator_gate.call import EditFile, Mcp, Other, Patch, ReadFile, Shell, WriteFile
from strata.ledger import Ledger
from strata_hooks.after import observe
from strata_hooks.before import before_tool
from strata_hooks.hosts import load_host
from strata_hooks.payload import MAX_BYTES
from tests.support.agent import make_project, payload

CAPTURED = sorted(Path(__file__).parent.glob("payloads/*/*.json"))
PLUGIN_EVENTS = {
    "tool.execute.before": "pre-tool",
    "tool.execute.after": "post-tool",
    "session.created": "session-start",
    "chat.message": "prompt",
    "session.idle": "turn-end",
    "PreToolUse": "pre-tool",  # Copilot's, under Claude's name
}
# Events that `init` does not register, each with the one whose payload it resembles.
UNREGISTERED = {"PermissionRequest": "pre-tool", "PostCompact": "pre-compact"}
ACTIONS = {
    "shell": Shell,
    "monitor": Shell,
    "write": WriteFile,
    "edit": EditFile,
    "patch": Patch,
    "read": ReadFile,
    "mcp": Mcp,
}


@pytest.fixture
def fire(monkeypatch, home):
    (home / ".strata").mkdir()

    def send(name, event, sent):
        raw = sent if isinstance(sent, bytes) else json.dumps(sent).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        host = load_host(name)
        return before_tool(host) if event == "pre-tool" else observe(host, event)

    return send


@pytest.mark.parametrize("path", CAPTURED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_captured_payload_is_understood(path, fire, home, monkeypatch):
    project = make_project(home, "shop-api")
    (project / "sub").mkdir()
    monkeypatch.chdir(project)
    host, (name, _, case) = load_host(path.parent.name), path.stem.partition("-")
    event = (PLUGIN_EVENTS | UNREGISTERED | host.events)[name]
    sent = json.loads(path.read_text().replace("/home/dev", str(home)))
    assert fire(host.name, event, sent) == (0, "", "")
    assert host.session(sent)
    if event == "prompt":
        assert host.prompt(sent) in ("Turn debug off.", "Do the task.")
    if event in ("pre-tool", "post-tool"):
        call = host.call(sent)
        assert type(call.action) is ACTIONS[case.removeprefix("pascal-case-").partition("-")[0]]
        assert not isinstance(call.action, Mcp) or call.action.server == "notes"
        assert "workdir" not in case or call.cwd == str(project / "sub")
    if event == "pre-tool":
        (receipt,) = Ledger().entries()
        assert (receipt.record.kind, receipt.record.data["host"]) == ("pass", host.name)
    if event == "post-tool" and host.name != "codex":
        _, succeeded, code = host.result(sent)
        assert succeeded == (not case.endswith(("failing", "error")))
        assert "failing" not in case or code == 2


def test_codex_keeps_the_exit_code_in_its_transcript():
    folder = Path(__file__).parent
    sent = json.loads((folder / "payloads/codex/PostToolUse-shell-failing.json").read_text())
    sent["transcript_path"] = str(next(folder.glob("transcripts/codex/*")))
    assert load_host("codex").result(sent)[1:] == (False, 2)


def spellings(command, cwd):
    claude = {"cwd": cwd, "tool_name": "Bash", "tool_input": {"command": command}}
    above, name = cwd.rsplit("/", 1)
    fields = {"command": command, "dir_path": name}
    return {
        "claude": claude,
        "codex": claude,
        "gemini": {"cwd": above, "tool_name": "run_shell_command", "tool_input": fields},
        "copilot": {"cwd": cwd, "toolName": "bash", "toolArgs": {"command": command}},
        "opencode": {
            "cwd": above,
            "input": {"tool": "bash"},
            "output": {"args": {"command": command, "workdir": cwd}},
        },
        "cursor": claude | {"tool_name": "Shell", "cursor_version": "2"},
        "windsurf": {
            "agent_action_name": "pre_run_command",
            "tool_info": {"command_line": command, "cwd": cwd},
        },
        "openclaw": {"cwd": cwd, "toolName": "exec", "params": {"command": command}},
        "generic": {"cwd": cwd, "command": command},
    }


@pytest.mark.parametrize("host", spellings("", "/"))
def test_the_same_call_gets_the_same_verdict_on_every_host(host, fire, home):
    project = make_project(home)
    sent = spellings("git reset --hard", str(project))[host]
    assert fire(host, "pre-tool", sent) == (0, "{}" if host == "cursor" else "", "")
    (project / "app.py").write_text("work that is nowhere else\n")
    status, out, err = fire(host, "pre-tool", sent)
    if host in ("copilot", "cursor"):
        assert "deny" in json.loads(out).values() and "OP-011" in out
    else:
        assert (status, out, "OP-011" in err) == (2, "", True)


def test_a_host_that_borrows_claudes_hook_is_read_in_its_own_terms(fire, home):
    sent = spellings("strata-canary", str(home))["cursor"]
    assert fire("claude", "pre-tool", sent)[0] == 2
    assert [entry.record.data["host"] for entry in Ledger().entries()] == ["cursor"]


@pytest.mark.parametrize("borrowed", ["claude", "copilot"])
def test_vs_code_is_stopped_in_a_form_that_it_reads(borrowed, fire, home):
    sent = {"timestamp": "", "cwd": str(home), "tool_name": "run_in_terminal", "tool_use_id": "1"}
    status, out, _ = fire(borrowed, "pre-tool", sent | {"tool_input": {"command": "strata-canary"}})
    assert status == 2 or json.loads(out)["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert [entry.record.data["host"] for entry in Ledger().entries()] == ["vscode"]


@pytest.mark.parametrize("hook", ["cursor", "claude"])
def test_cursor_is_never_answered_with_silence(hook, fire, home):
    assert fire(hook, "pre-tool", spellings("ls", str(home))["cursor"]) == (0, "{}", "")


@pytest.mark.parametrize("wrap", [str, lambda patch: {"patch": patch}])
def test_cursors_patches_are_judged(wrap, fire, home):
    for name, stopped in (("notes.txt", False), (".zshrc", True)):
        patch = f"*** Begin Patch\n*** Add File: {name}\n+a\n*** End Patch"
        sent = {"cwd": str(home), "tool_name": "ApplyPatch", "tool_input": wrap(patch)}
        _, out, _ = fire("cursor", "pre-tool", sent)
        assert "OP-008" in out if stopped else out == "{}"


def test_openclaws_javascript_is_not_read_as_a_command():
    sent = spellings("text(await tools.list())", "/p")["openclaw"]
    assert load_host("openclaw").call(sent | {"toolKind": "code_mode_exec"}).action == Other()


@pytest.mark.parametrize(("name", "status"), [("README.md", 0), (".strata/keys/private", 2)])
def test_each_of_several_files_that_gemini_reads_is_judged(name, status, fire, home):
    sent = {"cwd": str(home), "tool_name": "read_many_files"}
    assert fire("gemini", "pre-tool", sent | {"tool_input": {"include": ["a", name]}})[0] == status


def test_cursors_output_need_not_be_json():
    sent = {"tool_name": "Shell", "tool_output": "done"}
    assert load_host("cursor").result(sent) == ("done", None, None)


@pytest.mark.parametrize("env", [{}, {"CLAUDE_PROJECT_DIR": "/"}])
def test_claude_gets_exit_2_and_stderr_for_a_stop_and_else_no_decision(run, home, env):
    project = make_project(home)

    def answer(command):
        return run("strata-hook", "claude", "pre-tool", stdin=payload(project, command), env=env)

    stop = answer("strata-canary")
    assert (stop.returncode, "OP-CANARY" in stop.stderr) == (2, True)
    for done in map(answer, ("ls", "git remote add other ../other")):  # a pass, and a flag
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    (home / ".strata/config.toml").write_text("[")
    warned = answer("ls")
    assert (warned.returncode, list(json.loads(warned.stdout))) == (0, ["systemMessage"])
    assert "config.toml" in warned.stderr


@pytest.mark.parametrize(
    "sent",
    [b"", b"\xff\xfe", b"{", b"[]", b"{}", b"[" * 100_000, b" " * MAX_BYTES + b"{}",
     b'{"tool_name": "Bash", "tool_input": {"command": ["ls"]}}',
     b'{"tool_name": "Write", "tool_input": 7}'],
    ids=range(9),
)  # fmt: skip
def test_an_unreadable_payload_is_stopped_with_its_cause(sent, fire):
    status, out, err = fire("claude", "pre-tool", sent)
    assert (status, out) == (2, "")
    assert "OP-ERR" in err and "The hook's input" in err


def test_a_large_write_is_ordinary(fire, home):
    sent = payload(home, tool="Write", file_path="big.txt", content="a line\n" * 750_000)
    assert fire("claude", "pre-tool", sent.encode()) == (0, "", "")


def test_an_ordinary_call_imports_nothing_heavy(run, home):
    sent = payload(make_project(home), "git status && ls -la | head")
    run("strata-hook", "claude", "pre-tool", stdin=sent)  # the first call makes the store
    done = run("strata-hook", "claude", "pre-tool", stdin=sent, env={"PYTHONVERBOSE": "1"})
    imported = {line.split("'")[1] for line in done.stderr.splitlines() if line[:8] == "import '"}
    heavy = {"click", "dataclasses", "sqlite3", "subprocess", "tomllib", "strata_hooks.setup"}
    assert (done.returncode, "operator_gate.gate" in imported) == (0, True)
    assert imported & heavy == set()
