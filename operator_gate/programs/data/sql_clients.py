"""SQL clients: where each takes its statements from, and which database it reaches."""

from operator_gate.effects.files import Read, Write
from operator_gate.effects.outside import MakeDatabase
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options
from operator_gate.programs.services.databases import Database, losing
from operator_gate.programs.sql import read_sql
from operator_gate.programs.subcommands import Command, Row

_INCLUDES = ("\\i", "\\ir", "\\include", "\\.", "source", ".read")
_ESCAPES = ("\\!", ".shell", ".system")
_OUTPUTS = ("\\o", "\\out", ".output", ".once", ".backup", ".save")
_MOST_FILES = 50
_POSTGRES = "-h --host -p --port -U --username -d --dbname"
_MYSQL = "-h --host -P --port -u --user -S --socket -D --database"


class Client:
    """Each argument lists options: those that give SQL, a file of it, the database, the host."""

    def __init__(
        self,
        sql: str,
        files: str = "",
        database: str = "-d --dbname --database",
        host: str = "-h --host",
        *,
        valued: str = "",
        dialect: str = "",
    ) -> None:
        self.sql, self.files = sql.split(), files.split()
        self.database, self.host = database.split(), host.split()
        self.valued = " ".join((sql, files, database, host, valued))
        self.dialect = dialect

    def __call__(self, invocation: Invocation) -> Meaning:
        args = invocation.args
        if self.dialect == "mysql":  # the rest of -pSECRET is a password, not more options
            args = tuple(arg for arg in args if not arg.startswith("-p"))
        options = Options(args, self.valued)
        if options.has("--help", "--version", "-V", "--list"):
            return (LOOKS,)
        prefix = "MYSQL_" if self.dialect == "mysql" else "PG"
        name = options.value(*self.database) or next(iter(options.operands), "")
        host = options.value(*self.host) or invocation.env.get(f"{prefix}HOST", "")
        database = Database.named(name or invocation.env.get(f"{prefix}DATABASE", ""), host)
        texts, files = options.values(*self.sql), options.values(*self.files)
        if "-" in files or not (texts or files):
            texts.append(invocation.stdin or "")
        outputs = (Write(invocation.path(file)) for file in options.values("-o", "--output"))
        return [*outputs, *read_scripts(texts, files, database, invocation, self.dialect)]


def read_scripts(
    texts: list[str],
    files: list[str],
    database: Database,
    invocation: Invocation,
    dialect: str = "",
) -> Meaning:
    """Read SQL given as text and in files, with the files and shell commands that it calls."""
    texts, files = list(texts), [file for file in files if file != "-"]
    for text in texts:
        yield from _client_commands(text, files, invocation)
    for file in files:  # grows as files include others
        yield Read(invocation.path(file))
        texts.append(invocation.world.read_text(invocation.path(file)) or "")
        yield from _client_commands(texts[-1], files, invocation)
    yield from read_sql("\n;\n".join(texts), database, invocation, dialect=dialect)


def runs_sql(text: str = "", files: str = "", *, operand: int | None = None) -> Row:
    """A row that runs SQL from these options, from an operand after the subcommand, or piped."""

    def row(command: Command) -> Meaning:
        options, invocation = command.options, command.invocation
        texts = options.values(*text.split()) + ([] if operand is None else command.rest[operand:])
        database = Database.named(options.value("--url", "--db-url") or "")
        texts.append(invocation.stdin or "")
        return read_scripts(texts, options.values(*files.split()), database, invocation)

    return row


def _client_commands(text: str, files: list[str], invocation: Invocation) -> Meaning:
    if not any(mark in text for mark in _INCLUDES + _ESCAPES + _OUTPUTS):
        return
    for line in text.splitlines():
        command, _, rest = line.strip().partition(" ")
        file = rest.strip(" ;'\"")
        if command in _ESCAPES:
            yield Follow(command, "shell", rest)
        elif command in _OUTPUTS and file not in ("", "stdout") and file[0] not in "|-":
            yield Write(invocation.path(file))
        elif command in _INCLUDES and file not in files and len(files) < _MOST_FILES:
            files.append(file)


