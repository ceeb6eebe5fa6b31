import json
import shutil

import pytest

from strata.ledger import Ledger
from strata.memory import Memory
from strata_hooks.doctor import doctor
from strata_hooks.hosts import load_host
from strata_hooks.setup.changes import carry_out, plan_init
from strata_hooks.setup.launch import Launch
from tests.conftest import BIN
from tests.support.agent import ask, make_project, payload


@pytest.fixture
def project(home):
    return make_project(home)


def set_up(host, scripts=BIN):
    assert carry_out(plan_init(load_host(host), Launch(True, scripts=str(scripts)))).changes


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


def test_damage_that_a_verification_found_is_a_problem_until_it_is_mended(home, project, run):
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
        ("codex", ".codex/config.toml", "[features]\nhooks = false"),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"enabled": false}} // off'),
    ],
)
def test_a_project_setting_that_switches_hooks_off_is_named(project, host, name, text):
    set_up(host)
    (project / name).parent.mkdir()
    (project / name).write_text(text)
    (project / "src").mkdir()
    assert str(project / name) in found(project / "src", "problem")["switch"]


@pytest.mark.parametrize(
    ("level", "status"), [(None, "note"), ("DO_NOT_TRUST", "problem"), ("TRUST_FOLDER", None)]
)
def test_geminis_trust_in_the_folder_is_reported(project, home, level, status):
    set_up("gemini")
    if level:
        rules = {str(project): level, "/": "TRUST_FOLDER"}
        (home / ".gemini/trustedFolders.json").write_text(json.dumps(rules))
    told = [each for each in ("note", "problem") if "trust" in found(project, each)]
    assert told == ([status] if status else [])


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
def test_a_moved_executable_is_caught_and_init_mends_it(project, tmp_path, host):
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
