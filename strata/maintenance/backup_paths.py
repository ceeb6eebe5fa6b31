"""Where a backup goes, and which files there are ours to replace or remove."""

import os
import re
from contextlib import suppress

from strata import system
from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.format.head import Head
from strata.ledger.ledger import Ledger
from strata.ledger.verification import archive
from strata.times import format_time, now


def choose_target(ledger: Ledger, given: str, keep: int | None, *, is_encrypted: bool) -> str:
    store, head = ledger.path, ledger.require_head()
    path = system.paths.abspath(system.paths.expanduser(given))
    if (system.paths.realpath(path) + "/").startswith(system.paths.realpath(store) + "/"):
        raise StrataError("bad_path", f"{path} is inside the store. Back up to somewhere else.")
    if keep is not None and keep < 1:
        raise StrataError("bad_keep", f"Keeping {keep} backups would keep none. Give 1 or more.")
    if not os.path.lexists(path) and (keep or given.endswith("/")):
        disk.create_folder(path)
    if os.path.isdir(path):
        stamp = re.sub("[-:]", "", format_time(now()))
        return f"{path}/{_prefix(head)}{stamp}.zip" + (".age" if is_encrypted else "")
    if keep:
        raise StrataError("bad_path", f"{path} is not a folder. Give one, or leave out --keep.")
    if not os.path.isdir(os.path.dirname(path)):
        raise StrataError("bad_path", f"There is no folder {os.path.dirname(path)}. Create it.")
    is_new = not os.path.lexists(path)
    if not (is_new or _is_ours(path, head) or (is_encrypted and _was_written_here(path, ledger))):
        raise StrataError(
            "file_exists", f"{path} exists, and is not a backup of this log. Choose another name."
        )
    return path


def new_draft(folder: str, head: Head) -> str:
    """Name the file to write, and remove those that killed backups left: they may hold the key."""
    for name in disk.listing(folder):
        match = re.fullmatch(_prefix(head) + r"([0-9]{1,9})-[0-9a-f]{8}\.partial", name)
        if match and not system.is_running(int(match[1])):
            with suppress(FileNotFoundError):  # another backup was quicker
                disk.remove(f"{folder}/{name}")
    return f"{folder}/{_prefix(head)}{os.getpid()}-{os.urandom(4).hex()}.partial"


def _prefix(head: Head) -> str:
    return f"strata-{head.log_id.hex()[:8]}-"


def _is_ours(path: str, head: Head) -> bool:
    is_file = os.path.isfile(path) and not os.path.islink(path)
    return is_file and archive.is_backup_of(path, head.log_id)


def _was_written_here(path: str, ledger: Ledger) -> bool:
    """An encrypted file does not say whose it is, but the log says what was written where."""
    if os.path.islink(path) or not archive.is_encrypted(path):
        return False
    written = (entry.record.data for entry in ledger.entries(["backup"]))
    size = os.path.getsize(path)
    return any((data.get("path"), data.get("bytes")) == (path, size) for data in written)


def prune(newest: str, head: Head, keep: int) -> list[str]:
    """Remove this log's older dated backups. `newest` stays even if the clock has gone back."""
    folder, dated = os.path.dirname(newest), _prefix(head) + r"[0-9]{8}T[0-9.]+Z\.zip(\.age)?"
    paths = [f"{folder}/{name}" for name in disk.listing(folder) if re.fullmatch(dated, name)]
    ours = (path for path in reversed(paths) if _is_ours(path, head) or archive.is_encrypted(path))
    others = [path for path in ours if path != newest]
    for path in others[keep - 1 :]:
        disk.remove(path)
    return others[keep - 1 :]
