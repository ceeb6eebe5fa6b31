"""The write gate: whatever is saved, by any route, is first made into a Draft here."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from strata.errors import StrataError
from strata.memory import arguments
from strata.memory.handles import CODE_TYPES, key_of, type_of
from strata.memory.scopes import ALL, USER
from strata.memory.state import KINDS, LINK_TYPES, ROLES, handles_in
from strata.record import Json, Link, Record
from strata.text import shorten

_FIELDS = ("text", "kind", "tags", "entities", "attributes", "key", "pin", "expires", "due",
           "scope", "replace", *LINK_TYPES)  # fmt: skip


class Draft(NamedTuple):
    text: str
    kind: str
    handles: Mapping[str, list[str]]  # by role
    links: tuple[Link, ...]  # their targets may be shortened ids
    scope: str | None
    pin: bool
    dates: Mapping[str, int]  # `expires` and `due`
    replace: bool = False  # it supersedes the live memories that have its key

    def scope_from(self, here: str) -> str:
        """What is about a person and names no code follows the user to every repository."""
        types = {type_of(key_of(entity)) for entity in self.handles.get("entities", ())}
        return self.scope or (USER if "person" in types and not types & CODE_TYPES else here)

    def record(self, scope: str, author: Json, more: Mapping[str, Any]) -> Record:
        data: Json = {"text": self.text, "kind": self.kind, "scope": scope, "author": author}
        data |= {**self.handles, **self.dates, **({"pin": True} if self.pin else {}), **more}
        keys = tuple(handles_in(self.handles))
        return Record("memory", shorten(" ".join(self.text.split()), 120), data, keys, self.links)


def draft_of(fields: object) -> Draft:
    if not isinstance(fields, Mapping):
        raise arguments.wrong("memories", 'a list of objects such as {"text": "..."}', fields)
    if unknown := [str(name) for name in fields if name not in _FIELDS]:
        raise arguments.wrong("a memory's field", "one of " + ", ".join(_FIELDS), unknown[0])
    given = {name: value for name, value in fields.items() if value is not None}
    text = arguments.to_keep("text", given.get("text", ""), arguments.MAX_TEXT)
    kind = arguments.one_of("kind", given.get("kind", "todo" if "due" in given else "fact"), KINDS)
    if "due" in given and kind != "todo":
        raise StrataError("bad_argument", "Only a to-do falls due. Set `kind` to todo.")
    replace = arguments.flag("replace", given.get("replace", False))
    if replace and not given.get("key"):
        raise StrataError(
            "bad_argument", "`replace` needs a `key`, to know what to replace. Give one."
        )
    return Draft(
        replace=replace,
        text=text,
        kind=kind,
        handles=handles_by_role({**given, "keys": given.get("key")}),
        links=tuple(
            Link(type_, target)
            for type_ in LINK_TYPES
            for target in arguments.strings(type_, given.get(type_))
        ),
        scope=scope_to_save_in(given["scope"]) if "scope" in given else None,
        pin=arguments.flag("pin", given.get("pin", False)),
        dates={
            name: moment
            for name, read in (("expires", arguments.moment), ("due", arguments.last_moment))
            if (moment := read(name, given.get(name), future=True)) is not None
        },
    )


def handles_by_role(given: Mapping[str, object]) -> dict[str, list[str]]:
    return {role: held for role in ROLES if (held := arguments.handles(role, given.get(role)))}


def scope_to_save_in(name: object) -> str:
    scope = arguments.to_keep("scope", name, 100).lower()
    if scope == ALL or not scope.isprintable():
        raise arguments.wrong("scope", "`user` or the name of one scope", name)
    return scope
