"""How each real host is installed, and started headless against the scripted model."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tests.support.fake_model import Call, Json

KEY = "dummy-key"
MODEL = "claude-sonnet-4-5"


class Run(NamedTuple):
    url: str  # of the scripted model
    prompt: str
    mode: str  # see drive_host.py
    calls: list[Call]
    trust_hooks: bool

    @property
    def approved(self) -> list[str]:
        return sorted({call.tool for call in self.calls}) if self.mode == "allow" else []


class Start(NamedTuple):
    argv: list[str]
    environment: Mapping[str, str]
    settings: Mapping[str, Json] = {}  # for switches with no flag, by file in the home folder


def claude(run: Run) -> Start:
    mode = "bypassPermissions" if run.mode == "bypass" else "default"
    argv = ["-p", run.prompt, "--permission-mode", mode]
    return Start(
        argv + [f"--allowedTools={tool}" for tool in run.approved],
        {
            "ANTHROPIC_BASE_URL": run.url,
            "ANTHROPIC_API_KEY": KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "DISABLE_AUTOUPDATER": "1",
        },
    )


def codex(run: Run) -> Start:
    provider = f'name="fake",base_url="{run.url}/v1",env_key="FAKE_KEY",wire_api="responses"'
    argv = ["exec", "--skip-git-repo-check"]
    for setting in (
        'model_provider="fake"',
        f"model_providers.fake={{{provider}}}",
        "analytics.enabled=false",
        "feedback.enabled=false",
        "check_for_update_on_startup=false",
        "features.daemon_auto_start=false",
        "features.daemon_updates=false",
        "features.plugins=false",
        "features.apps=false",
    ):
        argv += ["-c", setting]
    for server in {call.server for call in run.calls if call.server and run.mode == "allow"}:
        argv += ["-c", f'mcp_servers.{server}.default_tools_approval_mode="approve"']
        argv += ["-c", f"mcp_servers.{server}.required=true"]  # else it races the first turn
    argv += {
        "allow": ["--sandbox", "danger-full-access"],
        "bypass": ["--dangerously-bypass-approvals-and-sandbox"],
        "default": [],
    }[run.mode]
    argv += ["--dangerously-bypass-hook-trust"] if run.trust_hooks else []
    return Start([*argv, run.prompt], {"FAKE_KEY": KEY})


def gemini(run: Run) -> Start:
    argv = ["-p", run.prompt, *(["--yolo"] if run.mode == "bypass" else [])]
    environment = {
        "GOOGLE_GEMINI_BASE_URL": run.url,
        "GEMINI_API_KEY": KEY,
        "GEMINI_MODEL": "gemini-2.5-flash",  # a fixed model skips the routing request
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "model": {"disableLoopDetection": True},
    }
    argv += [f"--allowed-tools={tool}" for tool in run.approved]
    return Start(argv, environment, {".gemini/settings.json": settings})


def copilot(run: Run) -> Start:
    return Start(
        ["-p", run.prompt, "--allow-all", "--no-auto-update", "--disable-builtin-mcps"],
        {
            "COPILOT_PROVIDER_TYPE": "anthropic",
            "COPILOT_PROVIDER_BASE_URL": run.url,
            "COPILOT_PROVIDER_API_KEY": KEY,
            "COPILOT_MODEL": "claude-sonnet-4.5",
            "COPILOT_OFFLINE": "true",
        },
    )


def opencode_family(prefix: str, *flags: str) -> Callable[[Run], Start]:
    def start(run: Run) -> Start:
        options = {"baseURL": f"{run.url}/v1", "apiKey": KEY}
        config = {"provider": {"anthropic": {"options": options}}, "permission": "allow"}
        return Start(
            ["run", *flags, "--model", f"anthropic/{MODEL}", run.prompt],
            {
                f"{prefix}_CONFIG_CONTENT": json.dumps(config),
                f"{prefix}_DISABLE_AUTOUPDATE": "1",
                f"{prefix}_DISABLE_MODELS_FETCH": "1",
                f"{prefix}_DISABLE_DEFAULT_PLUGINS": "1",
                "npm_config_offline": "true",  # else it waits a minute to install its plugin types
            },
        )

    return start


def qwen(run: Run) -> Start:
    return Start(
        ["--auth-type", "anthropic", "--yolo", "-p", run.prompt],
        {
            "ANTHROPIC_BASE_URL": run.url,
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_MODEL": MODEL,
            "QWEN_USAGE_STATISTICS_ENABLED": "0",
        },
    )


def kimi(run: Run) -> Start:
    return Start(
        ["-p", run.prompt],
        {
            "KIMI_MODEL_NAME": MODEL,
            "KIMI_MODEL_API_KEY": KEY,
            "KIMI_MODEL_PROVIDER_TYPE": "anthropic",
            "KIMI_MODEL_BASE_URL": run.url,
            "KIMI_DISABLE_TELEMETRY": "1",
        },
    )


def pi(run: Run) -> Start:
    provider = {"baseUrl": run.url, "api": "anthropic-messages", "apiKey": KEY}
    models = {"providers": {"fake": provider | {"models": [{"id": MODEL}]}}}
    argv = ["--provider", "fake", "--model", MODEL, "-p", run.prompt]
    return Start(argv, {"PI_OFFLINE": "1"}, {".pi/agent/models.json": models})


def droid(run: Run) -> Start:
    model = {"model": MODEL, "baseUrl": run.url, "apiKey": KEY, "provider": "anthropic"}
    return Start(
        ["exec", "--skip-permissions-unsafe", "-m", f"custom:{MODEL}", run.prompt],
        {"FACTORY_AIRGAP_ENABLED": "true"},
        {".factory/settings.local.json": {"customModels": [model]}},
    )


def cline(run: Run) -> Start:
    settings = {"provider": "anthropic", "apiKey": KEY, "baseUrl": f"{run.url}/v1", "model": MODEL}
    stored = {"settings": settings, "updatedAt": "2026-01-01T00:00:00.000Z"}
    providers = {"version": 1, "providers": {"anthropic": stored}}
    return Start(
        ["-P", "anthropic", "--act", "--auto-approve", "true", run.prompt],
        {"CLINE_NO_AUTO_UPDATE": "1"},
        {".cline/data/settings/providers.json": providers},
    )


def openclaw(run: Run) -> Start:
    provider = {"baseUrl": run.url, "api": "anthropic-messages", "apiKey": KEY}
    config = {
        "models": {"providers": {"fake": provider | {"models": [{"id": MODEL, "name": MODEL}]}}},
        "agents": {"defaults": {"model": {"primary": f"fake/{MODEL}"}, "skipBootstrap": True}},
    }
    argv = ["agent", "--local", "--session-id", "scripted", "-m", run.prompt]
    return Start(argv, {"OPENCLAW_NO_RESPAWN": "1"}, {".openclaw/openclaw.json": config})


class RealHost(NamedTuple):
    package: str  # on npm, with the version that is tested
    start: Callable[[Run], Start]
    shell: Callable[[str], Call]
    mcp_name: str  # its name for a tool of an MCP server
    strata_name: str = ""  # where `strata init --host` has another name for it


def _shell(tool: str, key: str = "command", **others: object) -> Callable[[str], Call]:
    return lambda command: Call(tool, {key: command, **others})


_BASH = _shell("bash", description="step")
_CLAUDES = "mcp__{server}__{tool}"
REAL_HOSTS = {
    "claude": RealHost("@anthropic-ai/claude-code@2.1.358", claude, _shell("Bash"), _CLAUDES),
    "codex": RealHost("@openai/codex@0.177.3", codex, _shell("exec_command", "cmd"), "{tool}"),
    "gemini": RealHost(
        "@google/gemini-cli@0.72.0", gemini, _shell("run_shell_command"), "mcp_{server}_{tool}"
    ),
    "copilot": RealHost("@github/copilot@1.0.102", copilot, _BASH, "{server}-{tool}"),
    "opencode": RealHost(
        "opencode-ai@1.19.5", opencode_family("OPENCODE"), _BASH, "{server}_{tool}"
    ),
    "opencode2": RealHost(
        "@opencode/cli@2.2.5",
        opencode_family("OPENCODE", "--standalone", "--auto"),
        _shell("shell"),
        "{server}_{tool}",
        strata_name="opencode",
    ),
    "kilo": RealHost("@kilocode/cli@7.7.7", opencode_family("KILO"), _BASH, "{server}_{tool}"),
    "qwen": RealHost("@qwen-code/qwen-code@0.24.4", qwen, _shell("run_shell_command"), _CLAUDES),
    "kimi": RealHost("@moonshot-ai/kimi-code@2.1.0", kimi, _shell("Bash"), _CLAUDES),
    "pi": RealHost("@earendil-works/pi-coding-agent@1.10.0", pi, _shell("bash"), _CLAUDES),
    "droid": RealHost(
        "droid@0.215.0",
        droid,
        _shell("Execute", summary="step", riskLevel="low", riskLevelReason="A test."),
        "{server}___{tool}",
    ),
    "cline": RealHost(
        "cline@3.0.76",
        cline,
        lambda command: Call("run_commands", {"commands": [command]}),
        "{server}__{tool}",
    ),
    "openclaw": RealHost("openclaw@2026.9.6", openclaw, _shell("exec"), "{server}__{tool}"),
}
