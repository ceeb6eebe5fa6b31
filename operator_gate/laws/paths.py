"""Laws that protect paths."""

import sys
from collections.abc import Iterator, Sequence

from operator_gate.effects import Step
from operator_gate.effects.files import (
    Copy,
    Delete,
    MakeFolder,
    Move,
    Read,
    SetAccess,
    Unpack,
    Write,
)
from operator_gate.effects.git import Discard
from operator_gate.laws.book import as_found, expand, holds_in
from operator_gate.laws.law import Breach, Law
from operator_gate.laws.patterns import fits
from operator_gate.world import World
from operator_gate.world.bulk_deletes import members
from operator_gate.world.names import is_tool_folder
from operator_gate.world.paths import child, composed

Touch = tuple[
    str, str, bool
]  # an action, a resolved path, and whether it reaches all that is below

VERBS = {"create": "creates", "edit": "changes", "delete": "removes", "read": "reads"}


class Pattern:
    """A path with wildcards, matched a name at a time. A state is how many names are used up."""

    def __init__(self, text: str) -> None:
        self.names = _names(text)

    def reached(self, path: str, deep: bool, world: World) -> str | None:
        """Return what is protected at `path`, or with `deep`, below it."""
        states = self._closed({0})
        for name in _names(path):
            if not (states := self._after(states, name)):
                return None
        if len(self.names) in states:
            return path
        return self._search(path, states, world) if deep else None

    def _search(self, top: str, states: set[int], world: World) -> str | None:
        pending = [(top, states)]
        while pending:
            folder, states = pending.pop()
            if len(self.names) in states:
                return folder
            entries = world.entries(folder)
            rest = self.names[min(states) :]
            if entries is None and rest[0] != "**":
                return child(folder, "/".join(rest))  # it cannot be listed, so it may be there
            for name, kind in sorted((entries or {}).items()):
                inner = self._after(states, _folded(name))
                if len(self.names) in inner or (inner and kind == "folder"):
                    pending.append((child(folder, name), inner))
        return None

    def _after(self, states: set[int], name: str) -> set[int]:
        following = set()
        for state in states:
            if state == len(self.names):
                following.add(state)  # what lies in a protected folder is protected
            elif self.names[state] == "**":
                if not is_tool_folder(name):
                    following.add(state)
            # The name is a glob itself where the disk could not be listed.
            elif fits(self.names[state], name) or fits(name, self.names[state]):
                following.add(state + 1)
        return self._closed(following)

    def _closed(self, states: set[int]) -> set[int]:
        """Add the states in which a `**` stands for no name at all."""
        return states | {state + 1 for state in states if self.names[state : state + 1] == ["**"]}


def path_breaches(
    laws: Sequence[Law], steps: Sequence[Step], judged: World, roots: Sequence[str]
) -> Iterator[Breach]:
    patterns: dict[int, list[Pattern]] = {}
    for step, world in as_found(steps, judged):
        for action, path, deep in touches(step, world):
            for at, law in enumerate(laws):
                if action not in law.against or path == "/dev/null":
                    continue
                if at not in patterns:
                    patterns[at] = _patterns(law, world, roots)
                reached = (pattern.reached(path, deep, world) for pattern in patterns[at])
                if found := next(filter(None, reached), None):
                    yield Breach(law, step, f"{VERBS[action]} {world.show(found)}", found)


def _patterns(law: Law, world: World, roots: Sequence[str]) -> list[Pattern]:
    """A relative path starts at the top of each project in which the law holds."""
    tops = {root for root in roots if holds_in(law.project, root, world)}
    if law.project:
        own = expand(law.project, world)
        tops = {own, *tops.intersection(world.places.checkouts)}
    texts = set()
    for subject in law.subjects:
        at_any_depth = "*" in subject and "/" not in subject.rstrip("/")
        relative = f"**/{subject}" if at_any_depth else subject
        texts |= {expand(relative, world, top) for top in tops or [world.cwd]}
    return [Pattern(text) for text in sorted(texts)]


def touches(step: Step, world: World) -> Iterator[Touch]:
    """Yield what the step does to each file or folder."""
    match step.effect:
        case Read(path):
            yield "read", world.resolve(path), True
        case Write(path, how) if how != "create" or world.kind(path) != "file":
            yield from _writes(path, world)
        case MakeFolder(path) if world.kind(path) != "folder":
            yield "create", world.resolve(path), False
        case Unpack() as unpack:
            yield from _unpacks(unpack, world)
        case SetAccess(path, recursive):
            yield "edit", world.resolve(path), recursive
        case Delete(_, recursive, kept=kept) as delete:
            yield from (("delete", path, recursive or kept) for path in members(delete, world))
        case Copy() as copy:
            yield from _copies(copy, world)
        case Move(source, target):
            for action in ("delete", "read"):
                yield action, world.resolve(source, follow=False), True
            yield from _writes(target, world)
        case Discard() as discard:
            yield from _discarded(discard, world)


def _writes(path: str, world: World) -> Iterator[Touch]:
    actions = {None: ("edit", "create"), "absent": ("create",)}.get(world.kind(path), ("edit",))
    return ((action, world.resolve(path), False) for action in actions)


def _copies(copy: Copy, world: World) -> Iterator[Touch]:
    source = world.resolve(copy.source)
    if not copy.link:
        yield "read", source, True
    for _, landing in world.landings(source, world.resolve(copy.target)):
        yield from _writes(landing, world)


def _unpacks(unpack: Unpack, world: World) -> Iterator[Touch]:
    """A file that is replaced has a Write of its own. What lands in a folder may replace any."""
    for path in unpack.members or (unpack.folder,):
        kind = world.kind(path)
        if kind != "file":
            yield "create", world.resolve(path), False
        if kind in ("folder", None):
            yield "edit", world.resolve(path), False


def _discarded(discard: Discard, world: World) -> Iterator[Touch]:
    from operator_gate.world.discards import Clean, discarded, repository_of

    repository = repository_of(discard, world)
    action = "delete" if discard.what in ("clean", "worktree") else "edit"
    if repository is None or discard.source not in ("", "HEAD"):
        for pathspec in discard.pathspecs:
            yield action, expand(pathspec, world, discard.folder), True
    if repository is None:
        return
    if discard.what == "clean":  # a law protects what could be built again, too
        clean = Clean(discard, repository, world)
        yield from ((action, top, True) for top in clean.tops(world) if clean.removes(top))
    yield from ((action, lost.path, False) for lost in discarded(discard, repository, world))


def _names(path: str) -> list[str]:
    names = [name for name in _folded(path).split("/") if name]
    return [name for at, name in enumerate(names) if names[at : at + 2] != ["**", "**"]]


def _folded(text: str) -> str:
    text = composed(text)
    return text.casefold() if sys.platform == "darwin" else text  # as its disks do by default
