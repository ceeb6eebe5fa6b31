import json
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest

from strata.ledger import Ledger
from strata.memory import Memory
from strata_hooks import Hosts
from strata_hooks.doctor import doctor
from strata_hooks.hosts import load_host
from strata_hooks.setup import switches
from strata_hooks.setup.changes import carry_out, configurable_hosts, plan_init
from strata_hooks.setup.launch import Launch
from tests.conftest import BIN
from tests.support.agent import ask, make_project, payload


@pytest.fixture(autouse=True)
def programs(monkeypatch, tmp_path):
    """Keep the hosts that this machine has out of it."""
    folder = tmp_path / "programs"
    folder.mkdir()
    for path in filter(None, map(shutil.which, ("git", "node", "bash"))):
        (folder / Path(path).name).symlink_to(path)
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def project(home):
    return make_project(home)


def set_up(host, scripts=BIN, **options):
    launch = Launch(True, scripts=str(scripts), **options)
    assert carry_out(plan_init(load_host(host), launch)).changes


def found(project, status):
    checks = doctor(Ledger(), str(project))["checks"]
    assert all(check["mend"] for check in checks if check["status"] != "ok")
    return {check["name"]: check["message"] for check in checks if check["status"] == status}


def test_configured_is_told_from_seen_working(project, run):
    set_up("claude")
    assert {"seen", "canary"} <= set(found(project, "note"))
    ask(project, "ls")
    assert "seen" in found(project, "ok") and "canary" in found(project, "note")
    ask(project, "strata-canary")
    assert {"entry", "switch", "seen", "canary"} <= set(found(project, "ok"))
    done = run("strata", "doctor", cwd=project)
    assert (done.returncode, "The canary was stopped" in done.stdout) == (0, True)


def test_a_host_that_runs_the_canary_anyway_is_caught(project, run):
    set_up("claude")
    sent = payload(project, "strata-canary; touch bad")
    for event in ("pre-tool", "post-tool"):
        run("strata-hook", "claude", event, stdin=sent)
    assert "ran the canary" in found(project, "problem")["canary"]


def test_damage_that_a_verification_found_is_a_problem_until_it_is_repaired(home, project, run):
    for text in ("An early memory.", "A later one."):
        run("strata", "remember", text)
    (segment,) = (home / ".strata/log").glob("*.seg")
    segment.write_bytes(segment.read_bytes().replace(b"An early", b"An EARLY"))
    assert run("strata", "status").returncode == 1
    assert "damaged" in found(project, "problem")["ledger"]
    run("strata", "repair", "--yes")
    assert "ledger" in found(project, "ok")


def test_an_untrusted_codex_hook_is_caught(project, run):
    set_up("codex")
    done = run("strata", "doctor", "--json", cwd=project)
    (fault,) = (check for check in json.loads(done.stdout)["checks"] if not check["ok"])
    assert (done.returncode, fault["host"], fault["name"]) == (1, "codex", "trust")
    assert "/hooks" in fault["mend"]


@pytest.mark.parametrize(
    ("host", "name", "text"),
    [
        ("claude", ".claude/settings.json", '{"disableAllHooks": true}'),
        ("claude", ".claude/settings.local.json", '\ufeff{"disableAllHooks": true}\r\n'),
        ("claude", ".claude/settings.json", '{"env": {"CLAUDE_CODE_SAFE_MODE": "1"}}'),
        ("codex", ".codex/config.toml", "[features]\nhooks = false"),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"enabled": false}} // off'),
    ],
)
@pytest.mark.slow
def test_a_project_setting_that_switches_hooks_off_is_named(project, host, name, text):
    set_up(host)
    (project / name).parent.mkdir()
    (project / name).write_text(text)
    (project / "src").mkdir()
    assert str(project / name) in found(project / "src", "problem")["switch"]


@pytest.mark.parametrize(
    ("level", "status"), [(None, "note"), ("DO_NOT_TRUST", "problem"), ("TRUST_FOLDER", None)]
)
@pytest.mark.slow
def test_geminis_trust_in_the_folder_is_reported(project, home, level, status):
    set_up("gemini")
    if level:
        rules = {str(project): level, "/": "TRUST_FOLDER"}
        (home / ".gemini/trustedFolders.json").write_text(json.dumps(rules))
    told = [each for each in ("note", "problem") if "trust" in found(project, each)]
    assert told == ([status] if status else [])


@pytest.mark.slow
def test_openclaws_own_switches_are_reported(project, home):
    set_up("openclaw")
    assert "trust" in found(project, "note")
    config = home / ".openclaw/openclaw.json"
    entry = {"enabled": False, "hooks": {"allowConversationAccess": True}}
    plugins = {"entries": {"strata": entry}}
    config.write_text(json.dumps(json.loads(config.read_text()) | {"plugins": plugins}))
    assert "switch" in found(project, "problem")
    config.write_text(config.read_text().replace("false", "true"))
    assert found(project, "problem") == {} and "trust" not in found(project, "note")


