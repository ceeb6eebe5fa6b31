"""What an awk program that picks lines and fields prints and runs. Any other is a ValueError.

The program is read again for each line. What a false condition guards is read without being done.
"""

import operator
import re

from operator_gate.programs.text.printf import formatted
from operator_gate.programs.text.regexes import compiled, lines_of
from operator_gate.programs.text.sed import filled
from operator_gate.shell.escapes import unescape

_MAX_WORK = 50_000  # lines times tokens
_MAX_TOKENS = 200
_MAX_VALUE = 10_000
_TOKEN = r'"(?:\\.|[^"\\])*"|/(?:\\.|[^/\\\n])+/|\w+|[=!<>]=|!~|&&|\|\||\S|\n'
_ORDERS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_ENDS = ("", ";", "\n", "}")
Value = str | int


class Awk:
    def __init__(self, program: str, variables: dict[str, str]) -> None:
        self.printed: list[str] = []
        self.commands: list[str] = []  # given to system()
        self._tokens = re.findall(_TOKEN, program)
        self._variables: dict[str, Value] = {"FS": " ", "OFS": " ", "NR": 0, **variables}
        self._fields = [""]  # from $0
        self._at = 0
        self._skips_line = False

    def run(self, text: str) -> None:
        lines = lines_of(text)
        if len(self._tokens) > min(_MAX_TOKENS, _MAX_WORK // (len(lines) + 1)):
            raise ValueError(text)
        self._rules("BEGIN")
        for number, line in enumerate(lines, 1):
            self._variables["NR"] = number
            self._set_field(0, line)
            self._rules("")
        self._rules("END")

    def _peek(self) -> str:
        return "".join(self._tokens[self._at : self._at + 1])

    def _take(self, *wanted: str) -> str:
        token = self._peek() if self._peek() in wanted else ""
        self._at += bool(token)
        return token

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise ValueError(token)

    def _next(self) -> str:
        self._at += 1
        return str(self._tokens[self._at - 1])

    def _set_field(self, index: int, text: str) -> None:
        if len(text) > _MAX_VALUE:
            raise ValueError(text)
        separator = str(self._variables["FS"])
        if index:
            self._fields[index] = text
            self._fields[0] = str(self._variables["OFS"]).join(self._fields[1:])
        elif len(separator) == 1:
            self._fields = [text, *text.split(separator.strip(" ") or None)]
        else:
            self._fields = [text, *compiled(separator, [text], extended=True).split(text)]

    def _rules(self, stage: str) -> None:
        self._at, self._skips_line = 0, False
        while self._peek():
            if self._take(";", "\n"):
                continue
            named = self._take("BEGIN", "END")
            holds = bool(named or self._peek() == "{" or self._condition()) and named == stage
            if self._peek() == "{":
                self._statement(holds)
            elif self._peek() not in _ENDS:
                raise ValueError(self._peek())
            elif holds and not self._skips_line:
                self.printed.append(self._fields[0] + "\n")

    def _statement(self, does: bool) -> None:
        does, word = does and not self._skips_line, self._next()
        if word == "{":
            while not self._take("}"):
                self._statement(does)
        elif word == "if":
            holds = bool(self._term())
            self._statement(does and holds)
            self._take(";")
            if self._take("else"):
                self._statement(does and not holds)
        elif word not in (";", "\n"):
            self._simple(word, does)
            if self._peek() not in _ENDS:
                raise ValueError(self._peek())

    def _simple(self, word: str, does: bool) -> None:
        # A statement that is passed over must still be read, so its output goes nowhere.
        printed, commands = (self.printed, self.commands) if does else ([], [])
        if word == "next":
            self._skips_line |= does
        elif word == "print":
            values = self._fields[:1] if self._peek() in _ENDS else self._list()
            printed.append(str(self._variables["OFS"]).join(values) + "\n")
        elif word == "printf":
            printed.append(formatted(tuple(self._list())))
        elif word == "system":
            commands.append(str(self._term()))
        elif word in ("sub", "gsub"):
            self._substitute(does, every=word == "gsub")
        else:
            index = int(self._term()) if word == "$" else None
            self._expect("=")
            value = self._joined()
            if does and index is not None:
                self._set_field(index, str(value))
            elif does and word not in ("RS", "ORS", "NF") and len(str(value)) <= _MAX_VALUE:
                self._variables[word] = value
            elif does:
                raise ValueError(word)

    def _substitute(self, does: bool, *, every: bool) -> None:
        self._expect("(")
        pattern = self._pattern()
        self._expect(",")
        new, index = str(self._joined()), 0
        if self._take(","):
            self._expect("$")
            index = int(self._term())
        self._expect(")")
        if does:
            old = self._fields[index]
            regex = compiled(pattern, [old], extended=True)
            self._set_field(index, regex.sub(lambda match: filled(new, match), old, 1 - every))

    def _list(self) -> list[str]:
        values = [str(self._joined())]
        while self._take(","):
            values.append(str(self._joined()))
        return values

    def _condition(self) -> Value:
        choices = [[self._comparison()]]
        while joiner := self._take("&&", "||"):
            if joiner == "||":
                choices.append([])
            choices[-1].append(self._comparison())
        return choices[0][0] if list(map(len, choices)) == [1] else any(map(all, choices))

    def _comparison(self) -> Value:
        left = self._joined()
        if sign := self._take("~", "!~"):
            return self._matches(self._pattern(), str(left)) == (sign == "~")
        if not (sign := self._take(*_ORDERS)):
            return left
        sides = [str(left), str(self._joined())]
        numbers = [int(side) for side in sides if side.isdecimal()]
        return bool(getattr(operator, _ORDERS[sign])(*(numbers if len(numbers) == 2 else sides)))

    def _pattern(self) -> str:
        return self._next()[1:-1] if self._peek()[:1] == "/" else str(self._joined())

    def _matches(self, pattern: str, text: str) -> bool:
        return bool(compiled(pattern, [text], extended=True).search(text))

    def _joined(self) -> Value:
        value = self._sum()
        while re.match(r'["$(\w]', self._peek()):
            value = f"{value}{self._sum()}"
        return value

    def _sum(self) -> Value:
        value = self._term()
        while sign := self._take("+", "-"):
            value = int(value) + int(f"{sign}{self._term()}")
        return value

    def _term(self) -> Value:
        token = self._next()
        if token == "(":
            value = self._condition()
            self._expect(")")
            return value
        if token == "substr":
            self._expect("(")
            text, start, *length = self._list()
            self._expect(")")
            return text[max(int(start) - 1, 0) :][: int(length[0]) if length else None]
        if token == "!":
            return not self._term()
        if token == "$":
            return "".join(self._fields[int(self._term()) :][:1])
        if token[0] in '"/' and len(token) > 1:
            inside = token[1:-1]
            return unescape(inside) if token[0] == '"' else self._matches(inside, self._fields[0])
        if token == "NF":
            return len(self._fields) - 1
        return self._variables[token] if token in self._variables else int(token)
