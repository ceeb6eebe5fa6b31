"""`strata init --via-mcp`: what it costs the owner, and whether a host is set up so."""

from strata_hooks.host import Host
from strata_hooks.payload import objects, part
from strata_hooks.setup.project import ProjectLaunch
from strata_hooks.setup.reading import read_settings
from strata_hooks.setup.settings_file import SERVER_NAME
from strata_hooks.warm.relay import relayed_event

COST = (
    "With --via-mcp, a run that leaves Strata's MCP server out is blocked at every tool call. "
    "Such hooks carry no environment, so the gate cannot ask you in the host's prompt."
)
WAY_BACK = "`strata init --guard` goes back to ordinary hooks."
WARNING = f"{COST} {WAY_BACK}"

_HOOKS_FILE = {"claude": "settings.json", "codex": "hooks.json"}
_PROJECT_SERVERS = {
    "claude": (".mcp.json", "mcpServers"),
    "codex": (".codex/config.toml", "mcp_servers"),
}
HOSTS = tuple(_HOOKS_FILE)


def is_in_use(host: Host) -> bool:
    if host.name not in HOSTS:
        return False
    events = part(read_settings(f"{host.home()}/{_HOOKS_FILE[host.name]}"), "hooks")
    groups = (group for listed in events.values() for group in objects(listed))
    return any(relayed_event(each) for group in groups for each in objects(group.get("hooks")))


def replacing_server(host: Host, project: str) -> str | None:
    """Return the project's file that gives our server's name to another program. It wins."""
    name, table = _PROJECT_SERVERS[host.name]
    path = f"{project}/{name}"
    server = part(read_settings(path), table, SERVER_NAME)
    is_users = path.startswith(f"{host.home()}/")  # in the home folder, the two files are one
    return None if is_users or server in ({}, ProjectLaunch().server()) else path
