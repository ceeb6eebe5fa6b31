"""Frameworks and migration tools: the commands that reset a database, and their data-loss flags.

`--env=testing` does not soften a reset. It names a settings file, and where that file is missing
the framework falls back to the real database.
"""

import re

from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.invocation import Follow, Meaning, Program
from operator_gate.programs.services.databases import Database, losing
from operator_gate.programs.subcommands import (
    Command,
    Row,
    Tool,
    act,
    deploys,
    drops,
    harmless,
    is_on,
)

_STRING_OR_COMMENT = r""""[^"\n]*"|'[^'\n]*'|#.*"""
_ACTIVE_RECORD = r"\b([A-Z]\w*)(?:\.all|\.unscoped)*\.(?:delete|destroy)_all\b"
_DJANGO_MODEL = r"\b(\w+)\.objects\.(?:all|filter)\(\)\.delete\("
_ELOQUENT = r"\b([A-Z]\w*)::(?:truncate|query\(\)->delete|table\(\)->(?:truncate|delete))\("


def _wipes(what: str, when: str = "") -> Row:
    """A row that destroys the app's database, which the command itself may name."""

    def row(command: Command) -> Meaning:
        if not when or is_on(command.options, when):
            yield from losing(command.said(what), _database(command), command.invocation)

    return row


def _database(command: Command) -> Database:
    invocation = command.invocation
    url = command.options.value("--database-url", "--db-url", "--url")
    if url := url or invocation.env.get("DATABASE_URL"):
        scheme, _, path = url.partition(":")
        if scheme in ("file", "sqlite", "sqlite3"):
            return Database(
                path if ":memory:" in path else invocation.path(path.removeprefix("//"))
            )
        return Database.named(url)
    # Rails and Mix refuse an environment that has no settings, so these two do name a database.
    variable = "MIX_ENV" if invocation.name == "mix" else "RAILS_ENV"
    is_test = invocation.env.get(variable) == "test" or f"{variable}=test" in invocation.args
    return Database("test" if is_test and invocation.name in ("mix", "rails", "rake") else "")


def _console(pattern: str, options: str = "") -> Row:
    """A row that runs code against the app's models. `pattern` finds a call on a whole table."""

    def row(command: Command) -> Meaning:
        codes = [*command.rest, *command.options.values(*options.split())]
        code = "\n".join([*codes, command.invocation.stdin or ""])
        if found := re.search(pattern, re.sub(_STRING_OR_COMMENT, "", code)):
            what = f"deletes every row of {found[1]}"
            yield from losing(what, _database(command), command.invocation)

    return row


def _sail(command: Command) -> Meaning:
    args = command.invocation.args
    argv = ("docker-compose", *args) if args[0] == "down" else ("artisan", *args[1:])
    yield Follow("sail", args=argv)


_RESET = _wipes("resets the database")
_UNDO_ALL = _wipes("undoes every migration, which drops the tables")


