"""`strata trash`: a delete that has made a complete copy first, and the list of all such copies."""

import os
import stat
from collections.abc import Iterator, Sequence
from typing import TypedDict

from operator_gate.effects import Command, Step
from operator_gate.effects.files import Delete
from operator_gate.rules import guards, loss
from operator_gate.snapshots import limits
from operator_gate.snapshots.choosing import Calls
from operator_gate.snapshots.commits import blobs_at, copy_staged
from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.copying import Copier
from operator_gate.snapshots.journal import Details, Keep, Staged, Watched, new_id
from operator_gate.snapshots.ownership import Ownership
from operator_gate.snapshots.quota import delete, make_room, room_for
from operator_gate.snapshots.released import erase_released
from operator_gate.snapshots.restoring import write_changes
from operator_gate.snapshots.shares import Shares, too_large
from operator_gate.snapshots.undoing import append_receipt
from operator_gate.snapshots.versions import IN_GIT, Change, status_of
from operator_gate.world import World
from operator_gate.world.paths import child, parent_of, upward
from operator_gate.world.unique import is_regenerable, unique_files
from strata import system, times
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.repository import GitError
from strata.secrets import mask
from strata.system import paths as system_paths
from strata.text import counted
from strata.times import format_time


class Moved(TypedDict):
    receipt: str
    paths: list[str]


class Item(TypedDict):
    receipt: str
    time: str
    kind: str  # "moved" or "copy"
    undone: bool
    expires: bool
    bytes: int
    paths: list[str]
    commits: list[str]


class Trash(TypedDict):
    items: list[Item]
    bytes: int  # of the items, before compression
    used: int  # on the disk, snapshots included
    limit: int


def move_to_trash(ledger: Ledger, paths: Sequence[str], cwd: str) -> Moved:
    """Move all of `paths`, or none of them."""
    world = World.live(cwd, store=ledger.path)
    if not paths:
        raise StrataError("bad_argument", "Name at least one path to move to the trash.")
    named = dict.fromkeys(_movable(path, world) for path in paths)
    tops = [path for path in named if not any(top in named for top in upward(parent_of(path)))]
    files = [path for top in tops for path in _tree(top)]
    size = sum(status.st_size for status in map(status_of, files) if status)
    calls, config = Calls(ledger.path, cwd), limits(ledger.path)
    objects, session = calls.objects, calls.caller.record.session if calls.caller else ""
    record = Watched(new_id(), times.now(), world.project or world.cwd, session, "moved")
    record = record._replace(
        lost=tops, size=size, keep=_how_long(tops, world, Ownership(objects, session))
    )
    make_room(objects, config)
    room = room_for(objects, config, size)
    if record.keep == "always":
        room = min(room, Shares(objects, config).room_for_moved)
    if size > room:
        instead = "" if record.keep else " All of it can be made again, so it can just be deleted."
        raise StrataError("trash_full", f"{too_large(size, room)} Nothing was moved.{instead}")
    if size > Shares(objects, config).room:
        make_room(objects, config, size)
    with objects:
        details = _copy(files, Copier.without_limits(objects), world)
        record = record.with_details(details, objects)
        calls.journal.add(record, durably=True)
    try:
        with objects:
            receipt = _remove(details.changes, files, record, calls, ledger)
    except (StrataError, OSError):
        if all(os.path.lexists(change.path) for change in details.changes):
            delete(ledger.path, lambda each: each.id == record.id)
        raise
    make_room(objects, config)
    return {"receipt": receipt, "paths": tops}


def _movable(name: str, world: World) -> str:
    path = world.resolve(system_paths.join(world.cwd, name.rstrip("/") or name), follow=False)
    if not name or not os.path.lexists(path):
        raise StrataError("not_found", f"There is no {name!r}. Check the name; nothing was moved.")
    step = Step(Delete(path, recursive=True, kept=True), Command())
    for rules in (loss, guards):
        for finding in rules.CHECKS[Delete](step.effect, step, world):
            if finding.stops:
                why = f"{finding.rule}: this {finding.reason}. Nothing was moved. {finding.advice}"
                raise StrataError("guarded", why)
    return path


def _tree(top: str) -> Iterator[str]:
    pending = [top]
    while pending:
        yield (path := pending.pop())
        status = status_of(path)
        if status and stat.S_ISDIR(status.st_mode) and not system.is_link(status):
            try:
                pending += (child(path, name) for name in os.listdir(path))
            except OSError as error:
                raise StrataError(
                    "not_kept", f"{path} cannot be read. Nothing was moved."
                ) from error


def _how_long(tops: list[str], world: World, ownership: Ownership) -> Keep:
    """Only what can be made again, or was the session's own, may expire."""
    try:
        others = [top for top in tops if not is_regenerable(top, world)]
        unique = [lost for top in others for lost in unique_files(top, world)]
        is_own = unique and all(map(ownership.owns, unique))
    except GitError:
        return "always"
    return "" if not others else "day" if is_own else "always"


