"""Cloud providers' command lines."""

import re

from operator_gate.addresses import is_loopback
from operator_gate.programs.actions import (
    act,
    converts,
    deletes_hosted,
    deletes_named,
    drops,
    erases,
    goes_live,
    harmless,
    looks,
    runs_remotely,
)
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.options import GNU, Options
from operator_gate.programs.platforms.object_stores import (
    RECURSIVE,
    remove_objects,
    transfers,
    uploads_to,
)

_APPLY = act("production", "changes live infrastructure")
_SECRETS = erases("secrets or keys")
_EMPTIES = erases("all that it holds")
_REINSTALLS = erases("a server's disk, to install it afresh")
_NO_TRAFFIC = "--no-promote --no-traffic --slot"
_REMOTELY = "'[rm -rf|ls] /etc'"


def _send_command(command: Command) -> Meaning:
    """Systems Manager takes `commands=["a","b"]`, `commands=a`, or the same in JSON."""
    given = (command.options.value("--parameters") or "").partition("commands")[2].lstrip('":= ')
    lines = re.findall(r'"((?:\\.|[^"\\])*)"', given.partition('"]')[0] + '"') or [
        given.strip("[]")
    ]
    yield Follow("aws ssm", "shell", "\n".join(lines).replace('\\"', '"'), place="remote")


def _change_records(command: Command) -> Meaning:
    call, batch = command.invocation, command.options.value("--change-batch") or ""
    if batch.startswith("file://"):
        batch = call.world.read_text(call.path(batch.removeprefix("file://"))) or ""
    return deletes_hosted(command) if "DELETE" in batch else ()


def _sync_blobs(command: Command) -> Meaning:
    """It deletes what the source lacks, unless it is told not to."""
    keeps = (command.options.value("--delete-destination") or "").lower() == "false"
    return () if keeps else deletes_hosted(command)


def _set_lifecycle(command: Command) -> Meaning:
    """Making everything expire after a day is the usual way to empty a large bucket."""
    call, rules = command.invocation, command.options.value("--lifecycle-configuration") or ""
    if rules.startswith("file://"):
        rules = call.world.read_text(call.path(rules.removeprefix("file://"))) or ""
    expires = re.search(r'"Expiration"\W+Days\W+1\b', rules)
    is_chosen = re.search(r'"Prefix"\s*:\s*"[^"]|"Tags?"', rules)
    return _EMPTIES(command) if expires and not is_chosen else ()


def _set_retention(command: Command) -> Meaning:
    return _EMPTIES(command) if command.options.value("--retention-in-days") == "1" else ()


