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
from strata.system import IS_WINDOWS, paths
from strata_hooks.host import Host
from strata_hooks.setup.windows_entries import program_and_event, windows_entry
from strata_hooks.warm.relay import ENTRY, RELAYED_FIELDS, relayed_entry, relayed_event

GATE_SECONDS = 30  # longer than the gate's own deadline: most hosts run the call on a timeout
OTHER_SECONDS = 10
_SH = "/bin/sh -c "
_OURS = re.compile(r"(?:/bin/sh -c ')?STRATA_HOME=.*?strata-hook\S* \S+ ([a-z-]+) ", re.DOTALL)


def scripts_folder() -> str:
    """Return the folder that holds this installation's commands."""
    started, usual = os.path.dirname(paths.abspath(sys.argv[0])), sysconfig.get_path("scripts")
    return started if os.access(_program(started, "strata-hook"), os.X_OK) else usual


def _program(folder: str, name: str) -> str:
    return paths.join(folder, f"{name}.exe" if IS_WINDOWS else name)


@dataclass(frozen=True)
class Launch:
    guard: bool = False
    store: str = field(default_factory=store_path)
    scripts: str = field(default_factory=scripts_folder)
    via_mcp: bool = False  # where the host can, tool events go to our MCP server
    as_released: bool = False  # spell the lines as version 0.1.0 did, to recognise them

    def program(self, name: str) -> str:
        return _program(self.scripts, name)

    def check(self) -> None:
        """Refuse to register a hook that is not there: it would stop every call."""
        if not os.access(hook := self.program("strata-hook"), os.X_OK):
            raise StrataError("not_installed", f"{hook} is missing. Reinstall Strata.")

    def server(self) -> Json:
        environment = {"STRATA_HOME": self.store}
        return {"command": self.program("strata"), "args": ["mcp"], "env": environment}

    def argv(self, host: str, event: str) -> list[str]:
        """Return the quickest way to start the hook. It ignores what Python's variables say."""
        hook, ours = self.program("strata-hook"), _program(scripts_folder(), "strata-hook")
        is_ours = paths.realpath(hook) == paths.realpath(ours)
        return [*([_python(), "-ESP", ENTRY] if is_ours else [hook]), host, event]

    def environment(self) -> dict[str, str]:
        # Hooks start inside the project, whose modules must not come before ours.
        return {"STRATA_HOME": self.store, "PYTHONPATH": ""}

    def hooks(self, host: Host, path: str) -> dict[str, Json]:
        """Return an entry for each of the host's events, by its own name for the event."""
        return {
            name: self._entry(host, event, path)
            for name, event in host.events.items()
            if self.guard or event != "pre-tool"
        }

    def command(self, host: Host, event: str, path: str) -> str:
        """Spell the line for a POSIX shell. `path` is the settings file that will hold it."""
        store = f"STRATA_HOME={shlex.quote(self.store)}"
        hook, argv = shlex.quote(self.program("strata-hook")), self.argv(host.name, event)
        start = f"PYTHONPATH= {hook} {host.name} {event}"
        ending = otherwise(host, event, did_not_run(path))
        if self.as_released:
            return f"{store} {start} {ending}"
        if ENTRY in argv:  # which moves with a new Python, and goes with a return to 0.1.0
            is_in_place = f"[ -x {hook} ] && [ -f {shlex.quote(ENTRY)} ]"
            start = f"if {is_in_place}; then {shlex.join(argv)}; else {start} ; fi"
        # One group, since Cursor runs Claude Code's line with the payload appended as a heredoc.
        return f"{store}; export STRATA_HOME; {{ {start} {ending}; }}"

    def _entry(self, host: Host, event: str, path: str) -> Json:
        seconds = GATE_SECONDS if event == "pre-tool" else OTHER_SECONDS
        if self.via_mcp and (host.name, event) in RELAYED_FIELDS:
            return relayed_entry(host.name, event, seconds)
        if IS_WINDOWS:
            argv = [self.program("strata-hook"), host.name, event, self.store]
            refusal = host.stop(did_not_run(path)) if event == "pre-tool" else None
            return windows_entry(
                host.name, argv, refusal, lambda line: host.entry(event, line, seconds)
            )
        return host.entry(event, self.command(host, event, path), seconds)


def _python() -> str:
    """Name this Python the same way whether it was started as `python` or as `python3.11`."""
    plain = paths.join(os.path.dirname(sys.executable), "python")
    is_same = paths.realpath(plain) == paths.realpath(sys.executable)
    return plain if is_same else sys.executable


def otherwise(host: Host, event: str, message: str) -> str:
    """Spell what happens if the hook fails: the gate stops the call, and other events go on."""
    if event != "pre-tool":
        return "2>/dev/null || true"
    status, out, err = host.stop(message)
    if status == 0:
        return f"|| printf %s {shlex.quote(out)}"
    return f"|| {{ [ $? = 2 ] || printf %s {shlex.quote(err)} >&2; exit 2; }}"


def did_not_run(path: str) -> str:
    return (
        "strata-hook did not run. The owner should reinstall Strata and run strata init, "
        f"or remove it from {path}"
    )


def for_any_shell(command: str) -> str:
    """Wrap a line for a host that hands it to the user's own shell, which may be fish."""
    return command if IS_WINDOWS else _SH + shlex.quote(command)


def event_of(entry: object) -> str | None:
    """Return our name for the event, if this is an entry or a line that `Launch` wrote."""
    if found := _OURS.match(_line_of(entry)) or program_and_event(entry):
        return found[1]
    return relayed_event(entry) if isinstance(entry, dict) else None


def program_of(entry: object) -> str:
    """Return the `strata-hook` that an entry or a line names. One that calls MCP names none."""
    if found := program_and_event(entry):
        return found[0]
    command = _line_of(entry)
    try:
        words = shlex.split(shlex.split(command)[2] if command.startswith(_SH) else command)
    except ValueError:
        return command
    return next((word for word in words if word.endswith("strata-hook")), command)


def _line_of(entry: object) -> str:
    line = entry.get("command") or entry.get("bash") if isinstance(entry, dict) else entry
    return line if isinstance(line, str) else ""
