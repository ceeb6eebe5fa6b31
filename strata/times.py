"""Times are microseconds since 1970 inside Strata, and RFC 3339 in UTC outside it."""

import time

from strata.errors import StrataError

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_UNITS = {"second": SECOND, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_UNITS |= {name[0]: length for name, length in _UNITS.items()} | {"month": 30 * DAY}
_END_OF_YEAR_9999 = 253_402_300_800 * SECOND


def now() -> int:
    return time.time_ns() // 1000


def format_time(moment: int) -> str:
    seconds, micros = divmod(moment, SECOND)
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds)) + f".{micros:06d}Z"


def parse_time(text: str, *, future: bool = False) -> int:
    """Invert format_time. Also read a date, or a span such as `7d`: ago, or ahead if `future`."""
    from datetime import UTC, datetime, timedelta

    spelled = text.strip()
    try:
        if (span := _span(spelled.lower(), future=future)) is not None:
            moment = now() + span * (1 if future else -1)
        else:
            parsed = datetime.fromisoformat(spelled.upper())
            since_1970 = parsed.replace(tzinfo=parsed.tzinfo or UTC) - datetime.fromtimestamp(
                0, UTC
            )
            moment = since_1970 // timedelta(microseconds=1)
    except ValueError:
        moment = -1
    if not 0 <= moment < _END_OF_YEAR_9999:
        raise StrataError(
            "bad_time",
            f"{text[:40]!r} is not a time. Write 2026-03-01, 2026-03-01T09:30:00Z, "
            "or a span such as 90m, 12h, 7d or 2w.",
        )
    return moment


def _span(text: str, *, future: bool) -> int | None:
    """Read `7d` or `2 weeks`, and of the past also `3 days ago` or `last week`."""
    if not future:
        text = text.removesuffix(" ago")
        if text.startswith("last "):
            text = text.removeprefix("last ")
            text = f"1 {text}" if text.isalpha() else text
    name = text.lstrip("0123456789")
    count, name = text.removesuffix(name), name.strip()
    unit = _UNITS.get(name.removesuffix("s") if len(name) > 2 else name)
    return int(count) * unit if count and unit else None
