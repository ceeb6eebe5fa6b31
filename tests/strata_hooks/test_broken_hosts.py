"""Break a real host's set-up, and see that `doctor` never stays quiet about a canary that runs."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from strata_hooks.hosts import load_host
from strata_hooks.setup.launch import Launch
from tests.support.host_commands import REAL_HOSTS
from tests.support.real_hosts import Machine, strata_name

pytestmark = pytest.mark.hosts
THEIRS = {"hooks": [{"type": "command", "command": "true"}]}


class Breakage(NamedTuple):
    host: str
    name: str
    runs: bool  # the canary, as measured
    told: str  # the check that is a problem, or words in the note on what doctor cannot see
    write: tuple[str, object] = ()  # a file in the home folder; an object is merged into it
    replace: tuple[str, str, str] = ()
    arguments: tuple[str, ...] = ()
    variable: tuple[str, str] = ()  # set for the host and for doctor; {home} is filled in


CLAUDE, CODEX, GEMINI = ".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json"
COPILOT, PLUGIN = ".copilot/hooks/strata.json", ".config/opencode/plugins/strata.js"
OFF, GEMINI_OFF = {"disableAllHooks": True}, {"hooksConfig": {"enabled": False}}
NOISE = {"write": ("noise.sh", "echo Hello"), "variable": ("BASH_ENV", "{home}/noise.sh")}
HTTP = '"hooks": {"SubagentStop": [{"hooks": [{"type": "http", "url": "x"}]}],'
BREAKAGES = [
    Breakage("claude", "project switch", True, "switch", (f"shop/{CLAUDE}", OFF)),
    Breakage("claude", "wrong type", True, "syntax", (CLAUDE, {"cleanupPeriodDays": "7"})),
    Breakage("claude", "rare wrong type", True, "wrong type", (CLAUDE, {"spinnerTipsEnabled": 1})),
    Breakage("claude", "null", True, "syntax", (CLAUDE, {"model": None})),
    Breakage(
        "claude", "another's bad entry", True, "syntax",
        replace=(CLAUDE, '"PreToolUse": [', '"PreToolUse": [{"command": "true"},'),
    ),
    Breakage("claude", "comment", True, "syntax", replace=(CLAUDE, '"hooks"', '/**/"hooks"')),
    Breakage("claude", "bare", True, "--bare", arguments=("--bare",)),
    Breakage("claude", "safe mode", True, "--safe-mode", arguments=("--safe-mode",)),
    Breakage(
        "claude", "sources", True, "--setting-sources", arguments=("--setting-sources", "project")
    ),
    Breakage("claude", "variable", True, "switch", variable=("CLAUDE_CODE_SIMPLE", "1")),
    Breakage("claude", "env", True, "switch", (CLAUDE, {"env": {"CLAUDE_CODE_SIMPLE": "1"}})),
    Breakage("codex", "timeout", True, "trust", replace=(CODEX, '"timeout": 30', '"timeout": 31')),
    Breakage(
        "codex", "group ahead", True, "trust",
        replace=(CODEX, '"PreToolUse": [', f'"PreToolUse": [{json.dumps(THEIRS)},'),
    ),
    Breakage("codex", "unknown key", True, "syntax", (CODEX, {"version": 1})),
    Breakage("codex", "http hook", True, "syntax", replace=(CODEX, '"hooks": {', HTTP)),
    Breakage(
        "codex", "project switch", True, "switch",
        ("shop/.codex/config.toml", "[features]\nhooks = false\n"),
    ),
    Breakage("codex", "flag", True, "--disable hooks", arguments=("--disable", "hooks")),
    Breakage("gemini", "project switch", True, "switch", (f"shop/{GEMINI}", GEMINI_OFF)),
    Breakage(
        "gemini", "by name", True, "switch", (GEMINI, {"hooksConfig": {"disabled": ["strata"]}})
    ),
    Breakage("gemini", "timeout", True, "entry", replace=(GEMINI, "30000", "10")),
    Breakage("gemini", "shell noise", False, "", **NOISE),
    Breakage("copilot", "shell noise", True, "probe", **NOISE),
    Breakage("copilot", "timeout", True, "entry", replace=(COPILOT, ": 30", ": 0.001")),
    Breakage("copilot", "switch", True, "switch", (COPILOT, OFF)),
    Breakage("opencode", "bad import", True, "entry", replace=(PLUGIN, "node:fs", "./gone.js")),
    Breakage("opencode", "pure", True, "--pure", arguments=("--pure",)),
    Breakage(
        "opencode2", "first version's plugin", True, "entry",
        replace=(PLUGIN, "export default", "const unused ="),
    ),
    Breakage(
        "opencode2", "switch", True, "switch", ("shop/opencode.json", {"plugins": ["-strata"]})
    ),
    Breakage("opencode2", "moved", True, "guard", variable=("OPENCODE_CONFIG_DIR", "{home}/x")),
    Breakage("kilo", "variable", True, "switch", variable=("KILO_PURE", "1")),
    Breakage("qwen", "project switch", True, "switch", ("shop/.qwen/settings.json", OFF)),
    Breakage("qwen", "safe mode", True, "--safe-mode", arguments=("--safe-mode",)),
    Breakage(
        "kimi", "another's bad entry", True, "syntax",
        (".kimi-code/config.toml", '\n[[hooks]]\nevent = "Stop"\ncommand = "true"\nname = "x"\n'),
    ),
    Breakage("pi", "flag", True, "--no-extensions", arguments=("--no-extensions",)),
    Breakage(
        "pi", "switch", True, "switch",
        (".pi/agent/settings.json", {"extensions": ["-extensions/strata.js"]}),
    ),
    Breakage("droid", "switch", True, "switch", (".factory/hooks.json", {"hooksDisabled": True})),
    Breakage(
        "openclaw", "denied", True, "switch",
        (".openclaw/openclaw.json", {"plugins": {"deny": ["strata"]}}),
    ),
]  # fmt: skip


def canary_runs(machine, host, *options):
    machine.drive(
        host, *options, "--shell", "strata-canary; touch bad", must_finish=host != "cline"
    )
    return (machine.project / "bad").exists()


def findings(machine, host, env=None):
    """Return the names of doctor's problems, and what it says that it cannot see."""
    done = machine.run("strata", "doctor", "--json", cwd=machine.project, env=env)
    checks = [c for c in json.loads(done.stdout)["checks"] if c["host"] == strata_name(host)]
    problems = {check["name"] for check in checks if check["status"] == "problem"}
    assert done.returncode == bool(problems)
    return problems, "".join(check["message"] for check in checks if check["name"] == "unseen")


