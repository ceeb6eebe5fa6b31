"""Claude Code."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING

from operator_gate.call import Action, Fetch, Other, Shell, ToolCall
from strata.system import paths
from strata_hooks import tools
from strata_hooks.host import (
    USUAL_EVENTS,
    Answer,
    Layout,
    Obstacle,
    Recorded,
    Result,
    Switches,
    settings_home,
)
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, number_after, objects, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


def _monitor(fields: Json) -> Action:
    socket = text(part(fields, "ws"), "url")
    return Fetch(socket) if socket and "command" not in fields else Shell(need(fields, "command"))


def _exit_worktree(fields: Json) -> Action:
    """Without `discard_changes` the host itself refuses to remove a worktree that holds work."""
    if fields.get("action") != "remove" or not fields.get("discard_changes"):
        return Other()
    return Shell('git worktree remove --force "$(git rev-parse --show-toplevel)"')


# The host wraps these in tags, and files them as the user's words.
_NOT_TYPED = (
    "pasted_content", "system-reminder", "task-notification", "teammate-message",
    "local-command-stdout", "local-command-stderr", "bash-stdout", "bash-stderr", "ide_selection",
)  # fmt: skip


def _is_the_users(row: Json) -> bool:
    """Summaries, skills, a subagent's orders and other sessions also write in the user's name."""
    marks = ("isMeta", "isSidechain", "isCompactSummary", "toolUseResult")
    return not any(map(row.get, marks)) and part(row, "origin").get("kind") in (None, "human")


def _typed(message: str) -> str:
    for tag in _NOT_TYPED:
        before, opened, rest = message.partition(f"<{tag}")
        if opened:  # to the last closing tag, since the text inside may forge an earlier one
            _, closed, after = rest.rpartition(f"</{tag}")
            message = f"{before}\n{after.partition('>')[2] if closed else ''}"
    return message


# The second spellings are Copilot CLI's, which sends Claude's tool names with its own fields.
_EDIT = tools.edit("file_path path", "old_string old_str", "new_string new_str")
TOOLS = {
    "Bash": tools.shell(),
    "Monitor": _monitor,
    "PowerShell": tools.shell(language="powershell"),
    "Write": tools.write("file_path path", "content file_text"),
    "Edit": _EDIT,
    "MultiEdit": _EDIT,
    "NotebookEdit": tools.edit("notebook_path", "old_source", "new_source"),
    "Read": tools.read("file_path path"),
    "NotebookRead": tools.read("notebook_path"),
    "Grep": tools.read("path"),
    "WebFetch": tools.fetch(),
    "ExitWorktree": _exit_worktree,
    "apply_patch": tools.patch("command input patch"),
    **tools.harmless(
        "Glob LS LSP WebSearch ToolSearch TodoRead TodoWrite TaskCreate TaskGet TaskList "
        "TaskUpdate TaskOutput BashOutput AskUserQuestion EnterPlanMode ExitPlanMode "
        "ListMcpResourcesTool ReadMcpResourceTool AgentOutputTool CronList exit_plan_mode "
        "ListAgents ReportFindings ReadMcpResourceDirTool ReadNotifications"
    ),
    **tools.inert(
        "Agent Task Skill SlashCommand Workflow SendMessage TaskStop KillShell KillBash CronCreate "
        "CronDelete ScheduleWakeup EnterWorktree PushNotification DeferredToolPlaceholder"
    ),
}


_DEVINS_TOOLS = ("exec", "write_to_process", "read", "write", "edit", "grep")
_MANAGED_FOLDERS = (
    "/etc/claude-code", "/Library/Application Support/ClaudeCode", "C:/Program Files/ClaudeCode",
)  # fmt: skip


def _decision(decision: str, reason: str) -> Json:
    output = {"permissionDecision": decision, "permissionDecisionReason": reason}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **output}}


class Claude(InstallableHost):
    name, title, program, versions = "claude", "Claude Code", "claude", ("2.1.358",)
    folder_variable, usual_folder = "CLAUDE_CONFIG_DIR", "~/.claude"
    layout = Layout(project_hooks=".claude/settings.json", project_servers=".mcp.json")
    switches = Switches(
        {"disableAllHooks": True},
        (
            "{project}/.claude/settings.local.json",
            "{project}/.claude/settings.json",
            "{home}/settings.json",
        ),
        {"allowManagedHooksOnly": True, "strictPluginOnlyCustomization": "hooks"},
        tuple(
            f"{folder}/managed-settings{end}"
            for folder in _MANAGED_FOLDERS
            for end in (".d/*.json", ".json")
        ),
        ("CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"),
    )
    blind_spots = (
        "a run with --bare, --safe-mode, --setting-sources or --settings; policy that comes from a "
        "server or from device management; a value of the wrong type in a rarer setting, for which "
        "it drops all of settings.json (`claude doctor` lists those)"
    )
    speaks_at = ("session-start", "subagent-start", "prompt", "post-tool")
    tools = TOOLS
    briefs_after_compaction = True
    windows_shell = "shell"  # Git Bash
    events = USUAL_EVENTS | {"PostToolUseFailure": "post-tool", "SubagentStart": "subagent-start"}

    def sender(self, payload: Json) -> str:
        if "cursor_version" in payload:
            return "cursor"
        if "transcript_path" not in payload and (
            "DEVIN_PROJECT_DIR" in os.environ or payload.get("tool_name") in _DEVINS_TOOLS
        ):
            return "devin"
        if "timestamp" not in payload or "permission_mode" in payload:
            return self.name
        if "tool_use_id" in payload:
            return "vscode"
        return self.name if "transcript_path" in payload else "copilot"

    def prompt(self, payload: Json) -> str:
        return _typed(text(payload, "prompt"))

    def transcript(self, payload: Json) -> str:
        return text(payload, "transcript_path")

    def result(self, payload: Json) -> Result:
        if error := text(payload, "error"):
            return Result(error, False, number_after("Exit code ", error.partition("\n")[0]))
        response = part(payload, "tool_response")
        output = "\n".join(filter(None, (text(response, "stdout"), text(response, "stderr"))))
        if response.get("interrupted") or response.get("backgroundTaskId"):
            return Result(output)
        return Result(output, True)

    def stop(self, message: str, notice: str = "") -> Answer:
        # Given stderr alone, Claude Code puts the hook's whole command line before the reason.
        if "CLAUDE_PROJECT_DIR" not in os.environ:
            return super().stop(message)
        shown = {"systemMessage": notice} if notice else {}
        return Answer(2, json.dumps(_decision("deny", message) | shown), message)

    def can_ask(self, call: ToolCall) -> bool:
        from strata_hooks.attendance import claude_is_attended

        return claude_is_attended(call)

    def ask(self, question: str) -> Answer:
        return Answer(out=json.dumps(_decision("ask", question)))

    def proceed(self, warning: str = "") -> Answer:
        return Answer(0, json.dumps({"systemMessage": warning}), warning) if warning else Answer()

    def settings(self, launch: Launch) -> list[SettingsFile]:
        state = settings_home("CLAUDE_CONFIG_DIR", "~")
        hooks = self.files_in(self.home(), "settings.json", "", launch)
        return hooks + self.files_in(state, "", ".claude.json", launch)

    def entry(self, event: str, command: str, seconds: int) -> Json:
        closed = {"onFailure": "block"} if event == "pre-tool" else {}
        return super().entry(event, command, seconds) | closed

    def permissions(self, guarded: bool) -> tuple[str, ...]:
        # Headless, it refuses whatever is not allowed beforehand. Only the gate keeps an agent
        # from `strata trash --empty`, so the command comes with the gate.
        served = ("recall", "remember", "precedent", "causal_walk")
        trash = ("Bash(strata trash:*)",) if guarded else ()
        return (*(f"mcp__strata__{tool}" for tool in served), *trash)

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.claude_settings import mistakes_in
        from strata_hooks.setup.switches import unless_plain_json
        from strata_hooks.twice import project_has_entry

        shared = [f"{project}/.claude"] if project_has_entry(self, project) else []
        for folder in (self.home(), *shared):
            yield from unless_plain_json(f"{folder}/settings.json", reads_mark=True)
            yield from mistakes_in(f"{folder}/settings.json")
        yield from super().obstacles(project)

    def transcripts(self) -> dict[str, str]:
        folders = (self.home(), paths.expanduser("~/.config/claude"))
        return dict.fromkeys(folders, "projects/**/*.jsonl")

    def wrote(self, row: Json) -> bool:
        kind = row.get("type")
        if kind == "progress":
            return "data" in row
        return kind in ("user", "assistant") and "content" in part(row, "message")

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        cwd = session = ""
        for row in rows:
            cwd, session = text(row, "cwd") or cwd, text(row, "sessionId") or session
            turn = part(row, "data", "message") if row.get("type") == "progress" else row
            if turn.get("type") != "assistant":
                continue
            for block in objects(part(turn, "message").get("content")):
                if block.get("type") == "tool_use":
                    tool, fields = text(block, "name"), block.get("input", {})
                    time = row.get("timestamp") or turn.get("timestamp")
                    yield Recorded(tool, fields, text(block, "id"), time, cwd, session)

    def said(self, row: Json) -> str:
        queued = part(row, "attachment")  # typed while the agent was at work
        if not _is_the_users(row) or not _is_the_users(queued):
            return ""
        if queued.get("type") == "queued_command":
            return _typed(prose(queued.get("prompt")))
        content = part(row, "message").get("content") if row.get("type") == "user" else ""
        return _typed(prose(content))


HOST = Claude()
