"""What the index keeps of every frame, whatever its kind."""

from collections import Counter
from collections.abc import Collection, Sequence
from sqlite3 import Connection

from strata.index import sessions
from strata.record import Entry
from strata.text import storable
from strata.times import MINUTE

VERSION = 4  # a file of any other version is rebuilt
LAST = 2**62  # past any time or sequence number
QUARTER = 15 * MINUTE  # every time zone's day starts on a quarter of an hour
EVERY = ""  # the handle that every readable frame has
NAME = "substr(label, instr(label, ':') + 1) COLLATE NOCASE"  # a label without its type

SCHEMA = f"""
BEGIN;
CREATE TABLE progress (origin TEXT, seq INTEGER, segment INTEGER, offset INTEGER, hash TEXT,
    scrub_owed INTEGER);
INSERT INTO progress VALUES (NULL, -1, 0, 0, '', 0);
CREATE TABLE damage (cause TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE frames (seq INTEGER PRIMARY KEY, id TEXT NOT NULL, segment INTEGER, offset INTEGER);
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
-- Filled in the memory partition only, by strata.memory.labels.
CREATE TABLE labels (label TEXT, salience REAL, time INTEGER, seq INTEGER,
    scope TEXT, live_until INTEGER, spelling TEXT,
    PRIMARY KEY (label, salience, time, seq)) WITHOUT ROWID;
CREATE INDEX labels_by_memory ON labels (seq, label);
-- How many rows of `labels` have a spelling, so that counting and listing handles reads few rows.
CREATE TABLE holders (label TEXT, scope TEXT, live_until INTEGER, spelling TEXT, count INTEGER,
    PRIMARY KEY (label, scope, live_until, spelling)) WITHOUT ROWID;
CREATE INDEX holders_by_name ON holders ({NAME});
CREATE TRIGGER filed AFTER INSERT ON labels WHEN new.spelling NOT NULL BEGIN
    INSERT INTO holders VALUES (new.label, new.scope, new.live_until, new.spelling, 1)
        ON CONFLICT (label, scope, live_until, spelling) DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER unfiled AFTER DELETE ON labels WHEN old.spelling NOT NULL BEGIN
    UPDATE holders SET count = count - 1 WHERE (label, scope, live_until, spelling)
        = (old.label, old.scope, old.live_until, old.spelling);
    DELETE FROM holders WHERE label = old.label AND scope = old.scope
        AND live_until = old.live_until AND count = 0;
END;
CREATE VIRTUAL TABLE words USING fts5 (text, tokenize = 'porter unicode61 remove_diacritics 2');
PRAGMA user_version = {VERSION};
COMMIT;
"""


def insert(db: Connection, entries: Sequence[Entry]) -> None:
    frames = [(entry.seq, entry.id, *entry.position) for entry in entries]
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
    db.executemany("INSERT INTO frames VALUES (?, ?, ?, ?)", frames)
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


def erase(db: Connection, ids: Sequence[str]) -> list[str]:
    """Drop all but the position of these frames. Return their ids and what they linked to."""
    query = "SELECT seq FROM frames WHERE id = ?"
    seqs = [int(seq) for id_ in ids for (seq,) in db.execute(query, (id_,))]
    if not seqs:
        return []
    sessions.erase(db, seqs)
    among = f"seq IN ({','.join(map(str, seqs))})"
    linked = [target for (target,) in db.execute(f"SELECT target FROM links WHERE {among}")]
    _tally(db, db.execute(f"SELECT * FROM handles WHERE {among}").fetchall(), -1)
    db.execute("DELETE FROM tallies WHERE count = 0")
    db.execute("DELETE FROM quarters WHERE count = 0")
    db.execute(f"DELETE FROM handles WHERE {among}")
    db.execute(f"DELETE FROM links WHERE {among}")
    db.execute("UPDATE progress SET scrub_owed = 1")
    return [*ids, *linked]


def scrub(db: Connection) -> None:
    """Rewrite the file, since deleted text lingers in FTS5's segments and in pages' free space."""
    db.execute("INSERT INTO words (words) VALUES ('rebuild')")
    db.execute("VACUUM")
    db.execute("UPDATE progress SET scrub_owed = 0")


def marks(values: Collection[object]) -> str:
    """Return a placeholder for each value."""
    return ",".join("?" * len(values))
