"""OpenCode. Its hooks are JavaScript, so a small plugin passes them on, adding `cwd`."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, ClassVar

from strata.system import paths
from strata_hooks import tools
from strata_hooks.host import Answer, Recorded, Result, Switches, exited
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import as_object, need, objects, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from operator_gate.call import ToolCall
    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile

PLUGIN = """
// What both major versions share. Payloads keep the shape that version 1 gives its hooks.
const bridge = (cwd) => {
  const send = async (event, payload) => (await strata(event, { ...payload, cwd })).out
  const briefings = new Map() // by session; part of every request, so compaction cannot lose it
  const recalled = new Map()
  const brief = (sessionID, source) =>
    briefings.set(sessionID, send("session-start", { input: { sessionID }, source }))
  return {
    send,
    async before(input, output) {
      const refusal = GUARD && (await gate({ input, output, cwd }))
      if (refusal) throw new Error(refusal)
    },
    async prompt(input, output, isSubagent) {
      const id = input.sessionID
      if (!briefings.has(id)) brief(id, "startup")
      await briefings.get(id)
      const out = !isSubagent && (await send("prompt", { input, output }))
      if (out) recalled.set(id, [...(recalled.get(id) ?? []), out])
    },
    context: async (id) => [await briefings.get(id), ...(recalled.get(id) ?? [])].filter(Boolean),
    async compacting({ sessionID }) {
      recalled.delete(sessionID)
      brief(sessionID, "compact")
    },
  }
}

// Version 1.
export const Strata = async ({ directory }) => {
  const hooks = bridge(directory)
  const children = new Set() // a subagent's prompt is not the user's
  return {
    "tool.execute.before": hooks.before,
    "tool.execute.after": async (input, output) => {
      const text = await hooks.send("post-tool", { input, output })
      if (text && Array.isArray(output?.content)) output.content.push({ type: "text", text })
      else if (text && output) output.output += `\\n\\n${text}`
    },
    "chat.message": (input, output) => hooks.prompt(input, output, children.has(input.sessionID)),
    "experimental.chat.system.transform": async ({ sessionID }, output) => {
      output.system.push(...(await hooks.context(sessionID)))
    },
    "experimental.session.compacting": hooks.compacting,
    event: async ({ event }) => {
      const { sessionID, info } = event.properties ?? {}
      if (event.type === "session.created" && info?.parentID) children.add(info.id)
      const hasEnded = event.type === "session.idle" && !children.has(sessionID)
      if (hasEnded) await hooks.send("turn-end", event)
    },
  }
}

// Version 2.
const setup = async (host) => {
  const hooks = bridge(host.location?.directory)
  const about = ({ tool, sessionID, id, input }) => ({ tool, sessionID, callID: id, args: input })
  const block = (text) => ({ type: "text", text })
  await host.tool.hook("execute.before", (call) => hooks.before(about(call), { args: call.input }))
  await host.tool.hook("execute.after", async (call) => {
    const { content = [], metadata } = call.result ?? {}
    const blocks = typeof content === "string" ? [block(content)] : content
    const output = { content: blocks, metadata, isError: call.status === "error" }
    const text = await hooks.send("post-tool", { input: about(call), output })
    if (text && call.result) call.result = { ...call.result, content: [...blocks, block(text)] }
  })
  // A plugin whose set-up throws is dropped whole, and memory must not take the guard with it.
  const observe = async (name, handler) => {
    try {
      await host.session.hook(name, handler)
    } catch {}
  }
  const isChild = async (sessionID) => Boolean((await host.session.get({ sessionID })).parentID)
  await observe("prompt", async ({ sessionID, prompt }) =>
    hooks.prompt({ sessionID }, { parts: [block(prompt.text)] }, await isChild(sessionID)),
  )
  await observe("context", async ({ sessionID, system }) => {
    system.push(...(await hooks.context(sessionID)).map(block))
  })
  await observe("compaction", hooks.compacting)
  await observe("experimental.idle", async ({ sessionID }) => {
    if (!(await isChild(sessionID))) await hooks.send("turn-end", { input: { sessionID } })
  })
}

