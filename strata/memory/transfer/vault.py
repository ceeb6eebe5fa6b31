"""A memory as a note in an export, and the properties of such a note read back."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from strata.memory import arguments
from strata.memory.authors import Author
from strata.memory.handles import words_of
from strata.memory.state import LINK_TYPES, ROLES, State
from strata.memory.transfer.front_matter import join_note
from strata.record import Json, Link
from strata.times import format_time

_RETIREMENTS = {"live": None, "done": "done", "retracted": "retract", "superseded": "supersede"}
_ID = re.compile(r"([0-9a-f]{16})(?:\]\])?\Z")


class Restored(NamedTuple):
    """What an exported memory has beyond the arguments of `remember`. Ids are the export's."""

    id: str
    data: Json  # for its frame
    links: tuple[Link, ...]
    retirement: str | None  # the amendment that retires it
    superseded_by: str | None


def note_name(state: State) -> str:
    """Only letters, digits and the id go into a file's name, so it cannot lead anywhere."""
    words = " ".join(words_of(state.text[:200])[:8]).encode()[:80].decode(errors="ignore")
    return f"{words.strip()} {state.id}".strip()


def format_note(state: State, names: Mapping[str, str]) -> str:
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
        "was_pinned": state.ever_pinned and not state.pinned,
        "expires": state.expires is not None and format_time(state.expires),
        "due": state.due is not None and format_time(state.due),
        "promotion": state.promotion,
        "superseded_by": state.superseded_by and wiki(state.superseded_by),
        **{type_: [*map(wiki, state.linked(type_))] for type_ in LINK_TYPES},
    }
    return join_note({name: value for name, value in front.items() if value}, state.text)


def parse_properties(front: Mapping[str, Any]) -> Restored:
    """Invert format_note's part. The file is anyone's, so every value is checked."""

    def optional(name: str) -> str | None:
        return arguments.to_keep(name, front[name]) if front.get(name) else None

    host = optional("author") or "import"
    data = {
        "time": arguments.moment("time", front.get("time")),
        "author": Author(host, optional("session"), host == "owner").to_json(),
        "salience": _salience(front.get("salience", "1")),
        "promotion": optional("promotion"),
        "was_pinned": front.get("was_pinned") == "true",
    }
    status = arguments.one_of("status", front.get("status", "live"), _RETIREMENTS)
    return Restored(
        id=_id_in("strata_id", front["strata_id"]),
        data={name: value for name, value in data.items() if value},
        links=tuple(
            Link(type_, _id_in(type_, target))
            for type_ in LINK_TYPES
            for target in arguments.strings(type_, front.get(type_) or (), 10_000)
        ),
        retirement=_RETIREMENTS[status],
        superseded_by=_id_in("superseded_by", front.get("superseded_by"))
        if status == "superseded"
        else None,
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
