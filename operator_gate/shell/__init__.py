"""A parser for bash and the common zsh forms. It returns every command, or says it could not."""

from operator_gate.shell.nodes import Block, Node
from operator_gate.shell.parser import Parser
from operator_gate.shell.scanner import MAX_NESTING, ShellLimitError, ShellSyntaxError

__all__ = ["MAX_NESTING", "ShellLimitError", "ShellSyntaxError", "parse", "quote"]


def parse(text: str) -> Block:
    try:
        return Parser(text, _read_compound).script()
    except ShellLimitError:
        raise
    except ShellSyntaxError as error:
        # `{ echo a }` is a whole group to zsh and half of one to bash, so bash goes first.
        if "}" not in text:
            raise
        try:
            return Parser(text, _read_compound, brace_ends_command=True).script()
        except ShellSyntaxError:
            raise error from None


def _read_compound(parser: Parser, opener: str) -> Node:
    from operator_gate.shell.compound import COMPOUNDS  # most commands have none

    return COMPOUNDS[opener](parser)


def quote(value: str) -> str:
    """Return a word that the shell reads back as `value`."""
    return "'" + value.replace("'", "'\\''") + "'"