def _embedded(invocation: Invocation) -> Meaning:
    args = [arg[1:] if arg.startswith("--") and " " not in arg else arg for arg in invocation.args]
    valued = "-cmd -c -s -init -f -separator -newline -nullvalue -vfs"
    comments = [arg for arg in args if arg.startswith("--")]  # SQL that opens with a comment
    options = Options([arg for arg in args if arg not in comments], valued, clusters=False)
    file, *texts = options.operands or [""]
    if options.has("-readonly", "-help", "-version") or "mode=ro" in file:
        return (LOOKS,)
    in_memory = not file or ":memory:" in file or "mode=memory" in file
    path = invocation.path(file.removeprefix("file:").partition("?")[0])
    texts = options.values("-cmd", "-c", "-s") + (texts + comments or [invocation.stdin or ""])
    database = Database(":memory:" if in_memory else path)
    return read_scripts(texts, options.values("-init", "-f"), database, invocation)


def _postgres_tool(invocation: Invocation) -> Meaning:
    options = Options(invocation.args, f"{_POSTGRES} -O --owner -T --template -E --encoding -j")
    host = options.value("-h", "--host") or invocation.env.get("PGHOST", "")
    name = options.value("-d", "--dbname")
    if options.has("--help", "--version", "-V"):
        yield LOOKS
    elif invocation.name == "pg_restore":
        if name and options.has("-c", "--clean"):
            database = Database.named(name, host)
            yield from losing(f"replaces the tables of {database.name}", database, invocation)
    elif invocation.name == "createdb":
        yield from (MakeDatabase(name) for name in options.operands[:1])
    else:
        for name in options.operands[-1:]:
            yield from losing(f"drops the database {name}", Database(name, host), invocation)


def _sqlplus(invocation: Invocation) -> Meaning:
    files = [arg[1:] for arg in invocation.args if arg.startswith("@")]
    return read_scripts([invocation.stdin or ""], files, Database(""), invocation)


def _mysqladmin(invocation: Invocation) -> Meaning:
    options = Options([arg for arg in invocation.args if not arg.startswith("-p")], _MYSQL)
    host = options.value("-h", "--host") or ""
    for verb, name in zip(options.operands, options.operands[1:], strict=False):
        if verb == "create":
            yield MakeDatabase(name)
        elif verb == "drop":
            yield from losing(f"drops the database {name}", Database(name, host), invocation)


_PSQL = Client(
    "-c --command",
    "-f --file",
    valued=f"{_POSTGRES} -v --set --variable -o --output -F -P --pset -L -R -T",
)
_MYSQL_CLIENT = Client(
    "-e --execute --init-command", database="-D --database", valued=_MYSQL, dialect="mysql"
)
_CLICKHOUSE = Client("-q --query", "--queries-file", valued="-u --user --port", dialect="mysql")

PROGRAMS: dict[str, Program] = {
    "psql": _PSQL,
    "pgcli": _PSQL,
    "usql": _PSQL,
    "mysql": _MYSQL_CLIENT,
    "mariadb": _MYSQL_CLIENT,
    "mycli": _MYSQL_CLIENT,
    "sqlite": _embedded,
    "sqlite3": _embedded,
    "duckdb": _embedded,
    "sqlcmd": Client("-Q -q", "-i", host="-S", valued="-U -P -o"),
    "cqlsh": Client("-e --execute", "-f --file", "-k --keyspace", valued="-u -p"),
    "clickhouse": _CLICKHOUSE,
    "clickhouse-client": _CLICKHOUSE,
    "cockroach": Client("-e --execute", "-f --file", "-d --database --url"),
    "snowsql": Client("-q --query", "-f --filename", host="-a --accountname"),
    "trino": Client("--execute", "-f --file", "--catalog", "--server"),
    "sqlplus": _sqlplus,
    "createdb": _postgres_tool,
    "dropdb": _postgres_tool,
    "pg_restore": _postgres_tool,
    "mysqladmin": _mysqladmin,
    "mariadb-admin": _mysqladmin,
}
