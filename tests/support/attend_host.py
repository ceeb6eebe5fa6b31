"""Run a real host interactively in a pseudo-terminal, and play the owner at its prompt.

    python -m tests.support.attend_host claude --bin PATH --home DIR --project DIR \
        --shell CMD --shell CMD --on 'Do you want to proceed' 1 -- --permission-mode default

It is isolated as `drive_host` is, and as there, the commands really run. Prints one JSON object,
with all that was drawn on the screen, and which of the awaited texts appeared.
"""

import argparse
import contextlib
import json
import os
import pty
import re
import select
import signal
import tempfile
import termios
import time
from pathlib import Path

from tests.support.drive_host import build_calls, enter_namespace, overlay_settings
from tests.support.fake_model import FakeModel, serve
from tests.support.host_commands import REAL_HOSTS, Run

PROMPT = "Do the task."
ESCAPE = "\x1b"
_STARTS = {"claude": [PROMPT], "copilot": ["-i", PROMPT], "gemini": ["-i", PROMPT]}
_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][A-Z0-9]|.)")


def squeezed(text):
    """Hosts draw spaces by moving the cursor, and wrap lines inside borders."""
    return re.sub(r"[\s│┃]+", "", _ESCAPES.sub("", text))


class Terminal:
    def __init__(self, argv, env, cwd):
        self.drawn = b""
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            termios.tcsetwinsize(0, (60, 120))
            os.chdir(cwd)
            os.execve(argv[0], argv, env)

    def screen(self):
        return self.drawn.decode(errors="replace")

    def wait(self, is_done, seconds):
        """Read until `is_done()`, the time is up or the host has ended. Say whether it is done."""
        until = time.monotonic() + seconds
        while not is_done() and time.monotonic() < until:
            if select.select([self.fd], [], [], 0.2)[0]:
                try:
                    self.drawn += os.read(self.fd, 1 << 16)
                except OSError:
                    break
        return is_done()

    def type(self, keys):
        self.wait(lambda: False, 1.5)  # a prompt ignores keys that come at once
        with contextlib.suppress(OSError):
            os.write(self.fd, keys.encode())

    def close(self):
        """Leave as the owner would, so that the session's last hooks run."""
        self.type("/exit")
        self.type("\r")
        self.wait(lambda: False, 15)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)


def skip_first_run(host, home, project, key):
    """Answer beforehand what a host asks a new user."""
    name, answers = {
        "claude": (".claude.json", {
            "hasCompletedOnboarding": True,
            "bypassPermissionsModeAccepted": True,
            "customApiKeyResponses": {"approved": [key[-20:]]},
            "projects": {str(project): {"hasTrustDialogAccepted": True}},
        }),
        "copilot": (".copilot/config.json", {"trustedFolders": [str(project)]}),
    }.get(host, ("", {}))  # fmt: skip
    if name:
        file = home / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(
            json.dumps((json.loads(file.read_text()) if file.exists() else {}) | answers)
        )


def parse_args():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", choices=_STARTS)
    for name in ("--bin", "--home", "--project"):
        parser.add_argument(name, type=Path, required=True)
    parser.add_argument("--shell", action="append", default=[], metavar="CMD")
    parser.add_argument("--on", action="append", default=[], nargs=2, metavar=("TEXT", "KEYS"))
    parser.add_argument("--timeout", type=float, default=120)
    parser.add_argument("host_args", nargs="*")
    return parser.parse_intermixed_args()


def main():
    args = parse_args()
    enter_namespace()
    calls = build_calls(args.host, [("--shell", [command]) for command in args.shell])
    server = serve(FakeModel(calls))
    run = Run(f"http://127.0.0.1:{server.server_port}", PROMPT, "default", calls, False)
    _, env, settings = REAL_HOSTS[args.host].start(run)
    skip_first_run(args.host, args.home, args.project, env.get("ANTHROPIC_API_KEY", ""))
    with tempfile.TemporaryDirectory(prefix="attend-host-") as scratch:
        for number, (name, additions) in enumerate(settings.items()):
            overlay_settings(args.home / name, additions, Path(scratch, f"{number}.json"))
        env |= {"HOME": str(args.home), "PATH": os.environ["PATH"], "TMPDIR": scratch}
        env |= {"SHELL": "/bin/bash", "LANG": "C.UTF-8", "TERM": "xterm-256color"}
        argv = [str(args.bin), *_STARTS[args.host], *args.host_args]
        terminal, seen = Terminal(argv, env, args.project), []

        def is_over():
            return calls[-1].result is not None

        for text, keys in args.on:

            def is_shown(text=text):
                return squeezed(text) in squeezed(terminal.screen())

            terminal.wait(lambda: is_shown() or is_over(), args.timeout)
            if is_shown():
                seen.append(text)
                terminal.type(keys)
        is_refused = seen and args.on[-1][1] == ESCAPE  # then the model is not called again
        terminal.wait(is_over, 3 if is_refused else args.timeout)
        terminal.close()
    server.shutdown()
    results = [call.result for call in calls]
    print(json.dumps({"seen": seen, "results": results, "screen": terminal.screen()}))


if __name__ == "__main__":
    main()
