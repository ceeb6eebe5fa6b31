"""The changes that lie between a check's passes and its failures, in one checkout."""

import shlex
from collections.abc import Iterator
from dataclasses import replace

from strata.causes import handles
from strata.causes.checks import covers
from strata.causes.commits import find_commit, list_commits
from strata.causes.nodes import Edge, Node, Search, Tier, node_of
from strata.causes.ranking import weigh
from strata.index import Index
from strata.record import Entry, Json
from strata.repository import GitError
from strata.text import counted

MAX_CHANGES = 500  # and as many runs are looked at, in search of one of the same check
_BEYOND = 3  # the window's two ends, and one to show that it holds more


def failure_edges(search: Search, failed: Entry) -> list[Edge]:
    """Link a failure to the changes since its check last passed, and note an earlier fix."""
    index, failure = search.index, failed.record.data["failure"]
    passed = _covering_pass(index, failed, before=failed)
    if passed:
        when = "after the check last passed"
        search.fixes += _earlier_fix(search, failed, passed)
    else:
        when = "before the failure"
        search.missing.append(
            "No earlier pass of this check is recorded, so every recorded change is a candidate."
        )
    changes = _changes(search, passed, failed)
    edges = weigh(changes, "changed_before", when, named_paths(failure), failure["packages"])
    first_seen = _first_seen(index, failed, passed)
    return [_placed(edge, first_seen) for edge in edges]


def mending_edges(search: Search, passed: Entry) -> list[Edge]:
    """Link a pass to the changes since the failure that it ended."""
    index = search.index
    for failed in _outcomes(index, handles.failed(passed.record.data["root"]), before=passed):
        if _covers(passed, failed):
            first_pass = _covering_pass(index, failed, after=failed)
            return _mends(search, failed, passed) if first_pass == passed else []
    return []


def commit_nodes(search: Search, root: str, span: tuple[str, str], shas: list[str]) -> list[Node]:
    """Return the recorded ones of `shas`, and say how to record the rest."""
    nodes = [node_of(entry) for sha in shas if (entry := find_commit(search.index, sha))]
    if lacking := len(shas) - len(nodes):
        good, bad = (sha[:12] for sha in span)
        search.missing.append(
            f"{counted(lacking, 'commit')} between {good} and {bad} not yet recorded. Run: "
            f"strata gather --repo {shlex.quote(root)} --worked-in {good} --broke-in {bad}"
        )
    return nodes


def _outcomes(
    index: Index,
    handle: str,
    after: Entry | None = None,
    before: Entry | None = None,
    oldest_first: bool = False,
) -> Iterator[Entry]:
    entries = index.select(
        kinds=("outcome",),
        handles=[handle],
        since=after.time if after else None,
        until=before.time if before else None,
        limit=MAX_CHANGES + _BEYOND,
        oldest_first=oldest_first,
    )
    # The records of one commit may share a time.
    for entry in entries:
        if (not after or entry.seq > after.seq) and (not before or entry.seq < before.seq):
            yield entry


def _covers(passed: Entry, failed: Entry) -> bool:
    failure = failed.record.data["failure"]
    checks = passed.record.data["passed"]
    return any(covers(check, failure["check"], failure["tests"]) for check in checks)


def _covering_pass(
    index: Index, failed: Entry, after: Entry | None = None, before: Entry | None = None
) -> Entry | None:
    """Return the nearest pass, `after` or `before` an entry, of the check that `failed`."""
    data = failed.record.data
    handle = handles.passed(data["root"], data["failure"]["check"]["runner"])
    passes = _outcomes(index, handle, after, before, oldest_first=after is not None)
    return next((passed for passed in passes if _covers(passed, failed)), None)


def _changes(search: Search, after: Entry | None, before: Entry) -> list[Node]:
    root = before.record.data["root"]
    outcomes = list(_outcomes(search.index, handles.changed(root), after, before))
    if len(outcomes) > MAX_CHANGES:
        search.missing.append(f"Only the newest {MAX_CHANGES} changes were weighed.")
    nodes = {node.id: node for node in _commits_between(search, after, before)}
    for outcome in outcomes[:MAX_CHANGES]:
        made = [find_commit(search.index, sha) for sha in outcome.record.data["commits"]]
        for commit in filter(None, made):
            nodes[commit.id] = replace(node_of(commit), receipts=(outcome.id,))
        if outcome.record.data["change"] != "commit" or not all(made):
            nodes[outcome.id] = node_of(outcome)
    return list(nodes.values())


def _commits_between(search: Search, after: Entry | None, before: Entry) -> list[Node]:
    """Return the commits by which HEAD moved, whether or not an agent made them."""
    root, new = before.record.data["root"], before.record.data["head"]
    old = after.record.data["head"] if after else None
    if not old or not new or old == new:
        return []
    try:
        shas = list_commits(root, f"{old}..{new}", MAX_CHANGES)
    except GitError:
        search.missing.append(f"HEAD moved from {old[:12]} to {new[:12]}, which git cannot list.")
        return []
    return commit_nodes(search, root, (old, new), shas)


def named_paths(failure: Json) -> list[str]:
    in_test_ids = [test.partition("::")[0].partition(" > ")[0] for test in failure["tests"]]
    return [path for path, _ in failure["frames"]] + in_test_ids


def _first_seen(index: Index, failed: Entry, passed: Entry | None) -> tuple[int, int]:
    """Return the age of the first of the unbroken run of failures that look just like this one."""
    first, failure = failed, failed.record.data["failure"]
    for earlier in _outcomes(index, handles.failed(failed.record.data["root"]), passed, failed):
        other = earlier.record.data["failure"]
        if other["check"]["runner"] != failure["check"]["runner"]:
            continue
        if not named_paths(failure) or named_paths(other) != named_paths(failure):
            break
        if other["tests"] == failure["tests"]:
            first = earlier
    return first.time, first.seq


def _placed(edge: Edge, first_seen: tuple[int, int]) -> Edge:
    if edge.node.age > first_seen:
        return replace(edge, tier=Tier.TOO_LATE, why="made after the same failure was first seen")
    return replace(edge, after_edits=edge.node.kind == "commit" and bool(edge.node.receipts))


def _recurs(earlier: Json, failure: Json) -> bool:
    if failure["tests"]:
        return not set(failure["tests"]).isdisjoint(earlier["tests"])
    return bool(failure["frames"]) and earlier["frames"][:1] == failure["frames"][:1]


def _earlier_fix(search: Search, failed: Entry, passed: Entry) -> list[Edge]:
    index, data = search.index, failed.record.data
    for earlier in _outcomes(index, handles.failed(data["root"]), before=passed):
        if _recurs(earlier.record.data["failure"], data["failure"]):
            mended = _covering_pass(index, earlier, after=earlier) or passed
            # What that older window lacks is no gap in this walk.
            mends = _mends(replace(search, missing=[]), earlier, mended)
            return sorted(mends, key=lambda edge: (edge.tier, edge.nearness))
    return []


def _mends(search: Search, failed: Entry, passed: Entry) -> list[Edge]:
    changes = [
        replace(change, receipts=(*change.receipts, failed.id, passed.id))
        for change in _changes(search, failed, passed)
    ]
    when = f"between failure {failed.id} and the pass that followed"
    return weigh(changes, "mended_by", when, named_paths(failed.record.data["failure"]))
