"""A settings file that holds entries of ours, and the careful way to change one."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from strata import system
from strata.errors import StrataError
from strata.record import Json

MAX_BYTES = 32 * 1024 * 1024
SERVER_NAME = "strata"
BOM = "\ufeff"


class BadSettings(StrataError):
    def __init__(self, path: str, problem: str) -> None:
        super().__init__("bad_settings", f"{path} {problem}. It was left untouched.")


@dataclass
class SettingsFile(ABC):
    """Its methods work on text without a byte order mark, and raise BadSettings."""

    path: str
    is_executable: ClassVar = False

    @abstractmethod
    def with_ours(self, text: str) -> str:
        """Add our entries, or bring them up to date."""

    @abstractmethod
    def without_ours(self, text: str) -> str:
        """Take our entries out. If there were some and nothing else is left, return nothing."""

    def is_current(self, text: str) -> bool:
        """Say whether the text holds all that `with_ours` must put there."""
        return self.with_ours(text) == text

    def guards(self, text: str) -> bool:
        """Say whether the text puts the gate before tool calls."""
        return False

    @abstractmethod
    def programs(self, text: str) -> set[str]:
        """Return the executables that our entries in the text start."""

    def check_server(self, server: object) -> None:
        if server is not None and not is_our_server(server):
            raise BadSettings(self.path, f"has another MCP server named {SERVER_NAME}: rename it")


def is_our_server(server: object) -> bool:
    if not isinstance(server, dict):
        return False
    environment = server.get("env") or server.get("environment")
    is_portable = server.get("command") == "strata"  # as `init --project` writes it
    return is_portable or (isinstance(environment, dict) and "STRATA_HOME" in environment)


def server_program(server: Json) -> str:
    command = server.get("command")
    return str(command[0] if isinstance(command, list) and command else command)


def read_text(path: str) -> str | None:
    """Return a file's text with its line ends and mark as they are; None if there is no file."""
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path) or os.path.getsize(path) > MAX_BYTES:
        raise BadSettings(path, f"is not an ordinary file of at most {MAX_BYTES >> 20} MB")
    try:
        return Path(path).read_bytes().decode()
    except (OSError, UnicodeError) as error:
        raise BadSettings(path, f"cannot be read as UTF-8 text ({error})") from error


def write_text(path: str, text: str, like: str, mode: int = 0o600) -> None:
    """Replace a file in one step, through any symlink, with the mode and owner of `like`.

    Where there is no such file, it gets `mode`.
    """
    target = Path(system.paths.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = str(target.with_name(f".{target.name}.{os.urandom(4).hex()}.new"))
    try:
        with open(system.open_file(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL), "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(like):
            system.copy_access(like, draft)
        else:
            os.chmod(draft, mode)
        system.replace(draft, str(target))
    finally:
        Path(draft).unlink(missing_ok=True)
