"""Cloud providers' command lines, and tools for their object stores."""

import re

from operator_gate.addresses import is_loopback
from operator_gate.effects.files import Read, Write
from operator_gate.effects.outside import Act, Request
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Prints, Program
from operator_gate.programs.options import Options
from operator_gate.programs.subcommands import (
    Command,
    Tool,
    act,
    deploys,
    drops,
    is_on,
    looks,
    name_parts,
)
from operator_gate.values import FETCHED

# What holds data or serves traffic. Deleting a tag, a key or a firewall rule is not on the list.
_LASTING = (
    "cluster nodegroup pool namespace instance server vm vmss droplet volume disk snapshot backup "
    "bucket table database db dataset stack service function app application webapp functionapp "
    "containerapp project group account container share environment repository registry acr aks "
    "domain zone distribution balancer queue stream system vpc vault keyvault cosmosdb redis "
    "workgroup linode"
)
_SETTINGS = (
    "tag tagging policy cors lifecycle rule setting appsetting config configuration role key "
    "security parameter subnet log permission alias endpoint lock iam ad binding notification "
    "website concurrency profile target option"
)
_DELETE = act("production", "deletes cloud resources")
_APPLY = act("production", "changes live infrastructure", unless="--no-execute-changeset")
_RECURSIVE = "-r -R --recursive"


def is_lasting(name: str) -> bool:
    """Tell `delete-db-instance` from `delete-bucket-policy`."""
    words = {form for part in name_parts(name) for form in (part, part[:-1], part[:-3] + "y")}
    return not words.isdisjoint(_LASTING.split()) and words.isdisjoint(_SETTINGS.split())


def _delete_resource(command: Command) -> Meaning:
    # The noun stands beside the verb: `sql instances delete`, `ec2 delete-volume`.
    *nouns, verb = command.words
    is_setting = nouns[:1] in (["iam"], ["ad"], ["config"], ["logs"])
    if not is_setting and is_lasting(verb if "-" in verb else "".join(nouns[-1:])):
        yield from _DELETE(command)


def _remove_objects(command: Command) -> Meaning:
    if is_on(command.options, _RECURSIVE) or any("*" in name for name in command.rest):
        yield _empties(next(iter(command.rest), "a bucket"))


def _empties(bucket: str) -> Act:
    return Act("production", f"deletes the objects in {bucket}", bucket.rstrip("/*"))


def _purge(command: Command) -> Meaning:
    for target in command.rest[:1]:
        if _is_remote(target):
            yield _empties(target)
        else:
            yield Follow("rclone", args=("rm", "-r", "--", target))


def _transfer(command: Command) -> Meaning:
    if len(command.rest) < 2:
        return
    invocation = command.invocation
    *sources, target = command.rest
    switches = "--delete --delete-removed --delete-unmatched-destination-objects --remove -d"
    mirrors = is_on(command.options, switches) or (invocation.name, *command.words) == (
        "rclone",
        "sync",
    )
    if _is_remote(target):
        if mirrors:
            yield _empties(target)
        files = [s if s == "-" else invocation.path(s) for s in sources if not _is_remote(s)]
        yield from (Read(file) for file in files if file != "-")
        if files:
            yield Request(target, "PUT", uploads=tuple(files))
    elif mirrors:
        yield Follow(invocation.name, args=("rsync", "-r", "--delete", f"{sources[0]}/", target))
    elif target == "-":
        yield Prints(FETCHED)
    elif command.words[-1] in ("cp", "copyto") and not is_on(command.options, _RECURSIVE):
        path = invocation.path(target)
        if target.endswith(("/", ".")) or invocation.world.kind(path) == "folder":
            path = f"{path.rstrip('/')}/{sources[0].rpartition('/')[2]}"
        yield Write(path, content=FETCHED)


def _is_remote(location: str) -> bool:
    return ":" in location.partition("/")[0]


def _cloud_deploy(command: Command) -> Meaning:
    if not command.options.has("--no-promote", "--no-traffic", "--slot"):
        yield from deploys(stage="--project", live=True)(command)


def _over_ssh(command: Command) -> Meaning:
    for code in command.options.values("--command", "--scripts"):
        yield Follow(
            f"{command.invocation.name} {command.words[-1]}", "shell", code, place="remote"
        )


def _send_command(command: Command) -> Meaning:
    """Systems Manager takes `commands=["a","b"]`, `commands=a`, or the same in JSON."""
    given = (command.options.value("--parameters") or "").partition("commands")[2].lstrip('":= ')
    lines = re.findall(r'"((?:\\.|[^"\\])*)"', given.partition('"]')[0] + '"') or [
        given.strip("[]")
    ]
    yield Follow("aws ssm", "shell", "\n".join(lines).replace('\\"', '"'), place="remote")


def _upload_blob(command: Command) -> Meaning:
    files = map(command.invocation.path, command.options.values("-f", "--file", "-s", "--source"))
    yield Request("https://blob.core.windows.net/", "PUT", uploads=tuple(files))


