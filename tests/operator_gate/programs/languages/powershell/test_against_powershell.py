"""Our parser and binder find the commands and parameters that PowerShell's own do."""

import json
import os

import pytest

from tests.operator_gate.programs.languages.powershell.oracle import (
    RECORDED,
    ours,
    own_scripts,
    theirs,
)

# Here the static binder differs from what PowerShell does when it runs, and we follow that.
KNOWN = {
    "Write-Output 1, 2",
    "Set-Location -",
    "Remove-Item -- -odd",
    "icacls x --% /grant a:(OI)F",
}


def test_our_own_scripts():
    recorded = dict(map(json.loads, RECORDED.read_text(encoding="utf-8").splitlines()))
    assert len(recorded) >= 500
    assert recorded.keys() <= set(own_scripts())
    assert {script for script, found in recorded.items() if ours(script) != found} == KNOWN


@pytest.mark.shared
@pytest.mark.skipif(not os.environ.get("STRATA_TEST_PWSH"), reason="needs $STRATA_TEST_PWSH")
def test_real_commands(shared):
    history = shared / "history/windows.jsonl"
    calls = map(json.loads, history.read_text(encoding="utf-8").splitlines())
    scripts = [call["command"] for call in calls if call["tool"] == "PowerShell"]
    assert len(scripts) == 107
    assert list(map(ours, scripts)) == theirs(os.environ["STRATA_TEST_PWSH"], scripts)