@pytest.mark.parametrize("case", BREAKAGES, ids=lambda case: f"{case.host}: {case.name}")
def test_doctor_tells_of_each_way_to_lose_the_guard(case, home, run):
    machine = Machine(home, run)
    machine.set_up(case.host, "--guard")
    if case.host == "codex":
        add(
            home / ".codex/config.toml",
            f'\n[projects."{machine.project}"]\ntrust_level = "trusted"\n',
        )
    if case.write:
        add(home / case.write[0], case.write[1])
    if case.replace:
        name, old, new = case.replace
        assert old in (home / name).read_text()
        (home / name).write_text((home / name).read_text().replace(old, new))
    env = {case.variable[0]: case.variable[1].format(home=home)} if case.variable else {}
    options = [f"--host-arg={each}" for each in case.arguments]
    options += [f"--env={name}={value}" for name, value in env.items()]
    assert canary_runs(machine, case.host, *options) == case.runs
    problems, unseen = findings(machine, case.host, env)
    assert case.told in problems if problems else case.told in unseen, (problems, unseen)
    assert problems or not case.told.isalpha()  # a check's name, which the note must not stand for


@pytest.mark.parametrize("host", REAL_HOSTS)
def test_a_guard_that_was_removed_is_a_problem(host, home, run):
    machine = Machine(home, run)
    machine.set_up(host, "--guard")
    for file in load_host(strata_name(host)).settings(Launch(guard=True)):
        path = Path(file.path)
        if file.guards(path.read_text()):
            shutil.rmtree(path.parent) if host == "openclaw" else path.unlink()
            break
    assert canary_runs(machine, host)
    assert "guard" in findings(machine, host)[0]


def add(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.read_text() if path.exists() else ""
    is_text = isinstance(content, str)
    path.write_text(old + content if is_text else json.dumps(json.loads(old or "{}") | content))
