"""Follow cmd's statements: conditions, loops, redirections and commands."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import cast

from operator_gate.effects import Run
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.cmd import builtins, loops, syntax
from operator_gate.programs.languages.cmd.routines import Jump, Routines
from operator_gate.programs.languages.cmd.syntax import Node
from operator_gate.programs.windows.shell import LOOP_STEPS
from operator_gate.programs.windows.switches import Switches, split_words
from operator_gate.programs.windows.wildcards import is_pattern, matches
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, Matched, is_known, joined
from operator_gate.world.drives import drive_of
from operator_gate.world.paths import name_of

_START_OPTIONS = r'(?i)^(?:(?:/d\s+(?:"[^"]*"|\S+)|/\w+)\s+)*(?:"[^"]*"\s*)?(?:/\w+\s+)*'
_NAME = re.compile(
    r'"([^"]*)"?|(cd|rd|rmdir|del|dir|md)(?=[/\\]|\.\.)|(echo)[.(:]|(\S+)', re.IGNORECASE
)
_WITHOUT_EFFECT = (
    *("", "cls", "color", "title", "pause", "ver", "vol", "chcp", "setlocal", "endlocal"),
    *("prompt", "break", "date", "time", "where", "findstr", "tasklist", "timeout", "choice"),
)


class Interpreter(Routines):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self.printed: list[str] | None = [] if call.heard else None
        self._stdin = call.stdin
        self._has_failed = False  # the last command surely did

    def execute(self, node: Node) -> None:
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
            printed = self._output_of(partial(self.execute, node.body))
        else:
            self.execute(node.body)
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
                self._stdin = self._output_of(partial(self.execute, part))
            elif operator == "||" and not was_sure:
                self.world.doubt(mark)
                self._perhaps(part)
            else:
                self.execute(part)
            failed = self._has_failed

    def _perhaps(self, node: Node) -> None:
        """Follow what may not run. What it leaves in doubt becomes unknown."""
        before, cwd, mark = self.exported, self.cwd, self.world.mark()
        self.exported = dict(before)
        try:
            self.execute(node)
        except Jump as jump:
            self.fork(jump.label)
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
            self.execute(node.then if answer != node.is_negated else node.otherwise)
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
                self.execute(node.body)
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
            return self._output_of(lambda: self.execute(syntax.Parser(source[1:-1]).lines()))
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
            self.run_batch(script, words)
        else:
            self._print(self.run([word, *words], self._stdin, heard=self.printed is not None)[1])

    def _matched(self, words: list[str]) -> list[str]:
        """Text has lost the mark of a path that a wildcard chose."""
        chosen = [
            value for value in (*self.loops.values(), *self.args) if isinstance(value, Matched)
        ]
        return [Matched(w) if any(name_of(value) in w for value in chosen) else w for w in words]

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
            self.call_label(label[1:].lower(), (self.file, *args))

    def _start(self, _: str, rest: str) -> None:
        """A first word in quotes is the window's title."""
        self._simple(re.sub(_START_OPTIONS, "", rest))

    def _leave(self, name: str, rest: str) -> None:
        label = rest.lstrip(":").lower().partition(" ")[0]
        raise Jump(label if name == "goto" and label else "eof")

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
