"""grep and rg, where they choose files by what is in them."""

import os
from fnmatch import fnmatchcase

from operator_gate.programs.invocation import Invocation
from operator_gate.programs.options import Options
from operator_gate.programs.search.walk import Found, search
from operator_gate.programs.text.regexes import grepped, lines_of
from operator_gate.values import UNKNOWN, Matched, is_known
from operator_gate.world import World
from operator_gate.world.names import words
from operator_gate.world.paths import name_of
from strata import system

_MAX_READ = 2 << 20  # characters, in one search
_UNDERSTOOD = words("""
    -l --files-with-matches -L --files-without-match --files -q --quiet -r -R --recursive -Z -0
    --null -e --regexp -E --extended-regexp -F --fixed-strings -P -i --ignore-case -w --word-regexp
    -x -v --invert-match -s --no-messages -I -n -H --include --exclude --exclude-dir -g --glob
    --hidden --no-ignore
""")


def _is_understood(options: Options) -> bool:
    given = "".join([*options.operands[:1], *(value or "" for _, value in options.given)])
    return is_known(given) and all(name in _UNDERSTOOD for name, _ in options.given)


def _has_match(program: str, options: Options, text: str | None) -> bool | None:
    if text is None or not is_known(text):
        return None
    try:
        return bool(grepped(program, options, lines_of(text)))
    except ValueError:
        return None


def grep_succeeds(command: tuple[str, ...], path: str, world: World) -> bool | None:
    """Answer a search's test such as `-exec grep -q TODO {} ;` for one file."""
    options = Options(command[1:], "-e --regexp")
    if not _is_understood(options) or options.has("-L", "-r", "-R") or command[-1] != "{}":
        return None
    if "/.git/objects/" in path:
        return False  # compressed
    return world.kind(path) != "folder" and _has_match(command[0], options, world.read_text(path))


def quiet_answer(call: Invocation, options: Options, files: list[str]) -> bool | None:
    """Answer `grep -q` on one file. That a named file lacks a text is never relied on."""
    if len(files) != 1 or not _is_understood(options) or options.has("-L"):
        return None
    answer = _has_match(call.name, options, call.world.read_text(call.path(files[0])))
    return answer if answer or isinstance(files[0], Matched) else None


def listed_files(call: Invocation, options: Options, roots: list[str]) -> str:
    """Return the paths that `grep -l`, `grep -L`, `rg -l` or `rg --files` prints."""
    chooser = _Chooser(call, options)
    end = "\0" if options.has("-Z", "-0", "--null") else "\n"
    if not roots and (not chooser.recursive or call.stdin is not None):
        return UNKNOWN
    paths: list[str] = []
    for root in roots or ["."]:
        chooser.in_doubt = False
        can_search = (
            call.name not in ("ag", "ack")
            and _is_understood(options)
            and is_known(root)
            and "*" not in root
        )
        found = search(call, root, chooser.choose, ["*"], follow=False) if can_search else None
        if found is None or any("**" in path for path in found):
            found, chooser.in_doubt = [], True
        paths += found if roots else (path.removeprefix("./") for path in found)
        if chooser.in_doubt:
            folder = root if call.world.kind(call.path(root)) == "folder" else os.path.dirname(root)
            paths.append(system.paths.join(folder, UNKNOWN))
    return Matched("".join(path + end for path in paths))


class _Chooser:
    def __init__(self, call: Invocation, options: Options) -> None:
        self.call, self.options = call, options
        self.is_rg = call.name == "rg"
        self.recursive = self.is_rg or options.has("-r", "-R", "--recursive")
        globs = options.values("-g", "--glob")
        self.included = options.values("--include") + [g for g in globs if g[:1] != "!"]
        self.excluded = [".git", *options.values("--exclude", "--exclude-dir")]
        self.excluded += (glob[1:].rstrip("/*") for glob in globs if glob[:1] == "!")
        if self.is_rg and not options.has("--hidden"):
            self.excluded.append(".*")
        self.in_doubt = False  # some file could not be searched
        self._read = 0

    def choose(self, found: Found) -> tuple[bool, bool]:
        name = name_of(found.path)
        if found.depth and (_is_among(name, self.excluded) or self._is_ignored(found.path)):
            return False, False
        if found.kind != "file" or (self.included and not _is_among(name, self.included)):
            return False, self.recursive and self._read <= _MAX_READ
        if self.options.has("--files"):
            return True, False
        text = self.call.world.read_text(found.path) if self._read <= _MAX_READ else None
        self._read += 1000 + len(text or "")
        matched = _has_match(self.call.name, self.options, text)
        self.in_doubt |= matched is None or self._read > _MAX_READ
        is_short = self.options.has("-L") and not self.is_rg  # rg's follows symlinks
        lacking = is_short or self.options.has("--files-without-match")
        return matched is (not lacking), False

    def _is_ignored(self, path: str) -> bool:
        if not self.is_rg or self.options.has("--no-ignore"):
            return False
        repository = self.call.world.repository_for(self.call.cwd)
        return repository is not None and repository.is_ignored(path)


def _is_among(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern.removeprefix("**/")) for pattern in patterns)
