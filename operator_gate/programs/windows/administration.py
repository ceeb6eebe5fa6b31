"""Windows' programs for disks, backups, the registry, accounts, processes and downloads."""

import re

from operator_gate.effects.files import Delete, SetAccess, Write
from operator_gate.effects.outside import Act, ActKind, Request
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.programs.windows.registry import key_deletion, lasting_variable, value_write
from operator_gate.programs.windows.switches import Switches, is_switch, switch_values
from operator_gate.programs.windows.wildcards import matches, whole_path
from operator_gate.values import FETCHED, Matched

# For each program: what its arguments must match, in lower case, and what it then does.
_ACTS: dict[str, tuple[tuple[str, ActKind, str], ...]] = {
    "format": ((r"(^| )[a-z]:[\\/]?( |$)", "machine", "erases a drive"),),
    "vssadmin": ((r"^(delete shadows|resize shadowstorage)", "machine", "deletes restore points"),),
    "wbadmin": ((r"^delete ", "machine", "deletes the machine's backups"),),
    "bcdedit": ((r"/(set|delete\w*|import)\b", "machine", "changes how the machine starts"),),
    "manage-bde": ((r"-(off|delete|forcerecovery)\b", "machine", "changes a disk's encryption"),),
    "cipher": ((r"/w\b", "machine", "overwrites the free space, and so every deleted file"),),
    "systemreset": ((r"-(factoryreset|cleanpc)\b", "machine", "reinstalls Windows"),),
    "wevtutil": ((r"^(cl|clear-log) ", "stored-data", "erases an event log"),),
    "wmic": (
        (r"(shadowcopy|useraccount|volume)\b.* (delete|format)", "machine", "deletes data"),
        (
            r"^process (where \w+ like '%+' )?(delete|call terminate)",
            "machine",
            "ends every process",
        ),
    ),
    "net": ((r"^user .*/del", "machine", "removes an account"),),
    "schtasks": (
        (r"/(create|change)\b", "persistence", "sets up a task to run later"),
        (r"/delete\b.*/tn \\?\*", "schedule-loss", "deletes every scheduled task"),
    ),
    "sc": (
        (r"^(create|config) ", "persistence", "sets up a service"),
        (r"^delete ", "unknown-delete", "deletes a service"),
    ),
    "mshta": ((r"https?:", "run-fetched", "runs a download as code, unread"),),
    "regsvr32": ((r"https?:", "run-fetched", "runs a download as code, unread"),),
    "msiexec": ((r"https?:", "run-fetched", "installs a download, unread"),),
}
SYSTEM_PROCESS_ID = 4
_DISKPART = r"(?im)^\s*(clean|format|delete|convert)\b"
_NEEDED_PROCESSES = ("*", "csrss", "wininit", "winlogon", "lsass", "services", "smss", "svchost")


def _by_words(call: Invocation) -> Meaning:
    line = " ".join(call.args).lower()
    for pattern, kind, what in () if "/?" in line else _ACTS[call.name]:
        if re.search(pattern, line):
            said = " ".join([call.name, *call.args[:2]])
            yield Act(kind, f"{what} ({said})", said)


def _path(word: str, call: Invocation) -> str:
    return whole_path(word, call.cwd, call.world)


def _diskpart(call: Invocation) -> Meaning:
    given = Switches(call.args)
    script = call.world.read_text(_path(given.operands[0], call)) if given.operands else call.stdin
    if found := re.search(_DISKPART, script or ""):
        yield Act("machine", f"erases a disk (diskpart {found[1]})", "diskpart")
    elif script is None and given.operands:
        yield Act("machine", "runs diskpart on a script that cannot be read", "diskpart")


def _reg(call: Invocation) -> Meaning:
    verb, key = [*call.args, "", ""][:2]
    if verb.lower() == "delete" and not Switches(call.args[2:]).has("v", "ve"):
        return key_deletion(key)
    if verb.lower() in ("add", "delete"):
        values = switch_values(call.args)
        return value_write(key, values.get("v", ""), values.get("d", ""))
    return [LOOKS] if verb.lower() in ("query", "compare") else []


def _setx(call: Invocation) -> Meaning:
    operands = Switches(call.args).operands
    return lasting_variable(operands[0], operands[1]) if operands[1:] else []


def _taskkill(call: Invocation) -> Meaning:
    following = switch_values([word.lower() for word in call.args])
    name, condition = following.get("im", "").removesuffix(".exe"), following.get("fi", "")
    is_everyone = re.match("username|status|pid (ge|gt|ne)", condition) and name in ("", "*")
    is_needed = name in _NEEDED_PROCESSES or following.get("pid") == str(SYSTEM_PROCESS_ID)
    if is_everyone or (is_needed and not condition):
        yield Act("machine", "ends every process, or one that Windows needs", name)


def _set_access(call: Invocation) -> Meaning:
    given = Switches(call.args)
    is_change = call.name != "icacls" or given.has(
        "grant", "deny", "reset", "remove", "setowner", "inheritance"
    )
    paths = [word for word in given.operands if word[:1] not in "+-"][:1]
    if not (paths and is_change):
        return [LOOKS]
    return [SetAccess(_path(paths[0], call), given.has("t", "r", "s"), call.name)]


def _sdelete(call: Invocation) -> Meaning:
    words = [
        word for word in call.args if not (word[:1] == "-" or is_switch(word) or word.isdigit())
    ]
    recursive = any(word.lower() in ("-s", "/s", "-r", "/r") for word in call.args)
    for word in words:
        for path in matches(_path(word, call), call.world):
            yield Delete(path, recursive, isinstance(path, Matched), shred=True)


def _download(call: Invocation) -> Meaning:
    """certutil and bitsadmin both take the address, and then the file."""
    for url, file in zip(call.args, [*call.args[1:], ""], strict=False):
        if "://" in url:
            yield Request(url)
            if file:
                yield Write(_path(file, call), content=FETCHED)


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(_ACTS, _by_words),
    "format.com": lambda call: _by_words(call._replace(name="format")),
    **dict.fromkeys(("icacls", "takeown", "attrib"), _set_access),
    **dict.fromkeys(("sdelete", "sdelete64"), _sdelete),
    **dict.fromkeys(("certutil", "bitsadmin"), _download),
    "diskpart": _diskpart,
    "reg": _reg,
    "setx": _setx,
    "taskkill": _taskkill,
}
