"""Where laws and exceptions are loaded from, and where they hold."""

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache

from operator_gate.effects import Step
from operator_gate.laws.law import Book, Exemption, Law
from operator_gate.laws.roots import REPOSITORY_FILE, committed_file, inherited_files
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.paths import within
from strata.config import ConfigError, cached, config_path, read_config_text
from strata.record import Json
from strata.system import paths


def owner_book(store: str) -> Book:
    path = config_path(store)
    return _load(path, read_config_text(path), store, "")


def repository_book(root: str, store: str) -> Book:
    path = f"{root}/{REPOSITORY_FILE}"
    if os.path.islink(path):
        # A stranger's repository could have the gate read, cache and quote any file.
        raise ConfigError(path, "is a symlink. Replace it with an ordinary file.")
    return _load(path, read_config_text(path), store, root)


def inherited_laws(root: str, world: World, own: Sequence[Law]) -> list[Law]:
    """Return the default branch's laws that this checkout lacks. Its exceptions do not carry."""
    laws: list[Law] = []
    for ref, text in inherited_files(root, world).items():
        name = f"{ref.split('/', 2)[2]}:{root}/{REPOSITORY_FILE}"
        known = {meaning(law) for law in (*own, *laws)}
        book = _load(name, text, world.store, root)
        laws += [law for law in book.laws if meaning(law) not in known]
    return laws


def committed_laws(commit: str, root: str, world: World) -> Sequence[Law]:
    """Return the laws that a commit holds. With no commit, or a broken file, there are none."""
    repository = world.repository(root)
    text = committed_file(commit, repository) if commit and repository else ""
    try:
        return _load(f"a commit's {root}/{REPOSITORY_FILE}", text, world.store, root).laws
    except ConfigError:
        return ()


def meaning(law: Law) -> str:
    """Return all that a law says, apart from where it is written."""
    return repr(law._replace(file="", line=0))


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
    return world.resolve(paths.join(base, path))


def holds_in(project: str, folder: str, world: World) -> bool:
    """Tell whether `folder` is in the configured project, or in one of its worktrees."""
    if not project:
        return True
    project, places = expand(project, world), world.places
    return within(folder, project) or bool(
        places.checkout_of(folder) and project in places.checkouts
    )
