"""Bringing the database up to date with this machine's log."""

from collections import Counter
from collections.abc import Callable

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged
from strata.ledger.verification.headers import scans
from strata.team.database import Conflict, Connection, connect
from strata.team.membership import Membership, Pushed, last_pushed, require_membership, save
from strata.team.registering import register
from strata.team.results import Sent
from strata.team.schema import require_current
from strata.team.seen import note_rollback
from strata.team.sending import Sender
from strata.team.witness import require_extension
from strata.times import now

Progress = Callable[[int, int], None]


def push(ledger: Ledger, progress: Progress | None = None) -> Sent:
    """Send what the database lacks. It alone says where to resume, so any push may be cut."""
    joined = require_membership(ledger.path)
    if joined.auditor:
        raise StrataError(
            "team_auditor", "This machine joined as an auditor. To push, join as a member."
        )
    with connect(joined.url) as connection:
        require_current(connection)
        return _Push(connection, ledger, joined, progress).run()


class _Push:
    def __init__(
        self, connection: Connection, ledger: Ledger, joined: Membership, progress: Progress | None
    ) -> None:
        self._connection, self._ledger, self._joined = connection, ledger, joined
        self._progress = progress or (lambda done, total: None)
        self._sent: Counter[str] = Counter(frames=0, records=0, erased=0)
        self._warnings: list[str] = []
        self._started_from: tuple[int, int, int] | None = None

    def run(self) -> Sent:
        while True:
            before = self._started_from
            try:
                pushed = self._attempt()
                break
            except (Conflict, LedgerDamaged):
                # Another push got ahead, or a body was erased as it was read. If a fresh start
                # finds that neither happened, the fault is real.
                if self._started_from == before:
                    raise
        sent = self._sent
        return Sent(
            ok=True, frames=sent["frames"], records=sent["records"], erased=sent["erased"],
            origin=pushed.origin, size=pushed.size, warnings=self._warnings,
        )  # fmt: skip

    def _attempt(self) -> Pushed:
        connection, ledger = self._connection, self._ledger
        last = last_pushed(ledger.path)  # before the database, which can only get ahead of it
        head, lines = require_extension(connection, ledger, self._joined)
        size = lines[head.origin].size if head.origin in lines else 0
        self._started_from = size, head.forget_segment, head.forget_offset
        if last and last.origin == head.origin and last.size > size and not self._warnings:
            self._warnings.append(note_rollback(ledger.path, last.size, size))
        line = register(connection, ledger, head, self._joined)
        line.size = size  # as it was checked; if it has moved since, the frames will conflict
        if size < head.frames:
            sender = Sender(connection, ledger, head, line, self._sent)
            for scan in scans(ledger, head, size):
                if scan.frames:
                    sender.send(scan)
                    self._progress(sender.size - size, head.frames - size)
        pushed = Pushed(head.origin, head.frames, now())
        save(ledger.path, "pushed", pushed._asdict())
        return pushed
