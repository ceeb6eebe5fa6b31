"""Claude Desktop, from its documentation: MCP only."""

from strata_hooks.host import Layout, application_folder
from strata_hooks.installable import InstallableHost


class ClaudeDesktop(InstallableHost):
    name, title = "claude-desktop", "Claude Desktop"
    layout = Layout(servers="claude_desktop_config.json")
    offers = ("MCP tools",)
    speaks_at = ()

    def home(self) -> str:
        return application_folder("Claude")


HOST = ClaudeDesktop()
