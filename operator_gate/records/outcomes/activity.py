"""Sort the steps of a finished call by the checkout that they touched."""

import os

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Discard, Keep
from operator_gate.programs.git.cli import global_options
from operator_gate.reading import read
from operator_gate.records.memory_use import uses_memory
from operator_gate.records.outcomes import runners
from operator_gate.values import is_known, shown
from operator_gate.world import World
from operator_gate.world.applying import apply
from strata.errors import StrataError
from strata.record import Json
from strata.repository import find_root
from strata.system import paths


class Activity:
    """What one call did in one checkout, or in a folder outside any. Paths are relative to it."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.files: list[str] = []
        self.packages: list[str] | None = None  # not None after an install
        self.git: list[str] = []  # subcommands
        self.checks: list[Json] = []  # of known runners
        self.programs: list[Json] = []  # any other program may be somebody's check
        self.check_step: Step | None = None
        self.check_folder = root
        self.changed_after_check = False
        self._depth = 0

    def add_program(self, check: Json, step: Step, folder: str) -> None:
        """Keep the programs that were asked for, and not those that they start in turn."""
        if self.programs and len(step.via) > self._depth:
            return
        self.programs.append(check)
        self._depth = len(step.via)
        if not self.checks:
            self.check_step, self.check_folder = step, folder

    @property
    def main_check(self) -> Json:
        """The check to which a failure belongs: the tests, else the last thing that ran."""
        tests = [check for check in self.checks if check["runner"] in runners.TEST_RUNNERS]
        return (tests or self.checks or self.programs)[-1]


class _Sorter:
    def __init__(self, cwd: str, *, keeps_programs: bool) -> None:
        self.cwd, self.keeps_programs = cwd, keeps_programs
        self.home_root = find_root(cwd) or cwd
        self.by_root = {self.home_root: Activity(self.home_root)}

    def activity_at(self, path: str) -> Activity | None:
        root = find_root(path) or self.home_root
        if not f"{path}/".startswith(root.rstrip("/") + "/"):
            return None
        return self.by_root.setdefault(root, Activity(root))

    def add_path(self, path: str) -> None:
        folder, name = os.path.split(path.rstrip("/"))
        real = paths.join(paths.realpath(folder), name)
        if activity := self.activity_at(real):
            if activity.checks and not activity.files:
                activity.changed_after_check = True
            activity.files.append(paths.relpath(real, activity.root))

    def add_run(self, run: Run, step: Step) -> None:
        argv = tuple(map(shown, run.argv))
        folder = run.cwd if run.cwd and is_known(run.cwd) else self.cwd
        git = global_options(argv[1:] if argv[0] == "git" else ())
        folder = paths.realpath(paths.join(folder, *git.values("-C")))
        activity = self.activity_at(folder)
        if activity is None:
            return
        if git.operands:
            activity.git.append(git.operands[0])
        elif (packages := runners.installed_packages(argv)) is not None:
            activity.packages = (activity.packages or []) + packages
        elif check := runners.known_check(argv, folder, activity.root):
            activity.checks.append(check)
            activity.check_step, activity.check_folder = step, folder
        elif self.keeps_programs and argv[0] != "strata" and (run.path or not run.read_only):
            activity.add_program(runners.other_check(argv, folder, activity.root), step, folder)


def activities_of(call: ToolCall, steps: list[Step]) -> list[Activity]:
    """Return what the call did in each checkout, starting with the one that it ran in."""
    # Beside a memory command, any program's arguments and output may be a memory's text.
    is_private = isinstance(call.action, Shell) and uses_memory(call.action.command, steps)
    sorter = _Sorter(paths.realpath(call.cwd), keeps_programs=not is_private)
    logs = _log_writers(steps)
    for step in steps:
        if isinstance(step.effect, Run):
            sorter.add_run(step.effect, step)
        elif not (isinstance(step.effect, Write) and step.source in logs):
            for path in filter(is_known, paths_changed_by(step)):
                sorter.add_path(path)
    return list(sorter.by_root.values())


def steps_of(call: ToolCall, store: str) -> list[Step]:
    """Return what a finished call did on this machine, as far as the gate can read it."""
    world = World.live(call.cwd, store=store)
    steps: list[Step] = []

    def on_step(step: Step) -> None:
        if step.place == "here":
            steps.append(step)
        apply(step, world)

    try:
        read(call, world, on_step)
    except StrataError:
        pass  # The gate has reported it, and the steps so far still happened.
    return steps


def _log_writers(steps: list[Step]) -> set[str]:
    """Return the commands whose writes are a check's own output, as in `pytest > log`."""
    runs = [(step.source, step.effect.argv) for step in steps if isinstance(step.effect, Run)]
    checks = {text for text, argv in runs if runners.known_check(argv, "/", "/")}
    tees = {text for text, argv in runs if argv[0] == "tee"}
    return checks | tees if checks else set()


def paths_changed_by(step: Step) -> list[str]:
    match step.effect:
        case Write(path) | Delete(path) | Copy(_, path):
            return [path]
        case Move(source, target):
            return [source, target]
        case Discard(folder, _, pathspecs) | Keep(folder, "stash" | "apply" | "pop", pathspecs):
            return [paths.normpath(paths.join(folder, spec)) for spec in pathspecs or (".",)]
    return []
