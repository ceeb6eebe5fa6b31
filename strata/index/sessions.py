"""Two small tables that list the agents' sessions without reading their calls.

Receipts lie in two files of the index, so each file has its own rows and a reader joins them.
"""

import posixpath
from collections.abc import Sequence
from sqlite3 import Connection

from strata.record import Entry
from strata.text import storable

RECEIPTS = ("stop", "flag", "pass", "permitted")
KINDS = (*RECEIPTS, "outcome")  # without the guard, outcomes are all that a session leaves

# The three names are handles, such as `host:codex`. A session has a row for each project it was in,
# from its receipts (guarded) and from its outcomes.
SCHEMA = """
CREATE TABLE sessions (session TEXT, host TEXT, project TEXT, guarded INTEGER, latest INTEGER,
    PRIMARY KEY (session, host, project, guarded)) WITHOUT ROWID;
CREATE INDEX sessions_by_time ON sessions (latest);
-- An outcome names only its first files. `unlisted` is how many more it counted.
CREATE TABLE session_files (session TEXT, path TEXT, seq INTEGER, unlisted INTEGER,
    PRIMARY KEY (session, path, seq)) WITHOUT ROWID;
"""
_NOTE_CALL = """
INSERT INTO sessions VALUES (?, ?, ?, ?, ?)
ON CONFLICT (session, host, project, guarded) DO UPDATE SET latest = max(latest, excluded.latest)
"""
_HAS = """(sessions.{0} = '' OR EXISTS (SELECT 1 FROM handles o
    WHERE (o.handle, o.kind, o.time, o.seq) = (sessions.{0}, h.kind, h.time, h.seq)))"""
_LATEST_LEFT = f"""
UPDATE sessions SET latest = (
    SELECT max(time) FROM handles h WHERE handle = sessions.session AND seq NOT IN erased AND iif(
        guarded, kind IN {RECEIPTS} AND {_HAS.format("host")} AND {_HAS.format("project")},
        kind = 'outcome'))
WHERE session IN (SELECT handle FROM handles WHERE seq IN erased)
"""


def insert(db: Connection, entries: Sequence[Entry]) -> None:
    latest: dict[tuple[str, str, str, bool], int] = {}
    files = []
    for entry in entries:
        kind, data, session = entry.record.kind, entry.record.data, _handle(entry, "session")
        if session and kind in KINDS:
            row = session, _handle(entry, "host"), _handle(entry, "project"), True
            if kind == "outcome":
                row = (
                    session,
                    storable(f"host:{data['host']}"),
                    storable(f"project:{data['root']}"),
                    False,
                )
            latest[row] = max(entry.time, latest.get(row, 0))
        if kind == "outcome":  # an older one names its session only in its data
            named = storable(f"session:{data.get('session')}")
            listed = _own_changes(entry)
            unlisted = max(0, data.get("changed", 0) - len(listed))
            files += [(named, storable(path), entry.seq, unlisted) for path in listed]
    db.executemany(_NOTE_CALL, [(*row, time) for row, time in latest.items()])
    db.executemany("INSERT OR IGNORE INTO session_files VALUES (?, ?, ?, ?)", files)


def erase(db: Connection, seqs: Sequence[int]) -> None:
    """Drop what only these frames said. Call it while their handles are still indexed."""
    erased = f"WITH erased (seq) AS (VALUES {','.join(f'({seq:d})' for seq in seqs)})"
    db.execute(erased + _LATEST_LEFT)
    db.execute("DELETE FROM sessions WHERE latest IS NULL")
    db.execute(f"{erased} DELETE FROM session_files WHERE seq IN erased")


def _handle(entry: Entry, field: str) -> str:
    named = (handle for handle in entry.record.handles if handle.startswith(f"{field}:"))
    return storable(next(named, ""))


def _own_changes(outcome: Entry) -> list[str]:
    data = outcome.record.data
    if data.get("outside"):
        return []
    paths = [each["path"] for each in data["changes"]] if "changes" in data else data.get("files")
    return [posixpath.join(data["root"], path) for path in paths or ()]
