"""The trash that Strata 0.1 wrote: `trash/ID/manifest.json`, with the files beside it.

An item is listed from its manifest. To undo it, it is first taken into the journal and the
objects, and from there it comes back as any other.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterator

from operator_gate.snapshots.commits import blobs_at, in_git
from operator_gate.snapshots.journal import Details, Journal, Ref, Staged, Watched
from operator_gate.snapshots.objects import CHUNK, Objects, read_file
from operator_gate.snapshots.versions import IN_GIT, Change, Version, file_chunks
from operator_gate.world.paths import within
from operator_gate.world.repository import Repository
from strata.errors import StrataError
from strata.record import Json
from strata.repository import GitError, find_root
from strata.system import paths


def released_items(store: str) -> list[Watched]:
    """Return them oldest first. One whose manifest is damaged is left for the owner."""
    folder = f"{store}/trash"
    names = os.listdir(folder) if os.path.isdir(folder) else []
    items = (_item(f"{folder}/{name}") for name in names if name != "lock" and "." not in name)
    return sorted(filter(None, items), key=lambda item: item.time)


def _item(folder: str) -> Watched | None:
    try:
        manifest = json.loads(read_file(f"{folder}/manifest.json"))
        refs = [Ref(**ref) for ref in manifest["contents"].get("refs", ())]
        return Watched(
            os.path.basename(folder),
            manifest["time"],
            find_root(paths.realpath(manifest["cwd"])) or manifest["cwd"],
            kind="moved" if manifest["moved"] else "call",
            receipts=read_file(f"{folder}/receipts").decode("ascii", "replace").split(),
            details=json.loads(json.dumps(Details(dropped=refs).stored(""))),
            lost=[*manifest["paths"], *(ref.commit for ref in refs)],
            size=manifest["size"],
            keep="always" if manifest["moved"] else "",
            undone=os.path.exists(f"{folder}/undone"),
        )
    except (OSError, ValueError, TypeError, LookupError):
        return None


def is_released(record: Watched, store: str) -> bool:
    return os.path.isdir(f"{store}/trash/{record.id}")


def erase_released(store: str, name: str = "") -> None:
    """Remove one item, or all, even where parts are read-only."""
    top = f"{store}/trash/{name}"
    if not os.path.isdir(top):
        return
    for folder, names, _ in os.walk(top):
        for inner in (paths.join(folder, name) for name in names):
            if not os.path.islink(inner):
                os.chmod(inner, 0o700)
    shutil.rmtree(top)


def take_in(item: Watched, journal: Journal) -> Watched:
    """Move an item into the journal. Its folder goes only once all of it is safe there."""
    objects = journal.objects
    folder = f"{objects.store}/trash/{item.id}"
    manifest = json.loads(read_file(f"{folder}/manifest.json"))
    contents = manifest["contents"]
    if manifest["moved"]:
        places = ((f"{folder}/{number}", path) for number, path in enumerate(manifest["paths"]))
        changes = [change for place, path in places for change in _moved(place, path, objects)]
    else:
        changes = list(_copied(folder, contents, objects))
    staged = [
        Staged(each["root"], each["path"], in_git(each["mode"], each["blob"]), None)
        for each in contents.get("staged", ())
    ]
    details = item.read_details(objects)._replace(changes=changes, staged=staged)
    objects.sync(details.object_names())
    record = item.with_details(details, objects)._replace(unreported=not manifest["moved"])
    journal.add(record, durably=True)
    erase_released(objects.store, item.id)
    return record


def _moved(place: str, path: str, objects: Objects) -> Iterator[Change]:
    if not os.path.lexists(place):
        return  # it has been brought back already
    status = os.lstat(place)
    if stat.S_ISDIR(status.st_mode):
        yield Change(path, Version(status.st_mode), None)
        for name in os.listdir(place):
            yield from _moved(f"{place}/{name}", f"{path}/{name}", objects)
    elif (is_link := stat.S_ISLNK(status.st_mode)) or stat.S_ISREG(status.st_mode):
        name = objects.write([os.fsencode(os.readlink(place))] if is_link else file_chunks(place))
        yield Change(path, Version(status.st_mode, name, status.st_size, status.st_mtime_ns), None)


def _copied(folder: str, contents: Json, objects: Objects) -> Iterator[Change]:
    """That release never saw how a call ended, only which commits a discard would check out."""
    checked_out: dict[str, set[str]] = {}
    for root, commits in contents["bases"].items():
        inside = (item["path"] for item in contents["items"] if within(item["path"], root))
        try:
            checked_out |= blobs_at(Repository(root), commits, inside)
        except GitError:
            continue  # the repository is gone, so git has put nothing there
    for item in contents["items"]:
        path, version = item["path"], Version(item["mode"])
        if not version.is_folder:
            link = [os.fsencode(item["target"])] if "target" in item else None
            name = objects.write(link or _stretch(f"{folder}/content", item))
            version = Version(item["mode"], name, item.get("size", 0), item["modified"])
        if item["unique"] or not os.path.lexists(path):
            also = tuple(IN_GIT + blob for blob in checked_out.get(path, ()))
            yield Change(path, version, None, uncertain=True, also=also)


def _stretch(file: str, item: Json) -> Iterator[bytes]:
    with open(file, "rb") as content:
        content.seek(item["offset"])
        for start in range(0, item["size"], CHUNK):
            wanted = min(CHUNK, item["size"] - start)
            chunk = content.read(wanted)
            if len(chunk) < wanted:
                why = f"The trash's copy of {item['path']} is cut short. Look for a backup."
                raise StrataError("damaged_trash", why)
            yield chunk
