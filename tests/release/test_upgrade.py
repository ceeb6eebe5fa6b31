"""Use the last release for a while, upgrade it in place, and find everything as it was."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import BIN
from tests.release.test_install import INSTALLING, ROOT, output
from tests.support.agent import payload
from tests.support.postgres import Server

pytestmark = pytest.mark.slow
RELEASE = "68b659f"

# Run by the release's own Python, with the release's own test helpers.
USE_THE_RELEASE = """
import json, sys
from pathlib import Path
from tests.release.week import Week

week = Week(Path.home())
week.set_up()
week.strata("team join", sys.argv[1], "--name", "laptop")
week.be_stopped()
week.remember()
week.strata("backup", week.home / "backup.zip")
week.strata("team push")
print(json.dumps({
    "checkpoint": week.strata("checkpoint")["checkpoint"],
    "decisions": week.strata("precedent")["items"],
    "memories": week.strata("recall", "person:P")["memories"],
}))
"""


@pytest.fixture
def release(tmp_path):
    """The release's tree."""
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True)
    if archive.returncode:
        pytest.skip(f"needs a clone that has commit {RELEASE}")
    (folder := tmp_path / "release").mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


@pytest.fixture
def server():
    with Server() as started:
        yield started


def test_what_the_release_stored_and_set_up_still_works(release, server, home, tmp_path):
    scripts, project = tmp_path / "venv/bin", home / "shop"
    install = [BIN / "uv", "pip", "install", "--python", scripts / "python"]
    output(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    output(*install, f"{release}[test]", env=INSTALLING)
    for package in ("strata", "operator_gate", "hooks", "cli"):
        shutil.rmtree(release / package)  # so that only the installed copy can be imported
    member = server.database().member("ann")
    before = json.loads(output(scripts / "python", "-c", USE_THE_RELEASE, member, cwd=release))
    settings = json.loads((home / ".claude/settings.json").read_text())

    output(*install, "--reinstall-package", "strata-ledger", ROOT, env=INSTALLING)

    def strata(*args):
        return json.loads(output(scripts / "strata", *args, "--json", cwd=project))

    def has_all(later, earlier):
        return all(new.items() >= old.items() for new, old in zip(later, earlier, strict=True))

    assert "sessions" in output(scripts / "strata", "--help")
    assert has_all(strata("precedent")["items"], before["decisions"])
    assert has_all(strata("recall", "person:P")["memories"], before["memories"])
    assert [law["id"] for law in strata("config")["laws"]] == ["LAW-notes"]
    assert not (project / "data").exists()
    strata("undo")
    assert (project / "data/orders.csv").read_text() == "1,socks\n"

    def old_entry(command):
        entry = settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
        sent = payload(project, command, session="after")
        return subprocess.run(["sh", "-c", entry], input=sent, text=True, capture_output=True)

    stopped = old_entry("git push --force origin main")
    assert (stopped.returncode, "OP-004" in stopped.stderr) == (2, True)
    assert old_entry("ls").returncode == 0

    strata("team", "push")
    assert strata("team", "verify")["verdict"] == "intact"
    assert strata("precedent", "--team", "--rule", "OP-004")["total"] == 1
    (home / "checkpoint").write_text(before["checkpoint"])
    output(scripts / "strata-verify", "--against", home / "checkpoint")

    elsewhere = os.environ | {"STRATA_HOME": str(home / "restored")}
    output(scripts / "strata", "restore", home / "backup.zip", env=elsewhere)
    assert "peanuts" in output(scripts / "strata", "recall", "person:P", env=elsewhere, cwd=project)

    examples = "tests/docs/test_examples.py::test_examples_run"
    output(scripts / "python", "-m", "pytest", "-q", examples, cwd=release)
