"""Windows. `posix.py` documents the functions."""

import _winapi
import ctypes
import errno
import msvcrt
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from ctypes import wintypes
from typing import IO, Any, TypeVar

assert sys.platform == "win32"  # so that each system's types are checked for that system

T = TypeVar("T")

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_security = ctypes.WinDLL("advapi32", use_last_error=True)

_PATIENCE_SECONDS = 2.0
_LONG_PATH = 248  # a folder's limit, unless long paths are switched on
_LOCK_FAIL_AT_ONCE, _LOCK_EXCLUSIVE, _LOCK_VIOLATION = 1, 2, 33
_LOCKED_BYTE_HIGH = 0x7FFFFFFF  # locked bytes cannot be read, so the lock is far past any data
_REPLACE_EXISTING, _WRITE_THROUGH = 1, 8
_NO_ACCESS_LISTS = (1, 50)  # how FAT and some shares answer
_SHARING_VIOLATION = 32
_QUERY_PROCESS = 0x1000
_ACCESS_LIST, _NOT_INHERITED, _FILE_OBJECT = 4, 0x80000000, 1
# Full access for the owner, the system and the administrators, handed down to all inside.
_OWNER_ONLY = "D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)"
_ALLOWS_OTHERS = r"\(A;[^)]*;(?:WD|BU|AU|IU|BG|AN)\)"  # everyone, users, guests and their like


class _Overlapped(ctypes.Structure):
    _fields_ = (
        ("internal", ctypes.c_void_p * 2),
        ("offset", wintypes.DWORD),
        ("offset_high", wintypes.DWORD),
        ("event", wintypes.HANDLE),
    )


def _patiently(action: Callable[[], T]) -> T:
    """Retry while access is refused: a virus scanner or a reader holds a file for a moment."""
    deadline, pause = time.monotonic() + _PATIENCE_SECONDS, 0.001
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(pause)
            pause = min(2 * pause, 0.05)


def _checked(succeeded: int, path: str | None = None) -> None:
    if not succeeded:
        code = ctypes.get_last_error()
        raise OSError(None, ctypes.FormatError(code), path, code)


def for_disk(path: str) -> str:
    path = os.fspath(path)
    if len(path) == 2 and path[1] == ":":  # alone, that is the working folder on the drive
        return path + "/"
    if len(path) < _LONG_PATH or path.startswith("\\\\?\\"):
        return path
    path = os.path.abspath(path)
    return "\\\\?\\" + ("UNC" + path[1:] if path.startswith("\\") else path)


def open_file(path: str, flags: int, *, follow_links: bool = False) -> int:
    """A new file has the access list of its folder."""

    def attempt() -> int:
        try:
            return os.open(path, flags | os.O_BINARY)
        except PermissionError:
            if os.path.isdir(path):
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path) from None
            raise

    path = for_disk(path)
    if not follow_links and os.path.islink(path):
        raise OSError(errno.ELOOP, "It is a link", path)
    return _patiently(attempt)


def nameless_file(folder: str) -> IO[bytes]:
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
    return open(open_file(f"{folder}/{os.urandom(8).hex()}.tmp", flags), "w+b")


def read_at(file: int, size: int, offset: int) -> bytes:
    os.lseek(file, offset, os.SEEK_SET)
    return os.read(file, size)


def write_at(file: int, data: bytes, offset: int) -> int:
    os.lseek(file, offset, os.SEEK_SET)
    return os.write(file, data)


def sync_file(path: str) -> None:
    file = open_file(path, os.O_WRONLY, follow_links=True)  # a reader may not flush
    try:
        os.fsync(file)
    finally:
        os.close(file)


def sync_folder(path: str) -> None:
    """Windows documents no flush for a folder. `replace` writes its change through instead."""


def try_lock(file: int, *, shared: bool = False) -> bool:
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(file))
    flags = _LOCK_FAIL_AT_ONCE | (0 if shared else _LOCK_EXCLUSIVE)
    where = _Overlapped(offset_high=_LOCKED_BYTE_HIGH)
    is_taken = _kernel.LockFileEx(handle, flags, 0, 1, 0, ctypes.byref(where))
    _checked(is_taken or ctypes.get_last_error() == _LOCK_VIOLATION)
    return bool(is_taken)


def replace(source: str, target: str) -> None:
    names, flags = (for_disk(source), for_disk(target)), _REPLACE_EXISTING | _WRITE_THROUGH
    _make_writable(names[1])
    _patiently(lambda: _checked(_kernel.MoveFileExW(*names, flags), target))


def remove(path: str) -> None:
    path = for_disk(path)
    _make_writable(path)
    _patiently(lambda: os.unlink(path))


def _make_writable(path: str) -> None:
    """A read-only file can be neither removed nor replaced."""
    if os.path.isfile(path) and not os.path.islink(path) and not os.access(path, os.W_OK):
        os.chmod(path, stat.S_IWRITE)


