"""OpenCode. Its hooks are JavaScript, so a small plugin passes them on, adding `cwd`."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, ClassVar

from strata_hooks import tools
from strata_hooks.host import Answer, Host, Recorded, Result, exited, settings_home
from strata_hooks.payload import as_object, need, objects, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from operator_gate.call import Action, ToolCall
    from strata.record import Json
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch

PLUGIN = """
export const Strata = async ({ directory }) => {
  const send = (event, payload) => strata(event, { ...payload, cwd: directory })
  const briefings = new Map() // by session; part of every request, so compaction cannot lose it
  const recalled = new Map()
  const children = new Set() // a subagent's prompt is not the user's
  const brief = (sessionID, source) => {
    const answer = send("session-start", { input: { sessionID }, source })
    briefings.set(sessionID, answer.then(({ out }) => out))
  }
  return {
    "tool.execute.before": async (input, output) => {
      const refusal = GUARD && (await gate({ input, output, cwd: directory }))
      if (refusal) throw new Error(refusal)
    },
    "tool.execute.after": async (input, output) => {
      await send("post-tool", { input, output })
    },
    "chat.message": async (input, output) => {
      const id = input.sessionID
      if (!briefings.has(id)) brief(id, "startup")
      await briefings.get(id)
      if (children.has(id)) return
      const { out } = await send("prompt", { input, output })
      if (out) recalled.set(id, [...(recalled.get(id) ?? []), out])
    },
    "experimental.chat.system.transform": async ({ sessionID }, output) => {
      const texts = [await briefings.get(sessionID), ...(recalled.get(sessionID) ?? [])]
      output.system.push(...texts.filter(Boolean))
    },
    "experimental.session.compacting": async ({ sessionID }) => {
      recalled.delete(sessionID)
      brief(sessionID, "compact")
    },
    event: async ({ event }) => {
      const { sessionID, info } = event.properties ?? {}
      if (event.type === "session.created" && info?.parentID) children.add(info.id)
      if (event.type === "session.idle" && !children.has(sessionID)) await send("turn-end", event)
    },
  }
}
"""


class OpenCode(Host):
    name, title, program, tested = "opencode", "OpenCode", "opencode", True
    speaks_at = ("session-start", "prompt")
    briefs_after_compaction = True
    windows_shell = "shell"
    tools: ClassVar = {
        "bash": tools.shell(),
        "write": tools.write("filePath", "content"),
        "edit": tools.edit("filePath", "oldString", "newString"),
        "multiedit": tools.edit("filePath", "oldString", "newString"),
        "apply_patch": tools.patch("patchText"),
        "patch": tools.patch("patchText"),
        "read": tools.read("filePath"),
        "grep": tools.read("path"),
        "webfetch": tools.fetch(),
        **tools.harmless(
            "glob list lsp todoread todowrite websearch codesearch question skill plan_enter "
            "plan_exit"
        ),
    }

    def call(self, payload: Json) -> ToolCall:
        about = part(payload, "input")
        fields = as_object(part(payload, "output").get("args", about.get("args", {})))
        return self.tool_call(
            need(about, "tool"), fields, self.folder(payload), self.session(payload),
            text(about, "callID"),
        )  # fmt: skip

    def unlisted(self, tool: str, fields: Json) -> Action:
        return tools.mcp(tool, fields, "", "_")

    def workdir(self, tool: str, fields: Json) -> str:
        return text(fields, "workdir") if tool == "bash" else ""

    def folder(self, payload: Json) -> str:
        told = text(payload, "cwd", "directory")
        return told or text(part(payload, "properties", "info"), "directory") or os.getcwd()

    def session(self, payload: Json) -> str:
        return text(part(payload, "input") or part(payload, "properties"), "sessionID")

    def prompt(self, payload: Json) -> str:
        parts = objects(part(payload, "output").get("parts"))
        typed = prose([each for each in parts if not each.get("synthetic")])
        # `opencode run` puts quotes around an argument that has spaces.
        quoted = len(typed) > 1 and typed[0] == typed[-1] == '"'
        return typed[1:-1].replace('\\"', '"') if quoted else typed

    def result(self, payload: Json) -> Result:
        output = part(payload, "output")
        if part(payload, "input").get("tool") == "bash":
            return exited(part(output, "metadata").get("exit"), text(output, "output"))
        return Result(text(output, "output"), not output.get("isError"))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def home(self) -> str:
        return settings_home("XDG_CONFIG_HOME", "~/.config") + "/opencode"

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import JsonFile
        from strata_hooks.setup.plugin import Plugin

        server = {
            "type": "local",
            "command": [launch.program("strata"), "mcp"],
            "environment": {"STRATA_HOME": launch.store},
        }
        plain, commented = (f"{self.home()}/opencode.{end}" for end in ("json", "jsonc"))
        config = commented if os.path.exists(commented) and not os.path.exists(plain) else plain
        plugin = Plugin(f"{self.home()}/plugins/strata.js", PLUGIN, self.name, launch)
        return [plugin, JsonFile(config, server=("mcp", server))]

    def wrote(self, row: Json) -> bool:
        return "messages" in row and "directory" in part(row, "info")

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        """Read what `opencode export` prints."""
        for row in rows:
            cwd, session = text(part(row, "info"), "directory"), text(part(row, "info"), "id")
            for message in objects(row.get("messages")):
                time = part(message, "info", "time").get("created")
                for each in objects(message.get("parts")):
                    if each.get("type") == "tool":
                        tool, fields = text(each, "tool"), part(each, "state", "input")
                        yield Recorded(tool, fields, text(each, "callID"), time, cwd, session)


HOST = OpenCode()
