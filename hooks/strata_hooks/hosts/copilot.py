"""GitHub Copilot CLI."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Action, Other, Shell, ToolCall
from strata_hooks import tools
from strata_hooks.host import Answer, Host, Obstacle, Recorded, Result, exited, settings_home
from strata_hooks.payload import need, number_after, part, text, tool_input

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from strata.record import Json
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch

TOOLS = {
    "bash": tools.shell(),
    "powershell": tools.shell(language="powershell"),
    "create": tools.write("path", "file_text"),
    "edit": tools.edit("path", "old_str", "new_str"),
    "view": tools.read("path"),
    "grep": tools.read("path paths"),
    "rg": tools.read("path paths"),
    "apply_patch": tools.patch("input patch command"),
    "web_fetch": tools.fetch(),
    **tools.harmless(
        "glob read_bash list_bash read_agent list_agents report_intent update_todo ask_user "
        "skill web_search fetch_copilot_cli_documentation task_complete"
    ),
}


class Copilot(Host):
    name, title, program, tested = "copilot", "Copilot CLI", "copilot", True
    tools = TOOLS
    transcript_lags = True
    events: ClassVar = {
        "preToolUse": "pre-tool",
        "postToolUse": "post-tool",
        "postToolUseFailure": "post-tool",
        "sessionStart": "session-start",
        "userPromptSubmitted": "prompt",
        "agentStop": "turn-end",
        "preCompact": "pre-compact",
        "sessionEnd": "session-end",
    }

    def sender(self, payload: Json) -> str:
        return "vscode" if "tool_use_id" in payload else self.name

    def call(self, payload: Json) -> ToolCall:
        if "tool_name" in payload:  # the hook was registered under Claude's event names
            from strata_hooks.hosts import claude

            return claude.HOST.call(payload)._replace(host=self.name)
        tool = need(payload, "toolName")
        fields = tool_input(payload.get("toolArgs", {}))
        return self.tool_call(tool, fields, self.folder(payload), self.session(payload))

    def unlisted(self, tool: str, fields: Json) -> Action:
        if tool == "write_bash":  # typed into a running process, which may well be a shell
            typed = text(fields, "input").replace("{enter}", "\n")
            return Shell(typed) if " " in typed.strip() else Other()
        if tool == "str_replace_editor":  # one tool, whose `command` picks among the three
            return TOOLS.get(text(fields, "command"), TOOLS["edit"])(fields)
        server, found, name = tool.rpartition("-")
        return tools.mcp(f"{server}/{name}", fields, "", "/") if found else Other()

    def session(self, payload: Json) -> str:
        return text(payload, "sessionId", "session_id")

    def transcript(self, payload: Json) -> str:
        usual = f"{self.home()}/session-state/{self.session(payload)}/events.jsonl"
        return text(payload, "transcriptPath") or usual

    def result(self, payload: Json) -> Result:
        result = part(payload, "toolResult")
        output = text(result, "textResultForLlm") or text(payload, "error")
        if result.get("resultType") != "success":
            return Result(output, False)
        if payload.get("toolName") not in ("bash", "powershell"):
            return Result(output, True)
        return exited(number_after("with exit code ", output[-80:]), output)

    def stop(self, message: str, notice: str = "") -> Answer:
        # Copilot obeys exit 2, but then keeps the reason from the model.
        denial = {"permissionDecision": "deny", "permissionDecisionReason": message}
        # VS Code runs the same hook file, and reads only this form.
        nested = {"hookSpecificOutput": {"hookEventName": "PreToolUse", **denial}}
        return Answer(out=json.dumps(denial | nested))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=json.dumps({"additionalContext": context}))

    def home(self) -> str:
        return settings_home("COPILOT_HOME", "~/.copilot")

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import JsonFile

        path = f"{self.home()}/hooks/strata.json"
        hooks = JsonFile(path, launch.hooks(self, path), grouped=False, defaults={"version": 1})
        server = {"type": "local", **launch.server(), "tools": ["*"]}
        return [hooks, JsonFile(f"{self.home()}/mcp-config.json", server=("mcpServers", server))]

    def entry(self, event: str, command: str, seconds: int) -> Json:
        return {"type": "command", "bash": command, "timeoutSec": seconds}

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.reading import nearest_setting, unless_plain_json

        yield from unless_plain_json(f"{self.home()}/hooks/strata.json")
        files = [f"{project}/.github/copilot/settings{end}.json" for end in (".local", "")]
        files += [f"{self.home()}/{name}.json" for name in ("settings", "config", "hooks/strata")]
        path, disabled = nearest_setting(files, "disableAllHooks")
        if disabled:
            yield Obstacle("switch", f"disableAllHooks in {path} switches hooks off")

    def transcripts(self) -> dict[str, str]:
        return {self.home(): "session-state/**/*.jsonl"}

    def wrote(self, row: Json) -> bool:
        return row.get("type") in ("session.start", "user.message", "tool.execution_start")

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        cwd = session = ""
        for row in rows:
            data = part(row, "data")
            if row.get("type") == "tool.execution_start":
                tool, call_id = text(data, "toolName"), text(data, "toolCallId")
                fields = data.get("arguments", {})
                yield Recorded(tool, fields, call_id, row.get("timestamp"), cwd, session)
            elif text(row, "type").startswith("session."):
                cwd = text(part(data, "context"), "cwd") or text(data, "cwd") or cwd
                session = text(data, "sessionId") or session


HOST = Copilot()
