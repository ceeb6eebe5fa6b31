"""OpenClaw. A plugin passes each event on, with `cwd` and a session."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Other, Shell, ToolCall
from strata.system import paths
from strata_hooks import tools
from strata_hooks.host import Answer, Layout, Obstacle, Result, exited, settings_home
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import as_object, need, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable

    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile

PLUGIN = """
export default {
  id: "strata",
  name: "Strata",
  register(api) {
    // A tool call's context names only the agent, so its folder is found as the host finds it.
    const folder = ({ agentId = "main", sessionKey, workspaceDir }) => {
      const { agent, config: live } = api.runtime ?? {}
      const config = live?.current?.() ?? api.config
      const session = sessionKey && agent?.session?.getSessionEntry?.({ agentId, sessionKey })
      return (
        session?.spawnedCwd ??
        config?.agents?.entries?.[agentId]?.cwd ??
        config?.agents?.defaults?.cwd ??
        session?.spawnedWorkspaceDir ??
        workspaceDir ??
        agent?.resolveAgentWorkspaceDir(config, agentId)
      )
    }
    const payload = (event, context = {}) => ({
      ...event,
      messages: undefined, // the conversation stays with the host
      sessionId: context.sessionId ?? context.sessionKey ?? event.sessionId,
      cwd: folder(context),
    })
    const pass = (name) => (event, context) => strata(name, payload(event, context))
    const guard = async (event, context) => {
      const blockReason = GUARD && (await gate(payload(event, context)))
      if (blockReason) return { block: true, blockReason }
    }
    api.on("before_tool_call", guard, { timeoutMs: 1000 * GATE_SECONDS })
    const started = new Set() // `openclaw agent --local` announces no session's start
    const start = async (event, context) => {
      const { sessionId } = payload(event, context)
      if (!started.has(sessionId)) await pass("session-start")(event, context)
      started.add(sessionId)
    }
    api.on("before_prompt_build", async (event, context) => {
      await start(event, context)
      const { out } = await pass("prompt")(event, context)
      if (out) return { prependContext: out }
    })
    api.on("after_tool_call", pass("post-tool"))
    api.on("session_start", start)
    api.on("before_compaction", pass("pre-compact"))
    api.on("agent_end", pass("turn-end"))
    api.on("session_end", pass("session-end"))
  },
}
"""
PROBE = """
const on = {}
plugin.default.register({ on: (name, handler) => (on[name] = handler) })
const call = { toolName: "exec", params: { command } }
return (await on.before_tool_call(call, { workspaceDir: cwd }))?.blockReason
"""
_KEYS = {"enter": "\n", "return": "\n", "space": " ", "tab": "\t"}
MANIFESTS = {
    "package.json": {
        "name": "strata",
        "type": "module",
        "openclaw": {"extensions": ["./index.js"]},
    },
    "openclaw.plugin.json": {
        "id": "strata",
        "activation": {"onStartup": True},
        "configSchema": {"type": "object", "additionalProperties": False},
    },
}


def _exec(fields: Json) -> Action:
    """The variables that a call sets decide what `rm -rf "$DIR"` removes."""
    variables = [f"{name}={value}" for name, value in part(fields, "env").items()]
    exports = f"{tools.command('export', *variables).command}; " if variables else ""
    return Shell(exports + need(fields, "command"))


def _process(fields: Json) -> Action:
    if fields.get("action") in ("list", "poll", "log"):
        return Other(read_only=True)
    keys = [_KEYS.get(key.lower(), key) for key in tools.texts(fields, "keys")]
    try:
        raw = bytes.fromhex("".join(each.removeprefix("0x") for each in tools.texts(fields, "hex")))
    except ValueError:
        raw = b""  # the host drops such bytes too
    decoded = {"keys": keys, "hex": raw.decode(errors="replace")}
    return tools.typed("data text literal hex keys")(fields | decoded)


class OpenClaw(InstallableHost):
    name, title, program, versions = "openclaw", "OpenClaw", "openclaw", ("2026.9.6",)
    layout = Layout(table="mcp.servers")
    blind_spots = (
        "a gateway that was started before the plugin was written, or with another profile; "
        "the JavaScript of code mode"
    )
    shell_tool, workdir_fields = "exec", ("workdir",)
    mcp_naming = ("", "__")
    next_step = (
        "For memory, run `openclaw config set plugins.entries.strata.hooks.allowConversationAccess "
        "true`. Then restart its gateway."
    )
    speaks_at = ("prompt",)
    tools: ClassVar = {
        "exec": _exec,
        "bash": _exec,
        "process": _process,
        "terminal": tools.typed("data"),
        "plugins": lambda fields: tools.command(
            "openclaw", "plugins", *tools.texts(fields, "action pluginId")
        ),
        "write": tools.write("path file_path", "content"),
        "edit": tools.edit("path file_path", "oldText old_string", "newText new_string"),
        "apply_patch": tools.patch("input"),
        "read": tools.read("path file_path"),
        "web_fetch": tools.fetch(),
        **tools.harmless(
            "ls web_search memory_search memory_get session_status sessions_list tool_search "
            "tool_describe sessions_yield"
        ),
        # The last four act on a paired device.
        **tools.inert("tool_call code_mode_exec openclaw file_fetch file_write dir_fetch dir_list"),
    }

    def call(self, payload: Json) -> ToolCall:
        # In code mode `exec` takes JavaScript, and not a command line.
        is_script = payload.get("toolKind") == "code_mode_exec"
        tool = "code_mode_exec" if is_script else need(payload, "toolName")
        fields, call_id = as_object(payload.get("params", {})), text(payload, "toolCallId")
        return self.tool_call(tool, fields, self.folder(payload), self.session(payload), call_id)

    def shell_payload(self, command: str, cwd: str) -> Json:
        return {"cwd": cwd, "toolName": "exec", "params": {"command": command}}

    def folder(self, payload: Json) -> str:
        return paths.expanduser(text(payload, "cwd") or f"{self.home()}/workspace")

    def session(self, payload: Json) -> str:
        return text(payload, "sessionId", "sessionKey")

    def result(self, payload: Json) -> Result:
        output = text(payload, "error") or prose(part(payload, "result").get("content"))
        code = part(payload, "result", "details").get("exitCode")
        return Result(output, not payload.get("error")) if code is None else exited(code, output)

    def ran(self, payload: Json) -> bool:
        return part(payload, "result", "details").get("status") != "blocked"

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def home(self) -> str:
        profile = os.environ.get("OPENCLAW_PROFILE", "").strip()
        name = ".openclaw" if profile.lower() in ("", "default") else f".openclaw-{profile}"
        return settings_home("OPENCLAW_STATE_DIR", f"{settings_home('OPENCLAW_HOME', '~')}/{name}")

    def config(self) -> str:
        return settings_home("OPENCLAW_CONFIG_PATH", f"{self.home()}/openclaw.json")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.plugin import Manifest, Plugin
        from strata_hooks.setup.reading import is_readable

        folder = f"{self.home()}/extensions/strata"
        manifests = [Manifest(f"{folder}/{name}", value) for name, value in MANIFESTS.items()]
        files = [Plugin(f"{folder}/index.js", PLUGIN, PROBE, self.name, launch), *manifests]
        if not is_readable(self.config()):
            return files  # JSON5, which we cannot edit; `obstacles` says so
        above, name = os.path.split(self.config())
        return files + self.files_in(above, "", name, launch)

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.reading import is_readable, read_settings

        path = self.config()
        if not is_readable(path):
            wrong = f"{path} is not JSON, so Strata cannot add its MCP server or see what is off"
            fix = "Check with `openclaw plugins list`, and add the server with `openclaw mcp set`."
            yield Obstacle("syntax", wrong, fix, certain=False)
            return
        plugins = part(read_settings(path), "plugins")
        entry, allowed = part(plugins, "entries", "strata"), tools.texts(plugins, "allow")
        is_listed_off = "strata" in tools.texts(plugins, "deny") or "strata" not in (
            allowed or ["strata"]
        )
        if is_listed_off or False in (plugins.get("enabled"), entry.get("enabled")):
            fix = "Run `openclaw plugins enable strata`, and check plugins.allow and plugins.deny."
            yield Obstacle("switch", f"{path} switches the plugin off", fix)
        elif not part(entry, "hooks").get("allowConversationAccess"):
            wrong = f"{path} does not let the plugin see prompts, so memory is off"
            yield Obstacle("trust", wrong, self.next_step, certain=False)


HOST = OpenClaw()
