"""Properties and methods: of strings, lists, tables and files. `dotnet.py` has the rest."""

from collections.abc import Callable

from operator_gate.effects import Run
from operator_gate.programs.languages.powershell import dotnet, operators
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.dotnet import Method, part_of_path
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock, TypeName
from operator_gate.programs.languages.powershell.values import (
    MAX_ITEMS,
    Instance,
    Item,
    OneOf,
    Unset,
    Value,
    as_list,
    collected,
    decided,
    each,
    for_each_choice,
    is_certain,
    is_list,
    joined,
    kept,
    maybe,
    number,
    one_of,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.wildcards import is_pattern
from operator_gate.values import FETCHED, UNKNOWN, is_known

_ENUMS = ("option", "folder", "mode", "access", "target", "comparison")  # how their names end
_HARMLESS_TYPES = ("math", "string", "regex", "datetime", "guid", "uri", "convert", "io.path")


def property_of(session: Session, target: Value, name: str) -> Value:
    if isinstance(target, OneOf):
        return one_of(None if c is None else property_of(session, c, name) for c in target)
    if isinstance(target, dict):
        return _of_table(target, name)
    if name in ("count", "length") and not isinstance(target, Item if name == "length" else ()):
        is_text = isinstance(target, str) and name == "length"
        return len(target if is_text else as_list(target)) if is_certain(target) else UNKNOWN
    if is_list(target):
        values = (part for part in target if not is_list(part))
        return collected([v for part in values for v in as_list(property_of(session, part, name))])
    if isinstance(target, Item):
        return _of_item(session, target.path, name)
    if isinstance(target, Instance):
        return target.properties.get(name, UNKNOWN)
    if isinstance(target, TypeName):
        return _of_type(session, target.name, name)
    if target == session.get("profile") and "host" in name:  # `$PROFILE.CurrentUserAllHosts`
        return target
    return target if target is None or isinstance(target, Unset) else unknown(target)


def _of_table(table: dict[str, Value], name: str) -> Value:
    whole = {"keys": list(table), "values": list(table.values()), "count": len(table)}
    if name in table and is_known(name):
        return table[name]
    return whole.get(name) if is_known(name + "".join(table)) else UNKNOWN


def _of_item(session: Session, path: str, name: str) -> Value:
    if name in ("fullname", "path", "pspath", "providerpath"):
        return path
    if name in ("name", "basename", "extension", "directoryname", "pschildname"):
        return part_of_path(path, name.removeprefix("pschild"))
    if name in ("parent", "directory"):
        return Item(part_of_path(path, "directoryname"))
    if name == "exists":
        return decided(session.exists(path))
    kind = None if is_pattern(path) else session.world.kind(path)
    if name == "psiscontainer" and kind in ("file", "folder"):
        return kind == "folder"
    size = session.world.size(session.world.resolve(path)) if name == "length" and kind else None
    return UNKNOWN if size is None else size


def _of_type(session: Session, type_name: str, name: str) -> Value:
    if type_name == "text.encoding":
        return Instance(name, {})
    if name == "currentdirectory":
        return session.process_folder
    constants = {"empty": "", "directoryseparatorchar": "\\", "newline": "\n"}
    return name if type_name.endswith(_ENUMS) else constants.get(name, UNKNOWN)


def indexed(target: Value, position: Value) -> Value:
    if isinstance(target, dict):
        return _of_table(target, text(position).lower())
    values = list(target) if isinstance(target, str) else as_list(target)
    at = [number(one) for one in as_list(position)]
    if is_certain(target) and all(isinstance(one, int) for one in at):
        wanted = (int(one or 0) for one in at)
        return collected([values[one] for one in wanted if -len(values) <= one < len(values)])
    if isinstance(target, str) or not values:
        return unknown(target)
    return OneOf(each(values))  # any of them


def store(session: Session, holder: Value, key: Value, value: Value) -> None:
    """Assign to a property or an element."""
    if isinstance(holder, dict):
        name = text(key).lower()
        holder[name] = one_of([holder.get(name), value]) if session.doubts else value
    elif is_list(holder):
        is_sure = isinstance(key, int) and -len(holder) <= key < len(holder) and not session.doubts
        holder.__setitem__(key, value) if is_sure else holder.append(maybe(value))
    elif isinstance(holder, Instance):
        store(session, holder.properties, key, value)
    else:
        session.report(Run(("powershell",), cwd=session.cwd))


def call(session: Session, target: Value, name: str, arguments: list[Value]) -> Value:
    if name in ("where", "foreach") and arguments:
        return _over_items(session, as_list(target), name, arguments[0])
    if is_list(target) and name in _OF_LISTS:
        return _OF_LISTS[name](session, target, *arguments, None)
    if isinstance(target, list):
        results = [call(session, one, name, arguments) for one in session.turns([*each(target)])]
        return one_of(results) if isinstance(target, OneOf) else collected(results)
    out: list[Value] = []
    if block := target if isinstance(target, ScriptBlock) else session.functions.get(f"::{name}"):
        if name == "getnewclosure":
            return block
        session.run_block(block, out, [Given("", value, True) for value in arguments])
        return collected(out)
    return for_each_choice(lambda *chosen: _call(session, target, name, [*chosen]), *arguments)


def _call(session: Session, target: Value, name: str, arguments: list[Value]) -> Value:
    padded = [*arguments, None, None, None]
    if isinstance(target, str) and name in _OF_TEXT:
        words = list(map(text, padded))
        is_exact = name in _KEEP_UNKNOWN or is_certain([target, *arguments])
        return _OF_TEXT[name](target, *words) if is_exact else unknown(target)
    if isinstance(target, dict) and name in _OF_TABLES:
        return _OF_TABLES[name](session, target, *padded)
    if isinstance(target, Item) and name in dotnet.OF_ITEMS:
        return dotnet.OF_ITEMS[name](session, target.path, *padded)
    if isinstance(target, TypeName) and name == "new":
        return dotnet.new_object(session, target.name, arguments)
    if isinstance(target, Instance) and name == "start" and "startinfo" in target.properties:
        padded.insert(0, target)
    if isinstance(target, Instance) and name in dotnet.OF_INSTANCES:
        return dotnet.OF_INSTANCES[name](session, target, *padded)
    owner = target.name if isinstance(target, TypeName) else ""
    owner = target.type if isinstance(target, Instance) else owner
    method = dotnet.OF_TYPES.get(f"{owner.rpartition('.')[2]}::{name}") or dotnet.OF_ANYTHING.get(
        name
    )
    if method:
        return method(session, *padded)
    if name == "createcommand":
        return dotnet.new_object(session, "dbcommand", [])
    if name == "delete" and isinstance(target, str) and not is_known(target):
        session.delete(UNKNOWN, recursive=True)
    elif owner not in _HARMLESS_TYPES:
        session.report(Run(("powershell",), cwd=session.cwd))
    session.run_blocks_in(arguments)
    return FETCHED if session.socket else unknown(target, arguments)


def _over_items(session: Session, items: list[Value], name: str, how: Value) -> list[Value]:
    if name == "where":
        is_block = isinstance(how, ScriptBlock)
        return kept(items, lambda item: truth(session.answer(how, item)) if is_block else None)
    if isinstance(how, ScriptBlock):
        return [value for item in session.turns(items) for value in session.answer(how, item)]
    return member_of_each(session, items, text(how).lower(), [])


def member_of_each(
    session: Session, items: list[Value], name: str, arguments: list[Value]
) -> list[Value]:
    """Call the method of this name, or else take the property, as `ForEach-Object Name` does."""
    is_method = name in dotnet.OF_ITEMS or name in _OF_TEXT
    return as_list(
        call(session, items, name, arguments) if is_method else property_of(session, items, name)
    )


def _add(session: Session, items: list[Value], *added: Value) -> None:
    if len(items) < MAX_ITEMS:
        items += (maybe(one) if session.doubts else one for one in as_list(added[0]))


def _substring(value: str, start: str, length: str, *_: str) -> Value:
    if not (start.isdecimal() and (length or "0").isdecimal()) or len(start + length) > 12:
        return UNKNOWN
    return value[int(start) :][: int(length) if length else None]


def _replaced(value: str, old: str, new: str, *_: str) -> str:
    return joined(operators.with_slashes_as_in(old, value).split(old or "\0"), new)


def _same_kind(change: Callable[..., str]) -> Callable[..., Value]:
    return lambda value, *given: type(value)(change(value, *given))


_KEEP_UNKNOWN = ("trim", "trimend", "trimstart", "tostring")
_OF_TEXT: dict[str, Callable[..., Value]] = {
    "trim": _same_kind(lambda value, marks, *_: value.strip(marks or None)),
    "trimend": _same_kind(lambda value, marks, *_: value.rstrip(marks or None)),
    "trimstart": _same_kind(lambda value, marks, *_: value.lstrip(marks or None)),
    "replace": _same_kind(_replaced),
    "tolower": _same_kind(lambda value, *_: value.lower()),
    "toupper": _same_kind(lambda value, *_: value.upper()),
    "tostring": lambda value, *_: value,
    "substring": _substring,
    "split": lambda value, mark, *_: operators.with_slashes_as_in(mark, value).split(mark or None),
    **{
        name: lambda value, part, *_, test=test: test(
            *(s.replace("\\", "/") for s in (value, part))
        )
        for name, test in {
            "startswith": str.startswith,
            "endswith": str.endswith,
            "contains": str.__contains__,
            "equals": str.__eq__,
        }.items()
    },
}
_OF_LISTS: dict[str, Method] = {
    **dict.fromkeys(("add", "addrange", "enqueue", "push"), _add),
    **dict.fromkeys(("toarray", "getenumerator", "clone"), lambda _, items, *__: list(items)),
    **dict.fromkeys(("dequeue", "pop", "peek"), lambda _, items, *__: indexed(items, UNKNOWN)),
    "contains": lambda _, items, wanted, *__: operators.binary("ccontains", items, wanted),
}
_OF_TABLES: dict[str, Method] = {
    "add": lambda session, table, key, value, *_: store(session, table, key, value),
    "remove": lambda session, table, key, *_: store(session, table, key, None),
    "containskey": lambda _, table, key, *__: operators.binary("contains", list(table), key),
    "getenumerator": lambda _, table, *__: [
        {"key": key, "name": key, "value": value} for key, value in table.items()
    ],
}
