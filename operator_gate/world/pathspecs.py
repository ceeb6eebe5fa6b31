"""Which files git's pathspecs choose."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from operator_gate.world.paths import GLOB, fixed_part, within
from strata.system import paths

_SHORT_MAGIC = {"/": "top", "!": "exclude", "^": "exclude"}


class Pathspecs:
    """Given in `folder`, in the work tree `root`. With none, they choose the whole tree."""

    def __init__(self, specs: Sequence[str], folder: str, root: str) -> None:
        self._wanted: list[tuple[str, bool]] = []
        self._excluded: list[tuple[str, bool]] = []
        for spec in specs:
            magic, pattern = _split(spec)
            path = paths.normpath(paths.join(root if "top" in magic else folder, pattern))
            kept_in = self._excluded if "exclude" in magic else self._wanted
            kept_in.append((path, "icase" in magic))
        self._wanted = self._wanted or [(root, False)]

    def choose(self, path: str) -> bool:
        return _matches(path, self._wanted) and not _matches(path, self._excluded)

    def reach_into(self, folder: str) -> bool:
        """Return whether something in `folder` may be chosen."""
        starts = (fixed_part(pattern, GLOB).lower() for pattern, _ in self._wanted)
        folder = folder.lower()
        return any(within(start, folder) or within(folder, start) for start in starts)


def _split(spec: str) -> tuple[list[str], str]:
    if spec.startswith(":("):
        magic, _, pattern = spec[2:].partition(")")
        return magic.split(","), pattern
    if not spec.startswith(":"):
        return [], spec
    pattern = spec[1:].lstrip("/!^")
    signs = spec[1 : len(spec) - len(pattern)]
    return [_SHORT_MAGIC[sign] for sign in signs], pattern.removeprefix(":")


def _matches(path: str, patterns: list[tuple[str, bool]]) -> bool:
    for pattern, any_case in patterns:
        text, pattern = (path.lower(), pattern.lower()) if any_case else (path, pattern)
        if within(text, pattern):
            return True
        # In a pathspec `*` matches slashes too, as it does for fnmatch.
        is_glob = any(mark in pattern for mark in GLOB)
        if is_glob and fnmatchcase(text, pattern.replace("/**/", "/*")):
            return True
    return False
