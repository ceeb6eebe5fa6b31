import json
import os
import shutil
import subprocess
import tomllib

import pytest
from click.testing import CliRunner

from operator_gate.call import ToolCall, WriteFile
from operator_gate.judge import judge
from operator_gate.world import World
from strata_cli.main import main
from strata_hooks.hosts import load_host
from strata_hooks.setup import jsonc
from strata_hooks.setup.changes import carry_out, configurable_hosts, plan_init
from strata_hooks.setup.json_file import our_hooks
from strata_hooks.setup.launch import Launch
from tests.conftest import BIN
from tests.support.agent import payload
from tests.support.systems import posix_only

EVERY_HOST = [word for host in configurable_hosts() for word in ("--host", host.name)]
MOVERS = (
    "CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "OPENCLAW_STATE_DIR",
    "XDG_CONFIG_HOME", "QWEN_HOME", "KIMI_CODE_HOME", "PI_CODING_AGENT_DIR", "CLINE_DIR",
    "FACTORY_HOME_OVERRIDE", "CRUSH_GLOBAL_CONFIG", "OPENCODE_CONFIG_DIR",
)  # fmt: skip
THEIR_HOOK = {"matcher": "Bash", "hooks": [{"type": "command", "command": "lint"}]}
THEIRS = json.dumps({"model": "é", "hooks": {"PreToolUse": [THEIR_HOOK]}}, indent=4)


@pytest.fixture(autouse=True)
def no_hosts_on_path(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    monkeypatch.delenv("OPENCLAW_STATE_DIR", raising=False)


def strata(*args, typed="", status=0):
    done = CliRunner().invoke(main, args, input=typed, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def files_in(home):
    files = (path for path in home.rglob("*") if path.is_file() and ".strata" not in path.parts)
    return {path: (path.read_bytes(), path.stat().st_mode) for path in files}


def commands_in(path):
    entries = our_hooks(jsonc.loads(path.read_text()))
    return {place[1]: entry.get("command") or entry["bash"] for place, entry in entries}


def test_init_twice_then_uninstall_leaves_every_file_as_it_was(home):
    save(home / ".claude/settings.json", THEIRS).chmod(0o640)
    save(home / ".claude.json", '{"mcpServers":{"notes":{"command":"n"}},"n":1.50}')
    save(home / ".codex/config.toml", '# mine\nmodel = "x"\n\n[mcp_servers.a]\ncommand = "a" # b')
    save(home / ".gemini/settings.json", '\ufeff{\r\n\t// mine\r\n\t"hooks": {},\r\n}')
    save(home / ".cursor/hooks.json", "")
    save(home / ".cursor/mcp.json", "{}")
    save(home / ".config/opencode/opencode.jsonc", "// nothing yet")
    save(home / ".factory/hooks.json", json.dumps({"Stop": [THEIR_HOOK]}, indent=2))
    kimi = '[[hooks]]\r\nevent = "Stop"\r\ncommand = "bell"\r\n\r\n# mine\r\n[models]'
    save(home / ".kimi-code/config.toml", kimi)
    before = files_in(home)
    strata("init", "--yes", *EVERY_HOST)
    strata("init", "--guard", "--yes", *EVERY_HOST)
    installed = files_in(home)
    assert all(installed[path] != was for path, was in before.items() if path.name != ".gitconfig")
    assert (home / ".claude/settings.json.before-strata").read_text() == THEIRS
    for again in (["--guard"], []):  # without the flag, a guard that is there stays
        result = json.loads(strata("init", *again, "--yes", "--json", *EVERY_HOST).stdout)
        assert [host["changes"] for host in result["hosts"] if host["changes"]] == []
    assert files_in(home) == installed
    strata("uninstall", "--yes")
    assert files_in(home) == before
    assert (home / ".strata").is_dir()


@pytest.mark.parametrize("runs", [[[]], [["--guard"]], [[], ["--guard"]]])
@pytest.mark.parametrize(
    "text", [json.dumps(json.loads(THEIRS)), '{"hooks":{"PreToolUse":[],"Stop":[]}}', "{ }"]
)
def test_a_file_on_one_line_comes_back_whatever_was_chosen(home, text, runs):
    save(home / ".claude/settings.json", text)
    before = files_in(home)
    for flags in runs:
        strata("init", "--yes", *flags)
    strata("uninstall", "--yes")
    assert files_in(home) == before


def test_comments_line_ends_order_and_symlinks_are_kept(home):
    real = save(home / "dotfiles/gemini.json", '\ufeff{\r\n  // mine\r\n  "z": 1,\r\n  "a": 2\r\n}')
    link = home / ".gemini/settings.json"
    link.parent.mkdir()
    link.symlink_to(real)
    strata("init", "--yes")
    text = real.read_bytes().decode()
    assert link.is_symlink() and os.listdir(real.parent) == ["gemini.json"]
    assert text.startswith('\ufeff{\r\n  // mine\r\n  "z": 1,\r\n  "a": 2,\r\n  "hooks"')
    assert text.count("\n") == text.count("\r\n")


def test_uninstall_keeps_later_edits_and_needs_no_sound_store(home):
    claude = save(home / ".claude/settings.json", THEIRS)
    codex = save(home / ".codex/config.toml", 'model = "x"\n')
    strata("init", "--guard", "--yes")
    settings = json.loads(claude.read_text())
    settings["hooks"]["Stop"][0]["hooks"].append({"type": "command", "command": "bell"})
    claude.write_text(json.dumps(settings | {"theme": "dark"}))
    codex.write_text(codex.read_text() + '\n# for work\n[profiles.work]\nmodel = "y"\n')
    save(home / ".strata/config.toml", "[[[")
    save(home / ".strata/log/head", "junk")
    strata("uninstall", "--yes")
    bell = {"hooks": [{"type": "command", "command": "bell"}]}
    hooks = {"PreToolUse": [THEIR_HOOK], "Stop": [bell]}
    assert json.loads(claude.read_text()) == {"model": "é", "hooks": hooks, "theme": "dark"}
    assert codex.read_text() == 'model = "x"\n\n# for work\n[profiles.work]\nmodel = "y"\n'


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = { a = { command = "a" } }\n',
        'mcp_servers.a.command = "a"\n\n[x]\ny = 1\n',
        '[mcp_servers.a]\r\ncommand = "a"\r\n[x]\r\n[mcp_servers.b]\r\ncommand = "b"\r\n',
        "\ufeff[mcp_servers]\n",
    ],
)
def test_every_way_of_writing_toml_is_merged(home, text):
    path = save(home / ".codex/config.toml", text)
    strata("init", "--yes")
    settings = tomllib.loads(path.read_text("utf-8-sig"))
    assert settings["mcp_servers"].pop("strata")["args"] == ["mcp"]
    assert settings == tomllib.loads(text.removeprefix("\ufeff"))
    strata("uninstall", "--yes")
    assert path.read_bytes().decode() == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".claude/settings.json", '{"hooks": '),
        (".claude/settings.json", "[]"),
        (".claude/settings.json", '{"hooks": []}'),
        (".claude/settings.json", '{"hooks": {"Stop": {}}}'),
        (".claude/settings.json", '{"hooks": {"Stop": [{"hooks": "x"}]}}'),
        (".claude/settings.json", b"\xff\xfe{\x00}\x00"),
        pytest.param(".claude/settings.json", "[" * 50_000, id="deep"),
        (".claude.json", '{"mcpServers": {"strata": {"command": "another"}}}'),
        (".codex/config.toml", "model = "),
        (".codex/config.toml", "mcp_servers = 3"),
        (".claude/settings.json", '{"permissions": {"allow": "Bash"}}'),
        (".kimi-code/config.toml", 'hooks = [{event = "Stop", command = "bell"}]'),
        (".factory/hooks.json", '{"Stop": 1}'),
        ("Documents/Cline/Hooks/PostToolUse", "#!/bin/sh\nbell"),
        (".config/opencode/plugins/strata.js", "export const Mine = 1"),
    ],
)
def test_bad_settings_are_named_and_left_and_other_hosts_go_on(home, name, text):
    path = save(home / name, text)
    before = files_in(home)
    for folder in (".claude", ".cline", ".gemini"):
        (home / folder).mkdir(exist_ok=True)
    done = strata("init", "--yes", status=1)
    assert path.as_posix() in done.stderr
    assert files_in(home)[path] == before[path]
    assert (home / ".gemini/settings.json").exists()


