"""Shell patterns, against text and against the World's files."""

import re
import warnings
from collections.abc import Container
from fnmatch import fnmatchcase

from operator_gate.values import UNKNOWN, Matched
from operator_gate.world import World
from operator_gate.world.paths import GLOB, child, fixed_part
from strata import system

MAX_LISTED = 20_000  # names looked at for one glob; past that it stands for itself
_MAX_PATTERN = 1_000
_MAX_SEARCHED = 200  # characters in which every stretch may be tried
_MAX_REPEATS = 2
_GROUP = r"([@!*+?]?)\((?!\])([^()]*)\)"
_QUALIFIER = r"(?<=[^@!+])\((?!\])[^()|]*\)$"  # zsh's, as in *.py(N)
_WILD = r"[*?]|\[.+\]|\(.*\)"
_ESCAPED = r"\[([*?\[(|)])\]"
_POSIX_CLASSES = {
    "[:alpha:]": "A-Za-z",
    "[:digit:]": "0-9",
    "[:alnum:]": "0-9A-Za-z",
    "[:upper:]": "A-Z",
    "[:lower:]": "a-z",
    "[:space:]": "\t\n\v\f\r ",
    "[:blank:]": "\t ",
}


def without_classes(pattern: str) -> str:
    """Spell POSIX's classes as ranges, which globs, regular expressions and `tr` all read alike."""
    if "[:" in pattern:
        for name, ranges in _POSIX_CLASSES.items():
            pattern = pattern.replace(name, ranges)
    return pattern


def for_fnmatch(pattern: str) -> str:
    """Respell the brackets that C's fnmatch knows and Python's does not."""
    return without_classes(pattern).replace("[^", "[!")


def matches(text: str, pattern: str) -> bool:
    """Of extended patterns, one `!(a|b)` or `@(a|b)` is exact; other groups match anything."""
    pattern = for_fnmatch(pattern)
    group = re.search(_GROUP, pattern) if "(" in pattern else None
    if group is None:
        return fnmatchcase(text, pattern)
    before, after = pattern[: group.start()], re.sub(_GROUP, "*", pattern[group.end() :])
    listed = any(fnmatchcase(text, before + one + after) for one in group[2].split("|"))
    if group[1] in ("", "@"):
        return listed
    return fnmatchcase(text, f"{before}*{after}") and not (group[1] == "!" and listed)


def regular_expression(pattern: str, texts: list[str], flags: int = 0) -> re.Pattern[str] | None:
    """Compile an extended regular expression, unless it could backtrack for long on the texts."""
    repeats = re.findall(r"(?<!\\)[*+{?]|\)\(", pattern)
    if len(repeats) > _MAX_REPEATS or re.search(r"\)[*+{]|\[:|\\[<>]", pattern):
        return None
    if repeats and max(map(len, texts), default=0) > _MAX_SEARCHED:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(pattern, flags)
    except (re.error, OverflowError):
        return None


def trimmed(text: str, pattern: str, *, start: bool, longest: bool) -> str | None:
    """Return what is left without the start or end that matches, if one does."""
    sizes = range(len(text) + 1)
    for size in reversed(sizes) if longest else sizes:
        cut = size if start else len(text) - size
        if matches(text[:cut] if start else text[cut:], pattern):
            return text[cut:] if start else text[:cut]
    return None


def replaced(text: str, pattern: str, replacement: str, *, every: bool) -> str:
    if not pattern:
        return text
    if not _is_wild(pattern):
        return text.replace(_plain(pattern), replacement, -1 if every else 1)
    if len(text) > _MAX_SEARCHED:
        return UNKNOWN
    done = ""
    while text:
        rest = trimmed(text, pattern, start=True, longest=True)
        if rest is None or rest == text:
            done, text = done + text[0], text[1:]
        elif every:
            done, text = done + replacement, rest
        else:
            return done + replacement + rest
    return done


def _is_wild(pattern: str) -> bool:
    return re.search(_WILD, re.sub(_ESCAPED, "x", pattern[:_MAX_PATTERN])) is not None


def _plain(pattern: str) -> str:
    return re.sub(_ESCAPED, r"\1", pattern)


def glob(
    pattern: str, text: str, cwd: str, world: World | None, options: Container[str] = ()
) -> list[str]:
    """Return the paths that match, or else the word's own `text`. `options` are the shell's."""
    if len(pattern) > _MAX_PATTERN or not _is_wild(pattern):
        return [text]
    if _is_wild(unqualified := re.sub(_QUALIFIER, "", pattern)):
        pattern, text = unqualified, _plain(unqualified)
    found = _Search(world, cwd, "dotglob" in options).paths(pattern) if world else None
    if found == [] and "nullglob" in options:
        return []
    return [Matched(path) for path in found or [text]]


def every_match(pattern: str, world: World) -> list[str]:
    """Return all that an absolute glob chooses, however much. Its parentheses are plain text."""
    folder = fixed_part(pattern, GLOB)
    rest = re.sub(r"[(|)]", r"[\g<0>]", pattern[len(folder) :].strip("/"))
    found = _Search(world, folder, hidden_too=False, is_bounded=False).paths(rest)
    return [child(folder, path) for path in found or ()]


class _Search:
    """A bounded search gives up at a folder that it cannot list, and after MAX_LISTED names."""

    def __init__(self, world: World, cwd: str, hidden_too: bool, is_bounded: bool = True) -> None:
        self.world, self.cwd, self.hidden_too = world, cwd, hidden_too
        self.listed, self.is_bounded = 0, is_bounded

    def paths(self, pattern: str) -> list[str] | None:
        *folders, last = pattern.split("/")
        found = [""]
        try:
            for name in folders:
                found = [path for prefix in found for path in self._folders(prefix, name)]
            return [prefix + name for prefix in found for name in self._names(prefix, last)]
        except LookupError:
            return None

    def _folders(self, prefix: str, pattern: str) -> list[str]:
        if not _is_wild(pattern):
            return [f"{prefix}{_plain(pattern)}/"]
        if pattern != "**":
            paths = (prefix + name for name in self._names(prefix, pattern))
            return [f"{path}/" for path in paths if self.world.kind(self._full(path)) == "folder"]
        found = [prefix]
        for folder in found:
            inner = self._folders(folder, "*")
            found += (path for path in inner if not self.world.is_link(self._full(path[:-1])))
        return found

    def _names(self, prefix: str, pattern: str) -> list[str]:
        if not _is_wild(pattern):
            name = _plain(pattern)
            return [] if self.world.kind(self._full(prefix + name)) == "absent" else [name]
        names = self.world.listdir(self._full(prefix))
        self.listed += 10 + len(names or ())
        if self.is_bounded and (names is None or self.listed > MAX_LISTED):
            raise LookupError(prefix)
        hidden_too = self.hidden_too or pattern.startswith(".")
        visible = (name for name in names or () if hidden_too or name[0] != ".")
        return [name for name in visible if matches(name, pattern)]

    def _full(self, path: str) -> str:
        return system.paths.join(self.cwd, path)
