"""One module per subject, each with its `RULES`, and `CHECKS` by the type of effect."""

import os
from functools import cache
from importlib import import_module
from types import ModuleType

from operator_gate.rule import Check, Rule


@cache
def _subjects() -> list[ModuleType]:
    files = sorted(os.listdir(__path__[0]))
    names = (file[:-3] for file in files if file.endswith(".py") and not file.startswith("_"))
    return [import_module(f"{__name__}.{name}") for name in names]


def all_rules() -> dict[str, Rule]:
    rules = (rule for subject in _subjects() for rule in subject.RULES)
    return {rule.id: rule for rule in sorted(rules)}


@cache
def checks_for(effect: type) -> list[Check]:
    return [subject.CHECKS[effect] for subject in _subjects() if effect in subject.CHECKS]
