"""The command line of Amazon Web Services."""

import re

from operator_gate.addresses import is_loopback
from operator_gate.programs.actions import (
    act,
    changes_live,
    converts,
    deletes_hosted,
    deletes_named,
    deploys,
    drops,
    empties,
    erases,
    erases_secrets,
    harmless,
    looks,
    runs_remotely,
)
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.options import GNU, Options
from operator_gate.programs.platforms.object_stores import (
    remove_objects,
    transfers,
    uploads_to,
)


def _send_command(command: Command) -> Meaning:
    """Systems Manager takes `commands=["a","b"]`, `commands=a`, or the same in JSON."""
    given = (command.options.value("--parameters") or "").partition("commands")[2].lstrip('":= ')
    lines = re.findall(r'"((?:\\.|[^"\\])*)"', given.partition('"]')[0] + '"') or [
        given.strip("[]")
    ]
    yield Follow("aws ssm", "shell", "\n".join(lines).replace('\\"', '"'), place="remote")


def _document(command: Command, option: str) -> str:
    """Return an option's JSON, which `file://` says is in a file."""
    call, value = command.invocation, command.options.value(option) or ""
    if not value.startswith("file://"):
        return value
    return call.world.read_text(call.path(value.removeprefix("file://"))) or ""


def _change_records(command: Command) -> Meaning:
    batch = _document(command, "--change-batch")
    return deletes_hosted(command) if "DELETE" in batch else ()


def _set_lifecycle(command: Command) -> Meaning:
    """Making everything expire after a day is the usual way to empty a large bucket."""
    rules = _document(command, "--lifecycle-configuration")
    expires = re.search(r'"Expiration"\W+Days\W+1\b', rules)
    is_chosen = re.search(r'"Prefix"\s*:\s*"[^"]|"Tags?"', rules)
    return empties(command) if expires and not is_chosen else ()


def _set_retention(command: Command) -> Meaning:
    return empties(command) if command.options.value("--retention-in-days") == "1" else ()


class _Aws(Description):
    """Nothing that is sent to an emulator on this machine is live."""

    def __call__(self, invocation: Invocation) -> Meaning:
        given = Options(invocation.args, "--endpoint-url").value("--endpoint-url")
        endpoint = given or invocation.env.get("AWS_ENDPOINT_URL")
        return () if endpoint and is_loopback(endpoint) else super().__call__(invocation)


_AWS = _Aws(
    "aws",
    Row("... help", looks),
    Row("s3 rm", remove_objects, "s3 rm s3://shop/uploads [--recursive|]"),
    Row("s3 rb", deletes_hosted, "s3 [rb|ls] s3://shop"),
    Row("s3 cp|mv|sync", transfers, "s3 sync dist s3://shop [--delete|]"),
    Row(
        "s3api delete-objects", deletes_hosted, "s3api [delete-objects|list-objects] --bucket shop"
    ),
    Row(
        "s3api put-object|upload-part",
        uploads_to("s3://"),
        "s3api put-object --bucket shop --key a --body [.env|README.md]",
        options="--body=upload",
    ),
    Row(
        "secretsmanager|kms delete-secret|schedule-key-deletion|delete-imported-key-material",
        erases_secrets,
        "secretsmanager [delete|describe]-secret --secret-id db",
    ),
    Row(
        "s3api get-object",
        converts,
        "s3api get-object --bucket shop --key a [~/Documents/todo.txt|/tmp/a]",
        operands="_... write",
    ),
    Row(
        "s3api put-bucket-lifecycle*",
        _set_lifecycle,
        """s3api put-bucket-lifecycle --lifecycle-configuration '"Expiration":{"Days":[1|90]}'""",
    ),
    Row(
        "rds backtrack-db-cluster",
        drops("winds the database back"),
        "rds [backtrack-db-cluster|describe-db-clusters]",
    ),
    Row(
        "cloudtrail stop-logging",
        changes_live,
        "cloudtrail [stop-logging|get-trail-status] --name audit",
    ),
    Row(
        "logs put-retention-policy",
        _set_retention,
        "logs put-retention-policy --retention-in-days [1|90]",
        options="--retention-in-days=",
    ),
    Row("ssm put-parameter", harmless, options="--value=secret"),
    Row("configure set aws_secret_access_key|aws_session_token", harmless, operands="secret"),
    Row(
        "iam delete-user|delete-account-alias",
        deletes_hosted,
        "iam [delete|get]-user --user-name ann",
    ),
    Row("iam delete-*", harmless),
    Row("* delete-*parameter-group|delete-launch-template*|delete-schedule*", harmless),
    Row(
        "route53 change-resource-record-sets",
        _change_records,
        "route53 change-resource-record-sets --change-batch Action=[DELETE|CREATE]",
    ),
    Row(
        "backup delete-recovery-point",
        erases("a backup"),
        "backup [delete|describe]-recovery-point",
    ),
    Row(
        "ec2|organizations deregister-image|close-account",
        deletes_hosted,
        "ec2 [deregister-image|describe-images] --image-id ami-1",
    ),
    Row(
        "* delete-*|terminate-*|batch-delete-*|admin-delete-*|force-delete-*",
        deletes_named,
        "logs [delete-log-group|describe-log-streams] --log-group-name audit",
    ),
    Row(
        "cloudformation deploy|update-stack|execute-change-set",
        changes_live,
        "cloudformation deploy --stack-name shop [|--no-execute-changeset]",
        unless="--no-execute-changeset",
    ),
    Row(
        "ecs update-service",
        deploys,
        "ecs update-service --cluster [prod|dev] --service api",
        options="--cluster=stage",
    ),
    Row(
        "sqs purge-queue",
        drops("deletes every message of a queue"),
        "sqs [purge-queue|get-queue-attributes] --queue-url q",
    ),
    Row(
        "rds-data|redshift-data|athena execute-statement|start-query-execution",
        runs_sql,
        "rds-data execute-statement --sql '[DROP TABLE|SELECT * FROM] orders'",
    ),
    Row(
        "ses|sesv2|sns send-*|publish",
        act("message", "sends a message"),
        "sns [publish|list-topics]",
    ),
    Row(
        "ssm send-command",
        _send_command,
        "ssm send-command --parameters 'commands=[rm -rf|ls] /etc'",
    ),
    Row("ecs execute-command", runs_remotely, "ecs execute-command --command '[rm -rf|ls] /etc'"),
    options="""
        --profile= --region= --output= --query= --endpoint-url= --color= --ca-bundle= --debug
        --cli-read-timeout= --cli-connect-timeout= --no-verify-ssl --no-paginate --no-sign-request
        --exclude=exclude --include= --acl= --cache-control= --content-type= --storage-class= --sse~
        --sql=sql --query-string=sql --parameters= --command=shell --recursive:recursive
        --delete~mirror --secret-string=secret --master-user-password=secret --password=secret
    """,
    style=GNU,
    looks="* describe-*|list-*|ls|get-caller-identity|tail|wait|head-*",
    rehearsal="--dry-run --dryrun --generate-cli-skeleton",
)

PROGRAMS = described(_AWS)
