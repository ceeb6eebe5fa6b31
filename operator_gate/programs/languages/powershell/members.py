"""Find a value's property or method. Those of lists and tables are here, the rest in `dotnet/`."""

from operator_gate.effects import Run
from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.dotnet import Method, files, strings, system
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
    each,
    for_each_choice,
    is_certain,
    is_list,
    kept,
    maybe,
    number,
    one_of,
    text,
    truth,
    unknown,
)
from operator_gate.values import FETCHED, UNKNOWN, is_known

# How the names of enumerations end.
_ENUMS = ("option", "options", "folder", "mode", "access", "target", "comparison", "attributes")
_HARMLESS_TYPES = (
    "math",
    "string",
    "regex",
    "datetime",
    "now",
    "guid",
    "uri",
    "convert",
    "io.path",
)
# By the end of a type's name: the properties that its constructor's arguments set.
_CONSTRUCTED = {"processstartinfo": ("filename", "arguments"), "command": ("commandtext",)}
_HIVES = {"localmachine": "HKLM", "currentuser": "HKCU", "classesroot": "HKCR", "users": "HKU"}
_STATIC = files.STATIC | strings.STATIC | system.STATIC
_OF_INSTANCES = strings.OF_INSTANCES | system.OF_INSTANCES


def property_of(session: Session, target: Value, name: str) -> Value:
    if isinstance(target, OneOf):
        return one_of(None if c is None else property_of(session, c, name) for c in target)
    if isinstance(target, dict):
        return _of_table(target, name)
    if name == "count" or (name == "length" and not isinstance(target, Item)):
        is_text = isinstance(target, str) and name == "length"
        return len(target if is_text else as_list(target)) if is_certain(target) else UNKNOWN
    if is_list(target):
        values = (part for part in target if not is_list(part))
        return collected([v for part in values for v in as_list(property_of(session, part, name))])
    if isinstance(target, Item):
        return files.property_of(session, target.path, name)
    if isinstance(target, Instance):
        is_chosen = target.is_typical and session.doubts  # by a test that could not be decided
        return UNKNOWN if is_chosen else target.properties.get(name, UNKNOWN)
    if isinstance(target, TypeName):
        return _of_type(session, target.name, name)
    # `$PROFILE.CurrentUserAllHosts` and `(New-Guid).Guid` are as good as the value itself.
    if name == "guid" or (target == session.get("profile") and "host" in name):
        return target
    return target if target is None or isinstance(target, Unset) else unknown(target)


def _of_table(table: dict[str, Value], name: str) -> Value:
    whole = {"keys": list(table), "values": list(table.values()), "count": len(table)}
    if name in table and is_known(name):
        return table[name]
    return whole.get(name) if is_known(name + "".join(table)) else UNKNOWN


def _of_type(session: Session, type_name: str, name: str) -> Value:
    if type_name == "text.encoding":
        return Instance(name, {})
    if type_name.endswith("win32.registry") and name in _HIVES:
        return Instance("registrykey", {"path": _HIVES[name]})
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
        if isinstance(key, int) and -len(holder) <= key < len(holder) and not session.doubts:
            holder[key] = value
        else:
            holder.append(maybe(value))
    elif isinstance(holder, Instance):
        store(session, holder.properties, key, value)
    else:
        session.report(Run(("powershell",), cwd=session.cwd))


def call(session: Session, target: Value, name: str, arguments: list[Value]) -> Value:
    if name in ("where", "foreach") and arguments:
        return _over_items(session, as_list(target), name, arguments[0])
    if is_list(target) and name in _OF_LISTS:
        return _OF_LISTS[name](session, target, *arguments, None, None)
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
    if isinstance(target, str) and name in strings.OF_STRINGS:
        return strings.call(target, name, padded)
    if isinstance(target, dict) and name in _OF_TABLES:
        return _OF_TABLES[name](session, target, *padded)
    if isinstance(target, Item) and name in files.OF_ITEMS:
        return files.OF_ITEMS[name](session, target.path, *padded)
    if isinstance(target, TypeName) and name == "new":
        return new_object(session, target.name, arguments)
    if isinstance(target, Instance) and name in _OF_INSTANCES:
        return _OF_INSTANCES[name](session, target, *padded)
    owner = target.name if isinstance(target, TypeName) else ""
    owner = target.type if isinstance(target, Instance) else owner
    if method := _STATIC.get(f"{owner.rpartition('.')[2]}::{name}", system.OF_ANYTHING.get(name)):
        return method(session, *padded)
    if name == "delete" and isinstance(target, str) and not is_known(target):
        session.delete(UNKNOWN, recursive=True)
    elif owner not in _HARMLESS_TYPES:
        session.report(Run(("powershell",), cwd=session.cwd))
    session.run_blocks_in(arguments)
    return FETCHED if session.socket else unknown(target, arguments)


def new_object(session: Session, name: str, arguments: list[Value]) -> Value:
    first = next(iter(arguments), None)
    if name in ("io.fileinfo", "io.directoryinfo"):
        return Item(files.whole(session, first))
    if name.endswith(("list", "queue", "stack", "hashset")):
        return list(as_list(first)) if is_list(first) else []
    if name.endswith("sockets.tcpclient"):
        session.socket = ":".join(map(text, arguments)) or UNKNOWN
    elif name == "io.streamwriter" and isinstance(first, str):
        files.write(session, first, append=arguments[1:2] == [True])
    elif name == "io.filestream":
        files.open_stream(session, *arguments, None, None)
    names = next((names for end, names in _CONSTRUCTED.items() if name.endswith(end)), ())
    return Instance(name, dict(zip(names, arguments, strict=False)))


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
    is_method = name in files.OF_ITEMS or name in strings.OF_STRINGS or name in _OF_INSTANCES
    return as_list(
        call(session, items, name, arguments) if is_method else property_of(session, items, name)
    )


def _add(session: Session, items: list[Value], *added: Value) -> None:
    if len(items) < MAX_ITEMS:
        items += (maybe(one) if session.doubts else one for one in as_list(added[0]))


def _insert(session: Session, items: list[Value], at: Value, added: Value, *_: Value) -> None:
    is_sure = isinstance(at, int) and not session.doubts
    items.insert(at if is_sure else 0, added if is_sure else maybe(added))


def _remove(session: Session, items: list[Value], unwanted: Value, *_: Value) -> None:
    """Where that is not sure the item stays, which is the worse case for a list of targets."""
    if not session.doubts and is_certain(items) and unwanted in items:
        items.remove(unwanted)


_OF_LISTS: dict[str, Method] = {
    **dict.fromkeys(("add", "addrange", "enqueue", "push"), _add),
    "insert": _insert,
    "remove": _remove,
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
