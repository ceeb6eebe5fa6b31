"""Short forms that every view uses."""

import os
from datetime import datetime

from strata.text import shorten, visible

PAST_TENSE = {"stop": "stopped", "flag": "flagged", "permitted": "permitted", "pass": "passed"}


def from_home(path: str | None) -> str:
    home = os.path.expanduser("~").rstrip("/")
    if path and home and f"{path}/".startswith(f"{home}/"):
        return "~" + path.removeprefix(home)
    return path or "no folder"


def one_line(text: str | None, limit: int = 200) -> str:
    return shorten(visible(text or ""), limit)


def minute(time: str, form: str = "%Y-%m-%d %H:%M %Z") -> str:
    """Write an RFC 3339 time as the owner's clock showed it."""
    try:
        return datetime.fromisoformat(time).astimezone().strftime(form)
    except (ValueError, OverflowError):  # a teammate's clock may say anything
        return one_line(time, 40)
