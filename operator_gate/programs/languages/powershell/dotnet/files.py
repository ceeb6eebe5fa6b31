"""The properties of a file's object, and the methods that touch files or make a path."""

import os
import re
from collections.abc import Callable

from operator_gate.programs.languages.powershell.dotnet import Method, by_name
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    OneOf,
    Value,
    as_lines,
    decided,
    is_list,
    joined,
    lines,
    text,
    truth,
)
from operator_gate.programs.windows.wildcards import is_pattern, matches, search, whole_path
from operator_gate.values import UNKNOWN, Matched, is_known, like
from operator_gate.world.drives import drive_of, for_script
from operator_gate.world.paths import name_of, parent_of
from strata.system import paths

_UNSEEN_ATTRIBUTES = (
    "ReadOnly, Hidden, System, Archive, Normal, Temporary, SparseFile, Compressed, Offline, "
    "NotContentIndexed, Encrypted"
)
_LISTED_KINDS = {
    "files": "file",
    "directories": "folder",
    "filesystementries": None,
    "filesysteminfos": None,
}


def part_of_path(path: str, part: str) -> Value:
    """Return one of the properties by which a file's object names it."""
    spelled = path.replace("\\", "/").rstrip("/") or "/"
    name = name_of(spelled)
    stem, ending = os.path.splitext(name)
    folder = parent_of(spelled) if "/" in spelled else ""
    found = {"name": name, "basename": stem, "extension": ending, "directoryname": folder}[part]
    if not found and is_pattern(name):  # what it stands for may well have that part
        return UNKNOWN
    return like(path, found) if is_known(path) else found


def relative_path(folder: str, path: str) -> str:
    is_sure = folder and path and is_known(folder + path)
    return like(path, paths.relpath(path, folder)) if is_sure else UNKNOWN


def property_of(session: Session, path: str, name: str) -> Value:
    if name in ("fullname", "path", "pspath", "providerpath"):
        return for_script(path)
    if name in ("name", "basename", "extension", "directoryname", "pschildname"):
        return part_of_path(path, name.removeprefix("pschild"))
    if name in ("parent", "directory"):
        return Item(part_of_path(path, "directoryname"))
    if name in ("root", "drive") and is_known(path):
        root = Item(drive_of(path) + "/")
        return root if name == "root" else Instance("drive", {"root": root})
    if name == "exists":
        return decided(session.exists(path))
    is_there = not is_pattern(path) and session.world.kind(path) in ("file", "folder")
    return _FROM_DISK[name](session, path) if is_there and name in _FROM_DISK else UNKNOWN


def _length(session: Session, path: str) -> Value:
    size = session.world.size(session.world.resolve(path))
    return UNKNOWN if size is None else size


def _link_type(session: Session, path: str) -> Value:
    if session.world.entry(path) == "link":
        return OneOf(["SymbolicLink", "Junction"])
    return None if session.world.kind(path) == "folder" else OneOf(["HardLink", None])


def _attributes(session: Session, path: str) -> Value:
    """The file has at least those that follow from its kind, and at most all the others too."""
    if "/onedrive" in path.lower():  # its ordinary files are reparse points
        return UNKNOWN
    sure = ["Directory"] if session.world.kind(path) == "folder" else []
    sure += ["ReparsePoint"] if session.world.entry(path) == "link" else []
    fewest = [", ".join(sure)] if sure else ["Archive", "Normal"]
    return OneOf([*fewest, ", ".join([*sure, _UNSEEN_ATTRIBUTES])])


_FROM_DISK: dict[str, Callable[[Session, str], Value]] = {
    "psiscontainer": lambda session, path: session.world.kind(path) == "folder",
    "length": _length,
    "linktype": _link_type,
    "attributes": _attributes,
}


def whole(session: Session, value: Value) -> str:
    """.NET has a working folder of its own, which `cd` does not change."""
    return whole_path(text(value), session.process_folder, session.world)


def _delete(session: Session, path: Value, recursive: Value, *_: Value) -> None:
    session.delete(whole(session, path), recursive=truth(recursive) is not False)


def _delete_matches(session: Session, path: Value, *_: Value) -> None:
    for found in matches(whole(session, path), session.world):
        session.delete(found, recursive=True)


def _recycle(session: Session, path: Value, *options: Value) -> None:
    is_kept = any("recyclebin" in text(option).lower() for option in options)
    session.delete(whole(session, path), recursive=True, kept=is_kept)


