"""Check what callers pass in. Agents send any type, so nothing is taken on trust."""

import re
import time
from collections.abc import Collection
from datetime import date, timedelta
from typing import Any

from strata.errors import StrataError
from strata.memory.handles import MAX_HANDLE, key_of, name_of
from strata.secrets import find_secret_in_note, mask
from strata.times import SECOND, parse_time

MAX_TEXT = 20_000
MAX_ITEMS = 100  # handles or links of one sort, on one memory
MAX_PAGE = 1000
MAX_PATH = 5000
_NAMED_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}


def wrong(name: str, wanted: str, value: object) -> StrataError:
    got = ascii(mask(value[:1000])[:40]) if isinstance(value, str) else type(value).__name__
    return StrataError("bad_argument", f"`{name}` must be {wanted}, not {got}.")


def string(name: str, value: object, limit: int = MAX_HANDLE) -> str:
    """Return the text with its ends trimmed and its lines ending in LF."""
    if not isinstance(value, str):
        raise wrong(name, "text", value)
    if not value.strip():
        raise StrataError("empty", f"`{name}` is empty. Give some text.")
    if len(value) > limit:
        raise StrataError(
            "too_large",
            f"`{name}` has {len(value):,} characters and may have {limit:,}. Shorten or split it.",
        )
    try:
        value.encode()
    except UnicodeError:
        raise StrataError(
            "bad_text", f"`{name}` holds a lone surrogate or a stray byte. Send valid Unicode."
        ) from None
    return value.replace("\r\n", "\n").replace("\r", "\n").strip()


def to_keep(name: str, value: object, limit: int = MAX_HANDLE) -> str:
    """Like string, for text that goes into the ledger."""
    text = string(name, value, limit)
    if secret := find_secret_in_note(text):
        raise StrataError(
            "secret",
            f"`{name}` seems to hold a secret ({secret}), so nothing was saved. "
            "Say where the secret is kept instead.",
        )
    return text


def strings(name: str, values: object, limit: int = MAX_ITEMS) -> list[str]:
    """Return a list without repeats. A lone string is a list of one."""
    if values is None:
        return []
    items = [values] if isinstance(values, str) else values
    if not isinstance(items, list | tuple | set | frozenset):
        raise wrong(name, "a list of strings", values)
    if len(items) > limit:
        raise StrataError("too_large", f"`{name}` may have {limit:,} items. Give fewer.")
    found = [string(name, item) for item in items]
    for item in found:
        if item.startswith(('["', "['", "[]")) and item.endswith("]"):
            raise wrong(name, 'a list, such as ["a", "b"]', item)
    return list(dict.fromkeys(found))


def handles(name: str, values: object) -> list[str]:
    spellings: dict[str, str] = {}
    for handle in strings(name, values):
        key = key_of(to_keep(name, handle))
        if not name_of(key) or any(char < " " for char in handle):
            raise wrong(name, "a name on one line, such as db-pool or person:Maya", handle)
        spellings.setdefault(key, handle)
    return list(spellings.values())


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong(name, "true or false", value)
    return value


def page_size(value: object) -> int:
    if type(value) is not int or value < 1:
        raise wrong("limit", "a whole number above zero", value)
    return min(value, MAX_PAGE)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    choice = value.strip().lower().replace("-", "_") if isinstance(value, str) else None
    if choice is None or choice not in choices:
        raise wrong(name, "one of " + ", ".join(choices), value)
    return choice


def moment(name: str, value: Any, *, future: bool = False) -> int | None:
    if value is None:
        return None
    if day := _named_day(value):
        return _at_local(day, 0, 0, 0)
    spelled = value.isoformat() if isinstance(value, date) else to_keep(name, value)
    return parse_time(spelled, future=future)


def first_moment(name: str, value: Any) -> int | None:
    """Like moment, but a date alone starts in this machine's time zone."""
    start, day = moment(name, value), _day(value)
    return _at_local(day, 0, 0, 0) if day else start


def last_moment(name: str, value: Any, *, future: bool = False) -> int | None:
    """Like moment, but a date alone lasts to the end of that day, in this machine's time zone."""
    start, day = moment(name, value, future=future), _day(value)
    return _at_local(day, 23, 59, 59) if day else start


def _day(value: object) -> date | None:
    spelled = str(value).strip()
    is_date = re.fullmatch(r"\d{4}-\d\d-\d\d", spelled)
    return date.fromisoformat(spelled) if is_date else _named_day(value)


def _named_day(value: object) -> date | None:
    days = _NAMED_DAYS.get(value.strip().lower()) if isinstance(value, str) else None
    return None if days is None else date.today() + timedelta(days)


def _at_local(day: date, hour: int, minute: int, second: int) -> int:
    return int(time.mktime((day.year, day.month, day.day, hour, minute, second, 0, 0, -1))) * SECOND
