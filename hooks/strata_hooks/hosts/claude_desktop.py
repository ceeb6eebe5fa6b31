"""Claude Desktop, from its documentation: MCP only."""

from strata_hooks.host import Host, application_folder
from strata_hooks.setup.files import SettingsFile
from strata_hooks.setup.json_file import JsonFile
from strata_hooks.setup.launch import Launch


class ClaudeDesktop(Host):
    name, title = "claude-desktop", "Claude Desktop"
    offers = ("MCP tools",)
    speaks_at = ()

    def home(self) -> str:
        return application_folder("Claude")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        path = f"{self.home()}/claude_desktop_config.json"
        return [JsonFile(path, server=("mcpServers", launch.server()))]


HOST = ClaudeDesktop()
