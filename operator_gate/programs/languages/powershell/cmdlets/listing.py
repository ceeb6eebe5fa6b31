"""The cmdlets that only look at files and folders."""

from collections.abc import Iterator

from operator_gate.programs.languages.powershell import operators
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.cmdlets.objects import from_csv
from operator_gate.programs.languages.powershell.cmdlets.selection import (
    Selection,
    below,
    found_paths,
    given_paths,
    is_on_disk,
)
from operator_gate.programs.languages.powershell.dotnet.files import (
    part_of_path,
    property_of,
    relative_path,
)
from operator_gate.programs.languages.powershell.session import Leaving
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    Value,
    as_list,
    decided,
    each,
    for_each_choice,
    joined,
    lines,
    maybe,
    number,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.wildcards import is_pattern, is_wild, matches
from operator_gate.values import UNKNOWN, Matched, is_known
from operator_gate.world.drives import drive_of
from operator_gate.world.paths import name_of, parent_of


def _on_other_drive(path: str, *, is_typical: bool = False) -> Instance:
    name = part_of_path(path, "name")
    properties = {"path": path, "pspath": path, "pschildname": name}
    return Instance("item", properties, is_typical)


def _listed(call: Call, given: Value, depth: int | None) -> list[str]:
    world, path = call.session.world, call.path(given)
    if not (call.has("literalpath") or isinstance(given, Item)) and is_known(path):
        name = name_of(path)
        # With `-Recurse`, a last name that is no folder is looked for at every depth.
        if is_wild(name) or (depth != 0 and call.session.exists(path) is False):
            tops = matches(parent_of(path), world, brackets=True)
            return [found for top in tops for found in below(call, top, depth, name)]
        if is_wild(path, brackets=True):
            tops = matches(path, world, brackets=True)
            return [found for top in tops for found in [top, *below(call, top, depth)]]
    return [Matched(path)] if world.kind(path) == "file" else below(call, path, depth)


def _get_childitem(call: Call) -> Iterator[Value]:
    given = given_paths(call, ".")
    if call.piped is None:  # an empty path is the working folder
        given = [value if text(value) else "." for value in given or [None]]
    if not call.is_heard:
        yield UNKNOWN
        return
    for key in (text(value).rstrip("\\/*") for value in given if not is_on_disk(value)):
        if not Selection(call).narrows():
            yield _on_other_drive(f"{key}\\*", is_typical=True)
        yield maybe(_on_other_drive(f"{key}\\{UNKNOWN}"))
    levels = number(call.value("depth")) if call.has("depth") else None
    is_deep = call.may_have("recurse") or call.has("depth")
    depth = int(levels) if levels is not None else None if is_deep else 0
    for value in filter(is_on_disk, given):
        top = call.path(value) + "/"
        # Without `-Recurse` or a wildcard, `-Include` is tried on the folder, and finds nothing.
        may_find_nothing = call.has("include") and not (is_deep or is_wild(top))
        for path in Selection(call).among(_listed(call, value, depth)):
            if (is_wanted := _has_wanted_attributes(call, path)) is not False:
                item = Matched(path.removeprefix(top)) if call.surely_has("name") else Item(path)
                yield item if is_wanted and not may_find_nothing else maybe(item)


def _has_wanted_attributes(call: Call, path: str) -> bool | None:
    kind = "file" if call.surely_has("file") else "folder" if call.surely_has("directory") else ""
    if kind and not is_pattern(path) and call.session.world.kind(path) != kind:
        return False
    if call.has("hidden", "readonly", "system"):
        return None
    if not call.has("attributes"):
        return True
    attributes = property_of(call.session, path, "attributes")
    return truth(operators.binary("band", attributes, call.text("attributes")))


def _get_item(call: Call) -> Iterator[Value]:
    session = call.session
    yield from (_on_other_drive(text(key)) for key in given_paths(call) if not is_on_disk(key))
    for path in Selection(call).among(found_paths(call)):
        item = _relative(session.cwd, path) if call.surely_has("relative") else Item(path)
        exists, is_seen = (
            session.exists(path),
            session.world.is_live and session.world.has_drive(path),
        )
        if session.stops_on_error(call.value("erroraction")):
            yield UNKNOWN if exists is False else item  # the script goes on only if it is there
        elif exists or not (is_seen or call.has("erroraction")):
            yield item
        elif exists is None:
            yield maybe(item)


