"""Short forms that every view uses."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime

from strata import system
from strata.text import shorten, visible

PAST_TENSE = {"stop": "stopped", "flag": "flagged", "permitted": "permitted", "pass": "passed"}


def from_home(path: str | None) -> str:
    home = system.paths.expanduser("~").rstrip("/")
    if path and home and f"{path}/".startswith(f"{home}/"):
        return "~" + path.removeprefix(home)
    return path or "no folder"


def both_ends(path: str, limit: int) -> str:
    """Shorten a path in its middle, since it is by their ends that paths differ."""
    head, text = limit // 4, visible(path)
    return text if len(text) <= limit else f"{text[:head]}…{text[head + 1 - limit :]}"


def distinct_ends(paths: Sequence[str]) -> dict[str, str]:
    """Name each path by as few of its last parts as tell it from the others."""
    ends = {path: _endings(from_home(path)) for path in paths}
    holders = Counter(end for found in ends.values() for end in found)
    return {
        path: next((end for end in found if holders[end] == 1), found[-1])
        for path, found in ends.items()
    }


def _endings(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[-count:]) for count in range(1, len(parts) + 1)]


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
    except (ValueError, OverflowError, OSError):  # a teammate's clock may say anything
        return one_line(time, 40)


def day(time: str) -> str:
    """Name the day of an RFC 3339 time on the owner's calendar."""
    local = datetime.fromisoformat(time).astimezone().date()
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get((local - date.today()).days, str(local))
