"""Files that are guarded for what they control: the gate, the hosts' hooks and the shell."""

import os
import sys
from collections.abc import Iterable
from functools import cache

from operator_gate.world import World
from operator_gate.world.drives import drive_root
from operator_gate.world.paths import below, child, name_of, parent_of
from strata import system

REPOSITORY_LAWS = ".strata.toml"
SHELL_START_UP = (
    *(".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile"),
    *(".zshrc", ".zshenv", ".zprofile", ".zlogin", ".zlogout", ".kshrc", ".cshrc", ".tcshrc"),
    *(".config/fish/config.fish", ".config/fish/conf.d", ".config/zsh/.zshrc", ".bashrc.d"),
    *(".config/nushell/config.nu", ".config/powershell/Microsoft.PowerShell_profile.ps1"),
    ".config/powershell/profile.ps1",
    "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup",
    *(
        f"{documents}/{edition}/{program}profile.ps1"
        for documents in ("Documents", "OneDrive/Documents")
        for edition in ("PowerShell", "WindowsPowerShell")
        for program in ("", "Microsoft.PowerShell_", "Microsoft.VSCode_")
    ),
    *(".ssh/authorized_keys", ".ssh/authorized_keys2", ".ssh/rc"),
)
SYSTEM_START_UP = (
    *("/etc/profile", "/etc/profile.d", "/etc/bash.bashrc", "/etc/bashrc", "/etc/zshrc"),
    *("/etc/zshenv", "/etc/zprofile", "/etc/zsh"),
    f"{drive_root('C')}/ProgramData/ssh/administrators_authorized_keys",
    f"{drive_root('C')}/ProgramData/Microsoft/Windows/Start Menu/Programs/StartUp",
)
# Under each host's folder in the home folder: what holds our entries, or can switch them off.
HOOK_SETTINGS = {
    ".claude": "settings.json settings.local.json",
    ".codex": "hooks.json config.toml",
    ".gemini": "settings.json",
    ".copilot": "hooks config.json settings.json",
    ".config/opencode": "plugins plugin",
    ".config/kilo": "plugins plugin",
    ".config/crush": "crush.json",
    ".config/devin": "config.json",
    ".cursor": "hooks.json",
    ".codeium/windsurf": "hooks.json",
    ".openclaw": "openclaw.json extensions",
    ".qwen": "settings.json",
    ".kimi-code": "config.toml",
    ".pi/agent": "extensions",
    ".factory": "hooks.json hooks/hooks.json settings.json settings.local.json",
    "Documents/Cline": "Hooks",
}
MANAGED_SETTINGS = (
    *("/etc/claude-code", "/Library/Application Support/ClaudeCode", "/etc/codex"),
    *("/etc/gemini-cli", "/etc/github-copilot", "/etc/cursor", "/etc/qwen-code", "/etc/factory"),
    f"{drive_root('C')}/Program Files/ClaudeCode",
    *(f"{drive_root('C')}/ProgramData/{name}" for name in ("ClaudeCode", "gemini-cli")),
)
# A variable that moves a host's folder, and the folder that it stands for.
MOVED_BY = {
    "CLAUDE_CONFIG_DIR": ".claude/",
    "CODEX_HOME": ".codex/",
    "COPILOT_HOME": ".copilot/",
    "CRUSH_GLOBAL_CONFIG": ".config/crush/",
    "KIMI_CODE_HOME": ".kimi-code/",
    "OPENCLAW_STATE_DIR": ".openclaw/",
    "OPENCODE_CONFIG_DIR": ".config/opencode/",
    "PI_CODING_AGENT_DIR": ".pi/agent/",
    "QWEN_HOME": ".qwen/",
    "XDG_CONFIG_HOME": ".config/",
    **dict.fromkeys(("FACTORY_HOME_OVERRIDE", "GEMINI_CLI_HOME", "OPENCLAW_HOME"), ""),
}
# Where `strata init --project` puts entries, and what marks one.
PROJECT_HOOKS = (
    *(".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json", ".cursor/hooks.json"),
    *(".qwen/settings.json", ".github/hooks/strata.json"),
)
PROJECT_MARK = "STRATA_ENTRY=project"
_PROJECT_SETTINGS = (
    *(f"/{name}" for name in PROJECT_HOOKS),
    *("/.claude/settings.local.json", "/.codex/config.toml", "/.mcp.json", "/.cursor/mcp.json"),
    *("/.vscode/mcp.json", "/.windsurf/hooks.json", "/opencode.json", "/opencode.jsonc"),
    *("/.github/copilot/settings.json", "/.github/copilot/settings.local.json"),
    *("/.factory/settings.json", "/.factory/settings.local.json", "/.factory/hooks.json"),
    *("/.pi/settings.json", "/.pi/agent/settings.json", "/kilo.json", "/kilo.jsonc"),
    *("/crush.json", "/.crush.json", "/.devin/config.json", "/.devin/hooks.v1.json"),
)
_OTHER_AGENT_PATHS = (
    *(f"/{name.partition('/')[0]}" for name in PROJECT_HOOKS),
    *("/.github/hooks", "/.claude.json", "/hooks/hooks.json"),
)
_INSTRUCTIONS = (
    *("/claude.md", "/claude.local.md", "/agents.md", "/agents.override.md", "/gemini.md"),
    *("/.cursorrules", "/.windsurfrules", "/.clinerules", "/copilot-instructions.md"),
    *("/qwen.md", "/crush.md"),
)
_INSTRUCTION_FOLDERS = (
    *("/.claude/commands/", "/.claude/agents/", "/.claude/skills/", "/.claude/rules/"),
    *("/.claude/hooks/", "/.cursor/rules/", "/.windsurf/rules/", "/.github/instructions/"),
    *("/.github/hooks/", "/.opencode/", "/.codex/rules/", "/.agents/skills/", "/.gemini/commands/"),
)
_HOOKS_OFF = (
    r"""disableAllHooks\W{0,8}true|hooksConfig\W[^}]{0,500}(enabled\W{0,8}false|disabled\W)"""
    r"""|hooks["']? *= *false|hooksDisabled\W{0,8}true|\bSTRATA_HOME\b"""
    r"""|"[-!]([\w./*-]*/)?strata(\.js)?"|\b(CLAUDE|QWEN)_CODE_(SIMPLE|SAFE_MODE)\b"""
)


