"""Keep a warm gate running for as long as this process lives."""

import os
import sys
import threading
from typing import IO

START_ANOTHER = 75  # the exit status of a server that was used up, or whose code was replaced

_FIRST_PAUSE = 0.05  # seconds, in which the MCP client gets its first answers
_LONGEST_PAUSE = 60


class Keeper:
    def __init__(self, store: str) -> None:
        self._store = store
        self._started = threading.Lock()  # taken for good by the thread that starts it
        self._closing = threading.Event()
        self._lifeline: IO[bytes] | None = None

    def start(self) -> None:
        """Start the warm gate, unless it has been started or there is no store yet."""
        if os.path.isdir(self._store) and self._started.acquire(blocking=False):
            threading.Thread(target=self._keep, daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        if self._lifeline:
            self._lifeline.close()

    def _keep(self) -> None:
        pause = _FIRST_PAUSE
        while not self._closing.wait(pause):
            status = self._run_server()
            if status >= 0 and status != START_ANOTHER:
                return
            # One that something keeps killing is not worth the time that it takes to start.
            pause = min(2 * pause, _LONGEST_PAUSE) if status < 0 else _FIRST_PAUSE

    def _run_server(self) -> int:
        """The server ends when its input does, which also happens if this process is killed."""
        import subprocess

        python = [sys.executable, "-EP", "-X", f"utf8={sys.flags.utf8_mode}"]
        argv = [*python, "-m", "strata_hooks.warm.server", self._store]
        silent = subprocess.DEVNULL
        try:
            # In a session of its own, it goes on serving other hosts while this one is suspended.
            server = subprocess.Popen(
                argv, stdin=subprocess.PIPE, stdout=silent, stderr=silent, start_new_session=True
            )
        except OSError:
            return 1
        assert server.stdin
        with server.stdin as self._lifeline:
            return server.wait()
