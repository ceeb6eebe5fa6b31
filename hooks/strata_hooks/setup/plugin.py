"""Files that are wholly ours: the JavaScript through which some hosts reach the hook."""

import json
import re
from dataclasses import dataclass

from strata.record import Json
from strata_hooks.setup.files import BadSettings, SettingsFile
from strata_hooks.setup.launch import GATE_SECONDS, OTHER_SECONDS, Launch, mend

_HEADING = "// Written by `strata init`, which replaces any edit. `strata uninstall` removes it.\n"
_HOOK = re.compile(r'^const HOOK = (".*")$', re.MULTILINE)

# It imports nothing but Node's own modules: a plugin that fails to load is skipped in silence.
_RUNNER = """
const strata = (event, payload) =>
  new Promise((resolve) => {
    const timeout = 1000 * (event === "pre-tool" ? GATE_SECONDS : OTHER_SECONDS)
    const env = { ...process.env, STRATA_HOME: STORE, PYTHONPATH: "" }
    const done = (error, out, err) => resolve({ status: error ? error.code : 0, out, err })
    const child = execFile(HOOK, [HOST, event], { env, timeout, killSignal: "SIGKILL" }, done)
    child.stdin.on("error", () => {}) // the exit status tells of it
    child.stdin.end(JSON.stringify(payload))
  }).catch(() => ({}))

// Resolves to the reason for stopping the call, if there is one.
const gate = async (payload) => {
  const { status, err } = await strata("pre-tool", payload)
  if (status !== 0) return (status === 2 && err) || MEND
}
"""


@dataclass
class Plugin(SettingsFile):
    body: str  # may use GUARD, strata(event, payload) and gate(payload)
    host: str
    launch: Launch

    def with_ours(self, text: str) -> str:
        if self.without_ours(text).strip():
            raise BadSettings(self.path, "is another plugin: rename it")
        constants = {
            "HOOK": self.launch.program("strata-hook"),
            "STORE": self.launch.store,
            "HOST": self.host,
            "GUARD": self.launch.guard,
            "GATE_SECONDS": GATE_SECONDS,
            "OTHER_SECONDS": OTHER_SECONDS,
            "MEND": mend(self.path),
        }
        lines = "".join(f"const {name} = {json.dumps(each)}\n" for name, each in constants.items())
        imports = 'import { execFile } from "node:child_process"\n\n'
        return _HEADING + imports + lines + _RUNNER + self.body

    def without_ours(self, text: str) -> str:
        return "" if text.startswith(_HEADING.strip()) else text

    def guards(self, text: str) -> bool:
        return "const GUARD = true" in text

    def programs(self, text: str) -> set[str]:
        return set(map(json.loads, _HOOK.findall(text)))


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
