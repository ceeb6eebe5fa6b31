"""The .NET types and methods that touch files or the network, or that make a path or code."""

import base64
import os
import re
from collections.abc import Callable

from operator_gate.effects import Run
from operator_gate.effects.outside import Act, Request
from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    Value,
    as_lines,
    as_list,
    decided,
    each,
    is_certain,
    is_list,
    joined,
    lines,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.registry import lasting_variable
from operator_gate.programs.windows.wildcards import is_pattern, matches, search, whole_path
from operator_gate.values import FETCHED, UNKNOWN, Matched, is_known
from operator_gate.world.drives import drive_of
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
# By the end of a type's name: the properties that its constructor's arguments set.
_CONSTRUCTED = {"processstartinfo": ("filename", "arguments"), "command": ("commandtext",)}
_ENCODINGS = {"unicode": "utf-16-le", "utf8": "utf-8", "ascii": "ascii"}
# WMI's classes, and what deleting one of their objects does.
FROM_WMI = {
    "win32_shadowcopy": "deletes the machine's restore points",
    "win32_userprofile": "deletes a user's profile",
}


def part_of_path(path: str, part: str) -> Value:
    """Return one of the properties by which a file's object names it."""
    spelled = path.replace("\\", "/").rstrip("/") or "/"
    name = name_of(spelled)
    stem, ending = os.path.splitext(name)
    folder = parent_of(spelled) if "/" in spelled else ""
    found = {"name": name, "basename": stem, "extension": ending, "directoryname": folder}[part]
    return type(path)(found) if is_known(path) else found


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
    elif name == "io.filestream":
        _open(session, *arguments, None, None)
    names = next((names for end, names in _CONSTRUCTED.items() if name.endswith(end)), ())
    return Instance(name, dict(zip(names, arguments, strict=False)))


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
    return Instance("stream", {})


def _open(session: Session, path: Value, mode: Value, *_: Value) -> Value:
    is_emptied = text(mode).lower() in ("create", "truncate")
    return _create(session, path) if is_emptied else Instance("stream", {})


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


def _special_folder(session: Session, name: Value, *_: Value) -> Value:
    below = _SPECIAL_FOLDERS.get(text(name).lower())
    return UNKNOWN if below is None else session.world.home + below


def _combine(session: Session, *parts: Value) -> Value:
    """A whole path drops the parts before it."""
    names = [text(part) for part in parts if part]
    whole = (at for at, name in enumerate(names) if re.match(r"[\\/]|[A-Za-z]:", name))
    return joined(names[max(whole, default=0) :], "/")


def _expanded(session: Session, template: Value, *_: Value) -> Value:
    return re.sub(r"%([\w()]+)%", lambda n: session.environment(n[1]) or UNKNOWN, text(template))


def _set_variable(session: Session, name: Value, value: Value, scope: Value, *_: Value) -> None:
    if text(scope).lower() in ("", "process", "0"):
        session.set(f"env:{text(name).lower()}", value)
    else:
        session.report(*lasting_variable(text(name), text(value)))


def _start(session: Session, program: Value, line: Value, *_: Value) -> Value:
    if isinstance(program, Instance):
        info = program.properties.get("startinfo", program)
        given = info.properties if isinstance(info, Instance) else {}
        program, line = given.get("filename", UNKNOWN), given.get("arguments")
    return _run_line(session, f'"{text(program)}" {text(line)}')


def _run_line(session: Session, line: Value, *_: Value) -> Value:
    return session.run(["cmd", "/c", text(line)])[1]


def _execute(session: Session, command: Instance, *_: Value) -> Value:
    from operator_gate.programs.sql import read_sql

    session.report(Run(("powershell",), cwd=session.cwd))
    for query in each(command.properties.get("commandtext")):
        session.report(*read_sql(text(query), "", session.call))
    return UNKNOWN


