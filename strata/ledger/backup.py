"""One verified archive of the log, taken while others go on writing."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from strata.errors import StrataError
from strata.ledger import archive, disk
from strata.ledger.audit import Progress
from strata.ledger.errors import LedgerBusy, LedgerDamaged
from strata.ledger.files import HEAD, LOG
from strata.ledger.head import Head
from strata.ledger.keys import PrivateKey, find_key
from strata.ledger.ledger import Ledger, Writing
from strata.ledger.notebook import write_note
from strata.ledger.report import Report
from strata.ledger.segments import MAX_SEGMENT, segment_name
from strata.ledger.verify import verify_files
from strata.record import Json, Record
from strata.times import format_time, now

_ATTEMPTS = 8


class Snapshot(NamedTuple):
    head_file: bytes
    head: Head
    key: PrivateKey | None


def backup(
    ledger: Ledger,
    path: str | os.PathLike[str],
    keep: int | None = None,
    with_key: bool = True,
    progress: Progress | None = None,
) -> Json:
    """Write an archive to `path`, or into it if it is a folder, where the last `keep` are kept."""
    head = ledger.require_head()
    target = _target(ledger, os.fspath(path), head, keep)
    draft = f"{target}.{os.urandom(4).hex()}.partial"
    try:
        snapshot, report = _write_verified(ledger, draft, with_key, progress)
        disk.move(draft, target)
    finally:
        if os.path.lexists(draft):
            disk.remove(draft)
    result = {
        "path": target,
        "bytes": os.path.getsize(target),
        "frames": report.frames,
        "segments": report.segments,
        "key": report.key,
        "holds_private_key": snapshot.key is not None,
    }
    write_note(ledger.path, "backup", result)
    write_note(ledger.path, "verification", report.to_json())
    data = {"path": target, "frames": report.frames, "hash": snapshot.head.hash.hex()}
    receipt = None
    with suppress(StrataError):  # a store that takes no writes is the one most in need of a backup
        receipt = ledger.append(Record("backup", f"Backed up {report.frames:,} frames", data))[0].id
    return result | {"receipt": receipt, "removed": _prune(target, head, keep) if keep else []}


def _target(ledger: Ledger, given: str, head: Head, keep: int | None) -> str:
    path = os.path.abspath(os.path.expanduser(given))
    if (os.path.realpath(path) + "/").startswith(os.path.realpath(ledger.path) + "/"):
        raise StrataError("bad_path", f"{path} is inside the store. Back up to somewhere else.")
    if keep is not None and keep < 1:
        raise StrataError("bad_keep", f"Keeping {keep} backups would keep none. Give 1 or more.")
    if not os.path.lexists(path) and (keep or given.endswith("/")):
        disk.create_folder(path)
    if os.path.isdir(path):
        stamp = re.sub("[-:]", "", format_time(now()))
        return f"{path}/{_prefix(head)}{stamp}.zip"
    if keep:
        raise StrataError("bad_path", f"{path} is not a folder. Give one, or leave out --keep.")
    if not os.path.isdir(os.path.dirname(path)):
        raise StrataError("bad_path", f"There is no folder {os.path.dirname(path)}. Create it.")
    if os.path.lexists(path) and not _is_ours(path, head):
        raise StrataError(
            "file_exists", f"{path} exists, and is not a backup of this log. Choose another name."
        )
    return path


def _write_verified(
    ledger: Ledger, draft: str, with_key: bool, progress: Progress | None
) -> tuple[Snapshot, Report]:
    for _ in range(_ATTEMPTS):
        snapshot = _snapshot(ledger, with_key)
        archive.write_archive(draft, snapshot.head.log_id, _members(ledger, snapshot))
        is_steady = _erasures(ledger.require_head()) == _erasures(snapshot.head)
        with archive.open_archive(draft) as written:
            report = verify_files(written, progress=progress)
        if report.ok:
            return snapshot, report
        if is_steady:
            raise LedgerDamaged(f"{report.problems[0]}, so no backup was made", report.verdict)
        disk.remove(draft)  # it caught zeros without the forget frame that explains them
    raise LedgerBusy("Records were erased during every attempt at a backup. Try again later.")


def _erasures(head: Head) -> tuple[str, int, int]:
    return head.origin, head.forget_segment, head.forget_offset


def _snapshot(ledger: Ledger, with_key: bool) -> Snapshot:
    """Seal the open segment if the store allows it, and fix how far the backup will reach."""

    def take() -> Snapshot:
        raw, head = ledger.files.head_and_file()
        return Snapshot(raw, head, find_key(ledger.path, head.key) if with_key else None)

    try:
        with Writing(ledger) as writer:
            if writer.head.last:
                writer.seal(writer.key(), writer.key())
            return take()
    except StrataError as error:
        if error.code not in ("ledger_unwritable", "key_lost"):
            raise
        return take()


def _members(ledger: Ledger, snapshot: Snapshot) -> Iterator[tuple[str, bytes]]:
    head = snapshot.head
    yield f"{LOG}/{HEAD}", snapshot.head_file
    for number in range(1, head.segment + 1):
        size = head.offset if number == head.segment else MAX_SEGMENT
        yield f"{LOG}/{segment_name(number)}", ledger.files.read_segment(number, 0, size)
    if snapshot.key:
        yield archive.KEY, snapshot.key.seed
    if config := disk.read(f"{ledger.path}/{archive.CONFIG}", 0, archive.MAX_CONFIG):
        yield archive.CONFIG, config


def _prefix(head: Head) -> str:
    return f"strata-{head.log_id.hex()[:8]}-"


def _is_ours(path: str, head: Head) -> bool:
    is_file = os.path.isfile(path) and not os.path.islink(path)
    return is_file and archive.is_backup_of(path, head.log_id)


def _prune(newest: str, head: Head, keep: int) -> list[str]:
    """Remove this log's older dated backups. `newest` stays even if the clock has gone back."""
    folder, dated = os.path.dirname(newest), _prefix(head) + r"[0-9]{8}T[0-9.]+Z\.zip"
    paths = [f"{folder}/{name}" for name in disk.listing(folder) if re.fullmatch(dated, name)]
    others = [path for path in reversed(paths) if path != newest and _is_ours(path, head)]
    for path in others[keep - 1 :]:
        disk.remove(path)
    return others[keep - 1 :]
