"""What one session has been given so far. It holds ids only, and losing it costs a repeat."""

import json
import os
import time

from blake3 import blake3

from strata.files import replace_file

_KEPT_SECONDS = 30 * 24 * 3600


class Seen:
    def __init__(self, store: str, host: str, session: str | None, subagent: str = "") -> None:
        self._store = store
        name = blake3(
            ascii((host, session, subagent) if subagent else (host, session)).encode()
        ).hexdigest(12)
        self._path = f"{store}/sessions/{name}.json"
        try:
            with open(self._path, "rb") as file:
                given, held = ([*map(str, each)] for each in json.load(file))
        except (OSError, ValueError, TypeError):
            given, held = [], []
        self.given: list[str] = given
        self.held: list[str] = held

    def save(self) -> None:
        if not os.path.isdir(self._store):
            return
        data = json.dumps([self.given, self.held]).encode()
        try:
            replace_file(self._path, data)
        except OSError:
            pass  # on a read-only store, a repeat is better than no recall

    def clear_old(self) -> None:
        try:
            for file in list(os.scandir(os.path.dirname(self._path))):
                if file.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    os.unlink(file.path)
        except OSError:
            pass  # there are none, or another session is clearing them
