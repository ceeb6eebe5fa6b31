"""Factory's Droid: Claude's protocol, with tools of its own."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from strata_hooks import tools
from strata_hooks.host import USUAL_EVENTS, Layout, Result, Switches, exited, settings_home
from strata_hooks.hosts import claude
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import number_after, text

if TYPE_CHECKING:
    from strata.record import Json
    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


class Droid(InstallableHost):
    name, title, program, versions = "droid", "Droid", "droid", ("0.215.0",)
    layout = Layout(servers="mcp.json", server_fields={"type": "stdio"})
    switches = Switches(
        {"hooksDisabled": True, "hooks.hooksDisabled": True},
        tuple(
            f"{folder}/{name}.json"
            for folder in ("{project}/.factory", "{home}")
            for name in ("hooks", "settings.local", "settings")
        ),
        {"allowManagedHooksOnly": True},
        ("/etc/factory/settings.json", "/Library/Application Support/Factory/settings.json"),
    )
    blind_spots = (
        "a hook that times out, after which the call runs; policy that comes from a server"
    )
    shell_tool = "Execute"
    mcp_naming = ("", "___")
    events = USUAL_EVENTS
    briefs_after_compaction = True
    tools = claude.TOOLS | {
        "Execute": tools.shell(),
        "Create": tools.write("file_path", "content"),
        "ApplyPatch": tools.patch("input patch"),
        "FetchUrl": tools.fetch(),
        **tools.harmless("AskUser ExitSpecMode"),
    }

    def result(self, payload: Json) -> Result:
        output = text(payload, "tool_response")
        if payload.get("tool_name") != self.shell_tool:
            return Result(output, True)  # it fires no hook after a call that failed
        return exited(number_after("[Process exited with code ", output[-80:]), output)

    def home(self) -> str:
        return settings_home("FACTORY_HOME_OVERRIDE", "~") + "/.factory"

    def settings(self, launch: Launch) -> list[SettingsFile]:
        from strata_hooks.setup.json_file import EventsFile
        from strata_hooks.setup.reading import read_settings

        # It reads hooks from the first of three places only, so a new hooks.json would hide
        # the hooks that the user has in an older place.
        usual, older = f"{self.home()}/hooks.json", f"{self.home()}/hooks/hooks.json"
        path = next(filter(os.path.exists, (usual, older)), "")
        if not path and read_settings(f"{self.home()}/settings.json").get("hooks"):
            return self.files_in(self.home(), "settings.json", "mcp.json", launch)
        path = path or usual
        return [EventsFile(path, launch.hooks(self, path)), *super().settings(launch)]


HOST = Droid()
