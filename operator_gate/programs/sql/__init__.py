"""What SQL would destroy. `statements` splits it, `danger` reads one statement."""

from collections.abc import Iterator

from operator_gate.effects.files import Write
from operator_gate.effects.outside import DropData, MakeDatabase
from operator_gate.programs.invocation import Invocation
from operator_gate.programs.services.databases import Database, losing

_CHANGING = ("drop", "truncate", "delete", "update", "create", "insert", "replace", "alter")


def read_sql(
    text: str, database: str | Database, invocation: Invocation, *, dialect: str = ""
) -> Iterator[DropData | MakeDatabase | Write]:
    """Yield what the SQL destroys in `database`: a URL, a name, `:memory:` or a file's path."""
    lowered = text.lower()
    if not any(word in lowered for word in _CHANGING):
        return
    from operator_gate.programs.sql.script import changes

    place = Database.named(database) if isinstance(database, str) else database
    if place.is_file() and "create" in lowered and invocation.world.kind(place.name) == "absent":
        yield MakeDatabase(place.name)
        return
    if place.is_file() and any(part.lstrip().startswith(_CHANGING) for part in lowered.split(";")):
        yield Write(place.name, "edit")
    for change in changes(text, dialect):
        if change.creates:
            yield MakeDatabase(change.name)
        elif change.kind == "DATABASE":
            yield from losing(change.what, Database(change.name, place.host), invocation)
        else:
            yield from losing(change.what, place, invocation, part=change.name)
