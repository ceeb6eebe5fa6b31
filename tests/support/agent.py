"""Play Claude Code against the real hook, and the owner at a real terminal."""

import json
import os
import subprocess
import uuid

import pytest

from tests.conftest import BIN

HOOK = [BIN / "strata-hook", "claude", "pre-tool"]


def payload(cwd, command=None, *, tool="Bash", session="s1", call_id=None, **fields):
    return json.dumps(
        {
            "session_id": session,
            "transcript_path": "unused.jsonl",
            "cwd": str(cwd),
            "hook_event_name": "PreToolUse",
            "tool_name": tool,
            "tool_input": fields if command is None else {"command": command, **fields},
            "tool_use_id": call_id or uuid.uuid4().hex,
        }
    )


def ask(cwd, command=None, **options):
    """Put a call to the hook. The call itself is never run."""
    sent = payload(cwd, command, **options)
    return subprocess.run(HOOK, input=sent, text=True, capture_output=True, timeout=60)


def receipt_in(answer):
    assert answer.returncode == 2, answer
    return answer.stderr.rpartition("Receipt ")[2][:16]


def at_terminal(*args, typed="", cwd=None):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    try:
        os.write(keyboard, typed.encode())
        return subprocess.run(
            [BIN / "strata", *map(str, args)],
            stdin=terminal,
            cwd=cwd,
            text=True,
            capture_output=True,
            timeout=60,
        )
    finally:
        os.close(keyboard)
        os.close(terminal)


def permit(answer):
    done = at_terminal("allow", receipt_in(answer), typed="ALLOW ONCE\n")
    assert done.returncode == 0, done.stderr
    return done


def make_project(home, name="shop"):
    """A repository on main with one commit."""
    folder = home / name
    folder.mkdir()
    (folder / "app.py").write_text("PORT = 1\n")
    for args in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Start"]):
        subprocess.run(["git", *args], cwd=folder, check=True, capture_output=True)
    return folder


def break_ledger(home):
    for segment in (home / ".strata/log").glob("*.seg"):
        segment.write_bytes(segment.read_bytes()[:-40])


def stored_bytes(home):
    return b"".join(path.read_bytes() for path in (home / ".strata").rglob("*") if path.is_file())
