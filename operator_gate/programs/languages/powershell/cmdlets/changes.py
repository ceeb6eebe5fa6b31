"""The cmdlets that write, move and remove files."""

from collections.abc import Iterator

from operator_gate.effects.files import Copy, Read, Unpack, Write
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.cmdlets.selection import (
    Selection,
    below,
    found_paths,
    given_paths,
    is_on_disk,
)
from operator_gate.programs.languages.powershell.dotnet.files import (
    part_of_path,
)
from operator_gate.programs.languages.powershell.values import (
    Item,
    OneOf,
    Value,
    as_lines,
    as_list,
    each,
    text,
    unknown,
)
from operator_gate.programs.windows import junctions
from operator_gate.programs.windows.registry import key_deletion, value_write
from operator_gate.programs.windows.wildcards import files_among, is_pattern
from operator_gate.values import is_known
from operator_gate.world.paths import child, name_of, parent_of

_WRITING_TEXT = ("set-content", "add-content", "out-file", "tee-object")


def _remove_item(call: Call) -> None:
    session, recursive, selection = call.session, call.may_have("recurse"), Selection(call)
    for key in given_paths(call):
        if not is_on_disk(key):
            session.report(*key_deletion(text(key)))
    for path in found_paths(call):
        is_deep = recursive and (is_pattern(path) or session.world.kind(path) != "file")
        chosen = list(selection.among([path]))
        if is_deep and selection.narrows() and not selection.excludes(path):
            top = parent_of(path) if name_of(path) == "*" else path
            chosen += selection.among(below(call, top, None))
        elif is_deep and chosen and selection.excluded:
            inside = below(call, path, None)
            if any(map(selection.excludes, inside)):  # then the folders around those stay
                chosen = list(selection.among(files_among(inside, session.world)))
        for one in chosen:
            if is_deep:  # Windows PowerShell has been seen to enter them
                session.report(*junctions.deletes_through_new(one, session.call))
            session.delete(one, recursive=recursive)


def _transfer(call: Call) -> None:
    session, start = call.session, call.session.world.mark()
    sources = list(Selection(call).among(found_paths(call)))
    for value in each(call.value("destination") or "."):
        target = call.path(value)
        exists, is_folder = session.exists(target), text(value).endswith(("/", "\\"))
        if (is_folder and not exists) or (sources[1:] and exists is None):
            session.make_folder(target)
        for source in sources:
            landing, mark = session.landing(source, target), session.world.mark()
            if call.name == "move-item":
                session.transfer(source, landing, move=True, replaces=call.may_have("force"))
            elif call.may_have("recurse") or session.world.kind(source) != "folder":
                session.transfer(source, landing, move=False)
                if call.has("exclude", "include", "filter"):  # the copy may be partial
                    session.world.doubt(mark)
            else:
                session.make_folder(landing)  # without `-Recurse`, the copy of a folder is empty
    given = [*(call.piped or ()), *as_list(call.value("path", "literalpath"))]
    if any(isinstance(source, OneOf) for source in given):  # some may have been left behind
        session.world.doubt(start)


def _rename_item(call: Call) -> None:
    for source in found_paths(call):
        target = child(parent_of(source), part_of_path(call.text("newname"), "name"))
        call.session.transfer(source, target, move=True, replaces=False)


def _new_item(call: Call) -> Iterator[Value]:
    session, kind = call.session, call.text("itemtype").lower() or "file"
    for value in filter(is_on_disk, given_paths(call._replace(piped=None), ".")):
        path = call.path(value)
        path = session.path(f"{path}/{call.text('name')}") if call.has("name") else path
        if "directory".startswith(kind) or kind == "container":
            session.make_folder(path)
        elif kind in ("symboliclink", "junction"):
            target = call.path(call.value("value"))
            session.report(Copy(target, path, link=True, junction=kind == "junction"))
        elif call.may_have("force"):  # this empties a file that is there
            session.write(path, call.text("value"))
        elif is_known(path):
            session.report(Write(path, "create", call.text("value")))
        yield Item(path)


def _write(call: Call) -> list[Value] | None:
    takes_paths = call.has("value") or call.name == "clear-content"
    values = as_list(call.value("value")) if takes_paths else call.items()
    content = as_lines(values) if call.name in _WRITING_TEXT else unknown(values)
    content = content if any(map(text, values)) else ""
    appends = call.name == "add-content" or call.surely_has("append")
    paths = found_paths(call if takes_paths else call._replace(piped=None))
    for path in Selection(call).among(paths):
        if not (call.surely_has("noclobber") and call.session.exists(path)):
            is_emptied = call.name == "out-file" and path in call.session.streamed
            call.session.write(path, "" if is_emptied else content, append=appends)
    if variable := call.text("variable"):
        call.session.set(variable.lower(), values)
    return values if call.name == "tee-object" else None


def _set_item(call: Call) -> None:
    for key in map(text, given_paths(call)):
        if key.lower().startswith("env:"):
            call.session.set("env:" + key[4:].lstrip("\\/"), call.value("value"))
        call.session.report(*value_write(key, call.text("name"), call.text("value")))


def _compress_archive(call: Call) -> None:
    session, archive = call.session, call.path(call.value("destinationpath"))
    session.report(*(Read(path, whole=True) for path in found_paths(call) if is_known(path)))
    if call.may_have("force") or not session.exists(archive):
        session.write(archive)


def _expand_archive(call: Call) -> None:
    folder = call.path(call.value("destinationpath") or ".")
    call.session.has_run_unknown = True
    call.session.report(*(Unpack(folder, archive) for archive in found_paths(call)))
    if call.session.world.kind(folder) == "absent":
        call.session.make_folder(folder, filled=True)


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys((*_WRITING_TEXT, "clear-content", "export-csv", "export-clixml"), _write),
    **dict.fromkeys((f"{v}-itemproperty" for v in ("set", "new", "remove", "clear")), _set_item),
    "set-item": _set_item,
    **dict.fromkeys(("copy-item", "move-item"), _transfer),
    "remove-item": _remove_item,
    "rename-item": _rename_item,
    "new-item": _new_item,
    "new-temporaryfile": lambda call: [Item(call.session.world.temp_path())],
    "compress-archive": _compress_archive,
    "expand-archive": _expand_archive,
}
