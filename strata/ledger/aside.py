"""`<store>/aside/`: torn tails, and the logs that a repair or a restore replaced."""

import os
import time

from strata.ledger import disk
from strata.ledger.format.frames import COMMITMENT_AT, HEADER_SIZE, Frame
from strata.ledger.format.segments import MAX_SEGMENT
from strata.ledger.log_files import BUILDING, LogFiles


def fresh_path(store: str, suffix: str) -> str:
    disk.create_folder(f"{store}/aside")
    stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
    return f"{store}/aside/{stamp}-{os.urandom(4).hex()}.{suffix}"


def kept_logs(store: str) -> list[str]:
    return [path for path in _paths(store) if os.path.isdir(path)]


def keep_tail(store: str, path: str, offset: int) -> None:
    """Copy what `path` holds from `offset` on, however much that is."""
    target, done = fresh_path(store, "tail"), 0
    while chunk := disk.read(path, offset + done, 1 << 20):
        disk.write_all(target, done, chunk)
        done += len(chunk)
    disk.sync(target)
    disk.sync_folder(os.path.dirname(target))


def scrub(store: str, files: LogFiles, erased: list[tuple[Frame, bytes]]) -> None:
    """Leave no copy of these frames' bodies outside `files`. Each comes with its salt."""
    folder, paths = f"{store}/aside", _paths(store)
    # A tail was never acknowledged, and may hold a first attempt to save the same text.
    for tail in (path for path in paths if path.endswith(".tail")):
        disk.remove(tail)
    if os.path.isdir(folder):
        disk.sync_folder(folder)
    # An interrupted restore or repair leaves a copy too.
    for log in [*kept_logs(store), f"{store}/{BUILDING}"]:
        if log != files.folder:
            for name in disk.listing(log):
                _zero_copies(f"{log}/{name}", erased)


def _paths(store: str) -> list[str]:
    return [f"{store}/aside/{name}" for name in disk.listing(f"{store}/aside")]


def _zero_copies(path: str, erased: list[tuple[Frame, bytes]]) -> None:
    data = disk.read(path, 0, MAX_SEGMENT)
    found = [(at, frame) for frame, salt in erased if (at := _find_body(data, frame, salt))]
    for at, frame in found:
        disk.write_all(path, at, bytes(len(data[at : at + frame.length])))
    if found:
        disk.sync(path)


def _find_body(data: bytes, frame: Frame, salt: bytes) -> int | None:
    at = data.find(frame.commitment)
    if at >= 0:
        return at - COMMITMENT_AT + HEADER_SIZE
    # The copy's header may be the very damage for which it was set aside.
    at = data.find(salt) if any(salt) else -1
    return at if at >= 0 else None
