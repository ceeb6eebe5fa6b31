"""What the index keeps of every frame, whatever its kind."""

from collections import Counter
from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from strata.encryption.stored import as_served
from strata.index import sessions
from strata.record import Entry
from strata.text import storable
from strata.times import MINUTE

VERSION = 5  # a file of any other version is rebuilt
LAST = 2**62  # past any time or sequence number
QUARTER = 15 * MINUTE  # every time zone's day starts on a quarter of an hour
EVERY = ""  # the handle that every readable frame has

_SCHEMA = f"""
CREATE TABLE progress (origin TEXT, seq INTEGER, segment INTEGER, offset INTEGER, hash TEXT,
    scrub_owed INTEGER, made_for TEXT);
CREATE TABLE damage (cause TEXT PRIMARY KEY) WITHOUT ROWID;
-- A carried record is filed under its first id, and `carrier` is the id of its present frame.
CREATE TABLE frames (seq INTEGER PRIMARY KEY, id TEXT NOT NULL, segment INTEGER, offset INTEGER,
    carrier TEXT);
CREATE INDEX frames_by_carrier ON frames (carrier) WHERE carrier NOT NULL;
CREATE INDEX frames_by_id ON frames (id);
CREATE TABLE handles (handle TEXT, kind TEXT, time INTEGER, seq INTEGER,
    PRIMARY KEY (handle, kind, time, seq)) WITHOUT ROWID;
CREATE TABLE tallies (handle TEXT, kind TEXT, count INTEGER,
    PRIMARY KEY (handle, kind)) WITHOUT ROWID;
CREATE TABLE quarters (handle TEXT, kind TEXT, quarter INTEGER, count INTEGER,
    PRIMARY KEY (handle, kind, quarter)) WITHOUT ROWID;
CREATE TABLE links (target TEXT, type TEXT, seq INTEGER, kind TEXT,
    PRIMARY KEY (target, type, seq)) WITHOUT ROWID;
{sessions.SCHEMA}
PRAGMA user_version = {VERSION};
"""


def schema(more: str, made_for: str) -> str:
    """Return the script that makes a file, with `more` tables. `made_for` is one of our names."""
    start = f"INSERT INTO progress VALUES (NULL, -1, 0, 0, '', 0, '{made_for}');"
    return f"BEGIN; {_SCHEMA} {more} {start} COMMIT;"


class Erased(NamedTuple):
    seqs: Sequence[int] = ()
    touched: Sequence[str] = ()  # the records' ids, and whatever they linked to


def insert(db: Connection, stored: Sequence[Entry]) -> None:
    entries = [*map(as_served, stored)]
    frames = [
        (entry.seq, entry.id, *entry.position, None if entry.id == frame.id else frame.id)
        for entry, frame in zip(entries, stored, strict=True)
    ]
    handles = [
        (handle, entry.record.kind, entry.time, entry.seq)
        for entry in entries
        if not entry.erased
        for handle in {EVERY, *map(storable, entry.record.handles)}
    ]
    links = [
        (storable(link.target), link.type, entry.seq, entry.record.kind)
        for entry in entries
        for link in entry.record.links
    ]
    db.executemany("INSERT INTO frames VALUES (?, ?, ?, ?, ?)", frames)
    db.executemany("INSERT INTO handles VALUES (?, ?, ?, ?)", handles)
    db.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", links)
    _tally(db, handles, 1)
    sessions.insert(db, entries)


def _tally(db: Connection, handles: Sequence[tuple[str, str, int, int]], sign: int) -> None:
    overall = Counter(row[:2] for row in handles)
    timed = Counter((handle, kind, time // QUARTER) for handle, kind, time, _ in handles)
    add = "DO UPDATE SET count = count + excluded.count"
    db.executemany(
        f"INSERT INTO tallies VALUES (?, ?, ?) ON CONFLICT (handle, kind) {add}",
        [(*key, sign * count) for key, count in overall.items()],
    )
    db.executemany(
        f"INSERT INTO quarters VALUES (?, ?, ?, ?) ON CONFLICT (handle, kind, quarter) {add}",
        [(*key, sign * count) for key, count in timed.items()],
    )


def erase(db: Connection, ids: Sequence[str]) -> Erased:
    """Drop all but the position of these frames."""
    query = "SELECT seq, id FROM frames WHERE (id = ?1 AND carrier IS NULL) OR carrier = ?1"
    found: dict[int, str] = dict(row for id_ in ids for row in db.execute(query, (id_,)))
    seqs = [*map(int, found)]
    if not seqs:
        return Erased()
    sessions.erase(db, seqs)
    among = f"seq IN ({','.join(map(str, seqs))})"
    linked = [target for (target,) in db.execute(f"SELECT target FROM links WHERE {among}")]
    _tally(db, db.execute(f"SELECT * FROM handles WHERE {among}").fetchall(), -1)
    db.execute("DELETE FROM tallies WHERE count = 0")
    db.execute("DELETE FROM quarters WHERE count = 0")
    db.execute(f"DELETE FROM handles WHERE {among}")
    db.execute(f"DELETE FROM links WHERE {among}")
    db.execute(f"UPDATE frames SET id = carrier, carrier = NULL WHERE {among} AND carrier NOT NULL")
    db.execute("UPDATE progress SET scrub_owed = 1")
    return Erased(seqs, [*found.values(), *linked])


def scrub(db: Connection) -> None:
    """Rewrite the file, since deleted text lingers in the free space of its pages."""
    db.execute("VACUUM")
    db.execute("UPDATE progress SET scrub_owed = 0")


def marks(values: Collection[object]) -> str:
    """Return a placeholder for each value."""
    return ",".join("?" * len(values))
