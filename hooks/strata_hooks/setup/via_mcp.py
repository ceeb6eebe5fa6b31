"""`strata init --via-mcp`: hook entries that call our MCP server, and so start no process."""

from strata.record import Json
from strata_hooks.host import Host
from strata_hooks.payload import objects, part
from strata_hooks.setup.files import SERVER_NAME
from strata_hooks.setup.reading import read_settings
from strata_hooks.warm.relay import HOOK_TOOL

WARNING = (
    "With --via-mcp, a run that leaves Strata's MCP server out is blocked at every tool call. "
    "Variables in commands are unknown to the gate, and it cannot ask you in the host's prompt. "
    "`strata init --guard` goes back to ordinary hooks."
)

# The other events are rare, and some come before the host has connected to its servers.
EVENTS = ("pre-tool", "post-tool")

# Codex fails a hook that names a field which its payload lacks. Claude Code sends "" for it.
_ALWAYS = "session_id transcript_path cwd hook_event_name permission_mode tool_name tool_input"
_FIELDS = {
    ("claude", "pre-tool"): "tool_use_id agent_id agent_type",
    ("claude", "post-tool"): "tool_use_id agent_id agent_type tool_response error is_interrupt",
    ("codex", "pre-tool"): "tool_use_id",
    ("codex", "post-tool"): "tool_use_id tool_response",
}
_HOOKS_FILE = {"claude": "settings.json", "codex": "hooks.json"}
HOSTS = tuple(_HOOKS_FILE)


def entry(host: str, event: str, seconds: int) -> Json:
    fields = {name: f"${{{name}}}" for name in f"{_ALWAYS} {_FIELDS[host, event]}".split()}
    return {
        "type": "mcp_tool",
        "server": SERVER_NAME,
        "tool": HOOK_TOOL,
        "input": {"host": host, "event": event, **fields},
        "timeout": seconds,
        **({"onFailure": "block"} if event == "pre-tool" else {}),
    }


def event_of(entry: Json) -> str | None:
    """Return our name for the event, if this is an entry that calls our server."""
    is_ours = entry.get("type") == "mcp_tool" and entry.get("tool") == HOOK_TOOL
    return str(part(entry, "input").get("event")) if is_ours else None


def is_in_use(host: Host) -> bool:
    if host.name not in HOSTS:
        return False
    events = part(read_settings(f"{host.home()}/{_HOOKS_FILE[host.name]}"), "hooks")
    groups = (group for listed in events.values() for group in objects(listed))
    return any(event_of(each) for group in groups for each in objects(group.get("hooks")))
