"""Frameworks and migration tools: the commands that reset a database, and their data-loss flags.

`--env=testing` does not soften a reset. It names a settings file, and where that file is missing
the framework falls back to the real database.
"""

from operator_gate.programs.actions import act, deletes_hosted, drops, erases, goes_live, harmless
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.description import Action, Command, Description, Row, described
from operator_gate.programs.filesystem.scaffolders import overwrites
from operator_gate.programs.invocation import Follow, Meaning
from operator_gate.programs.languages.orms import orm_losses
from operator_gate.programs.naming import name_parts
from operator_gate.programs.options import GNU, GO
from operator_gate.programs.services.databases import Database, app_database, losing
from operator_gate.values import is_known


def _wipes(what: str) -> Action:
    """Destroy the app's database, which the command itself may name."""
    return lambda command: losing(command.said(what), _database(command), command.invocation)


def _replays_migrations(command: Command) -> Meaning:
    """Prisma empties the database that it is given as its shadow, whatever that holds."""
    for url in command.options.values("--shadow-database-url"):
        names = [url] if is_known(url) else [url, *command.invocation.unknown_variables()]
        if "shadow" not in name_parts(" ".join(names)):
            what = command.said("resets the database that it is given as a shadow")
            yield from losing(what, Database.named(url), command.invocation)


def _database(command: Command) -> Database:
    url = command.options.value("--database-url", "--db-url", "--url")
    return app_database(url, command.invocation)


def _console(command: Command) -> Meaning:
    """Run `code` against the app's models."""
    call = command.invocation
    return orm_losses("\n".join([*command.rest, *command.values("code"), call.stdin or ""]), call)


def _sail(command: Command) -> Meaning:
    start = ("docker-compose", "down") if command.words == ["down"] else ("artisan",)
    args = command.invocation.args
    argv = (*start, *args[args.index(command.words[0]) + 1 :])
    yield Follow("sail", args=argv)


_RESET = _wipes("resets the database")
_UNDO_ALL = _wipes("undoes every migration, which drops the tables")
_INDEX = erases("a search index")
_SQL = "'[DROP TABLE|SELECT * FROM] orders'"
_SQL_FILE = "sql/[drop|report].sql"

