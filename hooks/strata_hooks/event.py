"""One firing of a hook that fails open, as its duties see it."""

from typing import NamedTuple

from strata.record import Json
from strata.system import paths
from strata_hooks.host import Host


class Event(NamedTuple):
    name: str
    host: Host
    payload: Json
    store: str
    config: Json
    deadline: float  # by time.monotonic()

    @property
    def can_speak(self) -> bool:
        return self.name in self.host.speaks_at

    @property
    def transcript(self) -> str:
        return paths.expanduser(self.host.transcript(self.payload))
