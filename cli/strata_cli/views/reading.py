"""Read what can still be read, and keep a list of what could not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeVar

from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger, LedgerDamaged
from strata.ledger.errors import REPAIR_ADVICE
from strata.maintenance.status import check_head, last_verification
from strata.record import Entry, Json
from strata_cli.views.headless import stand_in

T = TypeVar("T")
Fallback = TypeVar("Fallback")
_MOST_PROBLEMS = 10
# A view looks up only ids that the ledger gave it, so an unknown one was lost to damage.
_DAMAGE = ("ledger_damaged", "ledger_rewound", "index_wrong", "unknown_id")
_UNSIGNED = "without the head, no signature vouches for the newest records, and more may be lost"


class ForgivingIndex(Index):
    """An index whose listings pass over damaged frames."""

    def __init__(self, ledger: Ledger) -> None:
        headless = stand_in(ledger)
        super().__init__(headless or ledger)
        self._stored, self.is_headless = ledger, headless is not None
        self._problems: list[str] = []
        if headless:
            self._problems.append(_UNSIGNED)
            self.go_private()  # what no signature covers must not reach the store's index

    def select(
        self,
        kinds: Collection[str] | None = None,
        handles: Sequence[str] = (),
        since: int | None = None,
        until: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        oldest_first: bool = False,
    ) -> Iterator[Entry]:
        self.catch_up(kinds)  # if even this fails, there is no next frame to go on to
        done = 0
        while True:
            left = None if limit is None else limit - done
            try:
                for entry in super().select(
                    kinds, handles, since, until, left, offset + done, oldest_first
                ):
                    done += 1
                    yield entry
                return
            except LedgerDamaged as damage:
                self._problems.append(damage.cause)
                done += 1
                if offset + done >= self.count(kinds, handles):
                    return

    def attempt(self, reading: Callable[[], T], otherwise: Fallback) -> T | Fallback:
        """Return one part of a view. If damage is in its way, the other parts still show."""
        try:
            return reading()
        except StrataError as error:
            if error.code not in _DAMAGE:
                raise
            self._problems.append(_cause(error.message))
            return otherwise

    def health(self, verification: Json | None = None) -> Json:
        """Say what is known of the ledger's state, without reading more of it. Call it last."""
        head = check_head(self._stored)
        verification = verification or last_verification(self._stored)
        problems = [] if head["ok"] else [_cause(head["message"])]
        if verification and not verification["ok"]:
            problems += verification["problems"] or [f"it was found {verification['verdict']}"]
        for partition in self._partitions:
            problems += self.attempt(partition.damage, []) if head["ok"] else []
        problems = list(dict.fromkeys(problems + self._problems))
        return {
            "ok": not problems,
            "head": {name: head[name] for name in ("ok", "message", "frames", "key", "origin")},
            "last_verification": verification,
            "problems": problems[:_MOST_PROBLEMS],
        }


def _cause(message: str) -> str:
    """Each view says once that the ledger is damaged, and how to repair it."""
    return message.removeprefix("The ledger is damaged: ").removesuffix(f". {REPAIR_ADVICE}")
