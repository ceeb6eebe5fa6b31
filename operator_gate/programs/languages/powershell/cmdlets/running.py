"""Recognise a cmdlet, bind its arguments, and do what is common to all of them."""

import re
from collections.abc import Sequence

from operator_gate.effects import Run
from operator_gate.programs import find_program
from operator_gate.programs.languages.powershell import binding
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.cmdlets import (
    changes,
    listing,
    objects,
    processes,
    scripting,
    system,
)
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    Value,
    collected,
    is_certain,
    text,
    truth,
    unknown,
)

_FAMILIES = (changes, listing, objects, processes, scripting, system)
_CMDLETS: dict[str, Cmdlet] = {
    name: cmdlet for family in _FAMILIES for name, cmdlet in family.CMDLETS.items()
}
_VERBS = (
    "add clear compress connect convert convertfrom convertto copy disable disconnect dismount "
    "enable enter expand export find format get import initialize install invoke join measure "
    "mount move new out publish register remove rename reset resize resolve restart restore save "
    "select send set show start stop test uninstall unpublish unregister update wait write"
)
_SHOWING = (
    r"(?:select|where|foreach|sort|group|measure|compare)-object|select-string|join-string"
    r"|format-(?:table|list|wide|custom|hex)|out-(?:null|host|string|default)|convert(?:to|from)-\w+"
    r"|write-(?:output|host|verbose|warning|error|debug|progress|information)"
)
_READING = (
    r"(?:get|test|resolve|split|join|measure|find)-\w+|(?:set|push|pop)-location|start-sleep"
    r"|import-csv|set-strictmode|invoke-(?:webrequest|restmethod)"
)
_TAKING_BLOCKS_PER_ITEM = ("remove-item", "move-item", "copy-item", "rename-item")


def only_shows(name: str) -> bool:
    return bool(re.fullmatch(_SHOWING, name))


def _only_reads(name: str) -> bool:
    """Another module's `Get-` is no promise, since it may be a function of the user's own."""
    is_built_in = binding.signature_of(name) is not None
    return is_built_in and (only_shows(name) or bool(re.fullmatch(_READING, name)))


def bound(
    session: Session,
    name: str,
    given: Sequence[Given[Value]],
    piped: list[Value] | None,
    *,
    is_heard: bool,
) -> Call | None:
    """Bind a cmdlet's arguments. Return None if the name and arguments are a program's."""
    if name in ("mkdir", "md"):
        name, given = "new-item", [Given("ItemType", "Directory", True), *given]
    signature = binding.signature_of(name) or _guessed_signature(name, given)
    if signature is None:
        return None

    def may_be_block(value: Value) -> bool:
        """A block comes last, so that is what an unknown value there may be."""
        return isinstance(value, ScriptBlock) or (
            value is given[-1].value and not is_certain(value)
        )

    found = binding.bind(signature, given, may_be_block)
    has_long_option = any(isinstance(value, str) and value[:2] == "--" for _, value, _ in given)
    if (found.unknown or has_long_option) and "-" not in name and find_program(name):
        return None
    named = {key: collected(values) if values else True for key, values in found.named.items()}
    # PowerShell would refuse `-rf`, but what was meant is judged.
    named |= {"recurse": True} if {"rf", "fr"} & set(found.unknown) else {}
    return Call(session, signature.name, named, found.extra, piped, is_heard)


def _guessed_signature(name: str, given: Sequence[Given[Value]]) -> binding.Signature | None:
    """A cmdlet of another module is taken to have the parameters that it is given."""
    verb, _, noun = name.partition("-")
    if verb not in _VERBS.split() or not noun.isalnum() or find_program(name):
        return None
    written = {one.parameter.lower() for one in given if one.parameter.isalnum()}
    own = (one for one in written if not "whatif".startswith(one) and one != "wi")
    return binding.declared(name, " ".join([*sorted(own), "whatif|wi!"]))


def run(call: Call, words: Sequence[str]) -> list[Value]:
    """Report what a cmdlet does, and return its output. `words` are its arguments as text."""
    session, name, only_reads = call.session, call.name, _only_reads(call.name)
    can_rehearse = binding.takes(name, "whatif")
    rehearses = truth(call.named.get("whatif", session.get("whatifpreference"))) is True
    session.report_once(
        Run((name, *words), "", only_reads or (can_rehearse and rehearses), session.cwd)
    )
    if can_rehearse and rehearses and not only_reads:
        return []
    cmdlet = _CMDLETS.get(name, _unlisted)
    output = [value for one in _for_each_item(call) for value in cmdlet(one) or ()]
    for parameter in ("outvariable", "errorvariable", "pipelinevariable", "sessionvariable"):
        if variable := call.text(parameter).lower().lstrip("+"):
            session.set(variable, output if parameter == "outvariable" else unknown(output))
    return output


def _for_each_item(call: Call) -> list[Call]:
    """A block in place of a path is run for each piped item: `Rename-Item -NewName { ... }`."""
    blocks = {key: value for key, value in call.named.items() if isinstance(value, ScriptBlock)}
    if not (blocks and call.piped and call.name in _TAKING_BLOCKS_PER_ITEM):
        return [call]
    session = call.session
    return [
        call._replace(
            piped=[item],
            named=call.named | {key: text(session.answer(b, item)) for key, b in blocks.items()},
        )
        for item in session.turns(call.piped)
    ]


def _unlisted(call: Call) -> list[Value]:
    session, given = call.session, [*call.named.values(), *call.extra]
    if not _only_reads(call.name):
        session.has_run_unknown = True
        system.judge_by_name(call)
    session.run_blocks_in(given)
    return [unknown(given, call.piped)]
