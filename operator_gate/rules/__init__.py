"""One module per subject, each with its `RULES`, and its `CHECKS` by the type of effect.

A subject is loaded only when a call has an effect that it checks, which `index.py` says.
"""

from functools import cache
from importlib import import_module

from operator_gate.rules.index import EFFECTS_BY_SUBJECT
from operator_gate.rules.rule import Check, Rule


@cache
def all_rules() -> dict[str, Rule]:
    subjects = (import_module(f"{__name__}.{name}") for name in EFFECTS_BY_SUBJECT)
    return {rule.id: rule for rule in sorted(r for subject in subjects for r in subject.RULES)}


def traits(rule_id: str) -> Rule:
    """Return the rule behind a finding. A law counts as a rule with nothing special about it."""
    return all_rules().get(rule_id) or Rule(rule_id, "", "stop", "", "", (), ())


@cache
def checks_for(effect: type) -> list[Check]:
    return [
        import_module(f"{__name__}.{name}").CHECKS[effect]
        for name, effects in EFFECTS_BY_SUBJECT.items()
        if effect.__name__ in effects.split()
    ]
