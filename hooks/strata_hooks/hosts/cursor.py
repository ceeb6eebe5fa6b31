"""Cursor, from its documentation and the source of its SDK."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, EditFile, Mcp, Other, ToolCall, WriteFile
from strata.errors import StrataError
from strata.system import paths
from strata_hooks import tools
from strata_hooks.host import Answer, Layout, Result, exited
from strata_hooks.hosts import claude
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import as_object, need, text

if TYPE_CHECKING:
    from strata.record import Json

# Older events, which carry one tool's input at the top level. `preToolUse` covers them all.
_SINGLE_TOOL_EVENTS = {"beforeShellExecution": "Shell", "beforeReadFile": "Read"}


_MAX_COMPARED = 1024 * 1024  # characters


def _fetch_resource(fields: Json) -> Action:
    path = text(fields, "download_path")
    return WriteFile(path, text(fields, "uri")) if path else Other(read_only=True)


def _as_edit(write: WriteFile, cwd: str) -> Action:
    """Cursor sends every edit as the whole new file. One that keeps most lines is an edit."""
    path = paths.join(cwd, paths.expanduser(write.path))
    if not os.path.isfile(path) or os.path.getsize(path) > _MAX_COMPARED:
        return write
    with open(path, encoding="utf-8", errors="replace", newline="") as file:
        old = file.read()
    lines = set(filter(str.strip, old.splitlines()))
    kept = lines.intersection(write.content.splitlines())
    is_edit = kept and 2 * len(kept) >= len(lines)
    return EditFile(write.path, ((old, write.content),)) if is_edit else write


class Cursor(InstallableHost):
    name, title, program = "cursor", "Cursor", "cursor"
    usual_folder = "~/.cursor"
    layout = Layout(
        "hooks.json", "mcp.json", ".cursor/hooks.json", ".cursor/mcp.json",
        grouped=False, defaults={"version": 1},
    )  # fmt: skip
    blind_spots = "what the agent types into a running shell, which its hooks are not told"
    borrows = ("claude",)
    appends_payload = True
    shell_tool = "Shell"
    workdir_fields = ("working_directory", "cwd")
    speaks_at = ("session-start", "post-tool")
    tools: ClassVar = claude.TOOLS | {
        "Shell": tools.shell(),
        "Write": tools.write("file_path path", "content contents"),
        "StrReplace": tools.edit("file_path path", "old_string", "new_string"),
        "ApplyPatch": tools.patch("patch input"),
        "Delete": tools.delete("file_path path"),
        "Grep": tools.read("file_path path"),
        "Fetch": tools.fetch(),
        "FetchMcpResource": _fetch_resource,
        **tools.harmless("List ReadLints ListMcpResources"),
        **tools.inert("RecordScreen ComputerUse"),
    }
    events: ClassVar = {
        "preToolUse": "pre-tool",
        "postToolUse": "post-tool",
        "postToolUseFailure": "post-tool",
        "sessionStart": "session-start",
        "beforeSubmitPrompt": "prompt",
        "stop": "turn-end",
        "preCompact": "pre-compact",
        "sessionEnd": "session-end",
    }

    def call(self, payload: Json) -> ToolCall:
        event = text(payload, "hook_event_name")
        if tool := _SINGLE_TOOL_EVENTS.get(event):
            fields = {key: payload[key] for key in ("command", "file_path") if key in payload}
            payload = payload | {"tool_name": tool, "tool_input": fields}
        call = super().call(payload)
        if call.tool == "Write" and isinstance(call.action, WriteFile):
            return call._replace(action=_as_edit(call.action, call.cwd))
        if event != "beforeMCPExecution":
            return call
        server = text(payload, "mcp_server_name")
        return call._replace(action=Mcp(server, need(payload, "tool_name"), call.input or {}))

    def mcp(self, tool: str, fields: Json) -> Mcp | None:
        if not tool.startswith("MCP:"):
            return super().mcp(tool, fields)
        server, _, name = tool.removeprefix("MCP:").rpartition(":")
        return Mcp(server, name, fields)

    def shell_payload(self, command: str, cwd: str) -> Json:
        return super().shell_payload(command, cwd) | {"cursor_version": "2"}

    def folder(self, payload: Json) -> str:
        roots = payload.get("workspace_roots")
        first = roots[0] if isinstance(roots, list) and roots else None
        return text(payload, "cwd") or (first if isinstance(first, str) else paths.abspath("."))

    def session(self, payload: Json) -> str:
        return text(payload, "conversation_id", "session_id")

    def result(self, payload: Json) -> Result:
        if "failure_type" in payload or "error_message" in payload:
            return Result(text(payload, "error_message"), False)
        if payload.get("tool_name") != "Shell":
            return Result(succeeded=True)
        try:
            output = as_object(payload.get("tool_output"))
        except StrataError:
            return Result(text(payload, "tool_output"))
        printed = text(output, "output", "stdout") + text(output, "stderr")
        return exited(output.get("exitCode"), printed)

    def stop(self, message: str, notice: str = "") -> Answer:
        denial = {"permission": "deny", "user_message": message, "agent_message": message}
        return Answer(out=json.dumps(denial))

    def proceed(self, warning: str = "") -> Answer:
        return Answer(0, "{}", warning)  # with failClosed, silence counts as a failure

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=json.dumps({"additional_context": context}))

    def entry(self, event: str, command: str, seconds: int) -> Json:
        from strata_hooks.setup.launch import for_any_shell

        closed = {"failClosed": True} if event == "pre-tool" else {}
        return {"command": for_any_shell(command), "timeout": seconds, **closed}


HOST = Cursor()
