"""Kimi Code: Claude's protocol, with its hooks in TOML."""

from __future__ import annotations

from typing import TYPE_CHECKING

from strata_hooks import tools
from strata_hooks.host import USUAL_EVENTS, Answer, Layout, Obstacle, Result
from strata_hooks.hosts import claude
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import number_after, objects, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable

    from operator_gate.call import Action
    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


_OTHER_EVENTS = (
    "PermissionRequest PermissionResult UserPromptQueued TurnStarted StopFailure Interrupt "
    "SessionHeartbeat SubagentStart SubagentStop TaskStarted PostCompact Notification"
)


def _write(fields: Json) -> Action:
    appends = fields.get("mode") == "append"
    return (tools.edit("path", "", "content") if appends else claude.TOOLS["Write"])(fields)


def _is_valid(entry: Json) -> bool:
    return (
        entry.keys() <= {"event", "command", "matcher", "timeout"}
        and text(entry, "event") in (*Kimi.events, *_OTHER_EVENTS.split())
        and bool(text(entry, "command"))
        and entry.get("timeout", 1) in range(1, 601)
    )


class Kimi(InstallableHost):
    name, title, program, versions = "kimi", "Kimi Code", "kimi", ("2.1.0",)
    folder_variable, usual_folder = "KIMI_CODE_HOME", "~/.kimi-code"
    layout = Layout(servers="mcp.json")
    blind_spots = "a hook that times out, after which the call runs"
    workdir_fields = ("cwd",)
    events = USUAL_EVENTS | {"PostToolUseFailure": "post-tool"}
    speaks_at = ("prompt",)
    tools = claude.TOOLS | {
        "Write": _write,
        "ReadMediaFile": tools.read("path"),
        "FetchURL": tools.fetch(),
        **tools.harmless("TodoList GetGoal WaitFor"),
        **tools.inert("AgentSwarm CreateGoal UpdateGoal SetGoalBudget"),
    }

    def prompt(self, payload: Json) -> str:
        return prose(payload.get("prompt"))

    def result(self, payload: Json) -> Result:
        if error := text(part(payload, "error"), "message"):
            return Result(error, False, number_after("with exit code: ", error[-80:]))
        is_running = part(payload, "tool_input").get("run_in_background")
        return Result(text(payload, "tool_output"), None if is_running else True)

    def ran(self, payload: Json) -> bool:
        output, succeeded, code = self.result(payload)
        return bool(succeeded or code is not None or not output.startswith("Strata "))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=context)

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.toml_file import TomlHooks

        path = f"{self.home()}/config.toml"
        return [TomlHooks(path, launch.hooks(self, path)), *super().settings(launch)]

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.reading import read_settings

        path = f"{self.home()}/config.toml"
        for number, entry in enumerate(objects(read_settings(path).get("hooks")), 1):
            if not _is_valid(entry):
                wrong = f"Hook number {number} in {path} is not valid, so Kimi drops every hook"
                fix = "Give it only a known event, a command, a matcher and a timeout up to 600."
                yield Obstacle("syntax", wrong, fix)

    def entry(self, event: str, command: str, seconds: int) -> Json:
        return {"command": command, "timeout": seconds}


HOST = Kimi()
