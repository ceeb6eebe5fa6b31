"""The programs that start more code on Windows: its two shells, WSL and forfiles."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from operator_gate.effects import Run
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Prints, Program
from operator_gate.programs.languages.sources import follow_source
from operator_gate.programs.windows.switches import is_switch, switch_values
from operator_gate.programs.windows.wildcards import search, whole_path
from operator_gate.values import UNKNOWN, is_known
from operator_gate.world.drives import from_windows
from operator_gate.world.paths import name_of

_POWERSHELL_VALUED = (
    *("executionpolicy", "windowstyle", "inputformat", "outputformat", "configurationname"),
    *("settingsfile", "custompipename", "psconsolefile"),
)
_REFRESH = r"rm -rf (?P<copy>~/[\w./-]+) && cp -[ra] (?P<source>/mnt/[\w./-]+) (?P=copy)(?!\S)"
_WSL_VALUED = ("-d", "--distribution", "-u", "--user", "--cd", "--shell-type")


def _decoded(encoded: str) -> str:
    import base64

    try:
        return base64.b64decode(encoded).decode("utf-16-le") if is_known(encoded) else encoded
    except ValueError:
        return UNKNOWN


def _powershell(call: Invocation) -> Meaning:
    args, cwd = list(call.args), None
    while args and args[0] != "-" and (args[0].startswith("-") or is_switch(args[0])):
        option = args.pop(0).lower().lstrip("-/")
        if "command".startswith(option) and args != ["-"]:
            return [Follow(f"{call.name} -Command", "powershell", " ".join(args), cwd=cwd)]
        if args and (option == "ec" or "encodedcommand".startswith(option)):
            return [
                Follow(f"{call.name} -EncodedCommand", "powershell", _decoded(args[0]), cwd=cwd)
            ]
        if "file".startswith(option):
            break
        if args and (
            option == "wd" or (option[:2] == "wo" and "workingdirectory".startswith(option))
        ):
            cwd = whole_path(args.pop(0), call.cwd, call.world)
        elif option in ("ep", "if", "of") or any(v.startswith(option) for v in _POWERSHELL_VALUED):
            del args[:1]
        elif "version".startswith(option) and not args:
            return [LOOKS]
    else:
        if args and args[0] != "-" and not args[0].lower().endswith(".ps1"):
            return [Follow(call.name, "powershell", " ".join(args), cwd=cwd)]
    if args and args[0] != "-":
        args[0] = whole_path(args[0], cwd or call.cwd, call.world)
    meaning = follow_source(call, "powershell", args)
    return [item._replace(cwd=cwd) if isinstance(item, Follow) else item for item in meaning]


def _as_line(words: Sequence[str]) -> str:
    """Join arguments as the caller does. cmd drops the quotes around a first that is a command."""
    quoted = [f'"{word}"' if " " in word and '"' not in word else word for word in words]
    is_program = re.search(r"(?i)^(?:[a-z]:|/).*\.(?:exe|bat|cmd)$", words[0]) and words[1:]
    return " ".join(quoted if is_program else [words[0], *quoted[1:]])


def _cmd(call: Invocation) -> Meaning:
    for index, arg in enumerate(call.args):
        if found := re.fullmatch(r"(?is)//?(?:[a-z]/)*[ckr](?![a-z:/])\s*(.*)", arg):
            words = [*filter(None, [found[1]]), *call.args[index + 1 :]]
            return [Follow("cmd /c", "cmd", _as_line(words))] if words else []
    return [] if call.stdin is None else [Follow("cmd", "cmd", call.stdin, stdin="")]


def _wsl(call: Invocation) -> Meaning:
    args, cwd = list(call.args), None
    while args and args[0].startswith("-") and args[0] not in ("--", "-e", "--exec"):
        option = args.pop(0).lower()
        if option in ("--unregister", "--uninstall"):
            name = " ".join(args[:1])
            return [
                Act("machine", f"deletes the WSL distribution {name}, with all its files", name)
            ]
        if option not in _WSL_VALUED:
            return [LOOKS] if option in ("-l", "--list", "--status", "--version", "--help") else []
        value = args.pop(0) if args else ""
        if option == "--cd":
            cwd = call.world.home if value == "~" else call.path(from_windows(value))
    args = [_refresh_as_unknown(arg, call) for arg in args]
    skips_shell = args[:1] in (["-e"], ["--exec"])
    words = args[1:] if skips_shell or args[:1] in (["--"], ["~"]) else args
    cwd = call.world.home if args[:1] == ["~"] else cwd
    # The distribution's home is not the Windows profile, but is as much the owner's.
    if skips_shell:
        return [Follow("wsl", args=tuple(words), cwd=cwd)]
    line = " ".join(_for_bash(word) if words[1:] else word for word in words)
    return [Follow("wsl", "shell", line or call.stdin or "", cwd=cwd)]


def _refresh_as_unknown(code: str, call: Invocation) -> str:
    """Flag, rather than stop, the replacing of a copy of part of the project in WSL's home.

    Windows' drives are slow there, so agents copy a folder in to build it, and the gate cannot see
    whether the old copy differs.
    """

    def replaced(found: re.Match[str]) -> str:
        source = call.world.resolve(found["source"])
        is_copy = name_of(source) == name_of(found["copy"]) and call.world.places.checkout_of(
            source
        )
        return found[0].replace(found["copy"], UNKNOWN, 1) if is_copy else found[0]

    return re.sub(_REFRESH, replaced, code)


def _for_bash(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'" if " " in word else word


def _wslconfig(call: Invocation) -> Meaning:
    is_removal = "".join(call.args[:1]).lower() in ("/u", "/unregister")
    return _wsl(call._replace(args=("--unregister", *call.args[1:]))) if is_removal else []


def _respelled_path(call: Invocation) -> Meaning:
    """wslpath and cygpath print another spelling of a path, and the gate has only one."""
    paths = [whole_path(arg, call.cwd, call.world) for arg in call.args if arg[:1] != "-"]
    return [LOOKS, Prints(paths[0] + "\n" if len(paths) == 1 else UNKNOWN)]


def _elevated(call: Invocation) -> Meaning:
    """gsudo takes a command of the shell that called it, and runas one line."""
    words = list(dropwhile(lambda word: word[:1] == "-" or is_switch(word), call.args))
    if call.name == "runas":
        return [Follow(call.name, "cmd", " ".join(words))]
    return [Follow(call.name, "powershell", _as_line(words))] if words else []


def _start(call: Invocation) -> Meaning:
    """Git Bash's `start` hands its words to cmd's."""
    return [Follow(call.name, "cmd", _as_line(["start", *call.args]))]


def _winpty(call: Invocation) -> Meaning:
    return [Follow(call.name, args=tuple(dropwhile(lambda word: word[:1] == "-", call.args)))]


def _forfiles(call: Invocation) -> Meaning:
    value = switch_values([*call.args, ""])
    if "c" not in value:
        yield LOOKS
        return
    yield Run((call.name,))
    folder = whole_path(value.get("p", "."), call.cwd, call.world)
    depth = None if "s" in value else 0
    for path in search(folder, call.world, depth=depth, pattern=value.get("m", "*")):
        is_folder = str(call.world.kind(path) == "folder").upper()
        command = re.sub("(?i)@isdir", is_folder, value["c"].replace("0x22", '"'))
        command = re.sub("(?i)@(?:path|file|relpath)", '"%1"', command)
        command = re.sub(r"(?i)^\s*cmd(?:\.exe)?\s+/c\s*", "", command)
        yield Follow(call.name, "cmd", command, (call.name, path))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("pwsh", "powershell"), _powershell),
    "cmd": _cmd,
    "wsl": _wsl,
    "wslconfig": _wslconfig,
    **dict.fromkeys(("wslpath", "cygpath"), _respelled_path),
    **dict.fromkeys(("gsudo", "runas"), _elevated),
    "forfiles": _forfiles,
    "start": _start,
    "winpty": _winpty,
}
