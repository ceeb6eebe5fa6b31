"""Weigh a change by the code that it touched, and by how soon the failing tests reach that code."""

import math
import posixpath
from dataclasses import replace
from typing import NamedTuple

from strata.causes.definitions import WORD
from strata.causes.edits import Touched, is_prose, is_same_code, touched_by
from strata.causes.imports import read_source
from strata.causes.nodes import BeforeAndAfter, Edge, Node, Tier, was_left_alone
from strata.causes.ranking import Clues, named_places
from strata.causes.reach import FAR, Reach
from strata.record import Entry

_SOURCES_READ = 400  # of those that the tests import
_FILES_READ = 10  # of one change
_UNREAD = Touched(set(), set(), set(), set(), only_adds=False, new_names=set())
# What each clue is worth, in steps through the code.
_ON_STACK = 3  # a changed function is in the traceback; twice if it wrote or broke a line of it
_LIKENESS = 3  # for each rare term that the changed code shares with the failing test
_FILE_NAMED = 2  # of the innermost frame; half of it for the next file, and so on
_ONLY_ADDS = 1.5  # against a change that leaves every old line as it was
_PER_IMPORT = 0.1


class _Suspicion(NamedTuple):
    """What speaks for a change to one file."""

    distance: float  # from the failure: steps through the code, less what the clues are worth
    why: str = ""
    is_on_stack: bool = False


def reach_of(failed: Entry, changes: list[Node], clues: Clues) -> Reach:
    root, failure = failed.record.data["root"], failed.record.data["failure"]
    changed = dict.fromkeys(path for change in changes for path in change.files)
    nearest = sorted(clues.imported, key=lambda path: (path not in changed, clues.imported[path]))
    chosen = [*(path for path, _ in failure["frames"]), *nearest][:_SOURCES_READ] if changed else []
    sources = {path: read_source(root, path) for path in chosen}
    return Reach(sources, failure["tests"], failure["frames"])


def by_contents(edge: Edge, contents: BeforeAndAfter, clues: Clues, reach: Reach) -> Edge:
    """Move a change up or down by what it did in its files."""
    change = edge.node
    if not change.entry or not change.files or change.kind == "install":
        return edge
    files = [path for path in change.files if not was_left_alone(change.entry, path)]
    if not files:
        return replace(edge, nearness=edge.nearness + 2 * FAR)
    named = named_places(files, list(dict.fromkeys(clues.paths)))
    # A doctest in a file that the failure names may be what fails.
    code = [path for path in files if not is_prose(path) or path in named]
    code.sort(key=lambda path: (path not in named, reach.steps_to(path, ())))
    found, is_named_unread = [], False
    for number, path in enumerate(code):
        pair = contents(change.entry, path) if number < _FILES_READ else None
        if pair and is_same_code(path, *pair):
            continue
        touched = touched_by(*pair) if pair else _UNREAD
        if not touched.new_names or not touched.new_names.isdisjoint(reach.used):
            found.append(_suspicion(path, touched, clues, reach, named.get(path, math.inf)))
            is_named_unread |= path in named and not (pair and reach.has_frame_in(path))
    if not found:
        why = "changed only comments, layout or prose, or added code that the test does not reach"
        return replace(edge, tier=Tier.UNLIKELY, why=why)
    if is_named_unread:
        return edge
    best = min(found)
    # An edit elsewhere in a file of the traceback is a clue, but does not outrank all others.
    tier = edge.tier if any(each.is_on_stack for each in found) else max(edge.tier, Tier.IMPORTED)
    return replace(edge, tier=tier, nearness=best.distance, why=edge.why + best.why)


def _suspicion(path: str, touched: Touched, clues: Clues, reach: Reach, place: float) -> _Suspicion:
    steps, name = min((reach.steps_to(path, name), name) for name in touched.definitions or [()])
    on_stack = sorted(name for name in touched.definitions if (path, name) in reach.on_stack)
    frame_lines = {line for file, line in reach.lines_on_stack if file == path}
    missed = touched.lost_names.intersection(WORD.findall(" ".join(frame_lines)))
    hits_frame = bool(missed or touched.added & frame_lines)
    names = [word for name in touched.definitions for word in name]
    distance = (
        steps
        + _PER_IMPORT * min(clues.imported.get(path, FAR), FAR)
        + _ONLY_ADDS * touched.only_adds
        - _LIKENESS * reach.likeness([*touched.words, *names, posixpath.basename(path)])
        - _FILE_NAMED / (1 + place)
        - _ON_STACK * (2 if hits_frame else bool(on_stack))
    )
    if missed:
        return _Suspicion(distance, f"; it removed {min(missed)}, which the stack uses", True)
    if on_stack and on_stack[-1]:
        return _Suspicion(distance, f"; {'.'.join(on_stack[-1])} is on the stack", True)
    why = f"; the test may reach {'.'.join(name)}" if name and steps < FAR else ""
    return _Suspicion(distance, why, hits_frame)
