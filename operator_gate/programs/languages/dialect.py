"""What tells JavaScript, Ruby, Perl and PHP apart, and the tokens that they share."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

_STRING = r"""\"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?"""
_MODULE = r"""\brequire\(['"][\w:/-]+['"]\)"""
_PATTERN = r"(?:(?<=[(,=~])|(?<=\bif))\ ?/(?:\\.|[^/\\\n]){1,200}/"
_QUOTED_COMMAND = r"(?:%x|\bqx)(?:\([^()]*\)|\{[^{}]*\}|/[^/]*/)"
WORDS = r"(?:%w|\bqw)[(\[][^()\[\]]*[)\]]|<[\w./~-]*\*[\w./*-]*>"  # a list, or Perl's glob
# How a bracket changes the depth. Read backwards, a brace ends the expression instead.
_FORWARDS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_BACKWARDS = {")": 1, "]": 1, "(": -1, "[": -1}


class Dialect(NamedTuple):
    comment: str
    interpolation: str  # a pattern whose last group to match is the expression
    interpolating: str  # the quotes in which it applies
    concatenation: str
    home: str  # a pattern for the home folder, written without spaces
    calls: Mapping[str, str]  # action, and the names that do it; `A.b` needs its receiver
    sockets: str  # a pattern for a socket beside a shell
    argument: Callable[[int], str]  # how the code spells its nth argument
    backticks_run: bool = True
    variadic: bool = False  # calls need no brackets, and take any number of paths


def tokens_of(code: str, dialect: Dialect) -> list[str]:
    pattern = (
        rf"{dialect.comment}|({_STRING}|{_QUOTED_COMMAND}|{WORDS}|{_PATTERN}|{_MODULE}"
        r"|\$?\w+|[=-]>|[=!]=+|::|\S|\n)"
    )
    return [_plain(token) for token in re.findall(pattern, code, re.DOTALL) if token]


def _plain(token: str) -> str:
    """A module that is required in place reads as its name, and an arrow as a dot."""
    if token.startswith("require("):
        return re.split("[:/]", token[len("require('") : -2])[-1] or token
    return "." if token == "->" else token


def is_string(token: str) -> bool:
    return token[0] in "'\"`"


def last_expression(tokens: list[str]) -> list[str]:
    """Return the expression with which the tokens end."""
    depth = 0
    for at in reversed(range(len(tokens))):
        depth += _BACKWARDS.get(tokens[at], 0)
        if depth < 0 or (not depth and tokens[at] in (";", "\n", "=", "{", "}", ",")):
            return tokens[at + 1 :]
    return tokens


def split(tokens: list[str], separator: str) -> list[list[str]]:
    """Split at the top level, up to the end of the statement or of the enclosing bracket."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += _FORWARDS.get(token, 0)
        ends = token in (";", "or", "if", "unless") or (token == "\n" and bool(parts[-1]))
        if depth < 0 or (not depth and ends):
            break
        if not depth and token == separator:
            parts.append([])
        elif token != "\n":
            parts[-1].append(token)
    return parts