def _copy(files: list[str], copier: Copier, world: World) -> Details:
    versions = copier.versions(files)
    for path, version in versions.items():
        if version and version.why_not_copied:
            why = f"{path} could not be copied: {version.why_not_copied}. Nothing was moved."
            raise StrataError("not_kept", why)
    # A discard usually follows. It takes the staged versions, and puts HEAD's in their place.
    staged: list[Staged] = []
    committed: dict[str, set[str]] = {}
    try:
        if repository := world.repository(parent_of(files[0])):
            tracked = [path for path in versions if path in repository.changes]
            committed = blobs_at(repository, ["HEAD", "ORIG_HEAD", "", ":2", ":3"], tracked)
            staged = copy_staged(repository, versions, copier)
    except GitError:
        pass  # the files themselves are kept all the same
    changes = [
        Change(path, version, None, also=tuple(IN_GIT + blob for blob in committed.get(path, ())))
        for path, version in versions.items()
        if version
    ]
    details = Details(changes, staged)
    copier.objects.sync(details.object_names())
    return details


def _remove(
    changes: Sequence[Change], files: list[str], record: Watched, calls: Calls, ledger: Ledger
) -> str:
    """Delete what has been copied, and leave the receipt. On a failure, put it all back."""
    contents = Contents(calls.objects)
    copied = {change.path for change in changes}
    # A pipe or a socket holds nothing, so it just goes.
    empty = [
        Change(p, contents.look(p, 0), None)
        for p in files
        if p not in copied and not os.path.isfile(p)
    ]
    try:
        for path, why in write_changes([*changes, *empty], contents).items():
            raise StrataError("not_kept", f"{path} stays, since {why.reason}. Nothing was moved.")
        for top in filter(os.path.lexists, record.lost):
            raise StrataError("not_kept", f"{top} has just got a new file. Nothing was moved.")
        summary = f"moved {counted(len(record.lost), 'path')} to the trash"
        listed = [change for change in changes if change.is_listed]
        data = {"trash": record.id, "cwd": mask(calls.cwd)}
        entry = append_receipt(ledger, record, summary, record.lost, listed, data)
    except BaseException:
        gone = (Change(c.path, None, c.before) for c in changes if not os.path.lexists(c.path))
        write_changes(gone, contents)
        raise
    calls.journal.add(record._replace(receipts=[entry.id], seq=entry.seq))
    return entry.id


def list_trash(ledger: Ledger) -> Trash:
    calls = Calls(ledger.path, "/")
    held = (
        r for r in calls.records if r.lost and not (r.expired or (r.kind == "moved" and r.undone))
    )
    items = [_item(record) for record in sorted(held, key=lambda record: record.seq)[::-1]]
    shares = Shares(calls.objects, limits(ledger.path))
    size = sum(item["bytes"] for item in items)
    return {"items": items, "bytes": size, "used": shares.used or size, "limit": shares.limit}


def _item(record: Watched) -> Item:
    return {
        "receipt": record.receipt,
        "time": format_time(record.time),
        "kind": "moved" if record.kind == "moved" else "copy",
        "undone": record.undone,
        "expires": record.keep != "always",
        "bytes": record.size,
        "paths": [name for name in record.lost if system_paths.isabs(name)],
        "commits": [name for name in record.lost if not system_paths.isabs(name)],
    }


def delete_from_trash(ledger: Ledger, receipts: Sequence[str] | None = None) -> Moved:
    """Delete some items for good, or with None all copies and snapshots. This is the owner's.

    The receipt comes last: on a full disk, this is how the ledger gets room for one.
    """
    calls, ids = Calls(ledger.path, "/"), set()
    for receipt in receipts or ():
        if (record := calls.named(receipt)) is None:
            why = f"The trash holds nothing for {receipt[:16]}. See `strata trash --list`."
            raise StrataError("not_found", f"{why} Nothing was deleted.")
        ids.add(record.id)
    deleted = delete(ledger.path, lambda record: receipts is None or record.id in ids)
    if receipts is None:
        erase_released(ledger.path)
    paths = [path for record in deleted for path in _item(record)["paths"]]
    items = counted(len(deleted), "item")
    summary = "emptied the trash" if receipts is None else f"deleted {items} from the trash"
    data = {"emptied": receipts is None, "deleted": [r.receipt for r in deleted if r.id in ids]}
    try:
        entry = append_receipt(ledger, Watched("", 0, ""), summary, paths, (), data)
    except StrataError as error:
        done = "The trash was emptied" if receipts is None else f"{items} went from the trash"
        why = f"{done}, but that has no receipt. {error.message}"
        raise StrataError(error.code, why, paths=paths) from error
    return {"receipt": entry.id, "paths": paths}
