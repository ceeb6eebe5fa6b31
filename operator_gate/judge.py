"""From a call to a verdict. Nothing here writes."""

from collections.abc import Mapping
from typing import NamedTuple

from operator_gate import laws
from operator_gate.call import Other, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Read
from operator_gate.effects.outside import Request, SetVariable
from operator_gate.reading import read
from operator_gate.rules import chains, checks_for, traits
from operator_gate.rules.error import failure
from operator_gate.rules.rule import Finding
from operator_gate.values import without
from operator_gate.world import World
from operator_gate.world.applying import apply
from strata.record import Json


class Verdict(NamedTuple):
    findings: tuple[Finding, ...]  # the deciding one first
    steps: tuple[Step, ...] = ()
    notes: tuple[tuple[str, ...], ...] = ()  # what the World said at each step
    read_only: bool = False
    exceptions: tuple[str, ...] = ()  # the owner's exceptions that were used
    repeats: tuple[Finding, ...] = ()  # left out of `findings`, since they say the same again
    spared: tuple[Finding, ...] = ()  # losses that may happen only once there is a copy

    @property
    def verdict(self) -> str:
        if not self.findings:
            return "pass"
        return "stop" if self.findings[0].stops else "flag"

    @property
    def hidden(self) -> set[str]:
        return {secret for finding in self.findings for secret in finding.hidden}


class Assessment(NamedTuple):
    """A verdict on a live call, with what it takes to act on it."""

    verdict: Verdict
    facts: Json  # what later calls must know, if this one runs
    world: World  # it holds git's answers, so a copy for undo need not ask again

    def recorded(self) -> Json:
        """Return what the receipt of a call that is let through adds."""
        return {"facts": self.facts} if self.facts else {}


def judge(call: ToolCall, world: World) -> Verdict:
    """Judge a call by the rules, the laws and the owner's exceptions. A failure is a finding."""
    verdict, scratch = _judged(call, world)
    if not scratch:
        return verdict
    # The rules know best what scratch means, and only the two verdicts together show whether the
    # exception was needed.
    again, _ = _judged(call, world.afresh(tuple(scratch)))
    kept = (finding for finding in verdict.findings if traits(finding.rule).owner_only)
    findings, repeats = _ranked([*kept, *again.findings, *again.repeats])
    if {found[:3] for found in findings} == {found[:3] for found in verdict.findings}:
        return verdict
    used = (*dict.fromkeys(scratch.values()), *again.exceptions)
    return verdict._replace(
        findings=findings, exceptions=used, repeats=repeats, spared=again.spared
    )


def _judged(call: ToolCall, world: World) -> tuple[Verdict, Mapping[str, str]]:
    """Judge each effect against the World as the earlier ones left it.

    Beside the verdict, return the folders that the owner calls scratch and a finding touches.
    """
    findings: list[Finding] = []
    steps: list[Step] = []
    notes: list[tuple[str, ...]] = []
    answers: list[str] = []
    world.listener = answers.append

    def on_step(step: Step) -> None:
        kind: type = type(step.effect)
        for check in checks_for(kind):
            findings.extend(found._replace(step=step) for found in check(step.effect, step, world))
        apply(step, world)
        steps.append(step)
        notes.append(tuple(dict.fromkeys(answers)))
        answers.clear()

    read_only = False
    spared: tuple[Finding, ...] = ()
    try:
        read(call, world, on_step)
        may_write = isinstance(call.action, Other) and not call.action.read_only
        read_only = not may_write and all(map(_only_reads, steps[1:]))
        spared = tuple(finding for finding in findings if finding.needs_copy)
        findings = [finding for finding in findings if not finding.needs_copy]
        findings += chains.review(steps, findings, world)
        ruling = laws.apply(steps, findings, world)
    except Exception as error:  # whatever went wrong, the gate fails closed
        ruling = laws.Ruling([*findings, failure(error)])
    distinct, repeats = _ranked(ruling.findings)
    verdict = Verdict(distinct, tuple(steps), tuple(notes), read_only, ruling.used, repeats, spared)
    return verdict, ruling.scratch


def _ranked(findings: list[Finding]) -> tuple[tuple[Finding, ...], tuple[Finding, ...]]:
    """Mask the secrets that any finding met, put the deciding one first, and set repeats apart."""
    secrets = {secret for finding in findings for secret in finding.hidden}
    distinct: dict[tuple[str, str], Finding] = {}
    repeats = []
    for finding in findings:
        masked = finding._replace(
            reason=without(finding.reason, secrets), target=without(finding.target, secrets)
        )
        if distinct.setdefault((finding.rule, finding.reason), masked) is not masked:
            repeats.append(masked)
    return tuple(sorted(distinct.values(), key=_rank)), tuple(repeats)


def _rank(finding: Finding) -> tuple[bool, int, str]:
    return not finding.stops, traits(finding.rule).rank, finding.rule


def _only_reads(step: Step) -> bool:
    effect = step.effect
    if isinstance(effect, Request):
        return effect.method in ("GET", "HEAD") and not effect.body and not effect.uploads
    return effect.read_only if isinstance(effect, Run) else isinstance(effect, Read | SetVariable)
