"""Windsurf, from its documentation. Its hooks cannot add to the model's context."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Mcp, ToolCall, WriteFile
from strata_hooks import tools
from strata_hooks.host import Layout
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import as_object, need, objects, part, text

if TYPE_CHECKING:
    from strata.record import Json


def _write(fields: Json) -> Action:
    edits = objects(fields.get("edits"))
    if len(edits) == 1 and not edits[0].get("old_string"):  # the whole file is new
        return WriteFile(need(fields, "file_path"), text(edits[0], "new_string"))
    return tools.edit("file_path", "old_string", "new_string")(fields)


def _mcp(fields: Json) -> Action:
    arguments = as_object(fields.get("mcp_tool_arguments") or {})
    return Mcp(text(fields, "mcp_server_name"), need(fields, "mcp_tool_name"), arguments)


TOOLS = {
    "run_command": tools.shell("command_line"),
    "write_code": _write,
    "read_code": tools.read("file_path"),
    "mcp_tool_use": _mcp,
}


class Windsurf(InstallableHost):
    name, title, program = "windsurf", "Windsurf", "windsurf"
    usual_folder = "~/.codeium/windsurf"
    layout = Layout("hooks.json", "mcp_config.json", grouped=False)
    blind_spots = "a hook that times out, after which the call runs"
    offers = ("guard", "MCP tools")
    speaks_at = ()
    tools = TOOLS
    events: ClassVar = {f"pre_{tool}": "pre-tool" for tool in TOOLS} | {"pre_user_prompt": "prompt"}

    def call(self, payload: Json) -> ToolCall:
        # `execution_id` names a whole turn, so it cannot serve as the call's id.
        tool = need(payload, "agent_action_name").partition("_")[2]
        fields = as_object(payload.get("tool_info", {}))
        return self.tool_call(tool, fields, self.folder(payload), self.session(payload))

    def folder(self, payload: Json) -> str:
        return text(part(payload, "tool_info"), "cwd") or super().folder(payload)

    def session(self, payload: Json) -> str:
        return text(payload, "trajectory_id")

    def prompt(self, payload: Json) -> str:
        return text(part(payload, "tool_info"), "user_prompt")

    def shell_payload(self, command: str, cwd: str) -> Json:
        about = {"command_line": command, "cwd": cwd}
        return {"agent_action_name": "pre_run_command", "tool_info": about}

    def entry(self, event: str, command: str, seconds: int) -> Json:
        return {"command": command, "show_output": event == "pre-tool"}


HOST = Windsurf()
