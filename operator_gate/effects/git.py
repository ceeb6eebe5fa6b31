"""Effects on git's work and history."""

from typing import NamedTuple


class Push(NamedTuple):
    folder: str
    remote: str
    branch: str
    force: bool = False
    delete: bool = False


GitEffect = Push
