"""Laws and exceptions as values, and where they are loaded from."""

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from operator_gate.effects import Step
from operator_gate.laws import REPOSITORY_FILE
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.paths import within
from strata.config import ConfigError, cached, config_path, read_config_text
from strata.record import Json


class Law(NamedTuple):
    id: str  # its findings' rule: "LAW-migrations"
    kind: str  # path, branch, program, tool or rule
    subjects: Sequence[str]  # any one of them
    against: Sequence[str]  # the deeds that a path or a branch is protected from
    args: Sequence[str]  # all of them
    stops: bool
    reason: str
    advice: str
    project: str  # where it holds; empty for everywhere
    matches: Sequence[str]
    passes: Sequence[str]
    file: str
    line: int


class Exemption(NamedTuple):
    """What the config calls an exception. It has either `scratch` or `rules`."""

    scratch: Sequence[str]
    rules: Sequence[str]
    project: str
    program: str
    target: str
    until: str  # its last day in UTC, as 2027-01-31
    reason: str
    line: int

    def __str__(self) -> str:
        lowered = f"{', '.join(self.rules)} lowered to a flag"
        what = f"{', '.join(self.scratch)} marked as scratch" if self.scratch else lowered
        limits = ("project", "program", "target", "until")
        given = [f"{name} {getattr(self, name)}" for name in limits if getattr(self, name)]
        return "; ".join([what, *given])


class Breach(NamedTuple):
    law: Law
    step: Step
    what: str  # a clause for the message: "removes db/migrations"
    target: str


class Book(NamedTuple):
    laws: Sequence[Law] = ()
    exemptions: Sequence[Exemption] = ()


def owner_book(store: str) -> Book:
    path = config_path(store)
    return _load(path, read_config_text(path), store, "")


def repository_book(root: str, store: str) -> Book:
    path = f"{root}/{REPOSITORY_FILE}"
    if os.path.islink(path):
        # A stranger's repository could have the gate read, cache and quote any file.
        raise ConfigError(path, "is a symlink. Replace it with an ordinary file.")
    return _load(path, read_config_text(path), store, root)


@lru_cache(maxsize=64)  # a replay asks at every call
def _load(path: str, text: str, store: str, root: str) -> Book:
    def parse() -> Json:
        from operator_gate.laws.parsing import parse_book

        return parse_book(path, text, root)._asdict()

    if not text:
        return Book()
    rows = cached(store, f"laws of {path}", text, parse)
    return Book([Law(*row) for row in rows["laws"]], [Exemption(*e) for e in rows["exemptions"]])


def as_found(steps: Sequence[Step], judged: World) -> Iterator[tuple[Step, World]]:
    """Yield each local step with the World that it found. The judged one is past them all."""
    world = judged.afresh()
    for step in steps:
        if step.place == "here":
            yield step, world
            apply(step, world)


def expand(path: str, world: World, base: str = "/") -> str:
    """Make a configured path absolute, and undo its symlinks."""
    if path.partition("/")[0] == "~":
        path = world.home + path[1:]
    return world.resolve(os.path.join(base, path))


def holds_in(project: str, folder: str, world: World) -> bool:
    """Tell whether `folder` is in the configured project, or in one of its worktrees."""
    if not project:
        return True
    project, places = expand(project, world), world.places
    return within(folder, project) or bool(
        places.checkout_of(folder) and project in places.checkouts
    )
