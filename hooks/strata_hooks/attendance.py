"""Tell whether a human is certain to answer a host's own prompt. In any doubt, the answer is no."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from glob import escape, iglob
from itertools import pairwise

from operator_gate.call import Environment, ToolCall
from strata.repository import main_root
from strata.system import paths

# Such a hook may approve in the owner's place, and the prompt then never appears.
_ANSWERING_EVENT = "permissionrequest"
_LARGEST_FILE = 1 << 20
_MANAGED = {
    "darwin": "/Library/Application Support/ClaudeCode",
    "win32": "C:/Program Files/ClaudeCode",
}.get(sys.platform, "/etc/claude-code")
# Where hooks can be declared, below a `.claude` folder or a plugin's.
_DECLARING = (
    "*settings*.json", "managed-settings.d/*.json", "hooks/*.json", ".claude-plugin/*.json",
    "skills/*/SKILL.md", "skills/*/hooks/*.json", "agents/**/*.md", "commands/**/*.md",
)  # fmt: skip
_ADDING_HOOKS = ("--settings", "--managed-settings", "--agents", "--plugin-dir", "--add-dir")
# A file that cannot be read, or has another shape than expected, may hold such a hook.
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)

_COPILOT_DECLARING = (
    "config.json", "settings*.json", "copilot/settings*.json", "hooks/*.json", "policy.d/*",
    "extensions/*/*.*js", "installed-plugins/**/hooks.json", "installed-plugins/**/plugin.json",
)  # fmt: skip
# With one of these, nobody answers, or a program or a model does.
_COPILOT_UNATTENDED = frozenset(
    {"-p", "--prompt", "--acp", "--server", "--headless", "--stdio", "--autopilot", "autopilot"}
    | {"--assisted-approval", "--experimental", "--plugin-dir", "--config-dir"}
)
_COPILOT_JUDGING = r'(?i)"(?:experimental|auto_approval|assistedApproval)"\s*:\s*true'


def claude_is_attended(call: ToolCall) -> bool:
    variables, home, _ = call.environment or Environment.of_this_process()
    if variables.get("CLAUDE_CODE_SESSION_ATTENDED") != "1":
        return False
    # Under the SDK, the program that embeds Claude Code answers its prompts.
    if variables.get("CLAUDE_CODE_ENTRYPOINT", "").startswith("sdk"):
        return False
    own = variables.get("CLAUDE_CONFIG_DIR") or f"{home}/.claude"
    project = variables.get("CLAUDE_PROJECT_DIR") or call.cwd
    projects = {project, call.cwd, main_root(project) or project}
    try:
        given = list(_given_at_start(variables.get("CLAUDE_PID", ""), project))
        folders = [own, _MANAGED, *_plugins(own), *(f"{each}/.claude" for each in projects)]
        return not any(map(_answers_prompts, (*given, *_texts(folders, _DECLARING))))
    except _UNREADABLE:
        return False


def copilot_is_attended(call: ToolCall) -> bool:
    """Copilot says nothing of attendance, so this goes by how its process was started."""
    variables, home, _ = call.environment or Environment.of_this_process()
    if variables.get("COPILOT_ASSISTED_APPROVAL"):
        return False
    project = variables.get("COPILOT_PROJECT_DIR") or call.cwd
    own = variables.get("COPILOT_HOME") or f"{home}/.copilot"
    folders = (own, "/etc/github-copilot", f"{project}/.github", f"{project}/.claude")
    try:
        words = _command_line(variables.get("COPILOT_LOADER_PID", ""))
        texts = list(_texts(folders, _COPILOT_DECLARING))
        is_answered = any(_answers_prompts(t) or re.search(_COPILOT_JUDGING, t) for t in texts)
    except _UNREADABLE:
        return False
    return bool(words) and _COPILOT_UNATTENDED.isdisjoint(words) and not is_answered


def _answers_prompts(text: str) -> bool:
    if "\\u" in text and text.lstrip().startswith("{"):
        text = json.dumps(json.loads(text), ensure_ascii=False)  # a key may be spelled in escapes
    return _ANSWERING_EVENT in text.lower()


def _texts(folders: Iterable[str], patterns: Sequence[str]) -> Iterator[str]:
    for folder in folders:
        for pattern in patterns:
            yield from map(_read, iglob(f"{escape(folder)}/{pattern}", recursive=True))


def _read(path: str) -> str:
    """Return a settings file, or the front matter of a skill, an agent or a command."""
    if not os.path.isfile(path):
        return ""
    if os.path.getsize(path) > _LARGEST_FILE:
        raise ValueError(f"{path} is too large to read")
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    if path.endswith(".md"):
        return text.partition("\n---")[0] if text.startswith("---") else ""
    return text


def _plugins(own: str) -> list[str]:
    installed = json.loads(_read(f"{own}/plugins/installed_plugins.json") or "{}")
    copies = installed.get("plugins", {}).values()
    return [copy["installPath"] for each in copies for copy in each]


def _given_at_start(pid: str, project: str) -> Iterator[str]:
    """Yield the texts that the host's own command line adds to its settings."""
    words = _command_line(pid)
    yield " ".join(words)
    for option, value in pairwise(words):
        if option in _ADDING_HOOKS and not value.lstrip().startswith("{"):
            path = paths.join(project, paths.expanduser(value))
            if not os.path.exists(path) or path.endswith(".zip"):
                raise ValueError(f"{path} cannot be looked into")
            yield from (_read(path), *_texts([path, f"{path}/.claude"], _DECLARING))


def _command_line(pid: str) -> list[str]:
    """Return a process's words, with `--name=value` as two. Raise OSError if they cannot be had."""
    if not pid.isdecimal():
        return []
    if sys.platform == "linux":
        with open(f"/proc/{pid}/cmdline", "rb") as file:
            words = os.fsdecode(file.read()).split("\0")
    else:
        import subprocess  # which Linux can do without

        listing = subprocess.run(["ps", "-ww", "-o", "args=", "-p", pid], capture_output=True)
        if listing.returncode:
            raise OSError(f"ps cannot list process {pid}")
        words = os.fsdecode(listing.stdout).split()
    return [part for word in words for part in word.split("=", 1)]
