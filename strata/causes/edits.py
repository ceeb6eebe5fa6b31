"""What the contents before and after a change say about it. These functions do no I/O."""

import ast
import posixpath
import warnings
from collections import Counter
from difflib import SequenceMatcher

_PROSE_ENDINGS = (".md", ".markdown", ".rst", ".adoc")
_PROSE_NAMES = ("readme", "license", "licence", "changelog", "changes", "authors", "notice")
_SLASHES = ".js .jsx .mjs .cjs .ts .tsx .java .kt .cs .go .rs .c .h .cc .cpp .php .swift"
_COMMENT_MARKS = dict.fromkeys(_SLASHES.split(), b"//") | dict.fromkeys((".rb", ".sh"), b"#")


def is_prose(path: str) -> bool:
    stem, ending = posixpath.splitext(posixpath.basename(path).lower())
    return ending in _PROSE_ENDINGS or (stem in _PROSE_NAMES and ending in ("", ".txt"))


def is_same_code(path: str, before: bytes, after: bytes) -> bool:
    """Say whether only comments and blank space differ."""
    ending = posixpath.splitext(path)[1]
    if ending == ".py":
        tree = _python_tree(before)
        return tree is not None and tree == _python_tree(after)
    mark = _COMMENT_MARKS.get(ending)
    return mark is not None and _code_lines(before, mark) == _code_lines(after, mark)


def _python_tree(source: bytes) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return None


def _code_lines(source: bytes, comment: bytes) -> list[bytes]:
    lines = map(bytes.strip, source.splitlines())
    return [line for line in lines if line and not line.startswith(comment)]


def line_before(before: bytes, after: bytes, line: int) -> int | None:
    """Return the number that a line of `after` had in `before`, or None if the change wrote it."""
    if before == after:
        return line
    for old, new, size in SequenceMatcher(
        None, before.splitlines(), after.splitlines()
    ).get_matching_blocks():
        if new < line <= new + size:
            return old + line - new
    return None


def traces(before: bytes, after: bytes, later: bytes) -> Counter[bytes]:
    """Count, in a `later` content, the lines that a change added or removed.

    While this count stays the same, no later edit has touched what the change did.
    """
    old, new = Counter(before.splitlines()), Counter(after.splitlines())
    touched = (old - new) + (new - old)
    return Counter(line for line in later.splitlines() if line in touched)
