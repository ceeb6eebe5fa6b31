"""Visual Studio Code, from its documentation: MCP only."""

from strata_hooks.host import Host, application_folder
from strata_hooks.setup.files import SettingsFile
from strata_hooks.setup.json_file import JsonFile
from strata_hooks.setup.launch import Launch


class VsCode(Host):
    name, title = "vscode", "VS Code"
    next_step = "Restart it, and trust the strata server when it asks."
    offers = ("MCP tools",)
    speaks_at = ()

    def home(self) -> str:
        return application_folder("Code/User")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        server = {"type": "stdio", **launch.server()}
        return [JsonFile(f"{self.home()}/mcp.json", server=("servers", server))]


HOST = VsCode()
