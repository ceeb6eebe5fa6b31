"""What Strata must know about a host. The defaults are the conventions that most share.

A host's module is loaded on every tool call, so its set-up and transcript methods import
what they need when they are called.
"""

from __future__ import annotations

import json
import os
import sys
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from operator_gate.call import Action, ToolCall
from strata_hooks import tools
from strata_hooks.payload import need, text, tool_input

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from strata.record import Json
    from strata_hooks.setup.files import SettingsFile
    from strata_hooks.setup.launch import Launch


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
    mend: str = "Delete that setting."
    certain: bool = True


class Host:
    name = ""
    title = ""
    program = ""  # its command, by which it is detected before its folder exists
    tested = False  # driven for real by the test suite
    offers: tuple[str, ...] = ("guard", "memory hooks", "outcomes", "MCP tools")
    next_step = "Restart it."  # what remains after `strata init`
    tools: ClassVar[Mapping[str, tools.Tool]] = {}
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
            text(payload, "tool_use_id"),
        )  # fmt: skip
        return call._replace(agent=self.subagent(payload))

    def tool_call(
        self, tool: str, fields: Json, cwd: str, session: str, call_id: str = ""
    ) -> ToolCall:
        cwd = os.path.abspath(os.path.join(cwd, self.workdir(tool, fields)))
        return ToolCall(self.action(tool, fields), cwd, tool, fields, self.name, session, call_id)

    def action(self, tool: str, fields: Json) -> Action:
        """Put a call in the gate's terms, whether a payload or a transcript told of it."""
        known = self.tools.get(tool)
        return known(fields) if known else self.unlisted(tool, fields)

    def unlisted(self, tool: str, fields: Json) -> Action:
        return tools.mcp(tool, fields, "mcp__", "__")

    def workdir(self, tool: str, fields: Json) -> str:
        """Return the folder that the call itself asks for, if any."""
        return ""

    def folder(self, payload: Json) -> str:
        return text(payload, "cwd") or os.getcwd()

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

    def home(self) -> str:
        """Return the folder of its user-level settings; none if `init` cannot set it up."""
        return ""

    def settings(self, launch: Launch) -> list[SettingsFile]:
        return []

    def entry(self, event: str, command: str, seconds: int) -> Json:
        """Spell one hook entry. The pre-tool one fails closed, as far as the host allows."""
        closed = {"onFailure": "block"} if event == "pre-tool" else {}
        return {"type": "command", "command": command, "timeout": seconds, **closed}

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        """Yield whatever would keep sound entries from running in `project`."""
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
    return os.path.abspath(os.environ.get(variable) or os.path.expanduser(default))


def application_folder(name: str) -> str:
    if sys.platform == "darwin":
        return os.path.expanduser(f"~/Library/Application Support/{name}")
    return f"{settings_home('XDG_CONFIG_HOME', '~/.config')}/{name}"