_PRISMA = Tool(
    {
        "migrate reset": _RESET,
        "db push": _wipes("lets Prisma discard data", when="--accept-data-loss --force-reset"),
        "db execute": runs_sql(files="--file"),
    },
    valued="--schema --file --url --config --name",
    looks="validate, migrate status|diff",
)
_RAILS = Tool(
    {
        "... db:test:*": harmless,
        "... db:drop*|db:reset*|db:purge*|db:truncate_all|db:migrate:reset": _RESET,
        "... db:schema:load*|db:structure:load|db:seed:replant": _RESET,
        "... db:migrate VERSION=0": _UNDO_ALL,
        "dbconsole|db": runs_sql(),
        "runner|r|console|c": _console(_ACTIVE_RECORD),
        "release|release:rubygem_push": act("publish", "publishes a gem"),
    },
    looks="routes|about|db:migrate:status|db:version",
    rehearsal="--dry-run -n -T --tasks --sandbox",
)
_ARTISAN = Tool(
    {
        "migrate:fresh|migrate:refresh|migrate:reset|db:wipe": _RESET,
        "tinker": _console(_ELOQUENT, "--execute"),
    },
    valued="--env --database --execute",
    looks="list|about|route:list|migrate:status",
    rehearsal="--pretend",
)
_DJANGO = Tool(
    {
        "flush|reset_db|reset_schema": _RESET,
        "migrate * zero": _UNDO_ALL,
        "dbshell": runs_sql(operand=0),
        "shell|shell_plus": _console(_DJANGO_MODEL, "-c --command"),
    },
    valued="--settings --database --pythonpath -c --command",
    looks="check|showmigrations|sqlmigrate|sqlflush|diffsettings",
    rehearsal="--dry-run --plan --fake",
)
_SYMFONY = Tool(
    {
        "... doctrine:database:drop|d:d:d|doctrine:schema:drop|d:s:d": drops(
            "drops the database", when="--force -f"
        ),
        "... doctrine:fixtures:load|d:f:l": drops("purges the database", unless="--append"),
        "... dbal:run-sql|doctrine:query:sql": runs_sql(operand=0),
    },
    valued="--env -e",
    rehearsal="--dry-run --dump-sql",
)
_MIX = Tool(
    {
        "... ecto.drop|ecto.drop,|ecto.reset|ecto.reset,|ash.reset": _RESET,
        "ecto.rollback": drops("undoes every migration", when="--all"),
        "hex.publish": act("publish", "publishes a package"),
    }
)
_SUPABASE = Tool(
    {
        "db reset": _RESET,
        "db query": runs_sql(files="-f --file", operand=0),
        "stop": drops("deletes the local database's volumes", when="--no-backup"),
        "projects|branches|functions delete": act("production", "deletes a hosted resource"),
        "storage rm": act("production", "empties a bucket", when="-r --recursive"),
        "functions deploy": deploys(live=True),
    },
    valued="--workdir --project-ref --db-url --profile -f --file",
    looks="status, * list, db diff|lint",
)
_ALEMBIC = Tool(
    {"downgrade base": _UNDO_ALL},
    valued="-c --config -n --name -x",
    looks="current|history|heads|show",
    rehearsal="--sql",
)
_SEQUELIZE = Tool({"db:drop": _RESET, "db:migrate:undo:all": _UNDO_ALL}, valued="--env --config")
_TYPEORM = Tool({"schema:drop": _RESET, "query": runs_sql(operand=0)}, valued="-d --dataSource")
_GO_MIGRATE = Tool(
    {"drop": _RESET, "down": drops("undoes every migration", when="-all --all")},
    valued="-path -database -source --path --database --source",
    clusters=False,
)
_WORDPRESS = Tool(
    {"db reset|drop|clean": _RESET, "site empty": _RESET, "db query": runs_sql(operand=0)}
)
_DRIZZLE = Tool({"push|push:*": _wipes("lets Drizzle discard data", when="--force")})
_KNEX = Tool({"migrate:rollback": drops("undoes every migration", when="--all")}, valued="--env")
_TURSO = Tool({"db destroy": _RESET, "db shell": runs_sql(operand=1)}, looks="db list|show")

PROGRAMS: dict[str, Program] = {
    "prisma": _PRISMA,
    "rails": _RAILS,
    "artisan": _ARTISAN,
    "rake": _RAILS,
    "django-admin": _DJANGO,
    "manage.py": _DJANGO,
    "console": _SYMFONY,
    "sail": Tool({"artisan|art|down": _sail}),
    "symfony": _SYMFONY,
    "symfony-console": _SYMFONY,
    "mix": _MIX,
    "supabase": _SUPABASE,
    "alembic": _ALEMBIC,
    "flask": Tool({"db downgrade base": _UNDO_ALL}, valued="--app -A", rehearsal="--sql"),
    "sequelize": _SEQUELIZE,
    "sequelize-cli": _SEQUELIZE,
    "typeorm": _TYPEORM,
    "typeorm-ts-node-commonjs": _TYPEORM,
    "typeorm-ts-node-esm": _TYPEORM,
    "drizzle-kit": _DRIZZLE,
    "knex": _KNEX,
    "mikro-orm": Tool({"schema:drop|schema:fresh|migration:fresh": _RESET}, rehearsal="--dump -d"),
    "flyway": Tool({"... clean": _RESET}, looks="info|validate", clusters=False),
    "liquibase": Tool({"... drop-all|dropAll": _RESET}, looks="status|history"),
    "dbmate": Tool({"drop": _RESET}, valued="-u --url -e --env -d", looks="status"),
    "goose": Tool({"... reset": _UNDO_ALL}, valued="-dir", clusters=False),
    "migrate": _GO_MIGRATE,
    "sqlx": Tool({"database|db drop|reset": _RESET}, valued="-D --database-url"),
    "diesel": Tool({"database reset|drop": _RESET}, valued="--database-url"),
    "sea-orm-cli": Tool({"migrate fresh|refresh|reset": _RESET}),
    "atlas": Tool({"schema clean": _RESET, "clusters|cluster delete": _RESET}),
    "dotnet-ef": Tool({"database drop": _RESET, "database update 0": _UNDO_ALL}),
    "wp": _WORDPRESS,
    "drush": Tool({"sql-drop|sql:drop|site-install|site:install|si": _RESET}),
    "turso": _TURSO,
}
