"""What a call does, as a small closed set of values. Paths are absolute and may hold holes."""

from typing import NamedTuple

from operator_gate.call import Action
from operator_gate.effects.files import FileEffect
from operator_gate.effects.git import GitEffect
from operator_gate.effects.outside import OutsideEffect


class Run(NamedTuple):
    """A program starts, its wrappers and spelling undone. The reader reports every one."""

    argv: tuple[str, ...]  # argv[0] is the bare name
    path: str = ""  # the file that runs, if it was named by its path or is a script
    read_only: bool = False  # known to change nothing beyond the effects that follow it
    cwd: str = ""  # where it runs


Effect = Run | FileEffect | GitEffect | OutsideEffect


class Step(NamedTuple):
    """One effect, and how the reader came to it."""

    effect: Effect | Action  # a call's first step is its action itself
    source: str = ""  # the simple command, as written
    via: tuple[str, ...] = ()  # what was seen through, outermost first: "sudo", "npm run clean"
    place: str = "here"  # or "remote" (ssh, docker exec), or "throwaway" (docker run)
    in_file: bool = False  # in a file about to run, where only a known target stops a delete