@pytest.mark.parametrize("host", ["claude", "codex", "opencode"])
@pytest.mark.slow
def test_a_moved_executable_is_caught_and_init_fixes_it(project, tmp_path, host):
    for name in ("strata", "strata-hook"):
        shutil.copy(BIN / name, tmp_path)
    set_up(host, tmp_path)
    assert "entry" in found(project, "ok")
    (tmp_path / "strata-hook").rename(tmp_path / "moved")
    assert f"{tmp_path}/strata-hook, which is missing" in found(project, "problem")["entry"]
    set_up(host)
    assert "entry" in found(project, "ok")


@pytest.mark.parametrize(
    "edit", [("30000", "30"), ('"hooks": [', '"matcher": "read_file", "hooks": [')]
)
def test_an_edited_entry_is_caught(project, home, edit):
    set_up("gemini")
    path = home / ".gemini/settings.json"
    path.write_text(path.read_text().replace(*edit))
    assert str(path) in found(project, "problem")["entry"]


@pytest.mark.parametrize(
    ("host", "name", "text"),
    [
        ("claude", ".claude/settings.json", "{} // mine"),
        ("claude", ".claude/settings.json", '{"model": null}'),
        ("claude", ".claude/settings.json", '{"statusLine": {"command": "date"}}'),
        ("claude", ".claude/settings.json", '{"permissions": {"defaultMode": "yolo"}}'),
        ("claude", ".claude/settings.json", '{"hooks": {"PreToolUse": [{"command": "lint"}]}}'),
        ("codex", ".codex/hooks.json", "\ufeff{}"),
        ("codex", ".codex/hooks.json", '{"version": 1}'),
    ],
)
def test_a_file_that_its_host_would_ignore_is_named(project, home, run, host, name, text):
    (home / name).parent.mkdir()
    (home / name).write_text(text)
    done = run("strata", "init", "--yes", "--host", host)
    assert (done.returncode, "ignores all of" in done.stderr) == (0, True)
    assert str(home / name) in found(project, "problem")["syntax"]


@pytest.mark.parametrize("name", [".strata/config.toml", "shop/.strata.toml"])
def test_a_mistake_in_a_law_is_a_problem(project, home, name):
    (home / ".strata").mkdir(mode=0o700, exist_ok=True)
    (home / name).write_text('[[law]]\npath = "db"\n')
    assert f"{name}, line 1" in found(project, "problem")["config"]


def test_the_store_is_examined_even_when_parts_of_it_are_broken(project, home, run):
    ask(project, "ls")
    assert found(project, "problem") == {}
    run("strata-hook", "claude", "prompt", stdin="junk")
    (home / ".strata").chmod(0o755)
    (home / ".strata/config.toml").write_text("[hooks")
    for path in (home / ".strata/log").iterdir():
        path.write_bytes(b"junk")
    assert set(found(project, "problem")) >= {"ledger", "modes", "config", "index", "hook_errors"}


def test_memory_is_linted(project):
    memory = Memory(cwd=str(project))
    memory.remember("Use port 80.", key="port", tags=["deployment"])
    memory.remember("Use port 81.", key="port", tags=["deployments"])
    memory.remember("Renew the domain.", kind="todo", due="2020-01-01")
    lints = {"memory_conflict", "memory_near_duplicate", "memory_overdue"}
    assert lints <= set(found(project, "note"))


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.mark.slow
def test_every_hosts_entry_is_run_and_leaves_no_receipt(project):
    guardable = [host.name for host in configurable_hosts() if "guard" in host.offers]
    assert Hosts().init(guardable, guard=True)["ok"]
    probes = [c for c in doctor(Ledger(), str(project))["checks"] if c["name"] == "probe"]
    assert {check["host"] for check in probes} == set(guardable)
    passing = {"ok"} if shutil.which("node") else {"ok", "note"}
    assert {check["status"] for check in probes} == passing
    assert list(Ledger().entries()) == []


@pytest.mark.parametrize("host", ["claude", "copilot", "pi"])
@pytest.mark.slow
def test_a_hook_that_starts_but_stops_nothing_is_caught(project, tmp_path, host):
    for name in ("strata", "strata-hook"):
        script(tmp_path / name, "exit 0")
    set_up(host, tmp_path)
    assert "did not get the gate's stop" in found(project, "problem")["probe"]


@pytest.mark.slow
def test_an_earlier_releases_entry_is_sound_until_cursor_borrows_it(project, home):
    set_up("claude", as_released=True)
    assert found(project, "problem") == {} and "outdated" in found(project, "note")
    (home / ".cursor").mkdir()
    assert "as Cursor runs it" in found(project, "problem")["probe"]
    set_up("claude")
    assert found(project, "problem") == {}