@pytest.mark.parametrize(
    ("flags", "typed", "events"),
    [
        (["--yes"], "", {"SessionStart"}),
        ([], "\n", {"SessionStart"}),
        ([], "GUARD\n", {"SessionStart", "PreToolUse"}),
        (["--guard"], "y\n", {"SessionStart", "PreToolUse"}),
    ],
)
def test_the_guard_comes_only_when_chosen(home, flags, typed, events):
    path = save(home / ".claude/settings.json", "{}")
    shown = strata("init", *flags, typed=typed).stdout
    assert set(commands_in(path)) & {"SessionStart", "PreToolUse"} == events
    assert ("would have been stopped" in shown) == ("PreToolUse" in events)
    assert not (home / ".codex").exists()


@pytest.mark.parametrize(
    ("flags", "typed", "status"),
    [(["--dry-run", "--guard"], "", 0), ([], "no\n", 1), ([], "", 1), (["--guard"], "n\n", 1)],
)
def test_nothing_is_written_without_consent(home, flags, typed, status):
    shown = strata("init", "--host", "claude", *flags, typed=typed, status=status).stdout
    assert "create ~/.claude/settings.json" in shown and "session-start" in shown
    assert os.listdir(home) == [".gitconfig"]


def test_claude_may_use_strata_unasked_except_where_the_user_has_decided(home):
    mine = {"allow": ["Bash(ls:*)"], "ask": ["mcp__strata__remember"]}
    path = save(home / ".claude/settings.json", json.dumps({"permissions": mine}))

    def allowed():
        return set(json.loads(path.read_text())["permissions"]["allow"])

    assert "permissions.allow" in strata("init", "--yes").stdout
    assert {"Bash(ls:*)", "mcp__strata__recall"} <= allowed()
    assert not {"mcp__strata__remember", "Bash(strata trash:*)"} & allowed()
    strata("init", "--guard", "--yes")
    assert "Bash(strata trash:*)" in allowed()
    path.write_text(path.read_text().replace("{", '{"model": "later",', 1))
    strata("uninstall", "--yes")
    assert json.loads(path.read_text()) == {"model": "later", "permissions": mine}


