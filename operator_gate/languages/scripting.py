"""Find the calls in JavaScript, Ruby, Perl and PHP, from tokens: strings and comments stay data.

Control flow is not followed, so every call in the text counts.
"""

import os
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from operator_gate.effects.outside import Act, Request
from operator_gate.invocation import Follow, Invocation, Meaning
from operator_gate.languages.deeds import MAX_TEXT, Deeds
from operator_gate.reading.state import joined, like
from operator_gate.values import UNKNOWN

MAX_SOURCE = 200_000
_MAX_TOKENS = 80  # in one call's arguments
_STRING = r"""\"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?"""
_PATTERN = r"(?<=[(,=~])\ ?/(?:\\.|[^/\\\n]){1,200}/"
_QUOTED_COMMAND = r"(?:%x|\bqx)(?:\([^()]*\)|\{[^{}]*\}|/[^/]*/)"
_WORDS = r"(?:%w|\bqw)[(\[][^()\[\]]*[)\]]|<[\w./~-]*\*[\w./*-]*>"  # a list, or Perl's glob
_SHELL_RECEIVER = r"(?i)|\)|cp|sh|shell\w*|child_?process|proc\w*|kernel"
_EXISTENCE_TESTS = frozenset(("existsSync", "exist", "exists", "file_exists", "pathExists"))
_CONDITIONS = ("if", "unless", "filter", "select", "endsWith", "startsWith", "includes", "test")
_MAX_ITEMS = 200
_ESCAPES = {"n": "\n", "t": "\t"}


class Dialect(NamedTuple):
    comment: str
    interpolation: str  # a pattern whose last group to match is the expression
    interpolating: str  # the quotes in which it applies
    concatenation: str
    home: str  # a pattern for the home folder, written without spaces
    calls: Mapping[str, str]  # deed, and the names that do it; `A.b` needs its receiver
    sockets: str  # a pattern for a socket beside a shell
    argument: Callable[[int], str]  # how the code spells its nth argument
    backticks_run: bool = True
    variadic: bool = False  # calls need no brackets, and take any number of paths