_PRISMA = Description(
    "prisma",
    Row("migrate reset", _RESET, "migrate [reset|dev]"),
    Row(
        "migrate diff",
        _replays_migrations,
        "migrate diff --shadow-database-url postgres://db/[shop|shadow]",
        when="--shadow-database-url",
    ),
    Row(
        "db push",
        _wipes("lets Prisma discard data"),
        "db push [--force-reset|]",
        when="--accept-data-loss --force-reset",
    ),
    Row("db execute", runs_sql, f"db execute --file {_SQL_FILE}"),
    options="--schema= --file=sql-file --url=database --config= --name= --shadow-database-url=",
    looks="validate, migrate status|diff",
)
_RAILS = Description(
    "rails,rake,gitlab-rails,gitlab-rake",
    Row("new", overwrites, "new [.|web] --force", when="-f --force", operands="folder"),
    Row("... db:test:*", harmless),
    Row(
        "... db:drop*|db:reset*|db:purge*|db:truncate_all|db:migrate:reset",
        _RESET,
        "db:[drop|create]",
    ),
    Row("... db:schema:load*|db:structure:load|db:seed:replant", _RESET, "db:schema:[load|dump]"),
    Row("gitlab:setup|gitlab:backup:restore|gitlab:db:drop_tables", _RESET, "gitlab:[setup|check]"),
    Row("... db:migrate VERSION=0", _UNDO_ALL, "db:migrate [VERSION=0|]"),
    Row("dbconsole|db", runs_sql, f"dbconsole <<< {_SQL}"),
    Row("runner|r|console|c", _console, "runner Order.[delete_all|count]"),
    Row("release|release:rubygem_push", act("publish", "publishes a gem"), "[release|build]"),
    looks="routes|about|db:migrate:status|db:version",
    rehearsal="--dry-run -n -T --tasks --sandbox",
)
_ARTISAN = Description(
    "artisan,ace",
    Row(
        "migrate:fresh|migrate:refresh|migrate:reset|db:wipe|db:truncate|migration:fresh|"
        "migration:reset|migration:refresh",
        _RESET,
        "migrate[:fresh|]",
    ),
    Row(
        "queue:clear|queue:flush|horizon:clear", erases("every waiting job"), "queue:[clear|failed]"
    ),
    Row(
        "scout:flush|scout:delete-index|scout:delete-all-indexes",
        _INDEX,
        "scout:[flush|import] Order",
    ),
    Row("tinker", _console, "tinker --execute 'Order::[truncate|count]()'"),
    options="--env= --database= --execute=code",
    looks="list|about|route:list|migrate:status",
    rehearsal="--pretend",
)
_DJANGO = Description(
    "django-admin,manage.py",
    Row("flush|reset_db|reset_schema", _RESET, "[flush|sqlflush]"),
    Row("clear_index", _INDEX, "[clear_index|update_index]"),
    Row("migrate * zero", _UNDO_ALL, "migrate shop [zero|0002]"),
    Row("dbshell", runs_sql, f"dbshell -- -c {_SQL}", operands="sql..."),
    Row(
        "shell|shell_plus",
        _console,
        "shell -c 'Order.objects.all().[delete|count]()'",
    ),
    options="--settings= --database= --pythonpath= -c|--command=code",
    looks="check|showmigrations|sqlmigrate|sqlflush|diffsettings",
    rehearsal="--dry-run --plan --fake",
)
_SYMFONY = Description(
    "console,symfony,symfony-console",
    Row(
        "... doctrine:database:drop|d:d:d|doctrine:schema:drop|d:s:d",
        drops("drops the database"),
        "doctrine:database:drop [--force|]",
        when="--force -f",
    ),
    Row(
        "... doctrine:fixtures:load|d:f:l",
        drops("purges the database"),
        "doctrine:fixtures:load [|--append]",
        unless="--append",
    ),
    Row("... dbal:run-sql|doctrine:query:sql", runs_sql, f"dbal:run-sql {_SQL}", operands="sql..."),
    options="-e|--env=",
    rehearsal="--dry-run --dump-sql",
)
_MIX = Description(
    "mix",
    Row("... ecto.drop|ecto.drop,|ecto.reset|ecto.reset,|ash.reset", _RESET, "ecto.[drop|create]"),
    Row("ecto.rollback", drops("undoes every migration"), "ecto.rollback [--all|]", when="--all"),
    Row("run|eval", _console, "run -e 'Repo.[delete_all|all](Order)'", options="-e|--eval=code"),
    Row("hex.publish", act("publish", "publishes a package"), "hex.[publish|build]"),
)
_SUPABASE = Description(
    "supabase",
    Row("db reset", _RESET, "db [reset|diff]"),
    Row("db query", runs_sql, f"db query {_SQL}", operands="sql..."),
    Row(
        "stop",
        drops("deletes the local database's volumes"),
        "stop [--no-backup|]",
        when="--no-backup",
    ),
    Row("projects|branches|functions delete", deletes_hosted, "projects [delete shop|list]"),
    Row(
        "secrets unset", erases("secrets that cannot be read back"), "secrets [unset API_KEY|list]"
    ),
    Row("secrets set", harmless, operands="assignment..."),
    Row(
        "storage rm",
        act("production", "empties a bucket"),
        "storage rm [-r|] ss:///a/b",
        when="-r --recursive",
    ),
    Row("functions deploy", goes_live, "functions [deploy|serve]"),
    options="--workdir= --project-ref= --db-url=database --profile= -f|--file=sql-file "
    "-p|--password=secret --token=secret",
    looks="status, * list, db diff|lint",
)
_ALL = drops("undoes every migration")

