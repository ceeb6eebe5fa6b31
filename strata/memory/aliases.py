"""An alias makes two handles one. Each is an amend frame that links to the keys of both."""

from collections.abc import Iterable

from strata.index import Index
from strata.memory.handles import key_of
from strata.memory.state import FOREVER, undone_by
from strata.record import Entry, Json, Link, Record

ALIAS = " is:alias"
_ENDS = "SELECT DISTINCT target FROM links WHERE target >= ' alias:' AND target < ' alias;'"


def alias_record(name: str, handle: str, author: Json) -> Record:
    data = {"action": "alias", "name": name, "handle": handle, "author": author}
    links = tuple(Link("joins", end(key_of(each))) for each in (name, handle))
    return Record("amend", f"alias {name} = {handle}", data, (ALIAS,), links)


def end(key: str) -> str:
    """A link's target for a key, which could otherwise pass for an id."""
    return f" alias:{key}"


def keys_of(alias: Entry) -> tuple[str, str]:
    return key_of(alias.record.data["name"]), key_of(alias.record.data["handle"])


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
    if not index.memory.lasting_rows(f"{_ENDS} LIMIT 1"):
        return keys
    for each in keys:
        for alias in standing(index, index.memory.linking_to(end(each), "joins"), as_of):
            keys += [other for other in keys_of(alias) if other not in keys]
    return keys


def alias_keys(index: Index) -> list[str]:
    """Return every key that an alias names or once named, without reading their frames."""
    return [target.removeprefix(end("")) for (target,) in index.memory.rows(_ENDS)]
