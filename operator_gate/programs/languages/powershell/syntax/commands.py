"""PowerShell's commands and pipelines, where a bare word is text."""

import re
from abc import ABC

from operator_gate.programs.languages.powershell.syntax import nodes
from operator_gate.programs.languages.powershell.syntax.expressions import ExpressionParser
from operator_gate.programs.languages.powershell.syntax.nodes import Argument, Constant, Node
from operator_gate.programs.languages.powershell.syntax.scanner import (
    DASH,
    DOUBLE,
    SINGLE,
    WORD_END,
    joined,
)

_ENDS_COMMAND = "\n;|&)}"
_WORD_END = re.compile(WORD_END)
_PLAIN = re.compile(rf"[^\s;|&(){{}},`${SINGLE}{DOUBLE}]+|[`$]")
_PARAMETER = re.compile(
    rf"{DASH}((?:[^\W\d]|\?)[^\s;|&(){{}},.\[:{SINGLE}{DOUBLE}]*+)(?![{SINGLE}{DOUBLE}])(:?)"
)
_NO_MORE_PARAMETERS = re.compile(f"--{WORD_END}")
_VERBATIM = re.compile(r'--%(?=\s)((?:"[^"\n]*"?|[^"\n|&]|&(?!&))*)')
_SPLAT = re.compile(r"@([\w:]+)")
_REDIRECT = re.compile(r"[1-6*]?>(&[12]|>?)")
_CALL = re.compile(rf"&(?!&)|\.(?=[\s$({{{SINGLE}{DOUBLE}])")
_ASSIGN = re.compile(rf"([+*/%]|\?\?|{DASH})?=")
_PIPE = re.compile(r"\|(?!\|)")
_CHAIN = re.compile(r"&&|\|\|")


class CommandParser(ExpressionParser, ABC):
    def pipelines(self) -> Node:
        """Read an assignment, or pipelines joined by `&&` and `||`."""
        first, rest = self._pipeline(), []
        while operator := self.take_match(_CHAIN):
            self.skip_lines()
            rest.append((operator[0], self._pipeline()))
        return nodes.Chain(first, tuple(rest)) if rest else first

    def _pipeline(self) -> Node:
        start = self.at
        if self.starts_expression():
            value = self.expression()
            if assignment := self.take_match(_ASSIGN):
                return nodes.Assign(value, re.sub(DASH, "-", assignment[1] or ""), self.statement())
            stages = [nodes.Stage(value, tuple(iter(self._redirect, None)))]
        else:
            stages = [self._command()]
        while self.take_next(_PIPE):
            self.skip_lines()
            stages.append(self._command())
        only = stages[0]
        if not (stages[1:] or only.redirects or isinstance(only.source, nodes.Command)):
            return only.source
        return nodes.Pipeline(tuple(stages), self.text[start : self.at].strip())

    def _redirect(self) -> nodes.Redirect | None:
        self.skip_spaces()
        if self.peek() == "<":
            self.fail("an argument, as PowerShell has no `<`,")
        if not (found := self.take_match(_REDIRECT)):
            return None
        self.skip_spaces()
        return nodes.Redirect(found[0], None if "&" in found[0] else self.argument())

    def _command(self) -> nodes.Stage:
        start = self.at
        operator = self.take_match(_CALL)
        self.skip_spaces()
        name = self.argument() if operator else self.bare_word()
        arguments: list[Argument] = []
        redirects: list[nodes.Redirect] = []
        has_parameters = True
        while True:
            redirects += iter(self._redirect, None)
            if self.at_end() or self.peek() in _ENDS_COMMAND:
                break
            if verbatim := self.take_match(_VERBATIM):
                words = re.findall(r'(?:"[^"]*"?|[^\s"])+', verbatim[1])
                arguments += (Argument("", Constant(w.replace('"', "")), w) for w in words)
            elif has_parameters and self.take_match(_NO_MORE_PARAMETERS):
                arguments.append(Argument("-", None, ""))
                has_parameters = False
            else:
                arguments.append(self._element(has_parameters))
        text = self.text[start : self.at].strip()
        command = nodes.Command(name, operator[0] if operator else "", tuple(arguments), text)
        return nodes.Stage(command, tuple(redirects))

    def _element(self, has_parameters: bool) -> Argument:
        parameter = self.take_match(_PARAMETER) if has_parameters else None
        if parameter and not parameter[2]:
            return Argument(parameter[1], None, "")
        self.skip_spaces()
        start, items = self.at, [self.argument()]
        end = self.at
        self.skip_spaces()
        while self.take(","):
            self.skip_lines()
            items.append(self.argument())
            end = self.at
            self.skip_spaces()
        value = nodes.ListOf(tuple(items)) if items[1:] else items[0]
        return Argument(parameter[1] if parameter else "", value, self.text[start:end])

    def argument(self) -> Node:
        start = self.at
        if splat := self.take_match(_SPLAT):
            if _WORD_END.match(self.text, self.at):
                return nodes.Variable(splat[1].lower(), is_splatted=True)
            self.at = start
        if self.take(","):
            return nodes.ListOf((self.argument(),))
        value = self.primary()
        goes_on = not (_WORD_END.match(self.text, self.at) or self.sees(".", "[", "::", "?."))
        if value is None or (isinstance(value, nodes.Variable) and goes_on):
            self.at = start  # as in `$folder\name`
            return self.bare_word()
        return self.postfix(value, start, is_argument=True)

    def bare_word(self) -> Node:
        parts: list[Node] = []
        while not _WORD_END.match(self.text, self.at):
            if parts and self.sees("`\n"):
                break
            quoted = self.string() if self.peek() in SINGLE + DOUBLE else None
            parts.append(quoted or self.expansion(_PLAIN))
        return joined(parts) if parts else self.fail("a word")
