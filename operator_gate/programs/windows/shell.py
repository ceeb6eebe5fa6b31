"""What PowerShell and cmd both keep and do: a folder, an environment, and running programs.

Each effect is reported at once, so that the next statement sees the files as this one left them.
"""

import os
import re
from collections.abc import Callable, Sequence

from operator_gate.effects import Effect, Run
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, Write
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.windows.wildcards import is_pattern, whole_path
from operator_gate.values import UNKNOWN, Matched, is_known
from operator_gate.world.drives import for_script, windows_variables
from operator_gate.world.paths import child, name_of
from strata.errors import StrataError

MAX_TEXT = 100_000  # a longer computed value counts as unknown
LOOP_STEPS = 150_000  # after which each loop is followed only once more
MAX_STEPS = 300_000
_CHEAP_DEPTH, _CHEAP_STEPS = 10, 5_000
_DEVICES = r"(?i)(?:.*[\\/])?(?:nul|con|prn|aux|com\d|lpt\d):?"
_DISK = r"(?i)\\\\\.\\(?:PhysicalDrive\d+|[a-z]:)"
_WITH_BACKSLASHES = (
    r"((?:[\w-]+=)?@?)"  # as in `--out=PATH`, or curl's `file=@PATH`
    r"((?:(?:[A-Za-z]:|\.\.?|~)\\|(?:[A-Z]:)?/.*\\)[^\n\"'|;&]*|[^\s/\"'|;&=\\]+\\[^\s/\"'|;&]*)"
)
_LAUNCHER = r"(?i)\.(?:cmd|bat|ps1|com)$"


class TooLong(StrataError):
    def __init__(self) -> None:
        super().__init__("limit", "the script is too long to follow. Split it into simpler calls.")


