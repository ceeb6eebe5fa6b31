"""The tables that memory keeps in the index, and how they are filled from the log.

Where memory is encrypted, every word and handle goes through the cipher on its way in.
"""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from strata.encryption.stored import Cipher
from strata.index import Index
from strata.index.partition import Partition, Projection
from strata.index.tables import Erased
from strata.ledger import LedgerDamaged
from strata.memory import aliases, labels, places
from strata.memory.handles import PATH_TYPES, name_of, type_of
from strata.memory.state import State, first_state, is_memory, load
from strata.memory.words import run_together, stem, words_in
from strata.record import Entry

_SCHEMA = """
CREATE TABLE labels (label TEXT, salience REAL, time INTEGER, seq INTEGER,
    scope TEXT, live_until INTEGER, spelling TEXT, kind TEXT,
    PRIMARY KEY (label, salience, time, seq)) WITHOUT ROWID;
CREATE INDEX labels_by_memory ON labels (seq, label);
-- How many rows of `labels` have a spelling, so that counting and listing handles reads few rows.
CREATE TABLE holders (label TEXT, scope TEXT, live_until INTEGER, spelling TEXT, count INTEGER,
    PRIMARY KEY (label, scope, live_until, spelling)) WITHOUT ROWID;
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
-- What a person may call a handle: see names_of. `key` is hidden, not keyed, so it can be read.
CREATE TABLE names (name TEXT, label TEXT, key TEXT, PRIMARY KEY (name, label)) WITHOUT ROWID;
-- Each end of each alias.
CREATE TABLE aliases (label TEXT, seq INTEGER, PRIMARY KEY (label, seq)) WITHOUT ROWID;
-- The memories that are not retired: the stems of text and handles, and the words themselves.
CREATE VIRTUAL TABLE words USING fts5 (stems, whole, scope, tokenize = 'ascii');
"""
_SCRUB = """
DELETE FROM names WHERE label NOT IN (SELECT label FROM holders UNION SELECT label FROM aliases);
INSERT INTO words (words) VALUES ('rebuild');
"""
_PLACES = "SELECT DISTINCT label FROM labels WHERE label >= ' place:' AND label < ' place;'"


def attach(index: Index) -> None:
    """Have the index keep memory's tables. If memory is encrypted, that takes the key."""
    index.project_memory(_PROJECTION)


def names_of(key: str) -> set[str]:
    """Return the stems by which a text names a handle as a whole. A file needs no folder."""
    name = name_of(key)
    own = name.rpartition("/")[2]
    is_file = type_of(key) in PATH_TYPES and (type_of(key) == "file" or "." in own)
    spelled = [name, own] if is_file and ("." in own or own[:1].isupper()) else [name]
    return {stem(run_together(each)) for each in spelled} - {""}


def _searched_text(state: State) -> str:
    return " ".join([state.text, *(name_of(held.spelling) for held in state.handles.values())])


def scope_term(scope: str) -> str:
    return scope.encode().hex()


def has_exact_filter(partition: Partition) -> bool:
    """Say whether the filter of places is there, and says as much as this store allows."""
    known = places.read_filter(partition.ledger.path)
    return known is not None and (known != places.ANYWHERE or bool(partition.cipher.name))


def note_places(partition: Partition) -> None:
    """Write the file that lets a hook pass over the files that have no memory."""
    if partition.is_private:
        return
    named = [label.removeprefix(labels.of_place("")) for (label,) in partition.rows(_PLACES)]
    is_hidden = named and partition.cipher.name
    content = places.ANYWHERE if is_hidden else b"".join(map(places.digest, named))
    places.write_filter(partition.ledger.path, content)


def _fill(db: Connection, partition: Partition, entries: Sequence[Entry], gone: Erased) -> None:
    """File the new memories, and file again those that changed or lost a frame."""
    changed = {*gone.touched} | {
        link.target
        for entry in entries
        for link in entry.record.links
        if link.type in ("amends", "adjusts")
    }
    new = [entry for entry in entries if is_memory(entry) and entry.id not in changed]
    states = [first_state(each.id, each.seq, each.time, each.record) for each in new]
    dropped = [*gone.seqs]
    for id_ in changed:
        try:
            state = load(partition, id_)
        except LedgerDamaged:
            continue  # it stays filed as it was, and a recall of it reports the damage
        if state:
            states.append(state)
            dropped.append(state.seq)
    _file_aliases(db, partition.cipher, entries)
    for table in ("labels WHERE seq", "words WHERE rowid"):
        db.executemany(f"DELETE FROM {table} = ?", zip(dropped))
    db.execute(f"DELETE FROM aliases WHERE seq IN ({','.join(map(str, gone.seqs))})")
    filed = _file_labels(db, partition.cipher, states)
    _file_words(db, partition.cipher, [state for state in states if not state.retired])
    if gone.seqs or not _are_noted(partition, filed):
        note_places(partition)


def _file_labels(db: Connection, cipher: Cipher, states: Sequence[State]) -> set[str]:
    rows, filed = [], set()
    for state in states:
        held = labels.labels_of(state)
        filed |= held
        for label in held | state.ever_held:
            until = state.live_until if label in held else labels.FORMER
            spelling = "" if labels.is_counted(label) else None
            if label in state.handles:
                spelling = cipher.hide(state.handles[label].spelling)
            stored = labels.stored(label, cipher)
            rows.append((stored, *state.rank, state.scope, until, spelling, state.kind))
    db.executemany("INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    _file_names(db, cipher, {key for state in states for key in state.handles})
    return filed


def _file_names(db: Connection, cipher: Cipher, keys: Iterable[str]) -> None:
    rows = [
        (cipher.term(name), cipher.term(key), cipher.hide(key))
        for key in keys
        for name in names_of(key)
    ]
    db.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", rows)


def _file_words(db: Connection, cipher: Cipher, states: Sequence[State]) -> None:
    rows = []
    for state in states:
        words = words_in(_searched_text(state))
        # Sorted after keying, so that a row does not tell the order of an encrypted text's words.
        stems = sorted({cipher.term(stem(word)) for word in words})
        whole = "" if cipher.name else " ".join(words)
        rows.append((state.seq, " ".join(stems), whole, scope_term(state.scope)))
    db.executemany("INSERT INTO words (rowid, stems, whole, scope) VALUES (?, ?, ?, ?)", rows)


def _file_aliases(db: Connection, cipher: Cipher, entries: Sequence[Entry]) -> None:
    ends = [
        (key, entry.seq)
        for entry in entries
        if aliases.ALIAS in entry.record.handles
        for key in aliases.keys_of(entry)
    ]
    rows = [(cipher.term(key), seq) for key, seq in ends]
    db.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", rows)
    _file_names(db, cipher, {key for key, _ in ends})


def _are_noted(partition: Partition, filed: set[str]) -> bool:
    known, prefix = places.read_filter(partition.ledger.path), labels.of_place("")
    named = [label.removeprefix(prefix) for label in filed if label.startswith(prefix)]
    if known is None or partition.cipher.name:
        return known == places.ANYWHERE or (known == b"" and not named)
    noted = {known[at : at + 4] for at in range(0, len(known), 4)} if named else set()
    return known != places.ANYWHERE and noted.issuperset(map(places.digest, named))


_PROJECTION = Projection("memory 2 ", _SCHEMA, _fill, _SCRUB)
