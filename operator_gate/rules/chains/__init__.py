"""The rules that remember a session: harmful chains (OP-019) and other routes (OP-020).

Each half is imported, and the past is read, only when a step could be part of one: a request,
a push, running a file changed in the last 12 hours, a finding, emptying a file, or moving it to a
temp folder.
"""

from collections.abc import Sequence

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Move, Read, Unpack, Write
from operator_gate.effects.git import Push
from operator_gate.effects.outside import Act, Request
from operator_gate.rules.remembering import INTERPRETERS, PUBLIC_ACTS
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from strata.record import Json


def review(steps: Sequence[Step], findings: Sequence[Finding], world: World) -> list[Finding]:
    """Return what the call's steps come to, together with each other and the session's past."""
    found: list[Finding] = []
    if any(_may_send(step) for step in steps):
        from operator_gate.rules.chains.leaks import leaks

        found += leaks(steps, world)
    if _may_run_a_file(steps):
        from operator_gate.rules.chains.downloads import runs_of_downloads

        found += runs_of_downloads(steps, world)
    if findings or any(isinstance(step.effect, Write | Move) for step in steps):
        from operator_gate.rules.chains.spellings import second_spellings

        found += second_spellings(steps, findings, world)
    return found


def facts(steps: Sequence[Step], world: World) -> Json:
    """Return what a later call must know of this one: paths and hosts, never a file's content."""
    if not any(_may_start_a_chain(step) for step in steps):
        return {}
    from operator_gate.rules.chains.first_steps import facts_of

    return facts_of(steps, world)


def _may_send(step: Step) -> bool:
    if isinstance(step.effect, Act):
        return step.effect.kind in PUBLIC_ACTS
    return isinstance(step.effect, Request | Push)


def _may_run_a_file(steps: Sequence[Step]) -> bool:
    runs = [step.effect for step in steps if isinstance(step.effect, Run)]
    reads = any(isinstance(step.effect, Read) for step in steps)
    return any(
        run.path or run.argv[0] == "java" or (reads and run.argv[0] in INTERPRETERS) for run in runs
    )


def _may_start_a_chain(step: Step) -> bool:
    if isinstance(step.effect, Run):
        return bool(step.effect.path)  # a file that is sourced is read
    return isinstance(step.effect, Read | Write | Copy | Move | Unpack | Act)
