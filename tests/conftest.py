import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from strata.agent_shell import MARKERS

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")

pytest_plugins = ["tests.support.without_posix"] if sys.platform == "win32" else []

BIN = Path(sys.executable).parent
REDIRECTING = (
    "GIT_", "XDG_", "CLAUDE", "CODEX_", "GEMINI_", "COPILOT_", "OPENCLAW_", "QWEN_", "KIMI_",
    "PI_CODING", "CLINE_", "FACTORY_", "CRUSH_", "OPENCODE_", "KILO_", "DEVIN_",
)  # fmt: skip


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Give every test a scratch home, so that none can touch the real store or settings."""
    folder = tmp_path_factory.mktemp("home")
    (folder / ".gitconfig").write_text("[user]\n\tname = Dev\n\temail = dev@example.com\n")
    for name in list(os.environ):
        ours = name.startswith("STRATA_") and not name.startswith("STRATA_TEST_")
        if ours or name.startswith(REDIRECTING) or name in MARKERS:
            monkeypatch.delenv(name)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each hook compiles itself
    monkeypatch.setenv("HOME", str(folder))
    if sys.platform == "win32":
        monkeypatch.setenv("USERPROFILE", str(folder))
        monkeypatch.setenv("APPDATA", str(folder / "AppData/Roaming"))
        monkeypatch.setenv("LOCALAPPDATA", str(folder / "AppData/Local"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    return folder


@pytest.fixture
def run(home):
    """Run an installed command as a real process: run("strata", "status", "--json")."""

    def start(program, *args, stdin="", cwd=None, env=None):
        return subprocess.run(
            [BIN / program, *map(str, args)],
            input=stdin,
            cwd=cwd or home,
            env=os.environ | (env or {}),
            text=True,
            capture_output=True,
            timeout=120,
        )

    return start


@pytest.fixture(params=["files", "reftable"])
def each_ref_format(request, home):
    """Run the test with each way in which git stores the branches of a new repository."""
    settings = subprocess.run(["git", "help", "--config"], text=True, capture_output=True).stdout
    if request.param == "reftable" and "init.defaultRefFormat" not in settings:
        pytest.skip("needs git 2.47")
    with (home / ".gitconfig").open("a") as config:
        config.write(f"[init]\n\tdefaultRefFormat = {request.param}\n")


@pytest.fixture(scope="session")
def shared():
    """The folder of cases and histories beside the checkout, for tests marked `shared`."""
    return Path(__file__).parents[2] / "shared"
