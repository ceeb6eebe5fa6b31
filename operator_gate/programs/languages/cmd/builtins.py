"""cmd's own commands for files and folders. Each is given the words after its name."""

from collections.abc import Callable

from operator_gate.effects.files import Copy
from operator_gate.programs.windows.shell import WindowsShell
from operator_gate.programs.windows.switches import Switches
from operator_gate.programs.windows.wildcards import (
    files_among,
    is_pattern,
    is_wild,
    matches,
    search,
)
from operator_gate.values import UNKNOWN, Matched, joined
from operator_gate.world.paths import child, name_of, parent_of

Builtin = Callable[[WindowsShell, Switches], str | None]  # it returns what it prints


def found_by(shell: WindowsShell, word: str, *, deep: bool) -> list[str]:
    """List what `del` or `dir` takes a word for. With `/s`, its last name is sought below too."""
    path, world = shell.path(word), shell.world
    kind = None if is_pattern(path) else world.kind(path)
    is_unseen = (
        not is_wild(path) and deep and shell.exists(path) is None and "." not in name_of(path)
    )
    if kind == "folder" or is_unseen:
        path = child(path, "*")
    if not deep:
        return matches(path, world)
    folder, pattern = parent_of(path), name_of(path)
    return search(folder, world, pattern=pattern, skips=lambda inner: inner.endswith("/.git"))


def _del(shell: WindowsShell, given: Switches) -> None:
    for word in given.operands:
        for path in files_among(found_by(shell, word, deep=given.has("s")), shell.world):
            shell.delete(path)


def _rd(shell: WindowsShell, given: Switches) -> None:
    for path in map(shell.path, given.operands):
        if shell.world.kind(path) != "file":
            for found in matches(path, shell.world):  # cmd refuses a wildcard, but it was meant
                shell.delete(found, recursive=given.has("s"))


def _dir(shell: WindowsShell, given: Switches) -> str:
    if not given.has("b"):
        return UNKNOWN
    words = given.operands or ["."]
    paths = [path for word in words for path in found_by(shell, word, deep=given.has("s"))]
    attributes = next((name.lstrip("a:") for name in given.names if name.startswith("a")), "")
    if "d" in attributes:
        files = files_among(paths, shell.world)
        folders = [path for path in paths if is_pattern(path) or path not in files]
        paths = files if "-d" in attributes else folders
    return Matched(joined([f"{p if given.has('s') else name_of(p)}\n" for p in paths]))


def _copy(shell: WindowsShell, given: Switches) -> None:
    *words, last = given.operands if given.operands[1:] else [*given.operands, "."]
    sources = [part for word in words for part in word.split("+") if part]
    if [source.lower() for source in sources] == ["nul"]:
        shell.write(last, "")
        return
    for word in sources:
        for source in files_among(found_by(shell, word, deep=False), shell.world):
            shell.transfer(source, shell.landing(source, shell.path(last)), move=False)


def _move(shell: WindowsShell, given: Switches) -> None:
    *words, last = given.operands if given.operands[1:] else [*given.operands, "."]
    for word in words:
        for source in matches(shell.path(word), shell.world):
            shell.transfer(source, shell.landing(source, shell.path(last)), move=True)


def _rename(shell: WindowsShell, given: Switches) -> None:
    if len(given.operands) == 2 and not is_wild(given.operands[1]):
        source = shell.path(given.operands[0])
        target = child(parent_of(source), given.operands[1])
        shell.transfer(source, target, move=True, replaces=False)


def _md(shell: WindowsShell, given: Switches) -> None:
    for word in given.operands:
        shell.make_folder(shell.path(word))


def _mklink(shell: WindowsShell, given: Switches) -> None:
    if len(given.operands) == 2:
        link, target = map(shell.path, given.operands)
        shell.report(Copy(target, link, link=not given.has("h"), junction=given.has("j")))


def _type(shell: WindowsShell, given: Switches) -> str:
    words = (word for word in given.operands if word.lower() != "nul")
    return joined([shell.read(p) for w in words for p in matches(shell.path(w), shell.world)])


READING: dict[str, Builtin] = {"dir": _dir, "type": _type}
CHANGING: dict[str, Builtin] = {
    **dict.fromkeys(("del", "erase"), _del),
    **dict.fromkeys(("rd", "rmdir"), _rd),
    **dict.fromkeys(("md", "mkdir"), _md),
    **dict.fromkeys(("ren", "rename"), _rename),
    "copy": _copy,
    "move": _move,
    "mklink": _mklink,
}
