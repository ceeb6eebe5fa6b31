"""What the hooks note beside the ledger: when each host last called, and what went wrong."""

import os

from strata.files import replace_file
from strata.secrets import mask
from strata.text import shorten, visible
from strata.times import format_time, now

_MAX_LOG_BYTES = 128 * 1024


def error_log(store: str) -> str:
    return os.path.join(store, "hook-errors.log")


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
        os.utime(_stamp(store, host))
    except FileNotFoundError:
        replace_file(_stamp(store, host), b"")


def last_call(store: str, host: str) -> int | None:
    """Return when the host last ran a hook that fails open. The gate's calls have receipts."""
    try:
        return os.stat(_stamp(store, host)).st_mtime_ns // 1000
    except OSError:
        return None


def _stamp(store: str, host: str) -> str:
    return os.path.join(store, "hooks", f"{host}.called")
