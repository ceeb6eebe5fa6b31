"""Gemini CLI."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Mcp, ToolCall
from strata_hooks import tools
from strata_hooks.host import (
    Answer,
    Layout,
    Obstacle,
    Recorded,
    Result,
    Switches,
    exited,
    settings_home,
)
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import number_after, objects, part, prose, text

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from strata.record import Json


def _fetch(fields: Json) -> Action:
    """Its fetch tool takes a prompt, and fetches every address in it."""
    words = (word.strip("<>()[]\"',.") for word in text(fields, "url", "prompt").split())
    return tools.fetch_all([word for word in words if "://" in word])


class Gemini(InstallableHost):
    name, title, program, versions = "gemini", "Gemini CLI", "gemini", ("0.72.0",)
    layout = Layout(
        "settings.json", "settings.json", ".gemini/settings.json", ".gemini/settings.json"
    )
    switches = Switches(
        {"hooksConfig.enabled": False, "hooksConfig.disabled": "strata"},
        ("{project}/.gemini/settings.json", "{home}/settings.json"),
        managed_files=(
            "$GEMINI_CLI_SYSTEM_SETTINGS_PATH",
            "/etc/gemini-cli/settings.json",
            "/Library/Application Support/GeminiCli/settings.json",
            "C:/ProgramData/gemini-cli/settings.json",
        ),
    )
    blind_spots = "a hook that times out, after which the call runs"
    hook_shell = "bash"
    shell_tool = "run_shell_command"
    mcp_naming = ("mcp_", "_")
    workdir_fields = ("dir_path", "directory")
    next_step = "Restart it, and trust each folder: in an untrusted one it runs no hooks."
    compacts_unannounced = True
    tools: ClassVar = {
        "run_shell_command": tools.shell(),
        "write_file": tools.write("file_path", "content"),
        "replace": tools.edit("file_path", "old_string", "new_string"),
        "read_file": tools.read("file_path absolute_path"),
        "grep_search": tools.read("dir_path path"),
        "search_file_content": tools.read("dir_path path"),
        "read_many_files": tools.read_all("include paths"),
        "web_fetch": _fetch,
        **tools.harmless(
            "list_directory glob google_web_search write_todos ask_user "
            "enter_plan_mode exit_plan_mode update_topic activate_skill get_internal_docs "
            "list_background_processes read_background_output"
        ),
        **tools.inert("invoke_agent save_memory"),
    }
    events: ClassVar = {
        "BeforeTool": "pre-tool",
        "AfterTool": "post-tool",
        "SessionStart": "session-start",
        "BeforeAgent": "prompt",
        "AfterAgent": "turn-end",
        "PreCompress": "pre-compact",
        "SessionEnd": "session-end",
    }

    def call(self, payload: Json) -> ToolCall:
        call, context = super().call(payload), part(payload, "mcp_context")
        if not context:
            return call
        named = Mcp(text(context, "server_name"), text(context, "tool_name"), call.input or {})
        return call._replace(action=named)

    def prompt(self, payload: Json) -> str:
        return _without_context(text(payload, "prompt"))

    def transcript(self, payload: Json) -> str:
        return text(payload, "transcript_path")

    def result(self, payload: Json) -> Result:
        response = part(payload, "tool_response")
        output = prose(response.get("llmContent"))
        if response.get("error"):
            return Result(output, False)
        if payload.get("tool_name") != "run_shell_command":
            return Result(output, True)
        if part(payload, "tool_input").get("is_background"):
            return Result(output)
        return exited(number_after("\nExit Code: ", output[-200:]) or 0, output)

    def compacts(self, payload: Json) -> bool:
        # The automatic event comes before every request. The transcript tells when it was real.
        return payload.get("trigger") != "auto" or not os.path.isfile(self.transcript(payload))

    def stop(self, message: str, notice: str = "") -> Answer:
        if not notice:
            return super().stop(message)
        denial = {"decision": "deny", "reason": message, "systemMessage": notice}
        return Answer(2, json.dumps(denial), message)

    def home(self) -> str:
        return settings_home("GEMINI_CLI_HOME", "~") + "/.gemini"

    def entry(self, event: str, command: str, seconds: int) -> Json:
        # Without a name, it shows the user the whole command line each time.
        return {"name": "strata", "type": "command", "command": command, "timeout": seconds * 1000}

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.reading import read_settings

        yield from super().obstacles(project)
        own = read_settings(f"{self.home()}/settings.json")
        if part(own, "security", "folderTrust").get("enabled") is False:
            return
        level = _trust_level(read_settings(f"{self.home()}/trustedFolders.json"), project)
        if level in (None, "DO_NOT_TRUST"):
            # With no rule it asks on entering, and an editor or a flag can give trust too.
            wrong = f"Gemini CLI does not list {project} as trusted, and runs no hooks until it is"
            fix = "Start it there and trust the folder with /permissions."
            yield Obstacle("trust", wrong, fix, certain=level is not None)

    def transcripts(self) -> dict[str, str]:
        return {self.home(): "tmp/*/chats/**/*.json*"}

    def wrote(self, row: Json) -> bool:
        return "projectHash" in row or row.get("type") == "gemini"

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        from strata_hooks.replay.gemini_project import GeminiProject

        session, project = "", GeminiProject(path)
        latest: dict[object, Recorded] = {}  # a message recurs as it changes
        for row in rows:
            session = text(row, "sessionId") or session
            project.digest = text(row, "projectHash") or project.digest
            for message in _messages(row):
                for each in objects(message.get("toolCalls")):
                    project.notice(each)
                    tool, call_id = text(each, "name"), text(each, "id")
                    time = each.get("timestamp") or message.get("timestamp")
                    call = Recorded(tool, each.get("args", {}), call_id, time)
                    latest[call_id or len(latest)] = call
        cwd = project.folder()
        for call in latest.values():
            yield call._replace(cwd=cwd, session=session)

    def said(self, row: Json) -> str:
        typed = (message for message in _messages(row) if message.get("type") == "user")
        # `displayContent` is the prompt before files that it names were pasted in.
        words = (prose(each.get("displayContent") or each.get("content")) for each in typed)
        made = ("<state_snapshot>", "<session_context>")
        kept = (each for each in words if not any(mark in each for mark in made))
        return "" if "$set" in row else "\n".join(map(_without_context, kept))

    def marks_compaction(self, row: Json) -> bool:
        return any("<state_snapshot>" in prose(each.get("content")) for each in _messages(row))


def _messages(row: Json) -> list[Json]:
    return objects(row.get("messages")) or objects(part(row, "$set").get("messages")) or [row]


def _without_context(prompt: str) -> str:
    first, *others = prompt.split("<hook_context>")
    return "".join([first, *(each.partition("</hook_context>")[2] for each in others)]).strip()


def _trust_level(rules: Json, project: str) -> object:
    """Return the level of the longest rule that covers the project, if one does."""
    for path in sorted(rules, key=len, reverse=True):
        folder = os.path.dirname(path) if rules[path] == "TRUST_PARENT" else path
        if f"{project}/".startswith(folder.rstrip("/") + "/"):
            return rules[path]
    return None


HOST = Gemini()
