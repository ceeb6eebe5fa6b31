"""The log's last verification, backup and known head: reminders in `cache/`, not evidence."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress

from strata.ledger import disk
from strata.record import Json
from strata.replacing import replace_file
from strata.times import format_time, now

_FIELDS = {
    "verification": {"ok": bool, "verdict": str, "frames": int, "problems": list},
    "backup": {"path": str, "frames": int},
    "head": {"origin": str, "seq": int, "hash": str},
}


def write_note(store: str, name: str, result: Mapping[str, object]) -> Json:
    note = {field: result[field] for field in _FIELDS[name]} | {"time": format_time(now())}
    with suppress(OSError):
        replace_file(_path(store, name), json.dumps(note).encode())
    return note


def read_note(store: str, name: str) -> Json | None:
    try:
        note = json.loads(disk.read(_path(store, name), 0, 1 << 16))
        fields = _FIELDS[name] | {"time": str}
        return note if all(isinstance(note[each], fields[each]) for each in fields) else None
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None


def forget_note(store: str, name: str) -> None:
    with suppress(OSError):
        os.unlink(_path(store, name))


def _path(store: str, name: str) -> str:
    return f"{store}/cache/last-{name}.json"
