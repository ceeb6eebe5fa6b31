"""A worker: a process with the gate imported, which serves one event and then exits.

Nothing that it learns outlives the event, so no cache can go stale, and a crash harms no other.
"""

import _thread
import marshal
import os
import socket
import struct
import sys
import time
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from operator_gate.call import Shell, ToolCall
from operator_gate.judge import judge
from operator_gate.world import World
from strata_hooks.main import respond
from strata_hooks.warm.client import GREETING, SECONDS_BETWEEN_HEARTBEATS, receive, send

if TYPE_CHECKING:
    from strata_hooks.warm.client import Connection

_PACKAGES = ("strata", "operator_gate", "strata_hooks")
# What hooks import. A module that is not covered still works, and is only imported late.
_PRELOADED = (
    "operator_gate", "strata.index", "strata.memory", "strata.ledger", "strata_hooks.hosts",
    "strata_hooks.before", "strata_hooks.after", "strata_hooks.unread",
)  # fmt: skip
_NOT_PRELOADED = (
    "operator_gate.api", "operator_gate.evaluation", "operator_gate.records.team_precedent",
    "strata.memory.transfer", "strata.ledger.verification",
)  # fmt: skip
_REHEARSED = "cd src && git status --short | grep -n 'a b' > /dev/null; ls -la $HOME; cat a.py"
_SECONDS_TO_ASK = 30

Stamp = tuple[int, int, int] | None


class Installation:
    """The code that this process has loaded, which may since have been replaced on disk."""

    def __init__(self) -> None:
        began = time.time_ns()
        for name in _PRELOADED:
            _preload(name)
        loaded = (m for name, m in sys.modules.items() if name.partition(".")[0] in _PACKAGES)
        self._stamps = {m.__file__: _stamp(m.__file__) for m in loaded if m.__file__}
        now = time.time_ns()
        self._changed_meanwhile = any(s and began <= s[0] <= now for s in self._stamps.values())

    def is_stale(self) -> bool:
        changed = (_stamp(path) != stamp for path, stamp in self._stamps.items())
        return self._changed_meanwhile or any(changed)


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ino, status.st_size


def _preload(name: str) -> None:
    for inside in iter_modules(getattr(import_module(name), "__path__", []), f"{name}."):
        if inside.name not in _NOT_PRELOADED:
            _preload(inside.name)


def rehearse() -> None:
    """Judge a made-up call, without the disk, so that the real one finds its memory ready."""
    folder = "/home/dev/app"
    judge(ToolCall(Shell(_REHEARSED), folder), World.replayed(folder, "/home/dev"))


def sees_what_we_see(connection: socket.socket) -> bool:
    """Say whether the caller has our user, files and limits.

    One in another container would get verdicts about other files. One in a sandbox could leave it
    through us, since a worker runs the `git` on its caller's PATH.
    """
    if sys.platform != "linux":
        return True  # there a container is a virtual machine, which cannot reach this socket
    peer = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    pid, user, group = struct.unpack("iII", peer)
    try:
        return (user, group) == (os.geteuid(), os.getegid()) and _view(str(pid)) == _view("self")
    except OSError:
        return False


def _view(process: str) -> list[object]:
    links = (os.stat(f"/proc/{process}/{link}") for link in ("root", "ns/mnt", "ns/pid", "ns/net"))
    with open(f"/proc/{process}/status", "rb", buffering=0) as status:
        lines = status.read().splitlines()
    limits = (line for line in lines if line.startswith((b"Groups", b"NoNewPrivs", b"Seccomp")))
    return [*((link.st_dev, link.st_ino) for link in links), *limits]


def serve_one(connection: "Connection") -> None:
    """Become the caller, and answer its event. If this raises, the caller does the work itself."""
    connection.settimeout(_SECONDS_TO_ASK)
    send(connection, b"%s %d" % (GREETING, os.getpid()))
    attempt, arguments, environment, folder, payload = marshal.loads(receive(connection))
    sending = _thread.allocate_lock()
    _thread.start_new_thread(_keep_beating, (connection, sending))
    _become(environment, folder)
    reply = respond(arguments, payload, attempt)
    with sending:
        send(connection, marshal.dumps(tuple(reply)))


def _become(environment: dict[str | bytes, str | bytes], folder: str) -> None:
    variables = {os.fsdecode(name): os.fsdecode(value) for name, value in environment.items()}
    present = dict(os.environ)
    for name in present.keys() - variables.keys():
        del os.environ[name]
    os.environ.update(variables.items() - present.items())
    if sys.platform != "win32":
        time.tzset()
    os.chdir(folder)


def _keep_beating(connection: "Connection", sending: _thread.LockType) -> None:
    """Tell the caller that a slow call is being worked on. A stopped worker falls silent."""
    try:
        while True:
            time.sleep(SECONDS_BETWEEN_HEARTBEATS)
            with sending:
                send(connection, b"")
    except OSError:
        pass  # the caller has gone
