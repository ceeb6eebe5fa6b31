"""Follow recorded edges backward from a start, and offer what they lead to as hypotheses."""

import heapq
import os
from collections.abc import Iterator
from dataclasses import dataclass

from strata import system
from strata.causes.edges import edges_from
from strata.causes.failures import next_pass
from strata.causes.nodes import (
    ORDER,
    BeforeAndAfter,
    Edge,
    Node,
    Search,
    Tier,
    no_contents,
    node_of,
)
from strata.causes.results import Cause, PathStep, Walk
from strata.causes.shared_files import writer_edges
from strata.causes.starts import find_start, named_line, what_to_report
from strata.errors import StrataError
from strata.index import Index, calls
from strata.record import Entry
from strata.repository import find_root

DEPTH, MAX_DEPTH = 8, 100
LIMIT, MAX_LIMIT = 20, 500

_NO_CAUSE = {
    "failure": "No change is recorded between this check's last pass and its failure. The cause "
    "may be a change made outside any agent, the environment, or a flaky test.",
    "memory": "This memory has no caused_by or derived_from link, and nothing earlier is recorded "
    "about a file that it names.",
    "range": "No recorded commit lies in this range.",
    "issue": "The issue states no recorded commit, and no file that a recorded commit changed.",
    "file": "No change to this file is recorded, and no memory names it.",
}


@dataclass(frozen=True)
class _Path:
    edges: tuple[Edge, ...]

    @property
    def node(self) -> Node:
        return self.edges[-1].node

    @property
    def rank(self) -> tuple[float, ...]:
        """A longer path never ranks before the one it extends, so causes are found in order."""
        last = self.edges[-1]
        moment, seq = last.node.age
        tier = max(edge.tier for edge in self.edges)
        steps = len(self.edges)
        return tier, steps, last.after_edits, last.nearness, last.rarity, -moment, -seq

    def __lt__(self, other: "_Path") -> bool:
        return (self.rank, self.node.id) < (other.rank, other.node.id)


def causal_walk(
    index: Index,
    start: str | None = None,
    cwd: str | os.PathLike[str] | None = None,
    depth: int = DEPTH,
    limit: int = LIMIT,
    contents: BeforeAndAfter = no_contents,
) -> Walk:
    """List the likely causes of `start`, best first, each with its path. This writes no record.

    `start` is a record's id, a test id, a stack frame, a file, a commit, an issue's URL or a
    `good..bad` range. All but ids and URLs are looked for in the checkout around `cwd`.
    With the `contents` of changed files, it also traces a line, and discounts edits to comments.
    """
    if not (1 <= depth <= MAX_DEPTH and 1 <= limit <= MAX_LIMIT):
        raise StrataError(
            "bad_limit", f"Give a depth from 1 to {MAX_DEPTH} and a limit from 1 to {MAX_LIMIT}."
        )
    folder = system.paths.realpath(os.curdir if cwd is None else cwd)
    search = Search(index, folder, find_root(folder) or folder, contents)
    spelled = (start or "").strip().encode(errors="backslashreplace").decode()
    with index.steady():
        origin = find_start(search, spelled) if spelled else None
        if origin is None:
            return _needs_report(search)
        line = named_line(search, spelled)
        writers = [_Path((edge,)) for edge in writer_edges(search, *line)] if line else []
        paths, truncated = _explore(search, origin, writers, depth, limit)
        failed = origin.entry and failure_at(index, origin.entry)
        passed = failed and next_pass(index, failed)
        result: Walk = {
            "status": "ok",
            "start": origin.to_json(),
            "causes": [_cause(search, origin, path) for path in paths],
            "truncated": truncated,
            "order": ORDER,
            "earlierFixes": [_cause(search, origin, _Path((fix,))) for fix in search.fixes[:limit]],
            "passedSince": node_of(passed).to_json() if passed else None,
            "missing": list(dict.fromkeys(search.missing)),
        }
    if not paths:
        fallback = f"No recorded edge leads back from this {origin.kind}."
        result["emptyBecause"] = _NO_CAUSE.get(origin.kind, fallback)
    return result


def failure_at(index: Index, entry: Entry) -> Entry | None:
    """Return the record itself if it is a failure, or else the failure in which its call ended."""
    outcomes = calls.outcomes_of(index, entry) if entry.record.kind in calls.RAN else [entry]
    return next((each for each in outcomes if "failure" in each.record.data), None)


def _needs_report(search: Search) -> Walk:
    return {
        "status": "needs_report",
        "start": None,
        "causes": [],
        "missing": search.missing or what_to_report(search),
        "emptyBecause": "There is no recorded start to walk from.",
    }


def _explore(
    search: Search, origin: Node, first: list[_Path], depth: int, limit: int
) -> tuple[list[_Path], bool]:
    """Return the best path to each cause, and whether the depth or the limit hid others."""
    found: list[_Path] = []
    seen, cut = {origin.id}, False
    waiting = sorted([*first, *_extensions(search, origin, ())])
    while waiting:
        path = heapq.heappop(waiting)
        if path.node.id in seen:
            continue
        if len(found) == limit:
            return found, True
        if len(path.edges) > depth:
            cut = True
            continue
        seen.add(path.node.id)
        found.append(path)
        for longer in _extensions(search, path.node, path.edges):
            heapq.heappush(waiting, longer)
    return found, cut


def _extensions(search: Search, node: Node, edges: tuple[Edge, ...]) -> Iterator[_Path]:
    confined = bool(edges) and edges[-1].confined
    may_share = not confined and not any(edge.shares_file for edge in edges)
    for edge in edges_from(search, node, may_share):
        if not (confined and edge.type == "parent"):
            yield _Path((*edges, edge))


def _cause(search: Search, origin: Node, path: _Path) -> Cause:
    steps = [_step(origin, None), *(_step(edge.node, edge.type) for edge in path.edges)]
    return {
        **path.node.to_json(),
        "hypothesis": path.rank[0] != Tier.PROVEN,
        "why": path.edges[-1].why,
        "path": steps,
        "receipts": _receipts_of(search.index, path.node),
    }


def _receipts_of(index: Index, node: Node) -> list[str]:
    """Return the ids of the frames that show this node happened."""
    entry = node.entry
    is_of_call = entry and entry.record.kind == "outcome" and node.kind != "outside"
    call = calls.receipt_of(index, entry) if entry and is_of_call else None
    return [*(each.id for each in (entry, call) if each), *node.receipts]


def _step(node: Node, edge_type: str | None) -> PathStep:
    return {"id": node.id, "kind": node.kind, "summary": node.summary, "edge": edge_type}
