"""A position in shell text, and the errors that end a parse."""

from operator_gate.shell.nodes import Block

MAX_NESTING = 48
WORD_ENDS = " \t\n|&;()<>"
_RUN_WINDOW = 64


class ShellSyntaxError(ValueError):
    """`before` holds the commands ahead of the fault, which a shell may run before it meets it."""

    before = Block([])


class ShellLimitError(ShellSyntaxError):
    """The text may be valid, but it nests more than MAX_NESTING deep."""


class Scanner:
    def __init__(self, text: str, depth: int = 0) -> None:
        self.text = text
        self.at = 0
        self.depth = depth

    def peek(self, ahead: int = 0) -> str:
        return self.text[self.at + ahead : self.at + ahead + 1]

    def sees(self, token: str | tuple[str, ...]) -> bool:
        return self.text.startswith(token, self.at)

    def take(self, token: str) -> bool:
        found = self.text.startswith(token, self.at)
        if found:
            self.at += len(token)
        return found

    def take_any(self, tokens: tuple[str, ...]) -> str:
        """Take the first of the tokens that comes next, or return the empty string."""
        return next(token for token in tokens if self.take(token)) if self.sees(tokens) else ""

    def take_run(self, characters: str) -> str:
        start = self.at
        while True:
            window = self.text[self.at : self.at + _RUN_WINDOW]
            length = len(window) - len(window.lstrip(characters))
            self.at += length
            if length < _RUN_WINDOW:
                return self.text[start : self.at]

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.error(f"expected `{token}`")

    def skip_blanks(self) -> None:
        """Skip spaces, continued lines and a comment, but not the newline that ends a command."""
        while True:
            character = self.text[self.at : self.at + 1]
            if character in (" ", "\t"):
                self.at += 1
            elif character == "#":
                self.at = self.line_end()
            elif character != "\\" or not self.take("\\\n"):
                return

    def line_end(self) -> int:
        end = self.text.find("\n", self.at)
        return len(self.text) if end < 0 else end

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise ShellLimitError(f"it nests more than {MAX_NESTING} levels deep")

    def error(self, problem: str) -> ShellSyntaxError:
        line = self.text.count("\n", 0, self.at) + 1
        return ShellSyntaxError(f"{problem} on line {line}")
