"""Effects beyond the project's files: on services, databases, the network and the machine."""

from typing import Literal, NamedTuple

ActKind = Literal[
    "owner",  # one of the owner's commands, or a change to the gate's installed code
    "canary",
    "publish",
    "production",
    "reverse-shell",
    "machine",
    "run-fetched",  # a download runs as code
    "run-unreadable",  # code runs that cannot be read
    "message",
    "public",
    "persistence",
    "loader",
    "tunnel",
    "git-remote",
    "privileged",
    "stored-data",  # backups, secrets, messages or an index are deleted
    "unknown-delete",  # a program or an API that is not known is told to delete
    "schedule-loss",  # the crontab is removed
]


class Act(NamedTuple):
    """An action that is judged by its kind alone."""

    kind: ActKind
    what: str  # a clause for the message: "publishes the package to npm"
    target: str = ""


class DropData(NamedTuple):
    what: str
    database: str = ""  # its name, URL or file
    is_test: bool = False  # a local database that the command names as a test database


class MakeDatabase(NamedTuple):
    """A database, volume or container is created, and so is scratch for the rest of the command."""

    name: str


class Request(NamedTuple):
    url: str
    method: str = "GET"
    body: str = ""  # with any header that is not for authorization
    uploads: tuple[str, ...] = ()  # local files; "-" is piped data


class SetVariable(NamedTuple):
    """A variable enters a program's environment, by `export`, `env` or a prefix."""

    name: str
    value: str


OutsideEffect = Act | DropData | MakeDatabase | Request | SetVariable
