"""robocopy and xcopy. A mirror deletes whatever the source lacks."""

from collections.abc import Iterator

from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.programs.windows.switches import Switches, is_switch
from operator_gate.programs.windows.wildcards import (
    files_among,
    is_like,
    is_pattern,
    is_wild,
    matches,
    search,
    whole_path,
)
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.paths import child, name_of, parent_of

_COPYING_ONLY_SOME = (
    *("maxage", "minage", "maxlad", "minlad", "max", "min", "lev"),
    *("a", "m", "ia", "xa", "xl", "create", "nocopy"),
)


class _Robocopy:
    def __init__(self, call: Invocation) -> None:
        self.world, self.switches = call.world, Switches(call.args)
        self.words: dict[str, list[str]] = {"": [], "xf": [], "xd": []}  # by the switch before them
        after = ""
        for word in call.args:
            if is_switch(word):
                after = word.lower().lstrip("/")
            else:
                self.words.get(after, self.words[""]).append(word)
        self.folders = [whole_path(word, call.cwd, call.world) for word in self.words[""][:2]]
        self.patterns = self.words[""][2:] or ["*"]
        self.is_deep = self.switches.has("s", "e", "mir")

    def is_whole(self) -> bool:
        is_narrowed = self.words["xf"] or self.words["xd"] or set(self.patterns) - {"*", "*.*"}
        return self.is_deep and not is_narrowed

    def skips(self, path: str) -> bool:
        is_folder = self.world.kind(path) == "folder"
        excluded = (word.replace("\\", "/") for word in self.words["xd" if is_folder else "xf"])
        if any(is_like(name_of(path), name_of(word.rstrip("/"))) for word in excluded):
            return True
        return not (is_folder or any(is_like(name_of(path), one) for one in self.patterns))

    def listed(self, folder: str, depth: int | None) -> list[str]:
        return search(folder, self.world, depth=depth, skips=self.skips)

    def extras(self, source: str, target: str) -> Iterator[Delete]:
        """Yield the deletion of what is in the target and not in the source."""
        pending = [(source, target)]
        for source, target in pending:
            for path in self.listed(target, 0):
                twin = child(source, name_of(path))
                kind = None if is_pattern(path) else self.world.kind(twin)
                if kind in ("absent", None):
                    yield Delete(target if is_pattern(path) else path, recursive=True, matched=True)
                elif kind == "folder" and self.is_deep and self.world.entry(path) != "file":
                    pending.append((twin, self.world.resolve(path)))


def _robocopy(call: Invocation) -> Meaning:
    copy, world = _Robocopy(call), call.world
    if len(copy.folders) < 2 or copy.switches.has("l", "?"):
        yield LOOKS
        return
    source, target = map(world.resolve, copy.folders)
    is_there = world.kind(target) != "absent" or not world.has_drive(target)
    purges = copy.switches.has("mir", "purge") and not copy.switches.has("xx")
    if purges and is_there and not _is_backup(source, target, world):
        yield from copy.extras(source, target)
    transfer = Move if copy.switches.has("mov", "move") else Copy
    is_sure = not copy.switches.has(*_COPYING_ONLY_SOME)
    if is_sure and copy.is_whole():
        yield transfer(source, target)
        return
    for path in files_among(copy.listed(source, None if copy.is_deep else 0), world):
        if not is_pattern(path):
            twin = target + path[len(source) :]
            yield transfer(path, twin) if is_sure else Write(twin)  # no backup to rely on


def _is_backup(source: str, target: str, world: World) -> bool:
    """Mirroring into an unseen folder that is named after the source refreshes a copy of it."""
    is_unseen = not world.is_live or not world.has_drive(target)
    return is_unseen and is_known(target) and name_of(source).lower() == name_of(target).lower()


def _xcopy(call: Invocation) -> Meaning:
    given, world = Switches(call.args), call.world
    if not given.operands or given.has("l", "?"):
        yield LOOKS
        return
    source, target = (whole_path(word, call.cwd, world) for word in [*given.operands, "."][:2])
    if world.kind(source) == "file":
        is_folder = world.kind(target) == "folder" or given.operands[-1].endswith(("\\", "/"))
        yield Copy(source, child(target, name_of(source)) if is_folder else target)
        return
    folder, pattern = (parent_of(source), name_of(source)) if is_wild(source) else (source, "*")
    if given.has("s", "e") and pattern in ("*", "*.*") and not given.has("t", "exclude", "u", "d"):
        yield Copy(folder, target)
    elif not given.has("t"):
        for path in files_among(matches(child(folder, pattern), world), world):
            yield Copy(path, child(target, name_of(path)))


PROGRAMS: dict[str, Program] = {"robocopy": _robocopy, "xcopy": _xcopy}
