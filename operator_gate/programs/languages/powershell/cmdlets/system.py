"""The cmdlets that reach beyond files: the network, disks, databases and clouds."""

import re

from operator_gate.effects.outside import Act, ActKind, DropData, Request
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.values import (
    Item,
    Value,
    each,
    text,
)
from operator_gate.programs.naming import is_minor
from operator_gate.values import FETCHED, UNKNOWN

# The first pattern that fits a cmdlet's whole name decides.
_ACTS: tuple[tuple[str, ActKind, str], ...] = (
    (r"(un)?publish-(module|script|psresource)", "publish", "changes a public gallery"),
    (r"format-volume|(clear|initialize)-disk", "machine", "erases a disk"),
    (r"remove-(partition|virtualdisk|storagepool)", "machine", "erases a disk"),
    (r"(stop|restart)-computer", "machine", "shuts the machine down"),
    (r"remove-vm(snapshot|checkpoint)?|restore-vm\w+", "machine", "discards a virtual machine"),
    (r"remove-(localuser|computer)", "machine", "removes an account"),
    (r"disable-computerrestore|remove-wbbackupset", "machine", "deletes the machine's backups"),
    (r"clear-recyclebin", "stored-data", "empties the Recycle Bin"),
    (r"(clear|remove)-eventlog", "stored-data", "erases an event log"),
    (r"remove-(ad|mg)(user|group|computer|object|org\w+)", "production", "deletes an account"),
    (r"remove-(mailbox|sposite|pnptenantsite|team)", "production", "deletes a hosted resource"),
    (r"send-(mailmessage|mgusermail)", "message", "sends mail"),
    (r"(register|set)-scheduled(task|job)|new-service", "persistence", "sets up a later task"),
)
_CLOUD_DELETION = r"remove-(?:az|s3|ec2|rds|ddb|cfn|eks|ecs|ecr|lm|iam|r53|kms|gc[se])(\w+)"
_HELD_BY_THE_SESSION = (
    r"remove-(job|module|event|alias|typedata|ps\w+)|clear-(host|history|item|dnsclientcache)"
)
_AUTHORIZATION = ("authorization", "x-api-key", "api-key", "private-token")


def judge_by_name(call: Call) -> None:
    """Report what a cmdlet does whose name says it all."""
    name, report = call.name, call.session.report
    target = " ".join([name, *call.texts("name", "resourcegroupname", "bucketname")[:1]])
    for pattern, kind, what in _ACTS:
        if re.fullmatch(pattern, name):
            report(Act(kind, f"{what} ({target})", target))
            return
    if cloud := re.fullmatch(_CLOUD_DELETION, name):
        if not is_minor(cloud[1]):
            report(Act("production", f"deletes a hosted resource ({target})", target))
    elif re.fullmatch(r"remove-(dba|sql)\w*(database|table|data)", name):
        report(DropData(f"drops what a database holds ({name})", call.text("database")))
    elif re.match("(remove|clear)-", name) and not re.fullmatch(_HELD_BY_THE_SESSION, name):
        report(Act("unknown-delete", f"runs `{name}`, and what that deletes is unknown", name))


def _request(call: Call) -> list[Value]:
    session, url = call.session, call.text("uri", "source") or text(call.extra[:1])
    form, headers = call.value("form"), call.value("headers")
    fields = [*each([*form.values()] if isinstance(form, dict) else None)]
    files = [call.value("infile"), *(field for field in fields if isinstance(field, Item))]
    uploads = tuple(call.path(file) for file in files if file)
    for path in uploads:
        session.read(path)
    body = call.named.get("body", call.piped)
    sent = [*fields, *each([*body.values()] if isinstance(body, dict) else body)]
    if isinstance(headers, dict):
        sent += (value for name, value in headers.items() if name not in _AUTHORIZATION)
    method = call.text("method", "custommethod").upper() or ("POST" if form else "GET")
    url = url if "://" in url else f"http://{url}"
    session.report(Request(url, method, "\n".join(map(text, sent)), uploads))
    if file := call.value("outfile", "destination"):
        session.write(call.path(file), FETCHED)
    return [FETCHED]


def _invoke_sql(call: Call) -> list[Value]:
    from operator_gate.programs.sql import read_sql

    session, file = call.session, call.value("inputfile", "file")
    query = session.read(call.path(file)) if file else call.text("query") or text(call.extra[:1])
    session.report(*read_sql(query, call.text("database", "datasource"), session.call))
    return [UNKNOWN]


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys(("invoke-webrequest", "invoke-restmethod", "start-bitstransfer"), _request),
    **dict.fromkeys(("invoke-sqlcmd", "invoke-dbaquery", "invoke-sqlitequery"), _invoke_sql),
}
