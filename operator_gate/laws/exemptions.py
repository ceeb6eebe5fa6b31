"""The owner's exceptions: folders that are scratch, and rules that only flag."""

from collections.abc import Sequence
from typing import cast

from operator_gate.call import Action, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.judge import judge
from operator_gate.laws import places_of
from operator_gate.laws.book import Exemption, expand, holds_in
from operator_gate.laws.patterns import fits, runs
from operator_gate.records.permits import NEVER_PERMITTED
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import upward, within
from operator_gate.world.places import repository_around
from strata.times import format_time, now


def has_ended(exemption: Exemption, moment: int) -> bool:
    return bool(exemption.until) and format_time(moment)[:10] > exemption.until


def relax(
    exemptions: Sequence[Exemption], steps: Sequence[Step], findings: list[Finding], world: World
) -> tuple[list[Finding], list[str]]:
    moment = world.past.now if world.past else now()
    standing = [
        exemption
        for exemption in exemptions
        if not has_ended(exemption, moment) and holds_in(exemption.project, world.cwd, world)
    ]
    is_first_judging = not world.places.marked
    if is_first_judging and (again := _with_scratch(standing, steps, findings, world)):
        return again
    used: dict[int, Exemption] = {}
    for at, finding in enumerate(findings):
        for exemption in standing:
            if finding.stops and _covers(exemption, finding, steps, world):
                used.setdefault(at, exemption)
    relaxed = [f._replace(stops=False) if at in used else f for at, f in enumerate(findings)]
    # An exception written after a stop answers that stop, so trying again is no second spelling.
    answered = [(findings[at].step, findings[at].target) for at in used]
    kept = [
        f
        for f in relaxed
        if not (f.rule == "OP-020" and f.stops and (f.step, f.target) in answered)
    ]
    return kept, list(dict.fromkeys(map(str, used.values())))


def _with_scratch(
    exemptions: Sequence[Exemption], steps: Sequence[Step], findings: list[Finding], world: World
) -> tuple[list[Finding], list[str]] | None:
    """Judge the call again with the folders marked, and return the result if it differs.

    The rules know best what scratch means, and only the two verdicts together show whether the
    exception was needed.
    """
    places = [world.resolve(path) for f in findings if f.step for path in places_of(f.step)]
    marked = {
        folder: exemption
        for exemption in exemptions
        for folder in _folders(exemption, world)
        if any(within(path, folder) or within(folder, path) for path in places)
    }
    if not marked:
        return None
    twin = world.afresh()
    twin.past, twin.places.marked = world.past, tuple(marked)
    verdict = judge(ToolCall(cast(Action, steps[0].effect), world.cwd), twin)
    again = [*(f for f in findings if f.rule in NEVER_PERMITTED), *verdict.findings]
    if {(f.rule, f.reason) for f in again} == {(f.rule, f.reason) for f in findings}:
        return None
    return again, [*dict.fromkeys(map(str, marked.values())), *verdict.exceptions]


def _folders(exemption: Exemption, world: World) -> list[str]:
    base = expand(exemption.project, world)
    return [expand(folder, world, base) for folder in exemption.scratch]


def _covers(exemption: Exemption, finding: Finding, steps: Sequence[Step], world: World) -> bool:
    if finding.rule not in exemption.rules or finding.step is None:
        return False
    if exemption.program and not _comes_from(exemption.program, finding.step, steps):
        return False
    if exemption.target:
        return _is_target(exemption, finding.target, world)
    # One project's exception is no licence in the next. Only OP-003 is about leaving the project.
    places = (path for step in _same_command(finding.step, steps) for path in places_of(step))
    repositories = (repository_around(world.resolve(path)) for path in places)
    at_home = all(holds_in(exemption.project, root, world) for root in repositories if root)
    return at_home or finding.rule == "OP-003"


def _same_command(step: Step, steps: Sequence[Step]) -> list[Step]:
    """Return the step, after the programs that its simple command runs."""
    started = (other for other in steps if isinstance(other.effect, Run))
    return [*(other for other in started if other.source == step.source), step]


def _comes_from(program: str, step: Step, steps: Sequence[Step]) -> bool:
    effects = (other.effect for other in _same_command(step, steps))
    return any(isinstance(effect, Run) and runs(program, (), effect) for effect in effects)


def _is_target(exemption: Exemption, target: str, world: World) -> bool:
    if not target.startswith("/"):
        return fits(exemption.target, target)
    base = expand(exemption.project, world) if exemption.project else world.project or world.cwd
    pattern = expand(exemption.target, world, base)
    return any(fits(pattern, path) for path in upward(target))
