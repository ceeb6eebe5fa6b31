"""Cline. Each hook is a script named after its event."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, ClassVar

from strata import system
from strata_hooks import tools
from strata_hooks.host import Answer, Layout, Obstacle, Result, settings_home
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, number_after, objects, part, text

if TYPE_CHECKING:
    from collections.abc import Iterable

    from operator_gate.call import Action, ToolCall
    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


def _commands(fields: Json) -> Action:
    """Its models send a list of lines, one line, or a program with its arguments."""
    sent = fields.get("commands", [fields])
    lines = [
        " ".join([need(each, "command", "cmd"), tools.command(*tools.texts(each, "args")).command])
        if isinstance(each, dict)
        else str(each)
        for each in (sent if isinstance(sent, list) else [sent])
    ]
    return tools.run_all([line.rstrip(" ") for line in lines])


class Cline(InstallableHost):
    name, title, program, versions = "cline", "Cline", "cline", ("3.0.76",)
    folder_variable, usual_folder = "CLINE_DIR", "~/.cline"
    layout = Layout(servers="data/settings/cline_mcp_settings.json")
    blind_spots = (
        "a hook that times out, after which the call runs; the editor's own switch for hooks"
    )
    speaks_at = ("post-tool",)  # it does not wait for its other hooks
    mcp_naming = ("", "__")
    events: ClassVar = {
        "PreToolUse": "pre-tool",
        "PostToolUse": "post-tool",
        "TaskStart": "session-start",
        "UserPromptSubmit": "prompt",
        "TaskComplete": "turn-end",
    }
    tools: ClassVar = {
        "run_commands": _commands,
        "read_files": tools.read_all("files file_paths paths path"),
        "editor": tools.edit("path", "old_text", "new_text"),
        "apply_patch": tools.patch("input"),
        "fetch_web_content": tools.fetch("requests"),
        # The tools of its older extension for editors.
        "execute_command": tools.shell(),
        "write_to_file": tools.write("path", "content"),
        "replace_in_file": tools.edit("path", "", "diff"),
        "read_file": tools.read("path"),
        **tools.harmless("web_search search_codebase ask_question submit_and_exit"),
        **tools.inert("spawn_agent ux_verifier skills"),
    }

    def has_reader(self, tool: str) -> bool:
        return tool.startswith("team_") or super().has_reader(tool)  # notes between its agents

    def call(self, payload: Json) -> ToolCall:
        # `parameters` has every value as text, so the newer field with the true input comes first.
        exact = part(payload, "tool_call") or part(payload, "tool_result")
        older = part(payload, "preToolUse") or part(payload, "postToolUse")
        tool = text(exact, "name") or need(older, "toolName")
        sent = exact.get("input", older.get("parameters", {}))
        bare = {"run_commands": "commands", "read_files": "files"}.get(tool, "input")
        fields = sent if isinstance(sent, dict) else {bare: sent}
        folder, session = self.folder(payload), self.session(payload)
        call = self.tool_call(tool, fields, folder, session, text(exact, "id"))
        return call._replace(agent=self.subagent(payload))

    def shell_payload(self, command: str, cwd: str) -> Json:
        call = {"name": "run_commands", "input": {"commands": [command]}}
        return {"workspaceRoots": [cwd], "tool_call": call}

    def folder(self, payload: Json) -> str:
        return next(iter(tools.texts(payload, "workspaceRoots")), "") or super().folder(payload)

    def session(self, payload: Json) -> str:
        return text(part(payload, "sessionContext"), "rootSessionId") or text(payload, "taskId")

    def subagent(self, payload: Json) -> str:
        return text(payload, "agent_id") if payload.get("parent_agent_id") else ""

    def prompt(self, payload: Json) -> str:
        said = text(part(payload, "userPromptSubmit"), "prompt")
        if self.subagent(payload) or said.startswith("[SYSTEM]"):
            return ""
        is_wrapped = said.startswith("<user_input")
        return said.partition(">")[2].rpartition("</user_input>")[0] if is_wrapped else said

    def result(self, payload: Json) -> Result:
        parts = objects(part(payload, "tool_result").get("output"))
        after = part(payload, "postToolUse")
        output = "\n".join(text(each, "result") for each in parts) or text(after, "result")
        if errors := [text(each, "error") for each in parts if each.get("success") is False]:
            return Result(output, False, number_after("exited with code ", errors[0]))
        return Result(output, after.get("success"))

    def stop(self, message: str, notice: str = "") -> Answer:
        return Answer(out=json.dumps({"cancel": True, "errorMessage": message}))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=json.dumps({"cancel": False, "contextModification": context}))

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.plugin import Script

        folder = settings_home("", "~/Documents/Cline/Hooks")  # which its editors read too
        hooks = launch.hooks(self, folder)
        scripts = [Script(f"{folder}/{name}", hooks.get(name, {})) for name in self.events]
        return [*scripts, *super().settings(launch)]

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        if system.IS_WINDOWS:
            wrong = "On Windows Cline runs PowerShell hooks, and Strata writes shell scripts"
            yield Obstacle("syntax", wrong, "Run Cline and Strata under WSL.")


HOST = Cline()
