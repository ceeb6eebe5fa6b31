"""Hand a hook's event to a warm worker. This runs on every call, so it imports only built-ins.

The worker speaks first, and acts only on a whole request. So until the request is sent, a client
may walk away and do the work itself. After that, it must first end the worker, and then look for
what the worker recorded.

Each message is four bytes of length and a body:

    worker   the greeting, then its process id
    client   marshal of (attempt, arguments, environment, folder, payload)
    worker   an empty message for every heartbeat, then marshal of (status, stdout, stderr)
"""

import marshal
import sys
import time

if sys.platform == "win32":
    import os as host_os
else:
    import posix as host_os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Connection(Protocol):
        def settimeout(self, seconds: float | None, /) -> None: ...
        def sendall(self, data: bytes, /) -> None: ...
        def recv(self, size: int, /) -> bytes: ...
        def close(self) -> None: ...


__all__ = ["host_os"]  # `os` without the two milliseconds that importing it takes

Reply = tuple[int, str, str]  # the hook's exit status, stdout and stderr

MAX_BYTES = 64 * 1024 * 1024  # of a payload
SOCKETS = "cache/warm"
# Set for an event that came as an MCP call. Its value is the attempt that was lost, if one was.
RELAYED = "STRATA_RELAYED"
# Only the same protocol, copy of Strata, Python and spelling of file names give the same verdict.
_PYTHON = sys.executable.rpartition("python")[0]
GREETING = ascii((1, __file__, _PYTHON, sys.version, sys.getfilesystemencoding())).encode()

SECONDS_TO_GREET = 0.2
SECONDS_BETWEEN_HEARTBEATS = 0.2
_SECONDS_PASSED_OVER = 60
_SECONDS_OF_SILENCE = 1.5
_SECONDS_TO_ANSWER = 22  # the gate works for 18 at most, and hosts wait for 30
_LONGEST_ADDRESS = 103
_KILL = 9


class Worker:
    """A worker that has greeted us, and waits for its one request."""

    def __init__(self, connection: "Connection", pid: int) -> None:
        self._connection, self._pid = connection, pid
        self.attempt = f"{time.time_ns() // 1000}-{pid}"

    def ask(
        self, arguments: list[str], environment: "dict[Any, Any]", folder: str, payload: bytes
    ) -> Reply | None:
        """Return the worker's reply, or None once it is certain that it can do nothing more."""
        request = self.attempt, arguments, environment, folder, payload
        until = time.monotonic() + _SECONDS_TO_ANSWER
        try:
            self._connection.settimeout(_SECONDS_OF_SILENCE)
            send(self._connection, marshal.dumps(request))
            while not (message := receive(self._connection)):
                if time.monotonic() > until:
                    raise TimeoutError
            status, out, err = marshal.loads(message)
            return status, out, err
        except (EOFError, ConnectionError):
            pass  # a worker hangs up only when it has stopped working
        except (OSError, ValueError, TypeError):
            self._end()
        finally:
            self._connection.close()
        return None

    def dismiss(self) -> None:
        self._connection.close()

    def _end(self) -> None:
        try:
            host_os.kill(self._pid, _KILL)
        except OSError:
            pass  # it has just ended by itself


def find_worker(store: str = "") -> Worker | None:
    """Return a worker of any server of this store, trying the newest server first."""
    folder = f"{store or _usual_store()}/{SOCKETS}"
    until = time.monotonic() + 2 * SECONDS_TO_GREET
    try:
        names = sorted(host_os.listdir(folder), reverse=True) if is_private(folder) else []
    except OSError:
        return None
    for name in names:
        seconds = min(SECONDS_TO_GREET, until - time.monotonic())
        if seconds > 0 and (worker := _greeted(f"{folder}/{name}", seconds)):
            return worker
    return None


def _usual_store() -> str:
    if sys.platform == "win32":
        from strata.store import store_path

        return store_path()
    variables = host_os.environ
    named = variables.get(b"STRATA_HOME") or variables.get(b"HOME", b"~") + b"/.strata"
    return named.decode(sys.getfilesystemencoding(), "surrogateescape")


def _greeted(path: str, seconds: float) -> Worker | None:
    try:
        if not is_private(path) or is_passed_over(path):
            return None
        connection = connect(path, seconds)
    except ConnectionRefusedError:
        _remove(path)  # its server was killed
        return None
    except OSError:
        return None
    try:
        greeting, _, pid = receive(connection, len(GREETING) + 20).rpartition(b" ")
        if greeting == GREETING and int(pid) > 1:
            return Worker(connection, int(pid))
    except TimeoutError:
        _pass_over(path)
    except (OSError, EOFError, ValueError):
        pass
    connection.close()
    return None


def _pass_over(path: str) -> None:
    """Spare the next callers the wait, by dating the socket ahead. Its server undoes that."""
    if sys.platform != "win32":  # there a busy server is silent too
        try:
            host_os.utime(path, (time.time() + _SECONDS_PASSED_OVER,) * 2)
        except OSError:
            pass  # the store is read-only


def is_passed_over(path: str) -> bool:
    return 1 < host_os.lstat(path).st_mtime - time.time() <= _SECONDS_PASSED_OVER


def _remove(path: str) -> None:
    try:
        host_os.unlink(path)
    except OSError:
        pass  # the store is read-only, or another hook came first


def is_private(path: str) -> bool:
    """Say whether this is ours and nobody else's. On Windows the store's access list decides."""
    if sys.platform == "win32":
        return True
    status = host_os.lstat(path)
    return status.st_uid == host_os.geteuid() and not status.st_mode & 0o077


def connect(path: str, seconds: float) -> "Connection":
    if sys.platform == "win32":
        from strata.system import pipes

        return pipes.connect(path, seconds)
    import _socket

    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(seconds)
        at_address(path, connection.connect)
    except OSError:
        connection.close()
        raise
    return connection


def at_address(path: str, use: "Any") -> None:
    """Bind or connect to a socket. On Linux, that works however long its path is."""
    if sys.platform != "linux" or len(path.encode(errors="surrogateescape")) <= _LONGEST_ADDRESS:
        use(path)
        return
    folder, _, name = path.rpartition("/")
    opened = host_os.open(folder, host_os.O_RDONLY)
    try:
        use(f"/proc/self/fd/{opened}/{name}")
    finally:
        host_os.close(opened)


def send(connection: "Connection", body: bytes) -> None:
    connection.sendall(len(body).to_bytes(4) + body)


def receive(connection: "Connection", limit: int = 1 << 27) -> bytes:
    size = int.from_bytes(_exactly(connection, 4))
    if size > limit:
        raise ValueError(f"a message of {size} bytes is none of ours")
    return _exactly(connection, size)


def _exactly(connection: "Connection", size: int) -> bytes:
    parts = []
    while size:
        if not (part := connection.recv(min(size, 1 << 18))):
            raise EOFError
        parts.append(part)
        size -= len(part)
    return b"".join(parts)
