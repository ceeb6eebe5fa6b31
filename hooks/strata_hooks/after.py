"""Every event but pre-tool. These fail open: whatever goes wrong is logged, and the exit is 0."""

import os
import time
from collections.abc import Callable

from operator_gate.deadline import within
from strata.config import SETTINGS, ConfigError, settings
from strata.errors import StrataError
from strata.record import Json
from strata.store import store_path
from strata_hooks import journal
from strata_hooks.duties import DUTIES
from strata_hooks.event import Event
from strata_hooks.host import Answer, Host
from strata_hooks.hosts import load_host
from strata_hooks.payload import ON_STDIN, Delivery, read_payload
from strata_hooks.twice import once

LONGEST_DEADLINE = 8  # seconds: inside the timeout that `init` gives these hooks
_WAITING_SHARE = 0.8  # of the deadline, so that a wait for a lock ends first and names its holder


def observe(host: Host, name: str, delivery: Delivery = ON_STDIN) -> Answer:
    return _Observer(host, name, delivery).answer()


class _Observer:
    def __init__(self, host: Host, name: str, delivery: Delivery) -> None:
        self.host, self.name, self.delivery, self.store = host, name, delivery, store_path()
        self.context: list[str] = []
        self.causes: list[str] = []

    def answer(self) -> Answer:
        if self.name in ("session-start", "prompt") and not os.path.isdir(self.store):
            self._log(f"There was no store at {self.store}, so nothing could be recalled.")
        config = self._config()
        seconds = min(config["hooks.deadline_seconds"], LONGEST_DEADLINE)
        deadline = time.monotonic() + seconds * _WAITING_SHARE
        self._attempt(lambda: within(seconds, lambda: self._work(config, deadline)))
        context = "\n\n".join(filter(None, self.context))
        said = self.host.tell(self.name, context) if context else self.host.proceed()
        return Answer(out=said.out, err="\n".join(self.causes))

    def _work(self, config: Json, deadline: float) -> None:
        payload = read_payload(self.delivery)
        sender = load_host(self.host.sender(payload))
        if sender is self.host:
            self._attempt(lambda: journal.note_call(self.store, sender.name))
        elif journal.last_call(self.store, sender.name):
            return  # it has hooks of its own, beside the ones that it borrows
        entry_for, self.host = self.host, sender
        if self.name == "post-tool" and self._was_recorded(payload):
            config = config | {"hooks.outcomes": False}
        event = Event(self.name, sender, payload, self.store, config, deadline)
        once(entry_for, sender, self.name, payload, os.environ, self.store, lambda: self._do(event))

    def _do(self, event: Event) -> tuple[()]:
        """What the duties say is kept as they go, so that the deadline does not lose it."""
        for duty in DUTIES[self.name]:
            self.context.append(self._attempt(duty, event) or "")
        return ()  # nothing for a second entry, since context must not come twice

    def _was_recorded(self, payload: Json) -> bool:
        if not self.delivery.lost:
            return False
        from strata_hooks.warm.recovery import has_outcome

        return has_outcome(self.host.call(payload), self.delivery.lost, self.store)

    def _config(self) -> Json:
        try:
            return settings(self.store)
        except ConfigError as error:
            self._log(error.message)
        # The owner may have switched saving off in the file that cannot be read.
        return {key: value for key, (value, _) in SETTINGS.items()} | {"hooks.declarations": False}

    def _attempt(self, work: Callable[..., str | None], *arguments: Event) -> str | None:
        try:
            return work(*arguments)
        except StrataError as error:
            late = "It gave up at its deadline. If that recurs, raise hooks.deadline_seconds."
            self._log(late if error.code == "deadline" else error.message)
        except Exception as error:
            self._log(f"{type(error).__name__}: {error}")
        return None

    def _log(self, cause: str) -> None:
        self.causes.append(f"Strata's {self.name} hook: {cause}")
        journal.log_error(self.store, self.host.name, self.name, cause)
