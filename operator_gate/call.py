"""A tool call, in the same terms for every host."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from strata.system import paths
from strata.times import now


class Shell(NamedTuple):
    command: str
    language: str = "shell"  # or "powershell"


class WriteFile(NamedTuple):
    path: str  # here and below: as the host sent it, so perhaps relative to the call's folder
    content: str


class EditFile(NamedTuple):
    path: str
    edits: tuple[tuple[str, str], ...]  # old text, new text


class Patch(NamedTuple):
    text: str  # `*** Begin Patch` or a unified diff


class ReadFile(NamedTuple):
    path: str


class Fetch(NamedTuple):
    url: str


class Mcp(NamedTuple):
    server: str  # empty where the host's name for the tool does not tell them apart
    tool: str
    arguments: Mapping[str, Any]


class Other(NamedTuple):
    """A tool that the gate has no reading of, such as a to-do list."""

    read_only: bool = False
    inert: bool = False  # it changes no file itself, as a tool that starts a subagent


Action = Shell | WriteFile | EditFile | Patch | ReadFile | Fetch | Mcp | Other


class Environment(NamedTuple):
    """What surrounds a call, besides its folder. No verdict asks the process for any of it."""

    variables: Mapping[str, str]  # the caller's; empty where they cannot be known
    home: str
    now: int  # microseconds since 1970

    @classmethod
    def of_this_process(cls) -> "Environment":
        return cls(dict(os.environ), paths.expanduser("~"), now())


class ToolCall(NamedTuple):
    action: Action
    cwd: str  # where it will run
    tool: str = ""  # the host's name for the tool
    input: Mapping[str, Any] | None = None  # the tool's whole input, which a permit binds
    host: str = "generic"
    session: str = ""  # a subagent has its parent's
    call_id: str = ""
    agent: str = ""  # the id of the subagent that made the call, if one did
    attempt: str = ""  # names one delivery to a warm worker, to find its receipt if the worker dies
    environment: Environment | None = None  # the gate fills in its own process's, if there is none
