"""What the attributes of a function's or a script's own parameters say."""

import re

from operator_gate.programs.languages.powershell import binding
from operator_gate.programs.languages.powershell.syntax.nodes import Parameter, ScriptBlock


def _says(parameter: Parameter, word: str) -> bool:
    return bool(re.search(rf"\b{word}\b(?!\s*=\s*\$false)", parameter.attributes))


def is_switch(parameter: Parameter) -> bool:
    return "[switch]" in parameter.attributes


def is_mandatory(parameter: Parameter) -> bool:
    return _says(parameter, "mandatory")


def takes_piped_item(parameter: Parameter) -> bool:
    return _says(parameter, "valuefrompipeline")


def takes_piped_property(parameter: Parameter) -> bool:
    return _says(parameter, "valuefrompipelinebypropertyname")


def names(parameter: Parameter) -> list[str]:
    """Return its own name, and then its aliases."""
    aliases = re.search(r"\[alias\(([^)]*)", parameter.attributes)
    return [parameter.name, *re.findall(r"\w+", aliases[1] if aliases else "")]


def can_rehearse(block: ScriptBlock) -> bool:
    """Say whether PowerShell gives it a `-WhatIf`, which the cmdlets in it obey."""
    is_own = any(parameter.name == "whatif" for parameter in block.parameters)
    return not is_own and "supportsshouldprocess" in block.text.lower()


def signature(block: ScriptBlock) -> binding.Signature:
    declared = [_declared(parameter, at) for at, parameter in enumerate(block.parameters)]
    return binding.declared("", " ".join(declared) + " whatif!" * can_rehearse(block))


def _declared(parameter: Parameter, at: int) -> str:
    """Spell a parameter in the notation of `binding.py`."""
    spelled = "|".join(names(parameter))
    if is_switch(parameter):
        return f"{spelled}!"
    if _says(parameter, "valuefromremainingarguments"):
        return f"{spelled}*"
    position = re.search(r"\bposition\s*=\s*(\d{1,3})", parameter.attributes)
    return f"{spelled}@{position[1] if position else 1000 + at}"