def _relative(folder: str, path: str) -> str:
    found = relative_path(folder, path)
    return found if found.startswith("..") else joined([".", found], "/")


def _test_path(call: Call) -> list[Value]:
    session = call.session
    wanted = {"l": "file", "c": "folder"}.get(call.text("pathtype")[:1].lower())
    answers = {
        session.exists(path) and (not wanted or session.world.kind(path) == wanted)
        for path in found_paths(call)
    }
    is_plain = call.named.keys() <= {"path", "literalpath", "pathtype", "erroraction"}
    return [decided(answers.pop() if is_plain and len(answers) == 1 else None)]


def _get_content(call: Call) -> Iterator[Value]:
    is_part = call.has("tail", "totalcount", "delimiter", "readcount")
    for path in found_paths(call):
        content = call.session.read(path)
        call.session.streamed.append(path)
        if call.may_have("raw"):
            yield content
        else:
            yield from map(maybe, lines(content)) if is_part else lines(content)


def _read_only(call: Call) -> list[Value]:
    """For a cmdlet that reads files, of whose output nothing is worked out."""
    return [unknown([call.session.read(path) for path in _files(call)], call.piped)]


def _import_csv(call: Call) -> list[Value]:
    return [row for path in _files(call) for row in from_csv(call, call.session.read(path))]


def _files(call: Call) -> list[str]:
    piped = [item for item in each(call.piped) if isinstance(item, Item)]
    return found_paths(call._replace(piped=piped))


def _about_each_file(call: Call) -> list[Value]:
    """A match or a hash has the `Path` of its file, by which a script may go on to delete it."""
    rest = _read_only(call) if call.name == "select-string" else [UNKNOWN]
    if rest != [UNKNOWN] or not (paths := _files(call)):
        return rest
    return [maybe({"path": path, UNKNOWN: UNKNOWN}) for path in paths]


def _get_drives(call: Call) -> list[Value]:
    return [maybe({"root": "C:\\", UNKNOWN: UNKNOWN})]


def _change_folder(call: Call) -> None:
    session, is_push = call.session, call.name == "push-location"
    before, default = session.cwd, "." if is_push else "~"
    given, paths = given_paths(call, default), found_paths(call, default)
    if given == ["-"] or (given and len(paths) != 1):
        session.cwd = UNKNOWN
    elif not (paths and text(given[0]) and session.change_folder(paths[0])):
        if session.stops_on_error(call.value("erroraction")):
            raise Leaving("throw")
        return
    session.folders += [before] * is_push


def _pop_location(call: Call) -> None:
    if call.session.folders:
        call.session.cwd = call.session.folders.pop()


def _join_path(call: Call) -> Iterator[Value]:
    def join(*parts: Value) -> str:
        first, *rest = map(text, parts)
        return joined([type(first)(first.rstrip("\\/")), *rest], "/")

    children = [*as_list(call.value("childpath")), *as_list(call.value("additionalchildpath"))]
    for parent in as_list(call.value("path")) if call.piped is None else call.piped:
        if text(parent):  # it refuses an empty one, where a string would go on to name the root
            yield for_each_choice(join, parent, *children)


def _split_path(call: Call) -> list[Value]:
    parts = {"leaf": "name", "leafbase": "basename", "extension": "extension"}
    part = next((part for name, part in parts.items() if call.has(name)), "directoryname")
    if call.has("qualifier"):
        return [drive_of(path) if is_known(path) else UNKNOWN for path in found_paths(call)]
    if call.has("noqualifier", "isabsolute"):
        return [UNKNOWN]
    return [part_of_path(text(value), part) for value in given_paths(call)]


CMDLETS: dict[str, Cmdlet] = {
    "import-csv": _import_csv,
    "import-clixml": _read_only,
    **dict.fromkeys(("select-string", "get-filehash"), _about_each_file),
    "get-psdrive": _get_drives,
    **dict.fromkeys(("get-item", "resolve-path", "convert-path"), _get_item),
    **dict.fromkeys(("set-location", "push-location"), _change_folder),
    "pop-location": _pop_location,
    "get-childitem": _get_childitem,
    "get-content": _get_content,
    "get-location": lambda call: [Item(call.session.cwd)],
    "test-path": _test_path,
    "join-path": _join_path,
    "split-path": _split_path,
}
