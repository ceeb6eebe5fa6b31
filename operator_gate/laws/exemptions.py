"""The owner's exceptions: folders that are scratch, and rules that only flag."""

from collections.abc import Sequence

from operator_gate.effects import Run, Step
from operator_gate.laws.book import expand, holds_in
from operator_gate.laws.law import Exemption
from operator_gate.laws.patterns import fits, runs
from operator_gate.laws.roots import Ruling, places_of
from operator_gate.laws.scopes import scope_of
from operator_gate.rules import traits
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import upward, within
from operator_gate.world.places import repository_around
from strata.system import paths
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
    # An exception written after a stop answers that stop, so trying again is not held against it.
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
    folders = [expand(folder, world, base) for folder in exemption.scratch]
    # A link in the repository may lead anywhere.
    return [each for each in folders if not exemption.is_teams or _is_inside(each, base, top=False)]


def _is_inside(path: str, root: str, *, top: bool = True) -> bool:
    is_its_own = repository_around(path) == repository_around(root)
    is_history = within(path, f"{root}/.git")
    return within(path, root) and is_its_own and (top or not (path == root or is_history))


def _covers(exemption: Exemption, finding: Finding, world: World) -> bool:
    if finding.rule not in exemption.rules or finding.step is None:
        return False
    if exemption.program and not _comes_from(exemption.program, finding.step):
        return False
    started = (finding.step._replace(effect=run) for run in finding.step.command.runs)
    places = [world.resolve(path) for step in (*started, finding.step) for path in places_of(step)]
    if exemption.is_teams:
        reached = [*places, *filter(paths.isabs, [finding.target])]
        if not all(_is_inside(path, exemption.project) for path in reached):
            return False
    if exemption.command:
        return _is_exactly(exemption, finding, world)
    if exemption.target:
        return _is_target(exemption, finding.target, world)
    # One project's exception is no licence in the next.
    repositories = filter(None, map(repository_around, places))
    at_home = all(holds_in(exemption.project, root, world) for root in repositories)
    return at_home or traits(finding.rule).leaves_project


def _is_exactly(exemption: Exemption, finding: Finding, world: World) -> bool:
    """With a `command`, nothing is a pattern, and a path does not cover what is below it."""
    target, base = exemption.target, _base(exemption, world)
    if target not in ("", finding.target) and expand(target, world, base) != finding.target:
        return False
    scope = scope_of(finding, world)
    if scope is None or scope.command != exemption.command:
        return False
    is_folder = world.resolve(scope.folder) == expand(exemption.folder, world, base)
    return (
        is_folder
        and exemption.does in ("", scope.does)
        and exemption.context in ("", scope.context)
    )


def _base(exemption: Exemption, world: World) -> str:
    return expand(exemption.project, world) if exemption.project else world.project or world.cwd


def _comes_from(program: str, step: Step) -> bool:
    effects = (*step.command.runs, step.effect)
    return any(isinstance(effect, Run) and runs(program, (), effect) for effect in effects)


def _is_target(exemption: Exemption, target: str, world: World) -> bool:
    if not paths.isabs(target):
        return fits(exemption.target, target)
    pattern = expand(exemption.target, world, _base(exemption, world))
    return any(fits(pattern, path) for path in upward(target))
