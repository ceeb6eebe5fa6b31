"""OpenClaw, from its documentation. A plugin passes each event on, with `cwd` and a session."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, ClassVar

from strata_hooks import tools
from strata_hooks.host import Answer, Host, Obstacle, Result, exited, settings_home
from strata_hooks.payload import as_object, need, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable

    from operator_gate.call import ToolCall
    from strata.record import Json
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch

PLUGIN = """
export default {
  id: "strata",
  name: "Strata",
  register(api) {
    const payload = (event, context = {}) => ({
      ...event,
      messages: undefined, // the conversation stays with the host
      sessionId: context.sessionId ?? context.sessionKey ?? event.sessionId,
      cwd: context.workspaceDir ?? api.config?.agents?.defaults?.workspace,
    })
    const pass = (name) => (event, context) => strata(name, payload(event, context))
    const guard = async (event, context) => {
      const blockReason = GUARD && (await gate(payload(event, context)))
      if (blockReason) return { block: true, blockReason }
    }
    api.on("before_tool_call", guard, { timeoutMs: 1000 * GATE_SECONDS })
    api.on("before_prompt_build", async (event, context) => {
      const { out } = await pass("prompt")(event, context)
      if (out) return { prependContext: out }
    })
    api.on("after_tool_call", pass("post-tool"))
    api.on("session_start", pass("session-start"))
    api.on("before_compaction", pass("pre-compact"))
    api.on("agent_end", pass("turn-end"))
    api.on("session_end", pass("session-end"))
  },
}
"""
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


class OpenClaw(Host):
    name, title, program = "openclaw", "OpenClaw", "openclaw"
    next_step = (
        "Run `openclaw plugins enable strata` and, for memory, `openclaw config set "
        "plugins.entries.strata.hooks.allowConversationAccess true`. Then restart its gateway."
    )
    offers = ("guard", "memory hooks", "outcomes")
    speaks_at = ("prompt",)
    tools: ClassVar = {
        "exec": tools.shell(),
        "bash": tools.shell(),
        "write": tools.write("path file_path", "content"),
        "edit": tools.edit("path file_path", "oldText old_string", "newText new_string"),
        "apply_patch": tools.patch("input"),
        "read": tools.read("path file_path"),
        "web_fetch": tools.fetch(),
        **tools.harmless("web_search memory_search memory_get session_status sessions_list"),
    }

    def call(self, payload: Json) -> ToolCall:
        # In code mode `exec` takes JavaScript, and not a command line.
        is_script = payload.get("toolKind") == "code_mode_exec"
        tool = "code_mode_exec" if is_script else need(payload, "toolName")
        fields, call_id = as_object(payload.get("params", {})), text(payload, "toolCallId")
        return self.tool_call(tool, fields, self.folder(payload), self.session(payload), call_id)

    def workdir(self, tool: str, fields: Json) -> str:
        return text(fields, "workdir") if tool in ("exec", "bash") else ""

    def folder(self, payload: Json) -> str:
        return os.path.expanduser(text(payload, "cwd") or f"{self.home()}/workspace")

    def session(self, payload: Json) -> str:
        return text(payload, "sessionId", "sessionKey")

    def result(self, payload: Json) -> Result:
        output = text(payload, "error") or prose(part(payload, "result").get("content"))
        code = part(payload, "result", "details").get("exitCode")
        return Result(output, not payload.get("error")) if code is None else exited(code, output)

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def home(self) -> str:
        return settings_home("OPENCLAW_STATE_DIR", "~/.openclaw")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.plugin import Manifest, Plugin

        folder = f"{self.home()}/extensions/strata"
        manifests = [Manifest(f"{folder}/{name}", value) for name, value in MANIFESTS.items()]
        return [Plugin(f"{folder}/index.js", PLUGIN, self.name, launch), *manifests]

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.reading import read_settings

        path = f"{self.home()}/openclaw.json"
        plugins = part(read_settings(path), "plugins")
        entry = part(plugins, "entries", "strata")
        if plugins.get("enabled") is False or entry.get("enabled") is False:
            yield Obstacle("switch", f"{path} switches the plugin off", self.next_step)
        elif not part(entry, "hooks").get("allowConversationAccess"):
            wrong = f"{path} does not seem to let the plugin see prompts"  # it may be JSON5
            yield Obstacle("trust", wrong, self.next_step, certain=False)


HOST = OpenClaw()
