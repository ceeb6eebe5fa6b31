"""`python -m strata_hooks.warm.server STORE`: serve hooks at a socket until stdin closes.

This process imports the gate, and then only forks: one resident worker, and another for each caller
that finds the resident busy. It never sees a request, so it cannot grow. Windows has no fork, so
there it is itself the resident, and a caller that finds it busy does its own work.
"""

import gc
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress

from strata import system
from strata_hooks.warm.client import SOCKETS, at_address, is_passed_over, is_private
from strata_hooks.warm.keeper import START_ANOTHER
from strata_hooks.warm.worker import LoadedCode, sees_what_we_see, serve

_SECONDS_FOR_THE_RESIDENT = 0.005  # it would be free again before a fork had served the caller
_STDIN = 0


def main(store: str) -> int:
    gc.disable()  # workers collect between events
    code = LoadedCode()
    gc.freeze()  # or a collection would write to every page that they share with this process
    folder = f"{store}/{SOCKETS}"
    path = f"{folder}/{int(time.time()):x}-{os.getpid()}"
    try:
        os.chdir(os.sep)
        for each in (os.path.dirname(folder), folder):
            with suppress(FileExistsError):
                os.mkdir(each, 0o700)
        return _serve_at(path, code) if is_private(folder) else 1
    except OSError:
        return 1  # a read-only store, or a path too long: hooks do their own work
    finally:
        with suppress(OSError):
            os.unlink(path)


if sys.platform == "win32":

    def _serve_at(path: str, code: LoadedCode) -> int:
        import threading

        from strata.system import pipes

        def leave_with_keeper() -> None:
            os.read(lifeline, 1)
            os.unlink(path)
            os._exit(0)

        lifeline, listener = _take_stdin(), pipes.listen(path)
        threading.Thread(target=leave_with_keeper, daemon=True).start()
        serve(listener.accept(), code, listener.accept)
        return START_ANOTHER

else:

    def _serve_at(path: str, code: LoadedCode) -> int:
        door, resident = _Door(path), 0
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that the kernel reaps the workers
        while door.wait():
            if resident and system.is_running(resident):
                time.sleep(_SECONDS_FOR_THE_RESIDENT)
            else:
                resident = 0
            while connection := door.admit():
                with connection:
                    # macOS refuses callers when many wait, and they then remove the socket.
                    if code.is_stale() or not os.path.exists(path):
                        return START_ANOTHER
                    worker = _fork_worker(connection, code, door, stays=not resident)
                resident = resident or worker
        return 0

    class _Door:
        """The listening socket, which the server and its resident both take callers from."""

        def __init__(self, path: str) -> None:
            self._path, self._lifeline = path, _take_stdin()
            self._listener = socket.socket(socket.AF_UNIX)
            # It gets its name only when ready, since a caller removes any socket that refuses it.
            draft = f"{os.path.dirname(path)}-{os.getpid()}"
            at_address(draft, self._listener.bind)
            self._listener.listen()
            self._listener.setblocking(False)
            os.chmod(draft, 0o600)
            os.rename(draft, path)

        def wait(self) -> bool:
            """Sleep until someone calls. Return False if the keeper has gone instead."""
            with suppress(FileNotFoundError):
                if is_passed_over(self._path):
                    os.utime(self._path)
            ready, _, _ = select.select([self._lifeline, self._listener.fileno()], [], [])
            return self._lifeline not in ready

        def admit(self) -> socket.socket | None:
            """Return the next caller that may be served, if one is waiting."""
            with suppress(BlockingIOError, ConnectionAbortedError):
                while not sees_what_we_see(connection := self._listener.accept()[0]):
                    connection.close()
                return connection
            return None

        def next_caller(self) -> socket.socket | None:
            while self.wait():
                if connection := self.admit():
                    return connection
            return None

    def _fork_worker(connection: socket.socket, code: LoadedCode, door: _Door, stays: bool) -> int:
        if pid := os.fork():
            return pid
        try:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # it needs git's exit status
            serve(connection, code, door.next_caller if stays else lambda: None)
        finally:
            os._exit(0)


def _take_stdin() -> int:
    """Move the pipe from the keeper aside, so that no child of a worker can wait on it."""
    lifeline = os.dup(_STDIN)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), _STDIN)
    return lifeline


if __name__ == "__main__":
    os._exit(main(sys.argv[1]))
