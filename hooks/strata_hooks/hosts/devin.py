"""Devin CLI, from its documentation: Claude's protocol, with no `cwd` in the payload."""

import os
from typing import ClassVar

from strata.record import Json
from strata.system import paths
from strata_hooks import tools
from strata_hooks.host import USUAL_EVENTS, Layout, Result
from strata_hooks.installable import InstallableHost
from strata_hooks.payload import part, text


class Devin(InstallableHost):
    name, title, program = "devin", "Devin CLI", "devin"
    usual_folder = "~/.config/devin"
    layout = Layout("config.json", "mcp_config.json")
    blind_spots = "a `cd` in an earlier call, since its hooks are not told where a shell is"
    borrows = ("claude",)
    shell_tool, workdir_fields = "exec", ("workdir", "cwd")
    events: ClassVar = {name: ours for name, ours in USUAL_EVENTS.items() if name != "PreCompact"}
    # Its documentation does not give the fields of its file tools, so they are read by shape.
    tools: ClassVar = {
        "exec": tools.shell(),
        "write_to_process": tools.typed("text_input input text"),
        **tools.harmless("glob get_output todo_write"),
    }

    def folder(self, payload: Json) -> str:
        return text(payload, "cwd") or os.environ.get("DEVIN_PROJECT_DIR") or paths.abspath(".")

    def result(self, payload: Json) -> Result:
        response = part(payload, "tool_response")
        succeeded = response.get("success")
        # That a command's tool succeeded may only mean that the command was started.
        unsure = succeeded and payload.get("tool_name") == self.shell_tool
        return Result(text(response, "error", "output"), None if unsure else succeeded)


HOST = Devin()
