"""Actions outside this machine are judged by their kind, without looking at the disk."""

from collections.abc import Iterator, Mapping

from operator_gate.effects import Step
from operator_gate.effects.outside import Act, ActKind
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.values import shown
from operator_gate.world import World


def by_kind(rules: Mapping[ActKind, Rule], *, throwaway: Mapping[ActKind, Rule | None]) -> Check:
    """Make the check for these kinds. `throwaway` holds those that matter less in a container."""

    def check(act: Act, step: Step, world: World) -> Iterator[Finding]:
        rule = rules.get(act.kind)
        if step.place == "throwaway":
            rule = throwaway.get(act.kind, rule)
        if rule:
            yield rule.finding(shown(act.what), shown(act.target))

    return check
