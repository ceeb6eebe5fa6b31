"""Turn a GitHub thread into records. All of its text is a stranger's."""

import re
from collections.abc import Iterator
from typing import Any

from strata.causes import handles
from strata.causes.github import IssueAddress, Thread
from strata.causes.signature import Signature
from strata.errors import StrataError
from strata.record import Json, Link, Record
from strata.secrets import mask
from strata.text import shorten
from strata.times import parse_time

KINDS = ("issue", "comment", "pull_request")
LABEL = "[untrusted text from GitHub]"
MAX_TEXT = 65_536  # GitHub's own limit
_MAX_STATED = 50
_WORD = re.compile(r"[\w.@+/\\-]+")
_FILE = re.compile(r"\.[A-Za-z]\w{0,7}$|/\w+file$")
_SHA = re.compile(r"(?<![\w#-])[0-9a-f]{7,40}(?![\w-])")


def thread_records(address: IssueAddress, thread: Thread, scope: str, window: Json) -> list[Record]:
    """Return a record for each part. `key` tells it from the others, whatever edits it has had."""
    about = handles.issue(address.url)
    parts = [("issue", address.url, thread.issue, window | _closing_facts(thread.timeline))]
    parts += [("comment", f"comment {one.get('id')}", one, {}) for one in thread.comments]
    parts += [
        ("pull_request", _text(pull.get("html_url")), pull, _merge_facts(pull))
        for pull in _pull_requests(thread.timeline)
    ]
    by_key = {key: (kind, item, more) for kind, key, item, more in parts}
    return [
        _record(kind, item, {"key": key, "issue": address.url, "scope": scope, **more}, about)
        for key, (kind, item, more) in by_key.items()
    ]


def _record(kind: str, item: Json, facts: Json, about: str) -> Record:
    title, body = _text(item.get("title")), _text(item.get("body"))
    data = {
        **facts,
        "untrusted": True,
        "url": _text(item.get("html_url")),
        # GitHub itself shows a deleted account as "ghost".
        "author": _text(_object(item.get("user")).get("login")) or "ghost",
        "opened": _moment(_text(item.get("created_at"))),
        "state": _text(item.get("state")),
        "title": title,
        "text": body,
        **statements(f"{title}\n{body}"),
    }
    opening = shorten(" ".join((title or body[:400]).split()), 120)
    links = () if kind == "issue" else (Link("about", about),)
    return Record(kind, f"{LABEL} {opening}", data, (about,), links)


def statements(text: str) -> Json:
    """Return the paths (a stack's first, innermost leading) and commit ids that `text` spells."""
    frames = [path for path, _ in Signature(text.replace("-packages", "")).frames]
    words = (word.rstrip(".") for word in _WORD.findall(text) if len(word) < 300)
    paths = [*frames, *(word for word in words if _FILE.search(word))]
    spelled = (path.replace("\\", "/").removeprefix("./") for path in paths)
    return {
        "paths": list(dict.fromkeys(spelled))[:_MAX_STATED],
        "commits": list(dict.fromkeys(_SHA.findall(text)))[:_MAX_STATED],
    }


def _pull_requests(timeline: list[Json]) -> Iterator[Json]:
    for event in timeline:
        source = _object(_object(event.get("source")).get("issue"))
        if event.get("event") == "cross-referenced" and "pull_request" in source:
            yield source


def _closing_facts(timeline: list[Json]) -> Json:
    """Name the commit that GitHub says closed the issue, unless it was reopened since."""
    changes = [event for event in timeline if event.get("event") in ("closed", "reopened")]
    last = changes[-1] if changes else {}
    sha = _text(last.get("commit_id")) if last.get("event") == "closed" else ""
    return {"closed_by": sha} if _SHA.fullmatch(sha) else {}


def _merge_facts(pull: Json) -> Json:
    return {"merged": _text(_object(pull["pull_request"]).get("merged_at")) or None}


def _moment(text: str) -> int | None:
    try:
        return parse_time(text)
    except StrataError:
        return None


def _object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _text(value: Any) -> str:
    return mask(value)[:MAX_TEXT] if isinstance(value, str) else ""