def _recoded(session: Session, encoding: Instance, value: Value, *_: Value) -> Value:
    """Turn bytes into text, or text into bytes."""
    if not (codec := _ENCODINGS.get(encoding.type)) or not is_certain(value):
        return unknown(value)
    if isinstance(value, bytes):
        return value.decode(codec, "replace")
    return value.encode(codec, "replace") if isinstance(value, str) else UNKNOWN


def _delete_instance(session: Session, instance: Instance, *_: Value) -> None:
    if what := FROM_WMI.get(instance.type):
        session.report(Act("machine", what, instance.type))
    else:
        session.delete(UNKNOWN, recursive=True)


OF_INSTANCES: dict[str, Method] = {
    **dict.fromkeys(("executenonquery", "executescalar", "executereader"), _execute),
    **dict.fromkeys(("getbytes", "getstring"), _recoded),
    "delete": _delete_instance,
}
OF_ITEMS: dict[str, Method] = {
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
    "file::open": _open,
    "file::appendalltext file::appendalllines": lambda s, *given: _write(s, *given, append=True),
    "file::readalltext file::readallbytes": lambda s, path, *_: s.read(_path(s, path)),
    "file::readalllines file::readlines": lambda s, path, *_: lines(s.read(_path(s, path))),
    "file::exists directory::exists": lambda s, path, *_: decided(s.exists(_path(s, path))),
    "directory::createdirectory": lambda s, path, *_: s.make_folder(_path(s, path)),
    "directory::getcurrentdirectory": lambda s, *_: s.process_folder,
    "directory::getparent": lambda s, path, *_: Item(parent_of(_path(s, path))),
    "directory::createtempsubdirectory": lambda s, *_: Item(s.world.temp_path()),
    "path::getpathroot": lambda s, path, *_: drive_of(_path(s, path)) + "/",
    "path::combine": _combine,
    "path::join": lambda _, *parts: joined([text(p) for p in parts if p], "/"),
    "path::getfullpath": lambda s, path, *_: _path(s, path),
    "path::gettemppath": lambda s, *_: f"{s.environment('TEMP')}/",
    "path::gettempfilename": lambda s, *_: s.world.temp_path(),
    "path::getfilename": lambda _, path, *__: part_of_path(text(path), "name"),
    "path::getextension": lambda _, path, *__: part_of_path(text(path), "extension"),
    "path::getdirectoryname": lambda _, path, *__: part_of_path(text(path), "directoryname"),
    "environment::getfolderpath": _special_folder,
    "environment::getenvironmentvariable": lambda s, name, *_: s.get(f"env:{text(name).lower()}"),
    "environment::setenvironmentvariable": _set_variable,
    "environment::expandenvironmentvariables": _expanded,
    "string::isnullorempty string::isnullorwhitespace": lambda _, v, *__: operators.unary("not", v),
    "string::format": lambda _, template, *values: operators.formatted(template, list(values)),
    "string::join": lambda _, mark, values, *__: operators.binary("join", values, mark),
    "convert::frombase64string": _from_base64,
    "convert::tobase64string": lambda _, data, *__: (
        base64.b64encode(data).decode() if isinstance(data, bytes) else unknown(data)
    ),
    "regex::escape": lambda _, value, *__: re.escape(text(value)),
    "scriptblock::create": lambda s, code, *_: (
        s.parsed(text(code)) if is_known(text(code)) else unknown(code)
    ),
    "process::start": _start,
    "shell::run shell::exec": _run_line,
    **{f"directory::{name}": method for name, method in _listings(Matched).items()},
}
OF_TYPES = {name: method for names, method in _BY_TYPE.items() for name in names.split()}
OF_ANYTHING: dict[str, Method] = {
    **dict.fromkeys(
        ("downloadstring", "downloaddata", "downloadfile", "getstringasync"), _download
    ),
    **dict.fromkeys(("uploadstring", "uploaddata"), _upload),
    "uploadfile": _upload_file,
    "invokescript": lambda session, code, *_: session.run_code(text(code), None),
    "shouldprocess": lambda session, *_: truth(session.get("whatifpreference")) is not True,
}
