"""One commit of memory frames. What is read inside it stays true until it is written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from strata.errors import StrataError
from strata.ledger import Transaction
from strata.memory import labels
from strata.memory.authors import standing_of
from strata.memory.context import Context
from strata.memory.state import FOREVER, State, apply, first_state, handles_in, load
from strata.record import Entry, Link, Record
from strata.times import now


@contextmanager
def committing(context: Context) -> Iterator["Commit"]:
    context.index.catch_up(["memory"])  # first, so that a backlog never holds up other writers
    with context.index.ledger.transaction() as transaction, context.index.steady():
        context.index.catch_up(["memory"])
        commit = Commit(context, transaction)
        yield commit
    commit.entries = {entry.id: entry for entry in transaction.entries}
    if any(map(labels.places_of, commit.changed)):
        with suppress(StrataError):  # it is saved, and the next read catches up in any case
            context.index.catch_up(["memory"])  # the hook after a Read does not look at the log


class Commit:
    """Frames are added in acts. An act's first frame is its receipt, and the others name it."""

    def __init__(self, context: Context, transaction: Transaction) -> None:
        self.context, self.transaction = context, transaction
        self.author = context.author.to_json()
        self.standing = standing_of(self.author)
        self.receipt: str | None = None
        self.entries: dict[str, Entry] = {}  # once it is written
        self._pending: dict[str, State] = {}
        self._cipher = context.index.decrypter.cipher()  # under the lock, so no switch is missed

    @property
    def changed(self) -> list[State]:
        """The memories that this commit has saved or amended so far."""
        return [*self._pending.values()]

    def start_act(self) -> None:
        self.receipt = None

    def add(self, record: Record) -> str:
        if self.receipt:
            record = record._replace(links=(*record.links, Link("part_of", self.receipt)))
        id_ = self.transaction.add(self._cipher.store(record))
        self.receipt = self.receipt or id_
        return id_

    def save(self, record: Record) -> State:
        id_ = self.add(record)
        self._pending[id_] = first_state(id_, FOREVER, now(), record)
        return self._pending[id_]

    def find(self, id_: str) -> State | None:
        """Return a memory with this commit's changes."""
        return self._pending.get(id_) or load(self.context.index.memory, id_)

    def memory(self, id_or_prefix: str) -> State:
        state = self._pending.get(id_or_prefix) or self.context.memory(id_or_prefix)
        return self._pending.get(state.id, state)

    def amend(self, state: State, action: str, links: Sequence[Link] = (), **details: Any) -> State:
        data = {"action": action, "author": self.author, **details}
        record = Record(
            "amend",
            f"{action} {state.id}",
            data,
            tuple(handles_in(data)),
            (Link("amends", state.id), *links),
        )
        after = apply(state, data)
        self.guard(state, after)
        self.add(record)
        self._pending[state.id] = after
        return after

    def guard(self, before: State, after: State) -> None:
        ends_sooner = not after.retired and after.live_until < before.live_until
        is_weakened = ends_sooner or after.pin_needs < before.pin_needs
        if is_weakened and self.standing < before.pin_needs:
            self.context.author.must_be_owner(
                f"unpin, retract or supersede {before.id}, which the owner pinned or saved"
            )
