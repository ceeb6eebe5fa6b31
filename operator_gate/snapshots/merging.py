"""Merge two texts that were made from the same one."""

import tempfile
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from operator_gate.world.repository import Repository
from strata.repository import GitError

_MOST_LINES = 5000  # difflib's time can be quadratic


class _Edit(NamedTuple):
    start: int
    end: int  # of the base's lines that it replaces
    lines: tuple[bytes, ...]


def lines_of(content: bytes) -> list[bytes]:
    """Split as git does, at line feeds alone."""
    *whole, last = content.split(b"\n")
    return [line + b"\n" for line in whole] + [last] * bool(last)


def merge(ours: bytes, base: bytes, theirs: bytes, scratch: str) -> bytes | None:
    """Return `ours` with the change from `base` to `theirs`; None if the two conflict."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for number, text in enumerate((ours, base, theirs)):
            with open(f"{folder}/{number}", "wb") as file:
                file.write(text)
        try:
            return Repository(folder).run("merge-file", "--stdout", "0", "1", "2")
        except GitError:
            return merge_neighbours(ours, base, theirs)


def merge_neighbours(ours: bytes, base: bytes, theirs: bytes) -> bytes | None:
    """Merge changes to neighbouring lines, which git takes for a conflict.

    Lines that `ours` has added against a changed one still conflict, since they may continue it.
    """
    mine, old, other = lines_of(ours), lines_of(base), lines_of(theirs)
    if b"\0" in ours + base + theirs or max(map(len, (mine, old, other))) > _MOST_LINES:
        return None
    our_edits = _edits(old, mine)
    edits = sorted(our_edits | _edits(old, other))
    added = {edit for edit in our_edits if edit.start == edit.end}
    for first, second in pairwise(edits):
        if first.end > second.start or (first.end == second.start and added & {first, second}):
            return None
    for start, end, lines in reversed(edits):
        old[start:end] = lines
    return b"".join(old) if all(line.endswith(b"\n") for line in old[:-1]) else None


def _edits(old: list[bytes], new: list[bytes]) -> set[_Edit]:
    return {
        _Edit(start, end, tuple(new[first:last]))
        for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    }
