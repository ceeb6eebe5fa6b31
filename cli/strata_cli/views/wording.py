"""Short forms that every view uses."""

import os

from strata.text import shorten, visible

PAST_TENSE = {"stop": "stopped", "flag": "flagged", "permitted": "permitted", "pass": "passed"}


def from_home(path: str | None) -> str:
    home = os.path.expanduser("~").rstrip("/")
    if path and home and f"{path}/".startswith(f"{home}/"):
        return "~" + path.removeprefix(home)
    return path or "no folder"


def one_line(text: str | None, limit: int = 200) -> str:
    return shorten(visible(text or ""), limit)


def minute(time: str) -> str:
    """Cut an RFC 3339 time down to what a person reads."""
    return f"{time[:10]} {time[11:16]} UTC"