PROGRAMS = described(
    _PRISMA,
    _RAILS,
    _ARTISAN,
    _DJANGO,
    _SYMFONY,
    _MIX,
    _SUPABASE,
    Description("sail", Row("artisan|art|down", _sail, "artisan migrate[:fresh|]")),
    Description(
        "alembic",
        Row("downgrade base", _UNDO_ALL, "downgrade base [|--sql]"),
        options="-c|--config= -n|--name= -x=",
        style=GNU,
        looks="current|history|heads|show",
        rehearsal="--sql",
    ),
    Description(
        "flask",
        Row("db downgrade base", _UNDO_ALL, "db [downgrade base|upgrade]"),
        Row("shell", _console, "shell <<< 'db.[drop|create]_all()'"),
        options="-A|--app=",
        rehearsal="--sql",
    ),
    Description(
        "sequelize,sequelize-cli",
        Row("db:drop|db:migrate:undo:all", _RESET, "db:[drop|create]"),
        options="--env= --config= --url=",
    ),
    Description(
        "typeorm,typeorm-ts-node-commonjs,typeorm-ts-node-esm",
        Row("schema:drop", _RESET, "schema:[drop|log]"),
        Row("query", runs_sql, f"query {_SQL}", operands="sql..."),
        options="-d|--dataSource=",
    ),
    Description(
        "drizzle-kit",
        Row("push|push:*", _wipes("lets Drizzle discard data"), "push [--force|]", when="--force"),
    ),
    Description(
        "knex",
        Row("migrate:rollback", _ALL, "migrate:rollback [--all|]", when="--all"),
        options="--env=",
    ),
    Description(
        "mikro-orm",
        Row("schema:drop|schema:fresh|migration:fresh", _RESET, "schema:fresh [--run|--dump]"),
        rehearsal="--dump -d",
    ),
    Description(
        "payload,medusa-cli,graphile-migrate,db-migrate",
        Row(
            "migrate:fresh|migrate:reset|migrate:refresh|reset|db:drop", _RESET, "migrate[:fresh|]"
        ),
    ),
    Description(
        "flyway",
        Row("... clean", _RESET, "[clean|info]"),
        options="-password+secret",
        style=GO,
        looks="info|validate",
    ),
    Description(
        "liquibase",
        Row("... drop-all|dropAll", _RESET, "[drop-all|status]"),
        options="--password=secret --url=",
        looks="status|history",
    ),
    Description(
        "dbmate",
        Row("drop", _RESET, "[drop|status]"),
        options="-u|--url= -e|--env= -d=",
        looks="status",
    ),
    Description(
        "goose",
        Row("... reset", _UNDO_ALL, "[reset|status]"),
        Row("... down-to 0", _UNDO_ALL, "down-to [0|7]"),
        options="-dir=",
        style=GO,
    ),
    Description(
        "migrate",
        Row("drop", _RESET, "[drop|up]"),
        Row("down", _ALL, "down [-all|1]", when="-all"),
        options="-path= -database= -source=",
        style=GO,
    ),
    Description(
        "sqlx,diesel",
        Row("database|db drop|reset", _RESET, "database [reset|setup]"),
        options="-D|--database-url=",
    ),
    Description("sea-orm-cli", Row("migrate fresh|refresh|reset", _RESET, "migrate [fresh|up]")),
    Description(
        "atlas",
        Row("schema clean", _RESET, "schema [clean|inspect]"),
        Row(
            "clusters|cluster|projects|organizations|deployments|backups ... delete|rm",
            drops("deletes a hosted database or its backup"),
            "clusters [delete|describe] shop",
        ),
        options="-u|--url=",
    ),
    Description(
        "dotnet-ef",
        Row("database drop", _RESET, "database [drop|update]"),
        Row("database update 0", _UNDO_ALL, "database update [0|]"),
    ),
    Description(
        "wp",
        Row("db|site reset|drop|clean|empty", _RESET, "db [reset|check]"),
        Row("db query", runs_sql, f"db query {_SQL}", operands="sql..."),
    ),
    Description(
        "drush", Row("sql-drop|sql:drop|site-install|site:install|si", _RESET, "sql:[drop|dump]")
    ),
    Description(
        "bench",
        Row("... drop-site|reinstall", _RESET, "[drop-site shop|version]"),
        options="--site=",
    ),
    Description(
        "gel,edgedb",
        Row("database|branch|instance wipe|drop|destroy", _RESET, "branch [wipe main|list]"),
    ),
    Description("hasura", Row("migrate apply", _ALL, "migrate apply [--down all|]", when="--down")),
    Description(
        "turso",
        Row("db|group destroy", _RESET, "db [destroy|show] shop"),
        Row("db shell", runs_sql, f"db shell shop {_SQL}", operands="_ sql..."),
        looks="db list|show",
    ),
)
