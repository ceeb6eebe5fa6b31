"""What the hooks note beside the ledger: errors, and small files that mark their progress."""

import os

from blake3 import blake3

from strata.replacing import replace_file
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten, visible
from strata.times import DAY, format_time, now

_MAX_LOG_BYTES = 128 * 1024
_MARKS_KEPT = 90 * DAY


def error_log(store: str) -> str:
    return paths.join(store, "hook-errors.log")


def log_error(store: str, host: str, event: str, cause: str) -> None:
    path = error_log(store)
    line = f"{format_time(now())} {host} {event}: {shorten(visible(mask(cause)), 600)}\n"
    try:
        os.makedirs(store, mode=0o700, exist_ok=True)
        if os.path.isfile(path) and os.path.getsize(path) > _MAX_LOG_BYTES:
            os.replace(path, f"{path}.1")
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "wb") as log:
            log.write(line.encode())
    except OSError:
        pass  # the cause also goes to stderr


def note_call(store: str, host: str) -> None:
    try:
        os.utime(mark_path(store, host, "called"))
    except FileNotFoundError:
        replace_file(mark_path(store, host, "called"), b"")


def last_call(store: str, host: str) -> int | None:
    """Return when the host last ran a hook that fails open. The gate's calls have receipts."""
    try:
        return os.stat(mark_path(store, host, "called")).st_mtime_ns // 1000
    except OSError:
        return None


def note_choice(store: str, host: str, *, guarded: bool) -> None:
    """Keep whether the owner last set the host up with the guard. Unlike a mark, it never ages."""
    replace_file(f"{store}/guards/{host}", b"on" if guarded else b"off")


def chose_guard(store: str, host: str) -> bool | None:
    try:
        with open(f"{store}/guards/{host}", "rb") as file:
            return file.read(2) == b"on"
    except OSError:
        return None


def mark_path(store: str, subject: str, kind: str) -> str:
    return paths.join(store, "hooks", f"{blake3(ascii(subject).encode()).hexdigest(8)}.{kind}")


def remove_mark(path: str) -> None:
    try:
        os.unlink(path)
    except OSError:
        pass  # it was never made, or another hook came first


def remove_old_marks(store: str) -> None:
    try:
        for mark in list(os.scandir(paths.join(store, "hooks"))):
            if mark.stat().st_mtime_ns // 1000 < now() - _MARKS_KEPT:
                remove_mark(mark.path)
    except FileNotFoundError:
        pass  # there are none, or another session is removing them
