"""The functions, classes and tests of a source file, found by their first lines and indentation.

Patterns do this in any language, and in code that does not parse.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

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


def definitions_by_line(lines: Sequence[str]) -> list[Definition]:
    """Return the file itself, and then for each line the innermost definition that it lies in."""
    open_ = [(-1, Definition(""))]
    found = [open_[0][1]]
    decorating: set[str] = set()
    in_docstring = False
    for whole in lines:
        line, is_text = whole[:_MAX_LINE].rstrip(), in_docstring
        in_docstring ^= whole.count('"""') % 2 == 1
        indent = len(line) - len(line.lstrip())
        if not is_text and not _CONTINUING.match(line):
            while open_[-1][0] >= indent:
                open_.pop()
            if len(open_) <= _MAX_DEPTH and (match := _OPENING.match(line)):
                outer = open_[-1][1]
                outer.inner.append(Definition(match[match.lastindex or 0], outer, words=decorating))
                open_.append((indent, outer.inner[-1]))
                decorating = set()
        found.append(open_[-1][1])
        if not is_text and is_code(line):
            words = decorating if line.lstrip().startswith("@") else found[-1].words
            words.update(WORD.findall(line))
    return found
