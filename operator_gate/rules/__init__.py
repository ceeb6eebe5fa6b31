"""One module per subject, each with its `RULES`, and ending in `CHECKS` by the type of effect.

A subject is loaded only when its `CHECKS` spells the name of the effect at hand.
"""

from functools import cache

from operator_gate.catalog import Catalog
from operator_gate.rules.rule import Check, Rule

SUBJECTS = Catalog(__name__, __path__[0], "CHECKS")


@cache
def all_rules() -> dict[str, Rule]:
    rules = (rule for subject in SUBJECTS.modules() for rule in subject.RULES)
    return {rule.id: rule for rule in sorted(rules)}


def traits(rule_id: str) -> Rule:
    """Return the rule behind a finding. A law counts as a rule with nothing special about it."""
    return all_rules().get(rule_id) or Rule(rule_id, "", "stop", "", "", (), ())


@cache
def checks_for(effect: type) -> list[Check]:
    subjects = SUBJECTS.modules(effect.__name__)
    return [subject.CHECKS[effect] for subject in subjects if effect in subject.CHECKS]
