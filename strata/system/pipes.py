"""Named pipes that act as Unix sockets do, which Python lacks on Windows.

A pipe has no place in a folder, so a file there says its random name and its server's process.
Others may open a pipe only to read, and so can ask it nothing.
"""

import _winapi
import errno
import os
import sys

from strata import system
from strata.replacing import replace_file

assert sys.platform == "win32"

_BUFFER = 1 << 16


def _finish(operation: _winapi.Overlapped, timeout: float | None) -> int:
    """Wait for a read, a write or a connection, and return how many bytes it moved."""
    milliseconds = _winapi.INFINITE if timeout is None else int(timeout * 1000)
    if _winapi.WaitForSingleObject(operation.event, milliseconds) == _winapi.WAIT_TIMEOUT:
        operation.cancel()
    count, status = operation.GetOverlappedResult(True)
    if status == _winapi.ERROR_OPERATION_ABORTED:
        raise TimeoutError
    return count


class Pipe:
    """One end of a connection or, until it is accepted, the end that listens."""

    def __init__(self, handle: int, name: str, timeout: float | None = None) -> None:
        self._handle, self._name, self._timeout = handle, name, timeout

    def settimeout(self, seconds: float | None, /) -> None:
        self._timeout = seconds

    def accept(self) -> "Pipe":
        try:
            _finish(_winapi.ConnectNamedPipe(self._handle, overlapped=True), self._timeout)
        except BrokenPipeError:  # the client has left already, as the first read will say
            pass
        connected, self._handle = self._handle, _new_instance(self._name)
        return Pipe(connected, self._name)

    def sendall(self, data: bytes, /) -> None:
        while data:
            operation, _ = _winapi.WriteFile(self._handle, data, overlapped=True)
            data = data[_finish(operation, self._timeout) :]

    def recv(self, size: int, /) -> bytes:
        try:
            operation, _ = _winapi.ReadFile(self._handle, size, overlapped=True)
            _finish(operation, self._timeout)
        except BrokenPipeError:
            return b""
        return operation.getbuffer() or b""

    def close(self) -> None:
        if self._handle:
            _winapi.CloseHandle(self._handle)
            self._handle = 0


def _new_instance(name: str, flags: int = 0) -> int:
    flags |= _winapi.PIPE_ACCESS_DUPLEX | _winapi.FILE_FLAG_OVERLAPPED
    local_only, instances = 8, _winapi.PIPE_UNLIMITED_INSTANCES
    return _winapi.CreateNamedPipe(name, flags, local_only, instances, _BUFFER, _BUFFER, 0, 0)


def listen(path: str) -> Pipe:
    name = rf"\\.\pipe\strata-{os.urandom(16).hex()}"
    pipe = Pipe(_new_instance(name, _winapi.FILE_FLAG_FIRST_PIPE_INSTANCE), name)
    replace_file(path, f"{os.getpid()} {name}".encode())
    return pipe


def connect(path: str, timeout: float) -> Pipe:
    with open(path, encoding="ascii", errors="replace") as file:
        server, _, name = file.read().partition(" ")
    # Once its server has gone, anyone could make a pipe of that name.
    if not (server.isdigit() and system.is_running(int(server))):
        raise ConnectionRefusedError(errno.ECONNREFUSED, "Nothing is listening", path)
    access, flags = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, _winapi.FILE_FLAG_OVERLAPPED
    while True:
        _winapi.WaitNamedPipe(name, max(1, int(timeout * 1000)))
        try:
            handle = _winapi.CreateFile(name, access, 0, 0, _winapi.OPEN_EXISTING, flags, 0)
            return Pipe(handle, name, timeout)
        except OSError as error:
            if error.winerror != _winapi.ERROR_PIPE_BUSY:  # another client was quicker
                raise
