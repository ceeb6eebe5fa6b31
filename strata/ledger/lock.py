"""The append lock. The kernel frees it when its holder dies, so it is never stale."""

import fcntl
import os
import time

from strata.ledger import disk
from strata.ledger.errors import LedgerBusy


def acquire(store: str, timeout: float) -> int:
    """Return a descriptor that holds the lock until it is closed."""
    if not os.path.isdir(store):
        disk.make_folder(store)
    lock = os.open(f"{store}/lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    try:
        _wait(lock, timeout)
        os.pwrite(lock, b"%-10d" % os.getpid(), 0)
    except BaseException:
        os.close(lock)
        raise
    return lock


def is_held(store: str) -> bool:
    """Say whether a writer is at work, without writing anything."""
    try:
        with open(f"{store}/lock", "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def take(lock: int, deadline: float) -> bool:
    """Lock a descriptor. Return False if it is still another's at this monotonic time."""
    # A blocking flock has no deadline but a signal's, and signals are the caller's to use.
    while True:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.001)


def _wait(lock: int, timeout: float) -> None:
    if take(lock, time.monotonic() + timeout):
        return
    holder = os.pread(lock, 10, 0).strip()
    pid = holder.decode() if holder.isdigit() else "PID"
    raise LedgerBusy(
        f"The ledger has been locked for {timeout:g} s, by process {pid}. Try again. If that "
        f"process is stopped, resume it with `kill -CONT {pid}` or end it with `kill -9 {pid}`."
    )
