"""Hosting platforms. Some deploy a preview unless told otherwise; others go straight to live."""

from operator_gate.effects import Place
from operator_gate.effects.files import Write
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.invocation import Follow, Meaning, Program
from operator_gate.programs.options import Options
from operator_gate.programs.subcommands import (
    Command,
    Row,
    Tool,
    act,
    deploys,
    drops,
    harmless,
    looks,
)

_DELETE = act("production", "deletes a hosted resource")
_GO_LIVE = deploys(live=True)
_WIPE = drops("destroys a hosted database's data")


def _on_the_platform(option: str) -> Row:
    def row(command: Command) -> Meaning:
        for code in command.options.values(*option.split()):
            yield Follow(command.invocation.name, "shell", code, place="container")

    return row


def _run(place: Place | None) -> Row:
    """A row that runs the rest of the line, with the platform's variables or on its machines."""

    def row(command: Command) -> Meaning:
        args, via = command.invocation.args, f"{command.invocation.name} run"
        after = args[args.index(command.words[0]) + 1 :]
        argv = Options(
            after, "-a --app -r --remote -s --service -e --environment", leading=True
        ).operands
        if argv and " " in argv[0]:
            yield Follow(via, "shell", " ".join(argv), place=place)
        elif argv:
            yield Follow(via, args=tuple(argv), place=place)

    return row


def _pages_deploy(command: Command) -> Meaning:
    branch = command.options.value("--branch")
    return _GO_LIVE(command) if branch in (None, "main", "master", "production") else ()


_FLY = Tool(
    {
        "deploy": deploys(stage="-a --app -c --config", live=True),
        "launch": act("production", "deploys to production", unless="--no-deploy"),
        "destroy": _DELETE,
        "apps|app|volumes|volume|vol|machine|machines|m destroy|delete|remove|rm": _DELETE,
        "postgres|pg|mpg|redis|storage destroy": _DELETE,
        "ssh console": _on_the_platform("-C --command"),
    },
    valued="-a --app -c --config -t --access-token -C --command",
    looks="status|logs|releases, * list|ls|show|status",
    rehearsal="--build-only",
)


def _pull_variables(command: Command) -> Meaning:
    """Without --yes, it asks before it replaces a file that it did not write."""
    call = command.invocation
    path = call.path(next(iter(command.rest), ".env.local"))
    is_own = (call.world.read_text(path) or "").startswith("# Created by Vercel CLI")
    if command.options.has("-y", "--yes") and not is_own:
        yield Write(path)


_VERCEL = Tool(
    {
        "ls|list|inspect|logs|whoami": looks,
        "env pull": _pull_variables,
        "build|dev|pull|env|link|login": harmless,
        "promote|rollback status": looks,
        "promote|rollback": _GO_LIVE,
        "remove|rm": _DELETE,
        "project|projects|domains rm|remove": _DELETE,
        "...": deploys(stage="--target", when="--prod --production"),
    },
    valued="--target -t --token -S --scope --cwd -e --env -b --build-env -A --local-config",
)
_NETLIFY = Tool(
    {"deploy": deploys(when="--prod -p --prod-if-unlocked"), "sites:delete": _DELETE},
    valued="-d --dir -s --site -a --auth -m --message --filter",
    looks="status|sites:list",
)
_HEROKU = Tool(
    {
        "apps:destroy|destroy|apps:delete|addons:destroy|addons:remove": _DELETE,
        "pg:reset|pg:backups:restore|pg:copy": _WIPE,
        "pg:psql|psql": runs_sql("-c --command", "-f --file"),
        "container:release|pipelines:promote": _GO_LIVE,
        "run|run:detached": _run("container"),
    },
    valued="-a --app -r --remote -c --command -f --file",
    looks="logs|ps|apps|releases|status|apps:info|pg:info",
)
_RAILWAY = Tool(
    {
        "up|redeploy": deploys(stage="-e --environment", live=True),
        "down|delete": _DELETE,
        "volume|environment|service|project delete|remove|rm": _DELETE,
        "run": _run(None),
    },
    valued="-e --environment -s --service",
    looks="status|logs|list|whoami",
)
_WRANGLER = Tool(
    {
        "deploy|publish": deploys(stage="-e --env", live=True),
        "versions deploy": deploys(stage="-e --env", live=True),
        "pages deploy|publish": _pages_deploy,
        "delete": _DELETE,
        "d1|kv:namespace|queues|vectorize delete": _DELETE,
        "r2|kv|pages bucket|namespace|project delete": _DELETE,
        "d1 execute": runs_sql("--command", "--file"),
    },
    valued="-e --env -c --config --cwd --branch --command --file",
    looks="whoami|tail, ... list",
)
_FIREBASE = Tool(
    {
        "deploy": deploys(stage="-P --project", live=True),
        "hosting:disable|hosting:sites:delete|functions:delete|firestore:databases:delete": _DELETE,
        "firestore:delete": drops("deletes collections", when="-r --recursive --all-collections"),
        "database:remove": _WIPE,
    },
    valued="-P --project --token --only --except -c --config",
    looks="*:list",
)
_EXPO = Tool(
    {
        "submit": act("publish", "submits the app to a store"),
        "update": deploys(stage="--branch --channel --environment"),
        "deploy": deploys(when="--prod"),
    },
    valued="--branch --channel --environment",
)
_NEON = Tool(
    {"projects|branches|databases delete": _DELETE, "branches reset": _WIPE}, looks="* list"
)

PROGRAMS: dict[str, Program] = {
    "fly": _FLY,
    "flyctl": _FLY,
    "vercel": _VERCEL,
    "vc": _VERCEL,
    "netlify": _NETLIFY,
    "netlify-cli": _NETLIFY,
    "ntl": _NETLIFY,
    "heroku": _HEROKU,
    "railway": _RAILWAY,
    "wrangler": _WRANGLER,
    "firebase": _FIREBASE,
    "firebase-tools": _FIREBASE,
    "eas": _EXPO,
    "eas-cli": _EXPO,
    "neon": _NEON,
    "neonctl": _NEON,
    "pscale": Tool({"database|db|branch delete": _DELETE}, valued="--org", looks="* list|show"),
    "convex": Tool(
        {"deploy": act("production", "deploys to production", unless="--preview-create")}
    ),
    "deployctl": Tool({"deploy": deploys(when="--prod")}),
    "shopify": Tool({"theme publish": _GO_LIVE, "theme push": deploys(when="--live --publish")}),
}
