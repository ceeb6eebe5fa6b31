"""An agent whose calls are put to the gate, really run in the test's own folder, and reported."""

import os
import subprocess
from typing import NamedTuple

from operator_gate import EditFile, Gate, Shell, WriteFile
from tests.conftest import BIN
from tests.support.trees import repository, sh, write


class Done(NamedTuple):
    stopped: bool
    receipt: str
    said: str  # by the gate, before the call
    told: str = ""  # after it
    changes: dict[str, str] = {}  # noqa: RUF012
    uncertain: frozenset[str] = frozenset()


class Worker:
    def __init__(self, folder, session="one"):
        self.folder, self.session = folder, session

    def start(self, action):
        """Put a call to the gate, and return the function that reports its end."""
        named = {"cwd": self.folder, "session": self.session, "call_id": os.urandom(8).hex()}
        with Gate() as gate:
            decision = gate.guard(action, **named)

        def end():
            if decision.stop:
                return Done(True, decision.receipt, decision.message)
            with Gate() as gate:
                reported = gate.report(action, **named, exit_code=0)
            changes = {each["path"]: each["change"] for each in reported["changes"]}
            doubted = frozenset(each["path"] for each in reported["changes"] if "uncertain" in each)
            told = reported["message"]
            return Done(False, decision.receipt, decision.message, told, changes, doubted)

        return decision, end

    def attempt(self, action, work=None):
        decision, end = self.start(action)
        if not decision.stop:
            work() if work else self.shell(action)
        return end()

    def shell(self, script):
        environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}", "GIT_EDITOR": "true"}
        command = ["bash", "-c", script]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True)

    def run(self, *commands):
        """Run commands that must not be stopped, and return what came of the last."""
        for command in commands:
            done = self.attempt(command)
            assert not done.stopped, done.said
        return done

    def program(self, script):
        """Run a script as a compiled program would: the gate sees only a name."""
        return self.attempt(Shell("mytool --go"), lambda: self.shell(script))

    def write(self, name, text):
        return self.attempt(WriteFile(name, text), lambda: write(self.folder, {name: text}))

    def edit(self, name, old, new):
        edited = {name: (self.folder / name).read_text().replace(old, new, 1)}
        return self.attempt(EditFile(name, ((old, new),)), lambda: write(self.folder, edited))

    def is_stopped(self, command):
        """Judge a command as this session's, without running it."""
        decision, end = self.start(command)
        end()
        return decision.stop

    def undo(self, receipt=None, **options):
        with Gate() as gate:
            return gate.undo(receipt, cwd=self.folder, **options)

    def rewind(self, **options):
        chosen = {} if {"to", "since"} & set(options) else {"session": self.session}
        with Gate() as gate:
            return gate.rewind(cwd=self.folder, **chosen | options)

    def diff(self, receipt=None, **options):
        with Gate() as gate:
            return gate.diff(receipt, cwd=self.folder, **options)["changes"]


def pushed_repository(home, files=None):
    """A repository whose one commit is on a remote beside it."""
    folder = repository(home / "shop", files)
    sh(folder, "git clone -q --bare . ../origin.git; git remote add origin ../origin.git")
    sh(folder, "git fetch -q; git branch -u origin/main")
    return folder


def configure(home, text):
    write(home, {".strata/config.toml": text + "\n"})
