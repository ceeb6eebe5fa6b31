"""Record an issue's thread and a checkout's commits, then walk from the issue."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypedDict

from strata.causes import commits, handles, issues
from strata.causes.github import IssueAddress, Thread, fetch_thread, parse_address
from strata.causes.results import Walk
from strata.causes.walk import causal_walk
from strata.errors import StrataError
from strata.index import Index
from strata.memory.scopes import identify
from strata.record import Record
from strata.repository import find_root
from strata.system import paths

MAX_COMMITS = 50_000
MAX_ISSUE_WINDOW = 5_000


@dataclass
class _Window:
    root: str
    shas: list[str]  # newest first
    has_start: bool
    has_end: bool
    missing: list[str] = field(default_factory=list)


class Gathered(TypedDict):
    recorded: int
    counts: dict[str, int]  # by kind of record
    walk: Walk | None  # from the issue, if one was given
    missingReceipts: list[str]


def gather(
    index: Index,
    url: str | None = None,
    *,
    repo: str | os.PathLike[str] | None = None,
    worked_in: str | None = None,
    broke_in: str | None = None,
    report: Callable[[int, int], None] | None = None,
) -> Gathered:
    """Record what is new of the issue at `url`, of the commits in `repo`, or of both.

    `report(done, total)` follows the commits. Whatever can be refused is read before any write.
    """
    address = _address(url) if url is not None else None
    if repo is None and (address is None or worked_in or broke_in):
        raise StrataError(
            "needs_repo",
            "Commits are read from a checkout. Give one as `repo` (--repo DIR), "
            "or give an issue's URL alone.",
        )
    limit = MAX_ISSUE_WINDOW if address else MAX_COMMITS
    window = None if repo is None else _window(os.fspath(repo), worked_in, broke_in, limit)
    thread = fetch_thread(address) if address else None

    counts = dict.fromkeys((*issues.KINDS, "commit"), 0)
    missing = list(window.missing) if window else []
    if window:
        counts["commit"] = commits.record_commits(index, window.root, window.shas[::-1], report)
    walk = None
    if address and thread:
        for record in _record_thread(index, address, thread, window):
            counts[record.kind] += 1
        walk = causal_walk(index, address.url, cwd=window.root if window else None)
        missing += _thread_gaps(thread) + _bound_gaps(window) + walk["missing"]
    return {
        "recorded": sum(counts.values()),
        "counts": counts,
        "walk": walk,
        "missingReceipts": missing,
    }


def _address(url: str) -> IssueAddress:
    address = parse_address(url)
    if address is None:
        raise StrataError(
            "bad_url",
            "That is not the URL of an issue. Write https://github.com/OWNER/REPO/issues/NUMBER.",
        )
    return address


def _window(repo: str, worked_in: str | None, broke_in: str | None, limit: int) -> _Window:
    folder = paths.expanduser(repo)
    root = find_root(paths.realpath(folder)) if os.path.isdir(folder) else None
    if root is None:
        raise StrataError(
            "not_a_repository", f"{repo[:200]!r} is not in a git checkout. Give the folder of one."
        )
    end = commits.resolve(root, broke_in or "HEAD")
    span = f"{commits.resolve(root, worked_in)}..{end}" if worked_in else end
    shas = commits.list_commits(root, span, limit + 1)
    window = _Window(root, shas[:limit], has_start=bool(worked_in), has_end=bool(broke_in))
    if not shas:
        window.missing.append(
            "No commit lies between --worked-in and --broke-in. Check that they are not swapped."
        )
    if len(shas) > limit:
        window.missing.append(
            f"Only the newest {limit:,} commits were read. "
            f"For older ones, run again with --broke-in {shas[limit][:12]}."
        )
    if edge := commits.shallow_edge(root).intersection(shas):
        window.shas = [sha for sha in window.shas if sha not in edge]
        window.missing.append(
            f"This clone is shallow, so {min(edge)[:12]} and the commits before it are missing. "
            "Run `git fetch --unshallow`, then gather again."
        )
    return window


def _record_thread(
    index: Index, address: IssueAddress, thread: Thread, window: _Window | None
) -> list[Record]:
    """Append the parts that are new or were edited, as one commit."""
    about = [handles.issue(address.url)]
    entries = index.select(kinds=issues.KINDS, handles=about, oldest_first=True)
    known = {entry.record.data["key"]: entry.record.data for entry in entries}
    before = known.get(address.url, {"scope": "user", "window": None})
    scope, span = before["scope"], before["window"]
    if window:
        scope = identify(window.root)
        bounds = {"has_start": window.has_start, "has_end": window.has_end}
        span = {"commits": [sha[:12] for sha in window.shas], **bounds}
    records = issues.thread_records(address, thread, scope, {"window": span})
    new = [record for record in records if known.get(record.data["key"]) != record.data]
    if new:
        index.ledger.append(*new)
    return new


def _thread_gaps(thread: Thread) -> list[str]:
    gaps = []
    if deleted := sum(not part.get("user") for part in (thread.issue, *thread.comments)):
        gaps.append(f"The author of {deleted} of the posts is deleted, and is recorded as ghost.")
    expected = thread.issue.get("comments")
    if isinstance(expected, int) and expected > len(thread.comments):
        gaps.append(f"GitHub counts {expected} comments, but gave {len(thread.comments)}.")
    return gaps


def _bound_gaps(window: _Window | None) -> list[str]:
    if window is None or window.has_start:
        return []
    return ["No revision is known to have worked. Give --worked-in to narrow the commits."]
