"""The edges that lead back from each kind of node."""

from collections.abc import Callable, Iterator

from strata.causes import shared_files
from strata.causes.commits import find_commit
from strata.causes.failures import failure_edges, fixing_edges, named_paths
from strata.causes.nodes import Edge, Node, Search, Tier, node_of
from strata.causes.reports import issue_edges, range_edges
from strata.errors import StrataError
from strata.index import calls
from strata.memory.scopes import locate, registered
from strata.memory.state import load
from strata.record import Entry
from strata.times import now

# The types of link that point at a cause, and what each says of its target.
_STATED = {
    "caused_by": "stated as the cause",
    "derived_from": "stated as the evidence",
    "permit": "the permit that the owner issued",
    "stop": "the stop that the permit answers",
    "reverts": "the commit that was reverted",
    "fixes": "named in a Fixes: line",
    "parent": "the commit before",
}

Edges = Iterator[Edge]


def edges_from(search: Search, node: Node, may_share: bool) -> Edges:
    """Yield the node's edges. Those through a file that two records share need `may_share`."""
    try:
        yield from _edges(search, node, may_share)
    except StrataError as error:
        if error.code != "memory_locked":
            raise
        search.missing.append(f"Memories were left out. {error.message}")


def _edges(search: Search, node: Node, may_share: bool) -> Edges:
    entry = node.entry
    if entry is None:
        if node.kind == "range":
            yield from range_edges(search, node)
        elif node.kind == "file":
            yield from shared_files.file_edges(search, node.files, None)
    elif not entry.erased:
        yield from _BY_KIND.get(entry.record.kind, _linked)(search, entry, may_share)


def _linked(search: Search, entry: Entry, _: bool) -> Edges:
    for link in entry.record.links:
        yield from _stated(search, link.type, link.target)


def _stated(search: Search, link_type: str, target: str) -> Edges:
    if link_type in _STATED and (found := search.index.find(target)):
        state = load(search.index.memory, target)
        status = state.status(now()) if state else "live"
        since = "" if status == "live" else f", and {status} since"
        yield Edge(link_type, node_of(found), _STATED[link_type] + since)


def _memory(search: Search, entry: Entry, may_share: bool) -> Edges:
    state = load(search.index.memory, entry.id)
    if state is None:
        return
    for link in state.links:
        yield from _stated(search, link.type, link.target)
    named = [key.removeprefix("file:") for key in state.handles if key.startswith("file:")]
    if may_share and named:
        yield from shared_files.file_edges(_in_scope(search, state.scope), named, node_of(entry))


def _in_scope(search: Search, scope: str) -> Search:
    """Stay in this checkout if it sees the scope; else go to where the scope was last seen."""
    if scope in locate(search.index, search.root).visible:
        return search
    known = registered(search.index, "scope", scope) or {}
    return search.within(known.get("path") or search.root)


def _receipt(search: Search, entry: Entry, may_share: bool) -> Edges:
    yield from _linked(search, entry, may_share)
    for place, finding in enumerate(entry.record.data.get("findings", ())):
        rule = Node(finding["rule"], "rule", f"{finding['rule']}: {finding['reason']}")
        # A permitted call ran because of its permit, so that leads.
        yield Edge("rule", rule, "the rule that matched the call", nearness=place + 1)
    for outcome in calls.outcomes_of(search.index, entry):
        yield from _checked(search, outcome, may_share)


def _outcome(search: Search, entry: Entry, may_share: bool) -> Edges:
    yield from _checked(search, entry, may_share)
    call = calls.receipt_of(search.index, entry)
    if call and call.record.kind != "pass":
        yield Edge("call", node_of(call), "the gate's decision on that call", Tier.IN_WINDOW)
    if may_share and "change" in entry.record.data:
        node = node_of(entry)
        yield from shared_files.file_edges(search.within(node.data["root"]), node.files, node)


def _checked(search: Search, outcome: Entry, may_share: bool) -> Edges:
    data = outcome.record.data
    if "passed" in data:
        yield from fixing_edges(search, outcome)
    if "failure" in data:
        yield from failure_edges(search, outcome)
        if may_share:
            yield from shared_files.note_edges(
                search.within(data["root"]), named_paths(data["failure"]), None
            )


def _commit(search: Search, entry: Entry, may_share: bool) -> Edges:
    node = node_of(entry)
    for link in entry.record.links:
        if link.type not in _STATED:
            continue
        sha = link.target.removeprefix("commit:")
        if found := find_commit(search.index, sha):
            tier = Tier.IN_WINDOW if link.type == "parent" else Tier.NAMED
            yield Edge(link.type, node_of(found), _STATED[link.type], tier)
        elif link.type != "parent" or may_share:
            search.missing.append(
                f"Commit {sha[:12]} ({_STATED[link.type]}) is not recorded. "
                f"In its checkout, run: strata gather --repo . --broke-in {sha[:12]}"
            )
    if may_share:
        scope = entry.record.data["scope"]
        yield from shared_files.commit_edges(search, scope, node.files, node)
        if scope == search.scope:
            yield from shared_files.note_edges(search, node.files, node)


_BY_KIND: dict[str, Callable[[Search, Entry, bool], Edges]] = {
    "memory": _memory,
    **dict.fromkeys(("stop", *calls.RAN), _receipt),
    "outcome": _outcome,
    "commit": _commit,
    "issue": issue_edges,
}
