"""How much room the copies take, and what in a project they do not cover."""

import time
from typing import TypedDict

from operator_gate.snapshots import limits
from operator_gate.snapshots.copying import NO_LIMIT, SECONDS_FOR_STATE, Copier
from operator_gate.snapshots.listing import Listing
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.quota import Sweep
from operator_gate.snapshots.shares import Shares
from operator_gate.snapshots.state import LatestState
from operator_gate.snapshots.versions import WHY_NOT_COPIED, Gap, relative, status_of
from operator_gate.world import World

_LISTED = 50
_NEARLY_FULL = 0.9


class Coverage(TypedDict):
    enabled: bool
    bytes: int
    limit: int
    moved_bytes: int  # that never expire
    full: list[str]  # the shares that are full of what must be kept: "moved", "copies"
    project: str | None
    uncovered: list[Gap]  # the first of them
    uncovered_count: int


def coverage(store: str, cwd: str) -> Coverage:
    """Look, and write nothing."""
    objects, config = Objects(store), limits(store)
    sweep, shares = Sweep(objects, config), Shares(objects, config)
    used, shares.moved = sweep.used, sweep.moved
    room = sweep.make_room(shares.limit)  # if all that may expire did
    fills = {
        "moved": shares.moved / (shares.limit // 2 or 1),
        "copies": 1 - room / (shares.for_snapshots or 1),
    }
    project = World.live(cwd, store=store).project
    gaps = _gaps(objects, project) if project and config["snapshots.enabled"] else {}
    listed = list(gaps.items())[:_LISTED]
    return {
        "enabled": config["snapshots.enabled"],
        "bytes": used,
        "limit": shares.limit,
        "moved_bytes": shares.moved,
        "full": [share for share, fill in fills.items() if fill > _NEARLY_FULL],
        "project": project,
        "uncovered": [{"path": relative(p, project or ""), "reason": why} for p, why in listed],
        "uncovered_count": len(gaps),
    }


def _gaps(objects: Objects, project: str) -> dict[str, str]:
    """What the limits rule out today, and what the last state lacked and is still there."""
    until = time.monotonic() + SECONDS_FOR_STATE
    copier = Copier(objects, limits(objects.store), project, NO_LIMIT, until)
    listing, latest = Listing(project, copier), LatestState(objects, project).load()
    gaps = {folder: reason for folder, reason in listing.unseen.items() if reason}
    for path in (*listing.committed, *listing.paths):
        status = status_of(path)
        if (
            status
            and path not in listing.folders
            and (why := copier.obstacle(path, status.st_size))
        ):
            gaps[path] = WHY_NOT_COPIED[why]
    settled = (WHY_NOT_COPIED["large"], WHY_NOT_COPIED["excluded"])
    lacked = latest.gaps().items() if latest else ()
    return {path: why for path, why in lacked if why not in settled and status_of(path)} | gaps
