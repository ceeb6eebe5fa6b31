"""List everything local that a call's steps would destroy."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from operator_gate.effects import Effect, Step
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Discard, DropStash, MoveBranch
from operator_gate.trash.bundles import Trash, too_large
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.branches import abandoned_tip
from operator_gate.world.discards import Clean, repository_of
from operator_gate.world.git_state import Timeline
from operator_gate.world.losses import lost_at, lost_by, overwritten
from operator_gate.world.names import is_tool_folder
from operator_gate.world.paths import name_of, parent_of
from operator_gate.world.repository import Repository
from operator_gate.world.stashes import lost_with_stashes
from operator_gate.world.unique import Lost, disk_entries
from strata.errors import StrataError
from strata.record import Json

MAX_FILES = 20_000
# What could be made again is copied too, while it is this small: undo then leaves no gaps.
_MAX_SPARE_FILES = 2000
_MAX_SPARE_BYTES = 32 << 20
_DESTRUCTIVE = (Delete, Discard, Write, Copy, Move, DropStash, MoveBranch)


class Doomed(NamedTuple):
    """A folder that goes along with the unique work in it."""

    top: str
    removes: Callable[[str], bool] = lambda _: True


class Survey:
    """Raises StrataError as soon as the unique work alone is more than the trash can take."""

    def __init__(self, steps: Sequence[Step], judged_in: World, trash: Trash) -> None:
        self.unique: dict[str, None] = {}
        self.spare: dict[str, None] = {}
        self.refs: list[Json] = []
        self.bases: dict[str, list[str]] = {}  # by work tree: commits whose files replace edits
        self.reset: dict[Repository, set[str]] = {}  # the paths that lose their place in the index
        self.size, self._trash = 0, trash
        self._disk, after = judged_in.afresh(), judged_in.afresh()
        untouched = after.mark()
        doomed: list[Doomed] = []
        for step in steps:
            if step.place == "here" and isinstance(step.effect, _DESTRUCTIVE):
                # Any step may fail or be skipped, so each is also taken as if it were the first.
                for world in [self._disk] if after.mark() == untouched else [self._disk, after]:
                    if self._take(step.effect, world):
                        doomed += _surroundings(step.effect, world)
            apply(step, after)
        if not self._take_spare(doomed, with_tools=True):
            self._take_spare(doomed, with_tools=False)

    def is_empty(self) -> bool:
        return not (self.unique or self.refs or self.reset)

    @cached_property
    def _room(self) -> int:
        return self._trash.room()

    def _take(self, effect: Effect, world: World) -> bool:
        """Add what the effect loses, and return whether that includes a file."""
        self.refs += [ref for ref in _refs(effect, world) if ref not in self.refs]
        losses = False
        for lost in _losses(effect, world):
            losses = True
            for path in _tree(lost.path, with_tools=True):
                self._add(path)
            if lost.state != "untracked":
                self._note_tracked(lost.path, effect)
        return losses

    def _add(self, path: str) -> None:
        if path in self.unique or not os.path.lexists(path):
            return
        self.unique[path] = None
        self.size += os.lstat(path).st_size
        if self.size > self._room:
            raise StrataError("trash_full", too_large(self.size, self._room))
        if len(self.unique) > MAX_FILES:
            why = f"Over {MAX_FILES:,} files are too many to copy. `strata trash` can move them."
            raise StrataError("trash_full", why)

    def _note_tracked(self, path: str, effect: Effect) -> None:
        repository = self._disk.repository(parent_of(path))
        if repository is None:
            return
        names = ["HEAD"]
        if isinstance(effect, Discard) and effect.source and is_known(effect.source):
            names.append(effect.source)
        known = self.bases.setdefault(repository.root, [])
        for commit in map(repository.commit, names):
            if commit and commit not in known:
                known.append(commit)
        if isinstance(effect, Discard) and effect.what == "edits":
            self.reset.setdefault(repository, set()).add(path)

    def _take_spare(self, doomed: list[Doomed], *, with_tools: bool) -> bool:
        spare: dict[str, None] = {}
        size = 0
        for top, removes in doomed:
            for path in _tree(top, with_tools=with_tools):
                if path in self.unique or path in spare or not removes(path):
                    continue
                spare[path] = None
                size += os.lstat(path).st_size
                fits = size <= min(_MAX_SPARE_BYTES, self._room - self.size)
                if not fits or len(spare) > _MAX_SPARE_FILES:
                    return False
        self.spare, self.size = spare, self.size + size
        return True


def _losses(effect: Effect, world: World) -> Iterable[Lost]:
    if isinstance(effect, Write | Copy | Move):
        return (lost for _, path in overwritten(effect, world) for lost in lost_at(path, world))
    if isinstance(effect, Delete):
        return () if effect.kept or not is_known(effect.path) else lost_by(effect, world)
    if isinstance(effect, DropStash) and (repository := world.repository_for(effect.folder)):
        # A stash that this same call makes has no commit yet, so its files are copied.
        is_new = any(isinstance(s, int) for s in Timeline(repository, world).named(effect.name))
        return lost_with_stashes(effect, repository, world) if is_new else ()
    return lost_by(effect, world) if isinstance(effect, Discard) else ()


def _surroundings(effect: Effect, world: World) -> list[Doomed]:
    if isinstance(effect, Delete):
        pieces = world.overlay.pieces(world.resolve(effect.path, follow=False))
        return [Doomed(origin) for _, origin in pieces if os.path.lexists(origin)]
    if isinstance(effect, Discard) and effect.what == "clean":
        repository = repository_of(effect, world)
        if repository is not None:
            clean = Clean(effect, repository, world)
            return [Doomed(top, clean.removes) for top in clean.tops(world)]
    return []


def _tree(top: str, *, with_tools: bool) -> Iterator[str]:
    pending = [(top, "folder" if os.path.isdir(top) and not os.path.islink(top) else "file")]
    while pending:
        path, kind = pending.pop()
        if kind == "other" or (not with_tools and is_tool_folder(name_of(path))):
            continue
        yield path
        if kind == "folder":
            pending += disk_entries(path)


def _refs(effect: Effect, world: World) -> Iterator[Json]:
    if not isinstance(effect, DropStash | MoveBranch):
        return
    repository = world.repository_for(effect.folder)
    if repository is None:
        return
    if isinstance(effect, DropStash):
        for stash in Timeline(repository, world).named(effect.name):
            if isinstance(stash, str):
                yield {"root": repository.root, "branch": None, "commit": stash}
    elif tip := abandoned_tip(effect, world):
        yield {"root": repository.root, "branch": tip[0], "commit": tip[1]}
