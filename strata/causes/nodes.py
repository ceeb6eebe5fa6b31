"""The nodes and edges of a walk, and the order in which causes are offered."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

from strata.causes.results import NodeJson
from strata.index import Index
from strata.memory.scopes import identify
from strata.record import Entry, Json
from strata.repository import find_root
from strata.text import shorten
from strata.times import format_time

ORDER = (
    "A proven cause comes first. Then come stated links and changes to what the failure names, "
    "changes to what its tests import, with the code that they reach soonest first, and other "
    "changes. Last come edits to comments or unused code, notes, and changes that came too late."
)

# Given an outcome and one of its paths: the file before and after that call, if both are kept.
# A file that was not there is empty.
BeforeAndAfter = Callable[[Entry, str], tuple[bytes, bytes] | None]


def no_contents(outcome: Entry, path: str) -> None:
    return None


class Tier(IntEnum):
    PROVEN = 0
    NAMED = 1  # somebody stated the link, or the failure names what was changed
    IMPORTED = 2
    IN_WINDOW = 3
    UNLIKELY = 4
    NOTE = 5
    TOO_LATE = 6  # the same failure had been seen before this change


@dataclass(frozen=True)
class Node:
    id: str
    kind: str
    summary: str
    entry: Entry | None = None
    files: tuple[str, ...] = ()
    receipts: tuple[str, ...] = ()  # beyond its own frame's and its call's

    @property
    def data(self) -> Json:
        return dict(self.entry.record.data) if self.entry else {}

    @property
    def age(self) -> tuple[int, int]:
        """When it happened, which for a commit is not when it was recorded. Greater is newer."""
        if self.entry is None:
            return 0, 0
        return self.entry.record.data.get("committed", self.entry.time), self.entry.seq

    def to_json(self) -> NodeJson:
        time, data = format_time(self.age[0]) if self.entry else None, self.data
        shown: NodeJson = {"id": self.id, "kind": self.kind, "summary": self.summary, "time": time}
        for name in ("sha", "url", "untrusted"):
            if name in data:
                shown[name] = data[name]
        return shown


@dataclass(frozen=True)
class Edge:
    type: str
    node: Node
    why: str
    tier: Tier = Tier.NAMED
    nearness: float = 0  # how far from the failure, among the edges of its tier
    rarity: int = 0  # how many of the candidates touch the same file
    shares_file: bool = False
    # An agent's commit only keeps what was in the work tree, perhaps since before the last pass.
    after_edits: bool = False
    # One of a set that was chosen whole, such as the commits of a range. Going on to its parents
    # or its files would bring in what the set left out.
    confined: bool = False


@dataclass
class Search:
    """Where a walk stands, and what it learns on the way besides its causes."""

    index: Index
    cwd: str
    root: str  # of the checkout around `cwd`, or `cwd` itself outside any
    contents: BeforeAndAfter = no_contents
    missing: list[str] = field(default_factory=list)
    fixes: list[Edge] = field(default_factory=list)

    @property
    def is_checkout(self) -> bool:
        return find_root(self.root) is not None

    @cached_property
    def scope(self) -> str:
        """The name under which the checkout's commits are recorded."""
        return identify(self.root)

    def within(self, root: str) -> "Search":
        """Go on in another checkout. What is learnt there is added to this search."""
        return self if root == self.root else replace(self, cwd=root, root=root)


def was_left_alone(outcome: Entry, path: str) -> bool:
    """Say whether a snapshot saw no change to a file that the command was expected to write."""
    data = outcome.record.data
    seen = [change["path"] for change in data.get("changes", ())]
    is_complete = "receipt" in data and "moved" not in data and len(seen) == data.get("changed", 0)
    return is_complete and not any(f"{each}/".startswith(f"{path}/") for each in seen)


def node_of(entry: Entry) -> Node:
    record = entry.record
    if entry.erased:
        return Node(entry.id, record.kind, "(erased)", entry)
    if record.kind == "memory":
        return Node(
            entry.id, "memory", shorten(record.data.get("text", record.summary), 200), entry
        )
    kind, files = record.kind, ()
    if kind in ("outcome", "commit"):
        files = tuple(record.data.get("files", ()))
    elif kind == "undo":
        files = tuple(change["path"] for change in record.data.get("changes", ()))
    if "proof" in record.data:
        kind = "proof"
    elif kind == "outcome":
        kind = record.data.get("change") or ("success" if record.data["success"] else "failure")
    return Node(entry.id, kind, record.summary, entry, files)
