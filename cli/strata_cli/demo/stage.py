"""A throwaway home with one project, where the real programs run as their own processes."""

import json
import os
import pty
import shutil
import site
import subprocess
import sys
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from strata.errors import StrataError
from strata.record import Json

COMMITTED = {
    ".gitignore": "dist/\n",
    "src/cart.py": "def total(prices):\n    return sum(prices)\n",
    "scripts/clean.sh": '#!/bin/sh\nOUTPUT="dist notes"\nrm -rf $OUTPUT\n',
}
BUILT = {"dist/shop.js": "// built\n"}
UNSAVED = {
    "notes/launch-plan.md": "# Launch\nThree weeks of thinking, and no other copy.\n",
    "notes/pricing.csv": "plan,price\nteam,12\n",
}

_MODULES = {
    "strata": "strata_cli.main",
    "strata-hook": "strata_hooks.main",
    "strata-verify": "strata_cli.verify",
}
# Nothing else is passed on, so no setting of the user's can point the demo at their own files.
_INHERITED = ("PATH", "PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH")
_TIMEOUT_SECONDS = 120

Finished = subprocess.CompletedProcess[str]


class Stage:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.project = home / "shop"
        self.store = home / ".strata"
        self._environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._environment |= {
            "HOME": str(home),
            "GIT_CONFIG_NOSYSTEM": "1",
            "PYTHONUSERBASE": site.getuserbase(),  # where `pip install --user` put Strata
            "PYTHONUTF8": "1",
        }

    def build(self) -> None:
        if not shutil.which("git"):
            raise StrataError("needs_git", "The demo makes a repository. Install git, then retry.")
        for name, text in (COMMITTED | BUILT | UNSAVED).items():
            (self.project / name).parent.mkdir(parents=True, exist_ok=True)
            (self.project / name).write_text(text)
        author = ("-c", "user.name=Demo", "-c", "user.email=demo@example.com")
        for words in (["init"], ["add", *COMMITTED], [*author, "commit", "-m", "Start"]):
            if (done := self.run(["git", *words])).returncode:
                raise StrataError("demo_failed", f"git failed. Mend it, then retry: {done.stderr}")

    def run(self, argv: Sequence[str], sent: str | None = "", stdin: int | None = None) -> Finished:
        return subprocess.run(
            argv,
            input=sent,
            stdin=stdin,
            cwd=self.project,
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )

    def ask_hook(self, command: str, session: str = "first-agent") -> Finished:
        """Put a shell call to the hook, as Claude Code does before it runs one."""
        payload = {
            "hook_event_name": "PreToolUse",
            "session_id": session,
            "cwd": str(self.project),
            "tool_name": "Bash",
            "tool_input": {"command": command},
            "tool_use_id": uuid.uuid4().hex,
        }
        return self.run([*_program("strata-hook"), "claude", "pre-tool"], json.dumps(payload))

    def strata(self, *words: str, typed: str = "") -> Json:
        """Run a command at a terminal of its own, and return its JSON."""
        keyboard, terminal = pty.openpty()
        try:
            os.write(keyboard, typed.encode())
            done = self.run([*_program("strata"), *words, "--json"], sent=None, stdin=terminal)
        finally:
            os.close(keyboard)
            os.close(terminal)
        if done.returncode:
            raise _failure(f"strata {words[0]}", done)
        return dict(json.loads(done.stdout))

    def verify(self, store: Path) -> Json:
        done = self.run([*_program("strata-verify"), str(store), "--json"])
        if not done.stdout:
            raise _failure("strata-verify", done)
        return dict(json.loads(done.stdout))


@contextmanager
def throwaway_stage() -> Iterator[Stage]:
    with TemporaryDirectory(prefix="strata-demo-") as folder:
        stage = Stage(Path(folder).resolve())
        stage.build()
        yield stage


def _program(name: str) -> list[str]:
    """Start this installation's program, whatever is on PATH."""
    return [sys.executable, "-P", "-c", f"from {_MODULES[name]} import main; main()"]


def _failure(program: str, done: Finished) -> StrataError:
    said = (done.stdout or done.stderr).strip()
    return StrataError(
        "demo_failed", f"`{program}` failed in the demo. Run `strata doctor`. {said}"
    )
