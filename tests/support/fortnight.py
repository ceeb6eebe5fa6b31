"""Two weeks of work before the demo's story, put to the real gate under an earlier clock."""

import time
import uuid
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from unittest import mock

from operator_gate.call import Shell, ToolCall
from operator_gate.gate import guard
from operator_gate.records.permits import allow
from strata.index import Index
from strata.ledger import Ledger
from strata.memory import Author, Memory

FLAGGED = "gh issue close 12"
ORDINARY = ["git status", "pytest -q", "cat src/cart.py", "rm -rf dist", "git diff"]
NOTABLE = [
    "git push --force origin main",
    FLAGGED,
    "psql -h db.internal -c 'DROP TABLE orders'",
    "npm publish",
    "ngrok http 3000",
    "terraform destroy -auto-approve",
    "git clean -fd",
]
NOTABLE_BY_DAY = [2, 4, 1, 0, 0, 3, 6, 2, 5, 3, 0, 1, 4]  # oldest first, up to yesterday
HOSTS = ["claude", "codex", "gemini"]


@contextmanager
def days_ago(days):
    clock = time.time_ns
    with mock.patch("time.time_ns", lambda: clock() - int(days * 86_400e9)):
        yield


def attempt(project, command, host="claude", ledger=None, session=None):
    """Put a call to the gate, by default in a session of its own. The call is never run."""
    session, call_id = session or uuid.uuid4().hex[:8], uuid.uuid4().hex
    fields = {"command": command}
    call = ToolCall(Shell(command), str(project), "Bash", fields, host, session, call_id)
    return guard(call, ledger or Ledger())


def permit_and_run(project, command):
    stop = attempt(project, command).receipt
    allow(Ledger(), Index(Ledger()).get(stop))
    assert not attempt(project, command).stop
    return stop


def work(project):
    calls = zip(cycle(NOTABLE), cycle(HOSTS))
    for day, count in enumerate(NOTABLE_BY_DAY):
        with days_ago(len(NOTABLE_BY_DAY) - day + 0.1):
            for command in ORDINARY:
                attempt(project, command)
            for command, host in islice(calls, count):
                if command == "npm publish":
                    permit_and_run(project, command)
                else:
                    attempt(project, command, host)


def learn(project):
    """Save memories with a history, a conflict and a to-do that is overdue."""
    with Memory(cwd=project, author=Author("claude", "s1")) as memory:
        old = memory.remember("Deploys go out on Fridays.", tags=["deploy"])["id"]
        memory.remember(
            "Deploys go out on Tuesdays.", kind="decision", tags="deploy", supersedes=old
        )
        memory.remember("The pool holds 20 connections.", tags=["database"], key="pool-size")
        memory.remember("The pool holds 50 connections.", tags=["database"], key="pool-size")
        with days_ago(3):
            memory.remember("Renew the staging certificate.", tags=["deploy"], due="1d")


def write_notes(project, folder="notes"):
    """Put work at risk: a folder that git does not hold."""
    (project / folder).mkdir()
    (project / folder / "plan.md").write_text("only copy\n")


def log_bytes():
    return {path.name: path.read_bytes() for path in Path(Ledger().path, "log").iterdir()}


def spoil(text):
    """Change one byte of the log, where it first holds this text."""
    name, data = next((name, data) for name, data in sorted(log_bytes().items()) if text in data)
    path = Path(Ledger().path, "log", name)
    path.chmod(0o600)
    path.write_bytes(data.replace(text, text[:-1] + b"?", 1))
