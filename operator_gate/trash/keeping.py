"""Copy what a call is about to destroy."""

import os
import shutil
import stat
from collections.abc import Sequence
from typing import BinaryIO

from operator_gate.deadline import within
from operator_gate.effects import Step
from operator_gate.trash.bundles import Bundle, Trash, in_units, publish
from operator_gate.trash.git_state import staged_in
from operator_gate.trash.survey import Survey
from operator_gate.world import World
from operator_gate.world.paths import parent_of, upward
from strata.errors import StrataError
from strata.ledger import disk
from strata.record import Json
from strata.text import counted
from strata.times import now

SECONDS_TO_LOOK = 3
SECONDS_TO_COPY = 10
_SYNCED_AT_ONCE = 8 << 20  # bytes: the deadline cannot interrupt a sync, so none may be long


def outlook(steps: Sequence[Step], world: World, seconds: float = SECONDS_TO_LOOK) -> Json | None:
    """Say whether undo would be possible if the call ran. None: no local work is at stake.

    Here and in `keep`, `world` is the one that the steps were judged in.
    """
    try:
        survey = within(seconds, lambda: Survey(steps, world, Trash(world.store)))
    except (StrataError, OSError) as error:
        return no_undo(_why(error))
    if survey.is_empty():
        return None
    if not all(map(_is_readable, survey.unique)):
        return no_undo("Some files are unreadable.")
    parts = []
    if survey.unique:
        parts.append(f"{counted(len(survey.unique), 'file')} ({in_units(survey.size)})")
    if survey.refs:
        parts.append(counted(len(survey.refs), "commit id"))
    taken = " and ".join(parts) or "a note of what is staged"
    summary = f"Undo will be possible for local work: the trash first takes {taken}."
    return {"possible": True, "summary": summary}


def no_undo(why: str) -> Json:
    return {"possible": False, "summary": f"Undo will NOT be possible. {why}"}


def keep(steps: Sequence[Step], world: World, seconds: float = SECONDS_TO_COPY) -> Bundle | None:
    """Copy into the trash what the steps would lose. On failure the trash stays as it was."""
    try:
        return within(seconds, lambda: _keep(steps, world, Trash(world.store)))
    except (StrataError, OSError) as error:
        raise StrataError("not_kept", f"The copy for undo failed. {_why(error)}") from error


def _why(error: StrataError | OSError) -> str:
    if isinstance(error, OSError):
        where = f" ({error.filename})" if error.filename else ""
        return f"{error.strerror}{where}. Check the permissions and the free space."
    if error.code == "deadline":
        return "There is too much to copy in time. `strata trash` can move it instead."
    return error.message


def _keep(steps: Sequence[Step], world: World, trash: Trash) -> Bundle | None:
    survey = Survey(steps, world, trash)
    if survey.is_empty():
        return None
    staged = [
        entry
        for repository, paths in survey.reset.items()
        for entry in staged_in(repository, paths)
    ]
    with trash.locked():
        trash.require_room(survey.size)
        with trash.drafting() as draft:
            items = _pack(survey, draft)
            contents = {
                "items": items,
                "refs": survey.refs,
                "bases": survey.bases,
                "staged": staged,
            }
            paths = list(dict.fromkeys([*survey.unique, *(entry["path"] for entry in staged)]))
            bundle = publish(Bundle(draft, now(), False, world.cwd, survey.size, paths, contents))
        trash.evict(sparing=bundle)
    return bundle


def _pack(survey: Survey, draft: str) -> list[Json]:
    """Write all the files into one, which takes few syncs however many they are."""
    paths = [*survey.unique, *survey.spare]
    folders = {folder for inner in set(map(parent_of, paths)) for folder in upward(inner)}
    descriptor = os.open(f"{draft}/content", os.O_WRONLY | os.O_CREAT | os.O_DSYNC, 0o600)
    with open(descriptor, "wb", buffering=_SYNCED_AT_ONCE) as content:
        items = [
            _item(path, content) | {"unique": path in survey.unique}
            for path in sorted(folders.union(paths))
            if path in survey.unique or _is_readable(path)
        ]
    disk.sync(f"{draft}/content")
    return items


def _is_readable(path: str) -> bool:
    return os.path.islink(path) or os.access(path, os.R_OK)


def _item(path: str, content: BinaryIO) -> Json:
    status = os.lstat(path)
    item: Json = {"path": path, "mode": status.st_mode, "modified": status.st_mtime_ns}
    if stat.S_ISLNK(status.st_mode):
        item["target"] = os.readlink(path)
    elif stat.S_ISREG(status.st_mode):
        item["offset"] = content.tell()
        with open(path, "rb") as file:
            shutil.copyfileobj(file, content)
        item["size"] = content.tell() - item["offset"]
    return item
