"""The owner's own rules, and their exceptions to the built-in ones.

Where nobody has written any, a call pays for a few `lstat`s, and loads none of the matching.
"""

import os
from collections.abc import Sequence

from operator_gate.effects import Step
from operator_gate.laws.roots import (
    REPOSITORY_FILE,
    Ruling,
    inherited_files,
    places_of,
    project_roots,
)
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from strata.config import config_path

__all__ = ["Ruling", "apply"]


def apply(steps: Sequence[Step], findings: list[Finding], world: World) -> Ruling:
    roots = project_roots((path for step in steps for path in places_of(step)), world)
    files = [config_path(world.store), *(f"{root}/{REPOSITORY_FILE}" for root in roots)]
    if not any(map(os.path.lexists, files)) and not any(inherited_files(r, world) for r in roots):
        return Ruling(findings)
    from operator_gate.laws.enforcing import enforce

    return enforce(steps, findings, world, roots)