def write(
    session: Session, path: Value, content: Value = UNKNOWN, *_: Value, append: bool = False
) -> None:
    written = as_lines(content) if is_list(content) else text(content)
    session.write(whole(session, path), written, append=append)


def _create(session: Session, path: Value, *_: Value) -> Value:
    write(session, path, "")
    return Instance("stream", {})


def open_stream(session: Session, path: Value, mode: Value, *_: Value) -> Value:
    is_emptied = text(mode).lower() in ("create", "truncate")
    return _create(session, path) if is_emptied else Instance("stream", {})


def _transfer(*, move: bool) -> Method:
    def transfer(
        session: Session, source: Value, target: Value, replaces: Value, *_: Value
    ) -> None:
        ends = whole(session, source), whole(session, target)
        session.transfer(*ends, move=move, replaces=truth(replaces) is not False)

    return transfer


def _replace(session: Session, source: Value, target: Value, backup: Value, *_: Value) -> None:
    if backup:
        session.transfer(whole(session, target), whole(session, backup), move=True)
    session.transfer(whole(session, source), whole(session, target), move=True)


def _listing(kind: str | None, wrap: Callable[[str], Value]) -> Method:
    def listing(session: Session, folder: Value, pattern: Value, how: Value, *_: Value) -> Value:
        depth = 0 if text(how).lower() in ("", "topdirectoryonly", "0") else None
        world = session.world
        found = search(whole(session, folder), world, depth=depth, pattern=text(pattern) or "*")
        return [wrap(p) for p in found if not kind or is_pattern(p) or world.kind(p) == kind]

    return listing


def _listings(wrap: Callable[[str], Value]) -> dict[str, Method]:
    return {
        verb + noun: _listing(kind, wrap)
        for verb in ("get", "enumerate")
        for noun, kind in _LISTED_KINDS.items()
    }


def _combine(session: Session, *parts: Value) -> Value:
    """A whole path drops the parts before it."""
    names = [text(part) for part in parts if part]
    starts = (at for at, name in enumerate(names) if re.match(r"[\\/]|[A-Za-z]:", name))
    return joined(names[max(starts, default=0) :], "/")


def _part(part: str) -> Method:
    return lambda _, path, *__: part_of_path(text(path), part)


OF_ITEMS: dict[str, Method] = {
    "delete": _delete,
    "moveto": _transfer(move=True),
    "copyto": _transfer(move=False),
    "tostring": lambda _, path, *__: path,
    **_listings(Item),
}
STATIC = by_name({
    "file::delete directory::delete": _delete,
    "filesystem::deletefile filesystem::deletedirectory": _recycle,
    "filesystemobject::deletefile filesystemobject::deletefolder": _delete_matches,
    "file::move directory::move": _transfer(move=True),
    "file::copy": _transfer(move=False),
    "file::replace": _replace,
    "file::writealltext file::writealllines file::writeallbytes": write,
    "file::create file::createtext": _create,
    "file::open": open_stream,
    "file::appendalltext file::appendalllines": lambda s, *given: write(s, *given, append=True),
    "file::readalltext file::readallbytes": lambda s, path, *_: s.read(whole(s, path)),
    "file::readalllines file::readlines": lambda s, path, *_: lines(s.read(whole(s, path))),
    "file::exists directory::exists": lambda s, path, *_: decided(s.exists(whole(s, path))),
    "directory::createdirectory": lambda s, path, *_: s.make_folder(whole(s, path)),
    "directory::getcurrentdirectory": lambda s, *_: s.process_folder,
    "directory::getparent": lambda s, path, *_: Item(parent_of(whole(s, path))),
    "directory::createtempsubdirectory": lambda s, *_: Item(s.world.temp_path()),
    "path::getpathroot": lambda s, path, *_: drive_of(whole(s, path)) + "/",
    "path::combine": _combine,
    "path::join": lambda _, *parts: joined([text(p) for p in parts if p], "/"),
    "path::getfullpath": lambda s, path, *_: whole(s, path),
    "path::getrelativepath": lambda s, top, path, *_: relative_path(whole(s, top), whole(s, path)),
    "path::gettemppath": lambda s, *_: f"{s.environment('TEMP')}/",
    "path::gettempfilename": lambda s, *_: s.world.temp_path(),
    "path::getfilename": _part("name"),
    "path::getfilenamewithoutextension": _part("basename"),
    "path::getextension": _part("extension"),
    "path::getdirectoryname": _part("directoryname"),
    **{f"directory::{name}": method for name, method in _listings(Matched).items()},
})  # fmt: skip
