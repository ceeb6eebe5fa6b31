"""The only way in which programs and rules ask about files and git.

Asking changes nothing. A live World reads the disk; a replayed one knows only the home and working
folders, because today's disk says nothing about last month.
"""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from operator_gate.call import Environment
from operator_gate.effects import Step
from operator_gate.effects.git import DropStash, Keep
from operator_gate.values import is_known, shown
from operator_gate.world.file_tree import Files
from operator_gate.world.names import is_precious_name
from operator_gate.world.paths import below, child, fixed_part, upward, within
from operator_gate.world.places import Places, repository_around
from strata.store import store_path
from strata.system import paths

if TYPE_CHECKING:
    from operator_gate.world.past import Past
    from operator_gate.world.recorded import Recorded
    from operator_gate.world.repository import Repository

REMOTE_HOME = "/home/~"  # stands for the home folder on another machine
Mark = tuple[int, int]


class World(Files):
    def __init__(
        self,
        cwd: str,
        environment: Environment,
        store: str,
        *,
        live: bool,
        project: str | None = None,
        past: "Past | None" = None,
        recorded: "Callable[[], Recorded | None]" = lambda: None,
        scratch: tuple[str, ...] = (),
    ) -> None:
        """`project` is where the session started, which counts if git cannot say.

        `past` holds the session's earlier receipts, `recorded` returns what its calls were seen to
        change, and `scratch` holds the folders that the owner has declared to be scratch.
        """
        super().__init__(cwd, environment.home, live=live)
        self.environment = environment
        self.cwd = self.resolve(cwd)
        self.home = self.resolve(environment.home)
        self.store = self.resolve(store)
        self.places = Places(
            self.cwd, self.home, environment.variables, live=live, start=project, marked=scratch
        )
        self.project = self.places.project  # None in a folder that cannot be one, such as home
        self.past = past
        self.git_steps: list[tuple[str, Keep | DropStash]] = []  # each with its work tree
        self.recorded = recorded
        self.discarded_in: set[str] = set()  # the work trees in which a step has discarded work
        self.answers: dict[str, Any] = {}  # that are costly, and that no step changes
        self.listener: Callable[[str], None] | None = None  # hears each answer, in words
        self._repositories: dict[str, Repository] = {}
        self._elsewhere: World | None = None
        self._temp_paths = 0

    @classmethod
    def live(cls, cwd: str, home: str | None = None, store: str | None = None) -> "World":
        """Return the World of this process, for work that no tool call asked for."""
        store = store or (child(home, ".strata") if home else store_path())
        environment = Environment.of_this_process()
        environment = environment._replace(home=home or environment.home)
        return cls(paths.abspath(cwd), environment, store, live=True)

    @classmethod
    def replayed(cls, cwd: str, home: str, project: str | None = None) -> "World":
        environment = Environment({}, home, 0)
        return cls(cwd, environment, child(home, ".strata"), live=False, project=project)

    def afresh(self, scratch: tuple[str, ...] = ()) -> "World":
        """Return this World as it was before any step. What git has answered is not asked again."""
        world = World(
            self.cwd, self.environment, self.store, live=self.is_live, project=self.project,
            past=self.past, recorded=self.recorded, scratch=scratch,
        )  # fmt: skip
        world._repositories = self._repositories
        return world

    def elsewhere(self) -> "World":
        """Return the World of another machine or a container, of which no file is known."""
        if self.home == REMOTE_HOME:
            return self
        if self._elsewhere is None:
            self._elsewhere = World.replayed(REMOTE_HOME, REMOTE_HOME)
        return self._elsewhere

    def of(self, step: Step) -> "World":
        """Return the World in which the step happens."""
        return self if step.place == "here" else self.elsewhere()

    def is_scratch(self, path: str) -> bool:
        """Return whether `path` is temporary or this command's own, and holds nothing moved in."""
        path = fixed_part(self.resolve(path)) + ("" if is_known(path) else "/…")
        if not paths.isabs(path) or path == "/…":
            return False
        if not (self.places.is_temporary(path) or self.overlay.at(path).fresh):
            return False
        return all(
            self.places.is_temporary(origin) or self.overlay.survives(origin, path)
            for _, origin in self.overlay.pieces(path)
        )

    def is_work_tree_file(self, path: str) -> bool:
        """Return whether an ordinary file of some repository stands at the resolved `path`."""
        root = self.work_tree(path) if self.is_live and self.entry(path) == "file" else ""
        is_ordinary = not (is_precious_name(path) or within(path, f"{root}/.git"))
        return bool(root) and is_ordinary and not within(self.home, root)

    def times(self, path: str) -> tuple[int, int]:
        """Return when a file on disk last had its content changed, and when anything at all."""
        status = os.stat(path)
        return status.st_mtime_ns // 1000, status.st_ctime_ns // 1000

    def temp_path(self) -> str:
        """Return a new path such as `mktemp` prints, which may serve as a file or a folder."""
        self._temp_paths += 1
        path = self.resolve(f"/tmp/tmp.mktemp{self._temp_paths:04d}")
        self.put_unseen(path)
        return path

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
        if root and root not in self._repositories:
            self._repositories[root] = Repository(root, variables=self.environment.variables)
        return self._repositories[root] if root else None

    def statuses(self) -> dict[str, list[str]]:
        """Return, by work tree, each full `git status` that has been read already."""
        return {root: each.full_status for root, each in self._repositories.items()}

    def show(self, path: str) -> str:
        """Spell a path for a message: from the working folder, else from home."""
        if below(path, self.cwd) and self.cwd not in ("/", self.home):
            return shown(path[len(self.cwd) + 1 :])
        if path == self.home or below(path, self.home):
            return shown("~" + path[len(self.home) :])
        return shown(path)

    def note(self, answer: str) -> None:
        if self.listener:
            self.listener(answer)
