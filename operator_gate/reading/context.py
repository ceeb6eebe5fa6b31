"""Where the reader is, and how much work it has done."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from operator_gate.effects import Command, Effect, Place, Run, Step
from operator_gate.effects.files import Delete, Read, Write
from operator_gate.effects.git import Discard
from operator_gate.effects.outside import DropData
from operator_gate.reading.state import State, Values
from operator_gate.shell.nodes import Node
from operator_gate.world import Mark, World
from operator_gate.world.paths import within
from strata.errors import StrataError
from strata.system import paths

MAX_COMMANDS = 20_000
MAX_EXPANDED = 64 << 20  # characters, over all words and code
MAX_DEPTH = 32  # wrappers, functions, inline code and files, one inside another
MAX_REENTRIES = 3  # of one function or script, with other arguments each time


class LimitError(StrataError):
    def __init__(self, excess: str) -> None:
        super().__init__("limit", f"the command {excess}. Split it into simpler calls.")


class Reading:
    """What the whole of one call's reading shares."""

    def __init__(
        self,
        world: World,
        on_step: Callable[[Step], None],
        walk: "Callable[[Node, list[State], Context], list[State]]",
    ) -> None:
        self.world = world
        self.on_step = on_step
        self.walk = walk
        self.commands = 0
        self.expanded = 0
        self.allowance = MAX_COMMANDS
        self.questions = 0  # commands whose failure is an ordinary answer, as a test's is
        self.has_run_unknown = False  # a program ran that may have made any file
        self.socket = ""  # the last one opened

    def count_command(self) -> None:
        self.commands += 1
        if self.commands > self.allowance:
            raise LimitError(f"runs more than {MAX_COMMANDS:,} commands")

    def count_text(self, size: int) -> None:
        self.expanded += size
        if self.expanded > MAX_EXPANDED:
            raise LimitError("expands to too much text")


class Context(NamedTuple):
    reading: Reading
    command: Command
    source: str = ""
    via: tuple[str, ...] = ()
    place: Place = "here"
    mounts: Mapping[str, str] = {}  # this machine's folders and volumes, by their path there
    in_file: bool = False
    heard: bool = False  # something uses the output
    tested: bool = False  # in a condition, where `set -e` does not apply
    forks: int = 0  # pipelines and background jobs around this point
    active: tuple[tuple[object, Values, int], ...] = ()  # functions and scripts: arguments, forks
    loops: int = 0  # around this point, that `break` can leave
    loops_end: int = 0  # the count of commands at which the loops around this point are cut short
    failed_since: Mark | None = None  # after `||`: the steps since then did not work

    @property
    def world(self) -> World:
        return self.reading.world if self.place == "here" else self.reading.world.elsewhere()

    def walk(self, node: Node, states: list[State]) -> list[State]:
        return self.reading.walk(node, states, self)

    def report(self, effect: Effect) -> None:
        if self.failed_since and isinstance(effect, Delete | Discard):
            self.reading.world.doubt(self.failed_since)
        mounted = self._on_this_machine(effect) if self.mounts else []
        place: Place = "here" if mounted else self.place
        for each in mounted or [effect]:
            step = Step(each, self.command, self.source, self.via, place, self.in_file)
            self.reading.on_step(step)
            self.command.steps.append(step)
        if isinstance(effect, Run):
            self.command.runs.append(effect)
        elif isinstance(effect, Read):
            self.command.reads.append(effect.path)

    def for_command(self, source: str) -> "Context":
        return self._replace(command=Command(self.command), source=source)

    def _on_this_machine(self, effect: Effect) -> list[Effect]:
        """What a container does below a mounted folder is done to this machine's files."""
        from operator_gate.world.globs import glob

        if not isinstance(effect, Delete | Write):
            return []
        path = paths.normpath(effect.path)
        inside = max((place for place in self.mounts if within(path, place)), key=len, default="")
        if not (source := self.mounts.get(inside)):
            return []
        rest, world = path[len(inside) :].lstrip("/"), self.reading.world
        if not paths.isabs(source):  # a volume, of which only the top is known to hold its data
            empties = isinstance(effect, Delete) and effect.recursive and "/" not in rest
            return [DropData(f"deletes the data in the volume {source}", source)] if empties else []
        names = glob(rest, rest, source, world)
        return [effect._replace(path=f"{source}/{name}".rstrip("/")) for name in names]

    def through(self, via: str) -> "Context":
        if len(self.via) >= MAX_DEPTH:
            raise LimitError(f"goes through more than {MAX_DEPTH} wrappers, functions and scripts")
        return self._replace(via=(*self.via, via)) if via else self

    def enter(self, code: object, args: Values) -> "Context | None":
        """Go into a function or script, unless its recursion has nothing more to show."""
        earlier = [given for running, given, _ in self.active if running == code]
        if args in earlier or len(earlier) >= MAX_REENTRIES:
            return None
        return self._replace(active=(*self.active, (code, args, self.forks)), loops=0)
