"""Who is writing."""

from typing import NamedTuple

from strata.errors import StrataError
from strata.memory.handles import fold
from strata.record import Json


class Author(NamedTuple):
    """An agent's host and session, or the owner."""

    host: str
    session: str | None = None
    is_owner: bool = False

    @classmethod
    def owner(cls) -> "Author":
        return cls("owner", None, is_owner=True)

    @classmethod
    def script(cls) -> "Author":
        """A command with no terminal: perhaps the owner's, perhaps an agent's."""
        return cls("cli")

    def to_json(self) -> Json:
        # A client chooses its own name, and must not pass for the owner by it.
        host = "".join(char for char in self.host[:60] if char.isalnum() or char in "._-")
        if not self.is_owner and (not host or "owner" in fold(host)):
            host = "agent"
        session = self.session and self.session[:200].encode(errors="replace").decode()
        return {"host": host, "session": session}

    def must_be_owner(self, deed: str) -> None:
        if not self.is_owner:
            raise StrataError(
                "owner_only",
                f"Only the owner may {deed}. They can do so with `strata`, at a terminal.",
                deed=deed,
            )


def is_owner(recorded: Json) -> bool:
    """Say whether the owner may have written it, so that an agent must leave its pin alone."""
    return recorded["host"] in ("owner", "cli")
