"""The cmdlets that change the session, or run more PowerShell in it."""

from contextlib import suppress

from operator_gate.programs.invocation import Follow
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.session import Leaving
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import UNSET, Value, as_list, text, unknown
from operator_gate.values import UNKNOWN

_ELSEWHERE = ("computername", "session", "hostname", "vmname", "connectionuri")


def _set_variable(call: Call) -> None:
    is_removal = call.name in ("remove-variable", "clear-variable")
    for name in call.texts("name"):
        call.session.set(name.lower(), UNSET if is_removal else call.named.get("value", call.piped))


def _set_alias(call: Call) -> None:
    call.session.aliases[call.text("name").lower()] = call.text("value")


def _invoke_expression(call: Call) -> list[Value]:
    output: list[Value] = []
    for code in call.session.turns([call.value("command")] if call.piped is None else call.piped):
        call.session.run_code(text(code), output if call.is_heard else None)
    return output


def _invoke_command(call: Call) -> list[Value]:
    """Also jobs, and timing: whatever runs a block or a file that it is given."""
    session, block = call.session, call.value("scriptblock", "expression")
    given = [Given("", value, True) for value in as_list(call.value("argumentlist"))]
    if call.has(*_ELSEWHERE):
        code = text(block) or session.read(call.path(call.value("filepath")))
        session.report(Follow("Invoke-Command", "powershell", code, place="remote"))
    elif isinstance(block, ScriptBlock):
        with suppress(Leaving):
            is_apart = call.name != "measure-command"
            session.run_block(block, None, given, call.piped, own_scope=is_apart)
    elif call.has("filepath"):
        session.run_script(call.path(call.value("filepath")), None, is_dotted=False)
    else:
        session.run_code(unknown(block), None)
    return [UNKNOWN]


def _import_module(call: Call) -> None:
    for name in call.texts("name"):
        if script := call.session.script(name, (".psm1", ".ps1")):
            call.session.run_script(script, None, is_dotted=True)


def _set_strictmode(call: Call) -> None:
    """From here on an unset variable is an error, and so is never taken as empty."""
    call.session.has_hidden_variables |= not call.has("off")


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys((f"{v}-variable" for v in ("set", "new", "remove", "clear")), _set_variable),
    **dict.fromkeys(("set-alias", "new-alias"), _set_alias),
    **dict.fromkeys(("invoke-command", "start-job", "measure-command"), _invoke_command),
    "invoke-expression": _invoke_expression,
    "import-module": _import_module,
    "set-strictmode": _set_strictmode,
}
