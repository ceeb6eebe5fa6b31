"""Crush, from its documentation. Its only hook comes before a tool call."""

from typing import ClassVar

from operator_gate.call import Action
from strata.record import Json
from strata_hooks import tools
from strata_hooks.host import Layout
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need

_EDIT = tools.edit("file_path", "old_string", "new_string")


def _download(fields: Json) -> Action:
    return tools.command(
        "curl", "--output", need(fields, "file_path"), "--url", need(fields, "url")
    )


class Crush(InstallableHost):
    name, title, program = "crush", "Crush", "crush"
    oldest = "0.47.0"  # 0.46.1 has no hooks; which version brought them is not established
    folder_variable, usual_folder = "CRUSH_GLOBAL_CONFIG", "~/.config/crush"
    layout = Layout(
        "crush.json", "crush.json", table="mcp", server_fields={"type": "stdio"}, grouped=False
    )
    blind_spots = "the calls of its subagents; a hook that times out, after which the call runs"
    offers = ("guard", "MCP tools")
    speaks_at = ()
    shell_tool, workdir_fields = "bash", ("working_dir",)
    mcp_naming = ("mcp_", "_")
    events: ClassVar = {"PreToolUse": "pre-tool"}
    tools: ClassVar = {
        "bash": tools.shell(),
        "write": tools.write("file_path", "content"),
        "edit": _EDIT,
        "multiedit": _EDIT,
        "view": tools.read("file_path"),
        "grep": tools.read("path"),
        "fetch": tools.fetch(),
        "agentic_fetch": tools.fetch(),
        "download": _download,
        **tools.harmless("glob ls todos sourcegraph job_output lsp_diagnostics lsp_references"),
        **tools.inert("agent job_kill"),
    }

    def entry(self, event: str, command: str, seconds: int) -> Json:
        return {"command": command, "timeout": seconds}


HOST = Crush()
