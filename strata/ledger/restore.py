"""Putting a backup in the place of the log, which is kept."""

import os

from strata.errors import StrataError
from strata.ledger import archive, disk
from strata.ledger.audit import Progress
from strata.ledger.building import replace_log, replacing, start_building
from strata.ledger.files import HEAD, LogFiles
from strata.ledger.head import Head
from strata.ledger.keys import PrivateKey, find_key, new_key, save_key
from strata.ledger.ledger import Ledger
from strata.ledger.origins import former_head, recovery_record
from strata.ledger.rotation import hand_over
from strata.ledger.segments import MAX_SEGMENT
from strata.ledger.succession import verifier_key
from strata.ledger.verify import verify_files
from strata.ledger.writer import Writer
from strata.record import Json


def restore(ledger: Ledger, path: str | os.PathLike[str], progress: Progress | None = None) -> Json:
    """Verify the archive, then make it the log, under a new origin that voids all permits."""
    store, source = ledger.path, os.path.abspath(os.path.expanduser(path))
    with archive.open_archive(source) as backup:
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
            successor = _current_key(store, former, head) or (
                save_key(store, key) if key else new_key(store)
            )
            writer = Writer(store, files.folder)
            if successor.public != head.key:
                hand_over(writer, key, successor)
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
        "kept_aside": kept,
    }


def _unpack(backup: LogFiles, head: Head, files: LogFiles) -> None:
    for number in range(1, head.segment + 1):
        size = head.offset if number == head.segment else MAX_SEGMENT
        disk.create(files.path(number), backup.read_segment(number, 0, size))
    disk.create(f"{files.folder}/{HEAD}", backup.head_file())


def _packed_key(backup: archive.Archive, head: Head) -> PrivateKey | None:
    seed = backup.member(archive.KEY)
    key = PrivateKey(seed) if len(seed) == 32 else None
    return key if key and key.public == head.key else None


def _current_key(store: str, former: Head | None, restored: Head) -> PrivateKey | None:
    """Return the key that this same log last had, so that a restore undoes no rotation."""
    is_same_log = former and former.log_id == restored.log_id
    return find_key(store, former.key) if former and is_same_log else None