def is_project_setting(path: str) -> bool:
    return path.lower().endswith(_PROJECT_SETTINGS)


def instructs_agents(path: str) -> bool:
    path = path.lower()
    return path.endswith(_INSTRUCTIONS) or any(name in path for name in _INSTRUCTION_FOLDERS)


def holds_editor_tasks(path: str) -> bool:
    return path.lower().endswith(("/.vscode/tasks.json", ".code-workspace"))


def concerns_agents(path: str) -> bool:
    """Say whether a change here may change what an agent or an editor does by itself."""
    is_named = path.lower().endswith(_OTHER_AGENT_PATHS)
    return (
        is_named or is_project_setting(path) or instructs_agents(path) or holds_editor_tasks(path)
    )


def turns_hooks_off(text: str) -> bool:
    import re

    return re.search(_HOOKS_OFF, text, re.IGNORECASE) is not None


def hook_settings(world: World) -> list[str]:
    variables = world.environment.variables
    folders = dict(HOOK_SETTINGS)
    if profile := variables.get("OPENCLAW_PROFILE"):
        folders[f".openclaw-{profile}"] = folders[".openclaw"]
    names = [f"{folder}/{name}" for folder, inside in folders.items() for name in inside.split()]
    paths = [child(world.home, name) for name in names]
    for variable, usual in MOVED_BY.items():
        if folder := variables.get(variable):
            moved = (name for name in names if name.startswith(usual))
            paths += (system.paths.join(folder, name.removeprefix(usual)) for name in moved)
    return [*paths, *filter(None, [variables.get("OPENCLAW_CONFIG_PATH")]), *MANAGED_SETTINGS]


def hooks_call_our_server(world: World) -> bool:
    """Say whether `init --via-mcp` has made our MCP server the gate."""
    variables = world.environment.variables
    claude = variables.get("CLAUDE_CONFIG_DIR") or child(world.home, ".claude")
    codex = variables.get("CODEX_HOME") or child(world.home, ".codex")
    texts = (world.read_text(path) for path in (f"{claude}/settings.json", f"{codex}/hooks.json"))
    return any('"server":"strata"' in "".join(text.split()) for text in texts if text)


@cache
def _installed() -> list[str]:
    if name_of(sys.prefix) == "strata-ledger":  # an environment of its own, from uv or pipx
        return [system.paths.realpath(sys.prefix)]
    top = parent_of(parent_of(parent_of(system.paths.realpath(__file__))))
    packages = ("strata", "operator_gate", "strata_hooks", "strata_cli")
    in_checkout = ("hooks/strata_hooks", "cli/strata_cli")
    return [child(top, name) for name in packages + in_checkout]


def installed_code(world: World) -> list[str]:
    """Return the gate's code and commands, but for a checkout of it that is the project."""
    project = world.project if world.is_live else None
    code = [
        path
        for path in _installed()
        if "-packages/" in path or not (project and below(path, project))
    ]
    own, ending = ("Scripts", ".exe") if system.IS_WINDOWS else ("bin", "")
    folders = (child(sys.prefix.replace(os.sep, "/"), own), child(world.home, ".local/bin"))
    scripts = [name + ending for name in ("strata", "strata-hook", "strata-verify")]
    return code + [child(folder, name) for folder in folders for name in scripts]


class Guarded:
    """Some guarded files and folders. Case is ignored, as it is by macOS."""

    def __init__(self, paths: Iterable[str], world: World) -> None:
        paths = list(paths)
        paths += ["/private" + path for path in paths if path.startswith("/etc/")]  # macOS's /etc
        self._paths = {path.lower() + "/": path for path in paths}
        self._starts, self._world = tuple(self._paths), world

    def hit(self, paths: Iterable[str], contents: str | None) -> str | None:
        """Return the guarded path that one of `paths` is or lies in, or else holds.

        `contents` is the folder whose contents go from there or arrive there, if any do.
        """
        for path in (path.lower().rstrip("/") + "/" for path in paths):
            if not contents and not path.startswith(self._starts):
                continue
            for start, guard in self._paths.items():
                if path.startswith(start):
                    return guard
                if contents and start.startswith(path):
                    inside = child(contents, guard[len(path) :])
                    if self._world.kind(inside) != "absent":
                        return guard
        return None
