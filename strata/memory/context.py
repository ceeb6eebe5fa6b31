"""What every operation works with: the index, who is asking, and from which folder."""

from collections.abc import Callable, Collection
from typing import TypeVar

from strata.errors import StrataError
from strata.index import Index, IndexWrong
from strata.memory import filing
from strata.memory.authors import Author
from strata.memory.scopes import ALL, locate
from strata.memory.state import State, load
from strata.record import Entry

T = TypeVar("T")
_ATTEMPTS = 5


class Context:
    def __init__(self, index: Index, author: Author, cwd: str) -> None:
        filing.attach(index)
        self.index, self.author, self.cwd = index, author, cwd

    def scopes(self, scope: str | None = None) -> Collection[str] | None:
        """Return the scopes that a read sees. None is all of them."""
        if scope is None:
            return locate(self.index, self.cwd).visible
        return None if scope == ALL else {scope}

    def record(self, id_or_prefix: str) -> Entry:
        """Look among memory's frames first: the gate's may have a long backlog to index."""
        try:
            return self.index.get(id_or_prefix, ["memory"])
        except StrataError as error:
            if error.code != "unknown_id":
                raise
        return self.index.get(id_or_prefix)

    def memory(self, id_or_prefix: str) -> State:
        entry = self.record(id_or_prefix)
        if state := load(self.index.memory, entry.id):
            return state
        if entry.erased:
            raise StrataError("erased", f"{entry.id} was erased. Leave it out.")
        raise StrataError(
            "not_a_memory",
            f"{entry.id} is a record of kind {entry.record.kind}, not a memory. "
            f"See it with `strata receipt {entry.id}`.",
        )

    def read(self, reading: Callable[[], T]) -> T:
        """Run `reading` again if a write got between its queries, or the index was wrong."""
        for _ in range(_ATTEMPTS):
            with self.index.steady():
                self.index.catch_up(["memory"])
                head = self.index.memory.head
                try:
                    return reading()
                except IndexWrong:
                    if self.index.ledger.head() == head:
                        self.index.memory.discard()
        raise IndexWrong
