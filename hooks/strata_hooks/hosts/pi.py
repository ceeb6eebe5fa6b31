"""pi. An extension passes its events on, in Claude's terms."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from strata_hooks import tools
from strata_hooks.host import Answer, Layout, Obstacle, Result
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import number_after, prose

if TYPE_CHECKING:
    from collections.abc import Iterable

    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile

PLUGIN = """
export default (pi) => {
  const about = ({ cwd, sessionManager }) => ({ cwd, session_id: sessionManager?.getSessionId() })
  const call = (event, context) => ({
    ...about(context),
    tool_name: event.toolName,
    tool_input: event.input,
    tool_use_id: event.toolCallId,
  })
  const pass = (name) => async (_, context) => void (await strata(name, about(context)))
  pi.on("tool_call", async (event, context) => {
    const reason = GUARD && (await gate(call(event, context)))
    if (reason) return { block: true, reason }
  })
  pi.on("tool_result", async (event, context) => {
    const { content, isError, structuredContent } = event
    const { out } = await strata("post-tool", { ...call(event, context), content, isError })
    if (out) return { content: [...content, { type: "text", text: out }], structuredContent }
  })
  pi.on("before_agent_start", async ({ prompt }, context) => {
    const { out } = await strata("prompt", { ...about(context), prompt })
    if (out) return { message: { customType: "strata", content: out, display: false } }
  })
  pi.on("session_start", pass("session-start"))
  pi.on("session_compact", pass("pre-compact"))
  pi.on("agent_end", pass("turn-end"))
  pi.on("session_shutdown", pass("session-end"))
}
"""
PROBE = """
const on = {}
plugin.default({ on: (name, handler) => (on[name] = handler) })
return (await on.tool_call({ toolName: "bash", input: { command } }, { cwd }))?.reason
"""


class Pi(InstallableHost):
    name, title, versions = "pi", "pi", ("1.10.0",)  # too many programs are called pi to go by that
    folder_variable, usual_folder = "PI_CODING_AGENT_DIR", "~/.pi/agent"
    layout = Layout(servers="mcp.json", server_fields={"exposure": "direct"})
    blind_spots = "a run with --no-extensions or --agent-dir"
    speaks_at = ("prompt", "post-tool")
    shell_tool = "bash"
    tools: ClassVar = {
        "bash": tools.shell(),
        "powershell": tools.shell(language="powershell"),
        "write": tools.write("path", "content"),
        "edit": tools.edit("path", "oldText", "newText"),
        "read": tools.read("path"),
        "grep": tools.read("path"),
        **tools.harmless("find ls tool_search"),
        **tools.inert("codemode"),
    }

    def result(self, payload: Json) -> Result:
        output = prose(payload.get("content"))
        if payload.get("isError"):
            return Result(output, False, number_after("Command exited with code ", output[-80:]))
        return Result(output, True)

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.plugin import Plugin

        plugin = Plugin(f"{self.home()}/extensions/strata.js", PLUGIN, PROBE, self.name, launch)
        return [plugin, *super().settings(launch)]

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from fnmatch import fnmatch

        from strata_hooks.setup.reading import read_settings

        names = ("strata.js", "extensions/strata.js", f"{self.home()}/extensions/strata.js")
        for path in (f"{project}/.pi/settings.json", f"{self.home()}/settings.json"):
            for rule in tools.texts(read_settings(path), "extensions"):
                pattern = rule[1:].removeprefix("./")
                if rule[0] in "!-" and any(fnmatch(name, pattern) for name in names):
                    wrong = f"`{rule}` among the extensions in {path} switches Strata's off"
                    yield Obstacle("switch", wrong, "Take it off the list.")


HOST = Pi()
