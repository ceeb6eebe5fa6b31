"""Putting a backup in the place of the log, which is kept."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypedDict

from strata.errors import StrataError
from strata.kinds import CODES, NAMES, PERMANENT
from strata.ledger import aside, disk
from strata.ledger.building import replace_log, replacing, start_building
from strata.ledger.erasure import Targets, forget_record, in_batches
from strata.ledger.errors import LedgerUnsupported
from strata.ledger.format.head import Head
from strata.ledger.format.segments import MAX_SEGMENT, PREAMBLE_SIZE
from strata.ledger.keys import PrivateKey, find_key, new_key, save_key
from strata.ledger.ledger import Ledger
from strata.ledger.log_files import HEAD, LogFiles
from strata.ledger.reader import Reader
from strata.ledger.verification import archive
from strata.ledger.verification.audit import Progress
from strata.ledger.verification.origins import former_head, recovery_record
from strata.ledger.verification.succession import verifier_key
from strata.ledger.verification.verify import stand_in_head, verify_files
from strata.ledger.writer import Writer
from strata.maintenance.age_files import clear_copy, decrypt
from strata.maintenance.rotation import hand_over
from strata.maintenance.salvage import Salvage
from strata.record import Position
from strata.system import paths


class Restored(TypedDict):
    receipt: str
    frames: int
    origin: str
    key: str
    takeover: bool  # the backup's private key was not at hand, so a new one signs
    config_restored: bool
    erased_again: int
    encryption_lost: bool  # memory was encrypted here, and is not in the backup
    kept_aside: str | None


def restore(
    ledger: Ledger,
    path: str | os.PathLike[str],
    progress: Progress | None = None,
    *,
    identity: str | None = None,
    passphrase: str | None = None,
) -> Restored:
    """Verify the archive, then make it the log, under a new origin that voids all permits."""
    store, source = ledger.path, paths.abspath(paths.expanduser(path))
    with _opened(source, identity, passphrase) as backup:
        report = verify_files(backup, progress=progress)
        if not report.ok:
            raise StrataError(
                "bad_archive",
                f"{source} does not verify ({report.verdict}): {report.problems[0]}. "
                "Nothing was changed. Use another backup.",
            )
        head, config = backup.head(), backup.member(archive.CONFIG)
        key = _packed_key(backup, head) or find_key(store, head.key)
        with replacing(store, ledger.timeout):
            former = former_head(ledger.files)
            files = start_building(store)
            _unpack(backup, head, files)
            successor = _newer_key(ledger, files, head) or (
                save_key(store, key) if key else new_key(store)
            )
            writer = Writer(store, files.folder)
            if successor.public != head.key:
                hand_over(writer, key, successor)
            erased = _erase_again(writer, _forgotten(ledger))
            [frame] = writer.append(recovery_record("restore", former, head.frames))
            is_config_new = bool(config) and not os.path.lexists(f"{store}/{archive.CONFIG}")
            if is_config_new:
                disk.create(f"{store}/{archive.CONFIG}", config)
            kept = replace_log(store)
    return {
        "receipt": frame.id,
        "frames": head.frames,
        "origin": writer.head.origin,
        "key": str(verifier_key(writer.head)),
        "takeover": key is None,
        "config_restored": is_config_new,
        "erased_again": erased,
        "encryption_lost": bool(former and former.needs >= CODES["encryption"] > head.needs),
        "kept_aside": kept,
    }


@contextmanager
def _opened(source: str, identity: str | None, passphrase: str | None) -> Iterator[archive.Archive]:
    if archive.is_encrypted(source):
        with clear_copy() as clear:
            decrypt(source, clear, identity and paths.expanduser(identity), passphrase)
            yield archive.read_archive(clear, source)
    else:
        with archive.open_archive(source) as backup:
            yield backup


def _unpack(backup: LogFiles, head: Head, files: LogFiles) -> None:
    for number in range(1, head.segment + 1):
        size = head.offset if number == head.segment else MAX_SEGMENT
        disk.create(files.path(number), backup.read_segment(number, 0, size))
    disk.create(f"{files.folder}/{HEAD}", backup.head_file())


def _packed_key(backup: archive.Archive, head: Head) -> PrivateKey | None:
    seed = backup.member(archive.KEY)
    key = PrivateKey(seed) if len(seed) == 32 else None
    return key if key and key.public == head.key else None


def _newer_key(ledger: Ledger, restored: LogFiles, head: Head) -> PrivateKey | None:
    """Return the key that this log has gone on to since the backup, so no rotation is undone."""
    try:
        former = former_head(ledger.files) or stand_in_head(ledger.files)
    except OSError:
        return None
    if not former or former.log_id != head.log_id:
        return None
    retired = {restored.preamble(number).key for number in restored.segments()} - {head.key}
    return None if former.key in retired else find_key(ledger.path, former.key)


def _forgotten(ledger: Ledger) -> set[str]:
    """Return the ids that this store has erased on purpose, as far as its logs can be read."""
    ids: set[str] = set()
    for files in [ledger.files, *map(LogFiles, aside.kept_logs(ledger.path))]:
        with suppress(LedgerUnsupported, OSError):  # no state of theirs may stop a restore
            ids |= Salvage(files).forgotten
    return ids


def _erase_again(writer: Writer, ids: set[str]) -> int:
    """Erase those of `ids` that the backup brought back, and return how many there were."""
    if not ids:
        return 0
    reader, targets = Reader(writer.files), Targets()
    for scan in reader.scans(writer.head, Position(1, PREAMBLE_SIZE)):
        for frame in scan.frames:
            is_named = frame.id in ids and NAMES.get(frame.kind) not in PERMANENT
            if is_named and not reader.is_erased(writer.head, frame):
                targets[frame.id] = scan.number, frame.offset
    for batch in in_batches(targets):
        previous = writer.head.forget_segment, writer.head.forget_offset
        writer.append(forget_record(batch, previous, {"by": "restore"}))
    return len(targets)
