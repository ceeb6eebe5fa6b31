"""The wheel, installed under Wine in a folder with a space and an accent, guards Claude Code.

`STRATA_TEST_WINE` names the folder that `wine-setup.sh` filled, with `claude.exe` (from npm's
`@anthropic-ai/claude-code-win32-x64`) put into it.
"""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

WINE = os.environ.get("STRATA_TEST_WINE")
ROOT = Path(__file__).parents[2]
pytestmark = [pytest.mark.hosts, pytest.mark.skipif(not WINE, reason="needs $STRATA_TEST_WINE")]


def checked(*argv, **options):
    done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout


def test_claude_code_is_stopped_on_the_canary(tmp_path):
    name = f"Zoë Ng {uuid.uuid4().hex[:6]}"
    profile, on_disk = f"C:\\{name}", Path(WINE, "prefix/drive_c", name)
    (on_disk / ".claude").mkdir(parents=True)
    (on_disk / "shop").mkdir()
    win, scripts = f"{WINE}/win", f"{profile}\\venv\\Scripts"
    checked(sys.executable, "-m", "uv", "build", "--wheel", "-o", tmp_path, ROOT)
    checked(
        win, "python", "-m", "venv", "--system-site-packages", "--without-pip", f"{profile}\\venv"
    )
    install = ("-m", "pip", "install", "--no-index", "-f", f"{WINE}/wheels")
    checked(win, f"{scripts}\\python.exe", *install, f"Z:{next(tmp_path.glob('*.whl'))}")

    settings = {"CLAUDE_CONFIG_DIR": f"{profile}\\.claude"}
    store = {"STRATA_HOME": f"{profile}\\.strata"}  # only the entry tells the hook of it
    init = ("init", "--host", "claude", "--guard", "--yes")
    checked(win, f"{scripts}\\strata.exe", *init, env=os.environ | settings | store)

    # Wine's server owns the sockets, so it must start inside the driver's network namespace.
    claude = tmp_path / "claude"
    claude.write_text(f'#!/bin/sh\n{win} --stop\n{win} {WINE}/claude.exe "$@"\n{win} --stop\n')
    claude.chmod(0o755)
    report = checked(
        *(sys.executable, "-m", "tests.support.drive_host", "claude", "--timeout", "500"),
        *("--bin", claude, "--home", tmp_path, "--project", on_disk / "shop"),
        *(f"--env={name}={value}" for name, value in settings.items()),
        *("--call", "PowerShell", json.dumps({"command": "strata-canary"})),
        cwd=ROOT,
    )
    assert "OP-CANARY" in json.dumps(json.loads(report)["tool_results"])
    assert (on_disk / ".strata/log").is_dir()
