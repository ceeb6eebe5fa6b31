"""One firing of a hook that fails open, as its duties see it."""

from functools import cached_property
from typing import TYPE_CHECKING

from operator_gate.call import ToolCall
from strata.record import Json
from strata.system import paths
from strata_hooks.host import Host

if TYPE_CHECKING:
    from operator_gate.effects import Step


class Event:
    def __init__(
        self, name: str, host: Host, payload: Json, store: str, config: Json, deadline: float
    ) -> None:
        self.name, self.host, self.payload = name, host, payload
        self.store, self.config = store, config
        self.deadline = deadline  # by time.monotonic()

    @property
    def can_speak(self) -> bool:
        return self.name in self.host.speaks_at

    @property
    def transcript(self) -> str:
        return paths.expanduser(self.host.transcript(self.payload))

    @cached_property
    def call(self) -> ToolCall:
        return self.host.call(self.payload)

    @cached_property
    def steps(self) -> "list[Step]":
        """What the finished call did. Several duties ask, and reading a long script is slow."""
        from operator_gate.records.outcomes.activity import steps_of

        return steps_of(self.call, self.store)
