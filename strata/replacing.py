"""Small files beside the log that are replaced whole."""

import os

from strata import system


def replace_file(path: str, data: bytes) -> None:
    """Write an owner-only file, so that a reader sees the old content or the new, never a mix."""
    folder = os.path.dirname(path)
    os.makedirs(os.path.dirname(folder), mode=0o700, exist_ok=True)  # the mode is the leaf's alone
    os.makedirs(folder, mode=0o700, exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.new"
    try:
        with open(system.open_file(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL), "wb") as file:
            file.write(data)
        system.replace(draft, path)
    finally:
        if os.path.lexists(draft):
            system.remove(draft)
