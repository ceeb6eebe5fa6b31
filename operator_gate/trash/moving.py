"""Move files into the trash, and out of it."""

import errno
import os
import shutil
import stat
from collections.abc import Sequence

from operator_gate.effects import Command, Step
from operator_gate.effects.files import Delete
from operator_gate.records.redaction import safe
from operator_gate.rules import guards, loss
from operator_gate.trash.bundles import Bundle, Trash, erase, publish
from operator_gate.world import World
from operator_gate.world.paths import parent_of, upward
from strata.errors import StrataError
from strata.ledger import Ledger, disk
from strata.record import Json, Link, Record
from strata.text import counted
from strata.times import now

_PATHS_IN_RECEIPT = 50


def move_to_trash(ledger: Ledger, paths: Sequence[str], cwd: str) -> Json:
    """Move all of `paths`, or none of them."""
    world = World.live(cwd, store=ledger.path)
    if not paths:
        raise StrataError("bad_argument", "Name at least one path to move to the trash.")
    named = dict.fromkeys(_movable(path, world) for path in paths)
    tops = [path for path in named if not any(top in named for top in upward(parent_of(path)))]
    trash = Trash(ledger.path)
    with trash.locked():
        bundle = set_aside(trash, tops, cwd)
        try:
            summary = f"moved {counted(len(tops), 'path')} to the trash"
            receipt = record(ledger, "trash", summary, tops, {"trash": bundle.id, "cwd": safe(cwd)})
        except BaseException:
            _put_back(bundle)
            raise
        bundle.label(receipt)
        trash.evict()
    return {"receipt": receipt, "paths": tops}


def _movable(name: str, world: World) -> str:
    path = world.resolve(os.path.join(world.cwd, name.rstrip("/") or name), follow=False)
    if not name or not os.path.lexists(path):
        raise StrataError("not_found", f"There is no {name!r}. Check the name; nothing was moved.")
    step = Step(Delete(path, recursive=True, kept=True), Command())
    for rules in (loss, guards):
        for finding in rules.CHECKS[Delete](step.effect, step, world):
            if finding.stops:
                why = f"{finding.rule}: this {finding.reason}. Nothing was moved. {finding.advice}"
                raise StrataError("guarded", why)
    return path


def set_aside(trash: Trash, paths: list[str], cwd: str, sparing: Bundle | None = None) -> Bundle:
    """Call this under the lock. The manifest comes first, so a crash leaves nothing unlisted."""
    size = sum(map(_size, paths))
    trash.require_room(size, sparing)
    with trash.drafting() as draft:
        bundle = publish(Bundle(draft, now(), True, cwd, size, paths, {}))
    try:
        for path, place in places_in(bundle):
            move(path, place)
    except BaseException:
        _put_back(bundle)
        raise
    return bundle


def places_in(bundle: Bundle) -> list[tuple[str, str]]:
    """Return each moved path, and where the bundle has it."""
    return [(path, f"{bundle.folder}/{number}") for number, path in enumerate(bundle.paths)]


def _put_back(bundle: Bundle) -> None:
    for path, place in places_in(bundle):
        if os.path.lexists(place) and not os.path.lexists(path):
            move(place, path)
    if not any(os.path.lexists(place) for _, place in places_in(bundle)):
        erase(bundle.folder)


def _size(path: str) -> int:
    walk = () if os.path.islink(path) else os.walk(path)
    inner = (os.path.join(folder, name) for folder, _, names in walk for name in names)
    return sum(os.lstat(file).st_size for file in (path, *inner))


def move(source: str, target: str) -> None:
    """Rename; between disks, remove the source only once a whole copy is safe."""
    try:
        _rename(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        _copy_whole(source, target)
        erase(source)
    disk.sync_folder(os.path.dirname(target))


def _rename(source: str, target: str) -> None:
    """A folder can change parents only while it is writable, since its `..` changes too."""
    mode = os.lstat(source).st_mode
    if not stat.S_ISDIR(mode) or mode & stat.S_IWUSR:
        os.rename(source, target)
        return
    os.chmod(source, mode | stat.S_IWUSR)
    try:
        os.rename(source, target)
    finally:
        os.chmod(source if os.path.lexists(source) else target, mode)


def _copy_whole(source: str, target: str) -> None:
    draft = draft_beside(target)
    try:
        if os.path.isdir(source) and not os.path.islink(source):
            shutil.copytree(source, draft, symlinks=True)
        else:
            shutil.copy2(source, draft, follow_symlinks=False)
        os.rename(draft, target)
        os.sync()
    finally:
        if os.path.lexists(draft):
            erase(draft)


def draft_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".strata-{os.urandom(6).hex()}.tmp")


def record(
    ledger: Ledger, kind: str, summary: str, paths: list[str], data: Json, *links: Link
) -> str:
    listed = {"paths": [safe(path) for path in paths[:_PATHS_IN_RECEIPT]], "count": len(paths)}
    return ledger.append(Record(kind, summary, data | listed, (), links))[0].id
