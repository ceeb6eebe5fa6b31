"""Every call by which the ledger changes a file: the seam that the fault sweep breaks.

Nothing is durable until `sync` (a file's bytes) or `sync_folder` (the names in a folder).
"""

import os
import stat

from strata import system


def write(path: str, offset: int, data: bytes) -> int:
    """Make one write call, creating the file owner-only; it may write only part of `data`."""
    file = system.open_file(path, os.O_WRONLY | os.O_CREAT)
    try:
        return system.write_at(file, data, offset)
    finally:
        os.close(file)


def sync(path: str) -> None:
    system.sync_file(path)


def sync_folder(path: str) -> None:
    system.sync_folder(path)


def truncate(path: str, size: int) -> None:
    file = system.open_file(path, os.O_WRONLY, follow_links=True)
    try:
        os.ftruncate(file, size)
    finally:
        os.close(file)


def rename(source: str, target: str) -> None:
    system.replace(source, target)


def remove(path: str) -> None:
    """Remove a file, or an empty folder."""
    (os.rmdir if os.path.isdir(path) else system.remove)(path)


def make_folder(path: str) -> None:
    os.makedirs(path, 0o700, exist_ok=True)


# The rest is built from the calls above.


def write_all(path: str, offset: int, data: bytes) -> None:
    done = write(path, offset, data)
    while done < len(data):
        done += write(path, offset + done, data[done:])


def write_durably(path: str, offset: int, data: bytes) -> None:
    write_all(path, offset, data)
    sync(path)


def create(path: str, data: bytes) -> None:
    """Make `path` hold `data`, durably. A crash leaves the old file or the new, never a part."""
    draft = path + ".new"
    if os.path.lexists(draft):
        remove(draft)
    write_durably(draft, 0, data)
    move(draft, path)


def move(source: str, target: str) -> None:
    rename(source, target)
    sync_folder(os.path.dirname(target))


def create_folder(path: str) -> None:
    make_folder(path)
    sync_folder(os.path.dirname(path))


def listing(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except FileNotFoundError:
        return []


def read(path: str, offset: int, size: int) -> bytes:
    """Return up to `size` bytes; none if the file is missing or is not a regular one."""
    try:
        file = system.open_file(path, os.O_RDONLY, follow_links=True)
    except (FileNotFoundError, IsADirectoryError):
        return b""
    try:
        status = os.fstat(file)
        size = min(size, status.st_size - offset)
        is_regular = stat.S_ISREG(status.st_mode)
        return system.read_at(file, size, offset) if is_regular and size > 0 else b""
    finally:
        os.close(file)
