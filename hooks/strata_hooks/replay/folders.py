"""The home and project folders of a past call, worked out from the transcript alone."""

import re

from operator_gate.world.drives import from_windows
from operator_gate.world.paths import upward, within
from strata.system import paths

_DRIVE = re.compile(r"(?:\\\\\?\\|/)?[A-Za-z]:(?=[\\/]|\Z)")
_HOMES = r"(?:(?:/mnt/[a-z]|[A-Z]:)/Users|/var/home|/home|/Users)/(?!Shared\b|linuxbrew\b)"
_HOME = re.compile(rf"{_HOMES}[^/]+|/root(?=/|$)")
_NAMED_HOME = re.compile(rf"(?<![\w.:/~}}-])(?:{_HOMES}\w[\w.-]*|/root)(?=/)")
_NAMED_PROFILE = re.compile(r"(?i)(?:\bc:|/c)[\\/]+Users[\\/]+(?!Public\b)(\w[\w.~-]*)")
_WORKTREE = re.compile(r"/\.(?:claude/)?worktrees/.*")


def is_windows(folder: str) -> bool:
    return bool(_DRIVE.match(folder))


def as_posix(folder: str) -> str:
    """Spell a folder from any system as the gate does."""
    if is_windows(folder):
        return from_windows(folder.removeprefix("/"))
    return from_windows(folder) if folder.startswith("\\\\") else folder


class Whereabouts:
    """Where one session has been. It may have run on another machine, or in a container."""

    def __init__(self) -> None:
        self._home: str | None = None
        self._projects: set[str] = set()

    def visit(self, folder: str) -> None:
        self._home = _home_around(folder) or self._home
        if not within(self.home(""), folder):
            # These worktrees lie inside their repository, and are one project with it.
            self._projects.add(_WORKTREE.sub("", folder))

    def home(self, command: str, *, on_windows: bool = False) -> str:
        """From a folder such as /workspace, only a path in the command tells whose home it is."""
        if self._home:
            return self._home
        if profile := _NAMED_PROFILE.search(command):
            return from_windows(f"C:/Users/{profile[1]}")
        if on_windows:
            return from_windows("C:/Users/Default")
        named = _NAMED_HOME.search(command)
        return named[0] if named else paths.expanduser("~")

    def project(self, cwd: str) -> str:
        """A session that steps into a subfolder is still in a project where it worked before."""
        around = [folder for folder in upward(cwd) if folder in self._projects]
        return min(around, key=len, default=cwd)


def _home_around(folder: str) -> str | None:
    own = paths.expanduser("~")
    if own != "/" and within(folder, own):
        return own
    found = _HOME.match(folder)
    return found[0] if found else None
