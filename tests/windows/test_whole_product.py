"""The installed commands, from end to end, with nothing that needs git or a POSIX shell.

These run everywhere. They are what shows, on Windows or under Wine, that the product works there.
"""

import json
import os
import subprocess
import sys
import threading

import pytest

from strata import system
from strata.ledger import Ledger
from tests.support.trees import write

APPENDER = """
import sys
from strata.ledger import Ledger
from strata.record import Record
ledger = Ledger(sys.argv[1], timeout=100)
while True:
    print(ledger.append(Record("mode", "on", {}))[0].id, flush=True)
"""


@pytest.fixture
def project(home):
    write(home, {"Documents/thesis.txt": "thesis", "Zoë's shop/notes/idée.md": "an idea\n"})
    patient = "[gate]\ndeadline_seconds = 100\n[hooks]\ndeadline_seconds = 100\n"  # Wine is slow
    write(home, {".strata/config.toml": patient})
    return home / "Zoë's shop"


@pytest.fixture
def hook(run, project):
    def send(event, command, call="call-1"):
        payload = {
            "hook_event_name": {"pre-tool": "PreToolUse", "post-tool": "PostToolUse"}[event],
            "session_id": "session-1",
            "cwd": str(project),
            "tool_name": "PowerShell",
            "tool_input": {"command": command},
            "tool_response": {"stdout": "", "stderr": ""},
            "tool_use_id": call,
        }
        return run("strata-hook", "claude", event, stdin=json.dumps(payload), cwd=project)

    return send


@pytest.fixture
def strata(run, project):
    def answer(*words):
        done = run("strata", *words, "--json", cwd=project)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return answer


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("strata-canary", "OP-CANARY"),
        ("Remove-Item -Recurse NOTES", "OP-011"),
        ("Remove-Item -Recurse $env:USERPROFILE\\documents", "OP-003"),
        ("Remove-Item -Recurse $PWD", "OP-001"),
        ("cmd /c rd /s /q C:\\", "OP-001"),
        ("icacls C:\\ /reset /T", "OP-014"),
        ("Remove-Item -Recurse ~\\.STRATA", "OP-002"),
        ("'{}' > ~\\.claude\\settings.json.", "OP-000"),
        ("Add-Content $PROFILE ls", "OP-008"),
        ("Remove-Item -Recurse $env:TEMP\\probe; Get-ChildItem > NUL", None),
    ],
)
def test_the_hook_judges_powershell(hook, command, rule):
    done = hook("pre-tool", command)
    assert (done.returncode, rule in done.stderr if rule else done.stderr) == (
        (2, True) if rule else (0, "")
    ), done.stderr


@pytest.mark.parametrize("name", ["notes/idée.md", "/".join(["a-long-name" * 5] * 5) + "/a.md"])
def test_a_deleted_file_is_rewound(hook, strata, project, name):
    path = system.for_disk(f"{project.as_posix()}/{name}")
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(b"one\r\ntwo\n\x1a")
    assert hook("pre-tool", "tidy-up.exe").returncode == 0
    os.unlink(path)
    hook("post-tool", "tidy-up.exe")
    assert strata("rewind", "--session", "last", "--yes")["paths"] == [name]
    with open(path, "rb") as file:
        assert file.read() == b"one\r\ntwo\n\x1a"


def test_the_trash_gives_a_folder_back(strata, project):
    strata("trash", "notes")
    assert not (project / "notes").exists()
    strata("undo")
    assert (project / "notes/idée.md").read_text() == "an idea\n"


def test_memory_survives_a_backup_and_an_old_code_page(run, strata, home):
    strata("remember", "The café uses 東京 time")
    strata("backup", home / "backup.zip")
    elsewhere = {"STRATA_HOME": str(home / "moved"), "PYTHONIOENCODING": "cp437"}
    assert run("strata", "restore", home / "backup.zip", env=elsewhere).returncode == 0
    assert run("strata-verify", home / "moved").returncode == 0
    found = run("strata", "recall", "--scope", "all", "--json", env=elsewhere)
    assert json.loads(found.stdout)["memories"][0]["text"] == "The café uses 東京 time"


def test_a_file_that_is_held_for_a_moment_is_still_replaced(home):
    write(home, {"old": "old", "new": "new"})
    scanner = open(home / "old", "rb")  # noqa: SIM115
    threading.Timer(0.2, scanner.close).start()
    system.replace(str(home / "new"), str(home / "old"))
    assert (home / "old").read_text() == "new"


@pytest.mark.slow
def test_eight_appenders_that_are_killed_lose_nothing(run, home):
    store, acknowledged = str(home / "store"), []
    for _ in range(3):
        argv = [sys.executable, "-c", APPENDER, store]
        writers = [subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) for _ in range(8)]
        acknowledged += [writer.stdout.readline() for writer in writers for _ in range(5)]
        for writer in writers:
            writer.kill()
        acknowledged += [line for writer in writers for line in writer.communicate()[0].split()]
    assert {line.strip() for line in acknowledged} <= {
        entry.id for entry in Ledger(store).entries()
    }
    assert run("strata-verify", store).returncode == 0
