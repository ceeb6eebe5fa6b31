"""A memory as a note in an export, and the properties of such a note read back."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from strata.memory import arguments
from strata.memory.authors import Author, Standing
from strata.memory.handles import words_of
from strata.memory.state import LINK_TYPES, ROLES, State
from strata.memory.transfer.front_matter import join_note
from strata.record import Json, Link
from strata.times import format_time

_RETIREMENTS = {"live": None, "done": "done", "retracted": "retract", "superseded": "supersede"}
_KEEPERS = [standing.name.lower() for standing in Standing]
_MAX_IDS = 100_000
_ID = re.compile(r"([0-9a-f]{16})(?:\]\])?\Z")


class Restored(NamedTuple):
    """What an exported memory has beyond the arguments of `remember`. Ids are the export's."""

    id: str
    origins: list[str]  # what it had been imported from in its turn
    data: Json  # for its frame
    links: tuple[Link, ...]
    retirement: str | None  # the amendment that retires it
    retraction: str | None
    superseded_by: str | None


def note_name(state: State) -> str:
    """Only letters, digits and the id go into a file's name, so it cannot lead anywhere."""
    words = " ".join(words_of(state.text[:200])[:8]).encode()[:80].decode(errors="ignore")
    return f"{words.strip()} {state.id}".strip()


def format_note(state: State, names: Mapping[str, str], triggers: Sequence[str]) -> str:
    """`names` are those of the export's notes, by id. `triggers` have changed its salience."""

    def wiki(id_: str) -> str:
        return f"[[{names[id_]}]]" if id_ in names else id_

    front = {
        "strata_id": state.id,
        "kind": state.kind,
        "scope": state.scope,
        "time": format_time(state.time),
        "author": state.author["host"],
        "session": state.author["session"],
        "salience": state.salience,
        "status": state.retired or "live",
        **{"key" if role == "keys" else role: [*state.having(role).values()] for role in ROLES},
        "pinned": state.pinned,
        "pin_kept_by": state.pinned and state.keeper.name.lower(),
        "was_pinned": state.ever_pinned and not state.pinned,
        "expires": state.expires is not None and format_time(state.expires),
        "due": state.due is not None and format_time(state.due),
        "promotion": state.promotion,
        "retraction": state.retraction,
        "superseded_by": state.superseded_by and wiki(state.superseded_by),
        **{type_: [*map(wiki, state.linked(type_))] for type_ in LINK_TYPES},
        "backfilled_by": [*triggers],
        "imported_from": [*state.origins],
    }
    return join_note({name: value for name, value in front.items() if value}, state.text)


def parse_properties(front: Mapping[str, Any]) -> Restored:
    """Invert format_note's part. The file is anyone's, so every value is checked."""

    def optional(name: str) -> str | None:
        return arguments.to_keep(name, front[name]) if front.get(name) else None

    def ids(name: str) -> list[str]:
        given = arguments.strings(name, front.get(name) or (), _MAX_IDS)
        return [_id_in(name, each) for each in given]

    keeper = optional("pin_kept_by")
    host = optional("author") or "import"
    data = {
        "time": arguments.moment("time", front.get("time")),
        "author": Author(host, optional("session"), host == "owner").to_json(),
        "salience": _salience(front.get("salience", "1")),
        "promotion": optional("promotion"),
        "was_pinned": front.get("was_pinned") == "true",
        "keeper": keeper and arguments.one_of("pin_kept_by", keeper, _KEEPERS),
        "backfilled_by": ids("backfilled_by"),
    }
    status = arguments.one_of("status", front.get("status", "live"), _RETIREMENTS)
    successor = front.get("superseded_by")
    origins = front.get("imported_from") or []
    if not isinstance(origins, list):
        raise arguments.wrong("imported_from", "a list", origins)
    return Restored(
        id=_id_in("strata_id", front["strata_id"]),
        origins=[arguments.to_keep("imported_from", each, arguments.MAX_PATH) for each in origins],
        data={name: value for name, value in data.items() if value},
        links=tuple(Link(type_, target) for type_ in LINK_TYPES for target in ids(type_)),
        retirement=_RETIREMENTS[status],
        retraction=optional("retraction"),
        superseded_by=_id_in("superseded_by", successor) if status == "superseded" else None,
    )


def _id_in(name: str, value: object) -> str:
    if match := _ID.search(arguments.string(name, value)):
        return match[1]
    raise arguments.wrong(name, "an id, or a link to an exported note", value)


def _salience(value: Any) -> float:
    try:
        salience = float(value)
    except (TypeError, ValueError):
        salience = 0.0
    if not 0 < salience < 1e15:
        raise arguments.wrong("salience", "a number above zero", value)
    return salience
