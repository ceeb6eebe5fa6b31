"""What the contents before and after a change say about it. These functions do no I/O."""

import ast
import posixpath
import re
import warnings
from collections import Counter
from difflib import SequenceMatcher
from typing import NamedTuple

from strata.causes.definitions import WORD, FullName, definitions_by_line, is_code

_PROSE_ENDINGS = (".md", ".markdown", ".rst", ".adoc")
_PROSE_NAMES = ("readme", "license", "licence", "changelog", "changes", "authors", "notice")
_SLASHES = ".js .jsx .mjs .cjs .ts .tsx .java .kt .cs .go .rs .c .h .cc .cpp .php .swift"
_COMMENT_MARKS = dict.fromkeys(_SLASHES.split(), b"//") | dict.fromkeys((".rb", ".sh"), b"#")
_MOST_COMPARED = 5_000**2  # pairs of lines
_IMPORTING = ("from", "import", "as", "const", "let", "var", "require", "use")
_PYTHON_REMARKS = re.compile(rb"(\"{3}|'{3}).*?\1|#[^\n]*", re.DOTALL)
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


class Touched(NamedTuple):
    """The code that a change added to one file, or took from it."""

    definitions: set[FullName]  # in which those lines lie
    words: set[str]
    added: set[str]  # lines, stripped
    lost_names: set[str]  # that it took from the top level, as with an import or a function
    only_adds: bool
    new_names: set[str]  # if it does nothing but define names that the file did not have


def is_prose(path: str) -> bool:
    stem, ending = posixpath.splitext(posixpath.basename(path).lower())
    return ending in _PROSE_ENDINGS or (stem in _PROSE_NAMES and ending in ("", ".txt"))


def is_same_code(path: str, before: bytes, after: bytes) -> bool:
    """Say whether only comments, docstrings and blank space differ."""
    ending = posixpath.splitext(path)[1]
    if ending == ".py":
        if _python_gist(before) != _python_gist(after):
            return False  # which spares most changes the far slower parsing
        tree = _python_tree(before)
        return tree is not None and tree == _python_tree(after)
    mark = _COMMENT_MARKS.get(ending)
    return mark is not None and _code_lines(before, mark) == _code_lines(after, mark)


def _python_gist(source: bytes) -> bytes:
    """Drop all that a formatter or a comment may change, and some more."""
    return _PYTHON_REMARKS.sub(b"", source).translate(None, b" \t\r\n(),;'\"\\")


def _python_tree(source: bytes) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return None
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ">>>" not in (ast.get_docstring(node) or ">>>"):
            del node.body[0]  # a docstring, with no doctest in it
    return ast.dump(tree)


def _code_lines(source: bytes, comment: bytes) -> list[bytes]:
    lines = map(bytes.strip, source.splitlines())
    return [line for line in lines if line and not line.startswith(comment)]


def touched_by(before: bytes, after: bytes) -> Touched:
    old, new = (text.decode(errors="replace").split("\n") for text in (before, after))
    gone, come = _differing(old, new)
    removed, added = _placed_code(old, gone), _placed_code(new, come)
    definitions = {name for name, _ in removed + added}
    known = set() if removed else set(WORD.findall("\n".join(old)))
    is_new = known and all(name and name[0] not in known for name in definitions)
    return Touched(
        definitions,
        {word for _, line in removed + added for word in WORD.findall(line)},
        {line for _, line in added},
        lost_names=_top_level_names(removed) - _top_level_names(added),
        only_adds=not removed,
        new_names={name[0] for name in definitions} if is_new else set(),
    )


def _differing(old: list[str], new: list[str]) -> tuple[list[int], list[int]]:
    """Return the places of the lines that went, and of those that came."""
    head = _common_start(old, new)
    tail = _common_start(old[head:][::-1], new[head:][::-1])
    gone, come = (
        dict.fromkeys(range(head, len(old) - tail)),
        dict.fromkeys(range(head, len(new) - tail)),
    )
    if len(gone) * len(come) > _MOST_COMPARED:  # too much to align, so moved lines are missed
        only_old, only_new = set(old) - set(new), set(new) - set(old)
        return [at for at in gone if old[at] in only_old], [
            at for at in come if new[at] in only_new
        ]
    matcher = SequenceMatcher(None, [old[at] for at in gone], [new[at] for at in come])
    for in_old, in_new, size in matcher.get_matching_blocks():
        for at in range(head, head + size):
            del gone[in_old + at], come[in_new + at]
    return list(gone), list(come)


def _common_start(one: list[str], other: list[str]) -> int:
    unequal = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unequal, min(len(one), len(other)))


def _top_level_names(code: list[tuple[FullName, str]]) -> set[str]:
    return {
        word
        for name, line in code
        for word in WORD.findall(line)
        if word not in _IMPORTING and name in ((), (word,))
    }


def _placed_code(lines: list[str], chosen: list[int]) -> list[tuple[FullName, str]]:
    around = definitions_by_line(lines[: max(chosen, default=-1) + 1])
    return [(around[at + 1].full_name, lines[at].strip()) for at in chosen if is_code(lines[at])]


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