class _Scanner:
    def __init__(self, dialect: Dialect, deeds: Deeds, code: str) -> None:
        self.dialect, self.deeds = dialect, deeds
        pattern = (
            rf"{dialect.comment}|({_STRING}|{_QUOTED_COMMAND}|{_WORDS}|{_PATTERN}"
            r"|\$?\w+|=>|[=!]=+|::|\S|\n)"
        )
        self.tokens = [token for token in re.findall(pattern, code, re.DOTALL) if token]
        self.names: dict[str, str] = {}
        self.lists: dict[str, list[str]] = {}
        self.items: set[str] = set()  # the loop variables among the lists
        self.has_conditions = any(
            token in _CONDITIONS and not _tests_existence(self.tokens[at + 1 : at + 10])
            for at, token in enumerate(self.tokens)
        )
        self.checks_first = not _EXISTENCE_TESTS.isdisjoint(self.tokens)
        self.calls = {name: deed for deed, names in dialect.calls.items() for name in names.split()}

    def scan(self) -> None:
        tokens = self.tokens
        for at, token in enumerate(tokens):
            if token == "=" and at:
                self.bind(tokens[at - 1], self.arguments(at + 1)[0])
            elif token == "of" and at:
                self.bind(tokens[at - 1], self.arguments(at + 1)[0], each=True)
            elif token in ("each", "forEach", "map") and at > 1:
                names = (name for name in tokens[at + 1 : at + 5] if name.isidentifier())
                item = next((name for name in names if name not in ("do", "function")), "")
                self.bind(item, _receiver(tokens[max(at - _MAX_TOKENS, 0) : at - 1]), each=True)
            elif token in (":", "as") and tokens[at - 1] in self.calls and at + 1 < len(tokens):
                self.calls.setdefault(tokens[at + 1], self.calls[tokens[at - 1]])  # an alias
            elif token[:3] in ("%x(", "%x{", "%x/", "qx(", "qx{", "qx/") and self.dialect.variadic:
                self.deeds.shell(token[:2], self.string(f"`{token[3:-1]}`"))
            elif token[0] == "`" and self.dialect.backticks_run:
                self.deeds.shell("backticks", self.string(token))
            elif deed := self.deed_at(at):
                start = at + 1 + (tokens[at + 1 : at + 2] == ["("])
                if start > at + 1 or self.dialect.variadic:
                    self.act_on_each(deed, token, self.arguments(start))

    def deed_at(self, at: int) -> str | None:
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
            self.items = {*self.items - {name}, *[name] * each}

    def act_on_each(self, deed: str, name: str, args: list[list[str]]) -> None:
        """Act once for each value of the loop variable that the arguments use, if they use one."""
        words = re.findall(r"\$?\w+", " ".join(token for arg in args for token in arg))
        item = next((word for word in words if word in self.items and word in self.lists), None)
        if item is None:
            self.act(deed, name, args)
            return
        for value in self.lists.pop(item):
            self.names[item] = value
            self.act(deed, name, args)
        self.names[item] = UNKNOWN

    def arguments(self, start: int) -> list[list[str]]:
        return _split(self.tokens[start : start + _MAX_TOKENS], ",")

    def string(self, token: str) -> str:
        text = token[1:-1]
        if token[0] in self.dialect.interpolating:
            text = re.sub(
                self.dialect.interpolation, lambda m: self.name(m[m.lastindex or 0]), text
            )
        return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), text)

    def name(self, text: str) -> str:
        if re.fullmatch(self.dialect.home, text):
            return self.deeds.env["HOME"]
        if re.search(r"^[\w.()'\"]*(mkdtemp|mktmpdir|tempdir|tmpdir|temp_dir)", text):
            return self.deeds.world.temp_path()
        return (
            self.deeds.cwd
            if text in ("process.cwd()", "Dir.pwd")
            else self.names.get(text, UNKNOWN)
        )

    def value(self, tokens: list[str]) -> str:
        if (known := self.name("".join(tokens))) != UNKNOWN:
            return known
        if len(tokens) == 1 and tokens[0][0] in "'\"`":
            return self.string(tokens[0])
        if tokens[:2] == ["sprintf", "("]:
            form, *given = map(self.value, _split(tokens[2:], ","))
            return re.sub(r"%[sd]", lambda _: given.pop(0) if given else UNKNOWN, form)[:MAX_TEXT]
        if len(parts := _split(tokens, self.dialect.concatenation)) > 1:
            whole = joined([self.value(part) for part in parts])
            return like(whole, whole[:MAX_TEXT])
        for at, token in enumerate(tokens[:7]):
            if token in ("join", "resolve", "expand_path") and tokens[at + 1 : at + 2] == ["("]:
                pieces = list(map(self.value, _split(tokens[at + 2 :], ",")))
                path = like(pieces[-1], os.path.join(*pieces)[:MAX_TEXT])
                return self.deeds.expand_home(path) if token == "expand_path" else path
        return UNKNOWN

    def operands(self, args: list[list[str]]) -> list[str]:
        """Evaluate arguments, spreading lists and globs and leaving out options."""
        values = []
        for arg in args:
            if arg[:1] == ["["]:
                values += [self.value(item) for item in _split(arg[1:], ",") if item]
            elif len(arg) == 1 and arg[0] in self.lists:
                values += self.lists[arg[0]]
            elif len(arg) == 1 and re.fullmatch(_WORDS, arg[0]):
                [listed] = arg
                values += self.glob(listed[1:-1]) if listed[0] == "<" else listed[3:-1].split()
            elif arg[:2] == ["Dir", "["]:
                values += self.glob(self.value(arg[2:-1]))
            elif arg[-4:-2] == ["readdirSync", "("]:
                paths = self.deeds.glob(self.value(arg[-2:-1]) + "/*")
                values += (like(path, os.path.basename(path)) for path in paths)
            elif "glob" in arg[:3]:
                pattern = _split(arg[arg.index("glob") + 1 + ("(" in arg) :], ",")[0]
                values += self.glob(self.value(pattern))
            elif arg and arg[0] != "{" and ":" not in arg[:2]:
                values.append(self.value(arg))
        return values

    def glob(self, pattern: str) -> list[str]:
        return self.deeds.glob(self.deeds.expand_home(pattern), hidden=False)

    def act(self, deed: str, name: str, args: list[list[str]]) -> None:
        deeds = self.deeds
        if not (values := self.operands(args)):
            return
        first, second = [*values, UNKNOWN][:2]
        options = [token for arg in args[1:] for token in arg]
        simple: dict[str, Callable[[str], None]] = {
            "read": deeds.read,
            "folder": deeds.make_folder,
            "request": lambda url: deeds.request(
                url, self.option(options, "method") or "GET", self.option(options, "body") or ""
            ),
            "chdir": deeds.change_folder,
            "sql": deeds.sql,
        }
        if deed in simple:
            simple[deed](first)
        elif deed == "shell" or (deed == "run" and len(values) == 1):
            deeds.shell(name, first, self.option(options, "cwd", "chdir"))
        elif deed == "run":
            deeds.run(name, values, self.option(options, "cwd", "chdir"))
        elif deed in ("remove", "remove tree"):
            recursive = deed == "remove tree" or "recursive:true" in "".join(options)
            for path in values if self.dialect.variadic else values[:1]:
                deeds.delete(path, recursive)
        elif deed == "open":
            self.open(*values[1:3])
        elif deed in ("write", "append"):
            if any(self.calls.get(token) == "read" for token in options):
                deeds.read(first)  # what it writes is made from what was there
            deeds.write(first, second, append=deed == "append" or self.checks_first)
        elif deed == "move" or not self.checks_first:
            deeds.transfer(first, second, move=deed == "move")

    def open(self, mode: str = "", path: str = "") -> None:
        """Perl's, whose path may be joined to its mode."""
        if mode.startswith(">"):
            self.deeds.write(path or mode.strip("> "), "", append=mode.startswith(">>"))

    def option(self, options: list[str], *names: str) -> str | None:
        for at, token in enumerate(options):
            if token in names and options[at + 1 : at + 2] == [":"]:
                return self.value(_split(options[at + 2 :], ",")[0])
        return None


