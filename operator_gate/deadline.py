"""Bound the time that judging takes: most hosts run the call when a hook times out."""

import signal
from collections.abc import Callable
from typing import TypeVar

from strata.errors import StrataError

T = TypeVar("T")
_SOONEST = 0.001  # a timer of zero never rings


class _Alarm(BaseException):
    """Not an Exception, so that no handler on the way out takes it for its own."""


def _ring(*_: object) -> None:
    raise _Alarm


def within(seconds: float, work: Callable[[], T]) -> T:
    """Do the work, or raise at the deadline. Off the main thread, only the work limits apply."""
    try:
        earlier_handler = signal.signal(signal.SIGALRM, _ring)
    except ValueError:
        return work()
    earlier_timer = signal.getitimer(signal.ITIMER_REAL)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, max(seconds, _SOONEST))
            return work()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    except _Alarm:
        raise StrataError(
            "deadline",
            f"the call was not judged within {seconds:g} s. Split it into smaller calls, "
            "or ask the owner to raise gate.deadline_seconds.",
        ) from None
    finally:
        signal.signal(signal.SIGALRM, earlier_handler)
        signal.setitimer(signal.ITIMER_REAL, *earlier_timer)
