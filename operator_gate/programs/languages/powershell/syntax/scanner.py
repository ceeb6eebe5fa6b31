"""A position in PowerShell text, with what lies between tokens, and quoted strings."""

import re
from abc import ABC, abstractmethod
from typing import NoReturn

from operator_gate.programs.languages.powershell.syntax.nodes import Constant, Node, Text, Variable

# PowerShell takes a word processor's quotes and dashes for the plain ones.
SINGLE = "'\u2018\u2019\u201a\u201b"
DOUBLE = '"\u201c\u201d\u201e'
DASH = "[-\u2013\u2014\u2015]"
WORD_END = r"(?![^\s;|&(){},])"

_SPACE = re.compile(r"(?:[^\S\n]+|`\s|<#.*?#>|#[^\n]*)*+", re.DOTALL)
_LINES = re.compile(r"(?:\s+|`\s|<#.*?#>|#[^\n]*)*+", re.DOTALL)
_VARIABLE = re.compile(r"\$(?:\{((?:`.|[^`}])++)\}|([$^]|(?:\w+:(?!:)(?=[\w?]))?[\w?]++))")
_SINGLE_QUOTED = re.compile(rf"[{SINGLE}]((?:[^{SINGLE}]++|[{SINGLE}]{{2}})*+)[{SINGLE}]")
_HERE_START = re.compile(rf"@([{SINGLE}{DOUBLE}])[^\S\n]*(?=\n)")
_PLAIN_IN_QUOTES = re.compile(rf"[^{DOUBLE}`$\n]+|.", re.DOTALL)
_ESCAPE = re.compile(r"`(?:u\{([0-9A-Fa-f]{1,5})\}|(.))", re.DOTALL)
_ESCAPES = dict(zip("0abefnrtv", "\0\a\b\x1b\f\n\r\t\v", strict=True))


class PowerShellSyntaxError(Exception):
    pass


class Scanner(ABC):
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    @abstractmethod
    def group(self) -> Node:
        """Read `( )`, `$( )` or `@( )`."""

    def fail(self, wanted: str) -> NoReturn:
        found = self.text[self.at : self.at + 20].partition("\n")[0]
        line = self.text.count("\n", 0, self.at) + 1
        where = f"`{found}`" if found else "the end of the line"
        raise PowerShellSyntaxError(f"expected {wanted} at {where} (line {line})")

    def at_end(self) -> bool:
        return self.at >= len(self.text)

    def peek(self) -> str:
        return self.text[self.at : self.at + 1] or "\0"

    def sees(self, *starts: str) -> bool:
        return self.text.startswith(starts, self.at)

    def take(self, start: str) -> bool:
        found = self.text.startswith(start, self.at)
        self.at += len(start) * found
        return found

    def take_match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def expect(self, start: str) -> None:
        self.skip_lines()
        if not self.take(start):
            self.fail(f"`{start}`")

    def skip_spaces(self) -> None:
        self.take_match(_SPACE)

    def skip_lines(self) -> None:
        self.take_match(_LINES)

    def skip_separators(self) -> None:
        self.skip_lines()
        while self.take(";"):
            self.skip_lines()

    def take_next(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Take what matches on this line or a later one, or else stay in place."""
        start = self.at
        self.skip_lines()
        if not (found := self.take_match(pattern)):
            self.at = start
        return found

    def variable(self) -> Variable | None:
        found = self.take_match(_VARIABLE)
        return found and Variable((found[1] or found[2]).replace("`", "").lower())

    def string(self) -> Node | None:
        """Read a string of any of the four kinds, if one starts here."""
        if here := self.take_match(_HERE_START):
            return self._here_string(here[1] in SINGLE)
        if self.peek() in DOUBLE:
            return self._double_quoted()
        if self.peek() not in SINGLE:
            return None
        found = self.take_match(_SINGLE_QUOTED) or self.fail("a closed string")
        return Constant(re.sub(rf"[{SINGLE}]([{SINGLE}])", r"\1", found[1]))

    def _double_quoted(self) -> Node:
        parts: list[Node] = []
        self.at += 1
        while True:
            if self.peek() in DOUBLE:
                self.at += 1
                if self.peek() not in DOUBLE:
                    return joined(parts)
            parts.append(self.expansion(_PLAIN_IN_QUOTES))

    def _here_string(self, is_literal: bool) -> Node:
        closing = re.compile(rf"\n[{SINGLE if is_literal else DOUBLE}]@")
        if is_literal:
            end = closing.search(self.text, self.at) or self.fail("a closed here-string")
            start, self.at = self.at + 1, end.end()
            return Constant(self.text[start : end.start()])
        parts: list[Node] = []
        while not self.take_match(closing):
            parts.append(self.expansion(_PLAIN_IN_QUOTES))
        return joined(parts[1:])

    def expansion(self, plain: re.Pattern[str]) -> Node:
        """Read a variable, a subexpression, an escape or a stretch of `plain` text."""
        if self.sees("$("):
            return self.group()
        if escape := self.take_match(_ESCAPE):
            letter = escape[2] or chr(int(escape[1], 16))
            return Constant(_ESCAPES.get(escape[2], letter))
        return self.variable() or Constant((self.take_match(plain) or self.fail("a quote"))[0])


def joined(parts: list[Node]) -> Node:
    constants = [str(part.value) for part in parts if isinstance(part, Constant)]
    return Constant("".join(constants)) if len(constants) == len(parts) else Text(tuple(parts))
