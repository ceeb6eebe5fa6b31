"""Where a backup goes, and which files there are ours to replace or remove."""

import os
import re
from contextlib import suppress

from strata.errors import StrataError
from strata.ledger import disk
from strata.ledger.format.head import Head
from strata.ledger.verification import archive
from strata.times import format_time, now


def choose_target(store: str, given: str, head: Head, keep: int | None) -> str:
    path = os.path.abspath(os.path.expanduser(given))
    if (os.path.realpath(path) + "/").startswith(os.path.realpath(store) + "/"):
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


def new_draft(folder: str, head: Head) -> str:
    """Name the file to write, and remove those that killed backups left: they may hold the key."""
    for name in disk.listing(folder):
        match = re.fullmatch(_prefix(head) + r"([0-9]{1,9})-[0-9a-f]{8}\.partial", name)
        if match and not _is_running(int(match[1])):
            with suppress(FileNotFoundError):  # another backup was quicker
                disk.remove(f"{folder}/{name}")
    return f"{folder}/{_prefix(head)}{os.getpid()}-{os.urandom(4).hex()}.partial"


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:  # it is gone, or its id has passed to another user's process
        return False
    return True


def _prefix(head: Head) -> str:
    return f"strata-{head.log_id.hex()[:8]}-"


def _is_ours(path: str, head: Head) -> bool:
    is_file = os.path.isfile(path) and not os.path.islink(path)
    return is_file and archive.is_backup_of(path, head.log_id)


def prune(newest: str, head: Head, keep: int) -> list[str]:
    """Remove this log's older dated backups. `newest` stays even if the clock has gone back."""
    folder, dated = os.path.dirname(newest), _prefix(head) + r"[0-9]{8}T[0-9.]+Z\.zip"
    paths = [f"{folder}/{name}" for name in disk.listing(folder) if re.fullmatch(dated, name)]
    others = [path for path in reversed(paths) if path != newest and _is_ours(path, head)]
    for path in others[keep - 1 :]:
        disk.remove(path)
    return others[keep - 1 :]
