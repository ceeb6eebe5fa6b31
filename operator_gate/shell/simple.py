"""Simple commands: assignments, words, redirects and heredocs."""

from operator_gate.shell.nodes import Assignment, Redirect, Simple, Text, Word, plain_text
from operator_gate.shell.words import DIGITS, NAME_CHARACTERS, WordParser

DECLARERS = ("export", "local", "declare", "typeset", "readonly")
_REDIRECTS = ("<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>|", "&>", ">>|", ">>", ">&", ">|", ">")
_REDIRECT_STARTS = frozenset("<>&{" + DIGITS)


class SimpleParser(WordParser):
    def __init__(self, text: str, depth: int = 0, brace_ends_command: bool = False) -> None:
        super().__init__(text, depth)
        self.brace_ends_command = brace_ends_command
        self.heredocs: list[tuple[Redirect, str, bool]] = []  # waiting for the end of the line
        self.in_substitution = False

    def parser_for(self, text: str) -> "SimpleParser":
        return type(self)(text, self.depth, self.brace_ends_command)

    def simple(self) -> Simple:
        command = Simple()
        start = end = self.at
        while self._element(command):
            end = self.at
            self.skip_blanks()
        command.source = self.text[start:end]
        return command

    def _element(self, command: Simple) -> bool:
        words = command.words
        if redirect := self.redirect():
            command.redirects.append(redirect)
        elif not words and (assignment := self._assignment()):
            command.assignments.append(assignment)
        elif words and plain_text(words[0]) in DECLARERS and (assignment := self._assignment()):
            command.declared.append(assignment)
        elif self.sees("( )") or (self.brace_ends_command and self.sees("}")):
            return False
        elif word := self.word(groups=bool(words)):
            words.append(word)
        else:
            return False
        return True

    def _assignment(self) -> Assignment | None:
        start = self.at
        name = self.take_run(NAME_CHARACTERS)
        index = self._subscript() if name else None
        operator = self.take_any(("=", "+="))
        if not name or name[0] in DIGITS or not operator:
            self.at = start
            return None
        assignment = Assignment(name, index, operator == "+=")
        if self.take("("):
            assignment.elements = self.words_in_parentheses()
        else:
            assignment.value = self.word()
        return assignment

    def _subscript(self) -> Word | None:
        if not self.sees("["):
            return None
        inside, closed, _ = self.text[self.at + 1 : self.at + 256].partition("]=")
        if not closed or "\n" in inside or ";" in inside or inside.count("[") != inside.count("]"):
            return None
        self.at += len(inside) + 2
        return self.parser_for(inside).enclosed("", quoted=False)

    def words_in_parentheses(self) -> list[Word]:
        words = []
        self.skip_lines()
        while word := self.word():
            words.append(word)
            self.skip_lines()
        self.expect(")")
        return words

    def redirect(self) -> Redirect | None:
        if self.peek() not in _REDIRECT_STARTS:
            return None
        start = self.at
        if self.take("{"):
            descriptor = "{" + self.take_run(NAME_CHARACTERS) + self.take_any(("}",))
        else:
            descriptor = self.take_run(DIGITS)
        misread = self.sees(("<(", ">(")) or (descriptor and self.sees("&"))
        unclosed = descriptor.startswith("{") and not descriptor.endswith("}")
        if misread or unclosed or not (operator := self.take_any(_REDIRECTS)):
            self.at = start
            return None
        if operator.endswith(">"):
            self.take("! ")  # zsh's way to overwrite regardless
        self.skip_blanks()
        redirect = Redirect(descriptor, operator, self._target(operator))
        if operator in ("<<", "<<-"):
            self._await_heredoc(redirect)
        return redirect

    def _target(self, operator: str) -> Word:
        start = self.at
        target = self.word(groups=operator[:2] != "<<")
        if not target:
            raise self.error(f"`{operator}` has no target")
        if operator in ("<<", "<<-") and not all(isinstance(part, Text) for part in target):
            written = self.text[start : self.at]  # a delimiter is never expanded
            return [Text(written.replace('"', ""), '"' in written)]
        return target

    def _await_heredoc(self, redirect: Redirect) -> None:
        texts = [part for part in redirect.target if isinstance(part, Text)]
        delimiter = "".join(part.text for part in texts)
        self.heredocs.append((redirect, delimiter, any(part.quoted for part in texts)))
        redirect.target = []

    def skip_lines(self) -> None:
        """Skip blanks, comments and newlines, reading the heredocs that start after them."""
        self.skip_blanks()
        while self.take("\n"):
            waiting, self.heredocs = self.heredocs, []
            for redirect, delimiter, quoted in waiting:
                body = self._heredoc_body(delimiter, redirect.operator == "<<-", quoted)
                redirect.target = [Text(body, True)] if quoted else self._expansions_in(body)
            self.skip_blanks()

    def _expansions_in(self, body: str) -> Word:
        return self.parser_for(body).enclosed("", quoted=True, escapable="$`\\")

    def _heredoc_body(self, delimiter: str, strips_tabs: bool, quoted: bool) -> str:
        lines = []
        while self.at < len(self.text):
            if strips_tabs:
                self.take_run("\t")
            if self.in_substitution and self.sees(delimiter + ")"):
                self.at += len(delimiter)
                break
            line = self._line(joins=not quoted)
            if line == delimiter:
                break
            lines.append(line + "\n")
        return "".join(lines)

    def _line(self, joins: bool) -> str:
        pieces: list[str] = []
        while True:
            end = self.line_end()
            piece, self.at = self.text[self.at : end], min(end + 1, len(self.text))
            if not joins or (len(piece) - len(piece.rstrip("\\"))) % 2 == 0:
                return "".join(pieces) + piece
            pieces.append(piece[:-1])
