"""What is written to the ledger, and what is read back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Json = dict[str, Any]


class Link(NamedTuple):
    """An edge from the record that holds it, back to an earlier record's id or to a handle."""

    type: str
    target: str


class Record(NamedTuple):
    """A frame's content. The index reads all but `data` without knowing the kind."""

    kind: str  # a name in strata.kinds
    summary: str
    data: Mapping[str, Any]
    handles: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()


class Position(NamedTuple):
    """Where a frame starts."""

    segment: int
    offset: int


class Entry(NamedTuple):
    """A record as its frame holds it. An erased one keeps its kind and nothing else."""

    id: str  # 16 hex digits of the body's commitment: it survives erasure and repair
    hash: str  # the frame's hash, in hex
    seq: int
    time: int  # microseconds since 1970, UTC
    position: Position
    record: Record
    erased: bool = False
