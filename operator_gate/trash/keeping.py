"""Copy what a call is about to destroy."""

import os
import shutil
import stat
from collections.abc import Sequence
from typing import BinaryIO

from operator_gate.deadline import within
from operator_gate.effects import Step
from operator_gate.trash.bundles import Bundle, Trash, in_units, publish
from operator_gate.trash.survey import Survey
from operator_gate.world import World
from operator_gate.world.paths import parent_of, upward
from strata.errors import StrataError
from strata.ledger import disk
from strata.record import Json
from strata.text import counted
from strata.times import now

_SECONDS_TO_LOOK = 3
_SECONDS_TO_COPY = 10


def outlook(steps: Sequence[Step], cwd: str, store: str, asked: World | None = None) -> Json | None:
    """Say whether undo would be possible if the call ran. None: no local work is at stake."""
    world = asked or World.live(cwd, store=store)
    try:
        survey = within(_SECONDS_TO_LOOK, lambda: Survey(steps, world, Trash(store).room()))
    except (StrataError, OSError) as error:
        return {"possible": False, "summary": f"Undo will NOT be possible. {_why(error)}"}
    if not survey.unique and not survey.refs:
        return None
    if not all(os.access(path, os.R_OK) or os.path.islink(path) for path in survey.unique):
        return {
            "possible": False,
            "summary": "Undo will NOT be possible. Some files are unreadable.",
        }
    parts = [f"{counted(len(survey.unique), 'file')} ({in_units(survey.size)})"] * bool(
        survey.unique
    )
    parts += [counted(len(survey.refs), "commit id")] * bool(survey.refs)
    summary = f"Undo will be possible for local work: the trash first takes {' and '.join(parts)}."
    return {"possible": True, "summary": summary}


def keep(steps: Sequence[Step], cwd: str, store: str, asked: World | None = None) -> Bundle | None:
    """Copy into the trash what the steps would lose. On failure the trash gains nothing.

    `asked` is the World that they were judged in, whose answers from git are then reused.
    """
    world = asked or World.live(cwd, store=store)
    try:
        return within(_SECONDS_TO_COPY, lambda: _keep(steps, world, Trash(store)))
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
    survey = Survey(steps, world, trash.room())
    if not survey.unique and not survey.refs:
        return None
    with trash.locked():
        trash.make_room(survey.size)
        with trash.drafting() as draft:
            contents = {"items": _pack(survey, draft), "refs": survey.refs, "bases": survey.bases}
            return publish(
                Bundle(draft, now(), False, world.cwd, survey.size, [*survey.unique], contents)
            )


def _pack(survey: Survey, draft: str) -> list[Json]:
    """Write all the files into one, which takes one sync however many they are."""
    paths = [*survey.unique, *survey.spare]
    folders = {folder for inner in {*map(parent_of, paths)} for folder in upward(inner)}
    with open(os.open(f"{draft}/content", os.O_WRONLY | os.O_CREAT, 0o600), "wb") as content:
        items = [
            _item(path, content) | {"unique": path in survey.unique}
            for path in sorted(folders.union(paths))
            if path in survey.unique or os.path.islink(path) or os.access(path, os.R_OK)
        ]
    disk.sync(f"{draft}/content")
    return items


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