def _tests_existence(tokens: list[str]) -> bool:
    """A condition that asks only whether its path exists spares nothing that could be lost."""
    return bool(re.match(r"\(?(\w+\.)?(existsSync|exist\?)\(\w+\)([);\n}]|$)", "".join(tokens)))


def _receiver(tokens: list[str]) -> list[str]:
    """Return the expression with which the tokens end."""
    depth = 0
    for at in reversed(range(len(tokens))):
        depth += (tokens[at] in (")", "]")) - (tokens[at] in ("(", "["))
        if depth < 0 or (not depth and tokens[at] in (";", "\n", "=", "{", "}", ",")):
            return tokens[at + 1 :]
    return tokens


def _split(tokens: list[str], separator: str) -> list[list[str]]:
    """Split at the top level, up to the end of the statement or of the enclosing bracket."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        ends = token in (";", "or", "if", "unless") or (token == "\n" and bool(parts[-1]))
        if depth < 0 or (not depth and ends):
            break
        if not depth and token == separator:
            parts.append([])
        elif token != "\n":
            parts[-1].append(token)
    return parts


def read_dialect(dialect: Dialect, follow: Follow, call: Invocation) -> Meaning:
    deeds = Deeds(follow, call)
    if len(follow.code) > MAX_SOURCE:
        return [*deeds.found, Act("run-unreadable", "runs code too long to follow", follow.file)]
    scanner = _Scanner(dialect, deeds, follow.code)
    scanner.names |= {dialect.argument(index): arg for index, arg in enumerate(follow.args[1:])}
    scanner.names |= {"__dirname": os.path.dirname(follow.file) or deeds.cwd}
    scanner.names["__dir__"] = scanner.names["__dirname"]
    scanner.scan()
    bare = " ".join(token for token in scanner.tokens if token[0] not in "'\"`")
    shells = [one for one in deeds.found if isinstance(one, Follow)]
    interactive = r"(\S*/)?(ba|z|da)?sh( -i\b.*| *)"
    if re.search(dialect.sockets, bare) and any(
        re.fullmatch(interactive, one.code or " ".join(one.args)) for one in shells
    ):
        deeds.found.append(Act("reverse-shell", "wires a shell to a socket"))
    fetches = any(isinstance(one, Request) for one in deeds.found)
    if fetches and not follow.file and re.search(r"\beval\b", bare):
        deeds.found.append(Act("run-fetched", "evaluates a download as code"))
    return deeds.found
