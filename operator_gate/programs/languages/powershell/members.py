"""Properties and methods: of strings, lists, tables and files, and of some .NET types."""

import base64
import os
import re
from collections.abc import Callable

from operator_gate.effects import Run
from operator_gate.effects.outside import Request
from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock, TypeName
from operator_gate.programs.languages.powershell.values import (
    MAX_ITEMS,
    Instance,
    Item,
    OneOf,
    Value,
    as_lines,
    as_list,
    collected,
    decided,
    each,
    for_each_choice,
    is_certain,
    is_list,
    joined,
    kept,
    lines,
    maybe,
    number,
    one_of,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.wildcards import is_pattern, matches, search, whole_path
from operator_gate.values import FETCHED, UNKNOWN, Swept, is_known
from operator_gate.world.paths import name_of, parent_of

# It takes the session, then the arguments. Of a file's method, the first is the file's path.
Method = Callable[..., Value]

_SPECIAL_FOLDERS = {
    "userprofile": "",
    "desktop": "/Desktop",
    "desktopdirectory": "/Desktop",
    "mydocuments": "/Documents",
    "personal": "/Documents",
    "mypictures": "/Pictures",
    "mymusic": "/Music",
    "myvideos": "/Videos",
    "applicationdata": "/AppData/Roaming",
    "localapplicationdata": "/AppData/Local",
    "startup": "/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup",
}
_ENUMS = ("option", "folder", "mode", "access", "target", "comparison")  # how their names end
_ENCODINGS = {"unicode": "utf-16-le", "utf8": "utf-8", "ascii": "ascii"}
_HARMLESS_TYPES = ("math", "string", "regex", "datetime", "guid", "uri", "convert", "io.path")


def part_of_path(path: str, part: str) -> Value:
    """Return one of the properties by which a file's object names it."""
    spelled = path.replace("\\", "/").rstrip("/") or "/"
    name = name_of(spelled)
    stem, ending = os.path.splitext(name)
    folder = parent_of(spelled) if "/" in spelled else ""
    found = {"name": name, "basename": stem, "extension": ending, "directoryname": folder}[part]
    return type(path)(found) if is_known(path) else found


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
    if isinstance(target, TypeName):
        return _of_type(session, target.name, name)
    if target == session.get("profile") and "host" in name:  # `$PROFILE.CurrentUserAllHosts`
        return target
    return None if target is None else unknown(target)


def _of_table(table: dict[str, Value], name: str) -> Value:
    whole = {"keys": list(table), "values": list(table.values()), "count": len(table)}
    return table.get(name, whole.get(name)) if is_known(name + "".join(table)) else UNKNOWN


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
        return Instance(name)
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
    if isinstance(target, Item) and name in _OF_ITEMS:
        return _OF_ITEMS[name](session, target.path, *padded)
    if isinstance(target, TypeName) and name == "new":
        return new_object(session, target.name, arguments)
    owner = target.name if isinstance(target, TypeName) else ""
    owner = target.type if isinstance(target, Instance) else owner
    method = _OF_TYPES.get(f"{owner.rpartition('.')[2]}::{name}") or _OF_ANYTHING.get(name)
    if owner in _ENCODINGS and name == "getstring" and isinstance(padded[0], bytes):
        return padded[0].decode(_ENCODINGS[owner], "replace")
    if method:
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
        return Item(_path(session, first))
    if name.endswith(("list", "queue", "stack", "hashset")):
        return list(as_list(first)) if is_list(first) else []
    if name.endswith("sockets.tcpclient"):
        session.socket = ":".join(map(text, arguments)) or UNKNOWN
    elif name == "io.streamwriter" and isinstance(first, str):
        _write(session, first, append=arguments[1:2] == [True])
    return Instance(name)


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
    is_method = name in _OF_ITEMS or name in _OF_TEXT
    return as_list(
        call(session, items, name, arguments) if is_method else property_of(session, items, name)
    )


def _path(session: Session, value: Value) -> str:
    return whole_path(text(value), session.process_folder, session.world)


def _delete(session: Session, path: Value, recursive: Value = None, *_: Value) -> None:
    session.delete(_path(session, path), recursive=truth(recursive) is not False)


def _delete_matches(session: Session, path: Value, *_: Value) -> None:
    for found in matches(_path(session, path), session.world):
        session.delete(found, recursive=True)


def _recycle(session: Session, path: Value, *options: Value) -> None:
    is_kept = any("recyclebin" in text(option).lower() for option in options)
    session.delete(_path(session, path), recursive=True, kept=is_kept)


def _write(
    session: Session, path: Value, content: Value = UNKNOWN, *_: Value, append: bool = False
) -> None:
    written = as_lines(content) if is_list(content) else text(content)
    session.write(_path(session, path), written, append=append)


def _create(session: Session, path: Value, *_: Value) -> Value:
    _write(session, path, "")
    return Instance("stream")


def _transfer(*, move: bool) -> Method:
    def transfer(
        session: Session, source: Value, target: Value, replaces: Value, *_: Value
    ) -> None:
        ends = _path(session, source), _path(session, target)
        session.transfer(*ends, move=move, replaces=truth(replaces) is not False)

    return transfer


def _listing(kind: str | None, wrap: Callable[[str], Value]) -> Method:
    def listing(session: Session, folder: Value, pattern: Value, how: Value, *_: Value) -> Value:
        depth = 0 if text(how).lower() in ("", "topdirectoryonly", "0") else None
        world = session.world
        found = search(_path(session, folder), world, depth=depth, pattern=text(pattern) or "*")
        return [wrap(p) for p in found if not kind or is_pattern(p) or world.kind(p) == kind]

    return listing


def _listings(wrap: Callable[[str], Value]) -> dict[str, Method]:
    kinds = {"files": "file", "directories": "folder", "filesystementries": None}
    kinds["filesysteminfos"] = None
    verbs = ("get", "enumerate")
    return {verb + noun: _listing(kind, wrap) for verb in verbs for noun, kind in kinds.items()}


def _download(session: Session, url: Value, file: Value = None, *_: Value) -> Value:
    session.report(Request(text(url)))
    if isinstance(file, str):
        _write(session, file, FETCHED)
    return FETCHED


def _upload_file(session: Session, url: Value, *rest: Value) -> Value:
    path = _path(session, next((value for value in reversed(rest) if value), None))
    session.read(path)
    session.report(Request(text(url), "POST", uploads=(path,)))
    return FETCHED


def _upload(session: Session, url: Value, *rest: Value) -> Value:
    session.report(Request(text(url), "POST", "".join(map(text, rest))))
    return FETCHED


def _from_base64(session: Session, encoded: Value, *_: Value) -> Value:
    try:
        return base64.b64decode(text(encoded), validate=True)
    except ValueError:
        return unknown(encoded)


def _add(session: Session, items: list[Value], *added: Value) -> None:
    if len(items) < MAX_ITEMS:
        items += (maybe(one) if session.doubts else one for one in as_list(added[0]))


def _special_folder(session: Session, name: Value, *_: Value) -> Value:
    below = _SPECIAL_FOLDERS.get(text(name).lower())
    return UNKNOWN if below is None else session.world.home + below


def _substring(value: str, start: str, length: str, *_: str) -> Value:
    if not (start.isdecimal() and (length or "0").isdecimal()) or len(start + length) > 12:
        return UNKNOWN
    return value[int(start) :][: int(length) if length else None]


def _same_kind(change: Callable[..., str]) -> Callable[..., Value]:
    return lambda value, *given: type(value)(change(value, *given))


_KEEP_UNKNOWN = ("trim", "trimend", "trimstart", "tostring")
_OF_TEXT: dict[str, Callable[..., Value]] = {
    "trim": _same_kind(lambda value, marks, *_: value.strip(marks or None)),
    "trimend": _same_kind(lambda value, marks, *_: value.rstrip(marks or None)),
    "trimstart": _same_kind(lambda value, marks, *_: value.lstrip(marks or None)),
    "replace": _same_kind(lambda value, old, new, *_: joined(value.split(old or "\0"), new)),
    "tolower": _same_kind(lambda value, *_: value.lower()),
    "toupper": _same_kind(lambda value, *_: value.upper()),
    "tostring": lambda value, *_: value,
    "substring": _substring,
    "split": lambda value, mark, *_: value.split(mark or None),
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
_OF_ITEMS: dict[str, Method] = {
    "delete": _delete,
    "moveto": _transfer(move=True),
    "copyto": _transfer(move=False),
    "tostring": lambda _, path, *__: path,
    **_listings(Item),
}
# By the last part of the type's name.
_BY_TYPE: dict[str, Method] = {
    "file::delete directory::delete": _delete,
    "filesystem::deletefile filesystem::deletedirectory": _recycle,
    "filesystemobject::deletefile filesystemobject::deletefolder": _delete_matches,
    "file::move directory::move": _transfer(move=True),
    "file::copy": _transfer(move=False),
    "file::writealltext file::writealllines file::writeallbytes": _write,
    "file::create file::createtext": _create,
    "file::appendalltext file::appendalllines": lambda s, *given: _write(s, *given, append=True),
    "file::readalltext file::readallbytes": lambda s, path, *_: s.read(_path(s, path)),
    "file::readalllines file::readlines": lambda s, path, *_: lines(s.read(_path(s, path))),
    "file::exists directory::exists": lambda s, path, *_: decided(s.exists(_path(s, path))),
    "directory::createdirectory": lambda s, path, *_: s.make_folder(_path(s, path)),
    "directory::getcurrentdirectory": lambda s, *_: s.process_folder,
    "path::combine path::join": lambda _, *parts: joined([text(p) for p in parts if p], "/"),
    "path::getfullpath": lambda s, path, *_: _path(s, path),
    "path::gettemppath": lambda s, *_: f"{s.environment('TEMP')}/",
    "path::gettempfilename": lambda s, *_: s.world.temp_path(),
    "path::getfilename": lambda _, path, *__: part_of_path(text(path), "name"),
    "path::getextension": lambda _, path, *__: part_of_path(text(path), "extension"),
    "path::getdirectoryname": lambda _, path, *__: part_of_path(text(path), "directoryname"),
    "environment::getfolderpath": _special_folder,
    "environment::getenvironmentvariable": lambda s, name, *_: s.get(f"env:{text(name).lower()}"),
    "string::isnullorempty string::isnullorwhitespace": lambda _, v, *__: operators.unary("not", v),
    "string::format": lambda _, template, *values: operators.formatted(template, list(values)),
    "string::join": lambda _, mark, values, *__: operators.binary("join", values, mark),
    "convert::frombase64string": _from_base64,
    "regex::escape": lambda _, value, *__: re.escape(text(value)),
    "scriptblock::create": lambda s, code, *_: (
        s.parsed(text(code)) if is_known(text(code)) else unknown(code)
    ),
    "process::start": lambda s, name, args, *_: s.run(
        ["cmd", "/c", f'"{text(name)}" {text(args)}']
    )[1],
    **{f"directory::{name}": method for name, method in _listings(Swept).items()},
}
_OF_TYPES = {name: method for names, method in _BY_TYPE.items() for name in names.split()}
_OF_ANYTHING: dict[str, Method] = {
    **dict.fromkeys(
        ("downloadstring", "downloaddata", "downloadfile", "getstringasync"), _download
    ),
    **dict.fromkeys(("uploadstring", "uploaddata"), _upload),
    "uploadfile": _upload_file,
    "invokescript": lambda session, code, *_: session.run_code(text(code), None),
    "shouldprocess": lambda session, *_: truth(session.get("whatifpreference")) is not True,
}
