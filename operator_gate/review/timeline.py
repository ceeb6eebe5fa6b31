"""One session, told in order: its calls, and what came of them."""

from bisect import bisect, insort
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import Any, NotRequired, TypedDict

from operator_gate.records.outcomes.runners import is_known_runner
from operator_gate.records.sessions import (
    LIMIT,
    NOTICED,
    SessionList,
    describe,
    find_session,
    list_sessions,
)
from operator_gate.snapshots.patches import FileDiff, call_diffs
from operator_gate.waiting import WaitingStop, waiting
from strata.causes import handles
from strata.causes.checks import covers
from strata.causes.commits import find_commit
from strata.errors import StrataError
from strata.index import Index
from strata.index.calls import RAN, receipt_of
from strata.index.sessions import RECEIPTS
from strata.memory import Memory
from strata.record import Entry, Json
from strata.text import counted
from strata.times import format_time

_MEMORIES = 200


class FileChange(TypedDict):
    path: str
    change: str | None  # added, modified or deleted. A call without a snapshot does not say.
    added: int | None  # lines; None for a binary file, or one of which there is no copy
    removed: int | None
    restorable: NotRequired[bool]
    uncertain: NotRequired[bool]  # another call ran at the same time, and may have made it


class CheckResult(TypedDict):
    id: str  # of its outcome, from which a walk can start
    runner: str
    passed: bool
    tests: list[str]  # those that failed


class CommitMade(TypedDict):
    sha: str
    id: str | None  # of its record
    summary: str


class Note(TypedDict):
    """A record that belongs to the story, and is no call of the session."""

    id: str
    time: str
    summary: str


class SessionCall(TypedDict):
    id: str
    time: str
    tool: str
    command: str
    verdict: str | None  # None without the guard. The id is then that of its first outcome.
    shadowed: bool  # it ran only because the gate was in shadow mode
    rule: str | None
    reason: str | None
    agent: str | None  # the subagent that made it
    read_only: bool
    unreported: bool  # the gate let it through, but the host never said that it ran
    failed: bool
    exit_code: int | None
    changes: list[FileChange]
    checks: list[CheckResult]
    commits: list[CommitMade]
    undos: list[Note]  # that were run on it since, oldest first
    noticed: list[str]  # losses that showed only after it ran


class Timeline(TypedDict):
    id: str
    host: str
    project: str
    start: str
    end: str
    total: int  # of its calls, however many are listed
    stops: int
    calls: list[SessionCall]
    files: list[FileChange]  # the lines are summed over its calls
    commits: list[CommitMade]
    failing: list[CheckResult]  # with no later pass in this session
    memories: list[Note]
    memories_total: int | None  # None while memory is locked
    outside: list[Note]  # changes that no call made
    waiting: list[WaitingStop]


def sessions(
    index: Index,
    session: str | None = None,
    *,
    since: str | None = None,
    project: str | None = None,
    host: str | None = None,
    limit: int | None = None,
    offset: int = 0,
    cwd: str = ".",
) -> SessionList | Timeline:
    """List the sessions, or tell one. `limit` and `offset` count sessions, or that one's calls."""
    if offset < 0 or (limit or 0) < 0:
        raise StrataError("bad_limit", "The limit and offset cannot be negative. Leave them out.")
    if session is None:
        size = LIMIT if limit is None else limit
        return list_sessions(
            index, since=since, project=project, host=host, limit=size, offset=offset
        )
    if since or project or host:
        raise StrataError(
            "bad_argument", "Those filters choose among sessions. Give either them or one session."
        )
    told = timeline(index, find_session(index, session, cwd))
    told["calls"] = told["calls"][offset:][:limit]
    return told