export default { id: "strata", server: Strata, setup }
"""
PROBE = """
const second = {}
const tool = { hook: (name, handler) => (second[name] = handler) }
await plugin.default.setup({ location: { directory: cwd }, tool })
const first = await plugin.default.server({ directory: cwd })
const refusals = await Promise.all([
  first["tool.execute.before"]({ tool: "bash" }, { args: { command } }).catch(String),
  second["execute.before"]({ tool: "shell", input: { command } }).catch(String),
])
return refusals.every(Boolean) && refusals[0]
"""


class OpenCode(InstallableHost):
    name, title, program = "opencode", "OpenCode", "opencode"
    versions: tuple[str, ...] = ("1.19.5", "2.2.5")
    # Version 1 reads both folders, and version 2 only the one that the variable names.
    folder_variable, usual_folder = "OPENCODE_CONFIG_DIR", "~/.config/opencode"
    switches = Switches(
        {"plugins": "-strata"},
        tuple(
            f"{folder}/opencode.{end}"
            for folder in ("{project}/.opencode", "{project}", "{home}")
            for end in ("jsonc", "json")
        ),
        managed_files=("/etc/opencode/opencode.json*",),
        variables=("OPENCODE_PURE",),
    )
    blind_spots = "a run with --pure, or with another folder of settings"
    shell_tool = "bash"
    mcp_naming = ("", "_")
    briefs_after_compaction = True
    windows_shell = "shell"
    tools: ClassVar = {
        "bash": tools.shell(),
        "shell": tools.shell(),
        "write": tools.write("filePath path", "content"),
        "edit": tools.edit("filePath path", "oldString", "newString"),
        "multiedit": tools.edit("filePath path", "oldString", "newString"),
        "apply_patch": tools.patch("patchText"),
        "patch": tools.patch("patchText"),
        "read": tools.read("filePath path"),
        "grep": tools.read("path"),
        "webfetch": tools.fetch(),
        **tools.harmless(
            "glob list lsp todoread todowrite websearch codesearch question skill plan_enter "
            "plan_exit"
        ),
        **tools.inert("task subagent execute"),
    }

    def call(self, payload: Json) -> ToolCall:
        about = part(payload, "input")
        fields = as_object(part(payload, "output").get("args", about.get("args", {})))
        return self.tool_call(
            need(about, "tool"), fields, self.folder(payload), self.session(payload),
            text(about, "callID"),
        )  # fmt: skip

    def shell_payload(self, command: str, cwd: str) -> Json:
        return {"cwd": cwd, "input": {"tool": "bash"}, "output": {"args": {"command": command}}}

    def workdir(self, tool: str, fields: Json) -> str:
        is_shell = tool in ("bash", "shell", "background_process")
        return text(fields, "workdir") if is_shell else super().workdir(tool, fields)

    def folder(self, payload: Json) -> str:
        told = text(payload, "cwd", "directory")
        return told or text(part(payload, "properties", "info"), "directory") or paths.abspath(".")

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
        printed = text(output, "output") or prose(output.get("content"))
        if part(payload, "input").get("tool") in ("bash", "shell"):
            return exited(part(output, "metadata").get("exit"), printed)
        return Result(printed, not output.get("isError"))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import JsonFile
        from strata_hooks.setup.plugin import Plugin

        server = {
            "type": "local",
            "command": [launch.program("strata"), "mcp"],
            "environment": {"STRATA_HOME": launch.store},
        }
        plain, commented = (f"{self.home()}/{self.name}.{end}" for end in ("json", "jsonc"))
        config = commented if os.path.exists(commented) and not os.path.exists(plain) else plain
        plugin = Plugin(f"{self.home()}/plugins/strata.js", PLUGIN, PROBE, self.name, launch)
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
