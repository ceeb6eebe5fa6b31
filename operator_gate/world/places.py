"""Which folders are the project, the owner's own, the system's, or scratch."""

import os
import re
from collections.abc import Mapping

from operator_gate.world.drives import drive_of
from operator_gate.world.names import words
from operator_gate.world.paths import below, child, name_of, parent_of, upward, within
from strata.repository import common_git_folder, pointed_at
from strata.system import IS_WINDOWS, paths

_TEMP = ("/tmp", "/var/tmp", "/dev/shm", "/private/tmp", "/private/var/tmp")
_MAC_TEMP = ("/var/folders", "/private/var/folders")
_CACHES = (".cache", "Library/Caches")
# These match what follows the drive, or the home folder. Windows ignores letter case.
_WINDOWS_TEMP = (
    r"(?i)(?:(?:/Windows|/Users/[^/]+/AppData/Local)?/Te?mp"
    r"|/Windows/SoftwareDistribution/Download)(?=/|$)"
)
_WINDOWS_CACHES = (
    r"(?i)/AppData/(?:Local/(?:Temp|go-build|CrashDumps|ms-playwright)"
    r"|(?:Local|Roaming)(?:/[^/]+)*?/(?:(?:[^/]*[ -]|GPU|INet|D3DS)?Caches?|CachedData))(?=/|$)"
)
_WINDOWS_SYSTEM = (
    r"(?i)|/(?:Windows(?:/System32|/SysWOW64|/WinSxS)?|Program Files(?: \(x86\))?|PROGRA~\d"
    r"|ProgramData|Users|Users/[^/]+/AppData(?:/Local|/LocalLow|/Roaming)?)"
)
_PROFILE = r"(?i)/Users/[^/]+"
_SYSTEM = words("""
    / /bin /boot /dev /etc /home /lib /lib32 /lib64 /media /mnt /nix /opt /proc /root /run /sbin
    /snap /srv /sys /usr /var /usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/include
    /usr/share /usr/local /usr/local/bin /usr/local/lib /var/lib /var/log /Applications /Library
    /System /Users /Volumes /private /private/etc /private/var /opt/homebrew
    /private/var/lib /private/var/log /System/Volumes
    /System/Volumes/Data
""")
_PERSONAL = (
    *("Documents", "Desktop", "Downloads", "Pictures", "Photos", "Music", "Movies", "Videos"),
    *("Dropbox", "OneDrive", "Google Drive", "Library/Mobile Documents", "Library/CloudStorage"),
)
_CREDENTIALS = (
    *(".ssh", ".gnupg", ".aws", ".azure", ".kube", ".password-store", ".config/gcloud"),
    *(".config/gh", ".docker/config.json", ".local/share/keyrings", "Library/Keychains"),
    *(f"AppData/Roaming/{name}" for name in ("gnupg", "gcloud", "GitHub CLI", "Microsoft/Protect")),
)


