"""The only way in which programs and rules ask about files and git.

Asking changes nothing. A live World reads the disk; a replayed one knows only the home and working
folders, because today's disk says nothing about last month.
"""

import os
from typing import TYPE_CHECKING, Any

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, Write
from operator_gate.effects.git import Discard, DropStash, Keep
from operator_gate.values import is_known, shown
from operator_gate.world.files import Files
from operator_gate.world.paths import below, child, fixed_part, upward, within
from operator_gate.world.places import Places, repository_around
from strata.store import store_path

if TYPE_CHECKING:
    from operator_gate.world.repository import Repository

REMOTE_HOME = "/home/~"  # stands for the home folder on another machine
_NEAR = 8  # steps, within which a command's reads stand before its write
Mark = tuple[int, int]


class World(Files):
    def __init__(
        self, cwd: str, home: str, store: str, *, live: bool, project: str | None = None
    ) -> None:
        """`project` is where the session started, which counts if git cannot say."""
        super().__init__(live=live)
        self.cwd = self.resolve(cwd)
        self.home = self.resolve(home)
        self.store = self.resolve(store)
        self.places = Places(self.cwd, self.home, live=live, start=project)
        self.project = self.places.project  # None in a folder that cannot be one, such as home
        self.past: Any = None  # the session's earlier receipts: an operator_gate.world.past.Past
        self.steps: list[Step] = []  # all that were applied, wherever they happen
        self.git_steps: list[tuple[str, Keep | DropStash]] = []  # each with its work tree
        self.spared_own = False  # something passed only because it is the session's own
        self._notes: list[str] = []
        self._repositories: dict[str, Repository] = {}
        self._elsewhere: World | None = None
        self._temp_paths = 0

    @classmethod
    def live(cls, cwd: str, home: str | None = None, store: str | None = None) -> "World":
        store = store or (child(home, ".strata") if home else store_path())
        return cls(os.path.abspath(cwd), home or os.path.expanduser("~"), store, live=True)

    @classmethod
    def replayed(cls, cwd: str, home: str, project: str | None = None) -> "World":
        return cls(cwd, home, child(home, ".strata"), live=False, project=project)

    def afresh(self) -> "World":
        """Return this World as it was before any step. What git has answered is not asked again."""
        world = World(self.cwd, self.home, self.store, live=self.is_live, project=self.project)
        world._repositories = self._repositories
        return world

    def elsewhere(self) -> "World":
        """Return the World of another machine or a container, of which no file is known."""
        if self.home == REMOTE_HOME:
            return self
        if self._elsewhere is None:
            self._elsewhere = World.replayed(REMOTE_HOME, REMOTE_HOME)
            self._elsewhere.steps = self.steps
        return self._elsewhere

    def of(self, step: Step) -> "World":
        """Return the World in which the step happens."""
        return self if step.place == "here" else self.elsewhere()

    def is_scratch(self, path: str) -> bool:
        """Return whether `path` is temporary or this command's own, and holds nothing moved in."""
        path = fixed_part(self.resolve(path)) + ("" if is_known(path) else "/…")
        if not path.startswith("/") or path == "/…":
            return False
        if not (self.places.is_temporary(path) or self.overlay.at(path).fresh):
            return False
        return all(
            self.places.is_temporary(origin) or self.overlay.survives(origin, path)
            for _, origin in self.overlay.pieces(path)
        )

    def temp_path(self) -> str:
        """Return a new path such as `mktemp` prints, which may serve as a file or a folder."""
        self._temp_paths += 1
        path = self.resolve(f"/tmp/tmp.mktemp{self._temp_paths:04d}")
        self.put_unseen(path)
        return path

    def apply(self, step: Step) -> None:
        """Let later questions see what this step did."""
        world, effect = self.of(step), step.effect
        self.steps.append(step)
        if isinstance(effect, Keep | DropStash):
            folder = world.resolve(effect.folder)
            world.git_steps.append((world.work_tree(folder), effect._replace(folder=folder)))
        elif isinstance(effect, Write | MakeFolder | Delete | Copy | Move):
            from operator_gate.world.changes import change  # most calls change no file

            own = (near.effect for near in self.steps[-_NEAR:] if near.source == step.source)
            change(world, effect, [read.path for read in own if isinstance(read, Read)])
        elif isinstance(effect, Discard) and world.overlay.has_copies():
            from operator_gate.world.losses import leave_only_copies

            leave_only_copies(effect, world)

    def mark(self) -> Mark:
        return self.overlay.mark(), len(self.git_steps)

    def doubt(self, mark: Mark) -> None:
        """Forget the protection given by the steps since `mark`, which may not have run."""
        self.overlay.doubt(mark[0])
        self.git_steps[mark[1] :] = (
            (root, step)
            for root, step in self.git_steps[mark[1] :]
            if isinstance(step, DropStash) or step.how in ("pop", "unstage", "remote")
        )

    def work_tree(self, folder: str) -> str:
        """Return the top of the work tree, perhaps a new one, around the resolved `folder`.

        That is "" where there is none, and the best guess where the disk cannot be asked.
        """
        for top in upward(folder):
            if self.entry(top + "/.git") in ("folder", "file", "link"):
                return top
        if self.is_live and is_known(folder):
            return ""
        return self.project if self.project and within(folder, self.project) else folder

    def repository_for(self, folder: str) -> "Repository | None":
        """Return the repository on disk that git would use in `folder`, after earlier steps."""
        root = self.work_tree(self.resolve(folder))
        stands = root and self.overlay.at(root + "/.git").origin == root + "/.git"
        return self.repository(root) if stands else None

    def repository(self, path: str) -> "Repository | None":
        """Return the git repository on disk that holds the resolved `path`."""
        from operator_gate.world.repository import Repository

        root = repository_around(path) if self.is_live and is_known(path) else None
        return self._repositories.setdefault(root, Repository(root)) if root else None

    def show(self, path: str) -> str:
        """Spell a path for a message: from the working folder, else from home."""
        if below(path, self.cwd) and self.cwd not in ("/", self.home):
            return shown(path[len(self.cwd) + 1 :])
        if path == self.home or below(path, self.home):
            return shown("~" + path[len(self.home) :])
        return shown(path)

    def note(self, answer: str) -> None:
        if answer not in self._notes:
            self._notes.append(answer)

    def take_notes(self) -> list[str]:
        """Return what the World has answered since the last call, in words."""
        notes, self._notes = self._notes, []
        return notes
