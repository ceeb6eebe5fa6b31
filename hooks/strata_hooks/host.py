"""What Strata must know about a host. The defaults are the conventions that most share.

A host's module is loaded on every tool call, so its set-up and transcript methods import
what they need when they are called. Adapters derive from `InstallableHost`, which adds the files.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from operator_gate.call import Action, Mcp, ToolCall
from strata.record import Json
from strata.system import paths
from strata_hooks.payload import need, text, tool_input
from strata_hooks.tools import Tool


class Answer(NamedTuple):
    status: int = 0
    out: str = ""
    err: str = ""


class Result(NamedTuple):
    """How a call went. None stands for what the host does not tell."""

    output: str = ""
    succeeded: bool | None = None
    code: int | None = None


def exited(code: object, output: str) -> Result:
    """Return the result of a command, whose exit code may be missing."""
    return Result(output, code == 0, code) if isinstance(code, int) else Result(output)


class Recorded(NamedTuple):
    """A tool call as a transcript tells of it."""

    tool: str
    input: object
    call_id: str
    time: object  # RFC 3339 text or milliseconds, if it has one
    cwd: str = ""  # the session's folder at the time, in that machine's spelling
    session: str = ""


class Obstacle(NamedTuple):
    """What keeps a host from running entries that are sound."""

    check: str
    wrong: str
    fix: str = "Delete that setting."
    certain: bool = True


class Layout(NamedTuple):
    """Where a host keeps hooks and MCP servers, as JSON files in its folder or in a project."""

    hooks: str = ""
    servers: str = ""
    project_hooks: str = ""
    project_servers: str = ""
    table: str = "mcpServers"  # the key of the table of servers
    server_fields: Mapping[str, object] = {}  # what a server needs besides its command
    grouped: bool = True  # an event lists groups, and each group lists entries under "hooks"
    defaults: Mapping[str, object] = {}  # what the host requires of any file of hooks


class Switches(NamedTuple):
    """What turns a host's hooks off. A setting is a dotted key, with the value that does it."""

    settings: Mapping[str, object] = {}
    files: tuple[str, ...] = ()  # strongest first; they start with {project} or {home}
    managed_settings: Mapping[str, object] = {}  # those that only an administrator can set
    managed_files: tuple[str, ...] = ()  # glob patterns, or $VARIABLE
    variables: tuple[str, ...] = ()  # of the environment


# Claude Code's names for the events, which many hosts have taken over.
USUAL_EVENTS = {
    "PreToolUse": "pre-tool",
    "PostToolUse": "post-tool",
    "SessionStart": "session-start",
    "UserPromptSubmit": "prompt",
    "Stop": "turn-end",
    "PreCompact": "pre-compact",
    "SessionEnd": "session-end",
}


_ELSEWHERE = ("ssh", "remote", "docker", "container", "pod", "sandbox", "redis", "mongo", "sql")