def is_link(status: os.stat_result) -> bool:
    """A junction is a link too, though `lstat` calls it a folder."""
    return stat.S_ISLNK(status.st_mode) or status.st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT


def free_space(folder: str) -> int:
    free = ctypes.c_uint64()
    _checked(_kernel.GetDiskFreeSpaceExW(for_disk(folder), ctypes.byref(free), None, None), folder)
    return free.value


def open_among(paths: Collection[str]) -> set[str]:
    """A file that anybody has open cannot be opened unshared."""
    found = set()
    for path in paths:
        try:
            access, mode = _winapi.GENERIC_READ, _winapi.OPEN_EXISTING
            _winapi.CloseHandle(_winapi.CreateFile(for_disk(path), access, 0, 0, mode, 0, 0))
        except OSError as error:
            if error.winerror == _SHARING_VIOLATION:
                found.add(path)
    return found


def restrict_to_owner(path: str) -> None:
    _set_access_list(path, _OWNER_ONLY)


def is_open_to_others(path: str) -> bool:
    return bool(re.search(_ALLOWS_OTHERS, _access_list(path)))


def copy_access(model: str, path: str) -> None:
    if access := _access_list(model):
        _set_access_list(path, access)


def _access_list(path: str) -> str:
    """Return who may use a file, in the Security Descriptor Definition Language."""
    descriptor, text = wintypes.LPVOID(), wintypes.LPWSTR()
    _checked_status(
        _security.GetNamedSecurityInfoW(
            os.fspath(path), _FILE_OBJECT, _ACCESS_LIST, *[None] * 4, ctypes.byref(descriptor)
        ),
        path,
    )
    try:
        if not descriptor:
            return ""
        spell = _security.ConvertSecurityDescriptorToStringSecurityDescriptorW
        _checked(spell(descriptor, 1, _ACCESS_LIST, ctypes.byref(text), None), path)
        return text.value or ""
    finally:
        _kernel.LocalFree(descriptor)
        _kernel.LocalFree(text)


def _set_access_list(path: str, text: str) -> None:
    descriptor, entries, unused = wintypes.LPVOID(), wintypes.LPVOID(), wintypes.BOOL()
    parse = _security.ConvertStringSecurityDescriptorToSecurityDescriptorW
    _checked(parse(text, 1, ctypes.byref(descriptor), None), path)
    try:
        found = map(ctypes.byref, (unused, entries, unused))
        _checked(_security.GetSecurityDescriptorDacl(descriptor, *found), path)
        parts = wintypes.DWORD(_ACCESS_LIST | (_NOT_INHERITED if text.startswith("D:P") else 0))
        _checked_status(
            _security.SetNamedSecurityInfoW(
                os.fspath(path), _FILE_OBJECT, parts, None, None, entries, None
            ),
            path,
        )
    finally:
        _kernel.LocalFree(descriptor)


def _checked_status(code: int, path: str) -> None:
    ctypes.set_last_error(code)
    _checked(code in (0, *_NO_ACCESS_LISTS), path)


def start_detached(
    argv: Sequence[str],
    environment: Mapping[str, str] | None = None,
    stdin: IO[bytes] | None = None,
    cwd: str | None = None,
) -> int:
    import subprocess

    def start(flags: int) -> int:
        nothing = subprocess.DEVNULL
        flags |= subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        child = subprocess.Popen(
            argv,
            cwd=cwd,
            env=environment,
            stdin=stdin or nothing,
            stdout=nothing,
            stderr=nothing,
            creationflags=flags,
        )
        child.returncode = 0  # nobody will wait for it, which Popen would warn of
        return child.pid

    try:
        return start(subprocess.CREATE_BREAKAWAY_FROM_JOB)
    except PermissionError:  # the host's job lets no process leave it
        return start(0)


def end_process_tree(pid: int) -> None:
    import subprocess

    taskkill = os.path.join(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
    subprocess.run([taskkill, "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)


def is_running(pid: int) -> bool:
    try:
        process = _winapi.OpenProcess(_QUERY_PROCESS, False, pid)
    except OSError:
        return False
    try:
        return _winapi.GetExitCodeProcess(process) == _winapi.STILL_ACTIVE
    finally:
        _winapi.CloseHandle(process)


def is_terminal(stream: IO[Any]) -> bool:
    """`isatty` is true of NUL as well, which is what a script's input often is."""
    if not stream.isatty():
        return False
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
    return bool(_kernel.GetConsoleMode(handle, ctypes.byref(wintypes.DWORD())))


def is_closed_pipe(error: OSError) -> bool:
    """The C library calls that an invalid argument."""
    is_from_write = error.errno == errno.EINVAL and not (error.filename or error.winerror)
    return is_from_write or isinstance(error, BrokenPipeError)
