"""Visual Studio Code, from its documentation and source.

`init` gives it only MCP, but its agent also runs the hooks of Copilot CLI and Claude Code.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from strata_hooks import tools
from strata_hooks.host import Host, application_folder
from strata_hooks.hosts import claude

if TYPE_CHECKING:
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch


class VsCode(Host):
    name, title = "vscode", "VS Code"
    next_step = "Restart it, and trust the strata server when it asks."
    offers = ("MCP tools",)
    speaks_at = ()
    tools: ClassVar = claude.TOOLS | {
        "run_in_terminal": tools.shell(),
        "create_file": tools.write("filePath", "content"),
        "replace_string_in_file": tools.edit("filePath", "oldString", "newString"),
        "read_file": tools.read("filePath"),
        **tools.harmless("list_dir file_search grep_search semantic_search get_errors"),
    }

    def home(self) -> str:
        return application_folder("Code/User")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import JsonFile

        server = {"type": "stdio", **launch.server()}
        return [JsonFile(f"{self.home()}/mcp.json", server=("servers", server))]


HOST = VsCode()
