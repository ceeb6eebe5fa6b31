"""Codex CLI."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Other, Patch, Shell, ToolCall
from strata_hooks import tools
from strata_hooks.host import USUAL_EVENTS, Layout, Obstacle, Recorded, Result, Switches, exited
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, number_after, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


def _shell(fields: Json) -> Action:
    """Read a command line, or the argument list that older versions send."""
    argv = fields.get("command", fields.get("cmd"))
    if not (isinstance(argv, list) and all(isinstance(word, str) for word in argv)):
        return Shell(need(fields, "command", "cmd"))
    match argv:
        case ["apply_patch" | "applypatch", patch]:
            return Patch(patch)
        case [program, "-c" | "-lc", command] if program.endswith(("bash", "zsh", "/sh")):
            return Shell(command)
        case [_, *_, "-Command", command]:
            return Shell(command, "powershell")
    import shlex

    return Shell(shlex.join(argv))


_SHELLS = ("Bash", "exec_command", "shell", "shell_command", "local_shell", "container.exec")


class Codex(InstallableHost):
    name, title, program, versions = "codex", "Codex CLI", "codex", ("0.177.3",)
    folder_variable, usual_folder = "CODEX_HOME", "~/.codex"
    layout = Layout(project_hooks=".codex/hooks.json")
    switches = Switches(
        {"features.hooks": False},
        ("{project}/.codex/config.toml", "{home}/config.toml"),
        {"allow_managed_hooks_only": True},
        ("/etc/codex/requirements.toml", "/etc/codex/managed_config.toml"),
    )
    blind_spots = (
        "a run with --disable hooks, -c or a profile that does the same; what the agent types "
        "into a running shell; policy that comes from a server or from device management"
    )
    next_step = "Restart it, type /hooks and trust Strata's entries: until then it skips them."
    briefs_after_compaction = True
    tools: ClassVar = {
        **dict.fromkeys(_SHELLS, _shell),
        "apply_patch": tools.patch("command input patch"),
        "view_image": tools.read("path"),
        "read_file": tools.read("file_path"),
        "write_stdin": lambda fields: Other(read_only=not fields.get("chars")),
        **tools.harmless(
            "update_plan request_user_input web_search tool_search wait list_mcp_resources "
            "list_mcp_resource_templates read_mcp_resource list_dir grep_files wait_agent "
            "request_user_input_async send_message_to_user_async list_agent_models sleep "
            "list_agents"
        ),
        **tools.inert("exec spawn_agent followup_task interrupt_agent send_message"),
    }
    events = USUAL_EVENTS

    def call(self, payload: Json) -> ToolCall:
        # A patch in a heredoc fires twice, and one permit must cover both.
        call = super().call(payload)
        return call._replace(call_id=text(payload, "parent_tool_use_id") or call.call_id)

    def workdir(self, tool: str, fields: Json) -> str:
        # A hook's `Bash` comes with a cwd that already includes it.
        return "" if tool not in _SHELLS[1:] else text(fields, "workdir", "working_directory")

    def transcript(self, payload: Json) -> str:
        return text(payload, "transcript_path")

    def result(self, payload: Json) -> Result:
        output = text(payload, "tool_response")
        if payload.get("tool_name") != "Bash":
            return Result(output, not part(payload, "tool_response").get("isError"))
        return exited(number_after('"exit_code":', _completion(payload)), output)

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.toml_file import TomlFile

        return [
            *self.files_in(self.home(), "hooks.json", "", launch),
            TomlFile(f"{self.home()}/config.toml", "mcp_servers", launch.server()),
        ]

    def entry(self, event: str, command: str, seconds: int) -> Json:
        from strata_hooks.setup.launch import for_any_shell

        longest = 3 if event == "session-end" else seconds  # it warns of more, and cuts it down
        closed = {"onFailure": "block"} if event == "pre-tool" else {}
        return super().entry(event, for_any_shell(command), longest) | closed

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.codex_trust import obstacles_in, project_obstacles

        yield from obstacles_in(self.home(), self.home())
        yield from project_obstacles(self.home(), project)
        yield from super().obstacles(project)

    def transcripts(self) -> dict[str, str]:
        return {self.home(): "*sessions/**/*.json*"}  # also those that it archived or compressed

    def wrote(self, row: Json) -> bool:
        from strata_hooks.replay.rollout import is_rollout

        return is_rollout(row)

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        from strata_hooks.replay.rollout import Rollout

        return Rollout().calls(rows)

    def said(self, row: Json) -> str:
        # Its `role: user` messages also carry AGENTS.md and the environment. Events do not.
        body = part(row, "payload")
        if body.get("type") == "user_message":
            return text(body, "message")
        item = part(body, "item")
        return prose(item.get("content")) if item.get("type") == "UserMessage" else ""


def _completion(payload: Json) -> str:
    """Return the transcript's row for this command: the payload has no exit code."""
    from strata_hooks.rows import tail

    wanted = f'"{text(payload, "tool_use_id")}"'.encode()
    for line in reversed(tail(text(payload, "transcript_path"))):
        if wanted in line and b'"CommandExecution"' in line:
            return line.decode(errors="replace")
    return ""


HOST = Codex()
