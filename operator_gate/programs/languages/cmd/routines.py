"""The ways through a batch file: its labels, its jumps and its calls."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.cmd import syntax
from operator_gate.programs.languages.cmd.syntax import Node
from operator_gate.programs.languages.cmd.variables import Variables
from operator_gate.values import UNKNOWN

_MAX_CALLS = 16  # one inside another
_MAX_VISITS = 12  # to one label, after which one more stands for the rest


class _Fork(NamedTuple):
    label: str
    exported: dict[str, str]
    cwd: str
    args: Sequence[str]

    def unknown_where_changed(self, earlier: "_Fork") -> "_Fork":
        """Return a state that stands for every later time that the script comes here."""
        values = self.exported.items()
        return self._replace(
            exported={
                name: v if earlier.exported.get(name) == v else UNKNOWN for name, v in values
            },
            cwd=self.cwd if self.cwd == earlier.cwd else UNKNOWN,
            args=[
                arg if arg in earlier.args[at : at + 1] else UNKNOWN
                for at, arg in enumerate(self.args)
            ],
        )


class _Running(NamedTuple):
    file: str
    start: _Fork
    is_last: bool  # it stands for all the deeper calls of the same routine


class Jump(Exception):
    def __init__(self, label: str) -> None:
        self.label = label  # "eof" ends the script or the subroutine


class Routines(Variables, ABC):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self._lines: list[str] = []
        self._running: list[_Running] = []
        self._forks: list[_Fork] = []  # jumps that may have been taken

    @abstractmethod
    def execute(self, node: Node) -> None:
        """Follow one statement."""

    def run_batch(self, path: str, args: Sequence[str]) -> None:
        self.run_file(path, "cmd", lambda code: self.run_script(code, (path, *args)))

    def run_script(self, code: str, args: Sequence[str]) -> None:
        outer, self._lines = self._lines, list(syntax.statements(code))
        try:
            self.call_label("", args)
        finally:
            self._lines = outer

    def call_label(self, label: str, args: Sequence[str]) -> None:
        """Call a batch file or one of its subroutines."""
        start, running = _Fork(label, dict(self.exported), self.cwd, args), self._running
        earlier = [one for one in running if (one.file, one.start.label) == (self.file, label)]
        if any(one.is_last for one in earlier):
            return
        if len(running) >= _MAX_CALLS:
            self.unreadable("runs batch files that call each other too deeply to follow")
            return
        if is_last := not self.may_call_again(len(earlier), len(running)):
            start = start.unknown_where_changed(earlier[-1].start)
        outer = self.args, self._forks
        self._running, self._forks = [*running, _Running(self.file, start, is_last)], [start]
        try:
            self._run_forks()
        finally:
            (self.args, self._forks), self._running = outer, running

    def _run_forks(self) -> None:
        """Follow each way through the script. A label is gone to only once with the same state."""
        visits: dict[str, list[_Fork]] = {}
        for fork in self._forks:
            seen = visits.setdefault(fork.label, [])
            if fork not in seen and len(seen) <= _MAX_VISITS:
                start = fork.unknown_where_changed(seen[0]) if len(seen) == _MAX_VISITS else fork
                seen.append(fork)
                self.exported, self.cwd, self.args = dict(start.exported), start.cwd, start.args
                self._run_lines(fork.label)

    def _run_lines(self, label: str) -> None:
        labels = [line.lower().split()[:1] for line in self._lines]
        if label and [f":{label}"] not in labels:
            return
        try:
            for line in self._lines[labels.index([f":{label}"]) if label else 0 :]:
                self.source = line.strip()
                self.execute(syntax.Parser(self.expanded(line)).lines())
        except Jump as jump:
            self.fork(jump.label)

    def fork(self, label: str) -> None:
        """Note that the script may go on from a label, as things stand now."""
        self._forks.append(_Fork(label, self.exported, self.cwd, self.args))
