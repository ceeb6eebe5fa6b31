"""Keep a warm gate running for as long as this process lives."""

import os
import sys
import threading
from typing import IO

from strata import system

START_ANOTHER = 75  # the exit status of a server that was used up, or whose code was replaced

# On Windows a server is one worker, and a call's second event comes before a new one has started.
_SERVERS = 2 if system.IS_WINDOWS else 1
_FIRST_PAUSE = 0.05  # seconds, in which the MCP client gets its first answers
_LONGEST_PAUSE = 60


class Keeper:
    def __init__(self, store: str) -> None:
        self._store = store
        self._is_started = False
        self._closing = threading.Event()
        self._lifelines: set[IO[bytes]] = set()

    def start(self) -> None:
        """Start the warm gate, unless it has been started or there is no store yet."""
        if not self._is_started and os.path.isdir(self._store):
            self._is_started = True
            for _ in range(_SERVERS):
                threading.Thread(target=self._keep, daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        for lifeline in list(self._lifelines):
            lifeline.close()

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

        argv = [sys.executable, "-EP", "-m", "strata_hooks.warm.server", self._store]
        silent = subprocess.DEVNULL
        try:
            # In a session of its own, it goes on serving other hosts while this one is suspended.
            server = subprocess.Popen(
                argv, stdin=subprocess.PIPE, stdout=silent, stderr=silent, start_new_session=True
            )
        except OSError:
            return 1
        assert server.stdin
        self._lifelines.add(server.stdin)
        with server.stdin:
            status = server.wait()
        self._lifelines.discard(server.stdin)
        return status
