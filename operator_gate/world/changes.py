"""Record what a step does to files, so that later questions see it. The disk is never touched."""

from collections.abc import Sequence

from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Write
from operator_gate.values import UNKNOWN, is_known
from operator_gate.world.file_tree import MAX_PATH, Files
from operator_gate.world.overlay import Node
from operator_gate.world.paths import parent_of, upward, within
from strata.system import paths

Change = Write | MakeFolder | Delete | Copy | Move


def change(files: Files, effect: Change, inputs: Sequence[str] = ()) -> None:
    """`inputs` are the files that the same command reads."""
    match effect:
        case Write(path, how, content) if is_known(path) and paths.isabs(path):
            _write(files, files.resolve(path), how, content, inputs)
        case MakeFolder(path, filled) if is_known(path) and paths.isabs(path):
            _make_folder(files, files.resolve(path), filled=filled)
        case Delete(path, recursive) if is_known(path) and paths.isabs(path):
            _remove(files, files.resolve(path, follow=False), recursive=recursive)
        case Copy(source, target, True) if is_known(source + target):
            _create(files, files.resolve(target, follow=False), Node("link", text=source))
        case Copy(source, target) if is_known(target):
            _graft(files, files.resolve(source), files.resolve(target))
        case Move(source, target) if is_known(target):
            source, target = (files.resolve(path, follow=False) for path in (source, target))
            if _graft(files, source, target):
                _remove(files, source, recursive=True)


def _create(files: Files, path: str, node: Node) -> None:
    before = files.overlay.at(path)
    absent = files.kind_of(before) == "absent"
    node.fresh = absent or before.fresh
    files.overlay.put(path, node, existed=not absent)


def _write(files: Files, path: str, how: str, content: str | None, inputs: Sequence[str]) -> None:
    kind = files.entry(path)
    if kind in ("folder", "other") or path.startswith("/dev/"):
        return
    if how == "create" and kind == "file":
        return
    if how == "edit" or (how == "create" and kind is None):
        text = None
    elif how == "create":
        text = content or ""
    elif how == "append" and kind != "absent":
        text = (files.read_text(path) or "") + (UNKNOWN if content is None else content)
    else:
        text = content
    before = files.overlay.at(path)
    node = Node("file", None if kind == "absent" else before.origin, text)
    # A file that is edited where it stands is still the work, so its backup may go.
    node.intact = how != "replace" and before.intact and before.origin == path
    others = (files.overlay.at(source) for source in map(files.resolve, inputs) if source != path)
    if any(other.origin == path and other.intact for other in others):  # as in `sed ... x.bak > x`
        node.origin, node.intact = path, True
    _make_folder(files, parent_of(path), needed=False)
    _create(files, path, node)


def _make_folder(files: Files, path: str, *, filled: bool = False, needed: bool = True) -> None:
    for folder in reversed(list(upward(path[:MAX_PATH]))):
        kind = files.entry(folder)
        if kind == "absent":
            _create(files, folder, Node("folder"))
        elif kind is None and needed and folder == path:
            node = files.overlay.at(folder).copy(fresh=files.overlay.at(folder).fresh)
            node.kind = "folder"
            files.overlay.put(folder, node, existed=True)
    if filled and files.overlay.at(path).origin is None:
        files.overlay.at(path).filled = True


def _remove(files: Files, path: str, *, recursive: bool) -> None:
    kind = files.entry(path)
    if kind != "absent" and (recursive or kind != "folder" or files.entries(path) == {}):
        files.overlay.put(path, Node("absent"), existed=True)


def _graft(files: Files, source: str, target: str) -> bool:
    if not is_known(source) or files.entry(source) == "absent":
        # Something that the gate did not see being made, such as a build's output.
        if files.entry(target) == "absent":
            files.put_unseen(target)
        return False
    if within(target, source) or files.entry(target) == "other":
        return False
    _make_folder(files, parent_of(target), needed=False)
    for start, end in list(files.landings(source, target)):
        if (kind := files.entry(end)) != "folder":
            existed = kind != "absent" and not files.overlay.at(end).fresh
            files.overlay.graft(start, end, existed=existed)
    return True
