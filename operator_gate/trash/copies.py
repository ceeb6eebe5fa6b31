"""Restore the files that were copied before a call."""

import os
import stat
from collections.abc import Iterator

from operator_gate.trash.bundles import Bundle
from operator_gate.trash.moving import draft_beside
from operator_gate.world.paths import parent_of, upward
from operator_gate.world.places import repository_around
from operator_gate.world.repository import Repository
from strata.errors import StrataError
from strata.record import Json

_CHUNK = 1 << 20


class Copies:
    """The copy stays in the trash, so an undo that is cut short can be run again."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._repositories: dict[str, Repository] = {}

    def restore(self) -> tuple[list[str], list[str]]:
        """Return the paths that came back, and those where newer work stands."""
        restored: list[str] = []
        blocked: set[str] = set()
        made: list[Json] = []
        for item in self._bundle.contents["items"]:  # sorted, so a folder comes before its files
            path = item["path"]
            if not blocked.isdisjoint(upward(path)):
                continue
            if stat.S_ISDIR(item["mode"]) and not os.path.lexists(path):
                os.mkdir(path, 0o700)
                os.chmod(path, stat.S_IMODE(item["mode"]) | 0o700)  # writable until it is filled
                made.append(item)
            elif os.path.lexists(path) and self._is_already(item):
                continue
            elif not os.path.lexists(path) or self._is_left_by_the_call(item):
                self._write(item)
                restored.append(path)
            elif item["unique"] or stat.S_ISDIR(item["mode"]):
                blocked.add(path)
        for item in reversed(made):
            _set_attributes(item["path"], item)
        return restored, sorted(blocked)

    def _chunks(self, item: Json) -> Iterator[bytes]:
        with open(f"{self._bundle.folder}/content", "rb") as content:
            content.seek(item["offset"])
            for start in range(0, item["size"], _CHUNK):
                wanted = min(_CHUNK, item["size"] - start)
                chunk = content.read(wanted)
                if len(chunk) < wanted:
                    why = f"The trash's copy of {item['path']} is cut short. Look for a backup."
                    raise StrataError("damaged_trash", why)
                yield chunk

    def _is_already(self, item: Json) -> bool:
        path, status = item["path"], os.lstat(item["path"])
        if stat.S_IFMT(status.st_mode) != stat.S_IFMT(item["mode"]):
            return False
        if not stat.S_ISREG(status.st_mode):
            return "target" not in item or os.readlink(path) == item["target"]
        if (status.st_size, status.st_mode) != (item["size"], item["mode"]):
            return False
        with open(path, "rb") as file:
            return all(file.read(len(chunk)) == chunk for chunk in self._chunks(item))

    def _is_left_by_the_call(self, item: Json) -> bool:
        """Return whether the file there is emptied, or is just what git's discard put there."""
        path, status = item["path"], os.lstat(item["path"])
        if not item["unique"] or stat.S_ISDIR(item["mode"]) or stat.S_ISDIR(status.st_mode):
            return False
        if stat.S_ISREG(status.st_mode) and status.st_size == 0:
            return True
        root = repository_around(parent_of(path)) or ""
        if root not in self._bundle.contents["bases"]:
            return False
        repository = self._repositories.setdefault(root, Repository(root))
        if path in repository.changes or repository.is_untracked(path):
            return False
        query = ("diff-tree", "-r", "-z", "--name-only")
        bases = self._bundle.contents["bases"][root]
        return any(path not in repository.paths(*query, base, "HEAD") for base in bases)

    def _write(self, item: Json) -> None:
        draft = draft_beside(item["path"])
        try:
            if "target" in item:
                os.symlink(item["target"], draft)
            else:
                descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
                with open(descriptor, "wb") as file:
                    file.writelines(self._chunks(item))
                _set_attributes(draft, item)
            os.replace(draft, item["path"])
        finally:
            if os.path.lexists(draft):
                os.unlink(draft)


def _set_attributes(path: str, item: Json) -> None:
    os.chmod(path, stat.S_IMODE(item["mode"]))
    os.utime(path, ns=(item["modified"], item["modified"]))
