"""What this machine knows of its team without asking it: small files in `<store>/team/`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.replacing import replace_file
from strata.times import format_time

T = TypeVar("T")


class Membership(NamedTuple):
    url: str  # without a password
    team: str  # the database's own id
    machine: str
    log: str  # the name of the log that joined
    key: str  # the public key that it was registered with, in hex
    auditor: bool  # reads only, and has registered no log


class Pushed(NamedTuple):
    """The last checkpoint that the database is known to have accepted."""

    origin: str
    size: int
    time: int


def membership(store: str) -> Membership | None:
    return load(store, "membership", lambda fields: typed(Membership, fields))


def require_membership(store: str) -> Membership:
    if joined := membership(store):
        return joined
    raise StrataError("not_joined", "This machine is in no team. Run `strata team join URL`.")


def last_pushed(store: str) -> Pushed | None:
    return load(store, "pushed", lambda fields: typed(Pushed, fields))


def backlog(ledger: Ledger) -> Json:
    """Count the frames that wait for a push."""
    head, pushed = ledger.head(), last_pushed(ledger.path)
    sent = pushed.size if head and pushed and pushed.origin == head.origin else 0
    return {
        "frames": max((head.frames if head else 0) - sent, 0),
        "last_push": format_time(pushed.time) if pushed else None,
    }


def folder(store: str) -> Path:
    return Path(store, "team")


def save(store: str, name: str, fields: Json) -> None:
    replace_file(str(folder(store) / f"{name}.json"), json.dumps(fields).encode() + b"\n")


def load(store: str, name: str, parse: Callable[[Json], T]) -> T | None:
    path = folder(store) / f"{name}.json"
    try:
        return parse(json.loads(path.read_bytes()))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise StrataError(
            "team_state_damaged",
            f"{path} is damaged. Run `strata team leave`, then `strata team join URL`.",
        ) from None


def typed(shape: type[T], fields: Json) -> T:
    types = shape.__annotations__
    if not all(isinstance(fields[name], wanted) for name, wanted in types.items()):
        raise TypeError(shape)
    return shape(**{name: fields[name] for name in types})
