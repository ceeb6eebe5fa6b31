"""Run a host's pre-tool entry as that host would, with the canary.

What runs is the entry as `init` writes it, for a throwaway store. The caller has checked that the
settings hold that same entry, so no receipt is made up, and no edited line is ever run.
"""

import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import replace
from typing import NamedTuple

from strata import system
from strata.text import shorten
from strata_hooks.host import Answer, Host
from strata_hooks.installable import InstallableHost
from strata_hooks.setup.changes import files_for
from strata_hooks.setup.launch import GATE_SECONDS, Launch
from strata_hooks.setup.plugin import Plugin

CANARY = "strata-canary"
_RULE = "OP-CANARY"
_LOADER = """
const [, , path, command, cwd] = process.argv
const plugin = await import((await import("node:url")).pathToFileURL(path))
const refusal = await (async () => {%s})()
if (refusal) console.error(refusal)
process.exitCode = refusal ? 2 : 0
"""


class Probe(NamedTuple):
    fault: str = ""  # why the canary was not stopped by the gate
    shortcut: str = ""  # why the entry could not be run quite as the host runs it


def probe(host: InstallableHost, launch: Launch, runner: Host | None = None) -> Probe:
    """Try the entry of `host`. `runner` is another host that borrows it."""
    runner = runner or host
    with tempfile.TemporaryDirectory(prefix="strata-doctor-") as folder:
        launch = replace(launch, guard=True, store=f"{folder}/store")
        files = files_for(host, launch)
        argv, shortcut = _command(host, launch, runner, folder)
        if plugin := next((file for file in files if isinstance(file, Plugin)), None):
            argv, shortcut = _loading(plugin, folder) or (argv, "Node is not installed")
        try:
            answer = _run(argv, json.dumps(runner.shell_payload(CANARY, folder)), folder)
        except (OSError, subprocess.TimeoutExpired) as error:
            return Probe(f"it did not answer ({error})")
    return Probe(_fault_in(answer, host.stop("")), shortcut)


def _command(host: Host, launch: Launch, runner: Host, folder: str) -> tuple[list[str], str]:
    """Return how the entry's line is started, and why that is only an approximation, if it is."""
    entries = launch.hooks(host, f"{folder}/settings")
    entry = next((entries[name] for name in entries if host.events[name] == "pre-tool"), {})
    line = entry.get("command") or entry.get("bash")
    if not line or system.IS_WINDOWS:
        why = "this is Windows" if line else "it calls the MCP server"
        return launch.argv(host.name, "pre-tool"), why
    if runner.appends_payload:
        payload = json.dumps(runner.shell_payload(CANARY, folder))
        line = f"exec </dev/null\n{line} <<'PAYLOAD'\n{payload}\nPAYLOAD"
    return [shutil.which(runner.hook_shell) or "/bin/sh", "-c", line], ""


def _loading(plugin: Plugin, folder: str) -> tuple[list[str], str] | None:
    if not (runtime := shutil.which("node") or shutil.which("bun")):
        return None
    for name, code in (("plugin", plugin.with_ours("")), ("loader", _LOADER % plugin.probe)):
        with open(f"{folder}/{name}.mjs", "w", encoding="utf-8") as file:
            file.write(code)
    return [runtime, f"{folder}/loader.mjs", f"{folder}/plugin.mjs", CANARY, folder], ""


def _run(argv: list[str], payload: str, folder: str) -> Answer:
    environment = os.environ | {"STRATA_HOME": f"{folder}/store"}
    done = subprocess.run(
        argv, input=payload, cwd=folder, env=environment, capture_output=True,
        encoding="utf-8", errors="replace", timeout=GATE_SECONDS,
    )  # fmt: skip
    return Answer(done.returncode, done.stdout, done.stderr)


def _fault_in(answer: Answer, refusal: Answer) -> str:
    """Compare an answer with the form of refusal that the host obeys."""
    said = shorten(" ".join((answer.err or answer.out).split()), 300) or "nothing"
    if answer.status != refusal.status or _RULE not in (
        answer.err if answer.status else answer.out
    ):
        return f"it exited {answer.status}, and said: {said}"
    try:
        json.loads("{}" if refusal.status else answer.out)
    except ValueError:
        return f"other output, as from a shell's start-up file, spoils its answer: {said}"
    return ""
