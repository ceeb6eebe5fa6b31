"""A throwaway home with one project, where the real programs run as their own processes."""

import json
import os
import shlex
import shutil
import site
import subprocess
import sys
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from operator_gate import Gate
from strata.errors import StrataError
from strata.record import Json

COMMITTED = {
    ".gitignore": "dist/\n__pycache__/\n",
    "README.md": "# Shop\n",
    "cart.py": "from tax import RATE\n\n\ndef total(price):\n    return price + price * RATE\n",
    "tax.py": "RATE = 0.2\n",
    "test_cart.py": "import unittest\n\nfrom cart import total\n\n\n"
    "class Cart(unittest.TestCase):\n"
    "    def test_total(self):\n"
    "        self.assertEqual(total(100), 120)\n",
    "scripts/clean.py": 'import shutil\n\nfor output in ("dist", "notes"):\n'
    "    shutil.rmtree(output, ignore_errors=True)\n",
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
_INHERITED = (
    "PATH", "PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH", "SYSTEMROOT",
    "PATHEXT", "COMSPEC", "TMPDIR", "TEMP",
)  # fmt: skip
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
            "USERPROFILE": str(home),
            "GIT_CONFIG_NOSYSTEM": "1",
            "PYTHONUSERBASE": site.getuserbase(),  # where `pip install --user` put Strata
            "PYTHONUTF8": "1",
        }

    def build(self) -> None:
        if not shutil.which("git"):
            raise StrataError("needs_git", "The demo makes a repository. Install git, then retry.")
        for name, text in (COMMITTED | BUILT | UNSAVED).items():
            self.write(name, text)
        author = ("-c", "user.name=Demo", "-c", "user.email=demo@example.com")
        for words in (["init"], ["add", *COMMITTED], [*author, "commit", "-m", "Start"]):
            if (done := self.run(["git", *words])).returncode:
                raise StrataError("demo_failed", f"git failed. Fix it, then retry: {done.stderr}")

    def write(self, name: str, text: str) -> None:
        (self.project / name).parent.mkdir(parents=True, exist_ok=True)
        (self.project / name).write_bytes(text.encode())

    def holds(self, files: Mapping[str, str]) -> bool:
        paths = {self.project / name: text.encode() for name, text in files.items()}
        return all(path.is_file() and path.read_bytes() == text for path, text in paths.items())

    def run(self, argv: Sequence[str], sent: str = "") -> Finished:
        return subprocess.run(
            argv,
            input=sent,
            cwd=self.project,
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )

    def ask_hook(self, command: str) -> Finished:
        """Put a shell call to the hook, as Claude Code does before it runs one."""
        return self._hook("pre-tool", self._call("Bash", {"command": command}, "tidying"))

    def agent_runs_python(self, *args: str, session: str) -> Finished:
        """Really run Python, between the two hooks. Return what the first said if it is a stop."""
        command = shlex.join([Path(sys.executable).as_posix(), *args])
        call = self._call("Bash", {"command": command}, session)
        return self._between_hooks(call, lambda: self.run([sys.executable, *args]))

    def agent_writes(self, name: str, text: str, *, session: str) -> Finished:
        def write() -> Finished:
            self.write(name, text)
            return Finished([], 0, "", "")

        fields = {"file_path": str(self.project / name), "content": text}
        return self._between_hooks(self._call("Write", fields, session), write)

    def _call(self, tool: str, fields: Json, session: str) -> Json:
        return {
            "hook_event_name": "PreToolUse",
            "session_id": session,
            "cwd": str(self.project),
            "tool_name": tool,
            "tool_input": fields,
            "tool_use_id": uuid.uuid4().hex,
        }

    def _between_hooks(self, call: Json, work: Callable[[], Finished]) -> Finished:
        if (asked := self._hook("pre-tool", call)).returncode:
            return asked
        done = work()
        printed = done.stdout + done.stderr
        ending: Json = {"hook_event_name": "PostToolUse", "tool_response": {"stdout": printed}}
        if done.returncode:
            error = f"Exit code {done.returncode}\n{printed}"
            ending = {"hook_event_name": "PostToolUseFailure", "error": error}
        self._hook("post-tool", call | ending)
        return done

    def _hook(self, event: str, payload: Json) -> Finished:
        return self.run([*_program("strata-hook"), "claude", event], json.dumps(payload))

    def allow(self, receipt: str) -> str:
        """Do what `strata allow` does once the owner has confirmed. Return the permit's id."""
        with Gate(self.store) as gate:
            return str(gate.allow(receipt).get("permit"))

    def strata(self, *words: str) -> Json:
        """Run a command, and return its JSON."""
        done = self.run([*_program("strata"), *words, "--json"])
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
