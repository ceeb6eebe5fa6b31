"""An alias makes two handles one. Each is an amend frame that names both."""

from collections.abc import Iterable

from strata.index import Index, IndexWrong
from strata.memory.handles import key_of
from strata.memory.state import FOREVER, undone_by
from strata.record import Entry, Json, Link, Record

ALIAS = " is:alias"


def alias_record(name: str, handle: str, author: Json) -> Record:
    data = {"action": "alias", "name": name, "handle": handle, "author": author}
    # Release 0.1 finds an alias by these links. The space keeps a key from passing for an id.
    links = tuple(Link("joins", f" alias:{key_of(each)}") for each in (name, handle))
    return Record("amend", f"alias {name} = {handle}", data, (ALIAS,), links)


def keys_of(alias: Entry) -> tuple[str, str]:
    return key_of(alias.record.data["name"]), key_of(alias.record.data["handle"])


def naming(index: Index, key: str) -> list[Entry]:
    """Return the aliases that name a key, undone ones too."""
    memory = index.memory
    if not memory.lasting_rows("SELECT 1 FROM aliases LIMIT 1"):
        return []
    query = (
        "SELECT id, segment, offset FROM aliases CROSS JOIN frames USING (seq) WHERE label = ?"
        " ORDER BY seq DESC"
    )
    entries = [memory.entry(*row) for row in memory.rows(query, [memory.cipher.term(key)])]
    found = [entry for entry in entries if not entry.erased]
    if any(ALIAS not in each.record.handles or key not in keys_of(each) for each in found):
        raise IndexWrong
    return found


def standing(index: Index, aliases: Iterable[Entry], as_of: int = FOREVER) -> list[Entry]:
    def stands(alias: Entry) -> bool:
        undos = (e for e in index.memory.linking_to(alias.id, "amends") if e.time <= as_of)
        return alias.time <= as_of and alias.id not in undone_by(undos)

    return list(filter(stands, aliases))


def every_alias(index: Index) -> list[Entry]:
    return standing(index, index.select(["amend"], [ALIAS], oldest_first=True))


def same_as(index: Index, key: str, as_of: int = FOREVER) -> list[str]:
    """Return the key, and every key that aliases join to it."""
    keys = [key]
    for each in keys:
        for alias in standing(index, naming(index, each), as_of):
            keys += [other for other in keys_of(alias) if other not in keys]
    return keys
