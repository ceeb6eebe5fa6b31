"""`python -m strata_hooks.warm.server STORE`: keep spare workers at a socket until stdin closes.

This process imports the gate once, and then only forks. It never sees a request, so it cannot grow.
Windows has no fork, so there the process is itself the one worker, and its keeper starts another.
"""

import gc
import os
import select
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from typing import NoReturn

from strata_hooks.warm.client import SOCKETS, at_address, is_private
from strata_hooks.warm.keeper import START_ANOTHER
from strata_hooks.warm.worker import Installation, rehearse, sees_what_we_see, serve_one

_SPARES = 2
# A stopped server accepts nothing, and once this many callers have given up the rest need not wait.
_BACKLOG = 16
_STDIN = 0
_TAKEN = b"t"


def main(store: str) -> int:
    gc.disable()  # a collection would write to every page that a worker shares with this process
    installation = Installation()
    rehearse()
    folder = f"{store}/{SOCKETS}"
    path = f"{folder}/{int(time.time()):x}-{os.getpid()}"
    try:
        for each in (os.path.dirname(folder), folder):
            with suppress(FileExistsError):
                os.mkdir(each, 0o700)
        return _serve(path, installation) if is_private(folder) else 1
    except OSError:
        return 1  # a read-only store, or a path too long: hooks do their own work
    finally:
        with suppress(OSError):
            os.unlink(path)


if sys.platform == "win32":

    def _serve(path: str, installation: Installation) -> int:
        from strata.system import pipes

        def leave_with_keeper() -> None:
            os.read(_STDIN, 1)
            if not taken.is_set():
                os.unlink(path)
                os._exit(0)

        listener, taken = pipes.listen(path), threading.Event()
        threading.Thread(target=leave_with_keeper, daemon=True).start()
        connection = listener.accept()
        taken.set()
        listener.close()
        if not installation.is_stale():
            with suppress(EOFError, OSError):
                serve_one(connection)
        return START_ANOTHER

else:

    def _serve(path: str, installation: Installation) -> int:
        listener = _listen(path)
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that the kernel reaps the workers
        spares: set[int] = set()
        while True:
            while len(spares) < _SPARES:
                spares.add(_fork_spare(listener, installation))
            for ready in select.select([_STDIN, *spares], [], [])[0]:
                if ready == _STDIN:
                    return 0
                if os.read(ready, 1) != _TAKEN:  # it was killed, or found that the code has changed
                    return START_ANOTHER
                spares.remove(ready)
                os.close(ready)

    def _listen(path: str) -> socket.socket:
        """Appear only when ready, since a caller removes any socket that refuses it."""
        listener, draft = socket.socket(socket.AF_UNIX), f"{os.path.dirname(path)}-{os.getpid()}"
        at_address(draft, listener.bind)
        listener.listen(_BACKLOG)
        listener.setblocking(False)
        os.chmod(draft, 0o600)
        os.rename(draft, path)
        return listener

    def _fork_spare(listener: socket.socket, installation: Installation) -> int:
        """Return a pipe on which the new worker says that it has been taken."""
        news, reporting = os.pipe()
        if os.fork() == 0:
            _be_spare(listener, installation, reporting)
        os.close(reporting)
        return news

    def _be_spare(listener: socket.socket, installation: Installation, reporting: int) -> NoReturn:
        try:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # it needs git's exit status
            rehearse()
            nothing, connection = os.open(os.devnull, os.O_RDONLY), _accept(listener)
            os.dup2(nothing, _STDIN)
            if not installation.is_stale():
                with suppress(BrokenPipeError):
                    os.write(reporting, _TAKEN)
                if sees_what_we_see(connection):
                    serve_one(connection)
        finally:
            os._exit(0)

    def _accept(listener: socket.socket) -> socket.socket:
        with listener:
            while _STDIN not in select.select([_STDIN, listener], [], [])[0]:
                with suppress(BlockingIOError):  # the other spare was quicker
                    return listener.accept()[0]
        raise EOFError


if __name__ == "__main__":
    os._exit(main(sys.argv[1]))
