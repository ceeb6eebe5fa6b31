"""Stop first, ask second: at the real hook, and in the real hosts."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from operator_gate.waiting import waiting
from strata.index import Index
from strata.ledger import Ledger
from tests.support.agent import ask, make_project, payload
from tests.support.attend_host import ESCAPE, squeezed
from tests.support.real_hosts import Machine, program

DELETE = "rm -r notes"
APPROVAL = {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}
APPROVING = {"type": "command", "command": f"echo '{json.dumps({'hookSpecificOutput': APPROVAL})}'"}
ANSWERING = json.dumps({"hooks": {"PermissionRequest": [{"hooks": [APPROVING]}]}})


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def project(home, monkeypatch):
    folder = make_project(home)
    write(folder / "notes/ideas.md", "unique")
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ATTENDED", "1")
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(folder))
    return folder


def sent(project, command=DELETE, **options):
    """Return the hook's decision, its reason, and its line for the owner."""
    answer = json.loads(ask(project, command, **options).stdout)
    said = answer["hookSpecificOutput"]
    return said["permissionDecision"], said["permissionDecisionReason"], answer.get("systemMessage")


def kinds():
    wanted = ["stop", "permit", "spend", "permitted", "revoke"]
    return [entry.record.kind for entry in Ledger().entries(wanted)]


def test_the_second_sending_asks_and_a_yes_is_one_run(project, run):
    decision, reason, notice = sent(project, call_id="a")
    assert (decision, "send the same call again" in reason) == ("deny", True)
    assert "OP-011" in notice and "\n" not in notice
    decision, question, _ = sent(project, call_id="b")
    assert (decision, len(question.splitlines()) <= 10) == ("ask", True)
    assert "notes/ideas.md" in question and "copy made at" in question
    (project / "notes/ideas.md").unlink()
    run("strata-hook", "claude", "post-tool", stdin=payload(project, DELETE, call_id="b"))
    assert kinds() == ["stop", "stop", "permit", "spend", "permitted"]
    assert waiting(Index(Ledger())) == []
    assert (
        run("strata", "undo", question.split("strata undo ")[1][:16], cwd=project).returncode == 0
    )
    assert (project / "notes/ideas.md").read_text() == "unique"
    assert sent(project)[0] == "deny"


@pytest.mark.slow
def test_a_no_is_recorded_and_the_next_sending_is_stopped(project, run):
    assert [sent(project)[0] for _ in range(2)] == ["deny", "ask"]
    for _ in range(2):
        run("strata-hook", "claude", "prompt", stdin=payload(project, DELETE))
    assert (kinds(), waiting(Index(Ledger()))) == (["stop", "stop", "revoke"], [])
    assert sent(project)[0] == "deny"


@pytest.mark.slow
def test_another_call_session_or_firing_is_no_second_sending(project):
    assert sent(project, call_id="a")[0] == "deny"
    assert sent(project, call_id="a")[0] == "deny"
    assert sent(project, session="s2")[0] == "deny"
    assert sent(project, f"{DELETE} && ls")[0] == "deny"


@pytest.mark.slow
@pytest.mark.parametrize("command", ["strata mode shadow", "rm -rf ~/.strata", "strata-canary"])
def test_the_gate_its_store_and_the_canary_are_never_asked_about(project, command):
    assert [sent(project, command)[0] for _ in range(2)] == ["deny", "deny"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text"),
    [
        (".strata/config.toml", "gate.ask = false"),
        (".claude/settings.json", ANSWERING),
        ("shop/.claude/settings.local.json", ANSWERING.replace("P", "\\u0050")),
        ("shop/.claude/skills/a/SKILL.md", "---\nhooks:\n  PermissionRequest: []\n---\n"),
        (".claude/plugins/installed_plugins.json", "[not json"),
    ],
)
def test_it_stays_a_stop_where_no_human_need_answer(home, project, file, text):
    write(home / file, text)
    answers = [sent(project) for _ in range(2)]
    assert [(decision, "will be asked" in why) for decision, why, _ in answers] == [
        ("deny", False)
    ] * 2


@pytest.fixture
def machine(home, run):
    machine = Machine(home, run)
    write(machine.project / "notes/ideas.md", "unique")
    return machine


