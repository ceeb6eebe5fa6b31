"""The .NET types and methods that touch files or the network, or that make a path or code."""

import base64
import os
import re
from collections.abc import Callable

from operator_gate.effects.outside import Request
from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    Value,
    as_lines,
    as_list,
    decided,
    is_list,
    joined,
    lines,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.wildcards import is_pattern, matches, search, whole_path
from operator_gate.values import FETCHED, UNKNOWN, Matched, is_known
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
    return Instance(name)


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


def _special_folder(session: Session, name: Value, *_: Value) -> Value:
    below = _SPECIAL_FOLDERS.get(text(name).lower())
    return UNKNOWN if below is None else session.world.home + below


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
