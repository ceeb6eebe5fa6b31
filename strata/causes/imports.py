"""Which files a failing test imports, and through how many others. Nothing is run.

Imports are read with patterns, since the code under a failing test may not even parse.
"""

import heapq
import os
import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from strata.causes.definitions import WORD

MAX_FILES = 2_000
_MAX_BYTES = 500_000

_PYTHON = re.compile(
    r"^[ \t]*(?:from[ \t]+(?P<package>[\w.]+)[ \t]+)?import[ \t]+(?P<names>\([^()]*\)|[^\n#;]*)",
    re.MULTILINE,
)
_SCRIPT = re.compile(
    r"\b(?:from|import|require)[ \t]*\(?[ \t]*"
    r"""["'](?P<path>(?:\.{1,2}|[@~])(?:/[^"'\n]*)?)["']"""
)
_RUBY = re.compile(r"""\brequire(?P<relative>_relative)?[ (]+["'](?P<path>[^"'\n]+)["']""")
_SCRIPT_ENDINGS = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".vue", ".svelte")
_SOURCE_FOLDERS = ("", "src", "lib")


class Import(NamedTuple):
    candidates: list[str]  # the first of these paths that exists is meant
    names: Collection[str] = ()  # what is taken from it


def import_distances(root: str, tests: Iterable[str], changed: Collection[str]) -> dict[str, int]:
    """Return how far from the `tests` each file is that they import, directly or through others.

    Where imports are not read, the `changed` files that a test names count as imported.

    A step counts for less when it brings a name that a test uses. A package's first file often
    imports all of its modules, and this tells them apart. A file that a test is named after is
    the nearest of all.
    """
    sources = {path: text for path in tests if (text := read_source(root, path))}
    used = {word for text in sources.values() for word in WORD.findall(text)}
    waiting = sorted((0, path) for path in sources)
    reached: dict[str, int] = {}
    while waiting and len(reached) < MAX_FILES:
        distance, path = heapq.heappop(waiting)
        if path in reached:
            continue
        reached[path] = distance
        if reader := _READERS.get(posixpath.splitext(path)[1]):
            for each in reader(path, read_source(root, path)):
                if target := next((at for at in each.candidates if _is_file(root, at)), None):
                    step = 3 if used.isdisjoint(each.names) else 1
                    heapq.heappush(waiting, (distance + step, target))
    by_name = {path: 1 for path in changed if _is_used_by_name(path, sources, used)}
    found = by_name | reached
    subjects = {_subject(test) for test in sources} - {""}
    return {path: 0 if _subject(path) in subjects else distance for path, distance in found.items()}


def _subject(path: str) -> str:
    """`_cart.py`, `test_cart.py`, `cart.spec.ts` and `CartTest.java` are all about `cart`."""
    stem = posixpath.splitext(posixpath.basename(path))[0].lower()
    return re.sub(r"^tests?|(?:tests?|spec)$|[^a-z0-9]|^_*(?:init|index)_*$", "", stem)


def module_files(dotted: str) -> list[str]:
    """Return the files that may hold a test named as `tests.test_cart.Case.test_total`."""
    parts = dotted.split(".")
    return ["/".join(parts[:end]) + ".py" for end in range(1, len(parts))]


def _is_used_by_name(path: str, tests: Collection[str], used: Collection[str]) -> bool:
    """Java, C#, PHP and Rust name a file after what it holds. A Go package is one folder."""
    folder, name = posixpath.split(path)
    stem, ending = posixpath.splitext(name)
    peers = [test for test in tests if test.endswith(ending)] if ending else []
    if ending == ".go":
        is_beside = folder in map(posixpath.dirname, peers)
        return bool(peers) and (is_beside or posixpath.basename(folder) in used)
    return bool(peers) and ending not in _READERS and stem in used


def _python(path: str, text: str) -> Iterator[Import]:
    for match in _PYTHON.finditer(text):
        items = re.sub("#.*", "", match["names"]).strip("()").split(",")
        names = [item.split()[0] for item in items if item.split()]
        if package := match["package"]:
            yield from _python_module(path, package, names)
            names = [package + "." * (not package.endswith(".")) + name for name in names]
        for name in names:
            yield from _python_module(path, name, [name.rpartition(".")[2]])


def _python_module(importer: str, dotted: str, names: list[str]) -> Iterator[Import]:
    """Yield the module, and the packages around it, which Python runs first."""
    folders = _upward(importer)
    if dots := len(dotted) - len(dotted.lstrip(".")):
        bases = folders[dots - 1 : dots]
    else:
        bases = [posixpath.join(top, sub) for top in folders[::-1] for sub in _SOURCE_FOLDERS]
    parts = dotted.lstrip(".").split(".")
    for end in range(1, len(parts) + 1):
        stems = [posixpath.join(base, *parts[:end]) for base in bases]
        files = [at for stem in stems for at in (posixpath.join(stem, "__init__.py"), f"{stem}.py")]
        yield Import(files, names if end == len(parts) else ())


def _script(path: str, text: str) -> Iterator[Import]:
    for match in _SCRIPT.finditer(text):
        given = match["path"]
        if given[0] in "@~":  # the usual aliases for a project's source
            bases = [posixpath.join(top, sub) for top in _upward(path) for sub in ("src", "")]
            stems = [posixpath.join(base, given[2:]) for base in bases]
        else:
            stems = [posixpath.join(posixpath.dirname(path), given)]
        # TypeScript imports `cart.ts` as `cart.js`.
        bare = [stem.removesuffix(".js") + index for stem in stems for index in ("", "/index")]
        files = stems + [stem + ending for stem in bare for ending in (*_SCRIPT_ENDINGS, ".json")]
        line = text[text.rfind("\n", 0, match.start()) + 1 : match.start()][-200:]
        names = set(WORD.findall(line)) - {"const", "let", "var", "import", "export", "as"}
        yield Import([posixpath.normpath(file) for file in files], names)


def _ruby(path: str, text: str) -> Iterator[Import]:
    for match in _RUBY.finditer(text):
        bases = [posixpath.dirname(path)] if match["relative"] else ["lib", "spec", "test", ""]
        file = match["path"].removesuffix(".rb") + ".rb"
        name = posixpath.basename(file)[:-3].title().replace("_", "")
        yield Import([posixpath.normpath(posixpath.join(base, file)) for base in bases], [name])


_READERS: dict[str, Callable[[str, str], Iterator[Import]]] = {
    ".py": _python,
    ".rb": _ruby,
    **dict.fromkeys(_SCRIPT_ENDINGS, _script),
}


def _upward(path: str) -> list[str]:
    """Return the folders that hold `path`, from its own to the root, which is the empty string."""
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(len(parts) - 1, -1, -1)]


def _is_file(root: str, path: str) -> bool:
    return not path.startswith(("/", "../")) and os.path.isfile(f"{root}/{path}")


def read_source(root: str, path: str) -> str:
    if not _is_file(root, path):
        return ""
    try:
        with open(f"{root}/{path}", encoding="utf-8-sig", errors="replace") as file:
            return file.read(_MAX_BYTES)
    except OSError:
        return ""  # it only ranks lower
