"""Lists, pipelines and commands."""

from operator_gate.shell.nodes import (
    AndOr,
    Block,
    Function,
    Node,
    Not,
    Pipeline,
    Redirected,
    Subshell,
    plain_text,
)
from operator_gate.shell.scanner import WORD_ENDS, ShellSyntaxError
from operator_gate.shell.simple import SimpleParser

_OPENERS = frozenset(
    ("if", "while", "until", "for", "foreach", "select", "repeat", "case", "function", "coproc")
) | {"{", "[["}
_CLOSERS = frozenset(("then", "elif", "else", "fi", "do", "done", "esac", "}"))
_KEYWORD_CHARACTERS = "abcdefghijklmnopqrstuvwxyz{}[]!-"


class Parser(SimpleParser):
    def script(self) -> Block:
        commands: list[Node] = []
        try:
            self._statements(commands, "")
            if self.peek():
                raise self.unexpected()
        except ShellSyntaxError as error:
            error.before = Block(commands)
            raise
        return Block(commands)

    def commands_in(self, text: str) -> Block:
        return Parser(text, self.depth + 1, self.brace_ends_command).script()

    def commands_until(self, closer: str) -> Block:
        # A heredoc opened before the substitution starts after the line on which that ends.
        outer = self.heredocs, self.in_substitution
        self.heredocs, self.in_substitution = [], True
        body = self.block()
        self.expect(closer)
        self.heredocs, self.in_substitution = outer[0] + self.heredocs, outer[1]
        return body

    def keyword(self) -> str:
        """Return the next word, without taking it, if it is spelled as keywords are."""
        window = self.text[self.at : self.at + 10]
        rest = window.lstrip(_KEYWORD_CHARACTERS)
        ends = rest[:1] in WORD_ENDS or rest.startswith("\\\n")
        return window[: len(window) - len(rest)] if ends else ""

    def take_keyword(self, keyword: str) -> bool:
        self.skip_blanks()
        return self.keyword() == keyword and self.take(keyword)

    def expect_keyword(self, keyword: str) -> None:
        if not self.take_keyword(keyword):
            raise self.error(f"expected `{keyword}`")

    def unexpected(self) -> ShellSyntaxError:
        found = self.keyword() or self.peek().strip()
        return self.error(f"unexpected `{found}`" if found else "a command is missing")

    def block(self, closer: str = "") -> Block:
        """Read commands up to whatever cannot start one. `closer` is one more such word."""
        self.descend()
        commands: list[Node] = []
        self._statements(commands, closer)
        self.depth -= 1
        return Block(commands)

    def _statements(self, commands: list[Node], closer: str) -> None:
        while True:
            self.skip_lines()
            keyword = self.keyword()
            if self.peek() in ("", ")") or self.sees((";;", ";&", ";|")) or keyword in _CLOSERS:
                return
            if closer and keyword == closer:
                return
            if self.take(";"):  # zsh allows an empty command
                continue
            command = self.and_or()
            background = self.take_any(("&!", "&|", "&"))
            commands.append(Subshell(command, background=True) if background else command)
            if not background and self.peek() not in (";", "\n"):
                return

    def and_or(self) -> Node:
        first = self._pipeline()
        rest = []
        while operator := self.take_any(("&&", "||")):
            self.skip_lines()
            rest.append((operator, self._pipeline()))
        return AndOr(first, rest) if rest else first

    def _pipeline(self) -> Node:
        negated = False
        while (keyword := self.keyword()) in ("!", "time") and not self._is_time_program():
            negated ^= keyword == "!"
            self.take(keyword)
            self.take_keyword("-p")
            self.skip_blanks()
        commands = [self.command()]
        while not self.sees("||") and self.take_any(("|&", "|")):
            self.skip_lines()
            commands.append(self.command())
        pipeline = Pipeline(commands) if len(commands) > 1 else commands[0]
        return Not(pipeline) if negated else pipeline

    def _is_time_program(self) -> bool:
        """The keyword needs a command, and has no option but `-p`."""
        following = self.text[self.at + 4 : self.at + 40].lstrip(" \t")
        has_option = following.startswith("-") and not following.startswith("-p ")
        return self.sees("time") and (has_option or following[:1] in "\n;|&)")

    def command(self) -> Node:
        keyword = self.keyword()
        if keyword in _CLOSERS:
            raise self.unexpected()
        if keyword in _OPENERS or self.sees("("):
            return self._compound(keyword or "(")
        command = self.simple()
        if not command.source:
            raise self.unexpected()
        if len(command.words) == 1 and self.take_empty_parentheses():
            return self.function_body(plain_text(command.words[0]) or command.source)
        return command

    def take_empty_parentheses(self) -> bool:
        start = self.at
        if self.take("("):
            self.skip_blanks()
            if self.take(")"):
                return True
        self.at = start
        return False

    def function_body(self, name: str) -> Function:
        self.descend()
        self.skip_lines()
        body = self.command()
        self.depth -= 1
        return Function(name, body)

    def _compound(self, opener: str) -> Node:
        from operator_gate.shell.compound import COMPOUNDS  # most commands have none

        body = COMPOUNDS[opener](self)
        self.skip_blanks()
        start = self.at
        redirects = []
        while redirect := self.redirect():
            redirects.append(redirect)
            self.skip_blanks()
        return Redirected(body, redirects, self.text[start : self.at]) if redirects else body
