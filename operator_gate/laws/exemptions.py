"""The owner's exceptions: folders that are scratch, and rules that only flag."""

from collections.abc import Sequence

from operator_gate.effects import Run, Step
from operator_gate.laws import Ruling, places_of
from operator_gate.laws.book import Exemption, expand, holds_in
from operator_gate.laws.patterns import fits, runs
from operator_gate.rules import traits
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import upward, within
from operator_gate.world.places import repository_around
from strata.times import format_time


def has_ended(exemption: Exemption, moment: int) -> bool:
    return bool(exemption.until) and format_time(moment)[:10] > exemption.until


def relax(exemptions: Sequence[Exemption], findings: list[Finding], world: World) -> Ruling:
    moment = world.environment.now
    standing = [
        exemption
        for exemption in exemptions
        if not has_ended(exemption, moment) and holds_in(exemption.project, world.cwd, world)
    ]
    used: dict[int, Exemption] = {}
    for at, finding in enumerate(findings):
        for exemption in standing:
            if finding.stops and _covers(exemption, finding, world):
                used.setdefault(at, exemption)
    relaxed = [f._replace(stops=False) if at in used else f for at, f in enumerate(findings)]
    # An exception written after a stop answers that stop, so trying again is no second spelling.
    answered = [(findings[at].step, findings[at].target) for at in used]
    kept = [
        f
        for f in relaxed
        if not (traits(f.rule).is_reminder and f.stops and (f.step, f.target) in answered)
    ]
    named = tuple(dict.fromkeys(map(str, used.values())))
    return Ruling(kept, named, _scratch_touched(standing, findings, world))


def _scratch_touched(
    exemptions: Sequence[Exemption], findings: list[Finding], world: World
) -> dict[str, str]:
    places = [world.resolve(path) for f in findings if f.step for path in places_of(f.step)]
    return {
        folder: str(exemption)
        for exemption in exemptions
        for folder in _folders(exemption, world)
        if any(within(path, folder) or within(folder, path) for path in places)
    }


def _folders(exemption: Exemption, world: World) -> list[str]:
    base = expand(exemption.project, world)
    return [expand(folder, world, base) for folder in exemption.scratch]


def _covers(exemption: Exemption, finding: Finding, world: World) -> bool:
    if finding.rule not in exemption.rules or finding.step is None:
        return False
    if exemption.program and not _comes_from(exemption.program, finding.step):
        return False
    if exemption.target:
        return _is_target(exemption, finding.target, world)
    # One project's exception is no licence in the next.
    started = (finding.step._replace(effect=run) for run in finding.step.command.runs)
    places = (path for step in (*started, finding.step) for path in places_of(step))
    repositories = (repository_around(world.resolve(path)) for path in places)
    at_home = all(holds_in(exemption.project, root, world) for root in repositories if root)
    return at_home or traits(finding.rule).leaves_project


def _comes_from(program: str, step: Step) -> bool:
    effects = (*step.command.runs, step.effect)
    return any(isinstance(effect, Run) and runs(program, (), effect) for effect in effects)


def _is_target(exemption: Exemption, target: str, world: World) -> bool:
    if not target.startswith("/"):
        return fits(exemption.target, target)
    base = expand(exemption.project, world) if exemption.project else world.project or world.cwd
    pattern = expand(exemption.target, world, base)
    return any(fits(pattern, path) for path in upward(target))
