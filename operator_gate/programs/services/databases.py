"""Which database a command reaches, and whether losing it matters."""

from collections.abc import Iterator

from operator_gate.addresses import host_of, is_loopback, path_of
from operator_gate.effects.outside import DropData, MakeDatabase
from operator_gate.programs.invocation import Invocation
from operator_gate.programs.subcommands import name_parts, names_production
from operator_gate.values import is_known

_TEST_WORDS = {"test", "tests", "testing", "testdb"}


class Database:
    def __init__(self, name: str, host: str = "") -> None:
        self.name = name  # a file's is its absolute path
        self.host = host  # empty for this machine

    @classmethod
    def named(cls, text: str, host: str = "") -> "Database":
        """Read a name, a URL or a `host=db dbname=shop` string, leaving any password behind."""
        if "://" in text:
            return cls(path_of(text)[1:], host_of(text) or host)
        if "=" in text and not text.startswith("/"):
            fields = dict(field.partition("=")[::2] for field in text.split())
            return cls(fields.get("dbname", ""), fields.get("host", host))
        return cls(text, host)

    def is_file(self) -> bool:
        return self.name.startswith("/")

    def is_local(self) -> bool:
        return not self.host or self.host.startswith("/") or is_loopback(self.host)

    def is_test(self) -> bool:
        name = self.name.rpartition("/")[2]
        is_named_so = bool(_TEST_WORDS.intersection(name_parts(name)))
        return is_named_so and self.is_local() and is_known(name) and not names_production(name)


def losing(
    what: str, database: Database, invocation: Invocation, *, part: str = ""
) -> Iterator[DropData]:
    """Yield the loss of a database or of a `part` such as a table, unless it is scratch."""
    if _is_scratch(database, invocation):
        return
    is_test = database.is_test() and invocation.place in ("here", "throwaway")
    yield DropData(what, ".".join(filter(None, (database.name, part))), is_test)


def was_made(name: str, invocation: Invocation) -> bool:
    """Tell whether an earlier step of this command created the database or volume."""
    made = MakeDatabase(name)
    steps = invocation.earlier
    return is_known(name) and any(
        type(s.effect) is MakeDatabase and s.effect == made for s in steps
    )


def _is_scratch(database: Database, invocation: Invocation) -> bool:
    name, world = database.name, invocation.world
    if name == ":memory:" or (invocation.place == "throwaway" and database.is_local()):
        return True
    if database.is_file() and world.is_scratch(name):
        return True
    return was_made(name, invocation)
