"""The labels under which the index files a memory, and the rows that it keeps for them.

A label is a handle's key, or a fact about the memory. Those start with a space, as no key can.
"""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from blake3 import blake3

from strata.ledger import LedgerDamaged
from strata.memory.state import Frames, State, first_state, is_memory, load
from strata.record import Entry
from strata.text import storable

PINNED = " is:pinned"
DUE = " is:due"
FORMER = -1  # the `live_until` of a handle that the memory no longer has


def of_scope(scope: str) -> str:
    return f" scope:{scope}"


def of_text(text: str) -> str:
    return f" text:{blake3(text.encode()).hexdigest(12)}"


def of_link(target: str) -> str:
    return f" link:{target}"


def of_origin(origin: str) -> str:
    return f" origin:{storable(origin)}"


def of_key(key: str) -> str:
    return f" key:{key}"


def of_session(session: str) -> str:
    return f" session:{session}"


def is_counted(label: str) -> bool:
    """Say whether `holders` counts the label. Most facts are about one memory, and are not."""
    return label.startswith((" scope:", " key:")) or not label.startswith(" ")


def labels_of(state: State) -> set[str]:
    found = {*state.handles, of_scope(state.scope), of_text(state.text)}
    found.update(of_link(link.target) for link in state.links)
    found.update(map(of_key, state.having("keys")), map(of_origin, state.origins))
    if state.author["session"]:
        found.add(of_session(state.author["session"]))
    if state.pinned:
        found.add(PINNED)
    if state.due is not None:
        found.add(DUE)
    return found


def project(db: Connection, frames: Frames, entries: Sequence[Entry], stale: Iterable[str]) -> None:
    """File the new memories among `entries`, and file again those that changed or are `stale`."""
    new = [entry for entry in entries if is_memory(entry)]
    words = [(entry.seq, entry.record.data["text"]) for entry in new]
    db.executemany("INSERT INTO words (rowid, text) VALUES (?, ?)", words)
    changed = {*stale} | {
        link.target
        for entry in entries
        for link in entry.record.links
        if link.type in ("amends", "adjusts")
    }
    _file(db, [first_state(e.id, e.seq, e.time, e.record) for e in new if e.id not in changed])
    for id_ in changed:
        found = db.execute("SELECT seq FROM frames WHERE id = ?", (id_,)).fetchall()
        try:
            state = load(frames, id_)
        except LedgerDamaged:
            continue  # it stays filed as it was, and a recall of it reports the damage
        db.executemany("DELETE FROM labels WHERE seq = ?", found)
        if state:
            _file(db, [state])
        else:
            db.executemany("DELETE FROM words WHERE rowid = ?", found)


def _file(db: Connection, states: Sequence[State]) -> None:
    rows = []
    for state in states:
        held = labels_of(state)
        for label in held | state.ever_held:
            until = state.live_until if label in held else FORMER
            spelling = "" if is_counted(label) else None
            if label in state.handles:
                spelling = state.handles[label].spelling
            rows.append((label, *state.rank, state.scope, until, spelling))
    db.executemany("INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
