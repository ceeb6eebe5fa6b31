"""What a walk returns."""

from typing import Literal, NotRequired, TypedDict


class NodeJson(TypedDict):
    id: str
    kind: str
    summary: str
    time: str | None  # None for a file, a range or a rule, which have no record
    sha: NotRequired[str]
    url: NotRequired[str]
    untrusted: NotRequired[bool]  # its text is a stranger's


class PathStep(TypedDict):
    id: str
    kind: str
    summary: str
    edge: str | None  # the type of the edge that led to it


class Cause(NodeJson):
    hypothesis: bool  # False once a bisection has proven it
    why: str
    path: list[PathStep]
    receipts: list[str]


class Walk(TypedDict):
    """Without a start, the status is `needs_report`, and `missing` says what to give."""

    status: Literal["ok", "needs_report"]
    start: NodeJson | None
    causes: list[Cause]
    missing: list[str]
    truncated: NotRequired[bool]
    order: NotRequired[str]
    earlierFixes: NotRequired[list[Cause]]
    passedSince: NotRequired[NodeJson | None]
    emptyBecause: NotRequired[str]
