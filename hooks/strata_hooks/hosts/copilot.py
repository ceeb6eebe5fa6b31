"""GitHub Copilot CLI."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, ClassVar

from operator_gate.call import Mcp, ToolCall
from strata_hooks import tools
from strata_hooks.host import Answer, Layout, Obstacle, Recorded, Result, Switches, exited
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import need, number_after, part, text, tool_input

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from strata.record import Json

_EDIT = tools.edit("path", "old_str", "new_str")
TOOLS = {
    "bash": tools.shell(),
    "powershell": tools.shell(language="powershell"),
    "create": tools.write("path", "file_text"),
    "edit": _EDIT,
    "write_bash": tools.typed("input"),
    "view": tools.read("path"),
    "grep": tools.read_all("path paths"),
    "rg": tools.read_all("path paths"),
    "apply_patch": tools.patch("input patch command"),
    "web_fetch": tools.fetch(),
    **tools.harmless(
        "glob read_bash list_bash read_agent list_agents report_intent update_todo ask_user "
        "skill web_search fetch_copilot_cli_documentation task_complete session_store_sql"
    ),
    **tools.inert("task write_agent stop_bash sql"),  # its SQL is for a scratch database
}


class Copilot(InstallableHost):
    name, title, program, versions = "copilot", "Copilot CLI", "copilot", ("1.0.102",)
    folder_variable, usual_folder = "COPILOT_HOME", "~/.copilot"
    layout = Layout(
        "hooks/strata.json",
        "mcp-config.json",
        project_hooks=".github/hooks/strata.json",
        server_fields={"type": "local", "tools": ["*"]},
        grouped=False,
        defaults={"version": 1},
    )
    switches = Switches(
        {"disableAllHooks": True},
        (
            "{project}/.github/copilot/settings.local.json",
            "{project}/.github/copilot/settings.json",
            "{home}/settings.json",
            "{home}/config.json",
            "{home}/hooks/strata.json",
        ),
        {"allowManagedHooksOnly": True},
        ("/etc/github-copilot/policy.d/*.json", "/etc/github-copilot/managed-settings.json"),
    )
    blind_spots = (
        "a hook that times out, after which the call runs; policy that comes from a server"
    )
    hook_shell = "bash"
    shell_tool = "bash"
    mcp_naming = ("", "-")
    tools = TOOLS | {
        # One tool, whose `command` picks among three.
        "str_replace_editor": lambda fields: TOOLS.get(text(fields, "command"), _EDIT)(fields)
    }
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

    def mcp(self, tool: str, fields: Json) -> Mcp | None:
        server, found, name = tool.rpartition("-")  # a server's name often has hyphens
        return Mcp(server, name, fields) if found else None

    def shell_payload(self, command: str, cwd: str) -> Json:
        return {"cwd": cwd, "toolName": "bash", "toolArgs": {"command": command}}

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

    def can_ask(self, call: ToolCall) -> bool:
        from strata_hooks.attendance import copilot_is_attended

        return copilot_is_attended(call)

    def ask(self, question: str) -> Answer:
        asking = {"permissionDecision": "ask", "permissionDecisionReason": question}
        return Answer(out=json.dumps(asking))

    def tell(self, event: str, context: str) -> Answer:
        return Answer(out=json.dumps({"additionalContext": context}))

    def entry(self, event: str, command: str, seconds: int) -> Json:
        return {"type": "command", "bash": command, "timeoutSec": seconds}

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        from strata_hooks.setup.switches import unless_plain_json
        from strata_hooks.twice import project_has_entry

        if project_has_entry(self, project):
            yield from unless_plain_json(f"{project}/{self.layout.project_hooks}")
            wrong = "Copilot CLI runs the project's entries only if you trust the folder"
            fix = "Trust it when asked. With -p, set GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true."
            yield Obstacle("trust", wrong, fix, certain=False)
        yield from unless_plain_json(f"{self.home()}/hooks/strata.json")
        yield from super().obstacles(project)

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
