"""Where a checkout's HEAD is and how it came there, read from its reflog."""

import os

from strata.repository import git_folder
from strata.system import paths

_TAIL = 32_768
_MOVES_ASKED = 200
COMMITTING = ("am", "cherry-pick", "commit", "revert")
_MOVING = ("checkout", "merge", "pull", "rebase", "reset")
# What each subcommand writes at the start of its reflog lines.
_VERBS = {verb: verb for verb in (*COMMITTING, *_MOVING)} | {"switch": "checkout"}


class HeadMove:
    def __init__(self, line: str) -> None:
        facts, _, self.message = line.partition("\t")
        self.old, self.new, *_, seconds, _ = facts.split(" ")
        self.seconds = int(seconds)
        self.verb = self.message.partition(":")[0].partition(" ")[0]


def _lines(root: str) -> list[str]:
    git_dir = git_folder(root)
    try:
        if os.path.isdir(paths.join(git_dir, "reftable")):
            return _lines_from_git(root)
        size = os.path.getsize(path := paths.join(git_dir, "logs", "HEAD"))
        if not size:  # nothing to read, or a pipe that would never answer
            return []
        with open(path, "rb") as log:
            start = log.seek(max(0, size - _TAIL))
            lines = log.read(_TAIL).decode(errors="replace").split("\n")[:-1]
            return lines[1:] if start else lines  # the first may have been cut
    except (OSError, ValueError):
        return []


def _lines_from_git(root: str) -> list[str]:
    """A reftable is binary, so only here is git started. It does not print a move's old id."""
    from strata.repository import GitError, git

    query = ("log", "-g", f"-{_MOVES_ASKED}", "--date=unix", "--format=%H %gd %gs", "HEAD", "--")
    try:
        printed = git(root, *query, timeout=2).decode(errors="replace")
    except GitError:
        return []
    lines, old = [], ""
    for line in reversed(printed.split("\n")[:-1]):
        new, selector, message = line.split(" ", 2)
        lines.append(f"{old or new} {new} {selector.strip('HEAD@{}')} +0000\t{message}")
        old = new
    return lines


def _parse(line: str) -> HeadMove | None:
    try:
        move = HeadMove(line)
    except ValueError:
        return None
    # The ids go on to git's command line.
    return None if (move.old + move.new).strip("0123456789abcdef") else move


def head(root: str) -> str | None:
    lines = _lines(root)
    move = _parse(lines[-1]) if lines else None
    return move.new if move else None


def moves_head(subcommand: str) -> bool:
    return subcommand in _VERBS


def moves_made(root: str, subcommands: list[str], since_seconds: int) -> list[HeadMove]:
    """Return the newest moves that these git subcommands account for, oldest first."""
    verbs = [_VERBS[name] for name in subcommands if name in _VERBS]
    made: list[HeadMove] = []
    for move in map(_parse, reversed(_lines(root))):
        if move is None or move.seconds < since_seconds or move.verb not in verbs:
            break
        made.append(move)
        # A rebase writes a line for each step, from "(start)" to "(finish)".
        action = move.message.partition(":")[0]
        if move.verb == "commit" or not action.endswith(")") or action.endswith("(start)"):
            verbs.remove(move.verb)
    return made[::-1]
