"""Files that are wholly ours: the JavaScript or scripts through which some hosts reach the hook."""

import json
import re
from dataclasses import dataclass
from typing import ClassVar

from strata.record import Json
from strata_hooks.setup.launch import (
    GATE_SECONDS,
    OTHER_SECONDS,
    Launch,
    did_not_run,
    event_of,
    program_of,
)
from strata_hooks.setup.settings_file import BadSettings, SettingsFile

_NOTICE = "Written by `strata init`, which replaces any edit. `strata uninstall` removes it."
_HEADING = f"// {_NOTICE}\n"
_SCRIPT_HEADING = f"#!/bin/sh\n# {_NOTICE}\n"
_HOOK = re.compile(r'^const HOOK = (".*")$', re.MULTILINE)

# It imports nothing but Node's own modules: a plugin that fails to load is skipped in silence.
_RUNNER = """
const strata = (event, payload) =>
  new Promise((resolve) => {
    const timeout = 1000 * (event === "pre-tool" ? GATE_SECONDS : OTHER_SECONDS)
    const env = { ...process.env, STRATA_HOME: STORE, PYTHONPATH: "" }
    const done = (error, out, err) => resolve({ status: error ? error.code : 0, out, err })
    // The quick start moves with a new Python, where the command stays.
    const isInPlace = existsSync(HOOK) && existsSync(QUICK_START.at(-1))
    const [program, ...options] = isInPlace ? QUICK_START : [HOOK]
    const limits = { timeout, killSignal: "SIGKILL", windowsHide: true }
    const child = execFile(program, [...options, HOST, event], { env, ...limits }, done)
    child.stdin.on("error", () => {}) // the exit status tells of it
    child.stdin.end(JSON.stringify(payload))
  }).catch(() => ({}))

// Resolves to the reason for stopping the call, if there is one.
const gate = async (payload) => {
  const { status, err } = await strata("pre-tool", payload)
  if (status !== 0) return (status === 2 && err) || DID_NOT_RUN
}
"""


@dataclass
class Plugin(SettingsFile):
    body: str  # may use GUARD, strata(event, payload) and gate(payload)
    probe: str  # given `plugin`, `command` and `cwd`, calls it as the host does; returns a refusal
    host: str
    launch: Launch

    def with_ours(self, text: str) -> str:
        if self.without_ours(text).strip():
            raise BadSettings(self.path, "is another plugin: rename it")
        constants = {
            "HOOK": self.launch.program("strata-hook"),
            "QUICK_START": self.launch.argv(self.host, "")[:-2],
            "STORE": self.launch.store,
            "HOST": self.host,
            "GUARD": self.launch.guard,
            "GATE_SECONDS": GATE_SECONDS,
            "OTHER_SECONDS": OTHER_SECONDS,
            "DID_NOT_RUN": did_not_run(self.path),
        }
        lines = "".join(f"const {name} = {json.dumps(each)}\n" for name, each in constants.items())
        imports = 'import { execFile } from "node:child_process"\n'
        imports += 'import { existsSync } from "node:fs"\n\n'
        return _HEADING + imports + lines + _RUNNER + self.body

    def without_ours(self, text: str) -> str:
        return "" if text.startswith(_HEADING.strip()) else text

    def guards(self, text: str) -> bool:
        return "const GUARD = true" in text

    def programs(self, text: str) -> set[str]:
        return set(map(json.loads, _HOOK.findall(text)))


@dataclass
class Script(SettingsFile):
    """A hook that is a file of its own. With no entry, as without the guard, it is left out."""

    entry: Json
    is_executable: ClassVar = True

    def with_ours(self, text: str) -> str:
        if not self.entry:
            return text
        if self.without_ours(text).strip():
            problem = (
                "is a hook of yours: rename it with the ending .sh, which Cline's CLI also runs"
            )
            raise BadSettings(self.path, problem)
        return f"{_SCRIPT_HEADING}{self.entry['command']}\n"

    def without_ours(self, text: str) -> str:
        return "" if text.startswith(_SCRIPT_HEADING) else text

    def guards(self, text: str) -> bool:
        return event_of(text.removeprefix(_SCRIPT_HEADING)) == "pre-tool"

    def programs(self, text: str) -> set[str]:
        line = text.removeprefix(_SCRIPT_HEADING)
        return {program_of(line)} if event_of(line) else set()


@dataclass
class Manifest(SettingsFile):
    """A file in our plugin's own folder."""

    content: Json

    def with_ours(self, text: str) -> str:
        return json.dumps(self.content, indent=2) + "\n"

    def without_ours(self, text: str) -> str:
        return ""

    def programs(self, text: str) -> set[str]:
        return set()
