"""What the contents before and after a change say about it. These functions do no I/O."""

import ast
import posixpath
import re
import warnings
from collections import Counter
from difflib import SequenceMatcher

_PROSE_ENDINGS = (".md", ".markdown", ".rst", ".adoc")
_PROSE_NAMES = ("readme", "license", "licence", "changelog", "changes", "authors", "notice")
_SLASHES = ".js .jsx .mjs .cjs .ts .tsx .java .kt .cs .go .rs .c .h .cc .cpp .php .swift"
_COMMENT_MARKS = dict.fromkeys(_SLASHES.split(), b"//") | dict.fromkeys((".rb", ".sh"), b"#")
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITION = re.compile(
    r"\s*(?:(?:export|default|async|pub) )*(?:def|class|function|func|fn) +(\w+)"
    r"|(?:(?:export|const|let|var) )*(?:\w+\.)*(\w+) = "
)


def is_prose(path: str) -> bool:
    stem, ending = posixpath.splitext(posixpath.basename(path).lower())
    return ending in _PROSE_ENDINGS or (stem in _PROSE_NAMES and ending in ("", ".txt"))


def is_same_code(path: str, before: bytes, after: bytes) -> bool:
    """Say whether only comments, docstrings and blank space differ."""
    ending = posixpath.splitext(path)[1]
    if ending == ".py":
        tree = _python_tree(before)
        return tree is not None and tree == _python_tree(after)
    mark = _COMMENT_MARKS.get(ending)
    return mark is not None and _code_lines(before, mark) == _code_lines(after, mark)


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


def changed_definitions(before: bytes, after: bytes) -> tuple[set[str], bool]:
    """Name the functions and classes in which lines changed, and say whether all of it is new.

    All is new if nothing was removed, and every added line lies in a definition of a new name.
    """
    old, new = (text.decode(errors="replace").splitlines() for text in (before, after))
    known, around = set(re.findall(r"\w+", "\n".join(old))), _definitions_around(new)
    names: set[str] = set()
    is_new = bool(old)
    for how, _, _, start, end in SequenceMatcher(None, old, new).get_opcodes():
        if how != "equal":
            lines = [at for at in range(start, max(end, start + 1)) if new[at:] and new[at].strip()]
            names.update(*(around[at] for at in lines))
            is_new &= how == "insert" and all(
                around[at] and around[at][0] not in known for at in lines
            )
    return names, is_new and bool(names)


def _definitions_around(lines: list[str]) -> list[list[str]]:
    """Return for each line the names that it lies in, outermost first, going by indentation."""
    open_: list[tuple[int, str]] = []
    found = []
    for line in lines:
        indent = len(line) - len(line.lstrip())
        if line.strip() and not line.lstrip().startswith((")", "}", "]", "end")):
            open_ = [each for each in open_ if each[0] < indent]
        if match := _DEFINITION.match(line):
            open_.append((indent, match[match.lastindex or 0]))
        found.append([name for _, name in open_])
    return found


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
