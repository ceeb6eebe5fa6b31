"""`<store>/aside/`: torn tails, and the logs that a repair or a restore replaced."""

import os
import time

from strata.ledger import disk
from strata.ledger.frames import COMMITMENT_AT, HEADER_SIZE, Frame
from strata.ledger.segments import MAX_SEGMENT


def fresh_path(store: str, suffix: str) -> str:
    disk.create_folder(f"{store}/aside")
    stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
    return f"{store}/aside/{stamp}-{os.urandom(4).hex()}.{suffix}"


def keep_tail(store: str, path: str, offset: int) -> None:
    """Copy what `path` holds from `offset` on, however much that is."""
    target, done = fresh_path(store, "tail"), 0
    while chunk := disk.read(path, offset + done, 1 << 20):
        disk.write_all(target, done, chunk)
        done += len(chunk)
    disk.sync(target)
    disk.sync_folder(os.path.dirname(target))


def scrub(store: str, erased: list[Frame]) -> None:
    """Leave no copy of the erased bodies here."""
    folder = f"{store}/aside"
    names = disk.listing(folder)
    for name in names:
        path = f"{folder}/{name}"
        if name.endswith(".tail"):
            # Never acknowledged, and it may hold a first attempt to save the same text.
            disk.remove(path)
        elif os.path.isdir(path):
            for segment in disk.listing(path):
                _zero_copies(f"{path}/{segment}", erased)
    if names:
        disk.sync_folder(folder)


def _zero_copies(path: str, erased: list[Frame]) -> None:
    data = disk.read(path, 0, MAX_SEGMENT)
    found = [(at, frame) for frame in erased if (at := data.find(frame.commitment)) >= 0]
    for at, frame in found:
        body_at = at - COMMITMENT_AT + HEADER_SIZE
        disk.write_all(path, body_at, bytes(len(data[body_at : body_at + frame.length])))
    if found:
        disk.sync(path)
