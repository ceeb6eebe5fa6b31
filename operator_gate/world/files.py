"""Questions about files, answered from the disk and from what earlier steps did to it."""

import os
import stat
import sys
from collections.abc import Iterator
from typing import Literal, cast

from operator_gate.values import is_known, literal
from operator_gate.world.names import is_tool_folder
from operator_gate.world.overlay import Node, Overlay
from operator_gate.world.paths import child, composed, fixed_part, may_ignore_case, within

Kind = Literal["file", "folder", "other", "absent"]
MAX_TEXT = 1 << 20
_MAX_LINKS = 40  # as in Linux
MAX_PATH = 4096
_DATA_VOLUME = "/System/Volumes/Data"  # on macOS, a second way to /Users that is no symlink
_KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}


class Files:
    def __init__(self, *, live: bool) -> None:
        self.is_live = live
        self.overlay = Overlay()
        self._disk: dict[str, str | None] = {}
        self._listings: dict[str, frozenset[str]] = {}
        self._new_names: dict[str, str] = {}  # by folded path, the first spelling that was seen

    def on_disk(self, path: str) -> str | None:
        """Return the kind of what is really at `path` now, with "link" for a symlink."""
        if self.is_live and path not in self._disk:
            try:
                self._disk[path] = _KINDS.get(stat.S_IFMT(os.lstat(path).st_mode), "other")
            except PermissionError:
                self._disk[path] = None
            except (OSError, ValueError):
                self._disk[path] = "absent"
        return self._disk.get(path)

    def kind_of(self, node: Node) -> str | None:
        return node.kind or (self.on_disk(node.origin) if node.origin else None)

    def entry(self, path: str) -> str | None:
        """Return the kind of a resolved path, with "link" for a symlink."""
        return self.kind_of(self.overlay.at(path)) if is_known(path) else None

    def resolve(self, path: str, *, follow: bool = True) -> str:
        """Undo `..`, letter case and symlinks as far as known; the last link only if `follow`."""
        if not path.startswith("/"):
            return path
        known = fixed_part(path)
        if known != path:
            return child(self.resolve(known), path[len(known) :].lstrip("/"))
        if len(path) > MAX_PATH:
            return os.path.normpath(path)
        folder, _, name = path.rpartition("/")
        if name not in ("", ".", ".."):
            if folder not in self.overlay.resolved:
                self.overlay.resolved[folder] = self._trace(folder, follow=True)
            folder = self.overlay.resolved[folder]
            resolved = child(folder, self._spelled(folder, name))
            if not follow or self.entry(resolved) != "link":
                return resolved
        return self._trace(path, follow=follow)

    def _trace(self, path: str, *, follow: bool) -> str:
        pending, links = path.split("/")[::-1], 0
        trail = [("/", self.overlay.at("/"))]
        while pending:
            name = pending.pop()
            if name == ".." and len(trail) > 1:
                trail.pop()
            if name in ("", ".", ".."):
                continue
            name = self._spelled(trail[-1][0], name)
            node = trail[-1][1].step(name)
            if (follow or pending) and links < _MAX_LINKS and self.kind_of(node) == "link":
                target = node.text or literal(os.readlink(node.origin or ""))
                pending += target.split("/")[::-1]
                links += 1
                if target.startswith("/"):
                    del trail[1:]
            else:
                trail.append((child(trail[-1][0], name), node))
        path = trail[-1][0]
        return (path.removeprefix(_DATA_VOLUME) or "/") if within(path, _DATA_VOLUME) else path

    def _spelled(self, folder: str, name: str) -> str:
        """Return the one spelling by which the gate knows a name that the disk finds by many."""
        if not self.is_live or not may_ignore_case(folder):
            return name
        origin, folded = self.overlay.at(folder).origin, composed(name).casefold()
        if origin is None or self.on_disk(child(origin, name)) == "absent":
            name = self._new_names.setdefault(child(folder, folded), name)
        elif name not in (listed := self._listing(origin)):
            name = next((each for each in listed if composed(each).casefold() == folded), name)
        return composed(name) if sys.platform == "darwin" else name

    def _listing(self, folder: str) -> frozenset[str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = frozenset(os.listdir(folder))
            except OSError:
                self._listings[folder] = frozenset()
        return self._listings[folder]

    def kind(self, path: str) -> Kind | None:
        """Say what `path` leads to, or None if that cannot be known."""
        found = self.entry(self.resolve(path)) if path.startswith("/") else None
        return cast("Kind | None", "absent" if found == "link" else found)  # a loop of links

    def is_link(self, path: str) -> bool:
        return self.entry(self.resolve(path, follow=False)) == "link"

    def listdir(self, folder: str) -> list[str] | None:
        """Return the sorted names in `folder`, or None if they cannot be known."""
        entries = self.entries(self.resolve(folder)) if folder.startswith("/") else None
        return None if entries is None else sorted(entries)

    def entries(self, folder: str) -> dict[str, str | None] | None:
        """Return the name and kind of everything in a resolved folder."""
        node = self.overlay.at(folder)
        if not is_known(folder) or node.filled or self.kind_of(node) is None:
            return None
        found: dict[str, str | None] = {}
        if node.origin:
            if not self.is_live:
                return None
            try:
                with os.scandir(node.origin) as listing:
                    found = {literal(entry.name): entry_kind(entry) for entry in listing}
            except PermissionError:
                return None
            except (OSError, ValueError):
                pass  # a file, or nothing at all, has no names in it
        found.update((name, self.kind_of(inner)) for name, inner in node.children.items())
        return {name: kind for name, kind in found.items() if kind != "absent"}

    def read_text(self, path: str) -> str | None:
        """Return a regular text file's content, unless it is larger than MAX_TEXT."""
        if self.kind(path) != "file":
            return None
        node = self.overlay.at(self.resolve(path))
        if node.kind or not node.origin:
            return node.text
        try:
            with open(node.origin, encoding="utf-8-sig", errors="replace") as source:
                text = source.read(MAX_TEXT + 1)
        except OSError:
            return None
        return None if len(text) > MAX_TEXT or "\0" in text else literal(text)

    def size(self, path: str) -> int | None:
        """Return the size of the file at a resolved path, if that is known."""
        node = self.overlay.at(path)
        if node.kind == "file" and node.text is not None and is_known(node.text):
            return len(node.text.encode(errors="replace"))
        if node.kind or not node.origin or self.on_disk(node.origin) != "file":
            return None
        try:
            return os.lstat(node.origin).st_size
        except OSError:
            return None

    def status(self, path: str) -> os.stat_result | None:
        """Return what the disk says of the entry that stands at `path`, if it came from there."""
        origin = self.overlay.at(self.resolve(path, follow=False)).origin
        try:
            return os.lstat(origin) if origin and self.is_live else None
        except (OSError, ValueError):
            return None

    def landings(self, source: str, target: str) -> Iterator[tuple[str, str]]:
        """Yield what goes where when `source` is copied to `target`, merging folders."""
        pending = [(source, target)]
        while pending:
            source, target = pending.pop()
            merges = self.kind(target) == "folder" and self.entry(source) == "folder"
            if merges and (names := self.entries(source)) is not None:
                folder = self.resolve(target)
                wanted = (name for name in names if not is_tool_folder(name))
                pending += ((child(source, name), child(folder, name)) for name in wanted)
            else:
                yield source, target

    def put_unseen(self, path: str) -> None:
        """Record that the command made something at `path`, of a kind that is not known."""
        node = Node(fresh=True)
        node.filled = True
        self.overlay.put(path, node, existed=False)


def entry_kind(entry: os.DirEntry[str]) -> str:
    if entry.is_symlink():
        return "link"
    if entry.is_file():
        return "file"
    return "folder" if entry.is_dir() else "other"