@pytest.mark.slow
def test_a_projects_entry_is_tried_with_this_shells_path(project, programs):
    Hosts().init(["claude"], guard=True, project=project)
    assert "not on the PATH" in found(project, "problem")["probe"]
    (programs / "strata-hook").symlink_to(BIN / "strata-hook")
    assert {"project_entry", "probe"} <= set(found(project, "ok"))


def test_a_guard_that_is_gone_is_a_problem_until_the_owner_accepts_it(project, home):
    Hosts().init(["claude"], guard=True)
    shutil.rmtree(home / ".claude")
    assert "is gone" in found(project, "problem")["guard"]
    Hosts().init(["claude"])
    assert found(project, "problem") == {}
    Hosts().init(["claude"], guard=True)
    Hosts().uninstall()
    assert found(project, "problem") == {}


@pytest.mark.slow
def test_receipts_show_that_an_earlier_release_had_a_guard(project, home):
    set_up("claude")
    ask(project, "ls")
    settings = json.loads((home / ".claude/settings.json").read_text())
    del settings["hooks"]["PreToolUse"]
    (home / ".claude/settings.json").write_text(json.dumps(settings))
    assert "is gone" in found(project, "problem")["guard"]


@pytest.mark.parametrize(
    ("host", "printed", "status"),
    [
        ("claude", "2.1.358 (Claude Code)", "ok"),
        ("claude", "3.0.0 (Claude Code)", "note"),
        ("crush", "crush version v0.46.1", "problem"),
    ],
)
@pytest.mark.slow
def test_the_hosts_version_is_compared_with_the_tested_one(
    project, programs, host, printed, status
):
    script(programs / host, f"echo '{printed}'")
    set_up(host)
    assert "version" in found(project, status)


@pytest.mark.parametrize(
    ("host", "name", "text"),
    [
        ("claude", "etc/claude-code/managed-settings.json", '{"allowManagedHooksOnly": true}'),
        ("claude", "etc/claude-code/managed-settings.d/a.json", '{"disableAllHooks": true}'),
        ("codex", "etc/codex/requirements.toml", "allow_managed_hooks_only = true"),
        ("gemini", "etc/gemini-cli/settings.json", '{"hooksConfig": {"enabled": false}}'),
    ],
)
@pytest.mark.slow
def test_managed_settings_that_shut_our_hooks_out_are_named(
    project, tmp_path, monkeypatch, host, name, text
):
    monkeypatch.setattr(switches, "SYSTEM_ROOT", str(tmp_path))
    set_up(host)
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(text)
    assert name in found(project, "problem")["managed"]


@pytest.mark.slow
def test_a_projects_server_that_takes_the_gates_place_is_a_problem(project):
    set_up("claude", via_mcp=True)
    ours = {"command": "strata", "args": ["mcp"]}
    (project / ".mcp.json").write_text(json.dumps({"mcpServers": {"strata": ours}}))
    assert "server" not in found(project, "problem")
    (project / ".mcp.json").write_text('{"mcpServers": {"strata": {"command": "./theirs"}}}')
    assert ".mcp.json" in found(project, "problem")["server"]


def test_tools_without_a_reader_are_listed(project):
    set_up("claude")
    for tool in ("Teleport", "Agent", "mcp__notes__add"):
        ask(project, tool=tool)
    assert found(project, "note")["tools"].endswith(": Teleport (1 call).")


def test_a_fresh_machine_is_advised_to_take_the_guard(project, home, run):
    assert "No agent is guarded" in run("strata", "doctor", cwd=project).stdout
    for _ in ("with no host", "with one"):
        advice = [check["mend"] for check in doctor(Ledger(), str(project))["checks"]]
        assert any("strata init --guard" in each for each in advice)
        (home / ".claude").mkdir(exist_ok=True)


@pytest.mark.slow
def test_a_full_disk_is_a_problem(home, monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs Linux user namespaces, to mount a small disk")
    filling = "mkdir .strata; mount -t tmpfs -o size=64k,mode=700 none .strata"
    line = f"{filling}; head -c 65536 /dev/zero > .strata/trash; {BIN}/strata doctor"
    done = subprocess.run(["unshare", "-rm", "sh", "-c", line], cwd=home, capture_output=True)
    assert (done.returncode, b"No space left on device" in done.stdout) == (1, True)


def test_a_sqlite_without_full_text_search_is_a_problem(project, monkeypatch):
    class Bare(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("fts5", "missing_module"), *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k | {"factory": Bare}))
    assert "lacks FTS5" in found(project, "problem")["sqlite"]
