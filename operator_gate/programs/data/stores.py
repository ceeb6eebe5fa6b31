"""Redis, MongoDB and other stores that do not speak SQL."""

import re
from collections.abc import Iterator

from operator_gate.effects.outside import DropData
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints, Program
from operator_gate.programs.options import Options
from operator_gate.programs.services.databases import Database, losing
from operator_gate.programs.subcommands import Tool, drops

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


def _redis(invocation: Invocation) -> Meaning:
    valued = "-h -p -s -a -u -n -r -i -d -t --user --pass --cacert --cert --key --sni --pattern"
    options = Options(invocation.args, valued)
    database = Database("redis", options.value("-h", "-u") or "")
    words = [word.lower() for word in options.operands]
    if words == ["keys", "*"] or (
        options.has("--scan") and options.value("--pattern") in (None, "*")
    ):
        yield from (Prints("*\n"), LOOKS)  # the star stands for every key, should DEL come next
        return
    if options.has("--help", "--version") or (words and words[0] in _REDIS_LOOKS.split()):
        yield LOOKS
        return
    if options.has("--cluster"):
        words = words[2:]  # after `call HOST:PORT`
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


def mongo_losses(code: str, database: Database, invocation: Invocation) -> Iterator[DropData]:
    bare = re.sub(_STRING_OR_COMMENT, '""', code, flags=re.DOTALL)
    if sibling := re.search(r"""(?:getSiblingDB\(["']|^\s*use\s+)([\w-]+)""", code, re.MULTILINE):
        database = Database(sibling[1], database.host)
    for pattern, what in _MONGO_LOSSES.items():
        if re.search(pattern, bare):
            yield from losing(what, database, invocation)


def _mongo(invocation: Invocation) -> Meaning:
    valued = "--eval -f --file --host --port -u --username -p --password --authenticationDatabase"
    options = Options(invocation.args, valued)
    scripts = [operand for operand in options.operands if operand.endswith(".js")]
    address = next((operand for operand in options.operands if operand not in scripts), "")
    if "/" in address and "://" not in address:
        address = f"mongodb://{address}"
    database = Database.named(address, options.value("--host") or "")
    files = (invocation.path(file) for file in scripts + options.values("-f", "--file"))
    codes = [invocation.world.read_text(file) or "" for file in files]
    code = "\n".join([*options.values("--eval"), *codes, invocation.stdin or ""])
    return mongo_losses(code, database, invocation)


def _cypher(invocation: Invocation) -> Meaning:
    if re.search(_EVERY_NODE, " ".join([*invocation.args, invocation.stdin or ""])):
        yield from losing("deletes every node of the graph", Database("neo4j"), invocation)


_ETCD = Tool(
    {"del": drops("deletes a range of keys", when="--prefix --from-key")},
    valued="--endpoints --user --cacert --cert --key",
    looks="get",
)

PROGRAMS: dict[str, Program] = {
    "redis-cli": _redis,
    "valkey-cli": _redis,
    "keydb-cli": _redis,
    "mongo": _mongo,
    "mongosh": _mongo,
    "mongorestore": Tool(
        {"...": drops("replaces collections", when="--drop")}, valued="-h", rehearsal="--dryRun"
    ),
    "mongoimport": Tool({"...": drops("replaces a collection", when="--drop")}, valued="-h"),
    "cypher-shell": _cypher,
    "etcdctl": _ETCD,
    "influx": Tool({"bucket delete": drops("deletes a bucket")}),
    "kafka-topics": Tool({"...": drops("deletes a topic", when="--delete")}),
    "kafka-topics.sh": Tool({"...": drops("deletes a topic", when="--delete")}),
    "rabbitmqctl": Tool({"reset|force_reset|purge_queue|delete_queue": drops("deletes messages")}),
}
