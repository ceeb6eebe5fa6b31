"""The owner's own rules, and their exceptions to the built-in ones.

Where nobody has written any, a call pays for a few `lstat`s and for no other module.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from operator_gate.effects import Step
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import upward
from strata.config import config_path

REPOSITORY_FILE = ".strata.toml"
_PLACE_FIELDS = ("path", "source", "target", "folder", "cwd")


class Ruling(NamedTuple):
    findings: list[Finding]  # as the laws and exceptions leave them
    used: tuple[str, ...] = ()  # the exceptions that lowered one
    scratch: Mapping[str, str] = {}  # scratch folders that a finding touches, with their exceptions


def apply(steps: Sequence[Step], findings: list[Finding], world: World) -> Ruling:
    roots = project_roots((path for step in steps for path in places_of(step)), world)
    files = [config_path(world.store), *(f"{root}/{REPOSITORY_FILE}" for root in roots)]
    if not any(map(os.path.lexists, files)):
        return Ruling(findings)
    from operator_gate.laws.enforcing import enforce

    return enforce(steps, findings, world, roots)


def places_of(step: Step) -> list[str]:
    """Return the local files and folders that a step names."""
    fields = (getattr(step.effect, name, "") for name in _PLACE_FIELDS)
    return [path for path in fields if path.startswith("/") and step.place == "here"]


def project_roots(paths: Iterable[str], world: World) -> list[str]:
    """Return the project, and each repository on today's disk around it or one of the paths."""
    resolved = map(world.resolve, {world.cwd, *paths})
    folders = {folder for path in resolved for folder in upward(path[:4096])}
    roots = {folder for folder in folders if os.path.lexists(f"{folder}/.git")}
    return sorted(roots | {world.project} if world.project else roots)