def _registry_task(command: Command) -> Meaning:
    words = " ".join(command.options.values("--cmd")).split()
    return deletes_hosted(command) if "purge" in words and "--dry-run" not in words else ()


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
        _SECRETS,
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
        "cloudtrail stop-logging", _APPLY, "cloudtrail [stop-logging|get-trail-status] --name audit"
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
        _APPLY,
        "cloudformation deploy --stack-name shop [|--no-execute-changeset]",
        unless="--no-execute-changeset",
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
    Row("ecs execute-command", runs_remotely, f"ecs execute-command --command {_REMOTELY}"),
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
_GCLOUD = Description(
    "gcloud",
    Row("... list|describe|read|ls", looks),
    Row("... storage rm", remove_objects, "storage rm [-r|] gs://shop/uploads"),
    Row(
        "... storage cp|mv|rsync",
        transfers,
        "storage rsync dist gs://shop [--delete-unmatched-destination-objects|]",
    ),
    Row("... compute scp", transfers, "compute scp [.env|README.md] web:/tmp"),
    Row(
        "... compute|cloud-shell ssh",
        runs_remotely,
        f"compute ssh web --command {_REMOTELY}",
        operands="-- command",
    ),
    Row(
        "... app|run|functions deploy", goes_live, "app deploy [|--no-promote]", unless=_NO_TRAFFIC
    ),
    Row(
        "... builds submit",
        act("publish", "builds and publishes an image"),
        "builds submit [-t gcr.io/shop/api|]",
        when="-t --tag",
    ),
    Row("... kms keys ... destroy|delete", _SECRETS, "kms keys versions [destroy|describe] 1"),
    Row(
        "... sql backups restore",
        drops("replaces the database with a backup"),
        "sql backups [restore|describe] 17",
    ),
    Row(
        "... tasks queues purge",
        drops("deletes every task of a queue"),
        "tasks queues [purge|describe] mail",
    ),
    Row(
        "... subscriptions seek",
        erases("waiting messages"),
        "pubsub subscriptions [seek|describe] orders",
    ),
    Row(
        "... execute-sql|ddl",
        runs_sql,
        "spanner databases execute-sql shop --sql '[DROP TABLE|SELECT * FROM] orders'",
        options="--sql=sql --ddl=sql",
    ),
    Row(
        "... transfer jobs create|update",
        _EMPTIES,
        "transfer jobs create gs://a gs://b [--delete-from destination-if-unique|]",
        when="--delete-from",
        options="--delete-from=",
    ),
    Row(
        "iam service-accounts delete", deletes_hosted, "iam service-accounts [delete|describe] api"
    ),
    Row("iam|config ... delete", harmless),
    Row("... delete|destroy|bulk-delete", deletes_named, "sql instances [delete|describe] shop"),
    options=f"""
        --project=stage --account= --configuration= --format= --filter= --region= --zone=
        --verbosity= --impersonate-service-account= --command=shell -q|--quiet -t|--tag=
        --delete-unmatched-destination-objects:mirror -x|--exclude=exclude {RECURSIVE}
        --password=secret --root-password=secret
    """,
    looks="config get*, info",
)
_AZ = Description(
    "az",
    Row("... list|show|what-if", looks),
    Row(
        "storage blob|file delete-batch",
        deletes_hosted,
        "storage blob [delete-batch -s|list -c] uploads",
    ),
    Row(
        "storage blob sync",
        _sync_blobs,
        "storage blob sync -c www -s dist [|--delete-destination false]",
        options="--delete-destination=",
    ),
    Row(
        "storage remove",
        deletes_hosted,
        "storage remove -c uploads [--recursive|-n a]",
        when="-r --recursive",
    ),
    Row(
        "storage blob|file upload*",
        uploads_to("https://blob.core.windows.net/"),
        "storage blob upload -f [.env|README.md]",
        options="-f|--file=upload -s|--source=upload",
    ),
    Row("vm run-command invoke", runs_remotely, f"vm run-command invoke --scripts {_REMOTELY}"),
    Row(
        "repos|boards pr|work-item create|update",
        act("public", "makes a public change"),
        "repos pr [create|list]",
    ),
    Row("deployment * create", _APPLY, "deployment group [create|what-if] -g shop"),
    Row(
        "webapp|functionapp|containerapp up|deploy",
        goes_live,
        "webapp deploy [|--slot staging]",
        unless=_NO_TRAFFIC,
    ),
    Row("keyvault secret set", harmless, options="--value=secret"),
    Row(
        "keyvault key|secret|certificate delete|purge",
        _SECRETS,
        "keyvault key [purge|show] -n signing",
    ),
    Row(
        "backup protection disable",
        erases("backups"),
        "backup protection disable --delete-backup-data [true|false]",
        when="--delete-backup-data",
        options="--delete-backup-data=",
    ),
    Row("ssh vm|arc", runs_remotely, "ssh vm -n web -- [rm -rf|ls] /etc", operands="-- command"),
    Row(
        "acr run",
        _registry_task,
        "acr run --cmd 'acr purge [|--dry-run]' /dev/null",
        options="--cmd=",
    ),
    Row("vm|vmss reimage", _REINSTALLS, "vm [reimage|restart] -n web"),
    Row("cdn|afd|network ... endpoint|purge-endpoint purge", harmless),  # a cache fills again
    Row("redis|redisenterprise ... flush", _EMPTIES, "redis [flush|show] -n shop"),
    Row("storage message clear", _EMPTIES, "storage message [clear|peek] -q orders"),
    Row("ad|config ... delete", harmless),
    Row("... delete|purge", deletes_named, "group [delete|show] -n shop"),
    options="""
        --subscription= -g|--resource-group= -n|--name= -o|--output= --query= --slot= -y|--yes
        --scripts=shell -p|--password=secret --admin-password=secret --account-key=secret
    """,
    style=GNU,
    rehearsal="--dryrun --dry-run --what-if",
)
_BIGQUERY = Description(
    "bq",
    Row("rm|truncate", drops("deletes a dataset or table"), "[rm|show] shop.orders"),
    Row(
        "load|cp",
        drops("replaces a table"),
        "load [--replace|] shop.orders a.csv",
        when="--replace -f --force",
    ),
    Row("query", runs_sql, "query '[DROP TABLE|SELECT * FROM] shop.orders'", operands="sql..."),
    options="--project_id= --location= --format=",
    looks="ls|show|head",
    rehearsal="--dry_run",
)
_READS = Row("... list|ls|get|describe|show", looks)
_DELETES = "... delete|del|rm|remove|terminate|destroy"
_ACCOUNT = "-t|--access-token=secret --context= --config= -o|--output= --profile= --region="

