"""Bound the time that judging takes: most hosts run the call when a hook times out."""

import signal
import sys
from collections.abc import Callable
from typing import TypeVar

from strata.errors import StrataError

T = TypeVar("T")
_SOONEST = 0.001  # a timer of zero never rings


class _Alarm(BaseException):
    """Not an Exception, so that no handler on the way out takes it for its own."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Do the work, or raise at the deadline."""
    try:
        return _by_signal(seconds, work)
    except _Alarm:
        raise StrataError(
            "deadline",
            f"the call was not judged within {seconds:g} s. Split it into smaller calls, "
            "or ask the owner to raise gate.deadline_seconds.",
        ) from None


def _ring(*_: object) -> None:
    raise _Alarm


def _by_signal(seconds: float, work: Callable[[], T]) -> T:
    """A signal costs no import and no thread, but only a Unix process's main thread gets one."""
    if sys.platform == "win32":
        return _in_thread(seconds, work)
    try:
        earlier_handler = signal.signal(signal.SIGALRM, _ring)
    except ValueError:
        return _in_thread(seconds, work)
    earlier_timer = signal.getitimer(signal.ITIMER_REAL)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, max(seconds, _SOONEST))
            return work()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    finally:
        signal.signal(signal.SIGALRM, earlier_handler)
        signal.setitimer(signal.ITIMER_REAL, *earlier_timer)


def _in_thread(seconds: float, work: Callable[[], T]) -> T:
    """Wait for a thread to do the work. One that is late is made to give up at its next step."""
    import threading

    results: list[T] = []
    errors: list[BaseException] = []

    def attempt() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    worker = threading.Thread(target=attempt, daemon=True)
    worker.start()
    worker.join(seconds)
    if errors:
        raise errors[0]
    if results:
        return results[0]
    import ctypes

    thread = ctypes.c_ulong(worker.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Alarm))
    raise _Alarm
