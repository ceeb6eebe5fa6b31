"""Every payload captured from a real host, and the same call in each host's spelling."""

import io
import json
import os
import sys
from pathlib import Path

import pytest

from operator_gate.call import Mcp, Other, Patch
from strata.ledger import Ledger
from strata_hooks.after import observe
from strata_hooks.before import before_tool
from strata_hooks.hosts import load_host
from strata_hooks.payload import MAX_BYTES
from tests.support.agent import make_project, payload

PAYLOADS = Path(__file__).parent / "payloads"
# One line for each captured payload: our event, and what must be read from it. A `subject` is the
# first line of the command, the path, the first file of a patch, or the server and its tool.
EXPECTED = [json.loads(line) for line in (PAYLOADS / "expected.jsonl").read_text().splitlines()]


@pytest.fixture
def fire(monkeypatch, home):
    (home / ".strata").mkdir()

    def send(name, event, sent):
        raw = sent if isinstance(sent, bytes) else json.dumps(sent).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        host = load_host(name)
        return before_tool(host) if event == "pre-tool" else observe(host, event)

    return send


def test_every_captured_payload_has_its_expectation():
    captured = [path.relative_to(PAYLOADS).as_posix() for path in PAYLOADS.glob("*/*.json")]
    assert sorted(captured) == sorted(case["file"] for case in EXPECTED)


def reading_of(host, event, sent):
    if event == "prompt":
        return {"prompt": host.prompt(sent)}
    if event not in ("pre-tool", "post-tool"):
        return {}
    call = host.call(sent)
    match call.action:
        case Mcp(server, tool, _):
            subject = f"{server}/{tool}"
        case Patch(text):
            subject = text.splitlines()[1]
        case other:
            subject = other[0].splitlines()[0]
    reading = {"action": type(call.action).__name__, "subject": subject}
    reading["folder"] = call.cwd.partition("/home/dev/")[2] or call.cwd
    if call.agent:
        reading["subagent"] = True
    if event == "post-tool":
        reading["result"] = list(host.result(sent)[1:]) if host.ran(sent) else "never ran"
    return reading


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_a_captured_payload_is_understood(case, fire, home, monkeypatch):
    path, event = PAYLOADS / case["file"], case["event"]
    host, sent = load_host(path.parent.name), json.loads(path.read_bytes())
    if host.name == "opencode":
        sent.setdefault("cwd", "/home/dev/shop-api")  # our plugin adds it
    assert {"file": case["file"], "event": event, **reading_of(host, event, sent)} == case
    assert host.session(sent)

    (home / "shop-api/sub").mkdir(parents=True)
    monkeypatch.chdir(home / "shop-api")
    here = json.dumps(sent).replace("/home/dev", home.as_posix()).encode()
    assert fire(host.name, event, here) == (0, "", "")
    if event == "pre-tool":
        (receipt,) = (entry.record for entry in Ledger().entries() if entry.record.kind == "pass")
        assert receipt.data["host"] == host.name


def test_codex_keeps_the_exit_code_in_its_transcript():
    folder = Path(__file__).parent
    sent = json.loads((folder / "payloads/codex/PostToolUse-shell-failing.json").read_text())
    sent["transcript_path"] = str(next(folder.glob("transcripts/codex/*")))
    assert load_host("codex").result(sent)[1:] == (False, 2)


def spellings(command, cwd):
    claude = {"cwd": cwd, "tool_name": "Bash", "tool_input": {"command": command}}
    above, name = os.path.split(cwd)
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
        "qwen": claude | {"tool_name": "run_shell_command"},
        "kimi": {
            "cwd": above,
            "tool_name": "Bash",
            "tool_input": {"command": command, "cwd": name},
        },
        "droid": claude | {"tool_name": "Execute"},
        "pi": claude | {"tool_name": "bash"},
        "crush": claude | {"tool_name": "bash"},
        "devin": {"tool_name": "exec", "tool_input": {"command": command, "workdir": cwd}},
        "cline": {
            "workspaceRoots": [cwd],
            "preToolUse": {"toolName": "execute_command", "parameters": {"command": command}},
        },
        "generic": {"cwd": cwd, "command": command},
    }


@pytest.mark.parametrize("host", spellings("", "/"))
def test_the_same_call_gets_the_same_verdict_on_every_host(host, fire, home):
    project = make_project(home)
    sent = spellings("git reset --hard", str(project))[host]
    assert fire(host, "pre-tool", sent) == (0, "{}" if host == "cursor" else "", "")
    (project / "app.py").write_text("work that is nowhere else\n")
    status, out, err = fire(host, "pre-tool", sent)
    if host in ("copilot", "cursor", "cline"):
        assert json.loads(out).get("cancel") or "deny" in json.loads(out).values()
        assert "OP-011" in out
    else:
        assert (status, "OP-011" in err) == (2, True)
        assert json.loads(out)["decision"] == "deny" if host == "gemini" else out == ""


@pytest.mark.parametrize("host", ["cursor", "devin"])
def test_a_host_that_borrows_claudes_hook_is_read_in_its_own_terms(host, fire, home):
    sent = spellings("strata-canary", str(home))[host]
    assert fire("claude", "pre-tool", sent)[0] == 2
    assert "OP-CANARY" in str(fire(host, "pre-tool", sent))  # its own entry sees the call too
    assert "OP-CANARY" in str(fire(host, "pre-tool", sent | {"session_id": "2"}))
    assert fire("claude", "pre-tool", sent | {"session_id": "2"})[0] == 2
    assert [entry.record.data["host"] for entry in Ledger().entries()] == [host, host]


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
    assert load_host("openclaw").call(sent | {"toolKind": "code_mode_exec"}).action == Other(
        inert=True
    )


@pytest.mark.parametrize(("name", "status"), [("README.md", 0), (".strata/keys/private", 2)])
def test_each_of_several_files_that_gemini_reads_is_judged(name, status, fire, home):
    sent = {"cwd": str(home), "tool_name": "read_many_files"}
    assert fire("gemini", "pre-tool", sent | {"tool_input": {"include": ["a", name]}})[0] == status


@pytest.mark.parametrize(
    ("output", "result"),
    [("done", ("done", None, None)), ('{"output": "no", "exitCode": 1}', ("no", False, 1))],
)
def test_cursors_output_is_read_whether_or_not_it_is_json(output, result):
    assert load_host("cursor").result({"tool_name": "Shell", "tool_output": output}) == result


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
