"""What the rules may ask about the changes that earlier calls were seen to make."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from operator_gate.world.repository import Lost, Repository


class TakeBack(NamedTuple):
    """A `strata undo` or `strata rewind`, as it was typed."""

    folder: str
    receipt: str | None = None
    session: str | None = None
    to: str | None = None
    since: str | None = None
    paths: Sequence[str] = ()


class Reach(NamedTuple):
    """What taking calls back would do."""

    writes: Sequence[str] = ()
    deletes: Sequence[str] = ()
    foreign: str = ""  # what it reaches that is not this session's to take back


class Recorded(Protocol):
    """One session's view of the snapshots."""

    @property
    def reported(self) -> set[str]:
        """The receipts of the session's calls whose end was seen."""

    def owns(self, lost: Lost) -> bool: ...

    def owns_stash(self, stash: str, repository: Repository) -> bool: ...

    def made(self, folder: str) -> bool: ...

    def is_in_trash(self, lost: Lost) -> bool: ...

    def reach(self, command: TakeBack) -> Reach: ...
