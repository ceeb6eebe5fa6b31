"""Windows paths, in the one spelling that the gate knows them by.

On Windows that is git's, `C:/Users/me`. Anywhere else it is WSL's, `/mnt/c/Users/me`.
"""

import re
from collections.abc import Mapping

from strata.system import IS_WINDOWS

_DEVICE = r"^//[?.]/(?=[A-Za-z]:|UNC/)"
_OWN_DRIVE = r"(?i)^//(?:localhost|127\.0\.0\.1)/([a-z])\$(?=/|$)"
_WSL_SHARE = r"(?i)^//wsl(?:\$|\.localhost)/[^/]+"
_IN_BASH = r"/(?:mnt/|cygdrive/)?([A-Za-z])(?=/|$)"
_ON_EVERY_DRIVE_C = r"(?i)/(?:Users|Windows|Program Files|ProgramData|Te?mp)\b"
_TESTED = r'(?:-[nzvd]|=|\[|case|test) +"?\$?\{?NAME\b(?!\}?"?[/\\])|NAME(?::?[-+?=]|\}?"? [!=])'
_ONLY_ON_WINDOWS = (
    *("USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT", "WINDIR"),
    *("PROGRAMFILES", "PROGRAMDATA"),
)


def drive_root(letter: str) -> str:
    return f"{letter.upper()}:" if IS_WINDOWS else f"/mnt/{letter.lower()}"


def drive_of(path: str) -> str:
    """Return the root of the drive that holds a resolved path, or "" if it is on none."""
    if IS_WINDOWS:
        return path[:2] if path[1:2] == ":" else ""
    return path[:6] if path.startswith("/mnt/") and path[6:7] in ("", "/") else ""


def for_script(path: str) -> str:
    """Spell a resolved path for code that reads it again, to which `C:` is the working folder."""
    return f"{path}/" if path and path == drive_of(path) else path


def from_windows(text: str, cwd: str = "") -> str:
    """Respell a path as Windows reads it in the folder `cwd`. A relative path stays relative."""
    path, is_verbatim = re.subn(_DEVICE, "", text.replace("\\", "/"), flags=re.IGNORECASE)
    if is_verbatim and path[:4].upper() == "UNC/":
        path = "/" + path[3:]
    path = re.sub(_OWN_DRIVE, r"\1:", path)
    if re.match("[A-Za-z]:", path):
        root = drive_root(path[0])
        if path[2:3] != "/" and root == drive_of(cwd):  # `C:notes` is in that drive's own folder
            return _names(path[2:]) or "."
        return _below(root, path[2:])
    if path.startswith("//") and path[2:3] not in ("", "/"):
        if share := not IS_WINDOWS and re.match(_WSL_SHARE, path):
            return _below("", path[share.end() :])
        return _below("/" if IS_WINDOWS else "/mnt/unc", path)
    if path.startswith("/"):
        is_on_drive = drive_of(cwd) and (IS_WINDOWS or not drive_of(path))
        return _below(drive_of(cwd) if is_on_drive else "", path)
    return _names(path)


def _below(root: str, path: str) -> str:
    names = _names(path).lstrip("/")
    return f"{root}/{re.sub(r'^(?:[.][.](?:/|$))+', '', names)}"  # nothing is above a drive


def _names(path: str) -> str:
    """Windows drops the dots and spaces that end a name, and `::$DATA` is the file itself."""
    names = re.sub(r"(?i)::\$DATA$", "", path).split("/")
    return "/".join(name.rstrip(". ") or name.strip() for name in names)


def from_git_bash(path: str, *, on_windows: bool) -> str | None:
    """Respell `/c/...`, `/cygdrive/c/...` or `/mnt/c/...`. On Linux `/c` may be any folder."""
    found = re.match(_IN_BASH, path)
    if found and (on_windows or re.match(_ON_EVERY_DRIVE_C, path[found.end() :])):
        return drive_root(found[1]) + path[found.end() :]
    return None


def is_short_name_of(short: str, name: str) -> bool:
    """Say whether Windows may have made this 8.3 name, such as `DOCUME~1`, for the long one."""
    start, _, rest = short.upper().partition("~")
    stem, dot, ending = name.upper().lstrip(".").rpartition(".")
    stem, ending = (stem, ending) if dot else (ending, "")
    return re.sub("[ .]", "", stem)[:6] == start and ending[:3] == rest.partition(".")[2]


def windows_temp(home: str) -> str:
    """Return what `TEMP` holds for the user of this home folder."""
    return f"{home}/AppData/Local/Temp" if drive_of(home) else "/tmp"


def windows_variables(home: str, actual: Mapping[str, str]) -> dict[str, str]:
    """Return the variables that Windows always sets. On Windows, their `actual` values count."""
    system, drive = drive_root("C"), drive_of(home)
    usual = {
        **dict.fromkeys(("TEMP", "TMP"), windows_temp(home)),
        **dict.fromkeys(("SYSTEMROOT", "WINDIR"), f"{system}/Windows"),
        **dict.fromkeys(("PROGRAMFILES", "PROGRAMW6432"), f"{system}/Program Files"),
        **dict.fromkeys(("PROGRAMDATA", "ALLUSERSPROFILE"), f"{system}/ProgramData"),
        "PROGRAMFILES(X86)": f"{system}/Program Files (x86)",
        "COMSPEC": f"{system}/Windows/System32/cmd.exe",
        "PUBLIC": f"{system}/Users/Public",
        "APPDATA": f"{home}/AppData/Roaming",
        "LOCALAPPDATA": f"{home}/AppData/Local",
        "ONEDRIVE": f"{home}/OneDrive",
    }
    if IS_WINDOWS:
        usual |= {name: from_windows(actual[name]) for name in usual if actual.get(name)}
    return usual | {
        "SYSTEMDRIVE": system,
        "USERPROFILE": home,
        "USERNAME": home.rpartition("/")[2],
        "HOMEDRIVE": drive,
        "HOMEPATH": home[len(drive) :],
        "OS": "Windows_NT",
    }


def windows_folders_in(script: str, home: str) -> dict[str, str]:
    """Return the variables of Windows' own that a bash script takes for granted.

    One that tests the variable may be asking which system it is on, and then both answers must be
    followed.
    """

    def is_taken_for_granted(name: str) -> bool:
        return not re.search(_TESTED.replace("NAME", name), script)

    names = [name for name in _ONLY_ON_WINDOWS if name in script and is_taken_for_granted(name)]
    return {name: windows_variables(home, {})[name] for name in names}
