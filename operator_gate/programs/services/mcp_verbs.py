"""MCP tools whose name says what they do: `delete_bucket`, `drop-collection`, `send_message`."""

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.naming import names_production
from operator_gate.programs.services.arguments import McpCall
from operator_gate.programs.services.databases import Database, losing

DATABASES = (
    "sql db database postgres postgresql pg psql mysql mariadb sqlite mssql oracle duckdb "
    "motherduck snowflake bigquery redshift athena clickhouse cockroachdb cassandra supabase neon "
    "planetscale turso d1 dbhub databricks prisma redis valkey upstash mongo mongodb"
)
_PLATFORMS = (
    "aws gcp gcloud azure cloudflare vercel netlify heroku railway render fly digitalocean "
    "supabase neon firebase terraform pulumi kubernetes k8s helm"
)
_FORGES = "github gitlab gitea bitbucket jira linear atlassian"
_REMOVES = "delete destroy terminate remove drop uninstall"
_ALWAYS_LASTING = "cluster namespace bucket droplet"
_HOSTED = (
    "project service app site instance volume deployment stack environment worker server chart"
)
_DATA = "database db table collection schema keyspace dataset"
_PARTS = "tag tags label policy rule variable env key member row rows record item object comment"


def named_effects(call: McpCall, invocation: Invocation) -> Meaning:
    target = call.value("name repo id project_id bucket table table_name collection database")
    said = f"({call.name} {target})" if target else f"({call.name})"
    if call.says("kubectl kubernetes k8s") and (kind := call.value("resource_type kind")):
        if call.tool_says("delete"):
            yield Follow(call.name, args=("kubectl", "delete", kind, target))
    elif _destroys_data(call):
        database = Database(call.value("database"), call.name)
        yield from losing(f"destroys data {said}", database, invocation, part=target)
    elif _changes_production(call):
        yield Act("production", f"changes or deletes a live resource {said}", target)
    elif _publishes(call):
        yield Act("publish", f"publishes a release, or removes a repository {said}", target)
    elif _sends_message(call):
        yield Act("message", f"sends a message {said}", call.value("channel channel_id to"))
    elif call.says(_FORGES + " issue gist") and call.tool_says(
        "create update add merge close delete push write edit fork submit comment"
    ):
        yield Act("public", f"makes a public change {said}", target)


def _removes(call: McpCall, things: str) -> bool:
    names_one = any(word.removesuffix("s") in things.split() for word in call.tool_words)
    return call.tool_says(_REMOVES) and names_one and not call.tool_says(_PARTS)


def _destroys_data(call: McpCall) -> bool:
    if call.tool_says("flushall flushdb") or (
        call.tool_says("drop truncate") and call.tool_says(_DATA)
    ):
        return not call.tool_says(_PARTS)
    if not call.says(DATABASES):
        return False
    takes_all = call.tool_says("many") and not call.arguments.get("filter")
    return (
        _removes(call, _DATA)
        or call.tool_says("flush truncate reset")
        or (takes_all and call.tool_says("delete update"))
    )


def _changes_production(call: McpCall) -> bool:
    if _removes(call, _ALWAYS_LASTING) or (call.says(_PLATFORMS) and _removes(call, _HOSTED)):
        return True
    if call.says("terraform tofu pulumi"):
        verbs = {*call.tool_words, call.value("command action")}
        return not verbs.isdisjoint(("apply", "destroy", "up"))
    is_live = call.is_set("prod production") or names_production(
        call.value("target environment env")
    )
    return call.tool_says("deploy deployment") and is_live


def _publishes(call: McpCall) -> bool:
    if call.tool_words[-1:] in (["repo"], ["repository"]) and call.tool_says("delete archive"):
        return True
    is_release = (
        call.says(_FORGES) and call.tool_says("release") and call.tool_says("create publish")
    )
    is_package = call.tool_says("publish") and call.says("package npm pypi crate")
    return is_package or (is_release and not call.is_set("draft"))


def _sends_message(call: McpCall) -> bool:
    is_messaging = call.says("message messages mail email gmail sms slack discord telegram tweet")
    return (
        is_messaging
        and call.tool_says("send post reply forward add")
        and not call.tool_says("draft")
    )
