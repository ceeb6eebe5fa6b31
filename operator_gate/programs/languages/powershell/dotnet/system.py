"""The methods that reach beyond files: the network, processes, the environment and databases."""

import re

from operator_gate.effects import Run
from operator_gate.effects.outside import Act, Request
from operator_gate.programs.languages.powershell.dotnet import by_name, files
from operator_gate.programs.languages.powershell.session import Session
from operator_gate.programs.languages.powershell.values import (
    Instance,
    Value,
    each,
    text,
    truth,
    unknown,
)
from operator_gate.programs.windows.registry import key_deletion, lasting_variable
from operator_gate.values import FETCHED, UNKNOWN, is_known

# Kinds of objects, under WMI's name where it has one, and what ending or deleting one does.
ENDINGS = {
    "win32_shadowcopy": "deletes the machine's restore points",
    "win32_userprofile": "deletes a user's profile",
    "win32_process": "ends processes without choosing them by name, path or id",
    "service": "stops services without choosing them by name",
    "scheduledtask": "deletes scheduled tasks without choosing them by name",
    "appxpackage": "removes applications without choosing them by name",
}
_SPECIAL_FOLDERS = {
    "userprofile": "",
    "desktop": "/Desktop",
    "desktopdirectory": "/Desktop",
    "mydocuments": "/Documents",
    "personal": "/Documents",
    "mypictures": "/Pictures",
    "mymusic": "/Music",
    "myvideos": "/Videos",
    "applicationdata": "/AppData/Roaming",
    "localapplicationdata": "/AppData/Local",
    "startup": "/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup",
}


def _download(session: Session, url: Value, file: Value, *_: Value) -> Value:
    session.report(Request(text(url)))
    if isinstance(file, str):
        files.write(session, file, FETCHED)
    return FETCHED


def _upload_file(session: Session, url: Value, *rest: Value) -> Value:
    path = files.whole(session, next((value for value in reversed(rest) if value), None))
    session.read(path)
    session.report(Request(text(url), "POST", uploads=(path,)))
    return FETCHED


def _upload(session: Session, url: Value, *rest: Value) -> Value:
    session.report(Request(text(url), "POST", "".join(map(text, rest))))
    return FETCHED


def _special_folder(session: Session, name: Value, *_: Value) -> Value:
    below = _SPECIAL_FOLDERS.get(text(name).lower())
    return UNKNOWN if below is None else session.world.home + below


def _expanded(session: Session, template: Value, *_: Value) -> Value:
    return re.sub(r"%([\w()]+)%", lambda n: session.environment(n[1]) or UNKNOWN, text(template))


def _set_variable(session: Session, name: Value, value: Value, scope: Value, *_: Value) -> None:
    if text(scope).lower() in ("", "process", "0"):
        session.set(f"env:{text(name).lower()}", value)
    else:
        session.report(*lasting_variable(text(name), text(value)))


def _start(session: Session, program: Value, line: Value, *_: Value) -> Value:
    if isinstance(program, Instance):
        info = program.properties.get("startinfo", program)
        given = info.properties if isinstance(info, Instance) else {}
        program, line = given.get("filename", UNKNOWN), given.get("arguments")
    return _run_line(session, f'"{text(program)}" {text(line)}')


def _start_instance(session: Session, instance: Instance, *_: Value) -> Value:
    if "startinfo" in instance.properties:
        return _start(session, instance, None)
    session.report(Run(("powershell",), cwd=session.cwd))
    return UNKNOWN


def _run_line(session: Session, line: Value, *_: Value) -> Value:
    return session.run(["cmd", "/c", text(line)])[1]


def _execute(session: Session, command: Instance, *_: Value) -> Value:
    from operator_gate.programs.sql import read_sql

    session.report(Run(("powershell",), cwd=session.cwd))
    for query in each(command.properties.get("commandtext")):
        session.report(*read_sql(text(query), "", session.call))
    return UNKNOWN


def end(session: Session, instance: Instance, *_: Value) -> None:
    if instance.type in ENDINGS and not (instance.is_typical and session.doubts):
        session.report(Act("machine", ENDINGS[instance.type], instance.type))
    else:
        session.report(Run(("powershell",), cwd=session.cwd))


def _delete(session: Session, instance: Instance, *_: Value) -> None:
    if instance.type in ENDINGS:
        end(session, instance)
    else:
        session.delete(UNKNOWN, recursive=True)


def _subkey(session: Session, key: Instance, name: Value, *_: Value) -> Instance:
    return Instance(key.type, {"path": f"{text(key.properties.get('path'))}\\{text(name)}"})


def _delete_subkey(session: Session, key: Instance, name: Value, *_: Value) -> None:
    session.report(*key_deletion(_subkey(session, key, name).properties["path"]))


def _new_block(session: Session, code: Value, *_: Value) -> Value:
    return session.parsed(text(code)) if is_known(text(code)) else unknown(code)


OF_INSTANCES = by_name({
    "executenonquery executescalar executereader": _execute,
    "kill terminate": end,
    "delete": _delete,
    "start": _start_instance,
    "opensubkey": _subkey,
    "deletesubkeytree": _delete_subkey,
})  # fmt: skip
STATIC = by_name({
    "environment::getfolderpath": _special_folder,
    "environment::getenvironmentvariable": lambda s, name, *_: s.get(f"env:{text(name).lower()}"),
    "environment::setenvironmentvariable": _set_variable,
    "environment::expandenvironmentvariables": _expanded,
    "scriptblock::create": _new_block,
    "process::start": _start,
    "shell::run shell::exec": _run_line,
})  # fmt: skip
# Their names alone say what they do, whatever object they are called on.
OF_ANYTHING = by_name({
    "downloadstring downloaddata downloadfile getstringasync": _download,
    "uploadstring uploaddata": _upload,
    "uploadfile": _upload_file,
    "createcommand": lambda *_: Instance("dbcommand", {}),
    "invokescript": lambda session, code, *_: session.run_code(text(code), None),
    "shouldprocess": lambda session, *_: truth(session.get("whatifpreference")) is not True,
    "getunresolvedproviderpathfrompspath": lambda session, path, *_: session.path(text(path)),
})  # fmt: skip
