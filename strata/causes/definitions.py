"""The functions, classes and tests of a source file, found by their first lines and indentation.

Patterns do this in any language, and in code that does not parse.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

WORD = re.compile(r"[A-Za-z_]\w*")
_MAX_LINE, _MAX_DEPTH = 300, 20
_OPENING = re.compile(
    r"\s*(?:(?:export|default|async|pub|public|private|protected|static|final) )*"
    r"(?:def|class|module|struct|function\*?|func|fn|fun) +(?:\([^()]*\) |self\.)?(\w+)"
    # A test that is named by a sentence: it("adds up", ...
    r"""|\s*(?:\w+\.)?(?:it|test|describe|context)[( ]+["'`](.+?)["'`][, ]"""
    # Any assignment at the margin, and elsewhere that of a function.
    r"|(?:(?:export|const|let|var) )*(?:\w+\.)*(\w+)(?:: [^=]+)? = "
    r"|\s+(?:(?:const|let|var) )?(?:\w+\.)*(\w+)(?: =|:) (?:async )?(?:function\b|\(.*\) =>)"
    # A method in a language of braces.
    r"|\s*(?:[\w<>\[\],?*]+ )*(?!(?:if|for|foreach|while|switch|catch|function|using)\b)(\w+) ?"
    r"\([^\"'()]*\)(?:(?::| throws) [^{;=]+)? ?\{$"
)
_CONTINUING = re.compile(r"\s*(?:$|[)\]{}#]|//|/?\*|end\b)")
_NO_CODE = re.compile(r'\s*(?:$|#|//|/\*|\*(?:[ /]|$)|"{3})')

FullName = tuple[str, ...]  # outermost first


@dataclass(eq=False)
class Definition:
    name: str  # empty for the file itself
    outer: "Definition | None" = None
    inner: list["Definition"] = field(default_factory=list)
    words: set[str] = field(default_factory=set)  # in its own lines, and not in inner ones

    @property
    def full_name(self) -> FullName:
        return (*self.outer.full_name, self.name) if self.outer else ()

    @property
    def all_words(self) -> set[str]:
        return self.words.union(*(each.all_words for each in self.inner))


def is_code(line: str) -> bool:
    return not _NO_CODE.match(line)


class _Line(NamedTuple):
    indent: int | None  # None if it cannot end a definition, as a comment or a bracket cannot
    opens: str | None  # the name that it defines
    words: list[str]
    is_decorator: bool
    toggles_docstring: bool


@lru_cache(maxsize=50_000)  # the versions of a file have most lines in common
def _read_line(whole: str) -> _Line:
    line = whole[:_MAX_LINE].rstrip()
    opening = _OPENING.match(line)
    return _Line(
        None if _CONTINUING.match(line) else len(line) - len(line.lstrip()),
        opening[opening.lastindex or 0] if opening else None,
        WORD.findall(line) if is_code(line) else [],
        line.lstrip().startswith("@"),
        whole.count('"""') % 2 == 1,
    )


def definitions_by_line(lines: Sequence[str]) -> list[Definition]:
    """Return the file itself, and then for each line the innermost definition that it lies in."""
    open_ = [(-1, Definition(""))]
    found = [open_[0][1]]
    decorating: set[str] = set()
    in_docstring = False
    for line in map(_read_line, lines):
        if not in_docstring and line.indent is not None:
            while open_[-1][0] >= line.indent:
                open_.pop()
            if line.opens and len(open_) <= _MAX_DEPTH:
                outer = open_[-1][1]
                outer.inner.append(Definition(line.opens, outer, words=decorating))
                open_.append((line.indent, outer.inner[-1]))
                decorating = set()
        found.append(open_[-1][1])
        if not in_docstring:
            (decorating if line.is_decorator else found[-1].words).update(line.words)
        in_docstring ^= line.toggles_docstring
    return found
