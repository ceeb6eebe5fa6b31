"""The folder that the client works in. Editors start us at home, and name theirs as a root."""

import os
import threading
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

from strata import system
from strata.record import Json
from strata.system import paths
from strata_hooks.payload import objects, part, text

_SECONDS_TO_LIST = 5


def folder_among(listed: Json) -> str | None:
    """Choose from a `roots/list` result. None stands for the folder that we were started in."""
    named = (_folder(text(root, "uri")) for root in objects(listed.get("roots")))
    folders = [paths.realpath(folder) for folder in named if os.path.isdir(folder)]
    try:
        here = paths.realpath(".")
    except OSError:
        here = ""  # it has been deleted
    if any(f"{here}/".startswith(f"{folder.rstrip('/')}/") for folder in folders):
        return None
    return folders[0] if folders else None


def _folder(uri: str) -> str:
    try:
        parts = urlsplit(uri)
    except ValueError:
        return ""
    if parts.scheme != "file" or parts.netloc not in ("", "localhost"):
        return ""
    path = unquote(parts.path, errors="surrogateescape")
    return path.removeprefix("/") if system.IS_WINDOWS else path


class AskedRoots:
    """The roots of a client from before 2026-07-28, which we ask for with a request of our own."""

    def __init__(self, send: Callable[[Json], None]) -> None:
        self._send = send
        self._times_asked = 0
        self._listed: Json = {}
        self._is_settled = threading.Event()

    def ask(self) -> None:
        self._times_asked += 1
        self._is_settled.clear()
        self._send({"jsonrpc": "2.0", "id": f"roots-{self._times_asked}", "method": "roots/list"})

    def ask_once(self) -> None:
        if not self._times_asked:
            self.ask()

    def take(self, response: Json) -> None:
        if response.get("id") == f"roots-{self._times_asked}":
            self._listed = part(response, "result")
            self._is_settled.set()

    def stop_waiting(self) -> None:
        self._is_settled.set()

    def folder(self) -> str | None:
        """Wait for an answer that is on its way. If none comes, later calls do not wait again."""
        if not self._is_settled.wait(_SECONDS_TO_LIST):
            self.stop_waiting()
        return folder_among(self._listed)
