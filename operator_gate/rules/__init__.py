"""One module per subject, each with its `RULES`, and ending in `CHECKS` by the type of effect.

A subject is loaded only when its `CHECKS` spells the name of the effect at hand.
"""

from functools import cache

from operator_gate.catalog import Catalog
from operator_gate.rules.rule import Check, Rule

SUBJECTS = Catalog(__name__, __path__[0], "CHECKS")


def all_rules() -> dict[str, Rule]:
    rules = (rule for subject in SUBJECTS.modules() for rule in subject.RULES)
    return {rule.id: rule for rule in sorted(rules)}


@cache
def checks_for(effect: type) -> list[Check]:
    subjects = SUBJECTS.modules(effect.__name__)
    return [subject.CHECKS[effect] for subject in subjects if effect in subject.CHECKS]
