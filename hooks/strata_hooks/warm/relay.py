"""`mcp_tool` hooks: the entry that takes a payload apart, and the tool that puts it together."""

import json
import os
import sys
import time

from strata.record import Json
from strata.system import paths
from strata_hooks.payload import part
from strata_hooks.setup.settings_file import SERVER_NAME
from strata_hooks.warm.client import RELAYED, Reply, find_worker

HOOK_TOOL = "strata_hook"  # left out of the list of tools, so the model is never shown it
ENTRY = paths.join(os.path.dirname(os.path.dirname(__file__)), "entry.py")
_SECONDS_TO_ANSWER = 28
_DAMAGED = (
    "Strata could not run (OP-ERR): this hook's entry names no host and event that it knows. "
    "The owner should run `strata init --guard`."
)

# Codex fails a hook that names a field which its payload lacks. Claude Code sends "" for it.
_ALWAYS = "session_id transcript_path cwd hook_event_name permission_mode tool_name tool_input"
# Other events stay commands: they are rare, and some come before the host has its servers.
RELAYED_FIELDS = {
    ("claude", "pre-tool"): "tool_use_id agent_id agent_type",
    ("claude", "post-tool"): "tool_use_id agent_id agent_type tool_response error duration_ms",
    ("codex", "pre-tool"): "tool_use_id",
    ("codex", "post-tool"): "tool_use_id tool_response",
}
_SENT_AS_JSON = ("tool_response", "duration_ms")


def relayed_entry(host: str, event: str, seconds: int) -> Json:
    names = f"{_ALWAYS} {RELAYED_FIELDS[host, event]}".split()
    fields = {name: f"${{{name}}}" for name in names}
    return {
        "type": "mcp_tool",
        "server": SERVER_NAME,
        "tool": HOOK_TOOL,
        "input": {"host": host, "event": event, **fields},
        "timeout": seconds,
        **({"onFailure": "block"} if event == "pre-tool" else {}),
    }


def relayed_event(entry: Json) -> str | None:
    """Return our name for the event, if this is an entry that calls our server."""
    is_ours = entry.get("type") == "mcp_tool" and entry.get("tool") == HOOK_TOOL
    return str(part(entry, "input").get("event")) if is_ours else None


def payload_from(arguments: Json) -> tuple[list[str], Json]:
    """Invert `relayed_entry`, once the host has filled it in: the hook's arguments and payload."""
    fields = {name: value for name, value in arguments.items() if value != ""}
    host, event = str(fields.pop("host", "")), str(fields.pop("event", ""))
    if host == "claude":
        fields |= {name: _decoded(fields[name]) for name in _SENT_AS_JSON if name in fields}
    return [host, event], fields


def relay(arguments: Json, store: str) -> str:
    """Return what the host reads as the hook's output. If this raises, the host blocks the call."""
    host_and_event, payload = payload_from(arguments)
    if tuple(host_and_event) in RELAYED_FIELDS:
        status, out, err = _deliver(host_and_event, json.dumps(payload).encode(), store)
    else:
        status, out, err = 2, "", _DAMAGED
    if status == 0:
        return out
    # There is no exit status to stop the call with.
    denial = {
        "hookEventName": "PreToolUse",
        "permissionDecision": "deny",
        "permissionDecisionReason": err or "Strata could not run. Run `strata doctor`.",
    }
    shown = _decoded(out)
    return json.dumps((shown if isinstance(shown, dict) else {}) | {"hookSpecificOutput": denial})


def _decoded(value: object) -> object:
    """Claude Code fills a placeholder with JSON, unless the field is text."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def _deliver(arguments: list[str], payload: bytes, store: str) -> Reply:
    until = time.monotonic() + _SECONDS_TO_ANSWER
    environment = os.environ | {"STRATA_HOME": store, RELAYED: ""}
    folder = paths.abspath(os.sep)  # the payload names the call's own, and ours may be gone
    if worker := find_worker(store):
        if reply := worker.ask(arguments, environment, folder, payload):
            return reply
        environment[RELAYED] = worker.attempt
    import subprocess

    done = subprocess.run(
        [sys.executable, "-ESP", ENTRY, *arguments],
        input=payload,
        env=environment,
        cwd=folder,
        capture_output=True,
        timeout=until - time.monotonic(),
    )
    return done.returncode, done.stdout.decode().strip(), done.stderr.decode().strip()
