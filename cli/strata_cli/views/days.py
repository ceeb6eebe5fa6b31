"""Spans of whole days on the owner's calendar, which is this machine's time zone."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from strata.errors import StrataError
from strata.times import SECOND, now

_ONE_DAY = timedelta(days=1)


class Days(NamedTuple):
    since: int
    until: int  # the last microsecond of the last day

    @classmethod
    def ending(cls, last: date, count: int = 1) -> "Days":
        after = last + _ONE_DAY
        return cls(_midnight(after - count * _ONE_DAY), _midnight(after) - 1)

    @classmethod
    def ending_today(cls, count: int) -> "Days":
        return cls.ending(_date_of(now()), count)

    @classmethod
    def parse(cls, text: str) -> "Days":
        try:
            return cls.ending(date.fromisoformat(text.strip()))
        except (ValueError, OverflowError, OSError):  # the last from Windows, before 1970
            raise StrataError(
                "bad_time", f"{text[:40]!r} is not a day. Write it as 2026-03-01."
            ) from None

    def dates(self) -> list[date]:
        first, last = _date_of(self.since), _date_of(self.until)
        return [first + step * _ONE_DAY for step in range((last - first).days + 1)]

    def earlier(self) -> "Days":
        """Return as many days again, just before these."""
        dates = self.dates()
        return Days.ending(dates[0] - _ONE_DAY, len(dates))


def _date_of(moment: int) -> date:
    return date.fromtimestamp(moment // SECOND)


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp()) * SECOND
