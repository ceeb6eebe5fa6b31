"""A memory's state: its own frame, with every later frame about it applied in order.

The index only says where those frames are. All that is served comes from the frames.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from strata.encryption.stored import LOCKED, MemoryLocked
from strata.memory.authors import Standing, standing_of
from strata.memory.handles import key_of
from strata.record import Entry, Json, Link, Record
from strata.times import SECOND

KINDS = ("fact", "decision", "correction", "failure", "todo")
LINK_TYPES = ("caused_by", "derived_from", "supersedes", "contradicts", "related")
ROLES = ("tags", "entities", "attributes", "keys")
FOREVER = 2**62


class Frames(Protocol):
    def find(self, id_: str, /) -> Entry | None: ...

    def linking_to(self, target: str, type: str | None = None, /) -> Iterator[Entry]: ...


class Handle(NamedTuple):
    spelling: str
    roles: tuple[str, ...]  # of ROLES: one name can be a tag and a key at once


class State(NamedTuple):
    id: str
    seq: int
    time: int
    text: str
    kind: str
    scope: str
    author: Json
    handles: Mapping[str, Handle]  # by key
    links: tuple[Link, ...]
    salience: float
    pinned: bool
    keeper: Standing  # of its pin: the higher of who saved it and who pinned it
    ever_pinned: bool
    expires: int | None
    due: int | None
    origins: Sequence[str]  # the note, and the ids in exports, that it was imported from
    backfilled_by: Sequence[str]  # the triggers that had changed it before it was exported
    imported: bool
    retired: str | None = None  # done, retracted or superseded
    superseded_by: str | None = None
    promotion: str | None = None  # the reason given
    retraction: str | None = None  # likewise
    ever_held: frozenset[str] = frozenset()

    def status(self, now: int) -> str:
        return self.retired or ("live" if now < self.live_until else "expired")

    @property
    def live_until(self) -> int:
        if self.retired:
            return 0
        return FOREVER if self.expires is None else self.expires

    @property
    def entities(self) -> dict[str, str]:
        return self.having("entities")

    @property
    def rank(self) -> tuple[float, int, int]:
        return self.salience, self.time, self.seq

    @property
    def pin_needs(self) -> Standing:
        """Say who may take its pin out of force. Anyone may mark a to-do as done."""
        return self.keeper if self.pinned and self.retired in (None, "done") else Standing.AGENT

    def having(self, role: str) -> dict[str, str]:
        return {key: held.spelling for key, held in self.handles.items() if role in held.roles}

    def linked(self, *types: str) -> list[str]:
        return [link.target for link in self.links if link.type in types]


def load(frames: Frames, id_: str, as_of: int = FOREVER) -> State | None:
    """Return the memory as it stood at `as_of`, or None if there is no such memory."""
    entry = frames.find(id_)
    if entry is None or not is_memory(entry):
        return None
    if LOCKED in entry.record.data:
        raise MemoryLocked(entry.record.data[LOCKED])
    events = [event for event in frames.linking_to(id_, "amends") if event.time <= as_of]
    state = fold(entry, events[::-1])
    for change in frames.linking_to(id_, "adjusts"):
        if change.time <= as_of:
            return state._replace(salience=change.record.data["new"])
    return state


def due_day(due: int) -> str:
    """Return the date on which a to-do falls due, in this machine's time zone."""
    return time.strftime("%Y-%m-%d", time.localtime(due // SECOND))


def is_memory(entry: Entry) -> bool:
    return entry.record.kind == "memory" and not entry.erased


def first_state(id_: str, seq: int, time: int, record: Record) -> State:
    data = record.data
    pinned = data.get("pin", False)
    return State(
        id=id_,
        seq=seq,
        time=data.get("time", time),
        text=data["text"],
        kind=data["kind"],
        scope=data["scope"],
        author=data["author"],
        handles=handles_in(data),
        links=tuple(record.links),
        salience=data.get("salience", 1.0),
        pinned=pinned,
        keeper=_first_keeper(data),
        ever_pinned=pinned or data.get("was_pinned", False),
        expires=data.get("expires"),
        due=data.get("due"),
        origins=data.get("origins", ()),
        backfilled_by=data.get("backfilled_by", ()),
        imported="imported_by" in data,
        promotion=data.get("promotion"),
    )


def _first_keeper(data: Mapping[str, Any]) -> Standing:
    if "keeper" in data:
        return Standing[data["keeper"].upper()]
    author = standing_of(data["author"])
    # A set-up script is how the owner saves rules, and an agent's shell looks no different.
    return Standing.OWNER if author is Standing.SCRIPT and data.get("pin") else author


def handles_in(
    data: Mapping[str, Any], before: Mapping[str, Handle] | None = None
) -> dict[str, Handle]:
    """Return the handles that a frame names, added to those held `before`."""
    handles = dict(before or {})
    for role in ROLES:
        for spelling in data.get(role, ()):
            key = key_of(spelling)
            held = handles.get(key)
            handles[key] = (
                Handle(held.spelling, (*held.roles, role)) if held else Handle(spelling, (role,))
            )
    return handles


def fold(saved: Entry, events: Sequence[Entry]) -> State:
    """Apply to a memory's own frame the amendments that stand, oldest first."""
    state = first_state(saved.id, saved.seq, saved.time, saved.record)
    if not events:
        return state
    undone = undone_by(reversed(events))
    if state.id in undone:
        state = state._replace(retired="retracted")
    for event in events:
        if receipt_of(event) not in undone:
            state = apply(state, event.record.data)
        state = _remember_traces(state, event.record.data)
    return state


def undone_by(newest_first: Iterable[Entry]) -> set[str]:
    """Return the receipts that are undone. An undo can itself be undone."""
    undone: set[str] = set()
    for event in newest_first:
        if receipt_of(event) not in undone:
            undone.update(link.target for link in event.record.links if link.type == "undoes")
    return undone


def receipt_of(event: Entry) -> str:
    """One act on several memories is a frame for each, and the first is its receipt."""
    return next((link.target for link in event.record.links if link.type == "part_of"), event.id)


def apply(state: State, data: Mapping[str, Any]) -> State:
    return state._replace(**_EFFECTS[data["action"]](state, data))


def _remember_traces(state: State, data: Mapping[str, Any]) -> State:
    """Keep what no undo takes back: that it was once pinned, or once had a handle."""
    return state._replace(
        ever_pinned=state.ever_pinned or data["action"] == "pin",
        ever_held=state.ever_held | handles_in(data).keys(),
    )


def _untag(state: State, data: Mapping[str, Any]) -> Json:
    dropped = handles_in(data)
    return {"handles": {key: held for key, held in state.handles.items() if key not in dropped}}


_EFFECTS: dict[str, Callable[[State, Mapping[str, Any]], Json]] = {
    "pin": lambda state, data: {
        "pinned": True,
        "ever_pinned": True,
        "keeper": max(state.keeper, standing_of(data["author"])),
    },
    "unpin": lambda state, _: {"pinned": False, "keeper": standing_of(state.author)},
    "tag": lambda state, data: {"handles": handles_in(data, state.handles)},
    "untag": _untag,
    "link": lambda state, data: {"links": (*state.links, Link(data["type"], data["target"]))},
    "reschedule": lambda _, data: {key: data[key] for key in ("expires", "due") if key in data},
    "promote": lambda _, data: {"expires": None, "promotion": data["reason"]},
    "done": lambda *_: {"retired": "done"},
    "retract": lambda _, data: {"retired": "retracted", "retraction": data.get("reason")},
    "supersede": lambda _, data: {"retired": "superseded", "superseded_by": data["by"]},
    "undo": lambda *_: {},
}