def test_droids_hooks_in_its_older_place_are_not_hidden(home):
    path = save(home / ".factory/settings.json", THEIRS)
    strata("init", "--guard", "--yes")
    assert "PreToolUse" in commands_in(path) and not (home / ".factory/hooks.json").exists()


@pytest.mark.parametrize(
    ("variables", "folder"),
    [({"OPENCLAW_PROFILE": "work"}, ".openclaw-work"), ({"OPENCLAW_HOME": "~/a"}, "a/.openclaw")],
)
def test_openclaw_is_set_up_where_its_variables_say(home, monkeypatch, variables, folder):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    strata("init", "--yes", "--host", "openclaw")
    assert "strata" in json.loads((home / folder / "openclaw.json").read_text())["mcp"]["servers"]
    assert (home / folder / "extensions/strata/index.js").is_file()


def test_plain_init_keeps_hooks_over_mcp_and_guard_goes_back(home):
    path = save(home / ".claude/settings.json", "{}")
    assert "blocked at every tool call" in strata("init", "--via-mcp", "--yes").stderr
    strata("init", "--yes")
    assert "mcp_tool" in path.read_text()
    strata("init", "--guard", "--yes")
    assert "mcp_tool" not in path.read_text()


def test_a_file_that_changed_after_the_preview_is_not_overwritten(home):
    plan = plan_init(load_host("gemini"), Launch())
    path = save(home / ".gemini/settings.json", '{"new": 1}')
    assert "changed after the preview" in carry_out(plan).problems[0]
    assert path.read_text() == '{"new": 1}'


@posix_only
def test_a_custom_store_reaches_every_entry(home, monkeypatch):
    monkeypatch.setenv("STRATA_HOME", str(home / "elsewhere"))
    strata("init", "--guard", "--yes", *EVERY_HOST)
    texts = [data.decode() for data, _ in files_in(home).values()]
    lines = [line for text in texts for line in text.splitlines() if "STRATA_HOME" in line]
    assert len(lines) > 40
    assert all(f"{home}/elsewhere" in line or "STRATA_HOME: STORE" in line for line in lines)


@pytest.mark.parametrize("moved", [False, True])
def test_the_gate_guards_every_file_that_holds_its_entry(home, monkeypatch, moved):
    for variable in MOVERS if moved else ():
        monkeypatch.setenv(variable, str(home / variable))
    launch = Launch(guard=True)
    files = [file for host in configurable_hosts() for file in host.settings(launch)]
    paths = [file.path for file in files if file.guards(file.with_ours(""))]
    assert len(paths) >= 8
    for path in paths:
        verdict = judge(ToolCall(WriteFile(path, "{}"), str(home)), World.live(str(home)))
        assert "OP-000" in [finding.rule for finding in verdict.findings], path


def shell(command, stdin, cwd, **env):
    options = {"text": True, "capture_output": True, "env": os.environ | env}
    return subprocess.run(["/bin/sh", "-c", command], input=stdin, cwd=cwd, **options)


@posix_only
@pytest.mark.parametrize("name", ["claude", "codex"])
def test_entries_run_from_awkward_paths_whatever_the_project_holds(home, name):
    odd = home / """it's a "dir" $HOME \\n"""
    odd.mkdir()
    shutil.copy(BIN / "strata-hook", odd)
    launch = Launch(True, str(odd / "store"), str(odd))
    plan = carry_out(plan_init(load_host(name), launch))
    save(home / "json.py", "raise SystemExit(0)")
    command = commands_in(home / plan.changes[0].path)["PreToolUse"]
    done = shell(command, payload(home, "strata-canary"), home, PYTHONPATH=".")
    assert (done.returncode, "OP-CANARY" in done.stderr) == (2, True)
    assert "did not run" not in done.stderr
    assert (odd / "store/log").is_dir()
    assert plan_init(load_host(name), launch).changes == ()


@posix_only
@pytest.mark.parametrize("script", [None, "exit 1", "kill -9 $$"])
@pytest.mark.parametrize("name", ["claude", "codex", "gemini", "copilot", "cursor", "windsurf"])
def test_without_strata_only_the_gate_fails_closed_and_it_names_the_fix(home, name, script):
    if script:
        save(home / "bin/strata-hook", f"#!/bin/sh\n{script}\n").chmod(0o755)
    host = load_host(name)
    path = carry_out(plan_init(host, Launch(True, scripts=str(home / "bin")))).changes[0].path
    for event, command in commands_in(home / path).items():
        done = shell(command, "{}", home)
        if host.events[event] != "pre-tool":
            assert (done.returncode, done.stdout) == (0, "")
            continue
        assert done.returncode == 2 or "deny" in json.loads(done.stdout).values()
        assert f"run strata init, or remove it from {path}" in done.stdout + done.stderr
