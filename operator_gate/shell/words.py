"""Words: quotes, escapes and expansions."""

import re

from operator_gate.shell.nodes import Arithmetic, Block, Parameter, Part, Substitution, Text, Word
from operator_gate.shell.scanner import Scanner

DIGITS = "0123456789"
NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" + DIGITS
_SPECIAL_PARAMETERS = tuple("@*#?-$!")
_OPERATORS = (
    *(":-", ":=", ":?", ":+", "##", "%%", "//", "/#", "/%", "^^", ",,"),
    *"-=?+#%/^,:@",
)
_PLAIN = re.compile(r"""[^ \t\n|&;()<>\\'"$`]*""").match
_PLAIN_INSIDE = re.compile(r"""[^\\'"$`()\[\]}/]*""").match


class WordParser(Scanner):
    def __init__(self, text: str, depth: int = 0) -> None:
        super().__init__(text, depth)
        self._not_arithmetic: set[int] = set()

    def commands_until(self, closer: str) -> Block:
        raise NotImplementedError

    def commands_in(self, text: str) -> Block:
        raise NotImplementedError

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
