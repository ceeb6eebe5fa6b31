"""What one session has been given so far. It holds ids only, and losing it costs a repeat."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from blake3 import blake3

from strata import system
from strata.ledger.lock import take
from strata.replacing import replace_file

_KEPT_SECONDS = 30 * 24 * 3600
_LOCK_SECONDS = 0.3


class Seen:
    def __init__(self, store: str, host: str, session: str | None, subagent: str = "") -> None:
        self._store = store
        name = blake3(ascii((host, session, subagent) if subagent else (host, session)).encode())
        self._path = f"{store}/sessions/{name.hexdigest(12)}.json"
        self.given, self.held = self._read()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Read afresh, and save on exit. The hooks of calls made side by side take turns here."""
        with ExitStack() as stack:
            with suppress(OSError):  # on a read-only store, a repeat is better than no recall
                with suppress(FileExistsError):
                    os.mkdir(os.path.dirname(self._path), 0o700)
                lock = system.open_file(f"{self._store}/sessions/lock", os.O_RDWR | os.O_CREAT)
                stack.callback(os.close, lock)
                take(lock, time.monotonic() + _LOCK_SECONDS)
            self.given, self.held = self._read()
            before = json.dumps([self.given, self.held])
            yield
            after = json.dumps([self.given, self.held])
            if after != before and os.path.isdir(self._store):
                with suppress(OSError):
                    replace_file(self._path, after.encode())

    def clear_old(self) -> None:
        with suppress(OSError):  # there are none, or another session is clearing them
            for file in list(os.scandir(os.path.dirname(self._path))):
                if file.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    system.remove(file.path)

    def _read(self) -> tuple[list[str], list[str]]:
        try:
            with open(self._path, "rb") as file:
                given, held = ([*map(str, each)] for each in json.load(file))
        except (OSError, ValueError, TypeError):
            return [], []
        return given, held
