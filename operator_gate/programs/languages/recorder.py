"""What code can do, in terms that every language shares."""

import os
from collections.abc import Sequence

from operator_gate.effects import Effect, Run
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, Write
from operator_gate.effects.outside import Request
from operator_gate.programs.invocation import Follow, Invocation, Looks, Prints
from operator_gate.values import UNKNOWN, Matched, absolute, is_known
from operator_gate.world.globs import glob
from strata import system

MAX_TEXT = 100_000  # a longer computed value counts as unknown
MAX_WALK = 2_000  # names listed in recursive searches


class Recorder:
    """Gathers the effects of one piece of code, in order."""

    def __init__(self, follow: Follow, call: Invocation) -> None:
        self.world = call.world
        self.cwd = follow.cwd or call.cwd
        self.env = {"HOME": call.world.home, **call.env, **(follow.env or {})}
        # Most of a language is not modelled, so its code never counts as read-only.
        self.found: list[Effect | Follow | Prints | Looks] = [Run((follow.language,), follow.file)]
        self.stdin = UNKNOWN if call.stdin is None else call.stdin
        self._call = call
        self._walked = 0
        self._read: set[str] = set()

    def path(self, value: str) -> str:
        return absolute(value, self.cwd)

    def expand_home(self, value: str) -> str:
        return self.env["HOME"] + value[1:] if value[:2] in ("~", "~/") else value

    def change_folder(self, path: str) -> None:
        self.cwd = self.path(path)

    def shell(self, via: str, code: str, cwd: str | None = None, stdin: str | None = None) -> None:
        self.found.append(Follow(via, "shell", code, cwd=self.path(cwd or self.cwd), stdin=stdin))

    def run(
        self, via: str, words: Sequence[str], cwd: str | None = None, stdin: str | None = None
    ) -> None:
        if words:
            folder = self.path(cwd or self.cwd)
            self.found.append(Follow(via, args=tuple(words), cwd=folder, stdin=stdin))

    def delete(self, path: str, recursive: bool = False) -> None:
        if path:
            self.found.append(Delete(self.path(path), recursive, isinstance(path, Matched)))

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
            target = system.paths.join(target, os.path.basename(source.rstrip("/")))
        self.found.append(Move(source, target) if move else Copy(source, target))

    def make_folder(self, path: str) -> None:
        if is_known(path):
            self.found.append(MakeFolder(self.path(path)))

    def request(
        self, url: str, method: str = "GET", body: str = "", uploads: Sequence[str] = ()
    ) -> None:
        if "://" in url:
            verb = method.upper() if is_known(method) else "POST"
            self.found.append(Request(url, verb, body, tuple(uploads)))

    def sql(self, text: str, database: str = "") -> None:
        from operator_gate.programs.sql import read_sql

        if text != UNKNOWN:
            self.found.extend(read_sql(text, database, self._call))

    def walk(self, top: str) -> list[tuple[str, list[str], list[str]]]:
        """List each folder with its folders and files; what lies past the limit is unknown."""
        found: list[tuple[str, list[str], list[str]]] = []
        pending = [top]
        for folder in pending:
            names = self.world.listdir(self.path(folder)) if is_known(folder) else None
            self._walked += 1 + len(names or [])
            if names is None or self._walked > MAX_WALK:
                return [*found, (UNKNOWN, [UNKNOWN], [UNKNOWN])]
            paths = {name: system.paths.join(self.path(folder), name) for name in names}
            inner = [name for name, path in paths.items() if self.world.kind(path) == "folder"]
            found.append((folder, inner, [name for name in names if name not in inner]))
            pending += [
                system.paths.join(folder, n) for n in inner if not self.world.is_link(paths[n])
            ]
        return found

    def glob(self, pattern: str, *, hidden: bool = True) -> list[str]:
        """List a pattern's matches, or else the pattern itself."""
        if not is_known(pattern):
            return [UNKNOWN]
        path = self.path(pattern)
        # Libraries know only `*`, `?` and `[...]`, and take the shell's other marks as they stand.
        plain = path.translate({ord(mark): f"[{mark}]" for mark in "(|)"})
        found = glob(plain, path, self.cwd, self.world, ("dotglob",) if hidden else ())
        return [Matched(match) for match in found]
