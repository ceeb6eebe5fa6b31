"""OpenClaw, from its documentation. A plugin passes each event on, with `cwd` and a session."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, ClassVar

from strata_hooks import tools
from strata_hooks.host import Answer, Host, Result, settings_home
from strata_hooks.payload import as_object, need, part, prose, text

if TYPE_CHECKING:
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
    api.on("before_tool_call", async (event, context) => {
      const blockReason = GUARD && (await gate(payload(event, context)))
      if (blockReason) return { block: true, blockReason }
    })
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
    next_step = "Run `openclaw plugins enable strata`, then restart its gateway."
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
        return self.tool_call(
            need(payload, "toolName"), as_object(payload.get("params", {})), self.folder(payload),
            self.session(payload), text(payload, "toolCallId"),
        )  # fmt: skip

    def workdir(self, tool: str, fields: Json) -> str:
        return text(fields, "workdir") if tool in ("exec", "bash") else ""

    def folder(self, payload: Json) -> str:
        return os.path.expanduser(text(payload, "cwd") or f"{self.home()}/workspace")

    def session(self, payload: Json) -> str:
        return text(payload, "sessionId", "sessionKey")

    def result(self, payload: Json) -> Result:
        output = text(payload, "error") or prose(part(payload, "result").get("content"))
        code = part(payload, "result", "details").get("exitCode")
        if isinstance(code, int):
            return code == 0, code, output
        return not payload.get("error"), None, output

    def tell(self, event: str, context: str) -> Answer:
        return 0, context, ""

    def home(self) -> str:
        return settings_home("OPENCLAW_STATE_DIR", "~/.openclaw")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.plugin import Manifest, Plugin

        folder = f"{self.home()}/extensions/strata"
        manifests = [Manifest(f"{folder}/{name}", value) for name, value in MANIFESTS.items()]
        return [Plugin(f"{folder}/index.js", PLUGIN, self.name, launch), *manifests]


HOST = OpenClaw()
