"""Linux and macOS."""

import errno
import fcntl
import os
import signal
import stat
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import IO, Any

assert sys.platform != "win32"  # so that each system's types are checked for that system

_NO_FULL_SYNC = (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL)  # each disk says it in its own way


def for_disk(path: str) -> str:
    """Spell a whole path so that the system takes it, however long it is. Never store this."""
    return path


def open_file(path: str, flags: int, *, follow_links: bool = False) -> int:
    """Return a descriptor for bytes. A new file is owner-only, and a FIFO does not block."""
    return os.open(path, flags | os.O_NONBLOCK | (0 if follow_links else os.O_NOFOLLOW), 0o600)


def nameless_file(folder: str) -> IO[bytes]:
    """Return an owner-only file to write and read, which is gone once nobody has it open."""
    path = f"{folder}/{os.urandom(8).hex()}.tmp"
    file = open_file(path, os.O_RDWR | os.O_CREAT | os.O_EXCL)
    os.unlink(path)
    return open(file, "w+b")


def read_at(file: int, size: int, offset: int) -> bytes:
    return os.pread(file, size, offset)


def write_at(file: int, data: bytes, offset: int) -> int:
    return os.pwrite(file, data, offset)


def sync_file(path: str) -> None:
    """Make a file's bytes durable."""
    _flush(path, getattr(os, "fdatasync", os.fsync))


def sync_folder(path: str) -> None:
    """Make the names in a folder durable."""
    _flush(path, os.fsync)


def _flush(path: str, plain_sync: Callable[[int], None]) -> None:
    file = os.open(path, os.O_RDONLY)
    try:
        if command := getattr(fcntl, "F_FULLFSYNC", None):
            _flush_drive(file, command)
        else:
            plain_sync(file)
    finally:
        os.close(file)


def _flush_drive(file: int, command: int) -> None:
    """On macOS, fsync stops at the drive's cache. A network share offers nothing better."""
    try:
        fcntl.fcntl(file, command)
    except OSError as error:
        if error.errno not in _NO_FULL_SYNC:
            raise
        os.fsync(file)


def try_lock(file: int, *, shared: bool = False) -> bool:
    """Lock a descriptor without waiting. Closing it, or dying, frees the lock."""
    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def replace(source: str, target: str) -> None:
    """Rename in one step, over any file that is at `target`. Close both files first."""
    os.replace(source, target)


def remove(path: str) -> None:
    """Remove a file or a link, even a read-only one."""
    os.unlink(path)


def is_link(status: os.stat_result) -> bool:
    """Say whether `lstat` found a name for something else, which a walk must not enter."""
    return stat.S_ISLNK(status.st_mode)


def free_space(folder: str) -> int:
    """Return how many bytes this user may still write on the folder's disk."""
    status = os.statvfs(folder)
    return status.f_bavail * status.f_frsize


def open_among(paths: Collection[str]) -> set[str]:
    """Return those of these resolved files that another process is seen to have open."""
    if sys.platform != "linux":
        return _open_by_lsof(paths)
    found = set()
    for pid in filter(str.isdigit, os.listdir("/proc")):
        try:
            for descriptor in os.listdir(f"/proc/{pid}/fd") if int(pid) != os.getpid() else ():
                if os.path.lexists(link := f"/proc/{pid}/fd/{descriptor}"):
                    found.add(os.readlink(link))
        except OSError:  # it is another user's, or has ended
            continue
    return found.intersection(paths)


def _open_by_lsof(paths: Collection[str]) -> set[str]:
    import subprocess

    argv = ["/usr/sbin/lsof", "-Fn", "-p", f"^{os.getpid()}", "-a", "--", *paths]
    listed = subprocess.run(argv, capture_output=True, check=False).stdout if paths else b""
    return {os.fsdecode(line[1:]) for line in listed.splitlines()}.intersection(paths)


def restrict_to_owner(path: str) -> None:
    """Keep other users out of a file, or out of a folder and all that it holds.

    On a disk that has no permissions, such as a memory stick's, nothing changes.
    """
    try:
        os.chmod(path, 0o700 if os.path.isdir(path) else 0o600)
    except OSError as error:
        if error.errno not in (errno.EPERM, errno.ENOTSUP):
            raise


def is_open_to_others(path: str) -> bool:
    return bool(os.stat(path).st_mode & 0o077)


def copy_access(model: str, path: str) -> None:
    """Give `path` the owner and the permissions of `model`, which it is about to replace."""
    status = os.stat(model)
    if os.geteuid() == 0:
        os.chown(path, status.st_uid, status.st_gid)
    os.chmod(path, stat.S_IMODE(status.st_mode))


def start_detached(
    argv: Sequence[str],
    environment: Mapping[str, str] | None = None,
    stdin: IO[bytes] | None = None,
    cwd: str | None = None,
) -> int:
    """Start a program that outlives this one and holds none of its streams. Return its id."""
    if cwd:  # posix_spawn cannot change folder, and subprocess is slow to import
        argv = ["/bin/sh", "-c", 'cd "$0" && exec "$@"', cwd, *argv]
    silenced = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)]
    given = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0)] if stdin else []
    environment = os.environ if environment is None else environment
    return os.posix_spawnp(
        argv[0], list(argv), environment, file_actions=[*silenced, *given], setsid=True
    )


def end_process_tree(pid: int) -> None:
    """End a child and all that it started. Start it with `start_new_session=True`."""
    try:
        os.killpg(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):  # macOS refuses a group that holds only zombies
        pass


def is_running(pid: int) -> bool:
    """Say whether this user has a process with this id."""
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


def is_terminal(stream: IO[Any]) -> bool:
    """Say whether a person is at the other end of a stream."""
    return stream.isatty()


def is_closed_pipe(error: OSError) -> bool:
    """Say whether a write failed because the reader has gone."""
    return isinstance(error, BrokenPipeError)
