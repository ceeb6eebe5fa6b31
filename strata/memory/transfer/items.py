"""What a reader makes of a file, before any of it is checked or saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from strata.record import Json


@dataclass(frozen=True)
class Note:
    where: str  # the file, and the line if it holds several
    fields: Json  # the arguments of `remember`
    name: str | None = None  # what wiki links call it
    origin: str | None = None  # a later version with the same origin supersedes it
    mentions: tuple[str, ...] = ()  # the names in its wiki links
    exported: Mapping[str, object] = field(default_factory=dict)  # our own front matter
    project: str | None = None  # the folder to whose scope it belongs, if not the current one


@dataclass(frozen=True)
class Names:
    """An export's aliases and scopes, or a note's aliases."""

    where: str
    aliases: object = ()
    scopes: object = ()


@dataclass(frozen=True)
class Skipped:
    where: str
    reason: str


Item = Note | Names | Skipped
