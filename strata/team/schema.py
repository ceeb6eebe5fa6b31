"""The database's schema: one numbered SQL file for each version."""

from importlib.resources import files

from strata.errors import StrataError
from strata.team.database import Connection, NotAllowed, writing

VERSION = 1
_LOCK = int.from_bytes(b"strata")
_SET_UP = "Have its administrator run `strata team setup URL`."


def migrate(connection: Connection) -> bool:
    """Bring the schema up to date, and say whether that changed it."""
    if _version(connection) == VERSION:
        return False
    # LATIN1 and its like would refuse a push for one character in one command.
    if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise StrataError(
            "team_encoding", "The database cannot hold Unicode. Create one with ENCODING 'UTF8'."
        )
    try:
        with writing(connection):
            _lock(connection)
            pending = range(_version(connection) + 1, VERSION + 1)
            for version in pending:
                connection.execute(_script(f"{version:03d}"))
                connection.execute("UPDATE strata.team SET version = %s", [version])
    except NotAllowed:
        raise StrataError(
            "team_not_set_up",
            "This login may not create or upgrade Strata's schema, which takes CREATE on the "
            f"database. {_SET_UP}",
        ) from None
    return bool(pending)


def grant_roles(connection: Connection) -> None:
    with writing(connection):
        _lock(connection)
        connection.execute(_script("roles"))


def require_current(connection: Connection) -> None:
    if _version(connection) < VERSION:
        raise StrataError(
            "team_not_set_up", f"Strata's tables are missing there, or out of date. {_SET_UP}"
        )


def team_id(connection: Connection) -> str:
    [(found,)] = connection.execute("SELECT id::text FROM strata.team LIMIT 1")
    return str(found)


def _version(connection: Connection) -> int:
    # A query, since to_regclass can answer from a cache older than the lock.
    exists = "SELECT 1 FROM pg_tables WHERE schemaname = 'strata' AND tablename = 'team'"
    if not connection.execute(exists).fetchone():
        return 0
    [(version,)] = connection.execute("SELECT coalesce(max(version), 0) FROM strata.team")
    if version > VERSION:
        raise StrataError(
            "team_schema_newer",
            f"The team's database has schema version {version}, and this Strata knows only "
            f"{VERSION}. Nothing was changed. Upgrade Strata, then try again.",
        )
    return int(version)


def _lock(connection: Connection) -> None:
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])


def _script(name: str) -> bytes:
    return (files("strata.team") / "sql" / f"{name}.sql").read_bytes()
