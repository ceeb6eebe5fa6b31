"""Where a call can write, as far as its steps tell."""

import os
from collections.abc import Sequence

from operator_gate.call import EditFile, Mcp, Other, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.effects.files import (
    Copy,
    Delete,
    MakeFolder,
    Move,
    SetAccess,
    Unpack,
    Write,
)
from operator_gate.effects.git import Discard, DropStash, Keep, MoveBranch
from operator_gate.effects.outside import Act
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.names import is_tool_folder, words
from operator_gate.world.paths import GLOB, name_of, parent_of, upward, within
from operator_gate.world.places import repository_around
from strata.system import paths

# The reader reports every file that these change.
_FULLY_READ = words("""
    rm rmdir unlink shred mv cp ln mkdir touch tee truncate chmod sed apply_patch applypatch
""")
_NOT_FILES = ("/dev/", "/proc/", "/sys/")
_STRATA_WRITES = ("undo", "rewind", "trash")


class Targets:
    """`world` is as the steps left it, and `is_read` says that the reader came to the end."""

    def __init__(
        self, call: ToolCall, steps: Sequence[Step], world: World, *, is_read: bool
    ) -> None:
        self._world = world
        self.paths: dict[str, None] = {}  # resolved; a folder stands for all that is in it
        self.foreseen: dict[str, None] = {}  # those whose loss the rules have judged
        self.projects: dict[str, None] = {}  # where it may write anything
        self.removed_trees: list[str] = []
        self.are_all = is_read and not isinstance(call.action, Mcp) and call.action != Other()
        self.runs_strata = False
        asked = call.input or {}
        self.background = bool(asked.get("run_in_background") or asked.get("is_background"))
        self._folders = {world.cwd: None}
        for step in steps[1:]:
            if step.place == "here":
                self._add(step)
            else:
                self.are_all = False  # a container may have the project mounted
        if not self.are_all:
            self.projects = dict.fromkeys(filter(None, map(self._project_of, self._folders)))

    def _project_of(self, folder: str) -> str | None:
        world = self._world
        root = repository_around(world.resolve(folder)) if is_known(folder) else None
        if root and not (world.places.is_temporary(root) or within(world.home, root)):
            return root if root == world.project or not _is_nested(root, world) else world.project
        return world.project

    def _add(self, step: Step) -> None:
        effect = step.effect
        if isinstance(effect, Run):
            name, *arguments = effect.argv
            self.runs_strata |= name == "strata" and any(a in _STRATA_WRITES for a in arguments)
            if not effect.read_only:
                self.background |= step.background
                self._folders[effect.cwd or self._world.cwd] = None
                is_installed = not effect.path or name_of(parent_of(effect.path)) == "bin"
                self.are_all &= name in _FULLY_READ and is_installed and not step.background
                self.are_all &= name == "sed" or all(map(is_known, arguments))
        elif isinstance(effect, Discard | Keep | DropStash | MoveBranch):
            self._folders[effect.folder] = None
            if (
                isinstance(effect, Discard)
                and effect.what == "worktree"
                and effect.submodules == "no"
            ):
                self.removed_trees.append(self._world.resolve(effect.folder))
        elif isinstance(effect, Write | MakeFolder | SetAccess):
            is_filled = isinstance(effect, MakeFolder) and effect.filled
            is_edit = isinstance(effect, Write) and effect.how != "replace"
            self._write(effect.path, follow=True, judged=is_edit)
            self.are_all &= not is_filled
        elif isinstance(effect, Delete):
            self._write(effect.path, follow=False)
            self.are_all &= not (effect.matched and any(mark in effect.path for mark in GLOB))
        elif isinstance(effect, Move):
            self._write(effect.source, follow=False)
            self._write(effect.target, follow=False)
        elif isinstance(effect, Copy):
            self._write(effect.target, follow=not effect.link)
        elif isinstance(effect, Unpack | Act):
            self.are_all = False

    def _write(self, named: str, *, follow: bool, judged: bool = True) -> None:
        world = self._world
        if not is_known(named) or not paths.isabs(named):
            self.are_all = False
            return
        # The disk's links count as well as those that earlier steps leave.
        folder, name = os.path.split(named.rstrip("/") or named)
        on_disk = paths.realpath(named) if follow else paths.join(paths.realpath(folder), name)
        for path in dict.fromkeys((world.resolve(named, follow=follow), paths.normpath(on_disk))):
            top = world.places.checkout_of(path)
            is_scratch = top is None and world.places.is_temporary(path)
            in_tool = any(is_tool_folder(name_of(place)) for place in upward(path, top or "/"))
            if not (
                is_scratch or in_tool or path.startswith(_NOT_FILES) or within(path, world.store)
            ):
                self.paths[path] = None
                if judged:
                    self.foreseen[path] = None


def _is_nested(root: str, world: World) -> bool:
    """The project's own state holds those of its nested repositories, but not of its worktrees."""
    inside = world.project is not None and within(root, world.project)
    return inside and root not in world.places.checkouts


def edited_text(call: ToolCall, before: bytes) -> bytes | None:
    """Return what a file tool's edit makes of a content, if each old text is there just once."""
    if not isinstance(call.action, EditFile):
        return None
    for old, new in call.action.edits:
        found = old.encode(errors="replace")
        if before.count(found) != 1:
            return None
        before = before.replace(found, new.encode(errors="replace"))
    return before
