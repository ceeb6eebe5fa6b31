"""Walk the World's files, and act on what a search chooses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.values import UNKNOWN, Matched
from operator_gate.world.names import is_tool_folder, is_tool_output
from operator_gate.world.paths import below, child, name_of

MAX_VISITS = 30_000
MAX_MATCHES = 1_000
MAX_RUNS = 50  # of a command that is run once for each match


class Found(NamedTuple):
    shown: str  # as the program prints it
    path: str  # resolved
    kind: str | None
    depth: int


# Says whether an entry is chosen, and whether to look inside it.
Chooser = Callable[[Found], tuple[bool, bool]]


def search(
    call: Invocation, root: str, choose: Chooser, patterns: Sequence[str], *, follow: bool = False
) -> list[str]:
    """Return the paths chosen below `root`, whose names are known to match one of `patterns`.

    `root/**/pattern` stands for the matches where they cannot be listed or are too many, and
    where there are none outside the project: there the attempt is what counts.
    """
    stand_ins: list[str] = [Matched(f"{root.rstrip('/')}/**/{pattern}") for pattern in patterns]
    if all(
        is_tool_output(pattern.replace("py[co]", "pyc").replace("py[cod]", "pyc"))
        for pattern in patterns
    ):
        return stand_ins
    world = call.world
    top = world.resolve(call.path(root), follow=follow)
    if below(world.home, top) and not world.places.is_temp_folder(top):
        return stand_ins  # above the home folder, the attempt counts whatever it would find
    chosen = _walk(call, Found(root, top, world.entry(top), 0), choose, follow=follow)
    if chosen is None or not (chosen or world.places.checkout_of(top)):
        return stand_ins
    return chosen


def _walk(call: Invocation, top: Found, choose: Chooser, *, follow: bool) -> list[str] | None:
    world = call.world
    chosen: list[str] = []
    pending, visits = [top], 0
    while pending and top.kind != "absent":
        found = pending.pop()
        visits += 1
        if found.kind is None or visits > MAX_VISITS or len(chosen) > MAX_MATCHES:
            return None
        if follow and found.kind == "link" and world.kind(found.path) == "folder":
            found = found._replace(path=world.resolve(found.path), kind="folder")
        takes, enters = choose(found)
        if takes:
            chosen.append(Matched(found.shown))
        # Nothing inside node_modules can be lost, and it may be huge.
        if enters and found.kind == "folder" and not is_tool_folder(name_of(found.path)):
            entries = world.entries(found.path)
            if entries is None:
                return None
            shown = found.shown.rstrip("/")
            pending += (
                Found(f"{shown}/{name}", child(found.path, name), entries[name], found.depth + 1)
                for name in sorted(entries, reverse=True)
            )
    return chosen


def run_on(via: str, command: Sequence[str], paths: Sequence[str]) -> Meaning:
    """Follow `command` with each `{}` filled in: once for all paths, where that means the same."""
    if not paths or not command:
        return
    comes_last = command[-1] == "{}" and not any("{}" in word for word in command[:-1])
    is_shell = name_of(command[0]) in ("sh", "bash", "zsh", "dash")
    if comes_last and (not is_shell or len(paths) > MAX_RUNS):
        yield Follow(via, args=(*command[:-1], *paths))
        return
    if len(paths) > MAX_RUNS:
        paths = [*paths[:MAX_RUNS], UNKNOWN]
    for path in paths:
        words = (path if word == "{}" else word.replace("{}", path) for word in command)
        yield Follow(via, args=tuple(words))
