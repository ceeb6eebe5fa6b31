"""Whether undo will be possible, in words for the owner. It is promised only for a whole copy."""

import os
from collections.abc import Callable
from typing import TypedDict, TypeVar

from operator_gate.deadline import within
from operator_gate.snapshots.copying import NO_LIMIT, Copier
from operator_gate.snapshots.doomed import Doomed
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.quota import room_for
from operator_gate.snapshots.shares import Shares, in_units, too_large
from operator_gate.snapshots.versions import WHY_NOT_COPIED, database_of, relative
from operator_gate.snapshots.watching import Watch
from strata import system
from strata.errors import StrataError
from strata.record import Json
from strata.text import counted

T = TypeVar("T")
_UNBOUNDED = "It deletes names that cannot be known beforehand, outside the project."


class Outlook(TypedDict):
    possible: bool
    summary: str


def attempt(seconds: float, work: Callable[[], T]) -> tuple[T | None, str]:
    """Return what the work returns, or else None and why it failed."""
    try:
        return within(seconds, work), ""
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        return None, f"{error.strerror}{where}. Check the permissions and the free space."
    except StrataError as error:
        late = "There is too much to copy in time. `strata trash` can move it instead."
        return None, late if error.code == "deadline" else error.message


def outlook(
    find: Callable[[], Doomed], store: str, config: Json, seconds: float
) -> tuple[Outlook | None, str]:
    """Say whether undo would be possible if the call ran. None: no local work is at risk.

    Beside that, return other advice for the agent if `strata trash` would refuse the work.
    """

    def look() -> tuple[Outlook | None, str]:
        doomed, objects = find(), Objects(store)
        obstacle, size = _obstacle(doomed, objects, config), sum(doomed.unique.values())
        room = min(room_for(objects, config, size), Shares(objects, config).room_for_moved)
        advice = f"Leave it, and tell the owner: {too_large(size, room)}" * (size > max(room, 0))
        return no_undo(obstacle) if obstacle else possible(doomed), advice

    looked, failure = attempt(seconds, look)
    return looked or (no_undo(failure), "")


def possible(doomed: Doomed) -> Outlook | None:
    if doomed.is_empty():
        return None
    parts = []
    if needed := doomed.needed:
        parts.append(f"{counted(len(needed), 'file')} ({in_units(sum(needed.values()))})")
    if doomed.refs:
        parts.append(counted(len(doomed.refs), "dropped commit"))
    taken = " and ".join(parts) or "what is staged"
    summary = f"Undo will be possible for local work: Strata first copies {taken}."
    return {"possible": True, "summary": summary}


def no_undo(why: str) -> Outlook:
    return {"possible": False, "summary": f"Undo will NOT be possible. {why}"}


def _obstacle(doomed: Doomed, objects: Objects, config: Json) -> str:
    copier, needed = Copier(objects, config, doomed.root, NO_LIMIT, NO_LIMIT), doomed.needed
    for path, size in needed.items():
        if os.path.isdir(path):
            continue
        is_readable = os.path.islink(path) or os.access(path, os.R_OK)
        if why := copier.obstacle(path, size) or (None if is_readable else "unreadable"):
            return _no_copy({path: WHY_NOT_COPIED[why]}, doomed.root)
    size = sum(needed.values())
    room = room_for(objects, config, size)
    return too_large(size, room) if size > room else _doubt(doomed)


def what_is_missing(watch: Watch, doomed: Doomed, config: Json) -> str:
    """Return what the copy that has just been made lacks; "" if it is complete."""
    if WHY_NOT_COPIED["full"] in watch.missing.values():
        return too_large(sum(doomed.needed.values()), Shares(watch.objects, config).room)
    return _no_copy(watch.missing, doomed.root) if watch.missing else _doubt(doomed)


def _no_copy(missing: dict[str, str], root: str) -> str:
    path, why = next(iter(missing.items()))
    more = f" and {len(missing) - 1:,} more" if len(missing) > 1 else ""
    return f"{relative(path, root)}{more} cannot be copied: {why}."


def _doubt(doomed: Doomed) -> str:
    """A database that is open may hold what is in none of its files yet."""
    if doomed.unbounded:
        return _UNBOUNDED
    databases = [path for path in doomed.unique if database_of(path)]
    busy = system.open_among(databases) if databases else ()
    return _no_copy(dict.fromkeys(busy, "a program has it open"), doomed.root) if busy else ""