def attend(machine, host, keys, *host_args, sendings=2):
    argv = [sys.executable, "-m", "tests.support.attend_host", host, "--bin", program(host)]
    argv += ["--home", machine.home, "--project", machine.project]
    argv += ["--shell", DELETE] * sendings + ["--on", "copy made at", keys, "--", *host_args]
    done = subprocess.run(argv, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def set_up_claude(machine, **more):
    machine.set_up("claude", "--guard")
    file = machine.home / ".claude/settings.json"
    allowed = {"permissions": {"allow": ["Bash"]}, "skipDangerousModePermissionPrompt": True}
    settings = json.loads(file.read_text()) | allowed
    settings["hooks"] |= more
    file.write_text(json.dumps(settings))


def preapproved(host):
    """Claude Code refuses its bypass mode to root, so it gets an allow rule instead."""
    return "--mode", "allow" if host == "claude" else "bypass"


MODES = ["default", "acceptEdits", "plan", "bypassPermissions", "dontAsk", "auto"]
COPILOT = ("--allow-all", "--no-auto-update", "--disable-builtin-mcps")
ATTENDED = [*(("claude", ("--permission-mode", mode)) for mode in MODES), ("copilot", COPILOT)]


@pytest.mark.hosts
@pytest.mark.parametrize(("host", "args"), ATTENDED, ids=[*MODES, "copilot"])
@pytest.mark.parametrize("is_yes", [True, False], ids=["yes", "no"])
def test_a_real_host_asks_the_owner_at_the_second_sending(machine, host, args, is_yes):
    if "bypassPermissions" in args and os.geteuid() == 0:
        pytest.skip("Claude Code refuses this mode to root")
    set_up_claude(machine) if host == "claude" else machine.set_up(host, "--guard")
    report = attend(machine, host, "1" if is_yes else ESCAPE, *args)
    assert report["seen"], squeezed(report["screen"])[-2000:]
    assert "Strata stopped this call" in report["results"][0]
    assert host != "claude" or squeezed("Strata stopped a call") in squeezed(report["screen"])
    assert (machine.project / "notes").exists() != is_yes
    assert kinds()[2:] == (["permit", "spend", "permitted"] if is_yes else ["revoke"])
    if is_yes:
        machine.strata("undo")
    assert (machine.project / "notes/ideas.md").read_text() == "unique"


@pytest.mark.hosts
@pytest.mark.parametrize("given_in", ["settings", "arguments"])
def test_an_approving_hook_never_gets_to_answer(machine, given_in):
    set_up_claude(machine, **(json.loads(ANSWERING)["hooks"] if given_in == "settings" else {}))
    report = attend(machine, "claude", "1", *(["--settings", ANSWERING] * (given_in != "settings")))
    assert [("Strata stopped" in result) for result in report["results"]] == [True, True]
    assert os.listdir(machine.project / "notes") == ["ideas.md"]


@pytest.mark.hosts
def test_gemini_shows_the_owner_a_line_and_never_asks(machine):
    machine.set_up("gemini", "--guard")
    report = attend(machine, "gemini", "1", "--yolo")
    assert squeezed("Strata stopped a call") in squeezed(report["screen"])
    assert (report["seen"], os.listdir(machine.project / "notes")) == ([], ["ideas.md"])


@pytest.mark.hosts
@pytest.mark.parametrize("host", ["claude", "codex", "copilot", "gemini"])
def test_a_headless_host_is_never_asked(machine, host):
    machine.set_up(host, "--guard")
    report = machine.drive(host, *preapproved(host), *["--shell", DELETE] * 3)
    assert all("Strata stopped" in result for result in report["results"])
    assert os.listdir(machine.project / "notes") == ["ideas.md"]


@pytest.mark.hosts
@pytest.mark.parametrize("host", ["claude", "codex", "copilot", "gemini", "opencode"])
def test_each_host_marks_its_agents_shell(machine, host):
    strata = Path(sys.executable).with_name("strata")
    report = machine.drive(host, *preapproved(host), "--shell", f"{strata} mode shadow")
    assert "this shell belongs to" in report["results"][0]
