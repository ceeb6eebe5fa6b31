"""The grammar of lists, simple commands and words, each of which may hold the others."""

import re
from collections.abc import Callable

from operator_gate.shell.nodes import (
    AndOr,
    Arithmetic,
    Assignment,
    Block,
    Function,
    Node,
    Not,
    Parameter,
    Part,
    Pipeline,
    Redirect,
    Redirected,
    Simple,
    Subshell,
    Substitution,
    Text,
    Word,
    plain_text,
)
from operator_gate.shell.scanner import WORD_ENDS, Scanner, ShellSyntaxError

DIGITS = "0123456789"
NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" + DIGITS
_SPECIAL_PARAMETERS = tuple("@*#?-$!")
_OPERATORS = (
    *(":-", ":=", ":?", ":+", "##", "%%", "//", "/#", "/%", "^^", ",,"),
    *"-=?+#%/^,:@",
)
_PLAIN = re.compile(r"""[^ \t\n|&;()<>\\'"$`]*""").match
_PLAIN_INSIDE = re.compile(r"""[^\\'"$`()\[\]}/]*""").match
DECLARERS = ("export", "local", "declare", "typeset", "readonly")
_REDIRECTS = ("<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>|", "&>", ">>|", ">>", ">&", ">|", ">")
_REDIRECT_STARTS = frozenset("<>&{" + DIGITS)
_OPENERS = frozenset(
    ("if", "while", "until", "for", "foreach", "select", "repeat", "case", "function", "coproc")
) | {"{", "[["}
_CLOSERS = frozenset(("then", "elif", "else", "fi", "do", "done", "esac", "}"))
_KEYWORD_CHARACTERS = "abcdefghijklmnopqrstuvwxyz{}[]!-"