def timeline(index: Index, session: str) -> Timeline:
    with index.steady():
        row = describe(index, session)
        entries = list(index.select(RECEIPTS, [f"session:{session}"], oldest_first=True))
        receipts = [entry for entry in entries if NOTICED not in entry.record.handles]
        outcomes = _outcomes(index, receipts)
        for ends in _unguarded(index, session, outcomes):
            insort(receipts, ends[0], key=lambda entry: entry.seq)
            outcomes[ends[0].id] = ends
        noticed = [entry.record.data for entry in entries if NOTICED in entry.record.handles]
        diffs = call_diffs(index.ledger.path, [receipt.id for receipt in receipts])
        calls = {
            each.id: _call(index, each, outcomes[each.id], diffs.get(each.id)) for each in receipts
        }
        for loss in noticed:
            if call := calls.get(loss["receipt"]):
                call["noticed"].append(loss["reason"])
        memories, memories_total = _memories(index, session)
        ended = [outcome for receipt in receipts for outcome in outcomes[receipt.id]]
        return {
            "id": session,
            "host": row["host"],
            "project": row["project"],
            "start": row["start"],
            "end": row["end"],
            "total": len(calls),
            "stops": row["stops"],
            "calls": list(calls.values()),
            "files": _summed([change for call in calls.values() for change in call["changes"]]),
            "commits": [commit for call in calls.values() for commit in call["commits"]],
            "failing": still_failing(ended),
            "memories": memories,
            "memories_total": memories_total,
            "outside": _outside(index, ended),
            "waiting": waiting(index, session),
        }


