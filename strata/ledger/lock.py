"""The append lock. The kernel frees it when its holder dies, so it is never stale."""

import os
import time

from strata import system
from strata.ledger import disk
from strata.ledger.errors import LedgerBusy

_WAY_OUT = (
    "end it with `taskkill /F /PID {pid}`"
    if system.IS_WINDOWS
    else "resume it with `kill -CONT {pid}` or end it with `kill -9 {pid}`"
)


def acquire(store: str, timeout: float) -> int:
    """Return a descriptor that holds the lock until it is closed."""
    if not os.path.isdir(store):
        disk.make_folder(store)
        system.restrict_to_owner(store)
    lock = system.open_file(f"{store}/lock", os.O_RDWR | os.O_CREAT)
    try:
        _wait(lock, timeout)
        system.write_at(lock, b"%-10d" % os.getpid(), 0)
    except BaseException:
        os.close(lock)
        raise
    return lock


def is_held(store: str) -> bool:
    """Say whether a writer is at work, without writing anything."""
    try:
        with open(f"{store}/lock", "rb") as lock:
            return not system.try_lock(lock.fileno(), shared=True)
    except OSError:
        return False


def take(lock: int, deadline: float) -> bool:
    """Lock a descriptor. Return False if it is still another's at this monotonic time."""
    # A blocking lock has no deadline but a signal's, and signals are the caller's to use.
    while not system.try_lock(lock):
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.001)
    return True


def _wait(lock: int, timeout: float) -> None:
    if take(lock, time.monotonic() + timeout):
        return
    holder = system.read_at(lock, 10, 0).strip()
    pid = holder.decode() if holder.isdigit() else "PID"
    raise LedgerBusy(
        f"The ledger has been locked for {timeout:g} s, by process {pid}. Try again. If that "
        f"process is stopped, {_WAY_OUT.format(pid=pid)}."
    )
