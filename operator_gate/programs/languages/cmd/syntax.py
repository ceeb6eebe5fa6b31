"""cmd's grammar. It has no syntax errors worth the name: whatever is left over is a command.

cmd expands `%NAME%` before it parses, so a statement is first cut out, then expanded, then parsed.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_DEPTH = 48
_SPACE = re.compile(r"[ \t@,;]*")
_WORD = re.compile(r'[ \t]*((?:"[^"\n]*"?|\^.|[^\s"&|<>()=^])*)', re.DOTALL)
_OPERATOR = re.compile(r"[ \t]*(&&|\|\||[&|])")
_REDIRECT = re.compile(r'[ \t]*(\d?(?:>>?|<))[ \t]*(&\d|(?:"[^"\n]*"?|[^\s"&|<>)])*)')
_KEYWORD = re.compile(r"(?i)(if|for|rem)(?=[\s/]|$)|(:)")
_IF = re.compile(r"(?i)\s*(/i\s+)?(not\s+)?(?:(exist|defined|errorlevel)\s)?")
_COMPARISON = re.compile(r"(?i)\s*(==|equ|neq|lss|leq|gtr|geq)?")
_ELSE = re.compile(r"(?i)[ \t]*else\b")
_FOR = re.compile(
    r'(?is)((?:"[^"]*"|[^"%\n])*+)%+(\S)\s+in\s*\(((?:"[^"]*"|\'[^\'\n]*\'|\^.|[^)])*+)\)\s*do\b'
)
_TEXT = re.compile(r'"[^"\n]*"?|\^(.?)|[^"^&|<>)\n\d]+|\d(?![<>])', re.DOTALL)
_REST_OF_LINE = re.compile(r"[^\n]*")
_BRACKETS = re.compile(
    r'"[^"\n]*"?|\^.|^[ \t@]*(?:rem\s|::)[^\n]*|[()\n]'
    r'|\becho\b(?:"[^"\n]*"?|\^.|[^\n&|)])*',  # a bracket that is only printed opens nothing
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


class Simple(NamedTuple):
    line: str  # with its quotes, but without carets and redirects


class Redirected(NamedTuple):
    body: "Node"
    redirects: tuple[tuple[str, str], ...]


class Sequence(NamedTuple):
    parts: tuple[tuple[str, "Node"], ...]  # each after its operator: "&", "&&", "||" or "|"


class If(NamedTuple):
    test: str  # "exist", "defined", "errorlevel" or a comparison
    operands: tuple[str, ...]
    is_negated: bool
    ignores_case: bool
    then: "Node"
    otherwise: "Node"


class For(NamedTuple):
    options: str
    letter: str
    items: str
    body: "Node"


Node = Simple | Redirected | Sequence | If | For


def statements(code: str) -> Iterator[str]:
    """Cut a script into lines, keeping together those that a bracket or a caret joins."""
    code, start, depth = code.replace("\r\n", "\n") + "\n", 0, 0
    for found in _BRACKETS.finditer(code):
        depth = max(0, depth + (found[0] == "(") - (found[0] == ")"))
        if found[0] == "\n" and not depth:
            yield code[start : found.start()]
            start = found.end()
    if start < len(code):
        yield code[start:]


class Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at, self._brackets, self._depth = text, 0, 0, 0

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def lines(self) -> Node:
        parts = []
        while self._peek() and not (self._peek() == ")" and self._brackets):
            parts.append(("&", self._sequence()))
            self._at += not (self._peek() == ")" and self._brackets)
        return Sequence(tuple(parts))

    def _sequence(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RecursionError
        parts = [("&", self._command())]
        while operator := self._take(_OPERATOR):
            parts.append((operator[1], self._command()))
        self._depth -= 1
        return Sequence(tuple(parts))

    def _command(self) -> Node:
        self._take(_SPACE)
        if self._peek() == "(":
            self._at, self._brackets = self._at + 1, self._brackets + 1
            body = self.lines()
            self._at, self._brackets = self._at + 1, self._brackets - 1
            found = iter(lambda: self._take(_REDIRECT), None)
            return Redirected(body, tuple((redirect[1], redirect[2]) for redirect in found))
        keyword = self._take(_KEYWORD)
        word = (keyword[1] or "rem").lower() if keyword else ""
        if word == "if":
            return self._if()
        if word == "for" and (heading := self._take(_FOR)):
            return For(
                heading[1].strip(), heading[2], _without_carets(heading[3]), self._sequence()
            )
        if word == "rem":
            self._take(_REST_OF_LINE)
        return self._simple()

    def _word(self) -> str:
        found = self._take(_WORD)
        return found[1] if found else ""

    def _if(self) -> Node:
        heading = self._take(_IF)
        assert heading
        test, operands = (heading[3] or "").lower(), [self._word()]
        if not test and (comparison := self._take(_COMPARISON)):
            test, operands = (comparison[1] or "").lower(), [*operands, self._word()]
        then = self._sequence()
        otherwise = self._sequence() if self._take(_ELSE) else Sequence(())
        return If(test, tuple(operands), bool(heading[2]), bool(heading[1]), then, otherwise)

    def _simple(self) -> Node:
        text, redirects = [], []
        while True:
            if redirect := self._take(_REDIRECT):
                redirects.append((redirect[1], redirect[2]))
            elif found := self._take(_TEXT):
                text.append(found[0] if found[1] is None else found[1].strip("\n"))
            elif self._peek() == ")" and not self._brackets:
                text.append(")")
                self._at += 1
            else:
                return Redirected(Simple("".join(text).strip()), tuple(redirects))


def _without_carets(text: str) -> str:
    return re.sub(r"\^(.)", r"\1", text)
