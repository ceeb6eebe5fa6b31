"""Python's clients for services. Where a command line does the same, the call is read as that."""

from operator_gate.effects.outside import Act
from operator_gate.programs.languages.python.file_library import Handler
from operator_gate.programs.languages.python.objects import Arguments, Ref
from operator_gate.programs.languages.recorder import Recorder
from operator_gate.values import UNKNOWN

_AWS_LOSSES = (
    "delete_", "terminate_", "batch_delete_", "purge_", "deregister_", "schedule_key_deletion",
)  # fmt: skip


def _aws_client(recorder: Recorder, args: Arguments) -> Ref:
    # Another endpoint is most often an emulator.
    return Ref(UNKNOWN) if "endpoint_url" in args.named else Ref("aws", args.text(0))


def _aws_operation(recorder: Recorder, args: Arguments) -> None:
    if not args.named.get("DryRun"):
        operation = args.name.removeprefix("aws.").replace("_", "-")
        recorder.run("boto3", ["aws", args.text(0), operation])


def _drop_mongo(recorder: Recorder, args: Arguments) -> None:
    recorder.run("pymongo", ["mongosh", args.text(0), "--eval", "db.dropDatabase()"])


def _send_mail(recorder: Recorder, args: Arguments) -> None:
    recorder.found.append(Act("message", "sends mail (smtplib)"))


CLIENT_CALLS: dict[str, Handler] = {
    "boto3.client": _aws_client,
    "redis.Redis redis.StrictRedis redis.from_url redis.Redis.from_url": lambda d, a: Ref("redis"),
    "redis.flushall redis.flushdb": lambda d, a: d.run(a.name, ["redis-cli", "flushall"]),
    "pymongo.MongoClient": lambda d, a: Ref("mongo"),
    "mongo.drop_database": _drop_mongo,
    "smtplib.SMTP smtplib.SMTP_SSL": lambda d, a: Ref("smtp"),
    "smtp.sendmail smtp.send_message": _send_mail,
}


def by_prefix(name: str) -> Handler | None:
    """AWS has too many operations to list, so the description of its command line decides."""
    client, _, operation = name.partition(".")
    return _aws_operation if client == "aws" and operation.startswith(_AWS_LOSSES) else None
