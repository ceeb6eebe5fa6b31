"""`strata init --project`: entries that a team can commit, since they name no path."""

import os
import re
import shutil
from dataclasses import dataclass

from operator_gate.world.guarded import PROJECT_MARK
from strata.record import Json
from strata.system import paths
from strata_hooks.host import Host
from strata_hooks.setup import launch

_OURS = re.compile(rf"{PROJECT_MARK} .*?strata-hook \S+ ([a-z-]+) ")
_NOT_INSTALLED = (
    "This project has Strata check each tool call, but strata-hook is not on the PATH, or failed. "
    "Ask the user to install Strata (the Python package strata-ledger) and restart the agent. "
    "The entry is in {path}."
)


@dataclass(frozen=True)
class ProjectLaunch(launch.Launch):
    """Start whichever Strata is on the PATH, with whichever store its user has."""

    root: str = ""

    def server(self) -> Json:
        return {"command": "strata", "args": ["mcp"]}

    def hooks(self, host: Host, path: str) -> dict[str, Json]:
        """Spell the entries for a POSIX shell on every system, since the team shares them."""
        return {
            name: self._portable_entry(host, event)
            for name, event in host.events.items()
            if self.guard or event != "pre-tool"
        }

    def _portable_entry(self, host: Host, event: str) -> Json:
        # An editor started from the desktop often lacks the folder of uv's and pipx's tools.
        variables = f'{PROJECT_MARK} PYTHONPATH= PATH="$PATH:$HOME/.local/bin"'
        ending, seconds = "|| true", launch.OTHER_SECONDS
        if event == "pre-tool":
            message = _NOT_INSTALLED.format(path=host.layout.project_hooks)
            ending, seconds = launch.otherwise(host, event, message), launch.GATE_SECONDS
        line = f"{{ {variables} strata-hook {host.name} {event} {ending}; }}"
        entry = host.entry(event, line, seconds)
        if "command" in entry:
            entry["command"] = entry["command"].removeprefix("/bin/")  # as in `/bin/sh -c`
        return entry


def hook_on_path() -> str | None:
    """Return the `strata-hook` that a project's entries would start from this shell."""
    folders = [os.environ.get("PATH", ""), paths.expanduser("~/.local/bin")]
    return shutil.which("strata-hook", path=os.pathsep.join(folders))


def event_of(entry: Json) -> str | None:
    """Return our name for the event, if this is a user's or a project's entry of ours."""
    found = _OURS.search(str(entry.get("command") or entry.get("bash")))
    return found[1] if found else launch.event_of(entry)
