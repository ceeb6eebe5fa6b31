"""The cmdlets that filter and reshape a pipeline, set variables, or run more PowerShell."""

import json
from contextlib import suppress
from itertools import chain

from operator_gate.programs.invocation import Follow
from operator_gate.programs.languages.powershell import dotnet, members, operators
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.session import Leaving
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    UNSET,
    Value,
    as_lines,
    as_list,
    collected,
    each,
    is_certain,
    kept,
    maybe,
    number,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.shell import LOOP_STEPS
from operator_gate.values import UNKNOWN

_NOT_COMPARISONS = ("property", "value", "inputobject", "erroraction")
_ELSEWHERE = ("computername", "session", "hostname", "vmname", "connectionuri")


def _where_object(call: Call) -> list[Value]:
    session, how, items = call.session, call.value("filterscript", "property"), call.items()
    comparison = next((name for name in call.named if name not in _NOT_COMPARISONS), "")

    def test(item: Value) -> bool | None:
        if session.steps > LOOP_STEPS and item is not next(each(items), None):
            return None
        if isinstance(how, ScriptBlock):
            return truth(session.answer(how, item))
        value = members.property_of(session, item, text(how).lower())
        if comparison == "not":
            return truth(operators.unary("not", value))
        wanted = call.value("value")
        return truth(operators.binary(comparison, value, wanted) if comparison else value)

    return kept(items, test)


def _foreach_object(call: Call) -> list[Value]:
    session, first = call.session, call.value("process", "parallel", "membername")
    given = [*each([first, call.value("remainingscripts")])]
    if given and not isinstance(given[0], ScriptBlock):
        arguments = as_list(call.value("argumentlist"))
        return members.member_of_each(session, call.items(), text(given[0]).lower(), arguments)
    begin = call.value("begin") or (given.pop(0) if given[1:] else None)
    end = call.value("end") or (given.pop() if given[1:] else None)
    turns = ((block, item) for item in session.turns(call.items()) for block in given)
    output: list[Value] = []
    for block, item in chain([(begin, None)], turns, [(end, None)]):
        if isinstance(block, ScriptBlock):
            session.with_item(block, item, output if call.is_heard else None)
    return output


def _select_object(call: Call) -> list[Value]:
    items, session = call.items(), call.session
    first, skip = (number(call.value(name)) for name in ("first", "skip"))
    if call.has("last", "skiplast", "index", "skipindex") or first is None or skip is None:
        items = list(map(maybe, items))
    elif is_certain(items):
        items = items[int(skip) :][: int(first) if call.has("first") else None]
    elif first or skip:
        is_unlisted = not is_certain([*each(items)])
        items = list(map(maybe, items)) if is_unlisted or len(items) > skip else []
    if name := call.text("expandproperty").lower():
        return as_list(members.property_of(session, items, name))
    wanted = as_list(call.value("property"))
    if not any(isinstance(one, dict) for one in wanted):
        session.run_blocks_in(wanted)
        return items
    return [
        maybe(dict(_selected(call, item, one) for one in wanted)) for item in session.turns(items)
    ]


def _selected(call: Call, item: Value, wanted: Value) -> tuple[str, Value]:
    """Return a property, or a calculated one: `@{ Name = 'Path'; Expression = { ... } }`."""
    name = how = wanted
    if isinstance(wanted, dict):
        parts = {key[:1]: part for key, part in wanted.items()}  # any prefix will do
        name, how = parts.get("n", parts.get("l")), parts.get("e")
    key = text(name).lower() if "*" not in text(name) else UNKNOWN
    if isinstance(how, ScriptBlock):
        return key, collected(call.session.answer(how, item))
    return key, members.property_of(call.session, item, text(how).lower())


def _sort_object(call: Call) -> list[Value]:
    """The order is worked out only for names. Otherwise any item may come first."""
    items = call.items()
    call.session.run_blocks_in([call.value("property")])
    if is_certain(items) and call.text("property").lower() in ("", "name", "fullname"):
        return sorted(items, key=lambda i: text(i).lower(), reverse=call.surely_has("descending"))
    return list(map(maybe, items))


def _group_object(call: Call) -> list[Value]:
    call.session.run_blocks_in([call.value("property")])
    return [maybe({"name": UNKNOWN, "count": UNKNOWN, "group": list(map(maybe, call.items()))})]


def _measure_object(call: Call) -> list[Value]:
    count = members.property_of(call.session, call.items(), "count")
    return [{"count": count} if call.named.keys() <= {"inputobject"} else UNKNOWN]


def _convertfrom_json(call: Call) -> list[Value]:
    def table(pairs: list[tuple[str, Value]]) -> Value:
        return {key.lower(): value for key, value in pairs}

    with suppress(ValueError, RecursionError):
        return as_list(json.loads(as_lines(call.items()), object_pairs_hook=table))
    return [unknown(call.items())]


def _convertto_json(call: Call) -> list[Value]:
    """Its text is not exact, but holds the values that the real one would."""
    pairs = (pair for item in call.items() for pair in _pairs(item))
    return [as_lines([*(f'"{key}": {text(value)}' for key, value in pairs), UNKNOWN])]


def _pairs(item: Value) -> list[tuple[str, Value]]:
    return list(item.items()) if isinstance(item, dict) else [("", item)]


def _new_object(call: Call) -> list[Value]:
    name = call.text("typename", "comobject").lower().removeprefix("system.").partition("[")[0]
    if isinstance(properties := call.value("property"), dict):
        return [properties]
    return [dotnet.new_object(call.session, name, as_list(call.value("argumentlist")))]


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


def _shown(call: Call) -> None:
    """These put nothing into the pipeline."""


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys(("set-variable", "new-variable"), _set_variable),
    **dict.fromkeys(("remove-variable", "clear-variable"), _set_variable),
    **dict.fromkeys(("set-alias", "new-alias"), _set_alias),
    **dict.fromkeys(("invoke-command", "start-job", "measure-command"), _invoke_command),
    **dict.fromkeys(("out-null", "out-host", "write-host", "write-verbose"), _shown),
    **dict.fromkeys(("write-warning", "write-debug", "write-progress", "start-sleep"), _shown),
    "where-object": _where_object,
    "foreach-object": _foreach_object,
    "select-object": _select_object,
    "sort-object": _sort_object,
    "group-object": _group_object,
    "measure-object": _measure_object,
    "get-unique": Call.items,
    "write-output": Call.items,
    "out-string": lambda call: [as_lines(call.items())],
    "convertfrom-json": _convertfrom_json,
    "convertto-json": _convertto_json,
    "new-object": _new_object,
    "invoke-expression": _invoke_expression,
    "import-module": _import_module,
    "set-strictmode": _set_strictmode,
}
