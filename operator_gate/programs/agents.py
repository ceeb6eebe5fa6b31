"""The hosts' own command lines, where they change a host's settings."""

from operator_gate.effects.files import Write
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Meaning, Program
from operator_gate.programs.subcommands import Command, Tool
from operator_gate.world.guarded import turns_hooks_off


def _obeying(command: Command, settings: list[str]) -> Meaning:
    if any(map(turns_hooks_off, settings)):
        yield Act("owner", f"turns off the hooks of {command.invocation.name}", command.target())


def _set(command: Command) -> Meaning:
    return _obeying(command, ['"{}": {}'.format(*command.words[2:])])


def _start(command: Command) -> Meaning:
    return _obeying(command, command.options.values("--settings"))


def _change_servers(command: Command) -> Meaning:
    """Each host and scope keeps its servers in a file of its own; the project's stands for all."""
    call = command.invocation
    yield Write(call.path(".mcp.json"), "edit", " ".join(call.args))


_HOST = Tool(
    {"config set * *": _set, "mcp add*|remove": _change_servers, "...": _start},
    valued="--settings",
)

PROGRAMS: dict[str, Program] = dict.fromkeys(("claude", "codex", "gemini"), _HOST)