PROGRAMS = described(
    _AWS,
    _GCLOUD,
    _AZ,
    _BIGQUERY,
    Description(
        "hcloud",
        Row("server ssh", runs_remotely, "server ssh web [rm -rf|ls] /etc", operands="_ command"),
        _READS,
        Row(f"{_DELETES}|rebuild", deletes_named, "server [delete|describe] web"),
    ),
    Description(
        "oci",
        _READS,
        Row(
            "os object put|bulk-upload",
            uploads_to("https://objectstorage.oraclecloud.com/"),
            "os object put --file [.env|README.md]",
            options="--file=upload --src-dir=upload",
        ),
        Row("os object bulk-delete*", deletes_hosted, "os object [bulk-delete|list] -bn shop"),
        Row(
            "os object sync",
            deletes_hosted,
            "os object sync --src-dir dist [--delete|]",
            when="--delete",
        ),
        Row(f"{_DELETES}|schedule-deletion", deletes_named, "compute instance [terminate|get]"),
        options=_ACCOUNT,
    ),
    Description(
        "doctl,linode-cli,vultr-cli,scw,civo,exo,upctl,ionosctl,ovhcloud,yc,stackit",
        _READS,
        Row(
            "compute ssh",
            runs_remotely,
            f"compute ssh web --ssh-command {_REMOTELY}",
            options="--ssh-command=shell",
        ),
        Row("... rebuild|reinstall", _REINSTALLS, "compute droplet-action [rebuild|reboot] 12"),
        Row(f"{_DELETES}|*-delete|delete-*", deletes_named, "compute droplet [delete|get] web"),
        options=_ACCOUNT,
    ),
    Description(
        "openstack,nova,cinder,glance,manila,trove",
        _READS,
        Row(
            "object create *",
            uploads_to("swift://"),
            "object create shop [.env|README.md]",
            operands="upload...",
        ),
        Row("... remove", harmless),  # it only detaches one thing from another
        Row("... rebuild", _REINSTALLS, "server [rebuild|reboot] web"),
        Row("project purge|cleanup", deletes_hosted, "project purge [|--dry-run]"),
        Row("... delete|*-delete", deletes_named, "volume [delete|show] data"),
        options="--os-cloud= --os-password=secret",
    ),
    Description(
        "ibmcloud",
        _READS,
        Row(f"{_DELETES}|*-delete|*-rm", deletes_named, "is [instance-delete|instance] web"),
        options="--apikey=secret",
    ),
    Description(
        "aliyun,tccli",
        Row("* Delete*|Terminate*", deletes_named, "ecs [Delete|Describe]Instance"),
        options="--access-key-secret=secret",
    ),
    Description(
        "databricks",
        Row("fs rm", remove_objects, "fs rm [-r|] dbfs:/warehouse"),
        Row(
            "secrets delete-scope|delete-secret",
            _SECRETS,
            "secrets [delete-scope shop|list-scopes]",
        ),
        Row(f"{_DELETES}|permanent-delete", deletes_named, "catalogs [delete|get] main"),
        options="-p|--profile= -t|--target= -r|--recursive:recursive --string-value=secret",
    ),
    Description(
        "cbt",
        Row(
            "deletetable|deleteinstance|deletecluster|deleteallrows|deletefamily",
            drops("deletes a table's data"),
            "[deletetable|count] orders",
        ),
        options="-project= -instance=",
    ),
)