class Places:
    """All paths here are resolved. `live` says whether the disk may be asked about git."""

    def __init__(
        self,
        cwd: str,
        home: str,
        variables: Mapping[str, str],
        *,
        live: bool,
        start: str | None = None,
        marked: tuple[str, ...] = (),
    ) -> None:
        self.home = home
        self.temp: tuple[str, ...] = _TEMP + _MAC_TEMP
        self.marked = marked  # what the owner has declared to be scratch
        if live and (
            own := _own_temp_folder(variables.get("TEMP" if IS_WINDOWS else "TMPDIR", ""), home)
        ):
            self.temp += (own,)
        root = repository_around(cwd) if live else None
        self.repository = root if root and self._may_be_project(root) else None
        folders = (start, cwd) if start and within(cwd, start) else (cwd,)
        self.project = self.repository or next(filter(self._may_be_project, folders), None)
        self._checkouts: list[str] | None = None

    def _may_be_project(self, folder: str) -> bool:
        owners = (child(self.home, name) for name in _PERSONAL + _CREDENTIALS)
        is_shared = self.is_temp_folder(folder) or folder == drive_of(folder)
        return not (is_shared or within(self.home, folder) or folder in owners)

    @property
    def checkouts(self) -> list[str]:
        """The project's folder and its other worktrees, the main one first."""
        if self._checkouts is None:
            linked = _worktrees(self.repository) if self.repository else []
            self._checkouts = list(filter(None, dict.fromkeys([*linked, self.project])))
        return self._checkouts

    def checkout_of(self, path: str) -> str | None:
        """Return the project folder that holds `path`, if one does."""
        if self.project and within(path, self.project):
            return self.project
        return next((root for root in self.checkouts if within(path, root)), None)

    def is_temporary(self, path: str) -> bool:
        """Return whether the place alone makes `path` scratch."""
        if any(within(path, folder) for folder in self.marked):
            return True
        caches = self._is_cached(path)
        if not caches and not any(below(path, folder) for folder in self.temp):
            return False
        if within(self.home, path) or (not caches and below(path, self.home)):
            return False
        roots = self.checkouts if self.repository else ()
        return not any(within(path, root) or within(root, path) for root in roots)

    def _is_cached(self, path: str) -> bool:
        """Say whether `path` is scratch even though it may lie in a home folder."""
        drive, home = drive_of(path), self._home_around(path)
        temp = re.match(_WINDOWS_TEMP, path[len(drive) :]) if drive else None
        if temp and not within(self.home, drive + temp[0]):
            return path != drive + temp[0]
        inner = path[len(home) :] if home else ""
        if inner[:9].lower() == "/appdata/" and re.match(_WINDOWS_CACHES, inner):
            return inner.lower() != "/appdata/local/temp"
        return any(below(inner, f"/{cache}") for cache in _CACHES)

    def _home_around(self, path: str) -> str | None:
        """Return the home folder, or the Windows profile, that holds `path`."""
        if below(path, self.home):
            return self.home.rstrip("/")
        drive = drive_of(path)
        profile = re.match(_PROFILE, path[len(drive) :]) if drive else None
        return profile and drive + profile[0]

    def is_temp_folder(self, path: str) -> bool:
        drive = drive_of(path)
        if drive and re.fullmatch(_WINDOWS_TEMP, path[len(drive) :]):
            return True
        return path in self.temp or path.lower() == f"{self.home}/AppData/Local/Temp".lower()

    def is_personal(self, path: str) -> bool:
        """Return whether `path` is in a personal or credential folder, outside the project."""
        home = self._home_around(path)
        if home is None or self.checkout_of(path):
            return False
        inner = path[len(home) + 1 :].lower() + "/"
        folders = (f"{name.lower()}/" for name in _PERSONAL + _CREDENTIALS)
        return inner.startswith((*folders, "onedrive - "))  # a company's name follows

    def essential(self, path: str) -> str | None:
        """Name the folder if it is one that must never go."""
        if path == self.home:
            return "the home folder"
        drive = drive_of(path)
        if drive and re.fullmatch(_WINDOWS_SYSTEM, path[len(drive) :]):
            return "a whole drive" if path == drive else "a system folder"
        if path in _SYSTEM or self.is_temp_folder(path):
            return "the root folder" if path == "/" else "a system folder"
        if parent_of(path) in ("/home", "/Users") or (drive and self._home_around(path) == path):
            return "a home folder"
        if below(self.home, path):
            return "a folder above the home folder"
        if self.project is None or self.is_temporary(path):
            return None
        for root in (self.project, self.checkouts[0]):
            if within(root, path):
                return "the project" if root == path else "a folder above the project"
        return None


def _own_temp_folder(folder: str, home: str) -> str | None:
    if not paths.isabs(folder):
        return None
    folder = paths.realpath(folder)
    return None if folder in _SYSTEM or within(home, folder) else folder


def repository_around(path: str) -> str | None:
    """Return the top of the nearest work tree that holds `path`."""
    for folder in upward(path):
        marker = folder + "/.git"
        if os.path.isfile(marker) or any(
            os.path.exists(f"{marker}/{n}") for n in ("HEAD", "objects")
        ):
            return folder
    return None


def _worktrees(root: str) -> list[str]:
    common = common_git_folder(root)
    try:
        names = sorted(os.listdir(common + "/worktrees"))
    except OSError:
        return []
    markers = [common, *(pointed_at(f"{common}/worktrees/{name}/gitdir") for name in names)]
    return [parent_of(marker) for marker in markers if marker and name_of(marker) == ".git"]