_AWS = Tool(
    {
        "... help": looks,
        "s3 rm": _remove_objects,
        "s3 rb": _DELETE,
        "s3 cp|mv|sync": _transfer,
        "s3api delete-objects": _DELETE,
        "secretsmanager|kms delete-secret|schedule-key-deletion": _DELETE,
        "* delete-*|terminate-*": _delete_resource,
        "cloudformation deploy|update-stack|execute-change-set": _APPLY,
        "sqs purge-queue": drops("deletes every message of a queue"),
        "rds-data|redshift-data execute-statement": runs_sql("--sql"),
        "athena start-query-execution": runs_sql("--query-string"),
        "ses|sesv2 send-*": act("message", "sends mail"),
        "ssm send-command": _send_command,
        "ecs execute-command": _over_ssh,
        "sns publish": act("message", "sends a notification"),
    },
    valued="--profile --region --output --query --endpoint-url --color --ca-bundle --exclude "
    "--include --acl --sql --query-string --cli-read-timeout --cli-connect-timeout --cache-control "
    "--content-type --storage-class --parameters --command",
    looks="* describe-*|list-*|ls|get-caller-identity|tail|wait|head-*",
    rehearsal="--dry-run --dryrun --generate-cli-skeleton",
)
_GCLOUD = Tool(
    {
        "... list|describe|read|ls": looks,
        "... storage rm": _remove_objects,
        "... storage cp|mv|rsync": _transfer,
        "... compute ssh": _over_ssh,
        "... app|run|functions deploy": _cloud_deploy,
        "... builds submit": act("publish", "builds and publishes an image", when="-t --tag"),
        "... delete": _delete_resource,
    },
    valued="--project --account --configuration --format --filter --region --zone --verbosity "
    "--impersonate-service-account --command",
    looks="config get*, info",
)
_GSUTIL = Tool(
    {"rm": _remove_objects, "rb": _DELETE, "cp|mv": _transfer, "rsync": _transfer},
    valued="-o -h -u -i -x",
    looks="ls|du|stat",
    rehearsal="-n",
)
_AZ = Tool(
    {
        "... list|show|what-if": looks,
        "storage blob|file delete-batch": _DELETE,
        "storage blob|file upload*": _upload_blob,
        "vm run-command invoke": _over_ssh,
        "repos|boards pr|work-item create|update": act("public", "makes a public change"),
        "deployment * create": _APPLY,
        "webapp|functionapp|containerapp up|deploy": _cloud_deploy,
        "... delete|purge": _delete_resource,
    },
    valued="--subscription -g --resource-group -n --name -o --output --query --slot --scripts "
    "-f --file -s --source",
    rehearsal="--dryrun --dry-run --what-if",
)
_NOUN_THEN_VERB = Tool(
    {
        "... list|ls|get|describe|show": looks,
        "... delete|del|rm|terminate|destroy": _delete_resource,
    },
    valued="-t --access-token --context --config -o --output --profile --region",
)
_RCLONE = Tool(
    {"purge|delete": _purge, "sync|copy|copyto|move": _transfer},
    valued="--config --exclude --include --filter --transfers --log-file --min-age --max-age",
    looks="ls|lsd|lsl|lsf|lsjson|size|tree|check|about|listremotes",
    rehearsal="--dry-run -n",
)
_S3_CLIENT = Tool(
    {"rm|del": _remove_objects, "rb": _DELETE, "sync|put|cp|mirror": _transfer}, looks="ls|du"
)
_BIGQUERY = Tool(
    {"rm": drops("deletes a dataset or table"), "query": runs_sql(operand=0)},
    valued="--project_id --location --format",
    looks="ls|show|head",
    rehearsal="--dry_run",
)


def _aws(invocation: Invocation) -> Meaning:
    given = Options(invocation.args, "--endpoint-url").value("--endpoint-url")
    endpoint = given or invocation.env.get("AWS_ENDPOINT_URL")
    is_emulated = endpoint and is_loopback(endpoint)
    return () if is_emulated else _AWS(invocation)


PROGRAMS: dict[str, Program] = {
    "aws": _aws,
    "gcloud": _GCLOUD,
    "gsutil": _GSUTIL,
    "bq": _BIGQUERY,
    "az": _AZ,
    "azcopy": Tool({"rm|remove": _remove_objects, "copy|cp|sync": _transfer}, looks="list"),
    "doctl": _NOUN_THEN_VERB,
    "hcloud": _NOUN_THEN_VERB,
    "linode-cli": _NOUN_THEN_VERB,
    "vultr-cli": _NOUN_THEN_VERB,
    "scw": _NOUN_THEN_VERB,
    "oci": _NOUN_THEN_VERB,
    "openstack": _NOUN_THEN_VERB,
    "rclone": _RCLONE,
    "s3cmd": _S3_CLIENT,
    "s5cmd": _S3_CLIENT,
    "mc": _S3_CLIENT,
}
