"""Everything local that a call is foreseen to destroy, and which its copy must therefore hold."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from operator_gate.effects import Effect, Step
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Discard, DropStash, MoveBranch
from operator_gate.snapshots.commits import blobs_at, copy_staged
from operator_gate.snapshots.copying import Copier
from operator_gate.snapshots.journal import Details, Ref
from operator_gate.snapshots.versions import IN_GIT, status_of
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.branches import abandoned_tip
from operator_gate.world.discards import Clean, repository_of
from operator_gate.world.git_state import Timeline
from operator_gate.world.losses import lost_at, lost_by, overwritten
from operator_gate.world.names import is_tool_folder
from operator_gate.world.paths import fixed_part, name_of, parent_of
from operator_gate.world.repository import Lost, Repository
from operator_gate.world.stashes import lost_with_stashes
from operator_gate.world.unique import disk_entries
from strata.errors import StrataError

MAX_FILES = 20_000
# What could be made again is copied too, while it is this small: undo then leaves no gaps.
_MAX_SPARE_FILES = 2000
_MAX_SPARE_BYTES = 32 << 20
_DESTRUCTIVE = (Delete, Discard, Write, Copy, Move, DropStash, MoveBranch)


class _Folder(NamedTuple):
    """A folder that goes along with the unique work in it."""

    top: str
    removes: Callable[[str], bool] = lambda _: True


class Doomed:
    """`judged_in` is the World that the steps were judged in, which holds git's answers."""

    def __init__(self, steps: Sequence[Step], judged_in: World) -> None:
        self.root = judged_in.project or judged_in.cwd
        self.unique: dict[str, int] = {}  # each path with its size
        self.possible: dict[str, int] = {}  # what a delete of unknown names may take
        self.spare: dict[str, int] = {}
        self.refs: list[Ref] = []
        self.unbounded = False  # a delete of unknown names may strike anywhere
        self._sources: dict[Repository, set[str]] = {}  # the commits whose files replace edits
        self._reverted: dict[Repository, set[str]] = {}
        self._unstaged: dict[Repository, set[str]] = {}
        self._disk, after = judged_in.afresh(), judged_in.afresh()
        untouched = after.mark()
        folders: list[_Folder] = []
        here = [step.effect for step in steps if step.place == "here"]
        # Deletes alone cannot bring work within each other's reach.
        only_deletes = all(isinstance(e, Delete) for e in here if isinstance(e, _DESTRUCTIVE))
        for step in steps:
            if step.place == "here" and isinstance(step.effect, _DESTRUCTIVE):
                # Any step may fail or be skipped, so each is also taken as if it were the first.
                is_first = only_deletes or after.mark() == untouched
                for world in [self._disk] if is_first else [self._disk, after]:
                    if self._take(step.effect, world):
                        folders += _surroundings(step.effect, world)
            if not only_deletes:
                apply(step, after)
        self._take_possible([e for e in here if isinstance(e, Delete) and not e.kept])
        if not self._take_spare(folders, with_tools=True):
            self._take_spare(folders, with_tools=False)

    @property
    def needed(self) -> dict[str, int]:
        return self.unique | self.possible

    def is_empty(self) -> bool:
        return not (self.unique or self.refs or self._unstaged)

    def checked_out(self) -> dict[str, list[str]]:
        """Return, for each tracked file, the contents that git may put in its place."""
        return {
            path: [IN_GIT + blob for blob in blobs]
            for repository, paths in self._reverted.items()
            for path, blobs in blobs_at(repository, [*self._sources[repository]], paths).items()
        }

    def copy_from_git(self, copier: Copier) -> Details:
        """Copy the staged versions and the commits that would go, which `git gc` then prunes."""
        staged = [s for each in self._unstaged.items() for s in copy_staged(*each, copier)]
        return Details(staged=staged, dropped=[self._packed(ref, copier) for ref in self.refs])

    def _packed(self, ref: Ref, copier: Copier) -> Ref:
        repository = self._disk.repository(ref.root) or Repository(ref.root)
        branch = repository.branch if ref.branch == "HEAD" else ref.branch
        others = (f"--exclude={branch or '?'}", "--branches", "--remotes")
        wanted = repository.run("rev-list", "--objects", ref.commit, "--not", *others)
        pack = repository.run("pack-objects", "--stdout", "-q", stdin=wanted)
        fits = len(pack) <= copier.largest and copier.has_room_for(len(pack))
        return ref._replace(packs=[copier.objects.put(pack)] if fits else [])

    def _take(self, effect: Effect, world: World) -> bool:
        """Add what the effect loses, and return whether that includes a file."""
        self.refs += [ref for ref in _refs(effect, world) if ref not in self.refs]
        losses = False
        for lost in _losses(effect, world):
            losses = True
            self._add(lost.path, self.unique)
            if lost.state not in ("untracked", "unpushed"):
                self._note_tracked(lost.path, effect)
        return losses

    def _add(self, top: str, found: dict[str, int]) -> None:
        for path in _tree(top, with_tools=True):
            if path not in self.unique and (status := status_of(path)):
                found[path] = status.st_size
            if len(self.unique) + len(self.possible) > MAX_FILES:
                why = (
                    f"Over {MAX_FILES:,} files are too many to copy. `strata trash` can move them."
                )
                raise StrataError("trash_full", why)

    def _take_possible(self, deletes: list[Delete]) -> None:
        """The reader gives up on the names in a long loop or range, but knows their folders."""
        world = self._disk
        unknown = {fixed_part(world.resolve(d.path)) for d in deletes if not is_known(d.path)}
        if "" in unknown:
            known = (delete.path for delete in deletes if is_known(delete.path))
            beside = {parent_of(world.resolve(path, follow=False)) for path in known}
            unknown = (unknown - {""}) | beside | {world.project or world.cwd}
        for folder in unknown:
            if world.places.essential(folder) and not world.places.checkout_of(folder):
                self.unbounded = True
                continue
            for lost in lost_at(folder, world):
                if lost.state != "unpushed":
                    self._add(lost.path, self.possible)

    def _note_tracked(self, path: str, effect: Effect) -> None:
        repository = self._disk.repository(parent_of(path))
        if repository is None:
            return
        self._reverted.setdefault(repository, set()).add(path)
        sources = self._sources.setdefault(repository, {"HEAD"})
        if isinstance(effect, Discard):
            if effect.source and is_known(effect.source):
                sources.add(repository.commit(effect.source) or "HEAD")
            if effect.aborts:
                sources.add("ORIG_HEAD")
            if effect.what == "unstaged":
                sources.add("")
            else:
                self._unstaged.setdefault(repository, set()).add(path)

    def _take_spare(self, folders: list[_Folder], *, with_tools: bool) -> bool:
        spare: dict[str, int] = {}
        size = 0
        for top, removes in folders:
            for path in () if top in self.unique else _tree(top, with_tools=with_tools):
                if path in self.unique or path in spare or not removes(path):
                    continue
                spare[path] = status.st_size if (status := status_of(path)) else 0
                size += spare[path]
                if size > _MAX_SPARE_BYTES or len(spare) > _MAX_SPARE_FILES:
                    return False
        self.spare = spare
        return True


