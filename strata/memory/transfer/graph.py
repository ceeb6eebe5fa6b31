"""Read the JSONL of @modelcontextprotocol/server-memory: one entity or relation a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from strata.memory.transfer.items import Item, Note, Skipped
from strata.record import Json

_SHAPES = {"entity": ("name",), "relation": ("from", "relationType", "to")}
_NOT_SPACE = re.compile(r"[^\s,]")
_EXPECTED = (
    "Each line is one JSON object: of `type` entity, with a `name`, or of `type` relation, with "
    "`from`, `relationType` and `to`."
)


def read_graph(path: str, text: str) -> Iterator[Item]:
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    parsed = [(f"{path}:{n}", _row(value)) for n, line in lines for value in _values(line)]
    rows = [(where, row) for where, row in parsed if row]
    if not rows:
        yield Skipped(path, f"It has no line of server-memory's JSONL. {_EXPECTED}")
        return
    for where in (where for where, row in parsed if not row):
        yield Skipped(where, f"It is neither an entity nor a relation. {_EXPECTED}")
    handles = {row["name"]: _handle(row) for _, row in rows if row["type"] == "entity"}
    for where, row in rows:
        if row["type"] == "relation":
            ends = [handles.get(row[end], _handle({"name": row[end]})) for end in ("from", "to")]
            sentence = " ".join(row[part] for part in _SHAPES["relation"])
            yield Note(where, {"text": sentence, "entities": ends})
            continue
        observations = row.get("observations") or [row["name"]]
        for observation in observations if isinstance(observations, list) else [observations]:
            yield Note(where, {"text": observation, "entities": [_handle(row)]})


def _values(line: str) -> Iterator[object]:
    """Yield each JSON value on a line, and None for a rest that is not one.

    The server leaves its last line unended, so appending to its file puts two records on one.
    """
    at, decode = 0, json.JSONDecoder().raw_decode
    while start := _NOT_SPACE.search(line, at):
        try:
            value, at = decode(line, start.start())
        except (ValueError, RecursionError):
            yield None
            return
        else:
            yield value


def _row(row: Any) -> Json | None:
    try:
        row["type"] = str.lower(row["type"]).strip()
        is_sound = all(isinstance(row[part], str) for part in _SHAPES[row["type"]])
    except (LookupError, TypeError):
        return None
    return dict(row) if is_sound else None


def _handle(entity: Json) -> str:
    type_ = entity.get("entityType")
    is_named = isinstance(type_, str) and type_.strip()
    return " ".join(f"{type_ if is_named else 'entity'}:{entity['name']}".split())
