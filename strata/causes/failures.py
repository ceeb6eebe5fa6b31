"""The changes that lie between a check's passes and its failures, in one checkout."""

import os
import shlex
from collections.abc import Iterator
from dataclasses import replace

from strata.causes import handles
from strata.causes.checks import covers
from strata.causes.commits import find_commit, list_commits
from strata.causes.imports import import_distances, module_files
from strata.causes.nodes import Edge, Node, Search, Tier, node_of
from strata.causes.ranking import Clues, weigh
from strata.causes.suspicion import by_contents, reach_of
from strata.index import Index
from strata.record import Entry, Json
from strata.repository import GitError
from strata.text import counted
from strata.times import format_time

MAX_CHANGES = 500  # and as many runs are looked at, in search of one of the same check
_BEYOND = 3  # the window's two ends, and one to show that it holds more
_FIXES_TOLD = 3


def failure_edges(search: Search, failed: Entry) -> list[Edge]:
    """Link a failure to the changes since its check last passed, and note an earlier fix."""
    index, passed = search.index, last_pass(search.index, failed)
    if passed:
        when = "after the check last passed"
        search.fixes += _earlier_fixes(search, failed, passed)
    else:
        when = "before the failure"
        search.missing.append(
            "No earlier pass of this check is recorded, so every recorded change is a candidate."
        )
    changes = _changes(search, passed, failed)
    clues, first_seen = _clues(failed, changes), _first_seen(index, failed, passed)
    reach = reach_of(failed, changes, clues)
    placed = [
        _placed(by_contents(edge, search.contents, clues, reach), first_seen)
        for edge in weigh(changes, "changed_before", when, clues)
    ]
    return [*_proven_edges(index, failed, passed), *placed]


def last_pass(index: Index, failed: Entry) -> Entry | None:
    return _covering_pass(index, failed, before=failed)


def next_pass(index: Index, failed: Entry) -> Entry | None:
    return _covering_pass(index, failed, after=failed)


def proof_of(index: Index, failed: Entry, passed: Entry | None) -> Entry | None:
    """Return the newest proof that explains this failure, or another of the same test that came
    between the same two passes."""
    data, ended = failed.record.data, next_pass(index, failed)
    for entry in _outcomes(index, handles.proof(data["root"]), after=passed):
        proof = entry.record.data["proof"]
        if proof["failure"] == failed.id:
            return entry
        if proof["test"] in data["failure"]["tests"]:
            other = index.find(proof["failure"], ["outcome"])
            in_same_spell = other and (not ended or other.seq < ended.seq)
            if other and in_same_spell and (not passed or other.seq > passed.seq):
                # The failures before the culprit had another cause.
                return entry if proof["made"] <= failed.time else None
    return None


def _proven_edges(index: Index, failed: Entry, passed: Entry | None) -> Iterator[Edge]:
    if entry := proof_of(index, failed, passed):
        proof = entry.record.data["proof"]
        change = index.find(proof["change"]) if proof["change"] else None
        node = replace(node_of(change), receipts=(entry.id,)) if change else node_of(entry)
        why = f"proven by rerunning the check: its change to {', '.join(proof['paths'][:5])}"
        yield Edge(
            "proven",
            node,
            why + " and more" * (len(proof["paths"]) > 5),
            Tier.PROVEN,
            confined=True,
        )


def _clues(failed: Entry, changes: list[Node]) -> Clues:
    root, failure = failed.record.data["root"], failed.record.data["failure"]
    named, changed = named_paths(failure), {path for change in changes for path in change.files}
    modules = [file for test in failure["tests"] for file in module_files(test)]
    tests = [path for path in (*named, *modules) if os.path.isfile(f"{root}/{path}")]
    # A run that names no file was at least pointed at some.
    imported = import_distances(root, tests or failure["check"]["targets"], changed)
    return Clues(named, failure["packages"], imported)


def fixing_edges(search: Search, passed: Entry) -> list[Edge]:
    """Link a pass to the changes since the failure that it ended."""
    index = search.index
    for failed in _outcomes(index, handles.failed(passed.record.data["root"]), before=passed):
        if _covers(passed, failed):
            return _fixes(search, failed, passed) if next_pass(index, failed) == passed else []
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
        kinds=("outcome", "undo"),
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
    by_agents = {sha for outcome in outcomes for sha in outcome.record.data.get("commits", ())}
    by_others = (node for node in nodes.values() if node.data["sha"] not in by_agents)
    committed = {path for node in by_others for path in node.files}
    for outcome in outcomes[:MAX_CHANGES]:
        if outcome.record.data.get("outside") and committed.issuperset(
            outcome.record.data["files"]
        ):
            continue  # the commits say the same, and who did it
        made = [find_commit(search.index, sha) for sha in outcome.record.data.get("commits", ())]
        for commit in filter(None, made):
            nodes[commit.id] = replace(node_of(commit), receipts=(outcome.id,))
        if outcome.record.data.get("change") != "commit" or not all(made):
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


def earlier_fix(index: Index, failed: Entry) -> list[str]:
    """Say in a few lines what changed when the same failure went away before."""
    root, passed = failed.record.data["root"], last_pass(index, failed)
    fixes = _earlier_fixes(Search(index, root, root), failed, passed) if passed else []
    return [
        f"{fix.node.summary} ({format_time(fix.node.age[0])[:10]}, receipt {fix.node.id})"
        for fix in fixes[:_FIXES_TOLD]
    ]


def _earlier_fixes(search: Search, failed: Entry, passed: Entry) -> list[Edge]:
    index, data = search.index, failed.record.data
    for earlier in _outcomes(index, handles.failed(data["root"]), before=passed):
        if _recurs(earlier.record.data["failure"], data["failure"]):
            # What that older window lacks is no gap in this walk.
            apart = replace(search, missing=[])
            fixes = _fixes(apart, earlier, next_pass(index, earlier) or passed)
            return sorted(fixes, key=lambda edge: (edge.tier, edge.nearness))
    return []


def _fixes(search: Search, failed: Entry, passed: Entry) -> list[Edge]:
    changes = [
        replace(change, receipts=(*change.receipts, failed.id, passed.id))
        for change in _changes(search, failed, passed)
    ]
    when = f"between failure {failed.id} and the pass that followed"
    return weigh(changes, "mended_by", when, Clues(named_paths(failed.record.data["failure"])))