class WindowsShell:
    def __init__(self, follow: Follow, call: Invocation) -> None:
        assert call.perform
        self.call, self.world, self._perform = call, call.world, call.perform
        self.cwd = self.world.resolve(call.cwd)
        self.folders: list[str] = []  # pushd's stack
        self.env = {name.upper(): value for name, value in call.env.items()}
        self.exported: dict[str, str] = {}  # what this shell has set
        self.file = follow.file  # the script that is being read, if any
        self.source = ""  # the statement, as written
        self.steps = 0
        self.has_run_unknown = any(
            isinstance(step.effect, Run) and not step.effect.read_only for step in call.earlier[:-1]
        )  # a program ran that may have made any file
        self._defaults = windows_variables(self.world.home, self.world.environment.variables)
        self._read: set[str] = set()
        self._reported: set[object] = set()

    def count_step(self, size: int = 1) -> None:
        self.steps += size
        if self.steps > MAX_STEPS:
            raise TooLong

    def may_call_again(self, running: int, depth: int) -> bool:
        """Say whether to follow exactly a routine that is already `running` so many times.

        If not, it is followed once more, with whatever changes from call to call taken as unknown.
        One that calls itself in several places multiplies the work, so the steps count too.
        """
        is_cheap = depth < _CHEAP_DEPTH and self.steps < _CHEAP_STEPS
        return running < 2 or is_cheap

    def environment(self, name: str) -> str | None:
        name = name.upper()
        return self.exported.get(name, self.env.get(name, self._defaults.get(name)))

    def report(self, *effects: Effect | Follow) -> None:
        self._perform(effects, self.source, False)

    def report_once(self, run: Run) -> None:
        """For a command of the shell's own, which a loop may run thousands of times."""
        key = (self.source, run.argv[0], run.read_only or run.argv)
        if key not in self._reported:
            self._reported.add(key)
            self.report(run)

    def unreadable(self, what: str) -> None:
        self.report(Act("run-unreadable", what))

    def path(self, text: str) -> str:
        return whole_path(text, self.cwd, self.world)

    def exists(self, path: str) -> bool | None:
        kind = None if is_pattern(path) else self.world.kind(path)
        if kind == "absent" and (self.has_run_unknown or not self.world.has_drive(path)):
            return None
        return kind and kind != "absent"

    def change_folder(self, path: str) -> bool:
        """A shell that cannot go there stays where it is, and carries on."""
        if self.exists(path) is False or self.world.kind(path) == "file":
            return False
        self.cwd = self.world.resolve(path)
        return True

    def run(
        self, argv: Sequence[str], stdin: str | None = None, *, heard: bool = False
    ) -> tuple[bool | None, str]:
        """Run a program that is not part of the shell. Return its success and its output."""
        name, *args = argv
        if "\\" in name or "/" in name:
            name = self.path(name)
        if self.world.kind(self.path(name)) != "file":
            name = re.sub(_LAUNCHER, "", name)  # npm.cmd is npm
        words = (name, *map(self._as_argument, args))
        before = len(self.call.earlier)
        follow = Follow("", args=words, cwd=self.cwd, env=self.exported, stdin=stdin)
        result = self._perform([follow], self.source, heard)
        runs = (step.effect for step in self.call.earlier[before:])
        self.has_run_unknown |= any(isinstance(run, Run) and not run.read_only for run in runs)
        return result

    def _as_argument(self, word: str) -> str:
        """The readers of other programs know only one slash."""
        if "\\" not in word or not (found := re.fullmatch(_WITH_BACKSLASHES, word)):
            return word
        option, path = found.groups()
        path = for_script(self.path(path)) if path[1:2] == ":" else path.replace("\\", "/")
        return type(word)(option + path)

    def read(self, path: str) -> str:
        """Report that a file is read, and return its text."""
        if not is_known(path):
            return UNKNOWN
        self._read.add(path)
        self.report(Read(path))
        text = self.world.read_text(path)
        return UNKNOWN if text is None or len(text) > MAX_TEXT else text

    def write(self, text: str, content: str | None = None, *, append: bool = False) -> None:
        if re.fullmatch(_DISK, text):
            self.report(Act("machine", f"writes straight to the device {text}", text))
        elif text and is_known(text) and not re.fullmatch(_DEVICES, text):
            path = self.path(text)
            if content == "" and isinstance(path, Matched) and not append:
                self.delete(path)  # emptying what a search found loses as much
            # Writing back what was read is how a script edits a file.
            edits = path in self._read and content != ""
            self.report(
                Write(path, "append" if append else "edit" if edits else "replace", content)
            )

    def delete(self, path: str, *, recursive: bool = False, kept: bool = False) -> None:
        self.count_step()
        if path:
            self.report(Delete(path, recursive, isinstance(path, Matched), kept=kept))

    def make_folder(self, path: str, *, filled: bool = False) -> None:
        if is_known(path):
            self.report(MakeFolder(path, filled))

    def landing(self, source: str, target: str) -> str:
        """Return the new path of what is sent to `target`, which may be a folder to go into."""
        is_folder = self.world.kind(target) == "folder" or is_pattern(source)
        return child(target, name_of(source)) if is_folder else target

    def transfer(self, source: str, target: str, *, move: bool, replaces: bool = True) -> None:
        self.count_step()
        if replaces or self.world.kind(target) in ("absent", None) or source == target:
            node = self.world.overlay.at(target)
            if move and node.origin not in (None, target) and self.world.kind(target) == "file":
                # Files were meant for a folder that is not there, so each replaces the last.
                self.delete(Matched(target))
            self.report(Move(source, target) if move else Copy(source, target))

    def run_file(self, path: str, language: str, follow: Callable[[str], None]) -> bool:
        """Have `follow` go through a script's text, and say whether it could be read at all."""
        self.report(Run((language,), path, cwd=self.cwd))
        code, shown = self.world.read_text(path), self.world.show(path)
        if code is None:
            self.report(Act("run-unreadable", f"runs {shown}, which cannot be read as text", path))
            return False
        outer, self.file = self.file, path
        try:
            if outer:
                follow(code)
            else:
                self.run_outermost(lambda: follow(code))
        finally:
            self.file = outer
        return True

    def run_outermost(self, follow: Callable[[], None]) -> None:
        """Flag a file that is too long to follow: unlike a command, the agent cannot split it."""
        steps = self.steps
        try:
            follow()
        except TooLong:
            if not self.file:
                raise
            self.steps = steps + (self.steps - steps) // 10
            self.unreadable(f"runs {self.world.show(self.file)}, which is too long to follow")

    def script(self, word: str, endings: Sequence[str]) -> str | None:
        """Return the script that a command's name leads to, with or without its ending."""
        path = self.path(word)
        has_ending = os.path.splitext(path)[1].lower() in endings
        paths = [path] if has_ending else [path + ending for ending in endings]
        return next((each for each in paths if self.world.kind(each) == "file"), None)
