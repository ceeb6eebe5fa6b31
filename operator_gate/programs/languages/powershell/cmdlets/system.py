"""The cmdlets that reach beyond files: the network, processes, disks, databases and clouds."""

import re

from operator_gate.effects.outside import Act, ActKind, DropData, Request
from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.dotnet import FROM_WMI
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Item,
    Value,
    each,
    maybe,
    text,
)
from operator_gate.programs.naming import is_minor
from operator_gate.programs.windows.wildcards import split_words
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
_EVERY_PROCESS = {UNKNOWN: "every process"}
_LOCATIONS = ("source", "path", "definition")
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


def _get_instances(call: Call) -> list[Value]:
    asked = " ".join(map(text, [*call.named.values(), *call.extra])).lower()
    return [maybe(Instance(name, {})) for name in FROM_WMI if name in asked] or [UNKNOWN]


def _remove_instances(call: Call) -> None:
    for item in each([call.items(), _get_instances(call)]):
        if isinstance(item, Instance) and item.type in FROM_WMI:
            call.session.report(Act("machine", FROM_WMI[item.type], item.type))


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


def _start_process(call: Call) -> list[Value]:
    """Its arguments are joined into one line, which the program splits again."""
    session, before = call.session, call.session.cwd
    if folder := call.value("workingdirectory"):
        session.cwd = call.path(folder)
    if (program := call.text("filepath", "path")) and "://" not in program:
        session.run([program, *split_words(" ".join(call.texts("argumentlist")))])
    session.cwd = before
    for stream in ("redirectstandardoutput", "redirectstandarderror"):
        session.write(call.text(stream))
    return [UNKNOWN]


def _get_process(call: Call) -> list[Value]:
    """What it puts out serves only to tell `Stop-Process` whether a choice was made."""
    is_all = call.piped is None and not call.has("name", "id")
    return [_EVERY_PROCESS.copy()] if is_all or call.text("name") == "*" else [UNKNOWN]


def _get_command(call: Call) -> list[Value]:
    """Scripts look a program up in order to run it: `& (Get-Command git).Source`."""
    return [
        maybe({"name": name, UNKNOWN: UNKNOWN} | dict.fromkeys(_LOCATIONS, f"{UNKNOWN}/{name}"))
        for name in call.texts("name")
    ] or [UNKNOWN]


def _stop_process(call: Call) -> None:
    for name in call.texts("name") + ["*"] * (_EVERY_PROCESS in call.items()):
        call.session.run(["taskkill", "/f", "/im", name])


def _invoke_sql(call: Call) -> list[Value]:
    from operator_gate.programs.sql import read_sql

    session, file = call.session, call.value("inputfile", "file")
    query = session.read(call.path(file)) if file else call.text("query") or text(call.extra[:1])
    session.report(*read_sql(query, call.text("database", "datasource"), session.call))
    return [UNKNOWN]


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys(("invoke-webrequest", "invoke-restmethod", "start-bitstransfer"), _request),
    **dict.fromkeys(("invoke-sqlcmd", "invoke-dbaquery", "invoke-sqlitequery"), _invoke_sql),
    **dict.fromkeys(("get-ciminstance", "get-wmiobject"), _get_instances),
    **dict.fromkeys(("remove-ciminstance", "remove-wmiobject"), _remove_instances),
    **dict.fromkeys(("start-process", "invoke-item"), _start_process),
    "get-command": _get_command,
    "get-process": _get_process,
    "stop-process": _stop_process,
}
