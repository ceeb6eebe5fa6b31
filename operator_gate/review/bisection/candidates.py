"""Cut the time between a pass and a failure into changes, each from one state to the next."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from operator_gate.snapshots.rebuilding import Past, Tree
from strata.causes.edits import traces
from strata.index import Index, calls
from strata.index.sessions import RECEIPTS
from strata.record import Entry
from strata.repository import GitError, git

_MAX_COMMITS = 5_000  # of one move of HEAD


class Candidate(NamedTuple):
    before: Tree
    after: Tree
    paths: list[str]
    calls: tuple[Entry, ...]  # the receipts of those that were running: none outside an agent
    time: int  # by which it had been made
    commit: str | None = None

    @property
    def name(self) -> str:
        if self.commit:
            return f"commit {self.commit[:7]}"
        return f"call {self.calls[0].id}" if self.calls else "a change made outside any agent"


class _Moment(NamedTuple):
    time: int
    side: Literal["before", "after"]
    receipt: Entry


def candidates(index: Index, past: Past, root: str, good: Entry, bad: Entry) -> list[Candidate]:
    """List the changes from the start of the call `good` to the end of the call `bad`."""
    moments = sorted(_moments(index, past, good, bad), key=lambda moment: moment.time)
    last = moments.index(next(m for m in moments if (m.side, m.receipt) == ("after", bad)))
    states = ((moment, past.tree(moment.receipt.id, moment.side)) for moment in moments[: last + 1])
    found: list[Candidate] = []
    running: dict[str, Entry] = {}
    for (start, before), (end, after) in pairwise(states):
        if start.side == "before":
            running[start.receipt.id] = start.receipt
        else:
            del running[start.receipt.id]
        for (_, old), (commit, new) in pairwise(_through_commits(past, root, before, after)):
            if changed := sorted(new.differences(old)):
                found.append(Candidate(old, new, changed, (*running.values(),), end.time, commit))
    return found


def _moments(index: Index, past: Past, good: Entry, bad: Entry) -> Iterator[_Moment]:
    """Yield the start and the end of each call. Calls may overlap, so time gives their order."""
    for id_, _ in past.calls():
        receipt = index.find(id_, RECEIPTS)
        if receipt and not receipt.erased and good.seq <= receipt.seq <= bad.seq:
            yield _Moment(receipt.time, "before", receipt)
            ends = calls.outcomes_of(index, receipt)
            yield _Moment(ends[0].time if ends else receipt.time, "after", receipt)


def _through_commits(
    past: Past, root: str, before: Tree, after: Tree
) -> Iterator[tuple[str | None, Tree]]:
    """Yield both states, and between them one for each commit by which HEAD moved ahead."""
    yield None, before
    for sha in _commits_ahead(root, before.head, after.head):
        yield sha, past.at_commit(before, sha)
    yield None, after


def _commits_ahead(root: str, old: str | None, new: str | None) -> list[str]:
    if not old or not new or old == new:
        return []
    query = ("rev-list", "--first-parent", "--parents", f"--max-count={_MAX_COMMITS}")
    try:
        lines = git(root, *query, f"{old}..{new}", "--").decode().splitlines()[::-1]
    except GitError:
        return []
    # After a rebase or a checkout, the first of them would be blamed for all that was left behind.
    is_ahead = lines and lines[0].split()[1:2] == [old]
    return [line.split()[0] for line in lines] if is_ahead else []


def reworked_by(past: Past, culprit: Candidate, later: Sequence[Candidate]) -> Iterator[int]:
    """Yield the places in `later` of the changes that touched the culprit's own lines again."""

    def read(tree: Tree, path: str) -> bytes:
        return past.read(tree, path) or b""

    for place, change in enumerate(later):
        for path in set(change.paths).intersection(culprit.paths):
            pair = read(culprit.before, path), read(culprit.after, path)
            if traces(*pair, read(change.before, path)) != traces(*pair, read(change.after, path)):
                yield place
                break
