"""What code can do, in terms that every language shares."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase

from operator_gate.effects import Effect, Run
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, Write
from operator_gate.effects.outside import Request
from operator_gate.invocation import Follow, Invocation
from operator_gate.values import HOLES, UNKNOWN, Swept, is_known

MAX_TEXT = 100_000  # a longer computed value counts as unknown


class Deeds:
    """Gathers the effects of one piece of code, in order."""

    def __init__(self, follow: Follow, call: Invocation) -> None:
        self.world = call.world
        self.cwd = follow.cwd or call.cwd
        self.env = {"HOME": call.world.home, **call.env, **(follow.env or {})}
        # Most of a language is not modelled, so its code never counts as read-only.
        self.found: list[Effect | Follow] = [Run((follow.language,), follow.file)]
        self._read: set[str] = set()

    def path(self, value: str) -> str:
        return value if value and value[0] in HOLES else os.path.join(self.cwd, value)

    def expand_home(self, value: str) -> str:
        return self.world.home + value[1:] if value[:2] in ("~", "~/") else value

    def change_folder(self, path: str) -> None:
        self.cwd = self.path(path)

    def shell(self, via: str, code: str, cwd: str | None = None) -> None:
        self.found.append(Follow(via, "shell", code, cwd=self.path(cwd) if cwd else self.cwd))

    def run(self, via: str, words: Sequence[str], cwd: str | None = None) -> None:
        if words:
            self.found.append(
                Follow(via, args=tuple(words), cwd=self.path(cwd) if cwd else self.cwd)
            )

    def delete(self, path: str, recursive: bool = False) -> None:
        if path:
            self.found.append(Delete(self.path(path), recursive, isinstance(path, Swept)))

    def read(self, path: str) -> None:
        if is_known(path):
            self._read.add(self.path(path))
            self.found.append(Read(self.path(path)))

    def write(self, path: str, content: str | None = None, append: bool = False) -> None:
        if not is_known(path):
            return
        path = self.path(path)
        if append:
            self.found.append(Write(path, "append", content))
        else:  # writing back what was read is how code edits a file
            edits = path in self._read and content != ""
            self.found.append(Write(path, "edit" if edits else "replace", content))

    def open_to_write(self, path: str) -> None:
        self.write(path, None if self.path(path) in self._read else "")

    def transfer(self, source: str, target: str, *, move: bool, into: bool = True) -> None:
        if not (is_known(source) and is_known(target)):
            return
        source, target = self.path(source), self.path(target)
        if into and self.world.kind(target) == "folder":
            target = os.path.join(target, os.path.basename(source.rstrip("/")))
        self.found.append(Move(source, target) if move else Copy(source, target))

    def make_folder(self, path: str) -> None:
        if is_known(path):
            self.found.append(MakeFolder(self.path(path)))

    def request(self, url: str, method: str = "GET", body: str = "") -> None:
        if "://" in url:
            self.found.append(Request(url, method.upper() if is_known(method) else "POST", body))

    def glob(self, pattern: str) -> list[str]:
        """List a pattern's matches; one with wildcards above its last part is kept as it is."""
        folder, name = os.path.split(self.path(pattern))
        if not is_known(pattern):
            return [UNKNOWN]
        if "**" in pattern:
            return [Swept(os.path.join(folder, UNKNOWN, name))]
        names = None if "*" in folder else self.world.listdir(folder)
        matches = [n for n in names or [] if fnmatchcase(n, name)] or [name]
        return [Swept(os.path.join(folder, match)) for match in matches]
