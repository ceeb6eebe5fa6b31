"""A host's hook entry on Windows, where each host starts its hooks through a different shell.

No way of setting a variable suits them all, so the store is the hook's third argument.
"""

import re
from collections.abc import Callable, Sequence

from strata.record import Json

Refusal = tuple[int, str, str]  # the exit status, output and error by which a host is told to stop

_OURS = r"""['"]([^"]*?strata-hook\.exe)['"] '?\w[\w-]*'? '?([a-z-]+)'? """
_QUOTES = "(['\u2018\u2019\u201a\u201b])"  # PowerShell takes them all for the plain one


def _quoted(word: str) -> str:
    return "'" + re.sub(_QUOTES, r"\1\1", word) + "'"


def _call(argv: Sequence[str]) -> str:
    """Without `&`, PowerShell would only print a quoted path."""
    return " ".join(["&", *map(_quoted, argv)])


def for_powershell(argv: Sequence[str], refusal: Refusal | None) -> str:
    """Left alone, PowerShell turns every failure into status 1, after which hosts run the call."""
    start = f"$env:PYTHONPATH = ''; $global:LASTEXITCODE = 1; try {{ {_call(argv)} }} catch {{}}; "
    if refusal is None:
        return start + "exit 0"
    status, out, err = refusal
    # Double quotes do not survive every host's way of passing this line on.
    said = _quoted(out or err).replace('"', "' + [char]34 + '")
    say = f"[Console]::{'Out' if out else 'Error'}.WriteLine({said})"
    has_spoken = "$LASTEXITCODE -eq 0" if status == 0 else "$LASTEXITCODE -in 0, 2"
    return start + f"if ({has_spoken}) {{ exit $LASTEXITCODE }}; {say}; exit {status}"


def for_cmd_or_bash(argv: Sequence[str], refusal: Refusal | None) -> str:
    program, host, event, store = argv
    return f'"{program}" {host} {event} "{store}" || exit {2 if refusal else 0}'


def windows_entry(
    host: str, argv: Sequence[str], refusal: Refusal | None, entry: Callable[[str], Json]
) -> Json:
    """Spell the entry that starts `argv`, and gives the `refusal`, if any, when that fails.

    `entry` makes the host's usual entry from a command line.
    """
    match host:
        case "claude":  # with `args` it uses no shell, and its `onFailure` stops the call
            return entry(argv[0]) | {"args": list(argv[1:])}
        case "cursor":  # its `failClosed` stops the call
            return entry(_call(argv))
        case "codex" | "gemini":
            return entry(for_powershell(argv, refusal))
        case "qwen":
            return entry(for_powershell(argv, refusal)) | {"shell": "powershell"}
        case "copilot" | "windsurf":
            line = for_powershell(argv, refusal)
            return entry(for_cmd_or_bash(argv, refusal)) | {"powershell": line}
    return entry(for_cmd_or_bash(argv, refusal))


def program_and_event(entry: object) -> tuple[str, str] | None:
    """Invert `windows_entry`, for an entry or its command line."""
    fields = entry if isinstance(entry, dict) else {"command": entry}
    line, args = fields.get("command") or fields.get("bash"), fields.get("args")
    if not isinstance(line, str):
        return None
    if isinstance(args, list) and len(args) == 3 and line.endswith("strata-hook.exe"):
        return line, str(args[1])
    found = re.search(_OURS, line[line.find("& '") + 1 :])
    return found and (re.sub(_QUOTES + r"\1", r"\1", found[1]), found[2])
