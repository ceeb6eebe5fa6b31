"""Find the other records that repeat something of one that is to be forgotten."""

from collections import deque
from collections.abc import Iterable, Iterator

from strata.index import Index, calls
from strata.index.index import MEMORY_KINDS
from strata.index.sessions import RECEIPTS
from strata.kinds import KINDS, PERMANENT
from strata.memory import labels, lookup
from strata.memory.backfill import derived_from
from strata.memory.state import State, load
from strata.record import Entry

DERIVED = "it was derived from it"
DECISIONS = ("stop", "flag", "permitted")
# A record of one of these kinds that links to another is about that one, and quotes it.
_QUOTING = frozenset(KINDS) - MEMORY_KINDS - PERMANENT - {"encryption"}
_GATHERED = ("issue", "comment", "pull_request")
_SHORTEST_QUOTE = 12  # a shorter command may turn up in a reason by chance

Found = Iterator[tuple[Entry, str]]


def copies_of(index: Index, named: Iterable[Entry]) -> list[tuple[Entry, str]]:
    """Return each copy with the reason, and the copies of those in turn."""
    search, waiting = _Search(index), deque(named)
    seen, found = {entry.id for entry in waiting}, []
    while waiting:
        for entry, why in search.around(waiting.popleft()):
            if entry.id not in seen and not entry.erased:
                seen.add(entry.id)
                waiting.append(entry)
                found.append((entry, why))
    return found


class _Search:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._receipts: dict[str, list[Entry]] = {}
        self._quotes_sought: set[tuple[str, ...]] = set()

    def around(self, entry: Entry) -> Found:
        """An erased record still has what links to it, so a cascade can follow a plain forget."""
        index = self._index
        if entry.record.kind in MEMORY_KINDS:
            yield from self._entries(derived_from(index, entry.id), DERIVED)
            yield from self._versions(entry)
            return
        yield from self._referring(entry)
        for link in entry.record.links:
            if link.type == "stop" and (stop := index.find(link.target, ["stop"])):
                yield stop, "it is the stop of the same call"
        if entry.record.kind == "outcome" and (receipt := calls.receipt_of(index, entry)):
            yield receipt, "it is the receipt of the same call"
        if entry.record.kind in RECEIPTS and not entry.erased:
            yield from self._repeats(entry)
        if entry.record.kind in _GATHERED and not entry.erased:
            yield from self._of_the_same_issue(entry)
        for outcome in calls.outcomes_of(index, entry) if entry.record.kind in calls.RAN else ():
            yield from self._referring(outcome)  # which itself goes with its receipt in any case
            for sha in outcome.record.data.get("commits", ()):
                for commit in index.select(["commit"], [f"commit:{sha}"]):
                    yield commit, "it is the commit that the call made"

    def _referring(self, entry: Entry) -> Found:
        yield from self._entries(derived_from(self._index, entry.id), DERIVED)
        for other in self._index.linking_to(entry.id, kinds=_QUOTING):
            yield other, "it refers to it"

    def _versions(self, entry: Entry) -> Found:
        memory = self._index.memory
        earlier = lookup.Query([[labels.of_successor(entry.id)]], None, lookup.HISTORY)
        yield from self._entries(lookup.memories(self._index, earlier), "it is an earlier version")
        if state := load(memory, entry.id):
            twins = lookup.Query([[labels.of_text(state.text)]], None, lookup.HISTORY)
            yield from self._entries(lookup.memories(self._index, twins), "it has the same text")

    def _repeats(self, receipt: Entry) -> Found:
        """Look at every call of its session, and at every decision of its rule."""
        command = receipt.record.data.get("command")
        for handle in receipt.record.handles if command else ():
            kinds = {"session": RECEIPTS, "rule": DECISIONS}.get(handle.partition(":")[0])
            if kinds is None or (handle, str(command)) in self._quotes_sought:
                continue
            self._quotes_sought.add((handle, str(command)))
            if handle not in self._receipts:
                self._receipts[handle] = list(
                    self._index.select(kinds, [handle], oldest_first=True)
                )
            for other in self._receipts[handle]:
                if _repeats(other, str(command)):
                    yield other, "it repeats the command"

    def _of_the_same_issue(self, entry: Entry) -> Found:
        for other in self._index.select(_GATHERED, entry.record.handles):
            if other.record.data["url"] == entry.record.data["url"]:
                yield other, "it is another reading of the same page"
            elif entry.record.kind == "issue":
                yield other, "it is about that issue"

    def _entries(self, states: Iterable[State], why: str) -> Found:
        for state in states:
            if entry := self._index.memory.find(state.id):
                yield entry, why


def _repeats(receipt: Entry, command: str) -> bool:
    data = receipt.record.data
    findings = data.get("findings", ())
    reasons = (f"{each['reason']} {each['advice']}" for each in findings)
    is_quoted = len(command) >= _SHORTEST_QUOTE and any(command in reason for reason in reasons)
    # A stop's scope starts with the earlier commands that switched its context.
    scopes = (each["scope"]["command"] for each in findings if "scope" in each)
    is_switch = any(switch in command for scope in scopes for switch in scope.split("; ")[:-1])
    return is_quoted or is_switch or data.get("command") == command
