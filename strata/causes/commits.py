"""Read commits from a checkout, and record those that the ledger lacks."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from strata import times
from strata.causes import handles
from strata.errors import StrataError
from strata.index import Index
from strata.memory.scopes import identify
from strata.record import Entry, Link, Record
from strata.repository import GitError, git
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten

BATCH = 1_000
MAX_FILES = 500  # of one commit
_MAX_LINKS = 20
_NO_DRIVERS = ("--no-ext-diff", "--no-textconv", "--no-renames", "--name-only", "-z")
_LOG = (
    *("log", "--stdin", "--no-walk=unsorted", "--root", "--no-notes", "--no-mailmap"),
    *("--encoding=UTF-8", "--format=%x00%H %ct %P%x00%an%x00%B", *_NO_DRIVERS),
)
_REVERTS = re.compile(r"^This reverts commit ([0-9a-f]{7,64})\b", re.MULTILINE)
_FIXES_COMMIT = re.compile(r"^fixes: {0,4}(?:commit )?([0-9a-f]{7,64})\b", re.I | re.MULTILINE)
_FIXES_ISSUE = re.compile(
    r"\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):? (#\d{1,10}|https://\S{1,200}/issues/\d{1,10})\b",
    re.IGNORECASE,
)


def resolve(root: str, revision: str) -> str:
    try:
        found = git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except GitError:
        found = b""
    if not re.fullmatch(rb"[0-9a-f]{40,64}\n", found):
        raise StrataError(
            "unknown_revision",
            f"{shorten(mask(revision), 80)!r} is not a commit in {root}. Check it with "
            "`git log`, or fetch it first (`git fetch --unshallow --tags` in a shallow clone).",
        )
    return found.decode().strip()


def list_commits(root: str, span: str, limit: int) -> list[str]:
    """Return the newest commits of a span of resolved ids, newest first."""
    return git(root, "rev-list", f"--max-count={limit}", span, "--").decode().split()


def shallow_edge(root: str) -> set[str]:
    """Return the commits whose parents a shallow clone lacks: they seem to add every file."""
    path = os.fsdecode(git(root, "rev-parse", "--git-path", "shallow")).rstrip("\n")
    if not os.path.isfile(path := paths.join(root, path)):
        return set()
    with open(path, encoding="ascii", errors="replace") as listing:
        return set(listing.read().split())


def changed_files(root: str, old: str, new: str) -> list[str]:
    listing = git(root, "diff-tree", "-r", *_NO_DRIVERS, old, new, "--")
    return listing.decode(errors="backslashreplace").split("\0")[:-1]


def find_commit(index: Index, sha: str) -> Entry | None:
    """Return the record of a commit, given its id or a prefix that only it has."""
    wanted = [handles.commit(sha)]
    if len(sha) not in (40, 64):
        wanted = index.handles(wanted[0], kinds=("commit",), limit=2)
    if len(wanted) != 1:
        return None
    return next(index.select(kinds=("commit",), handles=wanted, limit=1), None)


def record_commits(
    index: Index,
    root: str,
    shas: Sequence[str],
    report: Callable[[int, int], None] | None = None,
) -> int:
    """Record those of `shas` (oldest first) that are new to the repository's scope; count them."""
    scope = identify(root)
    skipped = shallow_edge(root) | _recorded(index, scope, shas)
    new = [sha for sha in dict.fromkeys(shas) if sha not in skipped]
    for start in range(0, len(new), BATCH):
        batch = new[start : start + BATCH]
        log = git(root, *_LOG, stdin="\n".join(batch).encode())
        index.ledger.append(*_records(log.decode(errors="backslashreplace"), scope))
        if report:
            report(start + len(batch), len(new))
    return len(new)


def _recorded(index: Index, scope: str, shas: Sequence[str]) -> set[str]:
    prefix = f"{handles.history(scope)}:"
    shared = takewhile(lambda digits: len(set(digits)) == 1, zip(*shas, strict=False))
    narrowed = prefix + "".join(digits[0] for digits in shared)
    known = index.handles(narrowed, kinds=("commit",), limit=2**31)
    return {handle.removeprefix(prefix) for handle in known}


def _records(log: str, scope: str) -> Iterator[Record]:
    """Each commit is an empty field, its ids, its author, its message, and then its files."""
    fields = iter(log.split("\0")[1:])
    for ids in fields:
        author, message = next(fields), next(fields)
        files = list(iter(fields.__next__, ""))
        if files:
            files[0] = files[0].removeprefix("\n")
        yield _record(ids.split(), author, message, files[:MAX_FILES], scope)


def _record(ids: list[str], author: str, message: str, files: list[str], scope: str) -> Record:
    sha, seconds, *parents = ids
    subject = shorten(mask(message.lstrip().partition("\n")[0]), 200)
    data = {
        "sha": sha,
        "author": author[:100],
        "committed": int(seconds) * times.SECOND,
        "files": files,
        "scope": scope,
    }
    in_scope = handles.history(scope)
    found_by = (handles.commit(sha), in_scope, f"{in_scope}:{sha}", *map(handles.file, files))
    links = [Link("parent", handles.commit(parent)) for parent in parents] + _stated(message)
    return Record("commit", f"{sha[:7]} {subject}", data, found_by, tuple(links[:_MAX_LINKS]))


def _stated(message: str) -> list[Link]:
    """Each pattern is tried only on a message that holds its needle, which few do."""
    links = []
    if "This reverts" in message:
        links += [Link("reverts", handles.commit(sha)) for sha in _REVERTS.findall(message)]
    if "ixes:" in message or "FIXES:" in message:
        fixed = _FIXES_COMMIT.findall(message)
        links += [Link("fixes", handles.commit(sha.lower())) for sha in fixed]
    if "#" in message or "/issues/" in message:
        closed = _FIXES_ISSUE.findall(message)
        links += [Link("closes", handles.issue(mask(name).lower())) for name in closed]
    return links
