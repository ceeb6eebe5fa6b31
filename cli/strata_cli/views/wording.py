"""Short forms that every view uses."""

import os
import re
from datetime import datetime

from strata.text import shorten, visible

PAST_TENSE = {"stop": "stopped", "flag": "flagged", "permitted": "permitted", "pass": "passed"}


def from_home(path: str | None) -> str:
    home = os.path.expanduser("~").rstrip("/")
    if path and home and f"{path}/".startswith(f"{home}/"):
        return "~" + path.removeprefix(home)
    return path or "no folder"


def relative_to(project: str, text: str) -> str:
    """Shorten the paths in a call's text that lie in its project."""
    return text.replace(f" {project}/", " ")


def one_line(text: str | None, limit: int = 200) -> str:
    """Fit text on a line, with an arrow for each of its line breaks."""
    return shorten(visible(re.sub(r"\r?\n", " ↵ ", text or "")), limit)


def minute(time: str, form: str = "%Y-%m-%d %H:%M %Z") -> str:
    """Write an RFC 3339 time as the owner's clock showed it."""
    try:
        return datetime.fromisoformat(time).astimezone().strftime(form)
    except (ValueError, OverflowError):  # a teammate's clock may say anything
        return one_line(time, 40)
