"""Edges from what a person reports: an issue, or a range of commits."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from strata.causes import handles, issues, shared_files
from strata.causes.commits import find_commit, list_commits
from strata.causes.failures import commit_nodes
from strata.causes.nodes import Edge, Node, Search, Tier, node_of
from strata.causes.ranking import Clues, endings, weigh
from strata.record import Entry, Json

MAX_RANGE = 5_000


def range_edges(search: Search, span: Node) -> list[Edge]:
    good, _, bad = span.id.partition("..")
    shas = list_commits(search.root, span.id, MAX_RANGE + 1)
    if len(shas) > MAX_RANGE:
        search.missing.append(f"Only the newest {MAX_RANGE:,} commits of the range were weighed.")
    commits = commit_nodes(search, search.root, (good, bad), shas[:MAX_RANGE])
    return weigh(commits, "in_range", f"between {good[:7]} and {bad[:7]}", Clues())


def issue_edges(search: Search, entry: Entry, may_share: bool) -> Iterator[Edge]:
    """Go by the frames, paths and commit ids that the issue's thread spells out."""
    url = entry.record.data["issue"]
    versions = search.index.select(issues.KINDS, [handles.issue(url)], oldest_first=True)
    parts = {part.record.data["key"]: part for part in versions}  # the last edit of each
    issue = dict(parts.get(url, entry).record.data)
    posts = [part for part in parts.values() if part.record.kind != "pull_request"]
    paths = [path for post in posts for path in post.record.data["paths"]]
    if not paths:
        search.missing.append("The issue states no stack frame and no file's path.")

    fixes = {edge.node.id: edge for edge in _closing_commits(search, issue)}
    search.fixes += fixes.values()
    candidates = chain(_stated_commits(search, posts), _window_edges(search, issue, paths))
    yield from (edge for edge in candidates if edge.node.id not in fixes)
    if may_share:
        own_paths = [ending for path in paths for ending in endings(path)]
        if not issue["window"]:
            yield from shared_files.file_edges(search, own_paths, None)
        elif issue["scope"] == search.scope:
            yield from shared_files.note_edges(search, own_paths, None)
    for part in parts.values():
        if part.record.kind == "pull_request":
            yield Edge("referenced_by", node_of(part), "refers to the issue", Tier.NOTE)


def _closing_commits(search: Search, issue: Json) -> Iterator[Edge]:
    for name in (issue["issue"], "#" + issue["issue"].rpartition("/")[2]):
        for commit in search.index.linking_to(handles.issue(name), "closes", ("commit",)):
            if commit.record.data["scope"] == issue.get("scope"):
                yield Edge("closed_by", node_of(commit), "says that it closes the issue")
    if sha := issue.get("closed_by"):
        if closer := find_commit(search.index, sha):
            yield Edge("closed_by", node_of(closer), "GitHub says that it closed the issue")
        else:
            search.missing.append(f"Commit {sha[:12]} closed the issue, but was not gathered.")


def _stated_commits(search: Search, posts: list[Entry]) -> Iterator[Edge]:
    unknown = []
    for post in posts:
        for sha in post.record.data["commits"]:
            if commit := find_commit(search.index, sha):
                node = replace(node_of(commit), receipts=(post.id,))
                yield Edge("states", node, "the issue states this commit's id")
            elif not sha.isdecimal():
                unknown.append(sha[:12])
    if unknown:
        search.missing.append(
            f"The issue states ids that are not recorded commits: {', '.join(unknown[:5])}."
        )


def _window_edges(search: Search, issue: Json, paths: list[str]) -> Iterator[Edge]:
    window = issue["window"]
    if window is None:
        search.missing.append(
            f"No commits were gathered for it. Run: strata gather {issue['issue']} --repo DIR"
        )
        return
    found = (find_commit(search.index, sha) for sha in window["commits"])
    commits = [node_of(commit) for commit in found if commit]
    for edge in weigh(commits, "in_window", "within the gathered commits", Clues(paths)):
        # With no revision known to work, every commit ever made would be a candidate.
        if edge.tier != Tier.NAMED and not window["has_start"]:
            continue
        opened = issue["opened"]
        if opened and not window["has_end"] and edge.node.age[0] > opened:
            yield replace(edge, tier=Tier.TOO_LATE, why="made after the issue was opened")
        else:
            yield edge
