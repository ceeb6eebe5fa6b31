"""The file tree as earlier steps of a command left it, laid over the disk.

Every node remembers which path on disk its content came from. That is how the gate knows that
`/tmp/x` holds the owner's notes after a move, and that a file is safe while a copy of it remains.
"""

from collections.abc import Iterator

from operator_gate.world.paths import child, names_in, parent_of, within


class Node:
    __slots__ = ("children", "filled", "fresh", "intact", "kind", "origin", "text")

    def __init__(
        self,
        kind: str | None = None,
        origin: str | None = None,
        text: str | None = None,
        *,
        fresh: bool = False,
    ) -> None:
        self.kind = kind  # "file", "folder", "link" or "absent"; None: as the disk has `origin`
        self.origin = origin
        self.text = text  # a written file's content, or a link's target
        self.fresh = fresh  # nothing was at this path before the command
        self.intact = True  # surely still holds what is at `origin`
        self.filled = False  # holds files that cannot be listed
        self.children: dict[str, Node] = {}

    def step(self, name: str) -> "Node":
        if name in self.children:
            return self.children[name]
        if self.origin is None:
            node = Node(None if self.filled else "absent", fresh=self.fresh)
        else:
            node = Node(None, child(self.origin, name), fresh=self.fresh)
        node.intact, node.filled = self.intact, self.filled
        return node

    def copy(self, *, fresh: bool) -> "Node":
        twin = Node(self.kind, self.origin, self.text, fresh=fresh)
        twin.intact, twin.filled = self.intact, self.filled
        twin.children = {name: node.copy(fresh=fresh) for name, node in self.children.items()}
        return twin

    def is_whole(self, origin: str) -> bool:
        """Return whether all that the disk has at `origin` is still here. More may be."""
        old = ((path, node) for path, node in self.nodes(origin) if node.origin or not node.fresh)
        return all(node.origin == path and node.intact for path, node in old)

    def nodes(self, path: str) -> Iterator[tuple[str, "Node"]]:
        pending = [(path, self)]
        while pending:
            path, node = pending.pop()
            yield path, node
            pending += ((child(path, name), inner) for name, inner in node.children.items())


class Overlay:
    def __init__(self) -> None:
        self._root = Node(origin="/")
        self._journal: list[tuple[str, Node | None]] = []  # a path, and what it held before
        self._grafts: dict[str, list[str]] = {}  # origin -> where it was copied or moved to
        self.resolved: dict[str, str] = {}  # folders' real paths, until the next change

    def at(self, path: str) -> Node:
        node, names = self._root, names_in(path.rstrip("/")) if path != "/" else []
        for depth, name in enumerate(names):
            if name not in node.children:
                return node.step("/".join(names[depth:]))  # nothing below here has been touched
            node = node.children[name]
        return node

    def put(self, path: str, node: Node, *, existed: bool) -> None:
        if path != "/":
            self._journal.append((path, self.at(path) if existed else None))
            self._set(path, node)

    def _set(self, path: str, node: Node) -> None:
        self.resolved.clear()
        folder = self._root
        *above, last = names_in(path)
        for name in filter(None, above):
            folder = folder.children.setdefault(name, folder.step(name))
        folder.children[last] = node

    def graft(self, source: str, target: str, *, existed: bool) -> None:
        twin = self.at(source).copy(fresh=not existed)
        self.put(target, twin, existed=existed)
        for path, origin in self.pieces(target):
            self._grafts.setdefault(origin, []).append(path)

    def pieces(self, path: str) -> Iterator[tuple[str, str]]:
        """Yield where content from the disk stands at or below `path`, and where it came from."""
        top = self.at(path)
        if top.origin:
            yield path, top.origin
        for folder, node in top.nodes(path):
            for name, inner in node.children.items():
                if inner.origin and inner.origin != (node.origin and child(node.origin, name)):
                    yield child(folder, name), inner.origin

    def survives(self, origin: str, doomed: str) -> bool:
        """Return whether the disk's file `origin` is also somewhere outside `doomed`."""
        places, folder = [origin], origin
        while self._grafts and folder != "/":
            places += (path + origin[len(folder) :] for path in self._grafts.get(folder, ()))
            folder = parent_of(folder)
        holders = (self.at(path) for path in places if not within(path, doomed))
        return any(node.origin == origin and node.is_whole(origin) for node in holders)

    def has_copies(self) -> bool:
        return bool(self._grafts)

    def mark(self) -> int:
        return len(self._journal)

    def doubt(self, mark: int) -> None:
        """Assume the worst of the changes since `mark`: nothing is gone, and no copy is sure."""
        for path, before in reversed(self._journal[mark:]):
            node = self.at(path)
            if before is not None and (node.origin is None or node.fresh):
                node = before
                self._set(path, node)
            for _, inner in node.nodes(path):
                inner.intact = False
        del self._journal[mark:]
