"""The cmdlets that make objects, and filter and reshape a pipeline of them."""

import csv
import json
from contextlib import suppress
from itertools import chain

from operator_gate.programs.languages.powershell import members, operators
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.dotnet import strings
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    Instance,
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

_MEMBER_PARAMETERS = ("membertype", "name", "value", "notepropertyname", "notepropertyvalue")
_NOT_COMPARISONS = ("property", "value", "inputobject", "erroraction")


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
        maybe(dict(_selected(call, item, one) for one in wanted))
        for item in session.turns([*map(maybe, items)])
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
    items, how = call.items(), call.value("property")
    if isinstance(how, str) and is_certain(items) and call.named.keys() == {"property"}:
        names = [members.property_of(call.session, item, how.lower()) for item in items]
        if is_certain(names):
            groups: dict[str, list[Value]] = {}
            for name, item in zip(names, items, strict=True):
                groups.setdefault(text(name).lower(), []).append(item)
            return [{"name": n, "count": len(group), "group": group} for n, group in groups.items()]
    call.session.run_blocks_in([how])
    return [maybe({"name": UNKNOWN, "count": UNKNOWN, "group": list(map(maybe, items))})]


def _measure_object(call: Call) -> list[Value]:
    count = members.property_of(call.session, call.items(), "count")
    return [{"count": count} if call.named.keys() <= {"inputobject"} else UNKNOWN]


def _convertfrom_json(call: Call) -> list[Value]:
    def table(pairs: list[tuple[str, Value]]) -> Value:
        return {key.lower(): value for key, value in pairs}

    with suppress(ValueError, RecursionError):
        return as_list(json.loads(as_lines(call.items()), object_pairs_hook=table))
    return [unknown(call.items())]


def from_csv(call: Call, content: str) -> list[Value]:
    if is_certain(content) and not call.has("header", "delimiter", "useculture"):
        with suppress(csv.Error):
            rows = csv.DictReader(content.lower().splitlines()[:1] + content.splitlines()[1:])
            return [{name: cell for name, cell in row.items() if name} for row in rows]
    return [unknown(content)]


def _add_member(call: Call) -> list[Value]:
    """However its arguments are given, the name and the value come last."""
    given = [call.named[name] for name in _MEMBER_PARAMETERS if call.has(name)]
    name, value = given[-2:] if given[1:] else (UNKNOWN, UNKNOWN)
    call.session.run_blocks_in([value])
    for item in each(call.items()):
        members.store(call.session, item, name, value)
    return call.items() if call.has("passthru") else []


def _get_date(call: Call) -> list[Value]:
    if call.named.keys() == {"format"}:
        return [strings.formatted_now(call.session, call.text("format"))]
    return [UNKNOWN if call.named or call.piped else Instance("now", {})]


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
    return [members.new_object(call.session, name, as_list(call.value("argumentlist")))]


def _shown(call: Call) -> None:
    """These put nothing into the pipeline."""


CMDLETS: dict[str, Cmdlet] = {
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
    "convertfrom-csv": lambda call: from_csv(call, as_lines(call.items())),
    "add-member": _add_member,
    "get-date": _get_date,
    "new-guid": lambda call: [strings.new_guid(call.session)],
    "new-object": _new_object,
}
