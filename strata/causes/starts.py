"""Turn what somebody typed into the node that a walk starts from. Only exact matches count."""

import os
import re
import shlex
from contextlib import suppress

from strata.causes import commits, handles
from strata.causes.github import parse_address
from strata.causes.nodes import Node, Search, node_of
from strata.causes.ranking import endings
from strata.causes.signature import Signature
from strata.errors import StrataError
from strata.record import Entry
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten

MAX_START = 100_000  # room for a pasted traceback
_MAX_NAME = 500
_FORMS = (
    "Give a start: the id of a memory or a receipt, a failing test's id, a stack frame or "
    "file:line, a commit, an issue's URL, or a range good..bad."
)
_HEX = re.compile(r"[0-9a-fA-F]{7,64}")
_RANGE = re.compile(r"(?P<good>[^\s.](?:\S*?[^\s./])?)\.\.(?P<bad>[^\s./]\S*)?")
_PLACE = re.compile(r"(?:file:|at )?(?P<path>[^:\n]+?)(?::(?P<line>\d{1,9})(?::\d+)?:?)?")


def find_start(search: Search, text: str) -> Node | None:
    """Return the start. If there is none, `search.missing` says why."""
    if len(text) > MAX_START:
        raise StrataError(
            "too_large", f"A start holds at most {MAX_START:,} characters. Give one frame or test."
        )
    readings = (_issue, _record, _test, _range, _frame, _revision)
    for read in readings if len(text) <= _MAX_NAME else (_test, _frame):
        if (node := read(search, text)) or search.missing:
            return node
    if _HEX.fullmatch(text):
        raise StrataError(
            "unknown_id",
            f"No record, and no commit here, has the id {text}. Give 8 or more digits of one.",
        )
    search.missing.append(f"Nothing recorded here is named {shorten(mask(text), 80)!r}.")
    search.missing += what_to_report(search)
    return None


def what_to_report(search: Search) -> list[str]:
    latest = _newest_failure(search)
    if latest is None:
        return [_FORMS]
    return [_FORMS, f"The newest failure here is {latest.id} ({latest.record.summary})."]


def _issue(search: Search, text: str) -> Node | None:
    address = parse_address(text)
    if address is None:
        return None
    issue = next(search.index.select(("issue",), [handles.issue(address.url)], limit=1), None)
    if issue is None:
        search.missing.append(f"The issue is not recorded. Run: strata gather {address.url}")
    return issue and node_of(issue)


def _record(search: Search, text: str) -> Node | None:
    if not _HEX.fullmatch(text):
        return None
    try:
        return node_of(search.index.get(text))
    except StrataError as error:
        if error.code not in ("bad_id", "unknown_id"):
            raise
    commit = commits.find_commit(search.index, text.lower())
    return commit and node_of(commit)


def _test(search: Search, text: str) -> Node | None:
    names = [text.removeprefix("test:"), *Signature(text).tests]
    wanted = [handles.test(whole) for name in names for whole in _test_spellings(search, name)]
    wanted += [handles.test_ending(handles.without_parameters(name)) for name in names]
    failures = (_newest_failure(search, handle) for handle in wanted)
    return next((node_of(failure) for failure in failures if failure), None)


def _test_spellings(search: Search, name: str) -> list[str]:
    path, colons, rest = name.partition("::")
    is_in_file = colons and len(path) <= _MAX_NAME
    return [name, *(f"{at}::{rest}" for at in _spellings(search, path))] if is_in_file else [name]


def _range(search: Search, text: str) -> Node | None:
    match = _RANGE.fullmatch(text) if search.is_checkout else None
    if match is None or os.path.exists(paths.join(search.cwd, text.partition(":")[0])):
        return None
    good, bad = (commits.resolve(search.root, end or "HEAD") for end in match.groups())
    return Node(f"{good}..{bad}", "range", f"commits {good[:7]}..{bad[:7]}")


def _frame(search: Search, text: str) -> Node | None:
    """Start from the newest failure at a frame; failing that, from the frame's file."""
    # Trimming took the indent with which a runner prints a frame.
    places: list[tuple[str, int]] = Signature(text).frames or Signature(f"  {text}").frames
    if not places and len(text) <= _MAX_NAME and (match := _PLACE.fullmatch(text)):
        places = [(match["path"], int(match["line"] or 0))]
    spelled = [(at, line) for path, line in places for at in _spellings(search, path)]
    for path, line in spelled:
        if failure := _newest_failure(search, handles.frame(path, line)):
            return node_of(failure)
    for path, _ in spelled:
        changed = search.index.count(("outcome", "commit"), [handles.file(path)])
        if changed or os.path.isfile(paths.join(search.root, path)):
            return Node(handles.file(path), "file", path, files=(path,))
    return None


def named_line(search: Search, text: str) -> tuple[str, int] | None:
    """Return the file and line, if the start is FILE:LINE and this checkout has such a file."""
    match = _PLACE.fullmatch(text) if len(text) <= _MAX_NAME else None
    if match and (line := int(match["line"] or 0)):
        for path in _spellings(search, match["path"]):
            if os.path.isfile(paths.join(search.root, path)):
                return path, line
    return None


def _spellings(search: Search, path: str) -> list[str]:
    """Return the paths from the checkout's root that `path` may mean."""
    if "\0" in path:
        return []
    here = paths.relpath(paths.realpath(paths.join(search.cwd, path)), search.root)
    meant = dict.fromkeys((here, *endings(paths.normpath(path))))
    return [at for at in meant if not at.startswith(("/", "../"))]


def _revision(search: Search, text: str) -> Node | None:
    sha = None
    if search.is_checkout and len(text.split()) == 1:
        with suppress(StrataError):
            sha = commits.resolve(search.root, text.removeprefix("commit:"))
    commit = commits.find_commit(search.index, sha) if sha else None
    if sha and commit is None:
        search.missing.append(
            f"Commit {sha[:12]} is not recorded. "
            f"Run: strata gather --repo {shlex.quote(search.root)} --broke-in {sha[:12]}"
        )
    return commit and node_of(commit)


def _newest_failure(search: Search, *named: str) -> Entry | None:
    """Look in this checkout; from outside any, look everywhere if this folder has none."""
    here = next(search.index.select(("outcome",), [handles.failed(search.root), *named]), None)
    if here or search.is_checkout or not named:
        return here
    return next(search.index.select(("outcome",), named), None)
