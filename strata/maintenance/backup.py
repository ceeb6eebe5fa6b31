"""One verified archive of the log, taken while others go on writing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import IO, NamedTuple, TypedDict

from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.errors import LedgerBusy, LedgerDamaged
from strata.ledger.format.head import Head
from strata.ledger.format.segments import MAX_SEGMENT, segment_name
from strata.ledger.keys import PrivateKey, find_key
from strata.ledger.last_seen import write_note
from strata.ledger.ledger import Ledger, Writing
from strata.ledger.log_files import HEAD, LOG
from strata.ledger.verification import archive
from strata.ledger.verification.audit import Progress
from strata.ledger.verification.report import Report
from strata.ledger.verification.verify import verify_files
from strata.maintenance.age_files import Encryption, clear_copy
from strata.maintenance.backup_paths import choose_target, new_draft, prune
from strata.maintenance.rollback import find_rollback, mark_head
from strata.record import Record
from strata.text import counted

_ATTEMPTS = 8


class Snapshot(NamedTuple):
    head_file: bytes
    head: Head
    key: PrivateKey | None


class BackedUp(TypedDict):
    path: str
    bytes: int
    frames: int
    segments: int
    key: str | None
    holds_private_key: bool
    encrypted: bool
    receipt: str | None  # none if the store takes no writes
    removed: list[str]


def backup(
    ledger: Ledger,
    path: str | os.PathLike[str],
    keep: int | None = None,
    with_key: bool = True,
    progress: Progress | None = None,
    *,
    recipients: Sequence[str] = (),
    passphrase: str | None = None,
) -> BackedUp:
    """Write an archive to `path`, or into it if it is a folder, where the last `keep` are kept."""
    is_encrypted = bool(recipients) or passphrase is not None
    encryption = Encryption(recipients, passphrase) if is_encrypted else None
    head = ledger.require_head()
    target = choose_target(ledger, os.fspath(path), keep, is_encrypted=is_encrypted)
    rollback = find_rollback(ledger)
    if rollback and (keep or os.path.lexists(target)):
        raise rollback  # the backup that would go may be the only copy of what is missing
    draft = new_draft(os.path.dirname(target), head)
    try:
        snapshot, report = _write_verified(ledger, draft, with_key, progress, encryption)
        disk.move(draft, target)
    finally:
        if os.path.lexists(draft):
            disk.remove(draft)
    result: BackedUp = {
        "path": target,
        "bytes": os.path.getsize(target),
        "frames": report.frames,
        "segments": report.segments,
        "key": report.key,
        "holds_private_key": snapshot.key is not None,
        "encrypted": is_encrypted,
        "receipt": None,
        "removed": [],
    }
    if not rollback:
        mark_head(ledger.path, snapshot.head)
    write_note(ledger.path, "backup", dict(result))
    write_note(ledger.path, "verification", report.to_json())
    data = {"path": target, "frames": report.frames, "hash": snapshot.head.hash.hex()}
    data["bytes"] = result["bytes"]
    summary = f"Backed up {counted(report.frames, 'frame')}"
    with suppress(StrataError):  # a store that takes no writes is the one most in need of a backup
        result["receipt"] = ledger.append(Record("backup", summary, data))[0].id
    if keep:
        result["removed"] = prune(target, head, keep)
    return result


def _write_verified(
    ledger: Ledger,
    draft: str,
    with_key: bool,
    progress: Progress | None,
    encryption: Encryption | None,
) -> tuple[Snapshot, Report]:
    for _ in range(_ATTEMPTS):
        snapshot = _snapshot(ledger, with_key)
        log_id, members = snapshot.head.log_id, _members(ledger, snapshot)
        with clear_copy() as clear:
            if encryption:
                archive.pack(clear, log_id, members)
            else:
                archive.write_archive(draft, log_id, members)
            is_steady = _erasures(ledger.require_head()) == _erasures(snapshot.head)
            report = _verified(clear if encryption else None, draft, progress)
            if report.ok and encryption:
                encryption.write(clear, draft)
        if report.ok:
            return snapshot, report
        if is_steady:
            raise LedgerDamaged(f"{report.problems[0]}, so no backup was made", report.verdict)
        # It caught zeros without the forget frame that explains them.
        if os.path.lexists(draft):
            disk.remove(draft)
    raise LedgerBusy("Records were erased during every attempt at a backup. Try again later.")


def _verified(clear: IO[bytes] | None, draft: str, progress: Progress | None) -> Report:
    if clear:
        return verify_files(archive.read_archive(clear, draft), progress=progress)
    with archive.open_archive(draft) as written:
        return verify_files(written, progress=progress)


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
