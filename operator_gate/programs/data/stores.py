"""Redis, MongoDB and other stores that do not speak SQL."""

import re
from collections.abc import Iterator

from operator_gate.effects.outside import DropData
from operator_gate.programs.actions import converts, drops
from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints
from operator_gate.programs.services.databases import Database, losing

_REDIS_LOOKS = "get mget keys scan info ping dbsize ttl type exists hget hgetall lrange llen"
_STRING_OR_COMMENT = r"""//[^\n]*|/\*.*?(?:\*/|\Z)|(["'`])(?:\\.|(?!\1).)*+\1?"""
_NO_FILTER = r"\s*\(\s*(?:\{\s*\}\s*[,)]|\))"
_EVERY_NODE = r"(?i)\bmatch\s*\(\w+\)\s*(?:detach\s+)?delete\b"
_MONGO_LOSSES = {
    r"\bdropDatabase\s*[(:]": "drops the database",
    r"\.drop\s*\(|\{\s*drop\s*:": "drops a collection",
    rf"\.(?:deleteMany|remove){_NO_FILTER}": "deletes every document of a collection",
    rf"\.updateMany{_NO_FILTER}": "overwrites every document of a collection",
}


def _redis(command: Command) -> Meaning:
    invocation, options = command.invocation, command.options
    database = Database("redis", options.value("-h", "-u") or "")
    words = [word.lower() for word in options.operands]
    if words == ["keys", "*"] or (
        options.has("--scan") and options.value("--pattern") in (None, "*")
    ):
        yield from (Prints("*\n"), LOOKS)  # the star stands for every key, should DEL come next
        return
    if words and words[0] in _REDIS_LOOKS.split():
        yield LOOKS
        return
    if options.has("--cluster"):
        words = words[1:]  # after HOST:PORT
    lines = [" ".join(words)] if words else (invocation.stdin or "").lower().splitlines()
    yield from redis_losses(lines, database, invocation)


def redis_losses(lines: list[str], database: Database, invocation: Invocation) -> Meaning:
    flushes = ("flushall", "flushdb")
    for line in lines:
        verb, _, rest = line.strip().lower().partition(" ")
        takes_all = verb in ("del", "unlink") and rest == "*"
        if (
            takes_all
            or verb in flushes
            or (verb == "eval" and any(word in rest for word in flushes))
        ):
            yield from losing("deletes every Redis key", database, invocation)
        elif (verb == "xtrim" and rest.endswith("maxlen 0")) or (
            verb == "ft.dropindex" and rest.endswith(" dd")
        ):
            yield from losing(
                "deletes all that a Redis stream or index holds", database, invocation
            )


def mongo_losses(code: str, database: Database, invocation: Invocation) -> Iterator[DropData]:
    bare = re.sub(_STRING_OR_COMMENT, '""', code, flags=re.DOTALL)
    if sibling := re.search(r"""(?:getSiblingDB\(["']|^\s*use\s+)([\w-]+)""", code, re.MULTILINE):
        database = Database(sibling[1], database.host)
    for pattern, what in _MONGO_LOSSES.items():
        if re.search(pattern, bare):
            yield from losing(what, database, invocation)


def _mongo(command: Command) -> Meaning:
    invocation, options = command.invocation, command.options
    scripts = [operand for operand in options.operands if operand.endswith(".js")]
    address = next((operand for operand in options.operands if operand not in scripts), "")
    if "/" in address and "://" not in address:
        address = f"mongodb://{address}"
    database = Database.named(address, options.value("--host") or "")
    files = (invocation.path(file) for file in scripts + options.values("-f", "--file"))
    codes = [invocation.world.read_text(file) or "" for file in files]
    code = "\n".join([*options.values("--eval"), *codes, invocation.stdin or ""])
    return mongo_losses(code, database, invocation)


def _cypher(command: Command) -> Meaning:
    invocation = command.invocation
    if re.search(_EVERY_NODE, " ".join([*invocation.args, invocation.stdin or ""])):
        yield from losing("deletes every node of the graph", Database("neo4j"), invocation)


_MONGO = "--host= --port= -u|--username= -p|--password=secret --authenticationDatabase="
_MONGO_TOOL = "-h|--host= -u|--username= -p|--password=secret -d|--db= -c|--collection="

PROGRAMS = described(
    Description(
        "redis-cli,valkey-cli,keydb-cli",
        Row("...", _redis, "[FLUSHALL|DBSIZE]"),
        options="-h= -p= -s= -a=secret --pass=secret -u= -n= -r= -i= -d= -t= --user= --pattern= "
        "--cluster= --rdb=output",
    ),
    Description(
        "mongosh,mongo",
        Row("...", _mongo, "shop --eval 'db.orders.[drop|count]()'"),
        options=f"{_MONGO} --eval= -f|--file=",
    ),
    Description(
        "mongorestore,mongoimport",
        Row("...", drops("replaces collections"), "[--drop|] dump", when="--drop"),
        options=_MONGO_TOOL,
        rehearsal="--dryRun",
    ),
    Description(
        "mongoexport",
        Row("...", converts, "-o [~/Documents/todo.txt|/tmp/a]"),
        options=f"{_MONGO_TOOL} -o|--out=write",
    ),
    Description(
        "cypher-shell",
        Row("...", _cypher, "'MATCH (n) [DETACH DELETE|RETURN] n'"),
        options="-p|--password=secret",
    ),
    Description(
        "neo4j-admin",
        Row(
            "... load|restore|import",
            drops("replaces the database"),
            "database load shop [--overwrite-destination|]",
            when="--overwrite-destination --force",
        ),
    ),
    Description(
        "etcdctl",
        Row(
            "del",
            drops("deletes a range of keys"),
            "del [--prefix|] /shop",
            when="--prefix --from-key",
        ),
        options="--endpoints= --user=login --password=secret",
        looks="get",
    ),
    Description(
        "zkCli.sh,zkcli,zookeeper-shell,zookeeper-shell.sh",
        Row("... deleteall|rmr", drops("deletes a tree of nodes"), "[deleteall|ls] /brokers"),
    ),
    Description(
        "nodetool",
        Row("clearsnapshot", drops("deletes snapshots"), "[clearsnapshot --all|listsnapshots]"),
        options="-h|--host= -pw|--password=secret",
    ),
    Description(
        "couchbase-cli",
        Row("bucket-delete|bucket-flush", drops("deletes a bucket's data"), "bucket-[flush|list]"),
        options="-p|--password=secret",
    ),
    Description(
        "memflush,memcflush",
        Row("...", drops("deletes every key"), "[--servers=cache.example.com|--help]"),
    ),
)