class Parser(Scanner):
    """`read_compound` is given the parser and the word that opens a compound command."""

    def __init__(
        self,
        text: str,
        read_compound: Callable[["Parser", str], Node],
        depth: int = 0,
        brace_ends_command: bool = False,
    ) -> None:
        super().__init__(text, depth)
        self._read_compound = read_compound
        self.brace_ends_command = brace_ends_command
        self.heredocs: list[tuple[Redirect, str, bool]] = []  # waiting for the end of the line
        self.in_substitution = False
        self._not_arithmetic: set[int] = set()

    def parser_for(self, text: str, deeper: int = 0) -> "Parser":
        return Parser(text, self._read_compound, self.depth + deeper, self.brace_ends_command)

    # Lists, pipelines and commands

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
        return self.parser_for(text, deeper=1).script()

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
        body = self._read_compound(self, opener)
        self.skip_blanks()
        start = self.at
        redirects = []
        while redirect := self.redirect():
            redirects.append(redirect)
            self.skip_blanks()
        return Redirected(body, redirects, self.text[start : self.at]) if redirects else body

    # Simple commands: assignments, redirects and heredocs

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

    # Words: quotes, escapes and expansions

    def word(self, *, groups: bool = True) -> Word:
        """Read one word, which is empty if none comes next. `groups` admits `*.(a|b)`."""
        parts: Word = []
        while True:
            if plain := self._take_match(_PLAIN(self.text, self.at)):
                parts.append(Text(plain))
            character = self.peek()
            if character in ("\\", "'", '"', "$", "`"):
                parts += self._special(quoted=False)
            elif character in ("<", ">") and self.peek(1) == "(":
                self.at += 2
                parts.append(Substitution(self.commands_until(")"), character))
            elif character == "(" and groups and self.peek(1) != ")":
                parts = self._with_group(parts)
            else:
                return _joined(parts)

    def _with_group(self, parts: Word) -> Word:
        self.at += 1
        if len(parts) == 1 and isinstance(parts[0], Text) and parts[0].text == "=":
            return [Substitution(self.commands_until(")"), "<")]  # zsh's =(command)
        parts += [Text("("), *self.enclosed(")", quoted=False), Text(")")]
        self.expect(")")
        return parts

    def _take_match(self, match: re.Match[str] | None) -> str:
        assert match is not None  # both patterns match the empty string
        self.at = match.end()
        return match[0]

    def enclosed(self, closers: str, *, quoted: bool, escapable: str = '$`"\\') -> Word:
        """Read up to one of the closers, or to the end of the text. Spaces are ordinary here."""
        self.descend()
        parts: Word = []
        opener = {")": "(", "]": "["}.get(closers)
        unclosed = 0
        while True:
            if plain := self._take_match(_PLAIN_INSIDE(self.text, self.at)):
                parts.append(Text(plain, quoted))
            character = self.peek()
            if not character or (character in closers and not unclosed):
                self.depth -= 1
                return _joined(parts)
            if (
                character in "\\$`"
                or (character == '"' and closers)
                or (character == "'" and not quoted)
            ):
                parts += self._special(quoted, escapable)
            else:
                unclosed += (character == opener) - (character in closers)
                parts.append(Text(character, quoted))
                self.at += 1

    def _special(self, quoted: bool, escapable: str = "") -> Word:
        character = self.peek()
        self.at += 1
        if character == "$":
            return self._dollar(quoted)
        if character == "`":
            return [self._backticks(quoted)]
        if character == '"':
            parts = self.enclosed('"', quoted=True)
            self._close('"')
            return parts or [Text("", True)]
        if character == "'":
            end = self.text.find("'", self.at)
            if end < 0:
                raise self.error("a `'` is never closed")
            text, self.at = self.text[self.at : end], end + 1
            return [Text(text, True)]
        escaped = self.peek()
        self.at += len(escaped)
        if escaped == "\n":
            return []
        keeps_backslash = not escaped or (quoted and escaped not in escapable)
        return [Text("\\" + escaped if keeps_backslash else escaped, True)]

    def _close(self, closer: str) -> None:
        if not self.take(closer):
            raise self.error(f"a closing `{closer}` is missing")

    def _raw_until(self, closer: str) -> str:
        start = self.at
        while (character := self.peek()) and character != closer:
            self.at += 2 if character == "\\" else 1
        self._close(closer)
        return self.text[start : self.at - 1]

    def _backticks(self, quoted: bool) -> Part:
        escape = r'\\([$`\\"])' if quoted else r"\\([$`\\])"
        return Substitution(
            self.commands_in(re.sub(escape, r"\1", self._raw_until("`"))), "$", quoted
        )

    def _dollar(self, quoted: bool) -> Word:
        if self.sees("((") and (arithmetic := self.arithmetic()):
            return [arithmetic]
        if self.take("("):
            return [Substitution(self.commands_until(")"), "$", quoted)]
        if self.take_any(("{ ", "{\n", "{\t", "{|")):
            return [Substitution(self.commands_until("}"), "$", quoted)]
        if self.take("{"):
            return [self._braced(quoted)]
        if not quoted and self.take("'"):
            from operator_gate.shell.escapes import unescape

            return [Text(unescape(self._raw_until("'")).partition("\0")[0], True)]
        if not quoted and self.sees('"'):
            return []
        name = self.take_any((*_SPECIAL_PARAMETERS, *DIGITS)) or self.take_run(NAME_CHARACTERS)
        return [Parameter(name, quoted) if name else Text("$", quoted)]

    def arithmetic(self) -> Arithmetic | None:
        """Read `((...))`, unless it turns out to be two subshells, as in `((a); b)`."""
        start = self.at
        if start in self._not_arithmetic:  # or nested ones would be retried exponentially
            return None
        self.at += 2
        expression = self.enclosed(")", quoted=False)
        if self.take("))"):
            return Arithmetic(expression)
        self._not_arithmetic.add(start)
        self.at = start
        return None

    def _braced(self, quoted: bool) -> Parameter:
        prefix = self._parameter_prefix()
        nested = self.sees(("${", "$("))  # zsh's ${${name}:t}
        name = (
            "" if nested else self.take_run(NAME_CHARACTERS) or self.take_any(_SPECIAL_PARAMETERS)
        )
        parameter = Parameter(name, quoted)
        parameter.prefix = prefix
        if self.take("["):
            parameter.index = self.enclosed("]", quoted=False)
            self._close("]")
        operator = parameter.operator = self.take_any(_OPERATORS)
        # A pattern keeps its meaning inside double quotes; a default value is quoted by them.
        is_text = quoted and not operator.startswith(("#", "%", "/"))
        replaces = operator.startswith("/")
        closers = "/}" if replaces else "}"
        parameter.operand = self.enclosed(closers, quoted=is_text, escapable='$`"\\}')
        if replaces and self.take("/"):
            parameter.replacement = self.enclosed("}", quoted=False)
        self._close("}")
        return parameter

    def _parameter_prefix(self) -> str:
        flags = f"({self._raw_until(')')})" if self.take("(") else ""
        return flags + ("" if self.peek(1) == "}" else self.take_run("#!=~^+"))


def _joined(parts: Word) -> Word:
    """Join neighbouring texts that are quoted alike."""
    if len(parts) < 2:
        return parts
    joined: Word = []
    run: list[str] = []
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if not isinstance(part, Text):
            joined.append(part)
            continue
        run.append(part.text)
        if not isinstance(following, Text) or following.quoted != part.quoted:
            joined.append(Text("".join(run), part.quoted))
            run = []
    return joined