class Host:
    name = ""
    title = ""
    program = ""  # its command, by which it is detected before its folder exists
    versions: tuple[str, ...] = ()  # those that the test suite runs for real
    oldest = ""  # the first version that can run our entries, if that is known
    folder_variable, usual_folder = "", ""  # where its user-level settings are
    layout = Layout()
    switches = Switches()
    blind_spots = ""  # how it may run a call unguarded that `strata doctor` cannot detect
    borrows: tuple[str, ...] = ()  # the hosts whose hooks it runs too
    hook_shell = "sh"  # what it runs an entry's line with
    appends_payload = False  # to that line, as a heredoc
    shell_tool = "Bash"
    mcp_naming = ("mcp__", "__")  # what comes before the server's name, and before the tool's
    workdir_fields: tuple[str, ...] = ()  # where its shell tool takes a folder to run in
    offers: tuple[str, ...] = ("guard", "memory hooks", "outcomes", "MCP tools")
    next_step = "Restart it."  # what remains after `strata init`
    tools: ClassVar[Mapping[str, Tool]] = {}
    events: ClassVar[Mapping[str, str]] = {}  # the host's name for an event, and ours
    speaks_at: tuple[str, ...] = ("session-start", "prompt", "post-tool")  # takes context there
    briefs_after_compaction = False  # it fires session-start again
    windows_shell = "powershell"  # the language of its commands in a transcript from Windows
    compacts_unannounced = False  # only its transcript tells
    transcript_lags = False  # a turn may end before its prompt has been written there

    # Payloads

    def sender(self, payload: Json) -> str:
        """Name the host that sent this, since some run another's hooks."""
        return self.name

    def call(self, payload: Json) -> ToolCall:
        fields = tool_input(payload.get("tool_input", {}))
        call = self.tool_call(
            need(payload, "tool_name"), fields, self.folder(payload), self.session(payload),
            text(payload, "tool_use_id", "tool_call_id"),
        )  # fmt: skip
        return call._replace(agent=self.subagent(payload))

    def tool_call(
        self, tool: str, fields: Json, cwd: str, session: str, call_id: str = ""
    ) -> ToolCall:
        cwd = paths.abspath(paths.join(cwd, paths.expanduser(self.workdir(tool, fields))))
        return ToolCall(self.action(tool, fields), cwd, tool, fields, self.name, session, call_id)

    def action(self, tool: str, fields: Json) -> Action:
        """Put a call in the gate's terms, whether a payload or a transcript told of it."""
        if known := self.tools.get(tool):
            return known(fields)
        served = self.mcp(tool, fields)
        if served and self.mcp_naming[0]:
            return served
        from strata_hooks.shapes import by_shape

        # With no prefix, a new tool of the host's own is named like a server's. A command is
        # taken to run here unless the name says otherwise.
        is_elsewhere = any(word in tool.lower() for word in _ELSEWHERE)
        if served and (is_elsewhere or not text(fields, "command")):
            return served
        return by_shape(tool, fields)

    def has_reader(self, tool: str) -> bool:
        """Say whether the tool is read for what it is, and not just by the shape of its input."""
        return tool in self.tools or self.mcp(tool, {}) is not None

    def mcp(self, tool: str, fields: Json) -> Mcp | None:
        """Read a tool's name as that of an MCP server's tool, if it can be one."""
        prefix, separator = self.mcp_naming
        server, found, name = tool.removeprefix(prefix).partition(separator)
        if not tool.startswith(prefix) or not (found or prefix):
            return None
        return Mcp(server, name, fields) if found else Mcp("", server, fields)

    def workdir(self, tool: str, fields: Json) -> str:
        """Return the folder that the call itself asks for, if any."""
        if tool not in self.tools and not self.mcp(tool, fields):
            from strata_hooks.shapes import folder_by_shape

            return folder_by_shape(fields)
        return text(fields, *self.workdir_fields) if tool == self.shell_tool else ""

    def shell_payload(self, command: str, cwd: str) -> Json:
        """Return what the host sends before it runs a command."""
        return {"cwd": cwd, "tool_name": self.shell_tool, "tool_input": {"command": command}}

    def folder(self, payload: Json) -> str:
        return text(payload, "cwd") or paths.abspath(".")

    def session(self, payload: Json) -> str:
        return text(payload, "session_id")

    def subagent(self, payload: Json) -> str:
        """Return the id of the subagent that made this call or is starting, if it is one."""
        return text(payload, "agent_id")

    def duration(self, payload: Json) -> float | None:
        """Return the seconds for which a finished call ran, if the host says."""
        taken = payload.get("duration_ms", payload.get("duration"))
        return taken / 1000 if isinstance(taken, int | float) else None

    def prompt(self, payload: Json) -> str:
        return text(payload, "prompt")

    def ran(self, payload: Json) -> bool:
        """Say whether a finished call ran at all. Some hosts also report one that was stopped."""
        return True

    def result(self, payload: Json) -> Result:
        return Result()

    def transcript(self, payload: Json) -> str:
        """Return the file in which `said` finds the user's words, if the host keeps one."""
        return ""

    def compacts(self, payload: Json) -> bool:
        """Say whether a pre-compact event means that the context will be lost."""
        return True

    # Answers

    def can_ask(self, call: ToolCall) -> bool:
        """Say whether a human is certain to answer the host's own prompt for this call."""
        return False

    def ask(self, question: str) -> Answer:
        """Have the host put `question` to the owner. Only called where `can_ask` holds."""
        return self.stop(question)

    def stop(self, message: str, notice: str = "") -> Answer:
        """Refuse the call. `notice` is a line for the owner, where the host has a channel."""
        # The one form of refusal that survives stray output from a shell's start-up files.
        return Answer(2, err=message)

    def proceed(self, warning: str = "") -> Answer:
        """Have no opinion. An explicit "allow" would skip the host's own permission prompt."""
        return Answer(err=warning)

    def tell(self, event: str, context: str) -> Answer:
        """Put `context` before the model."""
        name = next(theirs for theirs, ours in self.events.items() if ours == event)
        output = {"hookEventName": name, "additionalContext": context}
        return Answer(out=json.dumps({"hookSpecificOutput": output}))

    # Settings

    @property
    def tested(self) -> bool:
        return bool(self.versions)

    def home(self) -> str:
        """Return the folder of its user-level settings; none if `init` cannot set it up."""
        return self.usual_folder and settings_home(self.folder_variable, self.usual_folder)

    def entry(self, event: str, command: str, seconds: int) -> Json:
        """Spell one hook entry."""
        return {"type": "command", "command": command, "timeout": seconds}

    def permissions(self, guarded: bool) -> tuple[str, ...]:
        """Return the rules for its `permissions.allow` that let an agent use Strata unattended."""
        return ()

    # Transcripts

    def transcripts(self) -> dict[str, str]:
        """Return the folders that hold its history on this machine, each with a glob pattern."""
        return {}

    def wrote(self, row: Json) -> bool:
        """Say whether a transcript's row is in this host's format."""
        return False

    def past_calls(self, rows: Iterable[Json], path: str) -> Iterator[Recorded]:
        return iter(())

    def said(self, row: Json) -> str:
        """Return what the user typed, if this row is a message of theirs."""
        return ""

    def marks_compaction(self, row: Json) -> bool:
        """Say whether this row shows a compaction that no event announces."""
        return False


def settings_home(variable: str, default: str) -> str:
    """Return the folder that a variable names, or the default, which may be under ~/.config."""
    if moved := os.environ.get(variable):
        return paths.abspath(paths.expanduser(moved))
    if default.startswith("~/.config/"):
        return settings_home("XDG_CONFIG_HOME", "~/.config") + default.removeprefix("~/.config")
    return paths.abspath(paths.expanduser(default))


def application_folder(name: str) -> str:
    usual = {"darwin": "~/Library/Application Support", "win32": "~/AppData/Roaming"}
    if sys.platform not in usual:
        return settings_home("", f"~/.config/{name}")
    return f"{settings_home('APPDATA', usual[sys.platform])}/{name}"
