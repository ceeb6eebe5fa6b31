"""Follow cmd's statements: conditions, loops, labels and calls."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, cast

from operator_gate.effects import Run
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.cmd import builtins, loops, syntax
from operator_gate.programs.languages.cmd.syntax import Node
from operator_gate.programs.languages.cmd.variables import Variables
from operator_gate.programs.windows.shell import LOOP_STEPS
from operator_gate.programs.windows.switches import Switches, split_words
from operator_gate.programs.windows.wildcards import is_pattern, matches
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, Matched, is_known, joined
from operator_gate.world.drives import drive_of
from operator_gate.world.paths import name_of

_MAX_CALLS = 16  # one inside another
_MAX_VISITS = 12  # to one label, after which one more stands for the rest
_START_OPTIONS = r'(?i)^(?:(?:/d\s+(?:"[^"]*"|\S+)|/\w+)\s+)*(?:"[^"]*"\s*)?(?:/\w+\s+)*'
_NAME = re.compile(
    r'"([^"]*)"?|(cd|rd|rmdir|del|dir|md)(?=[/\\]|\.\.)|(echo)[.(:]|(\S+)', re.IGNORECASE
)
_WITHOUT_EFFECT = (
    *("", "cls", "color", "title", "pause", "ver", "vol", "chcp", "setlocal", "endlocal"),
    *("prompt", "break", "date", "time", "where", "findstr", "tasklist", "timeout", "choice"),
)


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


class _Jump(Exception):
    def __init__(self, label: str) -> None:
        self.label = label  # "eof" ends the script or the subroutine


class Interpreter(Variables):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self._lines: list[str] = []
        self._running: list[_Running] = []
        self._forks: list[_Fork] = []  # jumps that may have been taken
        self.printed: list[str] | None = [] if call.heard else None
        self._stdin = call.stdin
        self._has_failed = False  # the last command surely did

    def run_script(self, code: str, args: Sequence[str]) -> None:
        outer, self._lines = self._lines, list(syntax.statements(code))
        self._run_from("", args)
        self._lines = outer

    def _run_from(self, label: str, args: Sequence[str]) -> None:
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
        self._run_forks()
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
                self._execute(syntax.Parser(self.expanded(line)).lines())
        except _Jump as jump:
            self._forks.append(_Fork(jump.label, self.exported, self.cwd, self.args))

    def _execute(self, node: Node) -> None:
        self.count_step()
        match node:
            case syntax.Simple(line):
                self._simple(self.filled_late(line))
            case syntax.Redirected():
                self._redirected(node)
            case syntax.Sequence():
                self._sequence(node)
            case syntax.If():
                self._if(node)
            case syntax.For():
                self._for(node)

    def _output_of(self, work: Callable[[], None]) -> str:
        outer, self.printed = self.printed, []
        try:
            work()
            return joined(self.printed)
        finally:
            self.printed = outer

    def _print(self, text: str | None) -> None:
        if text and self.printed is not None:
            self.printed.append(text)

    def _redirected(self, node: syntax.Redirected) -> None:
        files = [(op, self.filled_late(word).replace('"', "")) for op, word in node.redirects]
        for operator, word in files:
            if "<" in operator:
                self._stdin = self.read(self.path(word))
        outputs = [(op, word) for op, word in files if ">" in op and not word.startswith("&")]
        if any(operator[0] != "2" for operator, _ in outputs):
            printed = self._output_of(partial(self._execute, node.body))
        else:
            self._execute(node.body)
        for operator, word in outputs:
            self.write(word, None if operator[0] == "2" else printed, append=">>" in operator)
        self._stdin = None

    def _sequence(self, node: syntax.Sequence) -> None:
        failed, mark = False, self.world.mark()
        for position, (operator, part) in enumerate(node.parts):
            is_piped = [after for after, _ in node.parts[position + 1 : position + 2]] == ["|"]
            mark = self.world.mark() if operator == "&" else mark
            if operator == "&&" and failed:
                continue
            was_sure, self._has_failed = failed, False
            if is_piped:
                self._stdin = self._output_of(partial(self._execute, part))
            elif operator == "||" and not was_sure:
                self.world.doubt(mark)
                self._perhaps(part)
            else:
                self._execute(part)
            failed = self._has_failed

    def _perhaps(self, node: Node) -> None:
        """Follow what may not run. What it leaves in doubt becomes unknown."""
        before, cwd, mark = self.exported, self.cwd, self.world.mark()
        self.exported = dict(before)
        try:
            self._execute(node)
        except _Jump as jump:
            self._forks.append(_Fork(jump.label, self.exported, self.cwd, self.args))
            self.exported, self.cwd = before, cwd
        self.world.doubt(mark)
        self.cwd = cwd if cwd == self.cwd else UNKNOWN
        changed = (
            name for name, value in self.exported.items() if before.get(name, value) != value
        )
        self.exported |= dict.fromkeys(changed, UNKNOWN)

    def _if(self, node: syntax.If) -> None:
        answer = self._test(node, [self.filled_late(operand) for operand in node.operands])
        if answer is not None:
            self._execute(node.then if answer != node.is_negated else node.otherwise)
            return
        # A script that tests a variable has seen to the case in which it is empty.
        tested = re.findall(r'(?i)defined\s+(\w+)|%(\w+)%"?\s*==\s*""', self.source)
        for name in map("".join, tested):
            self.exported.setdefault(name.upper(), self.environment(name) or UNKNOWN)
        self._perhaps(_with_values(node.then) if tested else node.then)
        self._perhaps(_with_values(node.otherwise) if tested else node.otherwise)

    def _test(self, node: syntax.If, operands: list[str]) -> bool | None:
        first = operands[0].replace('"', "")
        if node.test == "exist":
            found = matches(self.path(first), self.world)
            return self.exists(found[0]) if found else False
        if node.test == "defined":
            value = self.environment(first)
            return None if value is None or not is_known(value) else bool(value)
        if node.test not in ("==", "equ", "neq") or not is_known("".join(operands)):
            return None
        left, right = (word.lower() if node.ignores_case else word for word in operands)
        return (left == right) != (node.test == "neq")

    def _for(self, node: syntax.For) -> None:
        outer = dict(self.loops)
        for values in self._turns(node):
            is_last = self.steps > LOOP_STEPS
            for at, value in enumerate(values):  # the letters that follow take the other tokens
                self.loops[chr(ord(node.letter) + at)] = UNKNOWN if is_last else value
            if is_pattern(values[0]):
                self._perhaps(node.body)
            else:
                self._execute(node.body)
            if is_last:
                break
        self.loops = outer

    def _turns(self, node: syntax.For) -> Iterable[list[str]]:
        options = Switches(split_words(self.filled_late(node.options)))
        items = self.filled_late(node.items).strip()
        if options.has("l"):
            return [[UNKNOWN]]
        if options.has("f"):
            how = " ".join(options.operands).lower()
            return loops.tokens(self._text_for_loop(items, how), how)
        words = split_words(items.replace(",", " "))
        return ([path] for word in words for path in loops.files(self, word, options))

    def _text_for_loop(self, source: str, how: str) -> str:
        command, string = ("`", "'") if "usebackq" in how else ("'", '"')
        if source.startswith(command):
            return self._output_of(lambda: self._execute(syntax.Parser(source[1:-1]).lines()))
        if source.startswith(string):
            return source[1:-1]
        return joined([self.read(self.path(word)) for word in split_words(source)], "\n")

    def _simple(self, line: str) -> None:
        found = _NAME.match(line)
        word = next(filter(None, found.groups()), "") if found else ""
        name, rest = word.lower(), line[found.end() if found else 0 :].strip()
        words = self._matched(split_words(rest))
        if own := _OWN.get(name):
            self.report_once(Run((name, *words), read_only=True, cwd=self.cwd))
            own(self, name, rest)
        elif builtin := builtins.READING.get(name) or builtins.CHANGING.get(name):
            self.report_once(Run((name, *words), "", name in builtins.READING, self.cwd))
            given = Switches(self._matched(split_words(rest, also_at=",;")))
            if not given.has("?") and (name != "dir" or self.printed is not None):
                self._print(builtin(self, given))
        elif name in _WITHOUT_EFFECT:
            self._print(UNKNOWN if name else "")
        elif re.fullmatch("[a-z]:", name):
            self.cwd = self.path(name)
        elif script := self.script(word, (".bat", ".cmd")):
            self._run_batch(script, words)
        else:
            self._print(self.run([word, *words], self._stdin, heard=self.printed is not None)[1])

    def _matched(self, words: list[str]) -> list[str]:
        """Text has lost the mark of a path that a wildcard chose."""
        chosen = [
            value for value in (*self.loops.values(), *self.args) if isinstance(value, Matched)
        ]
        return [Matched(w) if any(name_of(value) in w for value in chosen) else w for w in words]

    def _run_batch(self, path: str, args: Sequence[str]) -> None:
        self.report(Run(("cmd",), path, cwd=self.cwd))
        if (code := self.world.read_text(path)) is None:
            self.unreadable(f"runs {self.world.show(path)}, which cannot be read as text")
        else:
            outer, self.file = self.file, path
            self.run_script(code, (path, *args))
            self.file = outer

    def _set(self, _: str, rest: str) -> None:
        is_computed = re.match(r"(?i)/[ap]\s*", rest)
        rest = rest[is_computed.end() :] if is_computed else rest
        assignment = rest[1:].rpartition('"')[0] if rest[:1] == '"' else rest
        name, equals, value = assignment.partition("=")
        if equals:
            self.exported[name.strip("+-*/ ").upper()] = UNKNOWN if is_computed else value

    def _change_folder(self, name: str, rest: str) -> None:
        before, folder = self.cwd, re.sub(r'(?i)^/d\b\s*|"', "", rest)
        if name == "popd":
            self.cwd = self.folders.pop() if self.folders else self.cwd
        elif not folder:
            self._print(self.cwd + "\n")
        elif not self.change_folder(path := self.path(folder)):
            self._has_failed = True
        elif name == "pushd":
            self.folders.append(before)
        elif not rest.lower().startswith("/d") and drive_of(before) not in ("", drive_of(path)):
            self.cwd = before if drive_of(path) else self.cwd  # without /d, it stays on its drive

    def _call(self, _: str, rest: str) -> None:
        if not rest.startswith(":"):
            self._simple(self.expanded(rest))  # a second time, for `call rd %%NAME%%`
        else:
            label, *args = self._matched(split_words(rest))
            self._run_from(label[1:].lower(), (self.file, *args))

    def _start(self, _: str, rest: str) -> None:
        """A first word in quotes is the window's title."""
        self._simple(re.sub(_START_OPTIONS, "", rest))

    def _leave(self, name: str, rest: str) -> None:
        label = rest.lstrip(":").lower().partition(" ")[0]
        raise _Jump(label if name == "goto" and label else "eof")

    def _shift(self, _: str, rest: str) -> None:
        self.args = (*self.args[:1], *self.args[2:])

    def _echo(self, _: str, rest: str) -> None:
        self._print("" if rest.lower() in ("on", "off") else rest + "\n")


def _with_values(node: Node) -> Node:
    """Return a statement in which no variable is taken to be empty."""

    def replaced(part: object) -> object:
        if isinstance(part, tuple):
            return getattr(type(part), "_make", tuple)(map(replaced, part))
        return part.replace(MAYBE_EMPTY, UNKNOWN) if isinstance(part, str) else part

    return cast("Node", replaced(node))


_OWN: dict[str, Callable[[Interpreter, str, str], None]] = {
    **dict.fromkeys(("cd", "chdir", "pushd", "popd"), Interpreter._change_folder),
    **dict.fromkeys(("goto", "exit"), Interpreter._leave),
    "shift": Interpreter._shift,
    "set": Interpreter._set,
    "call": Interpreter._call,
    "start": Interpreter._start,
    "echo": Interpreter._echo,
}