def _losses(effect: Effect, world: World) -> Iterable[Lost]:
    if isinstance(effect, Write | Copy | Move):
        return (lost for _, path in overwritten(effect, world) for lost in lost_at(path, world))
    if isinstance(effect, Delete):
        return () if effect.kept or not is_known(effect.path) else lost_by(effect, world)
    if isinstance(effect, DropStash) and (repository := world.repository_for(effect.folder)):
        # A stash that this same call makes has no commit yet, so its files are copied.
        stashed = lost_with_stashes(effect, repository, world)
        return (lost for stash, lost in stashed if isinstance(stash, int))
    return lost_by(effect, world) if isinstance(effect, Discard) else ()


def _surroundings(effect: Effect, world: World) -> list[_Folder]:
    if isinstance(effect, Delete):
        pieces = world.overlay.pieces(world.resolve(effect.path, follow=False))
        return [_Folder(origin) for _, origin in pieces if os.path.lexists(origin)]
    if isinstance(effect, Discard) and effect.what == "clean":
        repository = repository_of(effect, world)
        if repository is not None:
            clean = Clean(effect, repository, world)
            return [_Folder(top, clean.removes) for top in clean.tops(world)]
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


def _refs(effect: Effect, world: World) -> Iterator[Ref]:
    if not isinstance(effect, DropStash | MoveBranch):
        return
    repository = world.repository_for(effect.folder)
    if repository is None:
        return
    if isinstance(effect, DropStash):
        for stash in Timeline(repository, world).named(effect.name):
            if isinstance(stash, str):
                yield Ref(repository.root, None, stash)
    elif tip := abandoned_tip(effect, world):
        yield Ref(repository.root, *tip)
