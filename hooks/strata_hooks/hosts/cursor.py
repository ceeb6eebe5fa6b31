"""Cursor, from its documentation."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Mcp, ToolCall
from strata.errors import StrataError
from strata_hooks import tools
from strata_hooks.host import Answer, Host, Result, exited
from strata_hooks.hosts import claude
from strata_hooks.payload import as_object, need, text

if TYPE_CHECKING:
    from strata.record import Json
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch

# Older events, which carry one tool's input at the top level. `preToolUse` covers them all.
_SINGLE_TOOL_EVENTS = {"beforeShellExecution": "Shell", "beforeReadFile": "Read"}


class Cursor(Host):
    name, title, program = "cursor", "Cursor", "cursor"
    speaks_at = ("session-start", "post-tool")
    tools: ClassVar = claude.TOOLS | {
        "Shell": tools.shell(),
        "Write": tools.write("file_path path", "content contents"),
        "StrReplace": tools.edit("file_path path", "old_string", "new_string"),
        "ApplyPatch": tools.patch("patch input"),
        "Delete": tools.delete("file_path path"),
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
        if event != "beforeMCPExecution":
            return call
        server = text(payload, "mcp_server_name")
        return call._replace(action=Mcp(server, need(payload, "tool_name"), call.input or {}))

    def unlisted(self, tool: str, fields: Json) -> Action:
        if tool.startswith("MCP:"):
            return tools.mcp(tool, fields, "MCP:", ":")
        return super().unlisted(tool, fields)

    def workdir(self, tool: str, fields: Json) -> str:
        return text(fields, "working_directory", "cwd") if tool == "Shell" else ""

    def folder(self, payload: Json) -> str:
        roots = payload.get("workspace_roots")
        first = roots[0] if isinstance(roots, list) and roots else None
        return text(payload, "cwd") or (first if isinstance(first, str) else os.getcwd())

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
        return exited(output.get("exitCode"), text(output, "stdout") + text(output, "stderr"))

    def stop(self, message: str, notice: str = "") -> Answer:
        denial = {"permission": "deny", "user_message": message, "agent_message": message}
        return Answer(out=json.dumps(denial))

    def proceed(self, warning: str = "") -> Answer:
        return Answer(0, "{}", warning)  # with failClosed, silence counts as a failure

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=json.dumps({"additional_context": context}))

    def home(self) -> str:
        return os.path.expanduser("~/.cursor")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import JsonFile

        path = f"{self.home()}/hooks.json"
        hooks = JsonFile(path, launch.hooks(self, path), grouped=False, defaults={"version": 1})
        return [hooks, JsonFile(f"{self.home()}/mcp.json", server=("mcpServers", launch.server()))]

    def entry(self, event: str, command: str, seconds: int) -> Json:
        from strata_hooks.setup.launch import for_any_shell

        closed = {"failClosed": True} if event == "pre-tool" else {}
        return {"command": for_any_shell(command), "timeout": seconds, **closed}


HOST = Cursor()
