"""Tell a file that came out of an archive from the others in the folder where it was unpacked."""

from collections.abc import Sequence
from itertools import dropwhile

from operator_gate.effects import Run, Step
from operator_gate.rules.chains.first_steps import Fact
from operator_gate.world import World
from strata.repository import GitError

_MAKE_NO_PROGRAMS = ("tar", "unzip", "chmod", "mkdir", "mv", "cp", "ln", "install", "rm", "xattr")


def came_out(path: str, unpacking: Fact, earlier: Sequence[Step], world: World) -> bool:
    """`earlier` holds this call's steps before the one that runs the file."""
    if unpacking.receipt is None:
        since = dropwhile(lambda step: step is not unpacking.step, earlier)
        return world.on_disk(path) == "absent" and not any(map(_may_build, since))
    if world.on_disk(path) != "file":
        return False
    # An archive keeps its files' times, so they arrive after the call with older content.
    modified, changed = world.times(path)
    arrived = modified < unpacking.receipt.time <= changed
    return arrived and not _is_tracked(path, world)


def _may_build(step: Step) -> bool:
    run = step.effect
    return isinstance(run, Run) and not run.read_only and run.argv[0] not in _MAKE_NO_PROGRAMS


def _is_tracked(path: str, world: World) -> bool:
    repository = world.repository(path)
    try:
        return bool(repository and repository.paths("ls-files", "-z", "--", path))
    except GitError:
        return False
