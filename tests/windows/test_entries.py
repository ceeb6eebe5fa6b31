"""A hook's entry for Windows starts it from an awkward path, and stops the call if it cannot."""

import os
import shutil
import subprocess
import sys

import pytest

from strata_hooks.setup.windows_entries import (
    for_cmd_or_bash,
    for_powershell,
    program_and_event,
    windows_entry,
)

PWSH = os.environ.get("STRATA_TEST_PWSH") or (sys.platform != "linux" and shutil.which("pwsh"))
FOLDER = "Zoë O'Neil $x & co"
BY_STATUS, BY_JSON = (2, "", "It didn't run."), (0, '{"deny": "It didn\'t run."}', "")
needs_powershell = pytest.mark.skipif(not PWSH, reason="needs $STRATA_TEST_PWSH")


@pytest.mark.parametrize("host", ["claude", "codex", "gemini", "copilot", "cursor", "qwen", "kimi"])
def test_an_entry_is_recognised_as_ours(host):
    program = f"C:/Users/{FOLDER}/Scripts/strata-hook.exe"
    argv = [program, host, "pre-tool", f"C:/Users/{FOLDER}/.strata"]
    entry = windows_entry(host, argv, BY_STATUS, lambda line: {"command": line})
    assert program_and_event(entry) == (program, "pre-tool")


def test_another_tools_entry_is_not():
    assert program_and_event({"command": "C:/lint.exe", "args": ["a", "b", "c"]}) is None


def in_powershell(argv, refusal):
    words = [PWSH, "-NoProfile", "-Command", for_powershell(argv, refusal)]
    done = subprocess.run(words, input="payload", capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout.strip(), done.stderr.strip()


@pytest.mark.slow
@needs_powershell
@pytest.mark.parametrize("status", [0, 2])
def test_powershell_passes_on_the_payload_the_arguments_and_the_status(status):
    code = f"import sys; print(input(), ascii(sys.argv[1])); sys.exit({status})"
    answer = in_powershell([sys.executable, "-c", code, FOLDER], BY_STATUS)
    assert answer == (status, f"payload {FOLDER!a}", "")


@pytest.mark.slow
@needs_powershell
@pytest.mark.parametrize("refusal", [BY_STATUS, BY_JSON, None])
@pytest.mark.parametrize("argv", [[f"/{FOLDER}/missing"], [sys.executable, "-c", "exit(1)"]])
def test_in_powershell_a_hook_that_fails_stops_only_the_gates_event(argv, refusal):
    assert in_powershell(argv, refusal) == (refusal or (0, "", ""))


@pytest.mark.parametrize(("refusal", "status"), [(BY_STATUS, 2), (None, 0)])
def test_in_the_systems_shell_a_missing_hook_stops_only_the_gates_event(home, refusal, status):
    line = for_cmd_or_bash([f"{home.as_posix()}/Zoë Ng/gone.exe", "kimi", "e", "store"], refusal)
    assert subprocess.run(line, shell=True, capture_output=True).returncode == status
