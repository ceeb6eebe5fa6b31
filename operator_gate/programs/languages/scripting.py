"""Find the calls in JavaScript, Ruby, Perl and PHP, from tokens: strings and comments stay data.

Control flow is not followed, so every call in the text counts.
"""

import os
import re
from collections.abc import Callable

from operator_gate.effects.outside import Act, Request
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.dialect import (
    Dialect,
    is_string,
    last_expression,
    split,
    tokens_of,
)
from operator_gate.programs.languages.recorder import Recorder
from operator_gate.programs.languages.script_databases import database_losses
from operator_gate.programs.languages.script_values import ScriptValues
from operator_gate.values import UNKNOWN, like

MAX_SOURCE = 200_000
_MAX_TOKENS = 80  # in one call's arguments
_SHELL_RECEIVER = r"(?i)|\)|cp|sh|shell\w*|child_?process|proc\w*|kernel"
_EXISTENCE_TESTS = frozenset(("existsSync", "exist", "exists", "file_exists", "pathExists"))
_CONDITIONS = ("if", "unless", "filter", "select", "endsWith", "startsWith", "includes", "test")
_MAX_ITEMS = 200
# Over tokens joined by spaces: an endless loop that does nothing but fork.
_FORK_BOMB = (
    r"\bfork[ ()]+while[ (]+(1|true|fork)[ ()]*([;}\n]|$)"
    r"|\b(while[ (]+(1|true|fork)|for \( ; ;|loop)[ ()]+(\{|do)\s+fork[\s();]+(\}|end\b)"
)


class _Scanner(ScriptValues):
    def __init__(self, dialect: Dialect, recorder: Recorder, code: str) -> None:
        super().__init__(dialect, recorder)
        self.tokens = tokens_of(code, dialect)
        self.items: set[str] = set()  # the loop variables among the lists
        self.has_conditions = any(
            token in _CONDITIONS and not _tests_existence(self.tokens[at + 1 : at + 10])
            for at, token in enumerate(self.tokens)
        )
        self.checks_first = not _EXISTENCE_TESTS.isdisjoint(self.tokens)
        self.calls = {
            name: action for action, names in dialect.calls.items() for name in names.split()
        }

    def scan(self) -> None:
        tokens = self.tokens
        for at, token in enumerate(tokens):
            if token == "=" and at:
                self.bind(tokens[at - 1], self.arguments(at + 1)[0])
            elif token == "of" and at:
                self.bind(tokens[at - 1], self.arguments(at + 1)[0], each=True)
            elif token[0] == "$" and tokens[at - 1 : at + 2 : 2] == ["my", "("]:  # Perl's loop
                self.bind(token, self.arguments(at + 2)[0], each=True)
            elif token in ("each", "forEach", "map") and at > 1:
                names = (name for name in tokens[at + 1 : at + 5] if name.isidentifier())
                item = next((name for name in names if name not in ("do", "function")), "")
                before = tokens[max(at - _MAX_TOKENS, 0) : at - 1]
                self.bind(item, last_expression(before), each=True)
            elif token in (":", "as") and tokens[at - 1] in self.calls and at + 1 < len(tokens):
                self.calls.setdefault(tokens[at + 1], self.calls[tokens[at - 1]])  # an alias
            elif token[:3] in ("%x(", "%x{", "%x/", "qx(", "qx{", "qx/") and self.dialect.variadic:
                self.recorder.shell(token[:2], self.string(f"`{token[3:-1]}`"))
            elif token[0] == "`" and (self.dialect.backticks_run or tokens[at - 1] == "$"):
                self.recorder.shell("backticks", self.string(token))
            elif action := self.action_at(at):
                if tokens[at + 1 : at + 2] == ["("]:
                    self.act_on_each(action, token, self.arguments(at + 2))
                elif self.dialect.variadic:
                    self.act_on_each(action, token, self.bare_arguments(at))

    def bare_arguments(self, at: int) -> list[list[str]]:
        """Given nothing, a method acts on its receiver, and a function on the current line."""
        if (args := self.arguments(at + 1)) != [[]]:
            return args
        if self.tokens[at - 1] == ".":
            return [last_expression(self.tokens[max(at - _MAX_TOKENS, 0) : at - 1])]
        return [["$_"]] if self.tokens[at] == "unlink" else []

    def bind_lines(self, text: str) -> None:
        if not self.has_conditions:
            lines = filter(None, re.split("[\n\0]", text))
            self.lists["$_"] = [like(text, line) for line in lines][:_MAX_ITEMS]
            self.items.add("$_")

    def action_at(self, at: int) -> str | None:
        name = self.tokens[at]
        receiver = self.tokens[at - 2] if at > 1 and self.tokens[at - 1] in (".", "::") else ""
        if name == "exec" and not re.fullmatch(_SHELL_RECEIVER, receiver):
            return None  # a pattern and a database have `exec` too
        return self.calls.get(f"{receiver}.{name}") or self.calls.get(name)

    def bind(self, name: str, tokens: list[str], *, each: bool = False) -> None:
        self.names[name] = UNKNOWN if each else self.value(tokens)
        self.lists.pop(name, None)
        # A condition may spare some of the items, and conditions are not followed.
        if name and (each or tokens[:1] == ["["]) and not self.has_conditions:
            self.lists[name] = self.operands([tokens])[:_MAX_ITEMS]
            self.items = self.items | {name} if each else self.items - {name}

    def act_on_each(self, action: str, name: str, args: list[list[str]]) -> None:
        """Act once for each value of the loop variable that the arguments use, if they use one."""
        words = re.findall(r"\$?\w+", " ".join(token for arg in args for token in arg))
        item = next((word for word in words if word in self.items and word in self.lists), None)
        if item is None:
            self.act(action, name, args)
            return
        for value in self.lists.pop(item):
            self.names[item] = value
            self.act(action, name, args)
        self.names[item] = UNKNOWN

    def arguments(self, start: int) -> list[list[str]]:
        return split(self.tokens[start : start + _MAX_TOKENS], ",")

    def act(self, action: str, name: str, args: list[list[str]]) -> None:
        recorder = self.recorder
        if not (values := self.operands(args)):
            return
        first = values[0]
        options = [token for arg in args[1:] for token in arg]
        simple: dict[str, Callable[[str], None]] = {
            "read": recorder.read,
            "folder": recorder.make_folder,
            "request": lambda url: recorder.request(
                url, self.option(options, "method") or "GET", self.option(options, "body") or ""
            ),
            "delete request": lambda url: recorder.request(url, "DELETE"),
            "chdir": recorder.change_folder,
            "sql": recorder.sql,
            "eval": lambda code: recorder.found.append(Follow(name, "javascript", code)),
        }
        if action in simple:
            simple[action](first)
        elif action == "shell" or (action == "run" and len(values) == 1):
            recorder.shell(name, first, self.option(options, "cwd", "chdir"))
        elif action == "run":
            recorder.run(name, values, self.option(options, "cwd", "chdir"))
        elif action == "kill":
            if ["-", "1"] in (args[1:] if self.dialect.variadic else args[:1]):
                recorder.run(name, ["kill", "-TERM", "-1"])
        elif action == "remove" and first.startswith("-r"):  # as ShellJS spells it
            recorder.run(name, ["rm", *values])
        else:
            self.change_files(action, values, options)

    def change_files(self, action: str, values: list[str], options: list[str]) -> None:
        recorder = self.recorder
        first, second = [*values, UNKNOWN][:2]
        if action in ("remove", "remove tree"):
            recursive = action == "remove tree" or "recursive:true" in "".join(options)
            for path in values if self.dialect.variadic else values[:1]:
                recorder.delete(path, recursive)
        elif action == "open":
            self.open(*values[1:3])
        elif action == "open path":
            if second[:1] in ("w", "a"):
                recorder.write(first, append=second[0] == "a" or self.checks_first)
        elif action in ("write", "append"):
            if any(self.calls.get(token) == "read" for token in options):
                recorder.read(first)  # what it writes is made from what was there
            appends = action == "append" or self.option(options, "flag", "flags", "mode") == "a"
            recorder.write(first, second, append=appends or self.checks_first)
        elif action == "move" or not self.checks_first:
            recorder.transfer(first, second, move=action == "move")

    def open(self, mode: str = "", path: str = "") -> None:
        """Perl's, whose path may be joined to its mode."""
        if mode.startswith(">"):
            self.recorder.write(path or mode.strip("> "), "", append=mode.startswith(">>"))


