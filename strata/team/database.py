"""Connecting to PostgreSQL, and putting its failures in words that hold no password."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from strata.errors import StrataError
from strata.record import Json

try:
    import psycopg
    from psycopg.conninfo import conninfo_to_dict, make_conninfo
    from psycopg.rows import dict_row
except ImportError:
    raise StrataError(
        "missing_extra",
        "Teams need psycopg, which is not installed. Install `strata-ledger[team]` the way that "
        "you installed Strata.",
    ) from None

Connection = psycopg.Connection[tuple[Any, ...]]
Conflict = psycopg.errors.UniqueViolation
NotAllowed = psycopg.errors.InsufficientPrivilege

PASSWORD_ADVICE = "Put the password in ~/.pgpass (mode 600) or in PGPASSWORD"
_SECRETS = ("password", "secret", "scram_")

# A laptop that drops off the network in mid-push must hold up neither itself nor its next push.
_PATIENCE = {"keepalives_idle": "20", "keepalives_interval": "5", "tcp_user_timeout": "60000"}
_LOCK_LIMIT = "SET LOCAL lock_timeout = '90s'"
_LIMITS = f"{_LOCK_LIMIT}; SET LOCAL idle_in_transaction_session_timeout = '60s'"

# By SQLSTATE, or its class: the code, the cause and the next step.
_FAILURES = {
    "42501": ("team_denied", "refused this login", "Ask for the strata_member role."),
    "55P03": ("team_busy", "is locked by another client", "Try again later."),
    "25006": ("team_denied", "is read-only", "Join with the primary server's URL."),
    "53": ("team_full", "is out of resources", "Tell its administrator, then try again."),
    "23": ("team_conflict", "refused a row", "Run `strata team verify`."),
}
_LOST = ("team_disconnected", "went away", "Nothing was lost. Run the command again.")
_OTHER = ("team_error", "failed", "Run `strata team verify`, and tell its administrator.")


def without_password(url: str) -> tuple[str, bool]:
    """Return `url` as a connection string that is safe to keep, and whether it held a secret."""
    fields = _parse(url)
    public = {name: value for name, value in fields.items() if not _is_secret(name)}
    return make_conninfo(**public), public != fields


def _is_secret(name: str) -> bool:
    return any(word in name for word in _SECRETS)


def _parse(url: str) -> dict[str, str]:
    """libpq's own errors quote the URL, so they are never passed on."""
    try:
        fields = {name: str(value) for name, value in conninfo_to_dict(url.strip()).items()}
    except (psycopg.Error, ValueError):
        fields = {}
    # An unescaped @ or / in a password spills the rest of it into these fields.
    has_spilled = "@" in fields.get("host", "") + fields.get("dbname", "")
    if not fields or has_spilled or fields.get("port", "").strip("0123456789,"):
        raise StrataError(
            "bad_url",
            "That is not a PostgreSQL URL. Write postgresql://USER@HOST:PORT/DATABASE. "
            f"{PASSWORD_ADVICE}.",
        )
    return fields


@contextmanager
def connect(url: str) -> Iterator[Connection]:
    """Keeps no state in the session, so that a pooler may hand out one transaction at a time."""
    timeout = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT") or "10"}
    fields = timeout | _PATIENCE | _parse(url) | {"client_encoding": "UTF8"}
    try:
        connection = psycopg.connect(
            make_conninfo(**fields),
            autocommit=True,
            prepare_threshold=None,
            fallback_application_name="strata",
        )
    except (psycopg.Error, UnicodeError) as error:
        raise _unreached(error) from None
    try:
        yield connection
    except psycopg.Error as error:
        state = error.sqlstate or ""
        known = _FAILURES.get(state) or _FAILURES.get(state[:2])
        code, cause, advice = _LOST if connection.broken else known or _OTHER
        raise StrataError(
            code, f"The team's database {cause}: {_first_line(error)}. {advice}"
        ) from None
    finally:
        connection.close()


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    with connection.transaction():
        connection.execute(f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {_LIMITS}")
        yield


@contextmanager
def snapshot(connection: Connection) -> Iterator[None]:
    """Read one state of the database, whatever is pushed meanwhile."""
    with connection.transaction():
        connection.execute(
            f"SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; {_LOCK_LIMIT}"
        )
        yield


def fetch_rows(connection: Connection, query: str, given: Json) -> list[Json]:
    cursor = connection.cursor(row_factory=dict_row, binary=True)
    return cursor.execute(query, given).fetchall()


def stream_rows(connection: Connection, query: str, given: Json) -> Iterator[Json]:
    """Yield rows a hundred at a time. It needs an open transaction."""
    name = f"rows_{os.urandom(4).hex()}"
    with connection.cursor(name, row_factory=dict_row, binary=True) as cursor:
        yield from cursor.execute(query, given)


def _unreached(error: Exception) -> StrataError:
    # libpq gives no SQLSTATE for a failed connection, so only its words tell the cause.
    cause = _first_line(error).removeprefix("connection failed: ")
    if "password" in cause or "authentication" in cause:
        return StrataError(
            "team_login", f"The team's database refused the login: {cause}. {PASSWORD_ADVICE}."
        )
    if "FATAL" in cause and "does not exist" in cause:
        return StrataError(
            "team_login",
            f"The team's server refused the URL: {cause}. Check its user and database, or have "
            "the administrator create the missing one.",
        )
    return StrataError(
        "team_unreachable",
        f"The team's database cannot be reached: {cause}. Nothing was lost, and the gate does "
        "not need it. Check the URL and the network, then try again.",
    )


def _first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
