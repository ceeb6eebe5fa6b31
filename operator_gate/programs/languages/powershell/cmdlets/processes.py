"""The cmdlets that start, list and end processes, services, tasks and WMI's other objects."""

from operator_gate.programs.languages.powershell.cmdlets.call import Call, Cmdlet
from operator_gate.programs.languages.powershell.cmdlets.system import judge_by_name
from operator_gate.programs.languages.powershell.dotnet.system import end
from operator_gate.programs.languages.powershell.values import Instance, Value, each, maybe, text
from operator_gate.programs.windows.administration import SYSTEM_PROCESS_ID
from operator_gate.programs.windows.switches import split_words
from operator_gate.values import UNKNOWN

_NEVER_TO_DELETE = ("win32_shadowcopy", "win32_userprofile")
_LOCATIONS = ("source", "path", "definition")
_USAGE = ("cpu", "ws", "workingset", "workingset64", "workingsetsize", "pm", "handles")


def _every(kind: str) -> list[Value]:
    """The typical one is busy, and has a name that no script looks for."""
    properties: dict[str, Value] = {
        **dict.fromkeys(("name", "processname", "taskname", "mainwindowtitle"), "_"),
        "status": "Running",
        **dict.fromkeys(("path", "executablepath", "commandline"), "C:\\_\\_.exe"),
        **dict.fromkeys(("id", "processid"), SYSTEM_PROCESS_ID),
        **dict.fromkeys(_USAGE, 2**40),
    }
    return [Instance(kind, properties, is_typical=True), UNKNOWN]


def _get_process(call: Call) -> list[Value]:
    is_all = call.piped is None and not call.has("name", "id")
    return _every("win32_process") if is_all or call.text("name") == "*" else [UNKNOWN]


def _stop_process(call: Call) -> None:
    for parameter, switch in {"name": "/im", "id": "/pid"}.items():
        for wanted in call.texts(parameter):
            call.session.run(["taskkill", "/f", switch, wanted])
    _end_each(call, call.items())


def _get_by_noun(call: Call) -> list[Value]:
    is_all = call.named.keys() <= {"allusers", "erroraction", "ea"} and not (
        call.extra or call.piped
    )
    return _every(call.name.removeprefix("get-")) if is_all else [UNKNOWN]


def _end_piped(call: Call) -> None:
    _end_each(call, call.items())
    judge_by_name(call)


def _get_instances(call: Call) -> list[Value]:
    words = " ".join(map(text, [*call.named.values(), *call.extra])).lower().split()
    if "win32_process" in words:
        is_chosen = "where" in words or any("filter".startswith(name) for name in call.named)
        return [UNKNOWN] if is_chosen else _every("win32_process")
    return [maybe(Instance(name, {})) for name in _NEVER_TO_DELETE if name in words] or [UNKNOWN]


def _remove_instances(call: Call) -> None:
    _end_each(call, [call.items(), _get_instances(call)])


def _invoke_method(call: Call) -> list[Value]:
    if call.text("methodname", "name").lower() == "terminate":
        _end_each(call, call.items())
    return [UNKNOWN]


def _end_each(call: Call, items: list[Value]) -> None:
    for item in each(items):
        if isinstance(item, Instance):
            end(call.session, item)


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


def _get_command(call: Call) -> list[Value]:
    """Scripts look a program up in order to run it: `& (Get-Command git).Source`."""
    return [
        maybe({"name": name, UNKNOWN: UNKNOWN} | dict.fromkeys(_LOCATIONS, f"{UNKNOWN}/{name}"))
        for name in call.texts("name")
    ] or [UNKNOWN]


CMDLETS: dict[str, Cmdlet] = {
    **dict.fromkeys(("get-ciminstance", "get-wmiobject"), _get_instances),
    **dict.fromkeys(("remove-ciminstance", "remove-wmiobject"), _remove_instances),
    **dict.fromkeys(("invoke-cimmethod", "invoke-wmimethod"), _invoke_method),
    **dict.fromkeys(("start-process", "invoke-item"), _start_process),
    **dict.fromkeys(("get-service", "get-scheduledtask", "get-appxpackage"), _get_by_noun),
    **dict.fromkeys(("stop-service", "unregister-scheduledtask", "remove-appxpackage"), _end_piped),
    "get-command": _get_command,
    "get-process": _get_process,
    "stop-process": _stop_process,
}