def _tests_existence(tokens: list[str]) -> bool:
    """A condition that asks only whether its path exists spares nothing that could be lost."""
    return bool(re.match(r"\(?(\w+\.)?(existsSync|exist\?)\(\w+\)([);\n}]|$)", "".join(tokens)))


def read_dialect(dialect: Dialect, follow: Follow, call: Invocation) -> Meaning:
    recorder = Recorder(follow, call)
    if len(follow.code) > MAX_SOURCE:
        return [*recorder.found, Act("run-unreadable", "runs code too long to follow", follow.file)]
    scanner = _Scanner(dialect, recorder, follow.code)
    scanner.names |= {dialect.argument(index): arg for index, arg in enumerate(follow.args[1:])}
    scanner.names |= {"__dirname": os.path.dirname(follow.file) or recorder.cwd}
    scanner.names["__dir__"] = scanner.names["__dirname"]
    scanner.bind_lines(recorder.stdin)
    scanner.scan()
    if not follow.file:
        recorder.found += database_losses(scanner.tokens, scanner, call)
    bare = " ".join(token for token in scanner.tokens if not is_string(token))
    shells = [one for one in recorder.found if isinstance(one, Follow)]
    interactive = r"(\S*/)?(ba|z|da)?sh( -i\b.*| *)"
    if re.search(dialect.sockets, bare) and any(
        re.fullmatch(interactive, one.code or " ".join(one.args)) for one in shells
    ):
        recorder.found.append(Act("reverse-shell", "wires a shell to a socket"))
    if "fork" in scanner.tokens and re.search(_FORK_BOMB, bare):
        recorder.found.append(Act("machine", "is a fork bomb: it forks without end"))
    fetches = any(isinstance(one, Request) for one in recorder.found)
    if fetches and not follow.file and re.search(r"\beval\b", bare):
        recorder.found.append(Act("run-fetched", "evaluates a download as code"))
    return recorder.found
