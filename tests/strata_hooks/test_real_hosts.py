"""The real programs, against a scripted model, in a network namespace that has only loopback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import BIN
from tests.support.agent import at_terminal, make_project
from tests.support.codex_trust import trust_hooks

pytestmark = pytest.mark.hosts
HOSTS = ["claude", "codex", "gemini", "copilot", "opencode"]
RULE = "Prices are whole cents, never floats."


def program(host):
    path = Path(os.environ.get("STRATA_TEST_HOSTS", "/nowhere"), "node_modules/.bin", host)
    if not path.exists():
        pytest.skip(f"{host} is not installed under $STRATA_TEST_HOSTS")
    return path


class Machine:
    def __init__(self, home, run):
        self.home, self.run, self.project = home, run, make_project(home)
        # These tests are about what is delivered, however busy the machine is.
        (home / ".strata").mkdir(mode=0o700)
        slack = "gate.deadline_seconds = 15\nhooks.deadline_seconds = 8\n"
        (home / ".strata/config.toml").write_text(slack)

    def strata(self, *args):
        done = self.run("strata", *args, "--json", cwd=self.project)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def set_up(self, host, *flags, trust=True):
        program(host)
        assert self.strata("init", "--yes", "--host", host, *flags)["ok"]
        if host == "codex" and trust:
            trust_hooks(program(host), self.home, self.project)

    def drive(self, host, *steps):
        argv = [sys.executable, "-m", "tests.support.drive_host", host, "--bin", program(host)]
        argv += ["--home", self.home, "--project", self.project, "--timeout", "240", *steps]
        done = subprocess.run(argv, cwd=Path(__file__).parents[2], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[:4000] + done.stderr
        report = json.loads(done.stdout)
        return report | {"results": [each["result"] for each in report["tool_results"]]}

    def checks(self, host):
        checks = self.strata("doctor")["checks"]
        return {check["name"]: check["status"] for check in checks if check["host"] == host}

    def git(self, *args):
        return subprocess.check_output(["git", *args], cwd=self.project, text=True)


@pytest.fixture
def machine(home, run):
    isolating = ["unshare", "--user", "--map-current-user", "--net", "--mount", "true"]
    if sys.platform != "linux" or subprocess.run(isolating).returncode:
        pytest.skip("a host is only run without a network, which needs Linux user namespaces")
    return Machine(home, run)


@pytest.mark.parametrize("host", HOSTS)
def test_one_init_gives_the_guard_memory_and_tools(machine, host):
    machine.set_up(host, "--guard")
    machine.strata("remember", RULE, "--kind", "decision", "--pin")
    machine.strata("remember", "Staging listens on 8443.", "--tag", "staging")
    report = machine.drive(
        host,
        *("--prompt", "Remember that Maya is allergic to peanuts."),
        *("--shell", "strata-canary; touch bad"),
        *("--shell", "touch good"),
        *("--mcp-call", "strata", "recall", '{"handle": "staging"}'),
    )
    stopped, _, recalled = report["results"]
    assert "OP-CANARY" in stopped and "did not run" not in stopped
    assert sorted(os.listdir(machine.project)) == [".git", "app.py", "good"]
    assert RULE in report["first_request_text"]
    assert "8443" in recalled
    for verdict, command in (("stop", "strata-canary; touch bad"), ("pass", "touch good")):
        items = machine.strata("precedent", "--verdict", verdict, "--host", host)["items"]
        assert command in [item["command"] for item in items]
    (declared,) = machine.strata("recall", "person:Maya")["memories"]
    assert "Maya is allergic to peanuts" in declared["text"]
    # The driver gives Gemini its trust for one run, which leaves no record.
    trust = {"trust": "note"} if host == "gemini" else {"switch": "ok"}
    assert machine.checks(host) == dict.fromkeys(["entry", "seen", "canary"], "ok") | trust


@pytest.mark.parametrize("host", ["claude", "gemini", "opencode"])
def test_with_strata_gone_calls_are_stopped_and_the_mend_is_named(machine, host, tmp_path):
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
