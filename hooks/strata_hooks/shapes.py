"""Read a tool that no table lists by the shape of its input. Hosts gain tools all the time."""

import re
from urllib.parse import unquote

from operator_gate.call import Action, Other, Shell
from strata.record import Json
from strata_hooks import tools
from strata_hooks.payload import objects, text

# Our name for a field, and the last word or two of the names that tools give it.
_ENDINGS = {
    "command": "command cmd commandline argv script",
    "commands": "commands",
    "cwd": "cwd workdir workingdir workingdirectory",
    "source": "source sourcepath oldpath",
    "destination": "destination destinationpath newpath",
    "folder": "dir directory folder dirpath",
    "path": "path file filename filepath",
    "paths": "paths files",
}
_PATHS = "path file_path filePath file"  # in each item of a list
_CONTENT = "content contents file_text text"
_OLD = "old_string oldString old_str old_text oldText"
_NEW = "new_string newString new_str new_text newText"
_DELETES = ("delete", "remove", "unlink")
_CHANGES = ("write", "edit", "replace", "insert", "append", "create", "save", "update", "patch")


def by_shape(tool: str, fields: Json) -> Action:
    """Return what the call seems to do. Where the fields do not say, the tool's name may."""
    name, fields = tool.lower(), _in_our_words(fields)
    path = text(fields, "path")
    if (patch := text(fields, "patch", "patchText", "input")).startswith("*** Begin Patch"):
        return tools.patch("patch")({"patch": patch})
    commands = tools.texts(fields, "command commands", "command")
    if path and len(commands) == 1 and commands[0].isidentifier():
        name += commands.pop()  # beside a path, a single word picks what to do with it
    if commands:
        return _shell(commands, fields, "powershell" in name)
    source, target = text(fields, "source"), text(fields, "destination")
    if source and target and any(verb in name for verb in ("move", "rename", "copy")):
        program = ("cp", "-r") if "copy" in name else ("mv",)
        return tools.command(*program, "--", source, target)
    if path:
        return _file(name, path, fields)
    if listed := tools.texts(fields, "paths", _PATHS):
        return _files(name, listed)
    if (folder := text(fields, "folder")) and any(verb in name for verb in _DELETES):
        return _files(name, [folder])
    return tools.fetch("url urls")(fields) if tools.texts(fields, "url urls") else Other()


def folder_by_shape(fields: Json) -> str:
    """Return where the call runs. A folder that stands alone is what it acts on instead."""
    named = _in_our_words(fields)
    has_subject = not named.keys().isdisjoint(("command", "commands", "path", "paths", "source"))
    return text(named, "cwd", "folder") if has_subject else text(named, "cwd")


def _in_our_words(fields: Json) -> Json:
    """Add our own name for each field that has one, from the top or from an object just below."""
    inner = (pair for value in fields.values() if isinstance(value, dict) for pair in value.items())
    added: Json = {}
    for key, value in (*fields.items(), *inner):
        words = re.findall("[A-Z]?[a-z]+|[A-Z]+", key)
        endings = {"".join(words[-count:]).lower() for count in (1, 2)}
        ours = next((name for name, row in _ENDINGS.items() if endings & set(row.split())), key)
        if "uri" in endings and isinstance(value, str) and value.startswith("file:///"):
            ours, value = "path", unquote(value.removeprefix("file://"))
        if isinstance(value, str | list):
            added.setdefault(ours, value)
    return added | fields


def _shell(commands: list[str], fields: Json, is_powershell: bool) -> Action:
    if is_powershell:
        return Shell("\n".join(commands), "powershell")
    if isinstance(fields.get("command"), list):
        return tools.command(*commands)
    if arguments := tools.texts(fields, "args"):
        return Shell(f"{commands[0]} {tools.command(*arguments).command}")
    # It may not be a shell at all, and its agent could then do nothing about a syntax error.
    return tools.runnable(tools.run_all(commands).command)


def _files(name: str, paths: list[str]) -> Action:
    if any(verb in name for verb in _DELETES):
        return tools.command("rm", "-rf", "--", *paths)
    changes = any(verb in name for verb in _CHANGES)
    return tools.command(*(("tee", "-a") if changes else ("cat",)), "--", *paths)


def _file(name: str, path: str, fields: Json) -> Action:
    given = {key for key, value in fields.items() if isinstance(value, str)}
    named = fields | {"path": path}
    if objects(fields.get("edits")) or given & {*_OLD.split(), *_NEW.split()}:
        return tools.edit("path", _OLD, _NEW)(named)
    if any(verb in name for verb in _DELETES):
        return _files(name, [path])
    if given & set(_CONTENT.split()) and not any(verb in name for verb in ("search", "find")):
        adds = any(verb in name for verb in ("append", "insert")) or fields.get("mode") == "append"
        return (tools.edit("path", "", _CONTENT) if adds else tools.write("path", _CONTENT))(named)
    if any(verb in name for verb in _CHANGES):
        return tools.edit("path", _OLD, _NEW)(named)
    return tools.read("path")(named)
