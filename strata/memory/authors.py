"""Who is writing."""

from enum import IntEnum
from typing import NamedTuple

from strata.errors import StrataError
from strata.memory.handles import fold
from strata.record import Json

_OWNER, _SCRIPT = "owner", "cli"


class Standing(IntEnum):
    """A pin is taken out of force only by someone who stands as high as its keeper."""

    AGENT = 0
    SCRIPT = 1
    OWNER = 2


class Author(NamedTuple):
    """An agent's host and session, or the owner."""

    host: str
    session: str | None = None
    is_owner: bool = False

    @classmethod
    def owner(cls) -> "Author":
        return cls(_OWNER, None, is_owner=True)

    @classmethod
    def script(cls) -> "Author":
        """A command with no terminal: perhaps the owner's, perhaps an agent's."""
        return cls(_SCRIPT)

    def to_json(self) -> Json:
        # A client chooses its own name, and must not pass for the owner by it.
        host = "".join(char for char in self.host[:60] if char.isalnum() or char in "._-")
        is_reserved = _OWNER in fold(host) or (host == _SCRIPT and self.session is not None)
        if not self.is_owner and (is_reserved or not host):
            host = "agent"
        session = self.session and self.session[:200].encode(errors="replace").decode()
        return {"host": host, "session": session}

    def must_be_owner(self, act: str) -> None:
        if not self.is_owner:
            raise StrataError(
                "owner_only",
                f"Only the owner may {act}. They can do so with `strata`, at a terminal.",
                deed=act,
            )


_STANDINGS = {_OWNER: Standing.OWNER, _SCRIPT: Standing.SCRIPT}


def standing_of(recorded: Json) -> Standing:
    return _STANDINGS.get(recorded["host"], Standing.AGENT)
