"""Requests that take time. Each runs in a thread, so that a slow one holds up no other."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from strata.record import Json
from strata_cli.mcp.wire import Id

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

_THREADS = 64
# A call sent right behind a change should see it, unless the change is stuck behind a lock.
_SECONDS_BEHIND_A_CHANGE = 1


class Request:
    def __init__(self, id_: Id) -> None:
        self.id = id_
        self.is_cancelled = False
        self.is_over = threading.Event()
        self._abort: Callable[[], None] = lambda: None

    def cancel(self) -> None:
        self.is_cancelled = True
        self._abort()

    def on_cancel(self, abort: Callable[[], None]) -> None:
        """Say how to end the work early. Other work runs to its end, and its result is dropped."""
        self._abort = abort
        if self.is_cancelled:
            abort()


class Running:
    def __init__(self) -> None:
        self._threads: ThreadPoolExecutor | None = None
        self._requests: dict[Id, Request] = {}
        self._last_change: Request | None = None

    def start(
        self,
        request: Request,
        work: Callable[[], Json],
        reply: Callable[[Json | None], None],
        *,
        reads: bool,
        changes: bool,
    ) -> None:
        """`reads` and `changes` say what the work does with the memory."""
        earlier = self._last_change if reads else None
        if changes:
            self._last_change = request
        self._requests[request.id] = request

        def run() -> None:
            try:
                if earlier:
                    earlier.is_over.wait(_SECONDS_BEHIND_A_CHANGE)
                result = None if request.is_cancelled else work()
                self._requests.pop(request.id, None)
                reply(None if request.is_cancelled else result)
            finally:
                request.is_over.set()

        if not self._threads:
            from concurrent.futures import ThreadPoolExecutor

            self._threads = ThreadPoolExecutor(_THREADS)
        self._threads.submit(run)

    def cancel(self, id_: Id | None) -> None:
        if id_ is not None and (request := self._requests.get(id_)):
            request.cancel()

    def finish(self) -> None:
        if self._threads:
            self._threads.shutdown()
