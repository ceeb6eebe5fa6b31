"""The files whose content a finished call read or changed."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from operator_gate.call import EditFile, ReadFile, WriteFile
from strata.system import paths

if TYPE_CHECKING:
    from operator_gate.effects import Run, Step
    from strata_hooks.event import Event

_MOST_FILES = 50  # of one call
_SHOWING = frozenset({"diff", "show", "blame", "log"})  # git's commands that print a file's code


def files_touched(event: Event) -> list[str]:
    """Return absolute paths. The folders in them are resolved, but a file that is a link is not."""
    call = event.call
    if isinstance(call.action, ReadFile | EditFile | WriteFile):
        found = [paths.join(call.cwd, paths.expanduser(call.action.path))]
    else:
        found = [*dict.fromkeys(_by_steps(event.steps, call.cwd))][:_MOST_FILES]
    split = (os.path.split(paths.normpath(path)) for path in found)
    return [paths.join(paths.realpath(folder), name) for folder, name in split]


def _by_steps(steps: list[Step], cwd: str) -> Iterator[str]:
    from operator_gate.effects import Run
    from operator_gate.effects.files import Copy, Delete, Move, Read, Write
    from operator_gate.values import is_known

    for step in steps:
        match step.effect:
            case Read(path) | Write(path) | Delete(path):
                named = [path]
            case Move(source, target) | Copy(source, target):
                named = [source, target]
            case Run() as run:
                named = _shown_by_git(run, cwd)
            case _:
                continue
        yield from (path for path in named if is_known(path) and not path.startswith("/dev/"))


def _shown_by_git(run: Run, cwd: str) -> list[str]:
    """The gate has no need to tell git's paths from its revisions, so the disk is asked here."""
    if run.argv[0] != "git" or _SHOWING.isdisjoint(run.argv):
        return []
    named = (paths.join(run.cwd or cwd, word.rpartition(":")[2]) for word in run.argv[2:])
    return [path for path in named if os.path.isfile(path)]
