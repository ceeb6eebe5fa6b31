"""How a host starts Strata: the command line of each hook, and the MCP server's entry."""

import os
import re
import shlex
import sys
import sysconfig
from dataclasses import dataclass, field

from strata.errors import StrataError
from strata.record import Json
from strata.store import store_path
from strata_hooks.host import Host

GATE_SECONDS = 30  # longer than the gate's own deadline: most hosts run the call on a timeout
OTHER_SECONDS = 10
_SH = "/bin/sh -c "
_OURS = re.compile(r"(?:/bin/sh -c ')?STRATA_HOME=.*?strata-hook\S* \S+ ([a-z-]+) ", re.DOTALL)


def scripts_folder() -> str:
    """Return the folder that holds this installation's commands."""
    started, usual = os.path.dirname(os.path.abspath(sys.argv[0])), sysconfig.get_path("scripts")
    return started if os.access(os.path.join(started, "strata-hook"), os.X_OK) else usual


@dataclass(frozen=True)
class Launch:
    guard: bool = False
    store: str = field(default_factory=store_path)
    scripts: str = field(default_factory=scripts_folder)

    def program(self, name: str) -> str:
        return os.path.join(self.scripts, name)

    def check(self) -> None:
        """Refuse to register a hook that is not there: it would stop every call."""
        if not os.access(hook := self.program("strata-hook"), os.X_OK):
            raise StrataError("not_installed", f"{hook} is missing. Reinstall Strata.")

    def server(self) -> Json:
        environment = {"STRATA_HOME": self.store}
        return {"command": self.program("strata"), "args": ["mcp"], "env": environment}

    def hooks(self, host: Host, path: str) -> dict[str, Json]:
        """Return an entry for each of the host's events, by its own name for the event."""
        return {
            name: host.entry(event, self.command(host, event, path), _seconds_for(event))
            for name, event in host.events.items()
            if self.guard or event != "pre-tool"
        }

    def command(self, host: Host, event: str, path: str) -> str:
        """Spell the line for a POSIX shell. `path` is the settings file that will hold it."""
        # Hooks start inside the project, whose modules must not come before ours.
        variables = f"STRATA_HOME={shlex.quote(self.store)} PYTHONPATH="
        start = f"{variables} {shlex.quote(self.program('strata-hook'))} {host.name} {event}"
        if event != "pre-tool":
            return f"{start} 2>/dev/null || true"
        status, out, err = host.stop(mend(path))
        if status == 0:
            return f"{start} || printf %s {shlex.quote(out)}"
        return f"{start} || {{ [ $? = 2 ] || printf %s {shlex.quote(err)} >&2; exit 2; }}"


def mend(path: str) -> str:
    return (
        "strata-hook did not run. The owner should reinstall Strata and run strata init, "
        f"or remove it from {path}"
    )


def _seconds_for(event: str) -> int:
    return GATE_SECONDS if event == "pre-tool" else OTHER_SECONDS


def for_any_shell(command: str) -> str:
    """Wrap a line for a host that hands it to the user's own shell, which may be fish."""
    return _SH + shlex.quote(command)


def event_of(command: object) -> str | None:
    """Return our name for the event, if this is a line that `Launch.command` wrote."""
    found = _OURS.match(command) if isinstance(command, str) else None
    return found[1] if found else None


def program_of(command: str) -> str:
    try:
        words = shlex.split(shlex.split(command)[2] if command.startswith(_SH) else command)
    except ValueError:
        return command
    return next((word for word in words if word.endswith("strata-hook")), command)