def _outcomes(index: Index, receipts: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Give each outcome to the last call of its name that ran before it.

    Where a host gives no call ids, several calls have one name.
    """
    found: dict[str, list[Entry]] = {receipt.id: [] for receipt in receipts}
    by_name: dict[str, list[Entry]] = {}
    for receipt in receipts:
        for handle in receipt.record.handles:
            if handle.startswith("call:") and receipt.record.kind in RAN:
                by_name.setdefault(handle, []).append(receipt)
    for name, namesakes in by_name.items():
        for outcome in index.select(["outcome"], [name], oldest_first=True):
            after = bisect(namesakes, outcome.seq, key=lambda receipt: receipt.seq)
            if after and not outcome.record.data.get("outside"):
                found[namesakes[after - 1].id].append(outcome)
    return found


def _unguarded(index: Index, session: str, joined: Mapping[str, list[Entry]]) -> list[list[Entry]]:
    """Return the outcomes of each call that has no receipt."""
    handle, known = [f"session:{session}"], {each.id for each in chain(*joined.values())}
    if index.count(["outcome"], handle) == len(known):
        return []
    rest = (e for e in index.select(["outcome"], handle, oldest_first=True) if e.id not in known)
    return [list(ends) for _, ends in groupby(rest, lambda entry: entry.record.links)]


def _call(
    index: Index, receipt: Entry, outcomes: list[Entry], diffs: list[FileDiff] | None
) -> SessionCall:
    data, ends = receipt.record.data, [outcome.record.data for outcome in outcomes]
    return {
        "id": receipt.id,
        "time": format_time(receipt.time),
        "tool": data.get("tool", ""),
        "command": data.get("command") or data.get("tool", ""),
        "verdict": receipt.record.kind if receipt.record.kind in RECEIPTS else None,
        "shadowed": data.get("shadowed", False),
        "rule": data.get("rule"),
        "reason": data.get("reason"),
        "agent": data.get("agent") or None,
        "read_only": data.get("read_only", False),
        "unreported": not ends and receipt.record.kind in RAN and not data.get("read_only"),
        "failed": not all(end["success"] for end in ends),
        "exit_code": ends[0].get("exit_code") if ends else None,
        "changes": [*map(_change, diffs)] if diffs else _changes_without_copies(ends),
        "checks": [check for outcome in outcomes for check in _checks(outcome)],
        "commits": [_commit(index, sha) for end in ends for sha in end.get("commits", ())],
        "undos": list(_undos(index, receipt)) if diffs else [],
        "noticed": [],
    }


def _change(diff: FileDiff) -> FileChange:
    change = FileChange(
        path=diff["path"], change=diff["change"], added=diff["added"], removed=diff["removed"]
    )
    change["restorable"] = diff["restorable"]
    return {**change, "uncertain": True} if diff["uncertain"] else change


def _changes_without_copies(ends: list[Mapping[str, Any]]) -> list[FileChange]:
    """Once a snapshot has expired, or where none was taken, the ledger still names the files."""
    observed = {each["path"]: each["change"] for end in ends for each in end.get("changes", ())}
    named = observed or {path: None for end in ends for path in end.get("files", ())}
    return [
        FileChange(path=path, change=how, added=None, removed=None) for path, how in named.items()
    ]


def _checks(outcome: Entry) -> Iterator[CheckResult]:
    """Yield what tests and compilers found. Any other program has only its exit code."""
    data = outcome.record.data
    for check in data.get("passed", ()):
        if is_known_runner(check["runner"]):
            yield {"id": outcome.id, "runner": check["runner"], "passed": True, "tests": []}
    if failure := data.get("failure"):
        runner, tests = failure["check"]["runner"], failure["tests"]
        if tests or is_known_runner(runner):
            yield {"id": outcome.id, "runner": runner, "passed": False, "tests": tests}


def still_failing(outcomes: Sequence[Entry]) -> list[CheckResult]:
    """Return the checks whose last run, among these outcomes, failed. They come oldest first."""
    failed: list[Entry] = []
    for outcome in outcomes:
        data = outcome.record.data
        ran = [data["failure"]["check"]] if "failure" in data else data.get("passed", [])
        failed = [earlier for earlier in failed if not _is_rerun(earlier, data["root"], ran)]
        if any(not check["passed"] for check in _checks(outcome)):
            failed.append(outcome)
    return [check for outcome in failed for check in _checks(outcome)]


def _is_rerun(earlier: Entry, root: str, checks: list[Json]) -> bool:
    data = earlier.record.data
    failure = data["failure"]
    return data["root"] == root and any(
        covers(check, failure["check"], failure["tests"]) for check in checks
    )


def _commit(index: Index, sha: str) -> CommitMade:
    entry = find_commit(index, sha)
    return {
        "sha": sha,
        "id": entry.id if entry else None,
        "summary": entry.record.summary if entry else sha[:7],
    }


def _summed(changes: list[FileChange]) -> list[FileChange]:
    files: dict[str, FileChange] = {}
    for change in changes:
        path = change["path"]
        first = files.setdefault(path, change)
        is_new = first["change"] == "added"
        if is_new and change["change"] == "deleted":
            del files[path]
        elif first is not change:
            is_back = first["change"] == "deleted" and change["change"] == "added"
            files[path] = {
                "path": path,
                "change": "added" if is_new else "modified" if is_back else change["change"],
                "added": _sum(first["added"], change["added"]),
                "removed": _sum(first["removed"], change["removed"]),
            }
    return [files[path] for path in sorted(files)]


def _sum(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one + other


def _memories(index: Index, session: str) -> tuple[list[Note], int | None]:
    try:
        found = Memory(index).recall(session=session, scope="all", history=True, limit=_MEMORIES)
    except StrataError as error:
        if error.code != "memory_locked":
            raise
        return [], None
    saved = sorted(found["memories"], key=lambda memory: memory["time"])
    return [{"id": m["id"], "time": m["time"], "summary": m["text"]} for m in saved], found["total"]


def _outside(index: Index, outcomes: Sequence[Entry]) -> list[Note]:
    """Return what changed between the session's calls, in the checkouts where they ran."""
    roots = {outcome.record.data["root"] for outcome in outcomes}
    span = (outcomes[0].time + 1, outcomes[-1].time) if outcomes else (0, 0)
    found = [e for root in roots for e in index.select(["outcome"], [handles.outside(root)], *span)]
    return [_before_its_call(index, entry) for entry in sorted(found, key=lambda entry: entry.seq)]


def _before_its_call(index: Index, outside: Entry) -> Note:
    """Such a change is seen as a call starts, and recorded only when that call ends."""
    time = (receipt_of(index, outside) or outside).time - 1
    return {"id": outside.id, "time": format_time(time), "summary": outside.record.summary}


def _undos(index: Index, receipt: Entry) -> Iterator[Note]:
    for undo in reversed(list(index.linking_to(receipt.id, "undoes", ["undo"]))):
        left = undo.record.data.get("left")
        summary = undo.record.summary + (
            f", but left {counted(left, 'path')} alone" if left else ""
        )
        yield {"id": undo.id, "time": format_time(undo.time), "summary": summary}
